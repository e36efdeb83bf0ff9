"""Search along straight lines, by whichever of the two methods costs less."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from heapq import merge
from itertools import islice
from math import ceil, log

from ..directions import ALL, Direction, Directions
from ..grid import BORDER, HOLE
from ..letters import WILDCARD
from .bitboards import Bitboards, cells_of
from .found import MAX_MATCHES, Found, Mask, Wanted
from .geometry import Geometry, Hit
from .sieve import LONGEST_GRAM, sift

# A gram is long enough when two runs of cells agree by chance this seldom: four letters, in English.
_RARE = 1 / 50_000
_WORDS_PER_CELL = 8
_ONE = bytearray(b"1")


def _board_cost(cells: int) -> float:
    """What bitboards cost for one word. The unit is the time that the sieve takes to read one candidate."""
    return 30 + cells / 800


def _pass_cost(cells: int) -> float:
    """What the sieve costs before it reads any candidate."""
    return 1000 + cells / 3


class Straight(Found):
    def __init__(self, geometry: Geometry, wanted: Wanted, mask: Mask | None) -> None:
        super().__init__()
        self._geometry = geometry
        self._boards = Bitboards(geometry)
        self._starts: dict[str, Sequence[int]] = {}
        chance = sum(share * share for share in geometry.grid.shares.values())
        self._gram = LONGEST_GRAM if chance**LONGEST_GRAM > _RARE else ceil(log(_RARE, chance or _RARE))

        sought = self._plausible(wanted)
        self._choose_methods(set().union(*sought.values()))
        for directions, patterns in sought.items():
            self._tally_starts([pattern for pattern in patterns if self._starts.get(pattern)], directions, mask)
            self._tally_boards(sorted(patterns.difference(self._starts)), directions, mask)

    def hits(self, pattern: str, directions: Directions, limit: int = MAX_MATCHES) -> list[Hit]:
        starts: Iterable[int]
        if pattern in self._starts:
            starts = sorted(self._allowed_starts(pattern, directions))
        else:
            starts = merge(
                *(self._board_starts(pattern, way) for way in self._geometry.fitting(len(pattern), directions))
            )
        path, length = self._geometry.path, len(pattern)
        return [Hit(ALL[start & 7], path(start >> 3, ALL[start & 7], length)) for start in islice(starts, limit)]

    def _plausible(self, wanted: Wanted) -> dict[Directions, set[str]]:
        """When words far outnumber cells, drop those whose beginning is nowhere in the grid."""
        cells, length = len(self._geometry.grid.flat), self._gram + 1
        if sum(map(len, wanted.values())) < _WORDS_PER_CELL * cells:
            return {directions: set(patterns) for directions, patterns in wanted.items()}
        runs = {self._geometry.read(cell, way, length) for cell in range(cells) for way in ALL}
        for shorter in range(length - 1, 0, -1):
            runs |= {run[:shorter] for run in runs}
        sought = {}
        for directions, patterns in wanted.items():
            sought[directions] = {pattern for pattern in patterns if pattern[:length] in runs}
            if WILDCARD in "".join(patterns):
                sought[directions] |= {pattern for pattern in patterns if WILDCARD in pattern[:length]}
        return sought

    def _choose_methods(self, patterns: set[str]) -> None:
        """Send patterns through the sieve where that pays. Whatever it leaves is for the bitboards.

        On a large grid one pass of the sieve costs about as much as 300 words on bitboards. What it saves is its
        budget for reading candidates, so it gives up where matches are dense.
        """
        cells = len(self._geometry.grid.flat)
        board_cost, pass_cost = _board_cost(cells), _pass_cost(cells)
        longest, full = max(map(self._geometry.span, ALL)), self._gram
        self._starts |= {pattern: () for pattern in patterns if len(pattern) > longest}
        patterns = patterns.difference(self._starts)
        # The sieve knows no wildcards: it seeks the longest stretch without one.
        anchors = {pattern: max(pattern.split(WILDCARD), key=len) for pattern in patterns if WILDCARD in pattern}
        literal = patterns.difference(anchors)
        short = {pattern for pattern in literal if len(pattern) < full}
        for gram in range(1, full + 1):
            plain = literal - short if gram == full else {pattern for pattern in short if len(pattern) == gram}
            wild = {pattern: anchor for pattern, anchor in anchors.items() if min(len(anchor), full) == gram}
            budget = (len(plain) + len(wild)) * board_cost - pass_cost
            if not (plain or wild) or budget < 0:
                continue
            if (starts := sift(self._geometry, plain.union(wild.values()), gram, budget)) is None:
                continue
            self._starts |= {pattern: starts.get(pattern, ()) for pattern in plain}
            for pattern, anchor in wild.items():
                if 3 * len(found := starts.get(anchor, ())) < board_cost:
                    self._starts[pattern] = list(self._around(pattern, anchor, found))

    def _around(self, pattern: str, anchor: str, starts: Iterable[int]) -> Iterator[int]:
        """The matches of a pattern with wildcards, from those of its anchor."""
        geometry, offset = self._geometry, pattern.index(anchor)
        for start in starts:
            way = ALL[start & 7]
            first = geometry.move(start >> 3, way, -offset)
            run = geometry.read(first, way, len(pattern))
            for sought, code in zip(pattern, run.ljust(len(pattern), BORDER), strict=True):
                if sought != code and (sought != WILDCARD or code in (BORDER, HOLE)):
                    break
            else:
                yield 8 * first + (start & 7)

    def _allowed_starts(self, pattern: str, directions: Directions) -> Sequence[int]:
        if directions is ALL and len(pattern) > 1 and not self._geometry.wrap:
            return self._starts[pattern]
        allowed = {ALL.index(way) for way in self._geometry.fitting(len(pattern), directions)}
        return [start for start in self._starts[pattern] if start & 7 in allowed]

    def _board_starts(self, pattern: str, way: Direction) -> Iterator[int]:
        place = ALL.index(way)
        return (8 * cell + place for cell in cells_of(self._boards.starts(pattern, way)))

    def _tally_starts(self, patterns: Collection[str], directions: Directions, mask: Mask | None) -> None:
        geometry = self._geometry
        found = {pattern: starts for pattern in patterns if (starts := self._allowed_starts(pattern, directions))}
        self.counts[directions] |= zip(found, map(len, found.values()), strict=True)
        if not mask:
            return
        marks, strides = mask.marks, [geometry.stride(way) for way in ALL]
        for pattern, starts in found.items():
            length = len(pattern)
            if geometry.wrap:
                mask.mark(geometry.path(start >> 3, ALL[start & 7], length) for start in starts)
                continue
            ones = _ONE * length
            for start in starts:
                stride = strides[start & 7]
                stop = (start >> 3) + stride * length
                marks[start >> 3 : stop if stop >= 0 else None : stride] = ones

    def _tally_boards(self, patterns: Collection[str], directions: Directions, mask: Mask | None) -> None:
        counts, marked = self.counts[directions], 0
        by_length: dict[int, list[str]] = defaultdict(list)
        for pattern in patterns:
            by_length[len(pattern)].append(pattern)
        for length, alike in by_length.items():
            for way in self._geometry.fitting(length, directions):
                starts = 0
                for pattern in alike:
                    if board := self._boards.starts(pattern, way):
                        counts[pattern] = counts.get(pattern, 0) + board.bit_count()
                        starts |= board
                if mask and starts:
                    marked |= self._boards.covered(starts, way, length)
        if mask:
            mask.mark_board(marked)
