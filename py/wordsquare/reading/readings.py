"""Whole readings of a sheet, and the one score that decides between them."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby, islice, zip_longest
from typing import NamedTuple

from ..errors import PuzzleError
from ..grid import HOLE, Grid
from ..letters import has_letters
from ..sources import Row
from .cuts import Manner
from .folding import folded, folds
from .placing import Cells, Placed, place, rectangle
from .sifting import LIST_HEADING, NUMBERED
from .sites import MARGIN, Site

Evidence = Callable[[Grid, Collection[str]], dict[str, float]]
"""Those of some texts that are in a grid, each with the log odds against its being there by chance."""

_MOST_READINGS = 12
_CLUE_LINES = 12
"""Enough of a list that some of it is found even if most is missing."""
_LARGE = 50_000
"""Cells past which searching costs enough to go by fewer clues, readings and widths."""
_USUAL_GROUPS = (1, 5, 10)
_CUSTOM = 3.0
"""For a gap after every fifth letter, which people type to keep count, and against one anywhere else."""


class Reading(NamedTuple):
    form: float
    """Its odds from the look of the text alone."""
    site: Site
    span: range
    placed: Placed

    @property
    def asides(self) -> list[Row]:
        """What stands beside the rows, or between them."""
        rows = []
        for at in self.span:
            one, row = self.site.cut(at), self.site.lines[at].row
            if self.site.is_beside(at):
                rows.append(row._replace(gap=0))
            elif pieces := [*one.left, *one.right]:
                is_spaced = self.site.look.manner is Manner.SPACED
                text = " ".join(pieces) if is_spaced else "\t".join(pieces).strip()
                rows.append(Row(row.line, text, () if is_spaced else pieces))
        return [row for row in rows if has_letters(row.text)]

    def others(self, within: range) -> Iterator[Row]:
        """The rows that are not the grid's, the nearest first."""
        lines = self.site.lines
        yield from self.asides
        for pair in zip_longest(range(self.span.stop, within.stop), range(within.start, self.span.start)[::-1]):
            yield from (lines[at].row for at in pair if at is not None)


def ranked(
    name: str, sites: Sequence[Site], within: range, tail: Sequence[Row], listed: Sequence[Row], evidence: Evidence
) -> list[tuple[float, Reading]]:
    """The readings worth a thought, each with its score, the best first."""
    spans = sorted(((odds, site, span) for site in sites for odds, span in site.extents), key=lambda one: -one[0])
    is_large = len(spans[0][2]) * spans[0][1].look.width > _LARGE
    close = [one for one in spans if one[0] > spans[0][0] - MARGIN * (1 if one[1] is spans[0][1] else 2)]
    close.sort(key=lambda one: one[2] != one[1].extents[0][1])  # every site has a turn before any has two
    readings = []
    for odds, site, span in close[: 2 if is_large else _MOST_READINGS]:
        reading = Reading(odds, site, span, _placed(name, site, span, tail))
        readings += [reading, *_without_gaps(reading), *_folded(reading, bool(listed) or len(span) < len(within))]

    if len(readings) == 1:
        return [(0.0, readings[0])]
    # Every reading is tried on the same lines, but a line is no evidence for a reading in which it is a row.
    nearest = [list(islice(one.others(within), 3 * _CLUE_LINES)) for one in readings]
    pool = {row.line for rows in nearest for row in rows[: _CLUE_LINES // (3 if is_large else 1)]}
    scored, (_, site, span) = [], spans[0]
    for one, rows in zip(readings, nearest, strict=True):
        # A row that is one listed word must not trade places with that word's line.
        is_shifted = (one.span[0] in span) != (one.span[-1] in span) and not one.asides
        own = {site.lines[at].row.line for at in (span[0], span[-1]) if is_shifted}
        clues = listed or [row for row in rows if row.line in pool and row.line not in own]
        scored.append((score(one.form, one.placed, clues, evidence), one))
    return sorted(scored, key=lambda one: -one[0])


def score(form: float, placed: Placed, others: Sequence[Row], evidence: Evidence) -> float:
    """How regular a grid is, and how far beyond chance the words of the other lines are found in it."""
    rows = placed.rows
    clues = _clues(others[: 3 * _CLUE_LINES if len(rows) * len(rows[0]) < _LARGE else _CLUE_LINES])
    return form + (sum(evidence(Grid(rows), clues).values()) if clues and rows[0] else 0)


def refolded(name: str, reading: Reading, columns: int) -> Placed:
    """The same cells in rows of the width that the user gives."""
    cells = [cell for at in reading.span for cell in reading.site.cut(at).cells if cell != " "]
    if len(cells) % columns:
        raise PuzzleError(f"{name} has {len(cells):,} cells, which do not fill rows of {columns:,}.")
    rows = folded(cells, columns)
    return rectangle(name, rows, [reading.site.lines[reading.span[0]].row] * len(rows))


def _placed(name: str, site: Site, span: range, tail: Sequence[Row]) -> Placed:
    lines = site.lines
    if lines[span[0]].row.block and lines[span[0]].fields:
        return rectangle(name, [lines[at].fields for at in span], [lines[at].row for at in span])
    below = lines[span.stop].above if span.stop < len(lines) else tail
    return place(name, site.look, [(lines[at], site.cut(at)) for at in span if not site.is_beside(at)], below)


def _without_gaps(reading: Reading) -> Iterator[Reading]:
    """Empty columns that part equal groups are no holes: C-A-T, or letters in fives."""
    rows = reading.placed.rows
    if HOLE not in rows[0] or len(rows) < 2 or reading.site.lines[reading.span[0]].row.block:
        return
    is_empty = [all(row[at] == HOLE for row in rows) for at in range(len(rows[0]))]
    groups = [len(list(group)) for empty, group in groupby(is_empty) if not empty]
    if not groups or any(row.count(HOLE) > sum(is_empty) for row in rows) or len(set(groups[:-1])) > 1:
        return
    is_framed = len(groups) == 1 and "." not in reading.site.cut(reading.span[0]).cells
    is_usual = groups[0] in _USUAL_GROUPS and groups[-1] <= groups[0] and len(groups) > 1 + (groups[0] == 1)
    kept = [at for at, empty in enumerate(is_empty) if not empty]
    closed: list[Cells] = [row.replace(HOLE, "") if isinstance(row, str) else [row[at] for at in kept] for row in rows]
    placed = reading.placed._replace(rows=closed, note="The gaps that run down the grid were not taken for holes.")
    yield reading._replace(form=reading.form + (_CUSTOM if is_usual or is_framed else -_CUSTOM), placed=placed)


def _folded(reading: Reading, has_list: bool) -> Iterator[Reading]:
    rows, lines, span = reading.placed.rows, reading.site.lines, reading.span
    if min(len(rows), len(rows[0])) == 1 and not reading.placed.fault and lines[span[0]].row.line:
        above = lines[max(0, span.start - 2) : span.start]
        for odds, placed in folds(
            rows, lines[span.start : span.stop], above, has_list=has_list or bool(reading.asides)
        ):
            yield reading._replace(form=reading.form + odds, placed=placed)


def _clues(rows: Sequence[Row]) -> set[str]:
    """Texts that would be words if these rows were a list."""
    clues: set[str] = set()
    for row in rows:
        text = row.text[:1000].rpartition(":")[2]
        if NUMBERED.match(text) or LIST_HEADING.match(text):
            continue  # it would be found in a title that was taken for a row
        pieces = re.findall(r"[^\s,;|.()\"']{2,40}", text)[:_CLUE_LINES]
        clues.update(pieces, [" ".join(pieces)] * (1 < len(pieces) < 4))
    return clues
