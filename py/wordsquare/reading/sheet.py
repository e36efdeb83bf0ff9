"""The best reading of a sheet: its grid, the list around that, and what was left out."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from ..model.errors import PuzzleError, check_cells
from ..model.grid import Grid
from ..model.letters import has_letters
from ..model.phrasing import line_ranges, line_span, quote
from ..model.puzzle import Puzzle, Rival, TypedRow
from ..sources import Row
from .grid.candidates import candidates_in
from .grid.folding import folded
from .grid.lines import lines_of
from .grid.placing import Placed, rectangle
from .grid.puzzles import stretches
from .grid.readings import CLOSE, Reading, asides, ranked
from .grid.seeds import SMALLEST
from .words.around import list_around, own_share
from .words.blocks import title_among
from .words.entries import items_of
from .words.wordlist import NONE, Evidence, ListReader, WordList, skipped_in

_TITLE_WITHIN = 3
"""So many lines may head a puzzle: a name to fill in, a title and an instruction."""


class Sheet:
    """A text is surveyed once, and any of its puzzles can then be read."""

    def __init__(self, name: str, rows: Sequence[Row], evidence: Evidence) -> None:
        self._name, self._lines, self._evidence = name, lines_of(rows), evidence
        if not any(has_letters(line.text) for line in self._lines):
            raise PuzzleError(f"{name} has no letters.")
        if not (candidates := candidates_in(name, self._lines)):
            raise PuzzleError(f"{name} has no grid: no line of it looks like a row of letters.")
        self._puzzles, self._keys = stretches(candidates, self._lines, evidence)
        self.count = len(self._puzzles)

    def read(self, number: int, columns: int | None, listed: Sequence[Row]) -> Puzzle:
        """If a list is given separately, the text's own counts as skipped."""
        notes: list[str] = []
        best, *others = ranked(self._name, *self._puzzles[number - 1], listed, self._evidence)
        placed = self._at_width(best, columns) if columns else best.placed
        if placed.fault:
            raise placed.fault
        check_cells(self._name, len(placed.rows) * len(placed.rows[0]))
        if not (grid := Grid(placed.rows)).codes:
            raise PuzzleError(f"{self._name} has no letters.")
        notes += filter(None, [placed.note])
        if mended := [self._lines[at].row.line for at in best.span if best.candidate.cut(at).is_mended]:
            notes.append(f"Letters that ran together on {line_ranges(mended)} were read as separate cells.")

        rivals = (
            self._rival(number, other, at, listed, notes)
            for other in others
            if (at := _disputed(best, other)) is not None
        )
        rival = next(rivals, None)
        around, listing = self._list(number, best, grid, listed)
        first, last = self._lines[best.span[0]].row, self._lines[best.span[-1]].row
        title = self._title(number, best, listing)
        skipped = skipped_in(around, NONE if listed else listing)
        return Puzzle(
            grid,
            listing.words,
            listing.directions,
            notes + ([] if listed else listing.notes),
            skipped=[
                one._replace(could_be_word=False) if title and " " in title and title in one.text else one
                for one in skipped
            ],
            title=title,
            origin="" if first.block else line_span(first.line, last.line),
            rival=rival,
            is_folded=best.placed.is_folded,
            typed_rows=partial(_typed_rows, best),
            word_lines=listing.word_lines,
        )

    def _title(self, number: int, reading: Reading, listing: WordList) -> str | None:
        """Among the lines above the grid that its list does not have. Under another puzzle, the nearest name."""
        above = range(self._puzzles[number - 1].within.start, reading.span.start)
        lines = [self._lines[at] for at in above if at not in self._keys and not self._lines[at].is_header]
        rows = [line.row for line in lines if not line.row.block and line.row.line not in listing.lines]
        if number == 1:
            return title_among([row.text for row in rows[:_TITLE_WITHIN]])
        starts = [at for at, row in enumerate(rows) if row.gap or not at]
        paragraphs = [rows[start:stop] for start, stop in pairwise([*starts, len(rows)])]
        if max(listing.lines, default=0) > self._lines[reading.span[-1]].row.line:
            del paragraphs[:1]  # lists follow their grids here, so this is the last puzzle's
        for own in reversed(paragraphs):
            if len(own) > _TITLE_WITHIN or any(len(item.entries) >= _TITLE_WITHIN for item in items_of(own)):
                break
            if title := title_among([row.text for row in own]):
                return title
        return None

    def _rival(self, number: int, other: Reading, at: int, listed: Sequence[Row], notes: list[str]) -> Rival | None:
        """A close second gets a note, and is offered unless it has a fault."""
        row, is_row, grid = self._lines[at].row, at in other.span, Grid(other.placed.rows)
        verdict = "not read as a row, but may be one" if is_row else "read as a row, but may be a title or a word"
        notes.append(f"{quote(row.text)} on line {row.line} was {verdict}.")
        listing = self._list(number, other, grid, listed)[1] if not other.placed.fault else None
        return listing and Rival(row.line, is_row, grid, listing.words, listing.directions)

    def _at_width(self, reading: Reading, columns: int) -> Placed:
        """The same cells in rows of the width that the user gives."""
        if not reading.placed.fault and len(reading.placed.rows[0]) == columns:
            return reading.placed
        cells = [cell for at in reading.span for cell in reading.candidate.cut(at).cells]
        if not cells or len(cells) % columns:
            raise PuzzleError(f"{self._name} has {len(cells):,} cells, which do not fill rows of {columns:,}.")
        rows = folded(cells, columns)
        return rectangle(self._name, rows, [self._lines[reading.span[0]].row] * len(rows))

    def _list(self, number: int, reading: Reading, grid: Grid, listed: Sequence[Row]) -> tuple[list[Row], WordList]:
        """The rows around a grid, and the list among them."""
        lines, within, count = self._lines, self._puzzles[number - 1].within, len(self._puzzles)
        above, below = (
            [
                row
                for at in side
                if not lines[at].is_header and at not in self._keys
                for row in (*lines[at].above, lines[at].row)
            ]
            for side in (range(within.start, reading.span.start), range(reading.span.stop, within.stop))
        )
        reader = ListReader(self._name, grid, self._evidence)
        if count > 1:
            above, below = own_share(reader, above, below, is_first=number == 1, is_last=number == count)
        below = [*asides(reading.candidate, reading.span), *below]
        rows = above + below + [lines[at].row for at in self._keys if at in within]
        try:
            return rows, list_around(reader, above, below)
        except PuzzleError:
            if not listed:
                raise
            return rows, NONE


def _typed_rows(reading: Reading) -> list[TypedRow]:
    candidate = reading.candidate
    rows = [(candidate.lines[at].row, candidate.cut(at)) for at in reading.span if not candidate.is_beside(at)]
    return [
        TypedRow(row.line, row.fields) if row.block and row.fields else TypedRow(row.line, cut.cells, cut.left)
        for row, cut in rows
    ]


def _disputed(best: Reading, other: Reading) -> int | None:
    """The one line in which a close second differs. A row that does not read like a word is not worth a doubt."""
    if other.odds < best.odds - CLOSE or other.candidate is not best.candidate or len(other.span) < SMALLEST:
        return None
    lines = list(set(other.span) ^ set(best.span))
    if len(lines) != 1:
        return None
    return lines[0] if lines[0] in other.span or best.candidate.is_wordy(lines[0]) else None
