"""Whole readings of a sheet, and the one score that decides between them."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ...model.grid import Grid
from ...model.letters import has_letters
from ...sources.row import Row, table_row
from ..words.list_lines import LIST_HEADING, LONGEST_PHRASE, NUMBERED
from ..words.wordlist import Evidence
from .candidates import DOWN, LONGEST_WORD, MARGIN, UP, GridCandidate
from .folding import foldings
from .placing import Placed, placings, rectangle

CLOSE = 4.5
"""A reading that is behind by less has better than one chance in a hundred of being the right one."""
_ONE_WORD = 8.0
"""How far behind on form a reading with a row less can be. It can only gain by that row being a word."""
_MOST_READINGS, _MOST_IF_LARGE = 12, 2
"""Each costs a search."""
_CLUE_LINES, _CLUE_LINES_IF_LARGE = 12, 4
"""Above, below and beside a grid, enough of a list that some of it is found even if most is missing."""
_CLUE_TEXT = 1000
"""So many characters of a line hold enough words, even after a row of a grid."""
_LARGE = 50_000
"""Cells past which searching costs enough to go by fewer clues and readings."""


class Reading(NamedTuple):
    odds: float
    candidate: GridCandidate
    span: range
    placed: Placed


def ranked(
    name: str, candidates: Sequence[GridCandidate], within: range, listed: Sequence[Row], evidence: Evidence
) -> list[Reading]:
    """The readings worth a thought, the best first. `listed` is a list that was given separately."""
    best = max(candidates, key=lambda candidate: candidate.odds)
    is_large = len(best.span) * best.width > _LARGE
    spans = [
        (candidate.odds + odds, candidate, span)
        for candidate in candidates
        for odds, span in candidate.extents
        if candidate.odds + odds > best.odds - MARGIN * (1 if candidate is best else 2)
        and _may_win(candidate, span, odds, listed)
    ]
    spans.sort(key=lambda one: (one[2] != one[1].span, -one[0]))  # every candidate has a turn before any has two
    del spans[_MOST_IF_LARGE if is_large else _MOST_READINGS :]
    proposed, reach = [], _CLUE_LINES_IF_LARGE if is_large else _CLUE_LINES
    for odds, candidate, span in spans:
        clues = clues_in(listed[: 3 * reach] or _others(candidate, span, within, reach))
        proposed += [
            (Reading(odds, candidate, span, placed), clues) for placed in _placings(name, candidate, span, clues)
        ]
    if len(proposed) == 1:
        return [proposed[0][0]]
    scored = [one._replace(odds=one.odds + score(one.placed, clues, evidence)) for one, clues in proposed]
    return sorted(scored, key=lambda one: -one.odds)


def score(placed: Placed, clues: Collection[str], evidence: Evidence) -> float:
    """How natural a placing is, and how far beyond chance the words of the other lines are found in it."""
    return placed.odds + (sum(evidence(Grid(placed.rows), clues).values()) if clues and placed.rows[0] else 0)


def clues_in(rows: Sequence[Row]) -> set[str]:
    """Texts that would be words if these rows were a list."""
    clues: set[str] = set()
    for row in rows:
        text = row.text[:_CLUE_TEXT].rpartition(":")[2]
        if not (NUMBERED.match(text) or LIST_HEADING.match(text)):  # it would be found in a title taken for a row
            pieces = re.findall(r"[^\s,;|.()\"']{2,40}", text)[:_CLUE_LINES]
            clues.update(pieces)
            if 1 < len(pieces) <= LONGEST_PHRASE:
                clues.add(" ".join(pieces))
    return clues


def asides(candidate: GridCandidate, span: range) -> Iterator[Row]:
    """What stands beside the rows, or between them."""
    for at in span:
        one, row = candidate.cut(at), candidate.lines[at].row
        if candidate.is_beside(at):
            yield row._replace(gap=0)
        elif (one.left or one.right) and has_letters((aside := table_row(row.line, [*one.left, *one.right])).text):
            yield aside


def _may_win(candidate: GridCandidate, span: range, odds: float, listed: Sequence[Row]) -> bool:
    """Fewer rows hold no more words, so it is worth leaving one out only if that could be a word or a title."""
    for at, step in (span.start - 1, UP), (span.stop, DOWN):
        if at in candidate.span:
            may_be_listed = not (listed or candidate.gap(at, step)) and candidate.width <= LONGEST_WORD
            reach = _ONE_WORD if may_be_listed or candidate.miss(at) else CLOSE if candidate.is_wordy(at) else 0
            if odds <= -reach:
                return False
    return True


def _others(candidate: GridCandidate, span: range, within: range, reach: int) -> list[Row]:
    """The lines near the grid. A last line OTTER is left out if `span` has it as a row, where it would find itself."""
    above = range(max(within.start, candidate.span.start - reach), span.start)
    below = range(span.stop, min(within.stop, candidate.span.stop + reach))
    return [
        *asides(candidate, range(span.start, min(span.stop, candidate.span.start + 2 * reach))),
        *(candidate.lines[at].row for at in [*above, *below]),
    ]


def _placings(name: str, candidate: GridCandidate, span: range, clues: Collection[str]) -> list[Placed]:
    lines = candidate.lines[span.start : span.stop]
    if lines[0].row.block and lines[0].fields:
        found = [rectangle(name, [line.fields for line in lines], [line.row for line in lines])]
    else:
        cuts = [(candidate.lines[at], candidate.cut(at)) for at in span if not candidate.is_beside(at)]
        found = placings(name, candidate.style, candidate.width, cuts)[: 1 if lines[0].row.block else None]
    rows = found[0].rows
    if min(len(rows), len(rows[0])) == 1 and not found[0].fault and lines[0].row.line:
        return foldings(found[0], clues, lines, candidate.lines[max(0, span.start - 2) : span.start])
    return found
