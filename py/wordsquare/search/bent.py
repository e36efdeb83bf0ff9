"""Search in which every step may turn. The number of paths can explode, so each word has a work limit."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, reduce
from itertools import islice
from operator import or_

from ..model.directions import ALL, Direction, Directions
from ..model.grid import BORDER
from ..model.letters import WILDCARD
from .bitboards import Bitboards, as_bytes, cells_of
from .found import MAX_MATCHES, Found, Mask, Wanted
from .geometry import Geometry, Hit

_STEPS = 200_000
"""The steps that one word may take, and one more for each cell of the grid."""
_LOOK_AHEAD = 64
_BATCH = 50
"""Paths that are extended together. More would be quicker, but spend the steps before any path is whole."""
_RIGHT, _DOWN = ALL[:2]

_Paths = list[tuple[int, ...]]


class _Viable:
    """The cells that hold a letter, and from which the rest of the word could follow if cells could be reused."""

    def __init__(self, code: str, board: int, geometry: Geometry) -> None:
        self.code, self.board, self._grid = code, board, geometry.grid

    @cached_property
    def bits(self) -> bytes:
        """With a row to spare, where a step off the top or the bottom lands."""
        return as_bytes(self.board, len(self._grid.flat) + self._grid.width + 8)


class Bent(Found):
    def __init__(self, geometry: Geometry, wanted: Wanted, mask: Mask | None) -> None:
        super().__init__()
        self._geometry = geometry
        self._boards = Bitboards(geometry)
        self._paths: dict[tuple[Directions, str], _Paths] = {}
        for directions, patterns in wanted.items():
            steps = _Steps(geometry, directions)
            # Words with the same ending come together, and share the boards of that ending.
            endings: list[_Viable] = []
            for pattern in sorted(set(patterns), key=lambda pattern: pattern[::-1]):
                if viable := self._viable(pattern, steps, endings):
                    self._tally(pattern, directions, _walk(viable, steps, _STEPS + len(geometry.grid.flat)), mask)

    def hits(self, pattern: str, directions: Directions, limit: int = MAX_MATCHES) -> list[Hit]:
        paths = self._paths.get((directions, pattern), [])[:limit]
        return [Hit(self._first_step(path, directions), path) for path in paths]

    def _first_step(self, path: tuple[int, ...], directions: Directions) -> Direction:
        return next(way for way in directions if len(path) == 1 or self._geometry.move(path[0], way, 1) == path[1])

    def _viable(self, pattern: str, steps: "_Steps", endings: list[_Viable]) -> list[_Viable]:
        """For each letter. Empty if one has no cells."""
        if len(pattern) > self._geometry.grid.size:
            return []
        for depth, code in enumerate(pattern[: -_LOOK_AHEAD - 1 : -1]):
            if depth == len(endings) or endings[depth].code != code:
                board = self._boards.letter(code)
                if depth and board:
                    board &= steps.towards(endings[depth - 1].board, self._boards)
                endings[depth:] = [_Viable(code, board, self._geometry)]
            if not endings[depth].board:
                return []
        early = {code: _Viable(code, self._boards.letter(code), self._geometry) for code in set(pattern[:-_LOOK_AHEAD])}
        viable = [*map(early.__getitem__, pattern[:-_LOOK_AHEAD]), *reversed(endings[: len(pattern)])]
        return viable if all(one.board for one in early.values()) else []

    def _tally(self, pattern: str, directions: Directions, walk: Iterator[_Paths | None], mask: Mask | None) -> None:
        count, first = 0, _Paths()
        cells: set[int] = set()
        for paths in walk:
            if paths is None:
                self.capped.add((directions, pattern))
                break
            count += len(paths)
            cells.update(*paths)
            first += paths[: MAX_MATCHES - len(first)]
        if count:
            self.counts[directions][pattern], self._paths[directions, pattern] = count, first
        if mask:
            mask.mark([list(cells)])


class _Steps:
    """The moves from a cell to its neighbours."""

    def __init__(self, geometry: Geometry, directions: Directions) -> None:
        self._geometry, self._directions = geometry, directions
        self._strides = list(dict.fromkeys(geometry.stride(way) for way in directions))
        self._padded = geometry.grid.flat + BORDER * (geometry.grid.width + 1)
        self._rights: dict[int, frozenset[int]] = defaultdict(frozenset)
        for way in directions:
            self._rights[way.down] |= {way.right}

    def towards(self, board: int, boards: Bitboards) -> int:
        """The cells that are one step from a board's. Sideways and then up or down is half the work of each in turn."""
        beside = {right: boards.ahead(board, _RIGHT, right) for right in frozenset[int]().union(*self._rights.values())}
        rows = {rights: reduce(or_, map(beside.__getitem__, rights)) for rights in set(self._rights.values())}
        return reduce(or_, [boards.ahead(rows[rights], _DOWN, down) for down, rights in self._rights.items()])

    def extended(self, paths: _Paths, viable: _Viable) -> _Paths:
        """Each path, by each viable cell that it has not used. Comparing the letter first is quicker."""
        usual, flat, bits = None if self._geometry.wrap else self._strides, self._padded, viable.bits
        code, is_wild = viable.code, viable.code == WILDCARD
        return [
            path + (end,)  # noqa: RUF005 - twice as fast
            for path in paths
            for cell in [path[-1]]
            for stride in usual or self._wrapping(cell)
            if flat[cell + stride] == code or is_wild
            if bits[(end := cell + stride) >> 3] >> (end & 7) & 1 and end not in path
        ]

    def _wrapping(self, cell: int) -> list[int]:
        geometry, grid = self._geometry, self._geometry.grid
        if 0 < cell // grid.width < grid.rows - 1 and 0 < cell % grid.width < grid.columns - 1:
            return self._strides
        # In a narrow grid two directions can lead to one cell.
        return list(dict.fromkeys([geometry.move(cell, way, 1) - cell for way in self._directions]))


def _walk(viable: list[_Viable], steps: _Steps, work: int) -> Iterator[_Paths | None]:
    """Yield the paths through the viable cells, in order and some at a time, and None if the work runs out."""
    begun: list[Iterator[tuple[int, ...]]] = [zip(cells_of(viable[0].board))]
    while begun:
        if not (paths := list(islice(begun[-1], _BATCH))):
            begun.pop()
        elif (work := work - len(paths) * (1 + len(begun) // _LOOK_AHEAD)) < 0:  # a long path is slow to extend
            yield None
            return
        elif len(begun) == len(viable):
            yield paths
        else:
            begun.append(iter(steps.extended(paths, viable[len(begun)])))
