"""The ways to cut a line into cells, as if it were a row, and what is then left at its sides."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from ...model.grid import HOLE
from ...model.letters import HOLES, clusters, distinct, has_letters, is_letter, is_mark
from ...sources.row import GLANCE
from .lines import Line

RowCells = Sequence[str]
"""A string if every cell is one character, which takes far less time and room."""

TAB = " " * 8
_CODE = re.compile(r"\s*(?:\w+ *= *)?(?:\w+\((?=\[))?(?=[\[({'\"])")
_BRACKETS = str.maketrans("[](){}'\",", " " * 9)
# A comma is a frame at either end, and a border if it is doubled. One among the letters may be a slip.
_BORDERS = re.compile(r"^[ |,;]+|[ |,;]+$|[,;]{2,}")
_PLACE = re.compile(r"\(\d+, ?\d+\)|[a-z]{3} \d+, ")  # of a word, in an answer key
_WIDE_GAP = re.compile(r"  +|\t")
# These two match a line's outline, which has "c" for a cell, "n" for a number or a sign, "w" for a word, "_" for a gap.
_NUMBER = r"(?<=c_{%d})_*n(?=_*w|_*$)"  # 1. OWL
_OF_A_PHRASE = r"(?<![cn]_)(?:[cn]_){1,2}(?=w)|(?<=w)(?:_[cn]){1,2}(?!_[cn])"  # T REX, VITAMIN C


class RowStyle(Enum):
    LOOSE = auto()  # letters with spaces or separators between them
    SYLLABLES = auto()
    PACKED = auto()
    LEFT = auto()  # packed, and left of a list
    RIGHT = auto()


_SAMPLE = 10
"""So many cells show whether a row is letters or syllables."""
_SYLLABLE = 4
_LONGEST_CELL = {RowStyle.LOOSE: 2, RowStyle.SYLLABLES: _SYLLABLE}
"""CH is a cell among single letters. Anything longer is a word beside the grid, or letters that ran together."""


class Cut(NamedTuple):
    cells: RowCells
    laid: RowCells
    """From the first cell to the last, with HOLE for each space or empty field between them."""
    indent: int = 0
    fields: int = 0
    """How many the line has, if it was cut as a row of a table."""
    is_spaced: bool = False
    left: Sequence[str] = ()
    right: Sequence[str] = ()
    is_mended: bool = False

    @property
    def letters(self) -> str:
        return self.cells[:GLANCE] if isinstance(self.cells, str) else "".join(self.cells[:GLANCE])

    @property
    def width(self) -> int:
        return len(self.cells if self.is_spaced else self.laid)

    @property
    def has_gaps(self) -> bool:
        return len(self.laid) > (2 * len(self.cells) - 1 if self.is_spaced else len(self.cells))


def looks_of(line: Line) -> Iterator[tuple[RowStyle, int]]:
    """The style and width of each grid of which this line could be a regular row."""
    if line.text.isalpha():
        yield RowStyle.PACKED, len(clusters(line.text))
        return
    is_wordy = not line.fields and line.text.isascii() and min(map(len, line.text.split()), default=0) > _SYLLABLE
    for style in () if is_wordy else _LONGEST_CELL:
        one = cut_as(line, style)
        words = len(" ".join([*one.left, *one.right]).split())
        singles = sum(len(clusters(cell)) == 1 for cell in one.cells[:_SAMPLE])
        if style is RowStyle.LOOSE and singles > 1 and 2 * len(one.cells) > words:
            yield style, one.width
            if 2 * singles >= len(one.cells[:_SAMPLE]):
                return
        elif style is RowStyle.SYLLABLES and len(one.cells) > 1 and words < (len(one.cells) if one.fields else 1):
            yield style, one.width
    if not _PLACE.search(line.text[:GLANCE]):
        whole = cut_as(line, RowStyle.PACKED)
        if not strangers("".join(whole.cells)):
            yield RowStyle.PACKED, whole.width
        if line.fields or "  " in "".join(whole.laid):
            yield from ((side, cut_as(line, side).width) for side in (RowStyle.LEFT, RowStyle.RIGHT))


def cut_as(line: Line, style: RowStyle) -> Cut:
    return (_plain(line) or _loose(line, style)) if style in _LONGEST_CELL else _packed(line, style)


def cut_to(line: Line, style: RowStyle, width: int) -> Cut:
    """Letters that lost the separators between them are split, where that makes a short row exactly right."""
    one = cut_as(line, style)
    if style is RowStyle.LOOSE and len(one.cells) < width:
        for left, right in product([(), one.left], [(), one.right]):
            cells = clusters("".join([*left, *one.cells, *right]).replace(" ", ""))
            if len(cells) == width and not strangers("".join(cells)):
                return Cut(cells, cells, left=one.left[len(left) :], right=one.right[len(right) :], is_mended=True)
    return one


def strangers(text: str) -> set[str]:
    """The characters that can be neither in a cell nor a hole."""
    seen = () if text.isalpha() else distinct(text)
    return {char for char in seen if not (is_letter(char) or is_mark(char) or char in HOLES + HOLE)}


def compact(cells: Sequence[str]) -> RowCells:
    text = "".join(cells)
    return text if len(text) == len(cells) and all(cells) else cells


def solid(laid: RowCells) -> RowCells:
    return laid.replace(HOLE, "") if isinstance(laid, str) else [cell for cell in laid if cell != HOLE]


def _body(line: Line) -> str:
    """The line with its frame, brackets and quotes blanked out, so that columns still line up."""
    text = line.text.replace("\t", TAB)
    if code := _CODE.match(text):
        text = " " * code.end() + text[code.end() :].translate(_BRACKETS)
    # An inner bar leaves a gap that lines up with nothing, so that one typed for a letter is no hole.
    return re.sub(r" ?\| ?", "  ", _BORDERS.sub(lambda border: " " * len(border[0]), text)) if line.fields else text


def _packed(line: Line, style: RowStyle) -> Cut:
    body = line.text if line.text.replace(" ", "").isalpha() else _body(line)
    parts = [body.strip()]
    if style is not RowStyle.PACKED:
        parts = list(filter(has_letters, line.fields or _WIDE_GAP.split(parts[0]))) or parts
    at = len(parts) - 1 if style is RowStyle.RIGHT else 0
    indent = len(body) - len(body.lstrip()) if style is not RowStyle.RIGHT else 0
    laid = clusters(parts[at])
    return Cut(solid(laid), laid, indent, 0, False, parts[:at], parts[at + 1 :])


def _plain(line: Line) -> Cut | None:
    """A short cut for the commonest row: letters with one space or one separator between them, and nothing else."""
    pieces = line.fields or line.text.split(" ")
    cells = list(filter(None, pieces))
    indent, letters = pieces.index(cells[0]) if cells else 0, "".join(cells)
    is_plain = letters.isalpha() and (
        len(letters) == len(cells) or max(map(len, cells)) <= _LONGEST_CELL[RowStyle.LOOSE]
    )
    if not is_plain or not all(pieces[indent : indent + len(cells)]):
        return None
    row = letters if len(letters) == len(cells) else cells
    if line.fields:
        return Cut(row, row, indent, len(pieces))
    laid = line.text.strip() if row is letters else "\0 \0".join(cells).split("\0")
    return Cut(row, laid, indent, is_spaced=True)


def _loose(line: Line, style: RowStyle) -> Cut:
    """The cells are the longest stretch with no word in it."""
    slots, is_table = _slots(line)
    kinds = {slot: _kind(slot, _LONGEST_CELL[style]) for slot in set(slots)}
    outline = "".join(map(kinds.__getitem__, slots))
    if "w" in outline or "n" in outline:
        gap = 1 if is_table else min(map(len, re.findall("_+", outline.strip("_")[:GLANCE])), default=1) + 1
        of_words = _NUMBER % gap + ("" if is_table or style is RowStyle.SYLLABLES else f"|{_OF_A_PHRASE}")
        outline = re.sub(of_words, lambda part: "w" * len(part[0]), outline)
    stretches = (stretch.span() for stretch in re.finditer("[cn](?:[cn_]*[cn])?", outline))
    start, stop = max(stretches, key=lambda span: span[1] - span[0], default=(0, 0))
    laid = compact(slots[start:stop])
    left, right = (
        list(filter(str.strip, side if is_table else ["".join(side).strip()])) for side in (slots[:start], slots[stop:])
    )
    indent = start if is_table else len("".join(slots[:start]))
    return Cut(solid(laid), laid, indent, len(line.fields) if is_table else 0, not is_table, left, right)


def _slots(line: Line) -> tuple[list[str], bool]:
    """A table's fields, or else a line's pieces and spaces, and which it is."""
    # Bars and commas part the cells, unless more are parted by spaces: then they part groups, or a list from a row.
    if not line.fields or len(line.fields) <= len(re.findall(r"\b\w\w? +(?=\w\w?\b)", line.text[:GLANCE])):
        return re.findall(r"\S+| ", _body(line)), False
    fields = line.fields
    if "**" in line.text or "[" in line.text:
        fields = [field.strip("*[]' ") for field in fields]
    if _WIDE_GAP.search(f"{fields[0]},{fields[-1]}"):  # a list that was typed beside the table
        fields = [piece for field in fields for piece in _WIDE_GAP.split(field)]
    return [field or HOLE for field in fields], True


def _kind(piece: str, longest: int) -> str:
    if piece == HOLE or len(clusters(piece)) > longest:
        return "_" if piece == HOLE else "w"
    return "c" if piece in HOLES or (has_letters(piece) and not piece[0].isdecimal()) else "n"
