"""A grid that a page break cuts."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from ...model.scan import Point
from ..page import Box
from .glyphs import Glyph, Run, lines_of, split, text_of
from .tables import LetterTable, tables_in

_FEWEST_CELLS = 5
_MARGIN_LINES, _FARTHEST_ROW = 3, 3
"""Lines before a grid's end is met, and font sizes from a row to the next."""
_SMALL_PRINT = 0.8
"""A header or a footer, as a share of the grid's size."""
_NEARLY_SQUARE, _HALF = 0.8, 0.6
_LOW = 0.5
"""A grid is only cut where it ends this far below the start of the next page, as a share of a page's height."""


class Leaf(NamedTuple):
    turn: int
    height: float
    lines: list[Run]
    tables: list[LetterTable]
    drawn: list[Box]
    """Where there is more to it than its text says."""
    shown: Callable[[Sequence[Point]], list[Point]] = list
    """From places on it to shares of the page as it is shown."""
    fault: str = ""

    @property
    def glyphs(self) -> Run:
        return [glyph for line in self.lines for glyph in line]


def with_whole_grids(before: Leaf | None, page: Leaf, after: Leaf | None) -> Leaf:
    """With the rows that its last grid has on the next page, and without those of the last page's grid."""
    gone, (own, moved) = _cut(before, page)[0] if before else [], _cut(page, after) if after else ([], [])
    if not (gone or own):
        return page
    given = set(gone)
    foot = moved[0].y - moved[0].size if moved else inf
    kept = [one for one in page.glyphs if one not in given and not (one.y > foot and _is_small(one, moved[0]))]
    lines = lines_of(kept + moved)
    return page._replace(lines=lines, tables=tables_in(lines))


def _cut(page: Leaf, following: Leaf) -> tuple[Run, Run]:
    """The glyphs at the top of the following page that go on with a grid, and the same as they would stand under it."""
    above, below = _rows(page.lines[::-1])[::-1], _rows(following.lines)
    if not (above and below) or page.turn != following.turn or not _are_alike(above[-1], below[0]):
        return [], []
    end, start = above[-1][0], below[0][0]
    between = [one for one in page.glyphs if one.y > end.y + end.size]
    between += [one for one in following.glyphs if one.y < start.y - end.size]
    # Two grids of one size, or both nearly square, are two puzzles. The halves of one are far from square.
    shorter = min(len(above), len(below)) / len(below[0])
    is_two = shorter >= _NEARLY_SQUARE or (len(above) == len(below) and shorter > _HALF)
    is_cut = (
        end.y - start.y > _LOW * page.height
        and above[0][0].y > start.y + 2 * end.size  # otherwise each page is filled by a grid of its own
        and not is_two
        and all(_is_small(one, end) for one in between)
        and text_of(below[0]) not in map(text_of, above)
    )
    pair = max(above[-2:], below[:2], key=len)
    if not is_cut or len(pair) < 2:
        return [], []
    shift = end.y + pair[1][0].y - pair[0][0].y - start.y
    glyphs = [glyph for row in below for glyph in row]
    return glyphs, [one._replace(y=one.y + shift) for one in glyphs]


def _rows(lines: Sequence[Run]) -> list[Run]:
    """Those of a grid at this end of a page. A header, a footer and a list beside them may lie between."""
    rows: list[Run] = []
    for at, line in enumerate(lines):
        words = split(line)
        loose, longest = [word[0] for word in words if len(word) == 1 and word[0].text.isalnum()], max(words, key=len)
        is_packed = len(longest) > _FEWEST_CELLS and text_of(longest).isalpha() and text_of(longest).isupper()
        row = loose if len(loose) >= _FEWEST_CELLS else longest if is_packed else []
        if rows and abs(line[0].y - rows[-1][0].y) > _FARTHEST_ROW * rows[-1][0].size:
            break
        if row and (not rows or _are_alike(row, rows[0])):
            rows.append(row)
        elif not rows and at >= _MARGIN_LINES:
            break
    return rows


def _are_alike(one: Run, other: Run) -> bool:
    return len(one) == len(other) and abs(one[0].x - other[0].x) < one[0].size == other[0].size


def _is_small(glyph: Glyph, cell: Glyph) -> bool:
    return glyph.size < _SMALL_PRINT * cell.size
