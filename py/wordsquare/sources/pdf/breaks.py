"""A grid that a page break cuts."""

from typing import NamedTuple

from ..page import Box
from .glyphs import Run, lines_of, split, text_of
from .tables import Table, tables_in

_FEWEST_CELLS = 5
_SMALL_PRINT = 0.8
"""A header or a footer, as a share of the grid's size."""
_LOW = 0.5
"""A grid is only cut where it ends this far below the start of the next page, as a share of a page's height."""


class Leaf(NamedTuple):
    number: int
    """From 1."""
    turn: int
    height: float
    glyphs: Run
    tables: list[Table]
    drawn: list[Box]
    """Where there is more to it than its text says."""
    fault: str = ""


def run_on(page: Leaf, following: Leaf) -> Leaf | None:
    """Both pages as one, if a page break cuts a grid."""
    above, below = _rows(page), _rows(following)
    if not (above and below) or page.turn != following.turn or len(above[-1]) != len(below[0]):
        return None
    end, start = above[-1][0], below[0][0]
    between = [one for one in page.glyphs if one.y > end.y + end.size]
    between += [one for one in following.glyphs if one.y < start.y - end.size]
    is_cut = (
        end.y - start.y > _LOW * page.height
        and above[0][0].y > start.y + 2 * end.size  # otherwise each page is filled by a grid of its own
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
    return page._replace(glyphs=glyphs, tables=tables_in(glyphs))


def _rows(page: Leaf) -> list[Run]:
    return [line for line in lines_of(page.glyphs) if len(line) == len(split(line)) >= _FEWEST_CELLS]
