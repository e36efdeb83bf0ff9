"""An answer key repeats its puzzle's rows, perhaps with the unused letters left out."""

from collections.abc import Sequence

from ..sources.row import GLANCE

_KEPT_ROWS, _EMPTY_ROWS = 0.7, 3
"""A row of a key with no letter left is no line. This share of the rows have one, and at most so many in turn none."""
_MISREAD = 0.25
"""The share of its cells in which one picture of a grid may differ from another, under the marks of the answers."""


def key_length(lines: Sequence[str], start: int, rows: Sequence[str], height: int, width: int) -> int:
    """How many lines from `start` are a key to these rows. Words that run across are such lines too, but no key."""
    stop, row, words = start, 0, 0
    while stop < len(lines):
        next_rows = range(row, min(row + 1 + _EMPTY_ROWS, len(rows)))
        if not (row := next((at + 1 for at in next_rows if _is_in(lines[stop], rows[at])), 0)):
            break
        words += lines[stop].strip().isalpha() and len(lines[stop].strip()) < width
        stop += 1
    return stop - start if stop - start >= _KEPT_ROWS * height and 2 * words < stop - start else 0


def repeats(rows: Sequence[str], puzzle: Sequence[str]) -> bool:
    """Both have a dot for a hole."""
    letters, theirs = "".join(rows).lower(), "".join(puzzle).lower()
    if len(letters) == len(theirs):
        size = len(letters.replace(".", ""))
        if sum(one != other for one, other in zip(letters, theirs, strict=True) if one != ".") <= _MISREAD * size:
            return True
    return any(
        key_length(rows, 0, puzzle[top:], len(rows), 0) == len(rows) for top in range(len(puzzle) - len(rows) + 1)
    )


def _is_in(line: str, other: str) -> bool:
    letters = iter(other.lower())
    return all(char in letters for char in line[:GLANCE].lower() if char.isalnum())
