"""Which sites are puzzles of their own, which lines are answer keys, and which lines belong to each puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from ...language.likeness import LIKE_A_WORD
from ..words.list_lines import KEY_HEADING, TITLE_LINES
from ..words.wordlist import Evidence
from .candidates import UP, Site, fewest
from .cuts import Manner
from .lines import GLANCE, Line
from .placing import rectangle
from .readings import clues_in, score

_FEWEST_SURE = 8
"""So many words of one length, and so long, are rarer than filler that reads a little like words."""
_TWO_WORDS = 14.0
"""More evidence than any one word gives."""
_NEAR = 12
"""So many lines on either side of a grid hold enough of its list."""
_KEPT_ROWS, _EMPTY_ROWS = 0.7, 3
"""A row of a key with no letter left is no line. This share of the rows have one, and at most so many in turn none."""


class Section(NamedTuple):
    sites: Sequence[Site]
    within: range
    """Its grid, and the lines up to the grids on either side."""


def sections(sites: Sequence[Site], lines: Sequence[Line], evidence: Evidence) -> tuple[list[Section], set[int]]:
    """A section for each puzzle, and the lines of the keys."""
    grids: list[Site] = []
    taken: set[int] = set()
    by_odds = sorted(sites, key=lambda site: -site.odds)
    for site in by_odds:
        if taken.isdisjoint(site.span) and _is_grid(site, by_odds[0], taken, evidence):
            grids.append(site)
            taken.update(site.span)
    # A key begins a block, or follows the heading that does.
    starts = {at + down for at, line in enumerate(lines) if line.gap or KEY_HEADING.match(line.text) for down in (0, 1)}
    starts.update(site.span.start for site in grids)
    puzzles: list[Site] = []
    keys: set[int] = set()
    for site in sorted(grids, key=lambda site: site.run.start):
        if 2 * len(keys.intersection(site.span)) < len(site.span):
            puzzles.append(site)
            for at in sorted(starts):
                keys.update(_key_at(at, site) if at >= site.span.stop and at not in keys else ())
    keys |= {at - 1 for at in keys if KEY_HEADING.search(lines[at - 1].text) and lines[at - 1].gap}
    if len(puzzles) < 2:
        return [Section([site for site in sites if keys.isdisjoint(site.run)] or sites, range(len(lines)))], keys
    tops = [0, *(site.span.stop for site in puzzles[:-1])]
    stops = [*(site.span.start for site in puzzles[1:]), len(lines)]
    return [Section([site], range(top, stop)) for site, top, stop in zip(puzzles, tops, stops, strict=True)], keys


def _is_grid(site: Site, best: Site, taken: set[int], evidence: Evidence) -> bool:
    """Words of one length look like packed rows, so those must read like filler, or hold the words beside them."""
    span, side = site.span, min(len(site.span), site.width)
    rows, theirs = [site.cut(at).letters for at in span[:_NEAR]], best.cut(best.span[0]).letters
    is_alike = (site.manner is Manner.LOOSE) == (best.manner is Manner.LOOSE) and rows[
        0
    ].isdecimal() == theirs.isdecimal()
    if not is_alike or side < fewest(Manner.LOOSE if site is best else site.manner):
        return False
    if site.manner is Manner.LOOSE:
        return True
    if site.is_list or site is best:
        return not site.is_list
    whole = [at for at in span if not site.miss(at) and not site.cut(at).has_gaps]
    if site.wordiness > LIKE_A_WORD or len(span) - len(whole) > 1 or rows == sorted(rows):
        return False
    if (site.gap(span.start, UP) or side >= _FEWEST_SURE) and len(whole) == len(span) and site.wordiness < 0:
        return True
    if not (site.lines[span.start].row.block or any(site.gap(span.start - up, UP) for up in range(TITLE_LINES + 1))):
        return False
    near = range(max(0, span.start - _NEAR), min(len(site.lines), span.stop + _NEAR))
    others = [site.lines[at].row for at in near if at not in span and at not in taken]
    placed = rectangle("", [site.cut(at).cells for at in whole], [site.lines[at].row for at in whole])
    return score(placed, clues_in(others) - set(rows), evidence) > _TWO_WORDS


def _key_at(start: int, puzzle: Site) -> range:
    """A key has the rows of its puzzle, with letters left out. Words that run across are such lines too, but no key."""
    lines, row, stop, words = puzzle.lines, max(0, puzzle.span.start - 1), start, 0
    while stop < len(lines):
        next_rows = range(row, min(row + 1 + _EMPTY_ROWS, puzzle.span.stop))
        if not (row := next((at + 1 for at in next_rows if _is_in(lines[stop], lines[at])), 0)):
            break
        words += lines[stop].text.strip().isalpha() and len(lines[stop].text.strip()) < puzzle.width
        stop += 1
    return range(start, stop if stop - start >= _KEPT_ROWS * len(puzzle.span) and 2 * words < stop - start else start)


def _is_in(line: Line, other: Line) -> bool:
    letters = iter(other.text.lower())
    return all(char in letters for char in line.text[:GLANCE].lower() if char.isalnum())
