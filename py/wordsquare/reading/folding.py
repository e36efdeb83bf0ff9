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
A square needs only half, since most grids are one."""
_TOLD = 20.0
"""For a width that the text gives away, by a size or by equal groups."""
_NARROWEST = 3
_STRETCH = 4
"""How far from square a grid is sought. One of over 200 × 200 is sought only nearly square: each try is a search."""


def folds(
    rows: Sequence[Cells], lines: Sequence[Line], above: Sequence[Line], *, has_list: bool
) -> Iterator[tuple[float, Placed]]:
    """The cells of one row or one column at each width that fits, with the odds that its form gives it."""
    run = rows[0] if len(rows) == 1 else "".join(rows) if set(map(type, rows)) == {str} else [row[0] for row in rows]  # type: ignore[arg-type]
    cells = run.replace(HOLE, "") if isinstance(run, str) else [cell for cell in run if cell != HOLE]
    count, side = len(cells), isqrt(len(cells))
    if len(rows) == 1:
        groups = [
            len(list(group)) for is_gap, group in groupby(run if count < len(run) else "", HOLE.__eq__) if not is_gap
        ]
    else:
        usual = min((line.gap for line in lines[1:]), default=0)
        groups = [
            b - a for a, b in pairwise([0, *(at for at, line in enumerate(lines) if at and line.gap > usual), count])
        ]
    sizes = list(map(int, re.findall(r"\d{1,7}", " ".join(line.text for line in above))))
    told = {groups[0]} if len(groups) > 2 and len(set(groups)) == 1 else set()
    told |= {sizes[-1]} if len(sizes) > 1 and sizes[-1] * sizes[-2] == count else set()
    told |= {side} if not has_list and len(rows) == side * side >= 5 * 5 else set()
    stretch = _STRETCH if side < 200 else 1.5
    for width in sorted(told.union(range(int(side / stretch), int(side * stretch) + 1) if has_list else ())):
        if width >= _NARROWEST and not count % width and count >= _NARROWEST * width:
            note = f"The grid had lost its rows, so its {count:,} cells were folded at {width:,} columns."
            yield (
                _TOLD * (width in told) - _CLEARLY / (1 + (width * width == count)),
                Placed(folded(cells, width), None, note, is_folded=True),
            )


def folded(cells: Cells, width: int) -> list[Cells]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]
