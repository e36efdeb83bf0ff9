"""The grids on one page: typed among its text, printed on it, or seen in its picture."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import groupby

from ..model.errors import NoGrid, PuzzleError
from ..model.grid import Grid, grid_of
from ..model.letters import clusters
from ..model.puzzle import Puzzle
from ..model.scan import Point, Scan
from ..sources import Page, Row
from ..sources.page import NOWHERE, ORNAMENT, Box, PrintedGrid
from ..sources.row import are_words
from .text import TextReader

_FEWEST_SPACED, _FEWEST_PACKED = 3, 6
"""Rows and columns that make a grid. Packed rows need more, because words of one length look the same."""


class Sighting:
    """A grid, before it is known to be a puzzle. Only one that is typed comes with its list."""

    def __init__(
        self,
        index: int,
        read: Callable[[], Puzzle],
        cells: Sequence[Sequence[str]] = (),
        box: Box = NOWHERE,
        nth: int | None = None,
    ) -> None:
        """`index` is that of its page, and `nth` says which it is of the grids in that page's picture."""
        self.index, self._read, self._cells, self.box, self.nth = index, read, cells, box, nth

    @cached_property
    def puzzle(self) -> Puzzle:
        return self._read()

    @cached_property
    def grid(self) -> Grid | None:
        """Nothing, if it has a fault."""
        try:
            return self.puzzle.grid
        except PuzzleError:
            return None

    @cached_property
    def rows(self) -> list[str]:
        """Also of a ragged one, which may be a piece of a key."""
        is_solid = self._cells and all(cell.isalnum() for row in self._cells for cell in row)
        cells = self._cells if is_solid or not self.grid else self.grid.cells()
        return ["".join(cell[:1] or "." for cell in row) for row in cells]


def in_text(name: str, index: int, page: Page, reader: TextReader) -> Iterator[Sighting]:
    if page.text or _has_grid(page.rows):
        yield from (Sighting(index, read, cells) for read, cells in reader.puzzles_in(name, page))
    for grid in page.grids:
        yield Sighting(index, partial(_printed, name, page, grid), grid.rows, grid.box)


def in_picture(index: int, page: Page, scan: Callable[[], list[Scan]]) -> list[Sighting]:
    try:
        scans = scan()
    except NoGrid:
        return []
    except PuzzleError as error:
        return [faulty(index, error)]
    sizes = [sum(map(len, one.cells)) for one in scans]
    return [
        Sighting(index, partial(scanned, one), nth=nth)
        for nth, one in enumerate(scans)
        if sizes[nth] > min(ORNAMENT, max(sizes) / 2) and not _is_prose(one, page.worded)
    ]


def scanned(scan: Scan) -> Puzzle:
    words, grid = list(scan.words), grid_of(scan.cells)
    return Puzzle(
        grid, words, [""] * len(words), scan.notes, doubts=scan.doubts, corners=scan.corners, done=scan.done, scan=scan
    )


def faulty(index: int, error: PuzzleError) -> Sighting:
    """What cannot be read still counts as a puzzle, so that `check` names it and goes on."""

    def fail() -> Puzzle:
        raise error

    return Sighting(index, fail)


def _printed(name: str, page: Page, grid: PrintedGrid) -> Puzzle:
    if grid.fault:
        raise PuzzleError(grid.fault)
    lengths = list(map(len, grid.rows))
    usual = max(lengths, key=lengths.count)
    for row, length in enumerate(lengths, 1):
        if length != usual:
            where = f"Row {row} of the grid on {page.name} of {name}"
            raise PuzzleError(f"{where} has {length} letters, and the other rows have {usual}.")
    return Puzzle(grid_of(grid.rows), [], [], [], corners=grid.corners)


def _has_grid(rows: Sequence[Row]) -> bool:
    """The text reader makes a grid of almost any text, so prose and lists are told apart here."""
    pieces = [re.findall(r"\w[^\s,;|]*", row.text[:500]) for row in rows]
    spaced = [sum(len(clusters(piece)) == 1 for piece in one) >= max(_FEWEST_SPACED, len(one) / 2) for one in pieces]
    if any(is_row and len(list(run)) >= _FEWEST_SPACED for is_row, run in groupby(spaced)):
        return True
    packed = [max(one, key=len) if 0 < len(one) <= 3 else "" for one in pieces]
    runs = (list(run) for width, run in groupby(packed, len) if width >= _FEWEST_PACKED)
    return any(len(run) >= _FEWEST_PACKED and not are_words(run) for run in runs)


def _is_prose(scan: Scan, worded: Sequence[Point]) -> bool:
    """A typewriter's prose looks like a grid in a picture, but the page's text knows better."""
    xs, ys = zip(*(corner for row in scan.corners for corner in row), strict=True)
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    inside = sum(left < x < right and top < y < bottom for x, y in worded)
    return 2 * inside > sum(map(len, map("".join, scan.cells)))
