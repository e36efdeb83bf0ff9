"""Which candidates are puzzles of their own, which lines are answer keys, and which lines belong to each puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from ...language.likeness import LIKE_A_WORD
from ..keys import key_length
from ..words.list_lines import KEY_HEADING, TITLE_LINES
from ..words.wordlist import Evidence
from .candidates import UP, GridCandidate, fewest
from .cuts import RowStyle
from .lines import Line
from .placing import rectangle
from .readings import clues_in, score

_FEWEST_SURE = 8
"""So many words of one length, and so long, are rarer than filler that reads a little like words."""
_TWO_WORDS = 14.0
"""More evidence than any one word gives."""
_NEAR = 12
"""So many lines on either side of a grid hold enough of its list."""


class Stretch(NamedTuple):
    candidates: Sequence[GridCandidate]
    within: range
    """Its grid, and the lines up to the grids on either side."""


def stretches(
    candidates: Sequence[GridCandidate], lines: Sequence[Line], evidence: Evidence
) -> tuple[list[Stretch], set[int]]:
    """A stretch for each puzzle, and the lines of the keys."""
    grids: list[GridCandidate] = []
    taken: set[int] = set()
    by_odds = sorted(candidates, key=lambda candidate: -candidate.odds)
    for candidate in by_odds:
        if taken.isdisjoint(candidate.span) and _is_grid(candidate, by_odds[0], taken, evidence):
            grids.append(candidate)
            taken.update(candidate.span)
    # A key begins a block, or follows the heading that does.
    starts = {at + down for at, line in enumerate(lines) if line.gap or KEY_HEADING.match(line.text) for down in (0, 1)}
    starts.update(candidate.span.start for candidate in grids)
    puzzles: list[GridCandidate] = []
    keys: set[int] = set()
    texts = [line.text for line in lines]
    for grid in sorted(grids, key=lambda grid: grid.run.start):
        if 2 * len(keys.intersection(grid.span)) < len(grid.span):
            puzzles.append(grid)
            rows = texts[max(0, grid.span.start - 1) : grid.span.stop]
            for at in sorted(starts):
                if at >= grid.span.stop:
                    keys.update(range(at, at + key_length(texts, at, rows, len(grid.span), grid.width)))
    keys |= {at - 1 for at in keys if KEY_HEADING.search(lines[at - 1].text) and lines[at - 1].gap}
    if len(puzzles) < 2:
        return [Stretch([one for one in candidates if keys.isdisjoint(one.run)] or candidates, range(len(lines)))], keys
    tops = [0, *(grid.span.stop for grid in puzzles[:-1])]
    stops = [*(grid.span.start for grid in puzzles[1:]), len(lines)]
    return [Stretch([grid], range(top, stop)) for grid, top, stop in zip(puzzles, tops, stops, strict=True)], keys


def _is_grid(candidate: GridCandidate, best: GridCandidate, taken: set[int], evidence: Evidence) -> bool:
    """Words of one length look like packed rows, so those must read like filler, or hold the words beside them."""
    span, side = candidate.span, min(len(candidate.span), candidate.width)
    rows, theirs = [candidate.cut(at).letters for at in span[:_NEAR]], best.cut(best.span[0]).letters
    is_alike = (candidate.style is RowStyle.LOOSE) == (best.style is RowStyle.LOOSE) and rows[
        0
    ].isdecimal() == theirs.isdecimal()
    if not is_alike or side < fewest(RowStyle.LOOSE if candidate is best else candidate.style):
        return False
    if candidate.style is RowStyle.LOOSE:
        return True
    if candidate.is_list or candidate is best:
        return not candidate.is_list
    whole = [at for at in span if not candidate.miss(at) and not candidate.cut(at).has_gaps]
    if candidate.wordiness > LIKE_A_WORD or len(span) - len(whole) > 1 or rows == sorted(rows):
        return False
    if (candidate.gap(span.start, UP) or side >= _FEWEST_SURE) and len(whole) == len(span) and candidate.wordiness < 0:
        return True
    if not (
        candidate.lines[span.start].row.block
        or any(candidate.gap(span.start - up, UP) for up in range(TITLE_LINES + 1))
    ):
        return False
    near = range(max(0, span.start - _NEAR), min(len(candidate.lines), span.stop + _NEAR))
    others = [candidate.lines[at].row for at in near if at not in span and at not in taken]
    placed = rectangle("", [candidate.cut(at).cells for at in whole], [candidate.lines[at].row for at in whole])
    return score(placed, clues_in(others) - set(rows), evidence) > _TWO_WORDS
