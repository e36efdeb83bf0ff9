"""An answer key repeats its puzzle's rows, perhaps with the unused letters left out."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ..sources.row import GLANCE
from .words.list_lines import KEY_HEADING

_KEPT_ROWS, _EMPTY_ROWS = 0.7, 3
"""A row of a key with no letter left is no line. This share of the rows have one, and at most so many in turn none."""
_SHORTEST, _TINY = 3, 5
_LISTED = re.compile(r"(?:\s*(?:\[ \]|[^\w\s]{1,3}|_+)\s+)?(\w+)[,;]?\s*")
"""A word, perhaps after a bullet or a box to tick."""
_MISREAD = 0.25
"""The share of its cells in which one picture of a grid may differ from another, under the marks of the answers."""


def key_length(lines: Sequence[str], start: int, rows: Sequence[str], height: int, width: int) -> int:
    """How many lines from `start` are a key to these rows. Words that run across are such lines too, but no key."""
    stop, row, words = start, 0, 0
    is_headed = 0 < start <= len(lines) and bool(KEY_HEADING.match(lines[start - 1]))
    while stop < len(lines):
        next_rows = range(row, min(row + 1 + _EMPTY_ROWS, len(rows)))
        if not (row := next((at + 1 for at in next_rows if _is_in(lines[stop], rows[at])), 0)):
            break
        words += _is_word(lines[stop].removeprefix(_indent(lines[start])), width, is_headed)
        stop += 1
    return stop - start if stop - start >= _KEPT_ROWS * height and 2 * words < stop - start else 0


def repeats(rows: Sequence[str], puzzle: Sequence[str]) -> bool:
    """Both have a dot for a hole."""
    if len(rows) == len(puzzle) + 1 > _SHORTEST:  # a row at one end may have been taken for a title or a word
        return repeats(rows[1:], puzzle) or repeats(rows[:-1], puzzle)
    (length, size, ones), (their_length, _, others) = _packed("".join(rows), "\0"), _packed("".join(puzzle), ".")
    if length == their_length and (ones ^ others).to_bytes(length).count(0) >= (1 - _MISREAD) * size:
        return True
    tops = range(len(puzzle) - len(rows) + 1) if size < their_length else ()
    return any(key_length(rows, 0, puzzle[top:], len(rows), 0) == len(rows) for top in tops)


def _is_word(line: str, width: int, is_headed: bool) -> bool:
    """A line that is as wide as the grid is a row, but in a tiny grid only its two cases or a heading say so."""
    word = listed[1] if (listed := _LISTED.fullmatch(line[:GLANCE])) else ""
    if not is_headed and _SHORTEST <= len(word) == width <= _TINY:
        return word in (word.lower(), word.upper(), word.title())
    return word.isalpha() and _SHORTEST <= len(word) < width


def _indent(line: str) -> str:
    """A list has the same on every line, also where its numbers were blanked out. A key's blanks differ."""
    return line[: len(line) - len(line.lstrip())]


@lru_cache(1024)
def _packed(cells: str, hole: str) -> tuple[int, int, int]:
    """How many cells and letters, and a byte for each cell. Each grid of a book is compared with every other."""
    text = cells.lower().replace(".", hole)
    return len(text), len(text) - cells.count("."), int.from_bytes(text.encode("utf-32-le")[::4])


def _is_in(line: str, other: str) -> bool:
    letters = iter(other.lower())
    return all(char in letters for char in line[:GLANCE].lower() if char.isalnum())
