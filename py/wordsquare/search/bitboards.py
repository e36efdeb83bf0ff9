"""Search with one bit to a cell. Its cost is per word, however many matches the word has."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cached_property, reduce
from operator import or_

from ..model.directions import ALL, Direction, Directions
from ..model.grid import BORDER, HOLE
from ..model.letters import WILDCARD
from .found import Mask
from .geometry import Geometry, doublings

_CACHE_BITS = 200_000_000
_CACHE_ENTRIES = 50_000
_LONG = 32
"""A longer pattern is sought by halves, so that a thousand a's in a row take ten steps."""
_IS_SET = bytes([0] + [1] * 255)

_Piece = tuple[str, int]
"""Part of a pattern, and how far into it that is."""


class Bitboards:
    def __init__(self, geometry: Geometry) -> None:
        self._geometry, self._grid = geometry, geometry.grid
        self._letters: dict[str, int] = {}
        self._shifted: dict[_Piece, int] = {}
        """The cells that have a piece so far ahead of them, in the direction that is in hand."""
        self._way: Direction | None = None
        self._room = min(_CACHE_ENTRIES, max(64, _CACHE_BITS // len(self._grid.flat)))
        self._ways: dict[str, set[Direction]] = defaultdict(set)

    def tally(self, patterns: Collection[str], directions: Directions, mask: Mask | None) -> dict[str, int]:
        """Count the patterns that occur, and mark their cells."""
        counts: dict[str, int] = {}
        plans, marked = [(pattern, len(pattern), self._pieces(pattern)) for pattern in patterns], 0
        for way in directions:
            lengths = range(1 if way == directions[0] else 2, self._geometry.span(way) + 1)  # one cell counts once
            starts: dict[int, int] = defaultdict(int)
            for pattern, length, pieces in plans:
                if length in lengths and (board := self._starts(pieces, way)):
                    counts[pattern] = counts.get(pattern, 0) + board.bit_count()
                    self._ways[pattern].add(way)
                    starts[length] |= board
            for length, board in starts.items() if mask else ():
                for step in doublings(length):
                    board |= self.ahead(board, way, -step)  # noqa: PLW2901
                marked |= board
        if mask:
            mask.mark_board(marked)
        return counts

    def found(self, pattern: str, directions: Directions) -> list[tuple[Direction, int]]:
        """The directions in which a pattern was counted, each with the cells from which it reads."""
        ways = self._ways[pattern].intersection(self._geometry.fitting(len(pattern), directions))
        return [(way, self._starts(self._pieces(pattern), way)) for way in ways]

    def letter(self, code: str) -> int:
        """The cells that hold this code."""
        if code not in self._letters:
            if len(self._letters) > self._room:
                self._letters.clear()
            if code == WILDCARD:
                self._letters[code] = self._everywhere ^ (self._holding(HOLE) | self._holding(BORDER))
            else:
                self._letters[code] = self._holding(code) if code in self._grid.codes else 0
        return self._letters[code]

    def ahead(self, board: int, direction: Direction, steps: int) -> int:
        """Give each cell the bit of the cell some steps ahead of it."""
        grid = self._grid
        if not self._geometry.wrap:
            shift = self._geometry.stride(direction) * steps
            return board >> shift if shift > 0 else board << -shift if shift else board
        if right := direction.right * steps % grid.columns:
            left = grid.columns - right
            stays = (self._row_starts << left) - self._row_starts
            board = (board >> right) & stays | (board << left) & (self._cells ^ stays)
        if down := direction.down * steps % grid.rows:
            board = (board >> down * grid.width | board << (grid.rows - down) * grid.width) & self._cells
        return board

    def stepping(self, directions: Directions, steps: int) -> Callable[[int], int]:
        """From a board to the cells one step on from it, or with -1 one step back. Borders may be among them."""
        if self._geometry.wrap:
            return lambda board: reduce(or_, [self.ahead(board, way, -steps) for way in directions])
        width = self._grid.width

        def around(board: int) -> int:
            """Sideways and then up or down is half the work of each direction in turn."""
            beside = board << 1 | board >> 1
            row = beside | board
            return beside | row << width | row >> width

        if directions == ALL:
            return around
        shifts = [width + 1 + self._geometry.stride(way) * steps for way in directions]
        return lambda board: reduce(or_, map(board.__lshift__, shifts)) >> width + 1

    def _pieces(self, pattern: str) -> list[_Piece]:
        """The rarest letters come first, since they soonest show that the word is not there."""
        if len(pattern) > _LONG:
            cut = 1 << (len(pattern) - 1).bit_length() - 1
            return [(pattern[:cut], 0), (pattern[cut:], cut)]
        shares = self._grid.shares
        return sorted(
            zip(pattern, range(len(pattern)), strict=True),
            key=lambda piece: shares.get(piece[0], piece[0] == WILDCARD),
        )

    def _starts(self, pieces: list[_Piece], way: Direction) -> int:
        """The cells from which all the pieces read in this direction."""
        shifted, board = self._shifted, None
        if way is not self._way or len(shifted) > self._room:
            self._way = way
            shifted.clear()
        for piece in pieces:
            if (own := shifted.get(piece)) is None:
                text, offset = piece
                whole = self.letter(text) if len(text) == 1 else self._starts(self._pieces(text), way)
                own = shifted[piece] = self.ahead(whole, way, offset)
            if not (board := own if board is None else board & own):
                break
        return board or 0

    def _holding(self, code: str) -> int:
        board = self._everywhere
        for bit, planes in self._planes.items():
            board &= planes[ord(code) >> bit & 1]
        return board

    @cached_property
    def _everywhere(self) -> int:
        return (1 << len(self._grid.flat)) - 1

    @cached_property
    def _row_starts(self) -> int:
        board = 1
        for step in doublings(self._grid.rows):
            board |= board << step * self._grid.width
        return board

    @cached_property
    def _cells(self) -> int:
        return (self._row_starts << self._grid.columns) - self._row_starts

    @cached_property
    def _planes(self) -> dict[int, tuple[int, int]]:
        """For each bit in which codes differ, the cells where it is 0 and those where it is 1.

        Any letter's board follows from these few, so a script with thousands of letters costs no more passes.
        """
        points = [ord(code) for code in (*self._grid.codes, HOLE, BORDER)]
        encoded = self._grid.flat.encode("utf-32-le")
        lowest = int.from_bytes(b"\1" * (len(encoded) // 32 + 1))
        planes = {}
        for byte in range((max(points).bit_length() + 7) // 8):
            # Every eighth cell has a byte here, just as it has one bit of a board's bytes.
            eighths = [int.from_bytes(encoded[4 * cell + byte :: 32], "little") for cell in range(8)]
            for bit in range(8):
                if len({point >> 8 * byte + bit & 1 for point in points}) == 2:
                    ones, chosen = 0, lowest << bit
                    for cell, values in enumerate(eighths):
                        ones |= (values & chosen) << cell
                    planes[8 * byte + bit] = ((ones >> bit) ^ self._everywhere, ones >> bit)
        return planes


def as_bytes(board: int, cells: int) -> bytes:
    return board.to_bytes(cells // 8 + 1, "little")


def board_of(cells: Collection[int]) -> int:
    bits = bytearray(max(cells, default=0) // 8 + 1)
    for cell in cells:
        bits[cell >> 3] |= 1 << (cell & 7)
    return int.from_bytes(bits, "little")


def cells_of(board: int) -> Iterator[int]:
    """The indexes of a board's set bits, in order."""
    bits, at = as_bytes(board, board.bit_length()), -1
    find = bits.translate(_IS_SET).find
    while (at := find(1, at + 1)) >= 0:
        byte = bits[at]
        while byte:
            yield at * 8 + (byte & -byte).bit_length() - 1
            byte &= byte - 1
