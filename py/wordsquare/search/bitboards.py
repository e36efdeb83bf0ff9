"""Search with one bit to a cell. Its cost is per word, however many matches the word has."""

import re
from collections.abc import Iterator
from functools import cached_property

from ..directions import Direction
from ..grid import BORDER, HOLE
from ..letters import WILDCARD
from .geometry import Geometry, Lanes, doublings

_CACHE_BITS = 200_000_000
_CACHE_ENTRIES = 50_000


class Bitboards:
    def __init__(self, geometry: Geometry) -> None:
        self.grid = geometry.grid
        self.ahead = Lanes(geometry, 1).ahead
        self._letters: dict[str, int] = {}
        self._pieces: dict[tuple[str, str], int] = {}
        self._room = min(_CACHE_ENTRIES, max(64, _CACHE_BITS // len(self.grid.flat)))

    def letter(self, code: str) -> int:
        """The cells that hold this code."""
        if code not in self._letters:
            if len(self._letters) > self._room:
                self._letters.clear()
            if code == WILDCARD:
                self._letters[code] = self._everywhere ^ (self._holding(HOLE) | self._holding(BORDER))
            else:
                self._letters[code] = self._holding(code) if code in self.grid.codes else 0
        return self._letters[code]

    def starts(self, pattern: str, direction: Direction) -> int:
        """The cells from which the pattern reads in this direction."""
        if len(pattern) == 1:
            return self.letter(pattern)
        board = self._pieces.get((pattern, direction.key))
        if board is None:
            # Cutting at a power of two lets words share their pieces, and keeps long words shallow.
            cut = 1 << (len(pattern) - 1).bit_length() - 1
            board = self.starts(pattern[:cut], direction)
            board = board and board & self.ahead(self.starts(pattern[cut:], direction), direction, cut)
            if len(self._pieces) > self._room:
                self._pieces.clear()
            self._pieces[pattern, direction.key] = board
        return board

    def covered(self, starts: int, direction: Direction, length: int) -> int:
        """Every cell of the lines that begin at `starts`."""
        for step in doublings(length):
            starts |= self.ahead(starts, direction, -step)
        return starts

    def _holding(self, code: str) -> int:
        board = self._everywhere
        for bit, planes in self._planes.items():
            board &= planes[ord(code) >> bit & 1]
        return board

    @cached_property
    def _everywhere(self) -> int:
        return (1 << len(self.grid.flat)) - 1

    @cached_property
    def _planes(self) -> dict[int, tuple[int, int]]:
        """For each bit in which codes differ, the cells where it is 0 and those where it is 1.

        Any letter's board follows from these few, so a script with thousands of letters costs no more passes.
        """
        points = [ord(code) for code in (*self.grid.codes, HOLE, BORDER)]
        encoded = self.grid.flat.encode("utf-32-be")
        planes = {}
        for byte in range((max(points).bit_length() + 7) // 8):
            values = encoded[-1 - byte :: -4]
            for bit in range(8):
                if len({point >> 8 * byte + bit & 1 for point in points}) == 2:
                    digits = (b"0" * (1 << bit) + b"1" * (1 << bit)) * (128 >> bit)
                    ones = int(values.translate(digits), 2)
                    planes[8 * byte + bit] = (ones ^ self._everywhere, ones)
        return planes


def as_bytes(board: int, cells: int) -> bytes:
    return board.to_bytes(cells // 8 + 1, "little")


def cells_of(board: int) -> Iterator[int]:
    """The indexes of a board's set bits, in order."""
    for found in re.finditer(rb"[^\0]", as_bytes(board, board.bit_length())):
        byte = found[0][0]
        while byte:
            yield found.start() * 8 + (byte & -byte).bit_length() - 1
            byte &= byte - 1
