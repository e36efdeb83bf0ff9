"""Search along straight lines, by whichever method costs least."""

import sys
from collections import defaultdict
from collections.abc import Collection, Iterable
from heapq import merge
from itertools import accumulate, chain, islice
from math import ceil, inf, log
from typing import TYPE_CHECKING

from ..model.directions import ALL, Directions
from ..model.grid import BORDER
from ..model.letters import WILDCARD
from .bitboards import Bitboards, cells_of
from .found import MAX_MATCHES, Found, Mask, Wanted
from .geometry import AXES, Geometry, Hit
from .scan import GRAM, scan

if TYPE_CHECKING:
    from .sieve import Sieve

_RARE = 1 / 50_000
"""A gram is long enough when two runs of cells agree by chance this seldom: four letters, in English."""
_FEW = 0.05
"""With thousands of words it must be longer, so that at most this share of the cells holds some word's anchor."""
_LONGEST_GRAM = 16
_RUNS_PER_WORD, _MOST_RUNS = 8, 400_000
"""Listing a run of cells costs about a tenth of seeking a word, and 100 bytes."""

# Costs, in nanoseconds of the page's Python. Only their ratios matter.
_NUMPY_START = 300e6
_COMPARISON = 15


def _board_cost(cells: int) -> float:
    """For one word."""
    return 20_000 + cells


def _scan_cost(cells: int, words: list[str]) -> float:
    shortest = [word for word in words if len(word) == GRAM]
    return 100_000 + 200 * cells + 3000 * len(words) + 4 * cells * len(shortest)


def _pass_cost(cells: int) -> float:
    """For the sieve, before it compares any letter."""
    return 1e6 + 30 * cells


def _start_cost() -> float:
    """An ordinary puzzle never waits for NumPy. None is how Python marks a module as not to be had."""
    return _NUMPY_START if "numpy" not in sys.modules else 0 if sys.modules["numpy"] else inf


class Straight(Found):
    def __init__(self, geometry: Geometry, wanted: Wanted, mask: Mask | None) -> None:
        super().__init__()
        self._geometry, self._boards = geometry, Bitboards(geometry)
        self._sieves: list[Sieve] = []
        self._scanned: dict[Directions, dict[str, list[int]]] = defaultdict(dict)
        wanted = self._plausible(wanted)
        # Short words, and those with wildcards, may need shorter anchors. What the sieve leaves is for bitboards.
        for gram in range(self._gram(sum(map(len, wanted.values()))), 1, -1) if self._are_many(wanted) else ():
            wanted = self._sift(wanted, gram, mask)
        for directions, patterns in wanted.items():
            if left := self._scan(patterns, directions, mask):
                self.counts[directions] |= self._boards.tally(left, directions, mask)

    def hits(self, pattern: str, directions: Directions, limit: int = MAX_MATCHES) -> list[Hit]:
        path, length = self._geometry.path, len(pattern)
        starts = islice(self._starts(pattern, directions, limit), limit) if pattern in self.counts[directions] else ()
        return [Hit(ALL[start & 7], path(start >> 3, ALL[start & 7], length)) for start in starts]

    def _starts(self, pattern: str, directions: Directions, limit: int) -> Iterable[int]:
        """In order, each as 8 * first cell + the direction's place in ALL."""
        if scanned := self._scanned[directions].get(pattern):
            return scanned
        for sieve in self._sieves:
            if starts := sieve.starts(pattern, directions, limit):
                return starts
        boards = self._boards.found(pattern, directions)
        return merge(*(_numbered(board, ALL.index(way)) for way, board in boards))

    def _gram(self, words: int) -> int:
        """How long an anchor has to be."""
        odds = min(_RARE, _FEW / max(1, words))
        chance = sum(share * share for share in self._geometry.grid.shares.values())
        return _LONGEST_GRAM if chance**_LONGEST_GRAM > odds else max(2, ceil(log(odds, chance or odds)))

    def _plausible(self, wanted: Wanted) -> Wanted:
        """Each pattern once. In a grid that is small for so many, only those that may be among its runs of cells."""
        geometry, cells = self._geometry, range(len(self._geometry.grid.flat))
        patterns, reach = sum(map(len, wanted.values())), max(map(geometry.span, ALL))
        if len(ALL) * len(cells) * reach / 3 > min(_RUNS_PER_WORD * patterns, _MOST_RUNS):  # edges cut most lines short
            return {directions: set(own) for directions, own in wanted.items()}
        if geometry.wrap:
            tails = [geometry.read(cell, way, reach).partition(BORDER)[0] for cell in cells for way in ALL]
        else:
            text = "".join(map(geometry.lines, AXES))
            tails = [line[at:] for line in (text + text[::-1]).split() for at in range(len(line))]
        runs = set(chain.from_iterable(map(accumulate, tails)))
        sought = {directions: runs.intersection(own) for directions, own in wanted.items()}
        for directions, own in wanted.items():
            if WILDCARD in "".join(own):
                sought[directions].update(pattern for pattern in own if WILDCARD in pattern)
        return sought

    def _scan(self, patterns: Collection[str], directions: Directions, mask: Mask | None) -> Collection[str]:
        """Scan for the patterns if that pays, and give back the rest."""
        plain = [pattern for pattern in patterns if len(pattern) >= GRAM and WILDCARD not in pattern]
        cells = len(self._geometry.grid.flat)
        if self._geometry.wrap or _scan_cost(cells, plain) > len(plain) * _board_cost(cells):
            return patterns
        if (starts := scan(self._geometry, plain, directions, mask)) is None:
            return patterns
        self._scanned[directions] = starts
        self.counts[directions] |= {pattern: len(own) for pattern, own in starts.items()}
        return set(patterns).difference(plain)

    def _are_many(self, wanted: Wanted) -> bool:
        """Whether the sieve could pay."""
        cells = len(self._geometry.grid.flat)
        return sum(map(len, wanted.values())) >= max(1, (_pass_cost(cells) + _start_cost()) / _board_cost(cells))

    def _sift(self, wanted: Wanted, gram: int, mask: Mask | None) -> Wanted:
        """Send patterns through the sieve if that pays, and give back the rest."""
        cells = len(self._geometry.grid.flat)
        if not self._are_many(wanted):
            return wanted
        from .sieve import Sieve  # noqa: PLC0415

        sieve = Sieve(self._geometry, wanted, gram, _board_cost(cells) / _COMPARISON)
        if sieve.is_taken.sum() < max(1, _pass_cost(cells) / _board_cost(cells)):
            return wanted
        sieve.run(mask)
        self._sieves.append(sieve)
        for directions, counts in sieve.counts():
            self.counts[directions] |= counts
        return sieve.left()


def _numbered(board: int, place: int) -> Iterable[int]:
    return (8 * cell + place for cell in cells_of(board))
