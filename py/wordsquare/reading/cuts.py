"""The ways to cut a line into cells, as if it were a row, and what is then left at its sides."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..letters import HOLES, clusters, distinct, has_letters, is_letter, is_mark
from .lines import Line

TAB = " " * 8
_GROUP = 5
"""A bar after so many letters is an aid to counting."""
LONGEST_CELL = 4
_LONGEST_AMONG_LETTERS = 2
"""CH is a cell among single letters. Anything longer is a word beside the grid, or letters that ran together."""

_CODE = re.compile(r"\s*(?:\w+ *= *)?(?:\w+\((?=\[))?(?=[\[({'\"])")
_BRACKETS = str.maketrans("[](){}'\",", " " * 9)
# A bar or comma is a frame at either end, and a border beside a word. Among single letters it may be a slip.
_BORDERS = re.compile(r"^[ |,;]+|[ |,;]+$|[,;]{2,}|\|(?= +\w\w)|(?<=\w\w )\||(?<=  )\|(?= \w)")
_PLACE = re.compile(r"\(\d+, ?\d+\)|[a-z]{3} \d+, ")  # of a word, in an answer key
_WIDE_GAP = re.compile(r"  +")


class Manner(Enum):
    TABLE = auto()
    SPACED = auto()
    PACKED = auto()
    LEFT = auto()  # packed, and left of a list
    RIGHT = auto()


class Look(NamedTuple):
    manner: Manner
    width: int
    has_syllables: bool = False

    @property
    def is_loose(self) -> bool:
        return self.manner in (Manner.TABLE, Manner.SPACED)


class Cut(NamedTuple):
    cells: Sequence[str]
    """From the first to the last. In a table "" is an empty field, and among packed letters " " is a gap."""
    indent: int = 0
    left: Sequence[str] = ()
    right: Sequence[str] = ()
    body: str = ""
    """The text in which the cells stand, for their columns."""

    @property
    def letters(self) -> str:
        return "".join(self.cells).replace(" ", "")


def looks_of(line: Line) -> Iterator[Look]:
    """The grids of which this line could be a regular row."""
    if line.text.isalpha() and line.text.isascii():
        yield Look(Manner.PACKED, len(line.text))
        return
    if plain := _single_letters(line):
        yield Look(Manner.TABLE if line.fields else Manner.SPACED, len(plain.cells))
        return
    for manner in (Manner.TABLE, Manner.SPACED)[not line.fields :]:
        pieces = list(filter(None, _pieces(line, manner)[0]))
        sizes = _sizes(pieces)
        singles = sizes.count(1)
        has_syllables = 2 * singles < len(sizes) and max(sizes) <= LONGEST_CELL
        if len(sizes) > 1 and (has_syllables or (singles > 1 and 3 * singles > len(sizes))):
            yield Look(manner, len(cut(line, Look(manner, 0, has_syllables)).cells), has_syllables)
            if manner is Manner.TABLE or singles > 1:
                return
    if _PLACE.search(line.text[:200]):
        return
    whole = cut(line, Look(Manner.PACKED, 0))
    if not strangers(whole.body):
        yield Look(Manner.PACKED, len(whole.cells))
    if line.fields or "  " in whole.body.strip():
        yield from (Look(side, len(cut(line, Look(side, 0)).cells)) for side in (Manner.LEFT, Manner.RIGHT))


def cut(line: Line, look: Look) -> Cut:
    if not look.is_loose:
        return _packed(line, look.manner)
    if bool(line.fields) == (look.manner is Manner.TABLE) and (plain := _single_letters(line)):
        return plain
    pieces, body = _pieces(line, look.manner)
    longest = LONGEST_CELL if look.has_syllables else _LONGEST_AMONG_LETTERS
    stop = _end(pieces, longest, look.manner)
    start = stop - _end(pieces[stop - 1 :: -1] if stop else [], longest, look.manner)
    left, cells, right = pieces[:start], pieces[start:stop], pieces[stop:]
    if look.manner is Manner.SPACED:
        left, cells = list(filter(None, left)), list(filter(None, cells))
        start = places(body)[len(left)] if left and cells else len(body) - len(body.lstrip())
    return Cut(_compact(cells), start, left if any(left) else (), right if any(right) else (), body)


def places(body: str) -> list[int]:
    """The column at which each piece of a line begins."""
    shape = body if body.isascii() else "".join(cluster[0] for cluster in clusters(body))
    return [piece.start() for piece in re.finditer(r"\S+", shape)]


def strangers(text: str) -> set[str]:
    """The characters that can be neither in a cell nor a hole."""
    return {char for char in distinct(text) if not (is_letter(char) or is_mark(char) or char in HOLES + " ")}


def _single_letters(line: Line) -> Cut | None:
    """The commonest row, which needs no look at each piece: letters with one space or one border between them."""
    if line.fields:
        start = next((at for at, field in enumerate(line.fields) if field), 0)
        cells, text = "".join(line.fields), ""
        is_plain = start + len(cells) <= len(line.fields) and all(line.fields[start : start + len(cells)])
    else:
        text = line.text.strip()
        start, cells = len(line.text.rstrip()) - len(text), text[::2]
        is_plain = not text[1::2].strip(" ")
    is_plain = is_plain and len(cells) > 1 and cells.isalpha() and clusters(cells) is cells
    return Cut(cells, start, body=text and line.text) if is_plain else None


def _body(line: Line) -> str:
    """The line with its frame, brackets and quotes blanked out, so that columns still line up."""
    text = line.text.replace("\t", TAB)
    if code := _CODE.match(text):
        text = " " * code.end() + text[code.end() :].translate(_BRACKETS)
    if line.fields and len(line.fields[0].split()) == _GROUP:
        text = text.replace(" | ", "   ")
    return _BORDERS.sub(lambda border: " " * len(border[0]), text) if line.fields else text


def _pieces(line: Line, manner: Manner) -> tuple[Sequence[str], str]:
    """Fields, or the pieces between spaces with "" for each gap that is wider than the rest."""
    if manner is Manner.TABLE:
        fields = line.fields or [line.text.strip()]
        if "**" in line.text or "[" in line.text:
            fields = [field.strip("*[]' ") for field in fields]
        if "  " in fields[0] or "  " in fields[-1]:  # a list that was typed beside the table
            fields = [piece for field in fields for piece in _WIDE_GAP.split(field)]
        return fields, ""
    body = _body(line)
    pieces = body.split()
    if "  " not in body.strip() or len("".join(pieces)) == len(pieces) == sum(map(str.isalpha, pieces)):
        return pieces, body
    narrowest = min(map(len, re.findall(" +", body.strip())))
    return [piece.strip("\0") for piece in re.sub(f" {{{narrowest + 1},}}", " \0 ", body.strip()).split()], body


def _end(pieces: Sequence[str], longest: int, manner: Manner) -> int:
    """Where the cells end, and the words at the side begin: after the last short piece that belongs to no word."""
    end = len(pieces)
    while end and not 0 < len(clusters(pieces[end - 1])) <= longest:
        end -= 1
    while 1 < end < len(pieces) and len(clusters(pieces[end - 2])) > longest:  # the end of a phrase: "CUP OF TEA"
        end = _end(pieces[: end - 2], longest, manner) or 1
    # Past a gap, the number of a word or the start of a phrase: "1. OX", "T REX".
    gap = next((at for at in range(end - 2, max(end - 4, 1), -1) if not pieces[at]), 0)
    if not gap:
        return end
    last = pieces[end - 1]
    is_phrase = manner is Manner.SPACED and any(pieces[end : end + 1])
    is_cell = last.isalpha() or last in HOLES or pieces[0].isdecimal()
    is_number = not is_cell and (last.isdecimal() or any(pieces[end:]))
    return _end(pieces[:gap], longest, manner) if is_phrase or is_number else end


def _packed(line: Line, manner: Manner) -> Cut:
    body = line.text if line.text.isalpha() else _body(line)
    parts = [body.strip()]
    if manner is not Manner.PACKED:
        parts = list(filter(has_letters, line.fields or _WIDE_GAP.split(parts[0]))) or parts
    at = len(parts) - 1 if manner is Manner.RIGHT else 0
    indent = len(body) - len(body.lstrip()) if manner is not Manner.RIGHT else 0
    return Cut(clusters(parts[at]), indent, parts[:at], parts[at + 1 :], body)


def _sizes(pieces: Sequence[str]) -> list[int]:
    text = "".join(pieces)
    return list(map(len, pieces if text.isascii() or len(text) == len(pieces) else map(clusters, pieces)))


def _compact(cells: Sequence[str]) -> Sequence[str]:
    """A row of single characters is a string, which takes far less time and room."""
    text = "".join(cells)
    return text if len(text) == len(cells) and all(cells) else cells
