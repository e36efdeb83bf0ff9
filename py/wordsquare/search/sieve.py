"""Search for many words at once. Its cost is per cell and per match, however many words there are.

Every run of a few cells (a gram) is hashed, all at once. One table look-up per cell then tells whether the gram
occurs at certain offsets in any word. Only the cells that pass at each offset are read in Python.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from ..directions import ALL, opposite
from ..grid import BORDER
from .geometry import Geometry, Lanes, doublings, repeated

# A word read backwards finds the other four directions.
_AXES = tuple(direction for direction in ALL if (direction.down, direction.right) > (0, 0))
# The offsets at which a word's grams are tested, each with its own bit of the table. A word takes the last that fits.
_PROBES = ({0: 0}, {0: 1, 1: 2}, {0: 3, 2: 4}, {0: 5, 2: 6, 4: 7})
# Hashes are characters, because str.translate is the fastest look-up there is. These 2**20 hold no surrogates.
_FIRST_HASH, _HASHES = 0x10000, 0x100000
_MULTIPLIERS = (33, 1089, 1237, 1951, 727)
LONGEST_GRAM = 16

Starts = dict[str, "array[int]"]
"""Each pattern's matches, as 8 * first cell + the direction's place in ALL."""


def sift(geometry: Geometry, patterns: set[str], gram: int, most_reads: float) -> Starts | None:
    """Find patterns of at least `gram` cells in all directions, or give up if that takes too many reads."""
    backward = {pattern[::-1]: pattern for pattern in patterns}
    runs = patterns.union(backward)
    table, lengths = _index(list(runs), gram)
    flat, wrap = geometry.grid.flat, geometry.wrap
    wide, narrow = Lanes(geometry, 32), Lanes(geometry, 8)
    hasher, low_bits = _Hasher(flat, gram), repeated(1, 8, len(flat))
    starts: Starts = defaultdict(array("i").__copy__)
    for axis in _AXES:
        hashes = hasher.hashes(partial(wide.ahead, direction=axis))
        flags = int.from_bytes(hashes.translate(table).encode("latin-1"), "little")
        flags_at = {offset: narrow.ahead(flags, axis, offset) for offset in set().union(*_PROBES)}
        stride, along, against = geometry.stride(axis), ALL.index(axis), ALL.index(opposite(axis))
        for probe, lengths_by_hash in zip(_PROBES, lengths, strict=True):
            passed = low_bits if lengths_by_hash else 0
            for offset, bit in probe.items():
                passed &= flags_at[offset] >> bit
            if passed.bit_count() > most_reads:
                return None
            candidates, cell = passed.to_bytes(len(flat), "little"), -1
            while (cell := candidates.find(1, cell + 1)) >= 0:
                for length in lengths_by_hash[hashes[cell]]:
                    most_reads -= 1
                    run = geometry.read(cell, axis, length) if wrap else flat[cell : cell + stride * length : stride]
                    if run in runs and len(run) == length and flat[cell] != BORDER:
                        if run in patterns:
                            starts[run].append(8 * cell + along)
                        if run in backward:
                            last = geometry.move(cell, axis, length - 1) if wrap else cell + stride * (length - 1)
                            starts[backward[run]].append(8 * last + against)
                if most_reads < 0:
                    return None
    return starts


def _index(runs: list[str], gram: int) -> tuple[bytearray, list[dict[str, tuple[int, ...]]]]:
    """The table of each hash's flags and, for each probe, the lengths of the runs that begin with each hash."""
    hashes = _Hasher("".join(runs), gram).hashes(lambda lanes, steps: lanes >> 32 * steps)
    table = bytearray(_FIRST_HASH + _HASHES)
    lengths: list[dict[str, tuple[int, ...]]] = [{} for _ in _PROBES]
    by_length: dict[int, list[int]] = defaultdict(list)
    at = 0
    for length in map(len, runs):
        by_length[length].append(at)
        at += length
    for length, firsts in by_length.items():
        probe = max(place for place, offsets in enumerate(_PROBES) if max(offsets) <= length - gram)
        known = lengths[probe]
        for head in {hashes[first] for first in firsts}:
            known[head] = (*known[head], length) if head in known else (length,)
        for offset, bit in _PROBES[probe].items():
            flag = 1 << bit
            for first in firsts:
                table[ord(hashes[first + offset])] |= flag
    return table, lengths


class _Hasher:
    """Hashes the gram that starts at each character of a text, with 32 bits of one integer to a character."""

    def __init__(self, text: str, gram: int) -> None:
        self._size, self._gram = len(text), gram
        self._mask, self._first = repeated(_HASHES - 1, 32, len(text)), repeated(_FIRST_HASH, 32, len(text))
        self._codes = int.from_bytes(text.encode("utf-32-le"), "little")

    def hashes(self, ahead: Callable[..., int]) -> str:
        lanes = self._codes
        for step, multiplier in zip(doublings(self._gram), _MULTIPLIERS, strict=False):
            lanes = (lanes * multiplier + ahead(lanes, steps=step)) & self._mask
        return (lanes + self._first).to_bytes(4 * self._size, "little").decode("utf-32-le")
