"""A table that arrived as one line, or one cell to a line, gets its rows back."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby, pairwise
from math import isqrt, log

from ...model.grid import HOLE
from .cuts import RowCells
from .lines import Line
from .placing import Placed
from .seeds import SMALLEST

_CLEARLY = 6.0
"""What folding must gain: more than a short word that turns up by chance, and less than a real one.
A square needs only half, since most grids are one, and a column that makes a square begins that much ahead."""
_TOLD = 20.0
"""For a width that the text gives away, by a size or by equal groups."""
_SMALLEST_SQUARE = 5
"""With no list to go by, a column of 9 or 16 letters is a square only by accident."""
_STRETCH, _LARGE, _STRETCH_IF_LARGE = 4, 200, 1.5
"""How far from square a grid is sought. One with a large side is sought only nearly square: each try is a search."""
_PROBES = 6
"""Before any search, the words are looked for as plain text. In a large grid, only so many of the longest."""


def foldings(placed: Placed, clues: Collection[str], lines: Sequence[Line], above: Sequence[Line]) -> list[Placed]:
    """One row or one column as it is, and at each width that is worth a search."""
    rows = placed.rows
    run = rows[0] if len(rows) == 1 else "".join(rows) if set(map(type, rows)) == {str} else [row[0] for row in rows]  # type: ignore[arg-type]
    cells = run.replace(HOLE, "") if isinstance(run, str) else [cell for cell in run if cell != HOLE]
    count, side = len(cells), isqrt(len(cells))
    is_square_column = len(rows) == side * side and side >= _SMALLEST_SQUARE
    told = _told(_groups(run, lines), above, count) | ({side} if is_square_column and not clues else set())

    def at(width: int) -> Placed:
        cost = _CLEARLY if width * width != count else -_CLEARLY / 2 if is_square_column else _CLEARLY / 2
        note = f"The grid had lost its rows, so its {count:,} cells were folded at {width:,} columns."
        return Placed(folded(cells, width), None, note, _TOLD - cost if width in told else -cost, is_folded=True)

    # At least these odds against chance: a word is as likely as its own letters allow, and may begin at any cell.
    words = [clue.lower() for clue in sorted(sorted(clues), key=len)[0 if side < _LARGE else -_PROBES :]]
    probes = {word: len(word) * log(len(set(word))) - log(count or 1) for word in words}
    probes = {word: odds for word, odds in probes.items() if odds > _CLEARLY / 2}
    if isinstance(cells, str) and sum(probes.values()) > _CLEARLY and not told:
        letters = cells.lower()
        if not is_square_column and all(word in letters or word[::-1] in letters for word in map(str.lower, clues)):
            return [placed]
        if side * side == count and _reads_as_a_square(letters, side, probes):
            return [at(side)]
    stretch = _STRETCH if side < _LARGE else _STRETCH_IF_LARGE
    widths = told.union(range(int(side / stretch), int(side * stretch) + 1) if clues else ())
    return [placed, *(at(one) for one in sorted(widths) if SMALLEST <= one <= count / SMALLEST and not count % one)]


def folded(cells: RowCells, width: int) -> list[RowCells]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _reads_as_a_square(letters: str, side: int, probes: dict[str, float]) -> bool:
    """A word that runs down or diagonally has its letters about one side apart."""
    found: set[str] = set()
    for stride in side, side + 1, max(1, side - 1):
        text = "\n".join([letters[start::stride] for start in range(stride)])
        found.update(word for word in probes if word in text or word[::-1] in text)
        if sum(map(probes.__getitem__, found)) > _CLEARLY:
            return True
    return False


def _groups(run: RowCells, lines: Sequence[Line]) -> list[int]:
    """The numbers of cells between gaps in the line, or between blank lines."""
    if len(lines) < 2:
        return [len(list(group)) for is_gap, group in groupby(run, HOLE.__eq__) if not is_gap] if HOLE in run else []
    usual = min(line.gap for line in lines[1:])
    starts = [at for at, line in enumerate(lines) if at and line.gap > usual]
    return [stop - start for start, stop in pairwise([0, *starts, len(run)])]


def _told(groups: Sequence[int], above: Sequence[Line], count: int) -> set[int]:
    sizes = list(map(int, re.findall(r"\d{1,7}", " ".join(line.text for line in above))))[-2:]
    told = {groups[0]} if len(groups) >= SMALLEST and len(set(groups)) == 1 else set()
    return told | ({sizes[-1]} if sizes and sizes[0] * sizes[-1] == count else set())
