"""Which pages of a PDF are puzzles, and which are covers, keys, or the rest of the page before."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from .glyphs import Run, lines_of, split, text_of
from .tables import Table, tables_in

_FEWEST_CELLS = 5
_SMALL_PRINT = 0.8
"""A header or a footer, as a share of the grid's size."""
_LOW = 0.5
"""A grid is only cut where it ends this far below the start of the next page, as a share of a page's height."""


class Page(NamedTuple):
    number: int
    """From 1."""
    turn: int
    height: float
    glyphs: Run
    tables: list[Table]
    last: int
    """The last page that it takes in: the next one, if its grid runs on."""


def places(pages: Sequence[Page]) -> Iterator[tuple[int, int]]:
    """The page of each grid that is no key to an earlier one, and its place on that page."""
    seen: list[list[str]] = []
    for page in pages:
        for at, table in enumerate(page.tables):
            rows = ["".join(row).lower() for row in table.cells]
            if not any(_is_key(rows, other) for other in seen):
                seen.append(rows)
                yield page.number, at


def run_on(page: Page, following: Page) -> Page | None:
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
    return page._replace(glyphs=glyphs, tables=tables_in(glyphs), last=following.number)


def own_share(page: Page, which: int) -> Page:
    """Without the text that stands over or under another grid, if grids stand side by side."""
    spans = [(min(xs), max(xs)) for xs in ([glyph.x for glyph in table.glyphs] for table in page.tables)]
    left, right = spans[which]
    start = max(((end + left) / 2 for _, end in spans if end < left), default=-inf)
    stop = min(((right + begin) / 2 for begin, _ in spans if begin > right), default=inf)
    words = [word for line in lines_of(page.glyphs) for word in split(line)]
    return page._replace(glyphs=[glyph for word in words if start < word[len(word) // 2].x < stop for glyph in word])


def _rows(page: Page) -> list[Run]:
    return [line for line in lines_of(page.glyphs) if len(line) == len(split(line)) >= _FEWEST_CELLS]


def _is_key(rows: Sequence[str], puzzle: Sequence[str]) -> bool:
    """A key has the rows of its puzzle, perhaps with letters left out."""

    def is_in(row: str, other: str) -> bool:
        letters = iter(other)
        return all(char in letters for char in row if char.isalnum())

    return any(all(map(is_in, rows, puzzle[shift:])) for shift in range(len(puzzle) - len(rows) + 1))
