"""Where to look for a grid: at each run of lines that are cut in one style, to one width."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ...model.errors import check_cells
from .cuts import RowStyle, looks_of
from .lines import Line
from .placing import SLACK

SMALLEST = 3
"""Nobody makes a puzzle of fewer rows or columns."""
_NEARLY_SQUARE = 0.7
"""Rows for each column, from which a block could be a whole grid and not a group of its rows."""
_GROUP = 5
"""A blank line after so many rows is an aid to counting."""


class Seed(NamedTuple):
    run: range
    style: RowStyle
    width: int

    @property
    def side(self) -> int:
        return min(len(self.run), self.width)

    @property
    def middle(self) -> int:
        return self.run[len(self.run) // 2]

    @property
    def is_whole(self) -> bool:
        return self.side >= SMALLEST and len(self.run) > _NEARLY_SQUARE * self.width


def seeds_in(name: str, lines: Sequence[Line]) -> Iterator[Seed]:
    starts: dict[tuple[RowStyle, int], int] = {}
    for at in range(len(lines) + 1):
        looks = list(looks_of(lines[at])) if at < len(lines) and not lines[at].is_header else []
        is_new_block = 0 < at < len(lines) and lines[at].row.block != lines[at - 1].row.block
        for style, width in [look for look in starts if is_new_block or look not in looks]:
            run = range(starts.pop((style, width)), at)
            if style not in (RowStyle.LEFT, RowStyle.RIGHT):
                check_cells(name, len(run) * width // SLACK)
            yield from _apart(lines, Seed(run, style, width)) if width else ()
        for look in looks:
            starts.setdefault(look, at)


def _apart(lines: Sequence[Line], seed: Seed) -> Iterator[Seed]:
    """Blank lines break a run, unless they part equal groups of rows that are too few to be grids themselves."""
    breaks = [seed.run.start, *(at for at in seed.run[1:] if lines[at].gap), seed.run.stop]
    for size, same in groupby((range(*pair) for pair in pairwise(breaks)), len):
        groups = [seed._replace(run=run) for run in same]
        is_in_fives = size == _GROUP and (seed.width > _GROUP or len(breaks) > SMALLEST)
        is_grouped = (is_in_fives or not groups[0].is_whole) and (size > 1 or len(groups) >= SMALLEST)
        yield from [seed._replace(run=range(groups[0].run.start, groups[-1].run.stop))] if is_grouped else groups
