"""A table that arrived as one line, or one cell to a line, gets its rows back."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import isqrt

from ..grid import HOLE
from .lines import Line
from .placing import Cells, Placed

_CLEARLY = 6.0
"""What folding must gain: more than a short word that turns up by chance, and less than a real one.
A square needs only half, since most grids are one, and a column that makes a square begins that much ahead."""
_TOLD = 20.0
"""For a width that the text gives away, by a size or by equal groups."""
_NARROWEST = 3
_SMALLEST_SQUARE = 5
"""With no list to go by, a column of 9 or 16 letters is a square only by accident."""
_STRETCH, _LARGE, _STRETCH_IF_LARGE = 4, 200, 1.5
"""How far from square a grid is sought. One with a large side is sought only nearly square: each try is a search."""


def folds(
    rows: Sequence[Cells], lines: Sequence[Line], above: Sequence[Line], *, has_list: bool
) -> Iterator[tuple[float, Placed]]:
    """The cells of one row or one column at each width that fits, with the odds that its form gives it."""
    run = rows[0] if len(rows) == 1 else "".join(rows) if set(map(type, rows)) == {str} else [row[0] for row in rows]  # type: ignore[arg-type]
    cells = run.replace(HOLE, "") if isinstance(run, str) else [cell for cell in run if cell != HOLE]
    count, side = len(cells), isqrt(len(cells))
    told = _told(_groups(run, lines), above, count)
    is_square_column = len(rows) == side * side and side >= _SMALLEST_SQUARE
    told |= {side} if is_square_column and not has_list else set()
    stretch = _STRETCH if side < _LARGE else _STRETCH_IF_LARGE
    for width in sorted(told.union(range(int(side / stretch), int(side * stretch) + 1) if has_list else ())):
        if width >= _NARROWEST and not count % width and count >= _NARROWEST * width:
            note = f"The grid had lost its rows, so its {count:,} cells were folded at {width:,} columns."
            cost = _CLEARLY if width * width != count else -_CLEARLY / 2 if is_square_column else _CLEARLY / 2
            yield _TOLD * (width in told) - cost, Placed(folded(cells, width), None, note, is_folded=True)


def _groups(run: Cells, lines: Sequence[Line]) -> list[int]:
    """The numbers of cells between gaps in the line, or between blank lines."""
    if len(lines) < 2:
        return [len(list(group)) for is_gap, group in groupby(run, HOLE.__eq__) if not is_gap] if HOLE in run else []
    usual = min(line.gap for line in lines[1:])
    starts = [at for at, line in enumerate(lines) if at and line.gap > usual]
    return [stop - start for start, stop in pairwise([0, *starts, len(run)])]


def _told(groups: Sequence[int], above: Sequence[Line], count: int) -> set[int]:
    sizes = list(map(int, re.findall(r"\d{1,7}", " ".join(line.text for line in above))))[-2:]
    told = {groups[0]} if len(groups) > 2 and len(set(groups)) == 1 else set()
    return told | ({sizes[-1]} if sizes and sizes[0] * sizes[-1] == count else set())


def folded(cells: Cells, width: int) -> list[Cells]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]
