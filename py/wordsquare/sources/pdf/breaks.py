"""A grid that a page break cuts."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...model.scan import Point
from ..page import Box
from .glyphs import Run, lines_of, split, text_of
from .tables import Table, tables_in

_FEWEST_CELLS = 5
_SMALL_PRINT = 0.8
"""A header or a footer, as a share of the grid's size."""
_LOW = 0.5
"""A grid is only cut where it ends this far below the start of the next page, as a share of a page's height."""


class Leaf(NamedTuple):
    turn: int
    height: float
    lines: list[Run]
    tables: list[Table]
    drawn: list[Box]
    """Where there is more to it than its text says."""
    shown: Callable[[Sequence[Point]], list[Point]] = list
    """From places on it to shares of the page as it is shown."""
    fault: str = ""

    @property
    def glyphs(self) -> Run:
        return [glyph for line in self.lines for glyph in line]


def run_on(page: Leaf, following: Leaf) -> Leaf | None:
    """Both pages as one, if a page break cuts a grid."""
    last, first = next(_rows(page.lines[::-1]), None), next(_rows(following.lines), None)
    if not (last and first) or page.turn != following.turn or len(last) != len(first):
        return None
    end, start = last[0], first[0]
    if end.y - start.y <= _LOW * page.height:
        return None
    above, below = list(_rows(page.lines)), list(_rows(following.lines))
    between = [one for one in page.glyphs if one.y > end.y + end.size]
    between += [one for one in following.glyphs if one.y < start.y - end.size]
    is_cut = (
        above[0][0].y > start.y + 2 * end.size  # otherwise each page is filled by a grid of its own
        and all(one.size < _SMALL_PRINT * end.size for one in between)
        and text_of(below[0]) not in map(text_of, above)
    )
    pair = max(above[-2:], below[:2], key=len)
    if not is_cut or len(pair) < 2:
        return None
    shift = end.y + pair[1][0].y - pair[0][0].y - start.y
    margins = set(between)
    glyphs = [one for one in page.glyphs if one not in margins]
    glyphs += [one._replace(y=one.y + shift) for one in following.glyphs if one not in margins]
    return page._replace(lines=lines_of(glyphs), tables=tables_in(lines_of(glyphs)))


def _rows(lines: Sequence[Run]) -> Iterator[Run]:
    return (line for line in lines if _FEWEST_CELLS <= len(line) == len(split(line)))
