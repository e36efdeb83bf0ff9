"""A PDF: its text with positions or, where the grid is not in that, a picture of the page."""

import math
import threading
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial

import pypdfium2
from pypdfium2 import raw

from ...model.errors import PuzzleError, damaged, encrypted
from ...model.scan import LONGEST_SIDE, Pixels, Point
from ..page import NOWHERE, Box, Page, PrintedGrid
from .breaks import Leaf, with_whole_grids
from .covered import Drawn, parts_of
from .glyphs import UNKNOWN, Run, blocks_of, box_of, split, text_of
from .swapped import Specimens
from .tables import LetterTable, tables_in
from .typeset import glyphs_of

_ONE_AT_A_TIME = threading.RLock()
"""PDFium must never be called from two threads at once. That includes closing, so nothing is left to a finaliser."""
_SMALLEST_PICTURE, _SMALLEST_BESIDE = 0.02, 0.12
"""The share of a page that a picture must cover to be searched for a grid, and to be so beside a grid of text."""
_LEGIBLE = 0.6
"""The share of letters and digits below which a page's text is garbage."""
_LEADERS = "._-·…"
_FEWEST_STROKES = 200
"""The outlines of a small grid's letters take more. A frame and a few rules take fewer."""
_ONE_SCRIPT = 0.9
_FINE = 100_000
"""PDFium gives a place on the page in whole pixels, of a picture this wide."""


class Pages(Sequence[Page]):
    def __init__(self, name: str, content: bytes) -> None:
        self._name, self._content = name, content
        with self._opened() as book:
            self._count = len(book)
        self._leaf, self._specimens = lru_cache(4)(self._read), Specimens()

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Page:  # type: ignore[override]
        if not 0 <= index < self._count:
            raise IndexError(index)
        page, leaf = Page(index + 1, f"page {index + 1}"), self._leaf(index)
        if leaf.fault:
            return page._replace(grids=[PrintedGrid((), NOWHERE, fault=leaf.fault)])
        before, after = (self._leaf(at) if 0 <= at < self._count else None for at in (index - 1, index + 1))
        whole = with_whole_grids(before, leaf, after)
        tables = [table for table in whole.tables if _is_legible(table) or _is_of_pictograms(table)]
        taken = {glyph for table in whole.tables for glyph in table.glyphs}
        fault = f"The grid on {page.name} of {self._name} is of pictograms, and only letters and digits are read."
        grids = [
            PrintedGrid(
                table.cells,
                box_of(table.glyphs),
                list(map(leaf.shown, table.corners)) if whole is leaf else (),
                fault if _is_of_pictograms(table) else "",
            )
            for table in tables
        ]
        has_more = len(tables) < len(whole.tables) or _has_picture(leaf, grids)
        rendered = partial(self._rendered, index)
        return page._replace(
            grids=grids,
            blocks=blocks_of(glyph for glyph in whole.glyphs if glyph not in taken),
            picture=rendered if has_more else None,
            shown=rendered,
            worded=leaf.shown(_worded(leaf.lines)) if has_more else [],
        )

    @contextmanager
    def _opened(self) -> Iterator[pypdfium2.PdfDocument]:
        try:
            with _ONE_AT_A_TIME, pypdfium2.PdfDocument(self._content) as book:
                book.init_forms()
                yield book
        except pypdfium2.PdfiumError as error:
            is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
            raise (encrypted if is_locked else damaged)(self._name) from None

    @contextmanager
    def _page(self, index: int) -> Iterator[pypdfium2.PdfPage]:
        """What was typed into its form fields, or added on top of it, becomes part of it."""
        with self._opened() as book:
            page = book[index]
            if raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS:
                page.close()
                page = book[index]
            yield page

    def _read(self, index: int) -> Leaf:
        try:
            with self._page(index) as page:
                parts = list(parts_of(page.raw))
                turn, lines = glyphs_of(f"Page {index + 1} of {self._name}", page, parts)
                tables = tables_in(lines)
                if false := self._specimens.swapped(page, [glyph for table in tables for glyph in table.glyphs]):
                    lines = [
                        [one._replace(text=UNKNOWN) if one.font in false else one for one in line] for line in lines
                    ]
                    tables = tables_in(lines)
                drawn = _drawn(page.get_bbox(), parts, [glyph.text for line in lines for glyph in line], bool(tables))
                return Leaf(turn, page.get_height(), lines, tables, drawn, _as_shown(page, turn))
        except PuzzleError as error:
            return Leaf(0, 0, [], [], [], fault=str(error))

    def _rendered(self, index: int) -> Pixels:
        import numpy  # noqa: PLC0415 - a grid of text does without it

        with self._page(index) as page:
            bitmap = page.render(scale=(LONGEST_SIDE - 1) / max(page.get_size()), rev_byteorder=True)
            pixels = numpy.array(bitmap.to_numpy()[..., :3])
            bitmap.close()
            return pixels


def _drawn(whole: Box, parts: Sequence[Drawn], text: Sequence[str], has_grid: bool) -> list[Box]:
    """Pictures that are large enough or, for letters as outlines and for garbage, the whole page."""
    if not has_grid:
        strokes = sum(raw.FPDFPath_CountSegments(part.handle) for part in parts if part.kind == raw.FPDF_PAGEOBJ_PATH)
        has_text = any(part.kind == raw.FPDF_PAGEOBJ_TEXT for part in parts)
        text = [char for char in text if char not in _LEADERS]
        is_garbage = has_text and sum(map(str.isalnum, text)) <= _LEGIBLE * len(text)
        if strokes > _FEWEST_STROKES or is_garbage:
            return [whole]
    boxes = [part.box for part in parts if part.kind == raw.FPDF_PAGEOBJ_IMAGE]
    least = (_SMALLEST_BESIDE if has_grid else _SMALLEST_PICTURE) * _area(whole)
    if not has_grid and sum(map(_area, boxes)) > least:  # a scan may come in strips
        return boxes
    return [box for box in boxes if _area(box) > least]


def _has_picture(leaf: Leaf, grids: Sequence[PrintedGrid]) -> bool:
    """One that lies behind a grid of text is a backdrop."""
    middles = [((left + right) / 2, -(top + bottom) / 2) for left, top, right, bottom in (one.box for one in grids)]
    return any(not any(box[0] < x < box[2] and box[1] < y < box[3] for x, y in middles) for box in leaf.drawn)


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def _is_of_pictograms(table: LetterTable) -> bool:
    chars = table.characters
    drawn = sum(count for char, count in chars.items() if char != UNKNOWN and unicodedata.category(char) == "So")
    return 2 * drawn > chars.total()


def _is_legible(table: LetterTable) -> bool:
    """A font without a true table of its characters gives punctuation, or a jumble of scripts and digits."""
    chars = table.characters
    latin = sum(count for char, count in chars.items() if unicodedata.name(char, "").startswith("LATIN "))
    return "".join(chars).isalnum() and not 0 < latin < _ONE_SCRIPT * chars.total()


def _worded(lines: Sequence[Run]) -> list[Point]:
    words = [word for line in lines for word in split(line)]
    return [(glyph.x, glyph.y) for word in words if len(word) > 2 and text_of(word).isalpha() for glyph in word]


def _as_shown(page: pypdfium2.PdfPage, turn: int) -> Callable[[Sequence[Point]], list[Point]]:
    """A page may be cropped and turned. Three points tell how."""
    cos, sin, side = math.cos(math.radians(turn)), math.sin(math.radians(turn)), max(page.get_size())
    square = pypdfium2.PdfPosConv(page, (0, 0, _FINE, _FINE, 0))
    origin, *ends = (
        complex(*square.to_bitmap(x * cos + y * sin, x * sin - y * cos)) / _FINE
        for x, y in ((0, 0), (side, 0), (0, side))
    )
    across, down = ((end - origin) / side for end in ends)
    return lambda points: [(one.real, one.imag) for one in [origin + x * across + y * down for x, y in points]]
