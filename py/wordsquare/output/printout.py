"""A puzzle that came as text, set on a sheet of A4: its title, its board and its list."""

import io
import unicodedata
from collections.abc import Sequence
from functools import cache
from math import ceil

import pymupdf_fonts
from PIL import Image, ImageDraw, ImageFont, features

from ..answer.solution import Answer
from ..model import letters
from ..model.errors import PuzzleError
from ..model.phrasing import quote, some
from ..model.scan import Point
from .table import key

# A pixel is a tenth of a millimetre.
_WIDTH, _HEIGHT, _MARGIN, _GAP = 2100, 2970, 150, 70
_ROOM = _WIDTH - 2 * _MARGIN
_TITLE_SIZE, _LARGEST_CELL = 80, 150
_LIST_SIZES = 42, 34, 28, 22
_LIST_HEIGHT = 900
"""A list that is taller even in the smallest type makes the sheet longer."""
_LEADING = 1.45
_LONGEST_SIDE = 100
_RED, _BLACK, _GREY = "#c4161c", "#111111", "#555555"


def printout_of(solution: Answer) -> tuple[Image.Image, Sequence[Sequence[Point]]]:
    """The sheet, and where the corners of the cells lie on it."""
    rows, columns = solution.rows, solution.columns
    if max(rows, columns) > _LONGEST_SIDE:
        raise PuzzleError(f"A grid of over {_LONGEST_SIDE} rows or columns is too large to draw.")
    cells = [
        (row, column, letters.capital(cell) if mark == "1" else cell, mark == "1")
        for row, (line, marks) in enumerate(zip(solution.cells, solution.mask, strict=True))
        for column, (cell, mark) in enumerate(zip(line, marks, strict=True))
    ]
    title, lines = _plain(solution.title or "")[:120], [(_plain(word), place) for word, place in key(solution)]
    used = {*title, *"".join(word for word, _ in lines), *"".join(cell for _, _, cell, _ in cells)}
    if lacking := sorted(char for char in used if not _can_draw(char)):
        raise PuzzleError(f"The key's font cannot draw {some(list(map(quote, lacking)), 4)}.")

    size, width, depth = _list_layout(lines)
    top, below = _MARGIN + (_TITLE_SIZE + _GAP if title else 0), _GAP + depth * size * _LEADING
    step = min(_LARGEST_CELL, _ROOM / columns, (_HEIGHT - _MARGIN - top - min(below, _GAP + _LIST_HEIGHT)) / rows)
    left, bottom = (_WIDTH - step * columns) / 2, top + step * rows
    sheet = Image.new("RGB", (_WIDTH, max(_HEIGHT, int(bottom + below) + _MARGIN)), "white")
    pen = ImageDraw.Draw(sheet)
    pen.text((_WIDTH / 2, _MARGIN), title, _BLACK, _fitted(title, _TITLE_SIZE, _ROOM, True), "ma")
    pen.rectangle((left - 10, top - 10, _WIDTH - left + 10, bottom + 10), outline=_GREY, width=3)
    for row, column, cell, is_marked in cells:
        font = _fitted(cell, 0.52 * step, 0.7 * step, is_marked)
        baseline = left + (column + 0.5) * step, top + (row + 0.5) * step + 0.35 * font.size
        pen.text(baseline, cell, _RED if is_marked else _GREY, font, "ms")
    start = (_WIDTH - ceil(len(lines) / depth) * (width + _GAP) + _GAP) / 2
    for at, (word, place) in enumerate(lines):
        x, y = start + at // depth * (width + _GAP), bottom + _GAP + (at % depth + 1) * size * _LEADING
        pen.text((x, y), word, _BLACK, _font(size, True), "ls")
        pen.text((x + _font(size, True).getlength(word) + size / 2, y), place, _GREY, _font(size, False), "ls")
    across = [(left + column * step) / sheet.width for column in range(columns + 1)]
    return sheet, [[(x, (top + row * step) / sheet.height) for x in across] for row in range(rows + 1)]


def _list_layout(lines: Sequence[tuple[str, str]]) -> tuple[int, float, int]:
    """The largest type that fits, the width of a column, and how many lines it has."""
    for size in _LIST_SIZES:
        width = size / 2 + max((_font(size, True).getlength(word + place) for word, place in lines), default=0)
        depth = ceil(len(lines) / max(1, (_ROOM + _GAP) // (width + _GAP))) or 1
        if width <= _ROOM and depth * size * _LEADING <= _LIST_HEIGHT:
            break
    return size, width, depth


def _plain(text: str) -> str:
    """An ornament that the font lacks is left out. A letter never is."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    return "".join(char for char in text if unicodedata.category(char)[0] in "LMN" or _can_draw(char)).strip()


@cache
def _can_draw(char: str) -> bool:
    needs_shaping = unicodedata.bidirectional(char) in ("R", "AL", "NSM") or unicodedata.category(char)[0] == "M"
    if needs_shaping and not features.check("raqm"):
        return False
    font = _font(_TITLE_SIZE, False)
    return char.isspace() or bytes(font.getmask(char)) != bytes(font.getmask("\U0010ffff"))  # which gets the box


def _fitted(text: str, size: float, width: float, is_bold: bool) -> ImageFont.FreeTypeFont:
    length = _font(int(size), is_bold).getlength(text)
    return _font(max(1, int(size * width / max(width, length))), is_bold)


@cache
def _font(size: int, is_bold: bool) -> ImageFont.FreeTypeFont:
    """FiraGO."""
    return ImageFont.truetype(io.BytesIO(pymupdf_fonts.myfont("figbo" if is_bold else "figo")), size)
