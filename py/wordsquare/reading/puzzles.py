"""Which sites are puzzles of their own, which are answer keys, and which lines belong to each puzzle."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from .likeness import LIKE_A_WORD, Likeness
from .lines import Line
from .placing import rectangle
from .readings import Evidence, score
from .sifting import KEY_HEADING
from .sites import Site, fewest

_FEWEST_SURE = 8
"""So many words of one length, and so long, are rarer than filler that reads a little like words."""
_TALLEST = 3
"""A block with more rows than so many times its columns is a list."""
_TWO_WORDS = 14.0
"""More evidence than any one word gives."""
_SAMPLE = 12


class Section(NamedTuple):
    sites: Sequence[Site]
    within: range
    """Its grid, and the lines up to the grids on either side."""


def sections(sites: Sequence[Site], lines: Sequence[Line], evidence: Evidence) -> tuple[list[Section], set[int]]:
    """A section for each puzzle, and the lines of the keys."""
    grids: list[Site] = []
    taken: set[int] = set()
    by_odds = sorted(sites, key=lambda site: -site.extents[0][0])
    for site in by_odds:
        if taken.isdisjoint(_span(site)) and _is_grid(site, by_odds[0], evidence):
            grids.append(site)
            taken.update(_span(site))
    puzzles: list[Site] = []
    keys: set[int] = set()
    for site in sorted(grids, key=lambda site: site.run.start):
        if any(_is_key(site, puzzle) for puzzle in puzzles):
            keys.update(_span(site))
        else:
            puzzles.append(site)
    starts = [0, *(_span(site).stop for site in puzzles[:-1])]
    stops = [*(_span(site).start for site in puzzles[1:]), len(lines)]
    keys.update(*map(_sparse_key, puzzles, stops))
    keys |= {at - 1 for at in keys if KEY_HEADING.search(lines[at - 1].text) and lines[at - 1].gap}
    if len(puzzles) < 2:
        return [Section([site for site in sites if keys.isdisjoint(site.run)] or sites, range(len(lines)))], keys
    return [Section([site], range(start, stop)) for site, start, stop in zip(puzzles, starts, stops, strict=True)], keys


def _span(site: Site) -> range:
    return site.extents[0][1]


def _is_grid(site: Site, best: Site, evidence: Evidence) -> bool:
    """Words of one length look like packed rows, so those must read like filler, or hold the words beside them."""
    span, look = _span(site), site.look
    side = min(len(span), look.width)
    if side < (3 if site is best else fewest(look)):
        return False
    rows, theirs = [site.cut(at).letters for at in span[:_SAMPLE]], best.cut(_span(best)[0]).letters
    if look.is_loose != best.look.is_loose or rows[0].isdecimal() != theirs.isdecimal():
        return False
    if look.is_loose and not look.has_syllables:
        return True
    if rows == sorted(rows) or len(span) > _TALLEST * look.width:
        return False
    if site is best:
        return True
    whole = [at for at in span if not site.miss(at) and " " not in site.cut(at).cells]
    likeness = sum(map(Likeness().of, rows)) / len(rows)
    if likeness > LIKE_A_WORD / 2 or len(span) - len(whole) > 1:
        return False
    is_apart = site.gap(span.start, -1) > 0 or side >= _FEWEST_SURE
    if is_apart and len(whole) == len(span) and likeness < 0:
        return True
    if not site.lines[span.start].row.block and not any(
        site.gap(at, -1) for at in range(span.start - 2, span.start + 1)
    ):
        return False
    near = range(max(0, span.start - _SAMPLE), min(len(site.lines), span.stop + _SAMPLE))
    others = [site.lines[at].row for at in near if at not in span and at not in _span(best)]
    placed = rectangle("", [site.cut(at).cells for at in whole], [site.lines[at].row for at in whole])
    return score(0, placed, [row for row in others if row.text not in rows], evidence) > _TWO_WORDS


def _is_key(site: Site, puzzle: Site) -> bool:
    """A key has the rows of its puzzle, with letters left out."""
    rows, whole = _span(site), _span(puzzle)
    left, reach = iter(whole), max(0, len(whole) - len(rows) + 1)  # a row with no letter left is no line
    return all(any(_is_in(site.lines[a], site.lines[b]) for b in islice(left, reach)) for a in rows)


def _sparse_key(puzzle: Site, stop: int) -> set[int]:
    """The lines of a key that is too full of gaps to be a site."""
    lines, whole = puzzle.lines, _span(puzzle)
    first = lines[whole[0]]
    for start in range(whole.stop, stop - len(whole) + 1):
        key = range(start, start + len(whole))
        if len(lines[start].text) <= len(first.text) and all(
            _is_in(lines[a], lines[b]) for a, b in zip(key, whole, strict=True)
        ):
            return set(key) if not all(lines[at].text.isalpha() for at in key) else set()
    return set()


def _is_in(line: Line, other: Line) -> bool:
    letters = iter(other.text.lower())
    return all(char in letters for char in line.text.lower() if char.isalnum())
