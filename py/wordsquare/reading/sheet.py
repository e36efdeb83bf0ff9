"""The best reading of a sheet: its grid, the list around that, and what was left out."""

from collections.abc import Sequence
from functools import partial

from ..errors import NoSuchPuzzle, PuzzleError, check_cells
from ..grid import Grid
from ..letters import has_letters
from ..phrasing import line_ranges, line_span, plural, quote
from ..puzzle import Rival
from ..sources import Row
from .around import NONE, ListReader
from .likeness import LIKE_A_WORD
from .lines import lines_of
from .puzzles import sections
from .readings import Evidence, Reading, ranked, refolded
from .sites import sites_in
from .wordlist import WordList

_CLOSE = 4.5
"""A reading that is behind by less has better than one chance in a hundred of being the right one."""


class Survey:
    """Where the puzzles of a text are. It serves for reading any of them."""

    def __init__(self, name: str, rows: Sequence[Row], evidence: Evidence) -> None:
        self.name = name
        self.lines, self.tail = lines_of(rows)
        if not any(has_letters(line.text) for line in self.lines):
            raise PuzzleError(f"{name} has no letters.")
        if not (sites := sites_in(name, self.lines)):
            raise PuzzleError(f"{name} has no grid: no line of it looks like a row of letters.")
        self.puzzles, self.keys = sections(sites, self.lines, evidence)


class Sheet:
    def __init__(self, survey: Survey, listed: Sequence[Row], evidence: Evidence, number: int) -> None:
        """`listed` is a list that was given separately, and `number` says which of several puzzles is wanted."""
        self._name, self._lines, self._keys = survey.name, survey.lines, survey.keys
        self._listed, self._evidence, self._number = listed, evidence, number
        self.puzzles, self.notes = len(survey.puzzles), choice_notes(survey.name, number, len(survey.puzzles))
        rivals, self._within = survey.puzzles[number - 1]
        self._scored = ranked(survey.name, rivals, self._within, survey.tail, listed, evidence)
        self._best = self._scored[0][1]
        self.is_folded = self._best.placed.is_folded

    @property
    def first_line(self) -> int:
        return self._lines[self._best.span[0]].row.line

    @property
    def origin(self) -> str:
        first, last = (self._lines[self._best.span[end]].row for end in (0, -1))
        return "" if first.block else f" from {line_span(first.line, last.line)}"

    def grid(self, columns: int | None) -> Grid:
        best, placed = self._best, self._best.placed
        if columns and (placed.fault or len(placed.rows[0]) != columns):
            placed = refolded(self._name, best, columns)
        if placed.fault:
            raise placed.fault
        check_cells(self._name, len(placed.rows) * len(placed.rows[0]))
        if not (grid := Grid(placed.rows)).codes:
            raise PuzzleError(f"{self._name} has no letters.")
        self.notes += filter(None, [placed.note])
        if mended := [self._lines[at].row.line for at in best.span if at in best.site.mended]:
            self.notes.append(f"Letters that ran together on {line_ranges(mended)} were read as separate cells.")
        return grid

    def list_of(self, grid: Grid, reading: Reading | None = None) -> tuple[list[Row], WordList]:
        """The rows around a grid, and the list among them."""
        reading, lines, within = reading or self._best, self._lines, self._within
        above, below = (
            [
                row
                for at in side
                if not lines[at].is_header and at not in self._keys
                for row in (*lines[at].above, lines[at].row)
            ]
            for side in (range(within.start, reading.span.start), range(reading.span.stop, within.stop))
        )
        reader = ListReader(self._name, partial(self._evidence, grid), grid.has_digits)
        if self.puzzles > 1:
            above, below = reader.own_share(
                above, below, is_first=self._number == 1, is_last=self._number == self.puzzles
            )
        below = reading.asides + below
        rows = above + below + [lines[at].row for at in self._keys if at in within]
        try:
            return rows, reader.around(above, below)
        except PuzzleError:
            if not self._listed:
                raise
            return rows, NONE

    def rival(self) -> Rival | None:
        """A close second that differs in whether one line is a row. It gets a note."""
        (top, best), *others = self._scored
        for score, other in others:
            if score < top - _CLOSE or other.site is not best.site or len(other.span) < 3:
                continue
            disputed, *more = set(other.span) ^ set(best.span) or [-1, -1]
            is_row = disputed in best.span
            if more or (is_row and best.site.likeness.of(best.site.cut(disputed).letters) < LIKE_A_WORD):
                continue
            row, grid = self._lines[disputed].row, Grid(other.placed.rows)
            verdict = "read as a row, but may be a title or a word" if is_row else "not read as a row, but may be one"
            self.notes.append(f"{quote(row.text)} on line {row.line} was {verdict}.")
            if other.placed.fault:
                return None
            listing = self.list_of(grid, other)[1]
            return Rival(row.line, not is_row, grid, listing.words, listing.directions)
        return None


def choice_notes(name: str, number: int, count: int) -> list[str]:
    if number > count:
        raise NoSuchPuzzle(f"{name} holds {plural(count, 'puzzle')}, so it has no puzzle {number:,}.")
    return [f"{name} holds {count:,} puzzles. This is puzzle {number:,}; you can choose another."] * (count > 1)
