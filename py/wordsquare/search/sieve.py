"""Search for many words at once, with NumPy. Its cost is per cell and per match, however many words there are.

Each word is known by its anchor: the run of a few cells in it that is rarest in the grid. Every such run of the grid is
hashed and looked up, all at once, and a word is compared letter by letter only where its anchor may be.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import chain, compress, islice
from math import log
from typing import Any

import numpy as np

from ..model.directions import ALL, Direction, Directions, opposite
from ..model.grid import BORDER, HOLE
from ..model.letters import WILDCARD
from .found import Mask, Wanted
from .geometry import AXES, Geometry, doublings

Array = np.ndarray[Any, Any]

_MULTIPLIERS = np.array([0x9E3779B1, 0x85EBCA6B, 0xC2B2AE35, 0x27D4EB2F, 0x165667B1], np.uint32)
_SPARE_BITS, _MOST_BITS = 6, 20
"""The table has 64 places for each anchor, so that few cells pass by chance, while it fits the processor's cache."""
_BATCH = 1_000_000
"""The letters that are compared at a time, which bounds the memory."""


class Sieve:
    """A run is a pattern read forwards or backwards. It is known by its place, and so is a pattern."""

    def __init__(self, geometry: Geometry, wanted: Wanted, gram: int, most_letters: float) -> None:
        """Anchors have `gram` cells. A pattern that would take more than `most_letters` comparisons is not taken."""
        self._geometry, self._wanted, self._gram = geometry, wanted, gram
        self._most_letters = most_letters / len(ALL)
        text = BORDER.join(chain.from_iterable(wanted.values()))
        self._letters = _codes(text + BORDER + text[::-1] + BORDER)
        ends = np.flatnonzero(self._letters == ord(BORDER))
        self._lengths = np.diff(ends, prepend=-1) - 1
        self._firsts = ends - self._lengths
        self._owners = np.minimum(np.arange(len(ends)), np.arange(len(ends))[::-1])
        self._anchors, chances = self._rarest()
        comparisons = chances * self._lengths * geometry.grid.size
        self.is_taken = (comparisons < self._most_letters)[: len(ends) // 2]
        self._matches: list[Array] = []
        """Each as its pattern << 32 | 8 * its first cell + its direction's place in ALL."""

    def run(self, mask: Mask | None) -> None:
        grid = self._geometry.grid
        self._cells = _codes(grid.flat + BORDER)
        # Anchors are sought as if the grid wrapped. If it does not, the comparison meets a border.
        scrambled = self._cells.reshape(grid.rows, grid.width)[:, :-1] * _MULTIPLIERS[0]
        runs = np.flatnonzero(self.is_taken[self._owners])
        bits = min(_MOST_BITS, len(runs).bit_length() + _SPARE_BITS)
        hashes = self._hashes(self._letters[None] * _MULTIPLIERS[0], AXES[0], bits)[self._anchors[runs]]
        buckets = _Buckets(runs, hashes, self._lengths[runs], bits)
        for axis in AXES:
            is_sought = self._is_sought(axis)
            for cells, runs in self._candidates(buckets, self._hashes(scrambled, axis, bits)):
                indexes, sought = _where(is_sought[runs], cells + cells // grid.columns, runs)
                self._compare(indexes, sought, axis, mask)

    def counts(self) -> Iterator[tuple[Directions, dict[str, int]]]:
        counts = sum(np.bincount((part >> 32).astype(np.intp), minlength=len(self.is_taken)) for part in self._matches)
        for directions, patterns, own in self._grouped(counts * self.is_taken):
            yield directions, dict(compress(zip(patterns, own, strict=True), own))

    def left(self) -> Wanted:
        """The patterns that were not taken."""
        return {ways: list(compress(patterns, own)) for ways, patterns, own in self._grouped(~self.is_taken)}

    def starts(self, pattern: str, directions: Directions, limit: int) -> list[int]:
        """The first matches that were found here, as 8 * first cell + the direction's place in ALL."""
        starts, spans = self._in_order
        first, stop = spans[directions].get(pattern, (0, 0))
        return list(starts[first : min(stop, first + limit)].tolist())

    def _rarest(self) -> tuple[Array, Array]:
        """Where each run's anchor is among the letters, and its chance at any one place."""
        shares = self._geometry.grid.shares
        costs = np.full(max(ord(WILDCARD), int(self._letters.max()), *map(ord, shares)) + 1, log(1e-9), np.float32)
        costs[list(map(ord, shares))] = list(map(log, shares.values()))
        costs[[ord(WILDCARD), ord(BORDER)]] = np.inf
        each = costs[self._letters]
        odds = each.copy()
        for offset in range(1, self._gram):
            odds[:-offset] += each[offset:]
        least = np.minimum.reduceat(odds, self._firsts)
        best = np.flatnonzero(odds == np.repeat(least, self._lengths + 1))
        return best[np.searchsorted(best, self._firsts)], np.exp(least)

    def _hashes(self, codes: Array, axis: Direction, bits: int) -> Array:
        """Of the gram that starts at each cell."""
        for step, multiplier in zip(doublings(self._gram), _MULTIPLIERS[1:], strict=False):
            ahead = np.roll(codes, (-step * axis.down, -step * axis.right), (0, 1))
            ahead *= multiplier
            codes = np.add(ahead, codes, out=ahead)
        return np.asarray(codes >> np.uint32(32 - bits)).view(np.int32).ravel()

    def _is_sought(self, axis: Direction) -> Array:
        sizes = list(map(len, self._wanted.values()))
        along, against = (np.repeat([way in ways for ways in self._wanted], sizes) for way in (axis, opposite(axis)))
        return np.asarray(np.concatenate([along, against[::-1]]) & (self._lengths <= self._geometry.span(axis)))

    def _candidates(self, buckets: _Buckets, hashes: Array) -> Iterator[tuple[Array, Array]]:
        """Batches of cells, each with a run whose anchor has its hash."""
        cells = np.flatnonzero(buckets.is_used[hashes])
        own = buckets.of_hash[hashes[cells]]
        loads = np.bincount(own, minlength=len(buckets.sizes)) * buckets.letters
        # A grid that repeats itself can hold an anchor far more often than its letters suggest.
        if (is_dense := loads > self._most_letters * buckets.sizes).any():
            self.is_taken[self._owners[buckets.runs[np.repeat(is_dense, buckets.sizes)]]] = False
            cells, own = _where(~is_dense[own], cells, own)
        batches = int(loads[~is_dense].sum()) // _BATCH + 1
        for batch in range(batches):
            sizes, firsts = buckets.sizes[own[batch::batches]], buckets.firsts[own[batch::batches]]
            places, some = _ranges(sizes, firsts, cells[batch::batches])
            yield some, buckets.runs[places]

    def _compare(self, cells: Array, runs: Array, axis: Direction, mask: Mask | None) -> None:
        move: Any = self._geometry.move  # its arithmetic suits arrays too
        firsts, lengths = self._firsts[runs], self._lengths[runs]
        starts = move(cells, axis, firsts - self._anchors[runs])
        lasts = move(starts, axis, lengths - 1)
        # The two ends rule out most, and cost far less than every letter.
        ends_agree = (starts >= 0) & self._agree(starts, firsts) & self._agree(lasts, firsts + lengths - 1)
        starts, runs, firsts, lengths = _where(ends_agree, starts, runs, firsts, lengths)
        letters, origins, own_firsts = _ranges(lengths, firsts, starts, firsts)
        paths = move(origins, axis, letters - own_firsts)
        is_match = np.add.reduceat(self._agree(paths, letters), np.cumsum(lengths) - lengths, dtype=int) == lengths
        if mask:
            np.frombuffer(mask.marks, np.uint8)[paths[np.repeat(is_match, lengths)]] = ord("1")
        owners = self._owners[runs]
        backwards = 8 * move(starts, axis, lengths - 1) + ALL.index(opposite(axis))
        places = np.where(owners == runs, 8 * starts + ALL.index(axis), backwards)
        self._matches.append((owners.astype(np.int64) << 32 | places)[is_match])

    def _agree(self, cells: Array, letters: Array) -> Array:
        held, sought = self._cells[cells.clip(0, len(self._cells) - 1)], self._letters[letters]
        is_cell = (held != ord(HOLE)) & (held != ord(BORDER))
        return np.asarray((held == sought) | (sought == ord(WILDCARD)) & is_cell)

    @cached_property
    def _in_order(self) -> tuple[Array, dict[Directions, dict[str, list[int]]]]:
        """All the starts, and where those of each pattern that was found begin and end among them."""
        matches = np.sort(np.concatenate(self._matches), kind="stable")  # several times faster in the page
        self._matches.clear()
        bounds = np.searchsorted(matches, np.arange(len(self.is_taken) + 1, dtype=np.int64) << 32)
        spans = np.stack([bounds[:-1], bounds[1:]], 1) * self.is_taken[:, None]
        return matches.astype(np.int32), {
            directions: {pattern: span for pattern, span in zip(patterns, own, strict=True) if span[0] < span[1]}
            for directions, patterns, own in self._grouped(spans)
        }

    def _grouped(self, values: Array) -> Iterator[tuple[Directions, Collection[str], list[Any]]]:
        """Each group of patterns, with their part of one value for every pattern."""
        rest = iter(values.tolist())
        return ((ways, patterns, list(islice(rest, len(patterns)))) for ways, patterns in self._wanted.items())


class _Buckets:
    """The runs, grouped by the hash of their anchors."""

    def __init__(self, runs: Array, hashes: Array, lengths: Array, bits: int) -> None:
        order = np.argsort(hashes, kind="stable")
        self.runs, hashes = runs[order], hashes[order]
        self.firsts = np.flatnonzero(np.diff(hashes, prepend=-1))
        self.sizes = np.diff(self.firsts, append=len(runs))
        self.letters = np.add.reduceat(lengths[order], self.firsts, dtype=np.int64)
        self.is_used, self.of_hash = np.zeros(1 << bits, bool), np.empty(1 << bits, np.int32)
        self.is_used[hashes], self.of_hash[hashes[self.firsts]] = True, np.arange(len(self.firsts))


def _codes(text: str) -> Array:
    """In the page, single bytes are picked out of an array twice as fast."""
    is_short = text.isascii()
    return np.frombuffer(text.encode("ascii" if is_short else "utf-32-le"), np.uint8 if is_short else np.uint32)


def _where(is_kept: Array, *arrays: Array) -> Sequence[Array]:
    return arrays if is_kept.all() else list(np.stack(arrays, 1)[np.flatnonzero(is_kept)].T)


def _ranges(sizes: Array, firsts: Array, *others: Array) -> list[Array]:
    """The ranges of these sizes and first numbers, end to end, with each one's other values repeated alongside."""
    numbers, *repeated = np.repeat(np.stack([firsts + sizes - np.cumsum(sizes), *others], 1), sizes, 0).T
    return [numbers + np.arange(len(numbers)), *repeated]
