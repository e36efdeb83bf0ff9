"""Search for some hundreds of words without NumPy. Like the sieve it pays for each cell, but it pays in Python.

The grid's lines are laid end to end. At every other cell, four cells are read as one integer and looked up among the
words' anchors: their first four letters, and the four from their second on. One of the two is at such a cell.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..model.directions import ALL, Directions, opposite
from ..model.grid import BORDER
from .found import Mask
from .geometry import AXES, Geometry

GRAM = 4
"""A word of just this length has one anchor, so it is sought through the whole text."""
_COMPARISONS_PER_WORD = 30
"""Where anchors are more common than this, bitboards are quicker."""


class _TooCommon(Exception):
    pass


def scan(
    geometry: Geometry, patterns: Sequence[str], ways: Directions, mask: Mask | None
) -> dict[str, list[int]] | None:
    """The matches of each pattern that has any, in order, as 8 * first cell + the direction's place in ALL.

    None if there would be too many. Lines must not wrap, and a pattern has at least GRAM letters and no wildcard.
    """
    # A word read backwards finds the other four directions.
    runs = _Runs([*patterns, *[pattern[::-1] for pattern in patterns]])
    starts: dict[str, list[int]] = defaultdict(list)
    forwards = len(patterns)
    for axis in AXES:
        along, against = (ALL.index(way) if way in ways else None for way in (axis, opposite(axis)))
        if along is None and against is None:
            continue
        stride = geometry.stride(axis)
        text = geometry.lines(axis)
        length = len(text) // stride
        try:
            found = list(runs.within(text))
        except _TooCommon:
            return None
        for at, run in found:
            if (way := along if run < forwards else against) is not None:
                pattern, first = patterns[run % forwards], at // length + at % length * stride
                last = first + (len(pattern) - 1) * stride
                starts[pattern].append(8 * (first if run < forwards else last) + way)
                if mask:  # if the scan is given up, these cells are marked again
                    mask.marks[first : last + 1 : stride] = b"1" * len(pattern)
    return {pattern: sorted(own) if len(own) > 1 else own for pattern, own in starts.items()}


class _Runs:
    def __init__(self, runs: list[str]) -> None:
        self._runs, self._comparisons = runs, _COMPARISONS_PER_WORD * len(runs) // 2
        self._short = [place for place, run in enumerate(runs) if len(run) == GRAM]
        long = [place for place, run in enumerate(runs) if len(run) > GRAM]
        self._anchors: dict[int, list[tuple[int, int]]] = {}
        anchors = self._anchors
        for offset in 0, 1:
            grams = _as_bytes("".join([runs[place][offset : offset + GRAM] for place in long])).cast("I")
            for gram, place in zip(grams, long, strict=True):
                if gram in anchors:
                    anchors[gram].append((place, offset))
                else:
                    anchors[gram] = [(place, offset)]

    def within(self, text: str) -> Iterator[tuple[int, int]]:
        """Where each match is in the text, with the place of its run."""
        runs, anchors = self._runs, self._anchors
        codes, size = _as_bytes(text + BORDER * 2 * GRAM), GRAM * (len(text) // GRAM + 1)
        for first in 0, 2:
            grams = codes[first : first + size].cast("I")
            passed = [(first + GRAM * at, anchors[gram]) for at, gram in enumerate(grams) if gram in anchors]
            self._spend(sum([len(own) for _, own in passed]))
            yield from [
                (at - offset, place)
                for at, own in passed
                for place, offset in own
                if text.startswith(runs[place], at - offset)
            ]
        for place in self._short:
            at = -1
            while (at := text.find(runs[place], at + 1)) >= 0:
                self._spend(1)
                yield at, place

    def _spend(self, comparisons: int) -> None:
        self._comparisons -= comparisons
        if self._comparisons < 0:
            raise _TooCommon


def _as_bytes(text: str) -> memoryview:
    """A byte to a cell. Letters that share one only cost a comparison more."""
    return memoryview(text.encode() if text.isascii() else text.encode("utf-32-le")[::4])
