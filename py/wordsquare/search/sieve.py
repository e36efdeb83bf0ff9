"""Search for many words at once. Its cost is per cell and per match, however many words there are.

Every run of a few cells (a gram) is hashed, all at once. One table look-up per cell then tells whether the gram
occurs at certain offsets in any word. Only the cells that pass at each offset are read in Python.
"""

import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Collection
from functools import partial
from itertools import accumulate

from ..directions import ALL, Direction, opposite
from ..grid import BORDER
from .geometry import Geometry, Lanes, doublings, repeated

# A word read backwards finds the other four directions.
_AXES = tuple(direction for direction in ALL if (direction.down, direction.right) > (0, 0))
# The offsets at which a word's grams are tested, each with its own bit of the table. A word takes the last that fits.
_PROBES = ({0: 0}, {0: 1, 1: 2}, {0: 3, 2: 4}, {0: 5, 2: 6, 4: 7})
_PROBE_FOR_SLACK = (0, 1, 2, 2, 3)
# Hashes are characters, because str.translate is the fastest look-up there is. These 2**20 hold no surrogates.
_FIRST_HASH, _HASHES = 0x10000, 0x100000
_MULTIPLIERS = (33, 1089, 1237, 1951, 727)
LONGEST_GRAM = 16

Starts = dict[str, "array[int]"]
"""Each pattern's matches, as 8 * first cell + the direction's place in ALL."""


def sift(geometry: Geometry, patterns: Collection[str], gram: int, most_reads: float) -> Starts | None:
    """Find patterns of at least `gram` cells in all directions, or give up if that takes too many reads."""
    backward = {pattern[::-1]: pattern for pattern in patterns}
    forward = set(patterns)
    table, lengths = _index([*forward, *backward], gram)
    flat = geometry.grid.flat
    wide, narrow = Lanes(geometry, 32), Lanes(geometry, 8)
    hasher, low_bits = _Hasher(flat, gram), repeated(1, 8, len(flat))
    starts: Starts = defaultdict(partial(array, "i"))
    for axis in _AXES:
        hashes = hasher.hashes(partial(wide.ahead, direction=axis))
        flags = int.from_bytes(hashes.translate(table).encode("latin-1"), "little")
        passed = _passing(flags, narrow, axis) & low_bits
        if passed.bit_count() > most_reads:
            return None
        cells = [found.start() for found in re.finditer(b"\1", passed.to_bytes(len(flat), "little"))]
        sizes = [lengths.get(hashes[cell], ()) for cell in cells]
        most_reads -= sum(map(len, sizes))
        if most_reads < 0:
            return None
        stride, wrap = geometry.stride(axis), geometry.wrap
        along, against = ALL.index(axis), ALL.index(opposite(axis))
        for cell, lengths_here in zip(cells, sizes, strict=True):
            if wrap and flat[cell] == BORDER:
                continue
            for length in lengths_here:
                run = geometry.read(cell, axis, length) if wrap else flat[cell : cell + stride * length : stride]
                if run in forward and len(run) == length:
                    starts[run].append(8 * cell + along)
                if run in backward and len(run) == length:
                    last = geometry.move(cell, axis, length - 1) if wrap else cell + stride * (length - 1)
                    starts[backward[run]].append(8 * last + against)
    return starts


def _index(runs: list[str], gram: int) -> tuple[bytearray, dict[str, set[int]]]:
    """The table of each hash's flags, and the lengths of the runs that begin with each hash."""
    hashes = _Hasher("".join(runs), gram).hashes(lambda lanes, steps: lanes >> 32 * steps)
    probes = [[(offset, 1 << bit) for offset, bit in _PROBES[probe].items()] for probe in _PROBE_FOR_SLACK]
    table = bytearray(_FIRST_HASH + _HASHES)
    lengths: dict[str, set[int]] = defaultdict(set)
    sizes = list(map(len, runs))
    for at, length in zip(accumulate(sizes, initial=0), sizes, strict=False):
        lengths[hashes[at]].add(length)
        for offset, flag in probes[length - gram if length - gram < len(probes) else -1]:
            table[ord(hashes[at + offset])] |= flag
    return table, lengths


def _passing(flags: int, lanes: Lanes, axis: Direction) -> int:
    """Set the low bit of each cell at which all the offsets of some probe have their flag."""
    at = {offset: lanes.ahead(flags, axis, offset) for offset in set().union(*_PROBES)}
    passed = 0
    for probe in _PROBES:
        agreed = -1
        for offset, bit in probe.items():
            agreed &= at[offset] >> bit
        passed |= agreed
    return passed


class _Hasher:
    """Hashes the gram that starts at each character of a text, with 32 bits of one integer to a character."""

    def __init__(self, text: str, gram: int) -> None:
        self._size, self._gram = len(text), gram
        self._mask = int.from_bytes((_HASHES - 1).to_bytes(4, "little") * len(text), "little")
        self._first = int.from_bytes(_FIRST_HASH.to_bytes(4, "little") * len(text), "little")
        self._codes = int.from_bytes(text.encode("utf-32-le"), "little") & self._mask

    def hashes(self, ahead: Callable[..., int]) -> str:
        lanes = self._codes
        for step, multiplier in zip(doublings(self._gram), _MULTIPLIERS, strict=False):
            lanes = (lanes * multiplier + ahead(lanes, steps=step)) & self._mask
        return (lanes + self._first).to_bytes(4 * self._size, "little").decode("utf-32-le")
