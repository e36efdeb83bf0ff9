"""A PDF: its text with positions or, where the grid is not in that, a picture of the page."""

import math
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial

import pypdfium2
from pypdfium2 import raw

from ...model.errors import NoSuchPuzzle, PuzzleError
from ...model.phrasing import plural
from ...model.scan import LONGEST_SIDE, Point
from ..document import Block, Document, Pixels, damaged, encrypted
from .book import Page, own_share, places, run_on
from .glyphs import UNKNOWN, blocks_of, lines_of, split, text_of
from .tables import Table, tables_in
from .typeset import glyphs_of

_PAGES_SEEN = 10
"""A file of no more pages is read whole. In a book, the first grid is sought so far, and later pages are not read."""
_LEGIBLE = 0.6
"""The share of letters and digits below which a page's text is garbage."""
_FEWEST_STROKES = 200
"""The outlines of a small grid's letters take more. A frame and a few rules take fewer."""
_ONE_SCRIPT = 0.9
_FINE = 100_000
"""PDFium gives a place on the page in whole pixels, of a picture this wide."""


def puzzle_in(name: str, content: bytes, number: int) -> Document:
    with _opened(name, content) as book:
        read = cache(partial(_page, name, book))
        puzzles = _puzzles(book, read)
        if not puzzles:
            raise PuzzleError(f"{name} has no grid of letters, as text or as a picture.")
        if number > len(puzzles):
            raise NoSuchPuzzle(f"{name} holds {plural(len(puzzles), 'puzzle')}, so it has no puzzle {number:,}.")
        at, which = puzzles[number - 1]
        page = _whole(at, len(book), read)
        after = [read(page.last + 1)] if page.last < len(book) else []  # the list may be overleaf
        blocks = _blocks([own_share(page, which) if page.tables else page, *(one for one in after if not one.tables)])
        if page.tables and _is_legible(name, table := page.tables[which]):
            corners = [_shown(book, page, row) for row in table.corners] if page.last == at else []
            return Document(blocks, (), table.cells, len(puzzles), at, corners)
        worded = _shown(book, page, _worded(page))
        return Document(blocks, [_rendered(book, at)], (), len(puzzles), at, worded=worded)


def list_in(name: str, content: bytes) -> Document:
    with _opened(name, content) as book:
        blocks = _blocks([_page(name, book, at + 1) for at in range(len(book))])
        return Document(blocks) if blocks else Document(pictures=[_rendered(book, 1)])


def picture_of(name: str, content: bytes, page: int) -> Pixels:
    with _opened(name, content) as book:
        return _rendered(book, page)


@contextmanager
def _opened(name: str, content: bytes) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with pypdfium2.PdfDocument(content) as book:
            yield book
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise (encrypted if is_locked else damaged)(name) from None


def _page(name: str, book: pypdfium2.PdfDocument, number: int) -> Page:
    page = book[number - 1]
    turn, glyphs = glyphs_of(name, page)
    return Page(number, turn, page.get_height(), glyphs, tables_in(glyphs), number)


def _whole(number: int, count: int, read: Callable[[int], Page]) -> Page:
    return (number < count and run_on(read(number), read(number + 1))) or read(number)


def _puzzles(book: pypdfium2.PdfDocument, read: Callable[[int], Page]) -> list[tuple[int, int]]:
    """The page of each puzzle, and its place there. A page that is not read counts as one."""
    pages: list[Page] = []
    done = 0
    while done < min(len(book), _PAGES_SEEN) and not (len(book) > _PAGES_SEEN and pages and pages[-1].tables):
        pages.append(_whole(done + 1, len(book), read))
        done = pages[-1].last
    seen = list(places(pages)) or [(page.number, 0) for page in pages if _may_be_drawn(book, page)]
    return seen + [(at + 1, 0) for at in range(done, len(book))]


def _may_be_drawn(book: pypdfium2.PdfDocument, page: Page) -> bool:
    """Whether there is more to a page than its text says: a picture, letters as outlines, or garbage."""
    parts = list(book[page.number - 1].get_objects())
    strokes = sum(raw.FPDFPath_CountSegments(part) for part in parts if part.type == raw.FPDF_PAGEOBJ_PATH)
    has_picture = any(part.type == raw.FPDF_PAGEOBJ_IMAGE for part in parts)
    has_text = any(part.type == raw.FPDF_PAGEOBJ_TEXT for part in parts)
    is_garbage = sum(glyph.text.isalnum() for glyph in page.glyphs) <= _LEGIBLE * len(page.glyphs)
    return has_picture or strokes > _FEWEST_STROKES or (has_text and is_garbage)


def _is_legible(name: str, table: Table) -> bool:
    """A font without a true table of its characters gives punctuation, or a jumble of scripts and digits."""
    chars = [cell[0] for row in table.cells for cell in row if cell]
    if 2 * sum(char != UNKNOWN and unicodedata.category(char) == "So" for char in chars) > len(chars):
        raise PuzzleError(f"The grid in {name} is of pictograms, and only letters and digits are read.")
    scripts = Counter(unicodedata.name(char, "?").split()[0] for char in chars)
    return "".join(chars).isalnum() and not 0 < scripts["LATIN"] < _ONE_SCRIPT * len(chars)


def _blocks(pages: Sequence[Page]) -> list[Block]:
    blocks: list[Block] = []
    for page in pages:
        taken = {glyph for table in page.tables for glyph in table.glyphs}
        first = blocks[-1].rows[-1].line + 1 if blocks else 1
        blocks += blocks_of((glyph for glyph in page.glyphs if glyph not in taken), first)
    return blocks


def _worded(page: Page) -> list[Point]:
    words = [word for line in lines_of(page.glyphs) for word in split(line)]
    return [(glyph.x, glyph.y) for word in words if len(word) > 2 and text_of(word).isalpha() for glyph in word]


def _shown(book: pypdfium2.PdfDocument, page: Page, points: Sequence[Point]) -> list[Point]:
    """As shares of the page as it is shown, which may be cropped and turned."""
    cos, sin = math.cos(math.radians(page.turn)), math.sin(math.radians(page.turn))
    shown = pypdfium2.PdfPosConv(book[page.number - 1], (0, 0, _FINE, _FINE, 0))
    pixels = [shown.to_bitmap(x * cos + y * sin, x * sin - y * cos) for x, y in points]
    return [(x / _FINE, y / _FINE) for x, y in pixels]


def _rendered(book: pypdfium2.PdfDocument, number: int) -> Pixels:
    import numpy  # noqa: PLC0415 - a grid of text does without it

    page = book[number - 1]
    bitmap = page.render(scale=(LONGEST_SIDE - 1) / max(page.get_size()), rev_byteorder=True)
    return numpy.array(bitmap.to_numpy()[..., :3])
