"""Fonts that draw one letter and call it another. Each letter's outline is compared with the standard fonts'."""

import ctypes
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from string import ascii_letters, ascii_lowercase
from typing import Any

import pypdfium2
from pypdfium2 import raw

from ...model.scan import Point
from .glyphs import Run
from .typeset import face_at

Shape = tuple[int, int, int]
"""A letter's pixels as bits, and the same grown by one pixel and by two."""

_SIDE, _ROW = 16, 20
"""A shape's pixels each way, and the bits of a row, which has room to grow."""
_NARROWEST = 0.4
"""Of its height. An I that was stretched to the full width would be a block."""
_STANDARD = b"Helvetica", b"Times-Roman"
_ALIKE, _CLEARLY = 0.3, 0.2
"""A letter looks like another within the first distance, if it is further from its own by the second."""
_MOST_LOOKS = 7
"""How many different letters a true font's odd ones may look like."""


class Specimens:
    """The shapes of the letters in one document's grids, by font."""

    def __init__(self) -> None:
        self._seen: set[tuple[str, str]] = set()
        self._odd: dict[str, dict[str, Shape]] = defaultdict(dict)
        self._swapped: set[str] = set()

    def swapped(self, page: pypdfium2.PdfPage, glyphs: Run) -> set[str]:
        """The fonts that are known to swap letters, once these glyphs have been looked at too."""
        used = {(glyph.font, glyph.text) for glyph in glyphs if glyph.text in ascii_letters}
        new = used - self._seen
        for face, letter, shape in _drawn(page, set(new)):
            if all(_distance(shape, model) > _CLEARLY for model in _models(letter)):
                self._odd[face][letter] = shape
        self._seen |= used
        self._swapped |= {face for face in {face for face, _ in new} if _has_a_swap(self._odd[face])}
        return self._swapped


def _has_a_swap(shapes: dict[str, Shape]) -> bool:
    """A playful font has letters that look like others too, but like the same few, and not two like each other."""
    looks: dict[str, list[str]] = {}
    for letter, shape in shapes.items():
        distances = {one: min(_distance(shape, model) for model in _models(one)) for one in ascii_lowercase}
        most = min(_ALIKE, distances[letter.lower()] - _CLEARLY)
        looks[letter.lower()] = sorted((one for one in distances if distances[one] < most), key=distances.__getitem__)
    is_mutual = any(letter in looks.get(other, ()) for letter, others in looks.items() for other in others)
    return is_mutual or len({others[0] for others in looks.values() if others}) > _MOST_LOOKS


def _drawn(page: pypdfium2.PdfPage, wanted: set[tuple[str, str]]) -> Iterator[tuple[str, str, Shape]]:
    if not wanted:
        return
    text, letters = page.get_textpage(), {ord(letter): letter for _, letter in wanted}
    for at in range(text.count_chars()):
        letter = letters.get(raw.FPDFText_GetUnicode(text, at))
        if letter and (face := face_at(text.raw, at)[0], letter) in wanted:
            wanted.remove((face, letter))
            yield face, letter, _shape(raw.FPDFTextObj_GetFont(raw.FPDFText_GetTextObject(text, at)), letter)
        if not wanted:
            return


def _models(letter: str) -> Iterator[Shape]:
    """In both cases, since many fonts have only capitals."""
    return (_model(name, one) for one in (letter, letter.swapcase()) for name in _STANDARD)


@cache
def _model(name: bytes, letter: str) -> Shape:
    with pypdfium2.PdfDocument.new() as blank:
        font = raw.FPDFText_LoadStandardFont(blank, name)
        shape = _shape(font, letter)
        raw.FPDFFont_Close(font)
        return shape


def _distance(one: Shape, other: Shape) -> float:
    """The share of each one's pixels that lie away from the other's. Those that are far away count twice."""
    pairs = (one, other), (other, one)
    return sum(
        (ink & ~near).bit_count() / max(1, ink.bit_count()) for (ink, *_), (_, *grown) in pairs for near in grown
    )


def _shape(font: Any, letter: str) -> Shape:
    ink = _filled(contours) if (contours := _contours(font, letter)) else 0
    return ink, _grown(ink), _grown(_grown(ink))


def _grown(bits: int) -> int:
    bits |= bits << 1 | bits >> 1
    return bits | bits << _ROW | bits >> _ROW


def _contours(font: Any, letter: str) -> list[list[Point]]:
    """A curve's control points stand in for it."""
    path, x, y = raw.FPDFFont_GetGlyphPath(font, ord(letter), 1), ctypes.c_float(), ctypes.c_float()
    contours: list[list[Point]] = []
    for at in range(raw.FPDFGlyphPath_CountGlyphSegments(path)):
        segment = raw.FPDFGlyphPath_GetGlyphPathSegment(path, at)
        if not contours or raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
            contours.append([])
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        contours[-1].append((x.value, y.value))
    return contours


def _filled(contours: list[list[Point]]) -> int:
    """Stretched to a square. Along each row, ink lies where the edges passed so far do not cancel out."""
    xs, ys = zip(*(point for contour in contours for point in contour), strict=True)
    bottom, height = min(ys), max(ys) - min(ys) or 1
    width = max(max(xs) - min(xs), _NARROWEST * height)
    left = (min(xs) + max(xs) - width) / 2
    rows: list[list[tuple[float, int]]] = [[] for _ in range(_SIDE)]
    for contour in contours:
        points = [((x - left) / width * _SIDE, (y - bottom) / height * _SIDE - 0.5) for x, y in contour]
        for (x, y), (to_x, to_y) in pairwise([*points, points[0]]):
            for row in range(int(min(y, to_y) + 1), int(max(y, to_y) + 1)):
                rows[row].append((x + (to_x - x) * (row - y) / (to_y - y), 1 if to_y > y else -1))
    bits = 0
    for row, edges in enumerate(rows):
        winding = 0
        for (start, way), (end, _) in pairwise(sorted(edges)):
            if winding := winding + way:
                bits |= (2 << min(int(end), _SIDE - 1)) - (1 << int(start)) << (row + 2) * _ROW + 2
    return bits
