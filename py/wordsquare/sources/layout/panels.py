"""Cut a table in which puzzles stand side by side into a panel for each."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product
from typing import NamedTuple

from ..row import GLANCE, Row, are_words
from .flow import PICTURE

Contents = dict[tuple[int, int], Sequence[Row]]
"""The lines at each row and column."""

_FEWEST_SPACED, _FEWEST_PACKED = 3, 5
_GROUP = 5
"""One grid may be printed in groups of so many columns."""
_TITLE_ROWS = 2


class _Area(NamedTuple):
    """Its first and last rows and columns."""

    top: int
    bottom: int
    left: int
    right: int


def is_letter(lines: Sequence[Row]) -> bool:
    """A cell may also hold CH, or a row's number."""
    return len(lines) == 1 and len(lines[0].text) <= 2 and not lines[0].text.startswith(PICTURE)


def panels_of(cells: Contents) -> list[Contents]:
    """Across, and then down."""
    bands = _bands([*_of_letters(cells), *_of_rows(cells)])
    if all(len(band) == 1 for band in bands):
        return [cells] if cells else []
    tops = _tops(bands, sorted({row for (row, _), lines in cells.items() if lines}))
    strips: list[Contents] = [{} for _ in bands]
    for place, lines in cells.items():
        strips[bisect(tops, place[0])][place] = lines
    panels: defaultdict[tuple[int, int], Contents] = defaultdict(dict)
    for at, (band, strip) in enumerate(zip(bands, strips, strict=True)):
        lefts = _lefts(band, strip)
        for place, lines in strip.items():
            panels[at, bisect(lefts, place[1])][place] = lines
    return [panels[key] for key in sorted(panels)]


def _of_letters(cells: Contents) -> Iterator[_Area]:
    """The grids that have a letter in each cell."""
    unseen = {place for place, lines in cells.items() if is_letter(lines)}
    while unseen:
        patch = [unseen.pop()]
        for row, column in patch:
            near = unseen.intersection(product((row - 1, row, row + 1), (column - 1, column, column + 1)))
            unseen -= near
            patch += near
        rows, columns = map(set, zip(*patch, strict=True))
        if min(len(rows), len(columns)) >= _FEWEST_SPACED:
            yield _Area(min(rows), max(rows), min(columns), max(columns))


def _of_rows(cells: Contents) -> Iterator[_Area]:
    """The grids that have a row in each cell, or are all in one cell, perhaps as a picture."""
    places = sorted((column, row) for (row, column), lines in cells.items() if lines and not is_letter(lines))
    for (column, _), run in groupby(enumerate(places), lambda one: (one[1][0], one[1][1] - one[0])):
        texts = [(row, line.text[:GLANCE]) for _, (_, row) in run for line in cells[row, column]]
        yield from (_Area(row, row, column, column) for row, text in texts if text.startswith(PICTURE))
        for _, alike in groupby(texts, lambda one: len("".join(one[1].split()))):
            rows, own = zip(*alike, strict=True)
            if _are_rows(own):
                yield _Area(rows[0], rows[-1], column, column)


def _are_rows(texts: Sequence[str]) -> bool:
    """They have as many letters each, but so may the words of a list."""
    if all(len(text.split()) >= max(_FEWEST_SPACED, len(text) / 4) for text in texts):
        return len(texts) >= _FEWEST_SPACED
    if min(len(texts), len(texts[0])) < _FEWEST_PACKED or not "".join(texts).isalpha():
        return False
    return not are_words(texts)


def _bands(grids: Sequence[_Area]) -> list[list[_Area]]:
    """The grids that are level with one another, each from the left."""
    level: list[list[_Area]] = []
    bottom = 0
    for grid in sorted(grids):
        if not level or grid.top > bottom:
            level.append([])
        level[-1].append(grid)
        bottom = max(bottom, grid.bottom)
    return [_without_parts(sorted(band, key=lambda grid: grid.left)) for band in level]


def _without_parts(band: Sequence[_Area]) -> list[_Area]:
    """One empty column does not part a grid that is narrow without the rest."""
    whole = [band[0]]
    for before, grid in pairwise(band):
        width, height = before.right - before.left + 1, before.bottom - before.top + 1
        is_group = grid.left == before.right + 2 and 1 < width <= max(_GROUP, height / 2)
        if is_group or grid.left <= whole[-1].right:
            whole[-1] = whole[-1]._replace(right=max(grid.right, whole[-1].right))
        else:
            whole.append(grid)
    return whole


def _tops(bands: Sequence[Sequence[_Area]], used: Sequence[int]) -> list[int]:
    """The row in which each band but the first begins. The first and the last show on which side the lists are."""
    tops = [min(grid.top for grid in band) for band in bands]
    ends = [max(grid.bottom for grid in band) + 1 for band in bands]
    heading = bisect(used, tops[0] - 1)
    if heading > _TITLE_ROWS and used[-1] < ends[-1]:
        return ends[:-1]
    starts = []
    for end, top in zip(ends, tops[1:], strict=False):
        between = used[bisect(used, end - 1) : bisect(used, top - 1)]
        # Its title follows a blank row or, with none, is as long as the first band's.
        titles = [row for above, row in pairwise([end - 1, *between]) if row > above + 1]
        titles = [row for row in titles if row in between[-_TITLE_ROWS:]] or list(between[-1:] if heading else ())
        starts.append(titles[0] if titles and heading else top)
    return starts


def _lefts(band: Sequence[_Area], cells: Contents) -> list[int]:
    """The column in which each puzzle but the first begins. Each reaches as far from its grid as the outer ones do."""
    counts: Counter[int] = Counter()
    for (_, column), lines in cells.items():
        counts[column] += len(lines)
    before = band[0].left - min(column for column, count in counts.items() if count)
    after = max(0, max((column for column, count in counts.items() if count > 1), default=0) - band[-1].right)
    lefts = [max(two.left - before, min(one.right + after + 1, two.left)) for one, two in pairwise(band)]
    # Loose letters past an empty column are the edge of a key, whose filler is left out.
    loose = {column for (_, column), lines in cells.items() if is_letter(lines) and lines[0].text.isalpha()}
    return [
        min(loose.intersection(range(one.right + 2, left)), default=left)
        for one, left in zip(band, lefts, strict=False)
    ]
