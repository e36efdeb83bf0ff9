"""The best reading of a sheet: its grid, the list around that, and what was left out."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import pairwise

from ..model.errors import PuzzleError, check_cells
from ..model.grid import Cells, Grid
from ..model.letters import has_letters
from ..model.phrasing import line_ranges, line_span, quote
from ..model.puzzle import Puzzle, Rival, TypedRow
from ..sources import Row
from ..sources.page import Block, paragraphs_of
from .grid.candidates import candidates_in
from .grid.folding import folded
from .grid.lines import lines_of
from .grid.placing import Placed, rectangle
from .grid.puzzles import stretches
from .grid.readings import CLOSE, Reading, asides, ranked
from .grid.seeds import SMALLEST
from .words.around import Share, list_around, own_share, title_in, without_titles
from .words.blocks import Gathering, title_among
from .words.wordlist import NONE, Evidence, WordList, skipped_in

_MOST_PARAGRAPHS = 1000
"""More around one grid are a long list that is spaced out."""
_AROUND = 20
"""So many paragraphs on either side hold the rest of a list that is far from its grid."""
_TWO_GRIDS = 12
"""No more columns than this are one grid."""
_SAMPLE = 4
"""So many puzzles show how a book is laid out."""
_TITLE_WITHIN = 3
"""So many lines may head a puzzle: a name to fill in, a title and an instruction."""


class Sheet:
    """A text is surveyed once, and any of its puzzles can then be read."""

    def __init__(self, name: str, rows: Sequence[Row], evidence: Evidence, is_document: bool) -> None:
        """A document, like a text of several puzzles, may hold much that is no part of any."""
        self._name, self._lines, self._evidence = name, lines_of(rows), evidence
        if not any(has_letters(line.text) for line in self._lines):
            raise PuzzleError(f"{name} has no letters.")
        if not (candidates := candidates_in(name, self._lines)):
            raise PuzzleError(f"{name} has no grid: no line of it looks like a row of letters.")
        self._puzzles, self._keys = stretches(candidates, self._lines, evidence)
        self.count = len(self._puzzles)
        self._has_other_text = is_document or self.count > 1

    def read(self, number: int, columns: int | None, listed: Sequence[Row]) -> Puzzle:
        """If a list is given separately, the text's own counts as skipped."""
        notes: list[str] = []
        cautions: list[str] = []
        best, *others = ranked(self._name, *self._puzzles[number - 1], listed, self._evidence)
        placed = self._at_width(best, columns) if columns else best.placed
        if placed.fault:
            raise placed.fault
        check_cells(self._name, len(placed.rows) * len(placed.rows[0]))
        if not (grid := Grid(placed.rows)).codes:
            raise PuzzleError(f"{self._name} has no letters.")
        notes += filter(None, [placed.note])
        has_gaps = grid.size < grid.rows * grid.columns or (placed.note and not placed.is_folded)
        if has_gaps and grid.columns >= 2 * grid.rows > _TWO_GRIDS:
            cautions.append(f"{self._name} may have two grids side by side, which were read as one.")
        if mended := [self._lines[at].row.line for at in best.span if best.candidate.cut(at).is_mended]:
            notes.append(f"Letters that ran together on {line_ranges(mended)} were read as separate cells.")

        rivals = (
            self._rival(number, other, at, listed, cautions)
            for other in others
            if (at := _disputed(best, other)) is not None
        )
        rival = next(rivals, None)
        around, listing, title = self._list(number, best, grid, listed)
        first, last = self._lines[best.span[0]].row, self._lines[best.span[-1]].row
        skipped = skipped_in(around, NONE if listed else listing)
        return Puzzle(
            grid,
            listing.words,
            listing.directions,
            notes + cautions + ([] if listed else listing.notes),
            skipped=[
                one._replace(could_be_word=False) if title and " " in title and title in one.text else one
                for one in skipped
            ],
            title=title,
            origin="" if first.block else line_span(first.line, last.line),
            cautions=cautions,
            rival=rival,
            is_folded=best.placed.is_folded,
            typed_rows=partial(_typed_rows, best),
            word_lines=listing.word_lines,
        )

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

    def _list(
        self, number: int, reading: Reading, grid: Grid, listed: Sequence[Row]
    ) -> tuple[list[Row], WordList, str | None]:
        """The rows around a grid, the list among them, and the title."""
        lines, within, span = self._lines, self._puzzles[number - 1].within, reading.span
        above, below = self._rows(range(within.start, span.start)), self._rows(range(span.stop, within.stop))
        beside = list(asides(reading.candidate, span))
        rows = above + beside + below + [lines[at].row for at in self._keys if at in within]
        gathering, title, share = Gathering(self._name, grid, self._evidence), None, None
        try:
            if self._has_other_text:
                title, share = self._share(number, gathering, above, beside, below)
            own = (above, beside + below) if share is None else share.around(above)
            listing = list_around(gathering.reader, *own)
        except PuzzleError:
            if not listed:
                raise
            listing = NONE
        if share is not None:
            listing = listing._replace(doubted=listing.doubted | share.doubted)
        if share is not None and self.count > 1:
            near = share.doubted.union(row.line for row in share.rows + beside + (above if number == 1 else []))
            rows = [row for row in rows if row.line in near]
        if self.count == 1:
            top = [row for row in above if not row.block and row.line not in listing.lines and has_letters(row.text)]
            title = title_among([row.text for row in top[:_TITLE_WITHIN]]) or title
        return rows, listing, title

    def _share(self, number: int, gathering: Gathering, *sides: list[Row]) -> tuple[str | None, Share | None]:
        """Its title, and which of the rows above, beside and below it are of its list. With no clue, they all are."""
        above, beside, below = blocks = list(map(paragraphs_of, sides))
        if sum(map(len, blocks)) > _MOST_PARAGRAPHS and self.count == 1:
            return None, None
        others = {1, number - 1, number + 1} - {0, number, self.count + 1}
        rivals = list(map(self._plain_grid, others))
        parts = gathering.parts(above + beside + below, rivals)
        title = title_in(parts[: len(above)], is_own=True)
        if title and self.count > 1:
            following = title_in(parts[len(above) + len(beside) :], is_own=False) if number < self.count else None
            own = range(parts.index(title) + 1, parts.index(following) if following else len(parts))
            parts = without_titles([part for at, part in enumerate(parts) if at in own or part.found > 1], title)
        top, bottom = above[-1].box[3] if above else 0, below[0].box[1] if below else 0
        kept = gathering.chosen(parts, (0, top, 1, max(top, bottom)))
        if not kept and self.count > 1 and (at := gathering.likeliest(self._paragraphs)) is not None:
            far = gathering.parts(self._paragraphs[max(0, at - _AROUND) : at + _AROUND + 1], rivals)
            far = without_titles(far, title)
            if kept := gathering.chosen(far, None):
                parts = far
        if not kept and self.count > 1:
            kept = gathering.guessed([part for part in parts if number == 1 or part.block not in above])
        return title.name if title else None, own_share(parts, kept) if kept or self.count > 1 else None

    @cached_property
    def _paragraphs(self) -> list[Block]:
        """All that is outside the grids."""
        spans = [range(0), *(one.candidates[0].span for one in self._puzzles), range(len(self._lines), 0)]
        return [block for a, b in pairwise(spans) for block in paragraphs_of(self._rows(range(a.stop, b.start)))]

    def cells(self, number: int) -> Cells:
        """By their form alone, which is near enough to tell a key, or whose a list is."""
        best = max(self._puzzles[number - 1].candidates, key=lambda candidate: candidate.odds)
        return [list(best.cut(at).cells) for at in best.span]

    def _plain_grid(self, number: int) -> Grid:
        cells = self.cells(number)
        return Grid(rectangle("", cells, [self._lines[0].row] * len(cells)).rows)

    def _rows(self, side: range) -> list[Row]:
        lines = (self._lines[at] for at in side if at not in self._keys)
        rows = [row for line in lines if not line.is_header for row in (*line.above, line.row)]
        if rows and not rows[-1].gap and side.stop < len(self._lines) and self._has_titles_in_lists:
            rows[-1] = rows[-1]._replace(gap=1)
        return rows

    @cached_property
    def _has_titles_in_lists(self) -> bool:
        """Whether each title follows the last list with no gap. A last word would be in the last grid, mostly."""
        tops = [one.candidates[0].span.start for one in self._puzzles[:_SAMPLE]] if self.count > 2 else [0]
        if not tops[0] or (tops[0] > 1 and not self._lines[tops[0] - 1].gap):
            return False
        texts = [self._lines[top - 1].text for top in tops]
        is_found = [
            self._evidence(self._plain_grid(at + side), [texts[at]]) for at in range(1, len(tops)) for side in (0, 1)
        ]
        return all(title_among([text]) for text in texts) and not any(is_found)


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
