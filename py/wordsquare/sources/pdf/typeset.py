"""The characters of one page of a PDF, with their places."""

import ctypes
import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise, repeat
from operator import attrgetter
from statistics import mode

import pypdfium2
from pypdfium2 import raw

from ...model.errors import PuzzleError
from ...model.letters import is_mark
from ..page import Box
from ..text import tidy
from .covered import Drawn, unseen
from .glyphs import UNKNOWN, Glyph, Run, lines_of

_MOST_CHARACTERS = 200_000
_BLANKS = set(b" \r\n")
_SYMBOL_FONT = re.compile(r"(?i)dings|dingbat")
_PICTOGRAMS = "◆◇○●◐◑◒◓◔◕◖◗▲△▶▷▼▽◀◁"


def glyphs_of(name: str, page: pypdfium2.PdfPage, parts: Sequence[Drawn]) -> tuple[int, list[Run]]:
    """The degrees by which most of the text is turned, and its lines, upright. The rest is watermarks and margins."""
    text = page.get_textpage()
    if text.count_chars() > _MOST_CHARACTERS:
        raise PuzzleError(f"{name} has more than {_MOST_CHARACTERS:,} characters, which is the limit.")
    turned: list[tuple[int, Glyph]] = []
    hidden, place = unseen(page, text, parts), _placer(text.raw, page.get_bbox())
    for at, code in enumerate(map(raw.FPDFText_GetUnicode, repeat(text.raw), range(text.count_chars()))):
        for char in "" if code in _BLANKS or at in hidden else _characters(name, text.raw, at, code).strip():
            if turned and not char.isascii() and is_mark(char):
                turn, last = turned.pop()
                turned.append((turn, last._replace(text=unicodedata.normalize("NFC", last.text + char))))
            elif placed := place(at, char):
                turned.append(placed)
    upright = mode(turn for turn, _ in turned) if turned else 0
    return upright, list(map(_printed_once, lines_of(_untied([glyph for turn, glyph in turned if turn == upright]))))


def _characters(name: str, text: object, at: int, code: int) -> str:
    if 0xDC00 <= code < 0xE000:  # the second half of a UTF-16 pair
        return ""
    if 0xD800 <= code < 0xDC00:
        code = 0x10000 + (code - 0xD800 << 10) + (raw.FPDFText_GetUnicode(text, at + 1) & 0x3FF)
    if code == 2 and raw.FPDFText_IsHyphen(text, at):  # PDFium's mark for one that ends a line
        return "-"
    if not 0 < code < 0x110000 or raw.FPDFText_HasUnicodeMapError(text, at):
        return UNKNOWN
    return chr(code) if 32 <= code < 127 else tidy(name, chr(code))


def _placer(text: object, page: Box) -> Callable[[int, str], tuple[int, Glyph] | None]:
    """For a character on the page: how many degrees it is turned, and where it is once that is undone."""
    matrix, box = raw.FS_MATRIX(), raw.FS_RECTF()
    x, y = ctypes.c_double(), ctypes.c_double()

    def place(at: int, char: str) -> tuple[int, Glyph] | None:
        raw.FPDFText_GetLooseCharBox(text, at, box)
        left, right, bottom, top = box.left, box.right, box.bottom, box.top
        if not (page[0] < right and left < page[2] and page[1] < top and bottom < page[3]):
            return None
        raw.FPDFText_GetMatrix(text, at, matrix)
        raw.FPDFText_GetCharOrigin(text, at, x, y)
        face, is_symbols = face_at(text, at)
        turn, cos, sin, size = _setting(matrix.a, matrix.b, matrix.c, matrix.d, raw.FPDFText_GetFontSize(text, at))
        if size < 2:  # a Type 3 font has a scale of its own
            size = round(abs((top - bottom) * cos) + abs((right - left) * sin), 2)
        if turn:
            left, *_, right = sorted(across * cos + up * sin for across in (left, right) for up in (bottom, top))
        if is_symbols:  # it may pass its pictures off as letters
            char = _PICTOGRAMS[ord(char) % len(_PICTOGRAMS)]
        down = x.value * sin - y.value * cos
        is_real = size > 0 and math.isfinite(left + right + down + size)
        return (turn, Glyph(char, left, right, down, size, face)) if is_real else None

    return place


def face_at(text: object, at: int) -> tuple[str, bool]:
    """The name of a character's font, and whether that is one of symbols."""
    name = ctypes.create_string_buffer(200)
    return _face(name.value if raw.FPDFText_GetFontInfo(text, at, name, len(name), None) else b"")


@lru_cache
def _face(name: bytes) -> tuple[str, bool]:
    face = name.decode("latin-1").rpartition("+")[2]
    return face, bool(_SYMBOL_FONT.search(face))


@lru_cache
def _setting(a: float, b: float, c: float, d: float, size: float) -> tuple[int, float, float, float]:
    """From a character's matrix: its turn, the cosine and the sine of that, and its size."""
    turn = round(math.degrees(math.atan2(b, a))) % 360
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return turn, cos, sin, round(abs(size * (d * cos - c * sin)), 2)


def _untied(glyphs: Run) -> Iterator[Glyph]:
    """The letters of a ligature come with one box, and each gets its share."""
    for (left, right, _), tied in groupby(glyphs, attrgetter("left", "right", "y")):
        letters = list(tied)
        width = (right - left) / len(letters)
        for at, glyph in enumerate(letters):
            yield glyph._replace(left=left + at * width, right=left + (at + 1) * width) if len(letters) > 1 else glyph


def _printed_once(line: Run) -> Run:
    """A shadow, an outline or an answer in colour prints a letter over itself."""
    return line[:1] + [
        glyph
        for last, glyph in pairwise(line)
        if last.text != glyph.text or glyph.x - last.x >= (glyph.right - glyph.left) / 2
    ]
