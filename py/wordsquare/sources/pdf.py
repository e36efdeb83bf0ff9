"""A PDF: its text with positions or, where the grid is not in that, a picture of the page."""

import ctypes
import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import mode
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from ..errors import NoSuchPuzzle, PuzzleError
from ..letters import is_mark
from ..phrasing import plural
from ..scan import LONGEST_SIDE, Point
from .document import Block, Document, Pixels, damaged, encrypted
from .glyphs import Glyph, Run, blocks_of
from .tables import Table, tables_in
from .text import tidy

_PAGES_SEEN = 12
"""Among so many pages, covers and keys are left out. Each later page counts as a puzzle, unseen."""
_MOST_CHARACTERS = 200_000
_UNKNOWN = "\N{REPLACEMENT CHARACTER}"
_PICTOGRAM = "☐"
_SYMBOL_FONT = re.compile(r"(?i)dings|dingbat")
_FINE = 100_000


class Page(NamedTuple):
    number: int
    """From 1."""
    turn: int
    """The degrees by which its text is turned."""
    glyphs: Run
    tables: list[Table]


def puzzle_in(name: str, content: bytes, number: int) -> Document:
    with _opened(name, content) as book:
        pages = [_page(name, book, at + 1) for at in range(min(len(book), _PAGES_SEEN))]
        places = list(_places(pages)) or [(page.number, 0) for page in pages if _may_be_drawn(book, page)]
        places += [(at + 1, 0) for at in range(len(pages), len(book))]
        if not places:
            raise PuzzleError(f"{name} has no grid of letters, as text or as a picture.")
        if number > len(places):
            raise NoSuchPuzzle(f"{name} holds {plural(len(places), 'puzzle')}, so it has no puzzle {number:,}.")
        at, which = places[number - 1]
        page, *after = (_page(name, book, one) for one in range(at, min(at + 1, len(book)) + 1))
        # A list may run on to a page that has no puzzle of its own.
        blocks = _blocks([page, *(one for one in after if not one.tables and (one.number, 0) not in places)])
        if page.tables and _is_legible(page.tables[which].cells):
            table = page.tables[which]
            return Document(blocks, (), table.cells, len(places), at, _corners(book[at - 1], page.turn, table))
        if page.tables and _are_pictograms(page.tables[which]):
            raise PuzzleError(f"The grid in {name} is of pictograms or symbols, and only letters and digits are read.")
        return Document(blocks, [_rendered(book, at)], (), len(places), at)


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
    turn, glyphs = _glyphs(name, book[number - 1].get_textpage())
    return Page(number, turn, glyphs, tables_in(glyphs))


def _glyphs(name: str, text: pypdfium2.PdfTextPage) -> tuple[int, Run]:
    """The characters that can be seen, turned so that most are upright. The others are watermarks and margins."""
    if text.count_chars() > _MOST_CHARACTERS:
        raise PuzzleError(f"{name} has more than {_MOST_CHARACTERS:,} characters on a page, which is the limit.")
    turned: list[tuple[int, Glyph]] = []
    for at in range(text.count_chars()):
        char = _character(name, text, at)
        if turned and char and is_mark(char[0]):
            turn, last = turned.pop()
            turned.append((turn, last._replace(text=unicodedata.normalize("NFC", last.text + char))))
        elif char.strip() and (placed := _placed(text, at, char)):
            turned.append(placed)
    upright = mode(turn for turn, _ in turned) if turned else 0
    return upright, list(dict.fromkeys(glyph for turn, glyph in turned if turn == upright))


def _character(name: str, text: pypdfium2.PdfTextPage, at: int) -> str:
    code = raw.FPDFText_GetUnicode(text, at)
    if 0xDC00 <= code < 0xE000:
        return ""
    if 0xD800 <= code < 0xDC00:
        code = 0x10000 + (code - 0xD800 << 10) + (raw.FPDFText_GetUnicode(text, at + 1) & 0x3FF)
    if raw.FPDFText_IsHyphen(text, at):
        return "-"
    if not 0 < code < 0x110000 or raw.FPDFText_HasUnicodeMapError(text, at):
        return _UNKNOWN
    return chr(code) if 32 <= code < 127 else tidy(name, chr(code))


def _placed(text: pypdfium2.PdfTextPage, at: int, char: str) -> tuple[int, Glyph] | None:
    """How many degrees a character is turned, and where it is once that is undone."""
    # A scanner hides its own reading behind the picture, and is poor at loose letters.
    if raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, at)) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
        return None
    matrix, x, y, font = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double(), ctypes.create_string_buffer(200)
    raw.FPDFText_GetMatrix(text, at, matrix)
    raw.FPDFText_GetCharOrigin(text, at, x, y)
    raw.FPDFText_GetFontInfo(text, at, font, len(font), None)
    turn = round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    size = abs(raw.FPDFText_GetFontSize(text, at) * (matrix.d * cos - matrix.c * sin))
    left, bottom, right, top = text.get_charbox(at, loose=True)
    ends = [across * cos + up * sin for across in (left, right) for up in (bottom, top)]
    size = (
        size if size > 2 else abs((top - bottom) * cos) + abs((right - left) * sin)
    )  # a Type 3 font has its own scale
    face = font.value.decode("latin-1").rpartition("+")[2]
    char = _PICTOGRAM if _SYMBOL_FONT.search(face) else char  # such a font may pass its pictures off as letters
    glyph = Glyph(char, min(ends), max(ends), x.value * sin - y.value * cos, round(size, 2), face)
    return (turn, glyph) if glyph.size > 0 and math.isfinite(sum(glyph[1:5])) else None


def _places(pages: Sequence[Page]) -> Iterator[tuple[int, int]]:
    """The page of each grid that is no key to an earlier one, and its place on that page."""
    seen: list[list[str]] = []
    for page in pages:
        for at, table in enumerate(page.tables):
            rows = ["".join(row).lower() for row in table.cells]
            if not any(_is_key(rows, other) for other in seen):
                seen.append(rows)
                yield page.number, at


def _is_key(rows: Sequence[str], puzzle: Sequence[str]) -> bool:
    """A key has the rows of its puzzle, perhaps with letters left out."""

    def is_in(row: str, other: str) -> bool:
        letters = iter(other)
        return all(char in letters for char in row)

    return any(all(map(is_in, rows, puzzle[shift:])) for shift in range(len(puzzle) - len(rows) + 1))


def _may_be_drawn(book: pypdfium2.PdfDocument, page: Page) -> bool:
    """Whether there is more to a page than its text says: a picture, letters as outlines, or garbage."""
    kinds = [one.type for one in book[page.number - 1].get_objects()]
    is_garbage = bool(page.glyphs) and not _is_legible([[glyph.text for glyph in page.glyphs]], 0.6)
    is_untold = raw.FPDF_PAGEOBJ_TEXT in kinds and not page.glyphs
    return raw.FPDF_PAGEOBJ_IMAGE in kinds or raw.FPDF_PAGEOBJ_PATH in kinds or is_garbage or is_untold


def _is_legible(rows: Sequence[Sequence[str]], share: float = 1) -> bool:
    cells = [cell for row in rows for cell in row if cell]
    return sum(cell[0].isalnum() for cell in cells) >= share * len(cells) > 0


def _are_pictograms(table: Table) -> bool:
    symbols = [
        glyph for glyph in table.glyphs if glyph.text != _UNKNOWN and unicodedata.category(glyph.text[0]) == "So"
    ]
    return 2 * len(symbols) > len(table.glyphs)


def _blocks(pages: Sequence[Page]) -> list[Block]:
    blocks: list[Block] = []
    done = 0
    for page in pages:
        taken = {glyph for table in page.tables for glyph in table.glyphs}
        for block in blocks_of(glyph for glyph in page.glyphs if glyph not in taken):
            blocks.append(block._replace(rows=[row._replace(line=row.line + done) for row in block.rows]))
        done = blocks[-1].rows[-1].line if blocks else 0
    return blocks


def _corners(page: pypdfium2.PdfPage, turn: int, table: Table) -> list[list[Point]]:
    """As shares of the page as it is shown, which may be cropped and turned."""
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    shown = pypdfium2.PdfPosConv(page, (0, 0, _FINE, _FINE, 0))
    rows = [[shown.to_bitmap(x * cos + y * sin, x * sin - y * cos) for x, y in row] for row in table.corners]
    return [[(x / _FINE, y / _FINE) for x, y in row] for row in rows]


def _rendered(book: pypdfium2.PdfDocument, number: int) -> Pixels:
    page = book[number - 1]
    bitmap = page.render(scale=(LONGEST_SIDE - 1) / max(page.get_size()), rev_byteorder=True)
    pixels: Pixels = bitmap.to_numpy()[..., :3].copy()
    return pixels
