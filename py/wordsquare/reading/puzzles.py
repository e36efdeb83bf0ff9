"""Which sites are puzzles of their own, which are answer keys, and which lines belong to each puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from .likeness import Likeness
from .lines import Line
from .sites import Site

_FEWEST_LOOSE, _FEWEST_PACKED = 3, 5
"""Rows and columns that make a second grid. Packed rows need more, because words of one length look the same."""
_FEWEST_SURE = 8
"""So many words of one length, and so long, are rarer than filler that reads a little like words."""
_SAMPLE = 12


class Section(NamedTuple):
    sites: Sequence[Site]
    within: range
    """Its grid, and the lines up to the grids on either side."""


def sections(sites: Sequence[Site], count: int) -> tuple[list[Section], set[int]]:
    """A section for each puzzle, and the lines of the keys."""
    grids: list[Site] = []
    taken: set[int] = set()
    by_odds = sorted(sites, key=lambda site: -site.extents[0][0])
    for site in by_odds:
        if _is_grid(site, by_odds[0]) and taken.isdisjoint(_span(site)):
            grids.append(site)
            taken.update(_span(site))
    puzzles: list[Site] = []
    keys: set[int] = set()
    for site in sorted(grids, key=lambda site: site.run.start):
        if any(_is_key(site, puzzle) for puzzle in puzzles):
            keys.update(_span(site))
        else:
            puzzles.append(site)
    if len(puzzles) < 2:
        keys |= _sparse_key(puzzles[0]) if puzzles else set()
        return [Section([site for site in sites if keys.isdisjoint(site.run)] or sites, range(count))], keys
    starts = [0, *(_span(site).stop for site in puzzles[:-1])]
    stops = [*(_span(site).start for site in puzzles[1:]), count]
    return [Section([site], range(start, stop)) for site, start, stop in zip(puzzles, starts, stops, strict=True)], keys


def _span(site: Site) -> range:
    return site.extents[0][1]


def _is_grid(site: Site, best: Site) -> bool:
    is_loose, span = site.look.is_loose and not site.look.has_syllables, _span(site)
    side = min(len(span), site.look.width)
    if side < (_FEWEST_LOOSE if is_loose else _FEWEST_PACKED) or site is best:
        return site is best and side >= _FEWEST_LOOSE
    rows, theirs = [site.cut(at).letters for at in span[:_SAMPLE]], best.cut(_span(best)[0]).letters
    is_alike = site.look.is_loose == best.look.is_loose and rows[0].isdecimal() == theirs.isdecimal()
    slips = sum(site.miss(at) > 0 or " " in site.cut(at).cells for at in span[:_SAMPLE])
    is_regular = slips <= (side >= _FEWEST_SURE) and (side >= _FEWEST_SURE or site.lines[span.start].gap > 0)
    likeness = sum(map(Likeness().of, rows)) / len(rows)
    is_filler = likeness < (1 if side >= _FEWEST_SURE else 0) and (rows[1].islower(), rows[1].isupper()) == (
        theirs.islower(),
        theirs.isupper(),
    )
    is_list = len(span) > 3 * site.look.width or rows == sorted(rows)
    return is_alike and (is_loose or (is_regular and is_filler and not is_list))


def _is_key(site: Site, puzzle: Site) -> bool:
    """A key has the rows of its puzzle, with letters left out."""
    rows, whole = _span(site), _span(puzzle)
    shifts = range(len(whole) - len(rows) + 1) if len(rows) > 2 else ()
    return any(
        all(_is_in(site.lines[a], site.lines[b]) for a, b in zip(rows, whole[shift:], strict=False)) for shift in shifts
    )


def _sparse_key(puzzle: Site) -> set[int]:
    """The lines of a key that is too full of gaps to be a site."""
    lines, whole = puzzle.lines, _span(puzzle)
    first = lines[whole[0]]
    for start in range(whole.stop, len(lines) - len(whole) + 1):
        key = range(start, start + len(whole))
        if len(lines[start].text) <= len(first.text) and all(
            _is_in(lines[a], lines[b]) for a, b in zip(key, whole, strict=True)
        ):
            return set(key) if not all(lines[at].text.isalpha() for at in key) else set()
    return set()


def _is_in(line: Line, other: Line) -> bool:
    letters = iter(other.text.lower())
    return all(char in letters for char in line.text.lower() if char.isalnum())
