"""Search in which every step may turn. The number of paths can explode, so each word has a work limit."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from itertools import islice

from ..model.directions import Directions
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
_CELLS_PER_WORD, _MOST_LISTED_CELLS = 20, 20_000
"""With a word for so many cells, it pays to list every cell's neighbours and follow the words together."""
_SHARED_STEPS = 20_000
"""A word that takes more is followed alone, through the cells from which it could be finished."""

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
        self._ways = {ways: {geometry.stride(way): way for way in reversed(ways)} for ways in wanted}
        self._cells: set[int] | None = set() if mask else None
        for directions, patterns in wanted.items():
            steps, back = _Steps(geometry, directions), self._boards.stepping(directions, -1)
            are_many = geometry.grid.size < min(len(patterns) * _CELLS_PER_WORD, _MOST_LISTED_CELLS)
            alone = self._together(patterns, directions, steps) if are_many else set(patterns)
            # Words with the same ending come together, and share the boards of that ending.
            endings: list[_Viable] = []
            for pattern in sorted(alone, key=lambda pattern: pattern[::-1]):
                if viable := self._viable(pattern, back, endings):
                    self._tally(pattern, directions, _walk(viable, steps, _STEPS + len(geometry.grid.flat)))
        if mask and self._cells:
            mask.mark([list(self._cells)])

    def hits(self, pattern: str, directions: Directions, limit: int = MAX_MATCHES) -> list[Hit]:
        paths, move = self._paths.get((directions, pattern), [])[:limit], self._geometry.move
        if len(pattern) == 1:
            return [Hit(directions[0], path) for path in paths]
        if self._geometry.wrap:
            return [Hit(next(way for way in directions if move(path[0], way, 1) == path[1]), path) for path in paths]
        ways = self._ways[directions]
        return [Hit(ways[path[1] - path[0]], path) for path in paths]

    def _together(self, patterns: Collection[str], directions: Directions, steps: _Steps) -> list[str]:
        """Follow the words in sorted order, so that each beginning is walked once. Gives back those with many paths."""
        starts, beside = steps.by_code()
        begun: list[tuple[str, _Paths, int]] = [("", [], 0)]
        left = []
        for pattern in sorted(set(patterns)):
            while not pattern.startswith(begun[-1][0]):
                begun.pop()
            start, paths, work = begun[-1]
            for code in pattern[len(start) :]:
                if code not in starts or (start and not paths) or work > _SHARED_STEPS:
                    paths = []
                    break
                ends = beside[code]
                paths = [path + (end,) for path in paths for end in ends[path[-1]] if end not in path]  # noqa: RUF005
                if not start:
                    paths = starts[code]
                start, work = start + code, work + len(paths)
                begun.append((start, paths, work))
            if paths:
                self._tally(pattern, directions, [paths])
            elif work > _SHARED_STEPS:
                left.append(pattern)
        return left

    def _viable(self, pattern: str, back: Callable[[int], int], endings: list[_Viable]) -> list[_Viable]:
        """For each letter. Empty if one has no cells."""
        if len(pattern) > self._geometry.grid.size:
            return []
        for depth, code in enumerate(pattern[: -_LOOK_AHEAD - 1 : -1]):
            if depth == len(endings) or endings[depth].code != code:
                board = self._boards.letter(code)
                if depth and board:
                    board &= back(endings[depth - 1].board)
                endings[depth:] = [_Viable(code, board, self._geometry)]
            if not endings[depth].board:
                return []
        early = {code: _Viable(code, self._boards.letter(code), self._geometry) for code in set(pattern[:-_LOOK_AHEAD])}
        viable = [*map(early.__getitem__, pattern[:-_LOOK_AHEAD]), *reversed(endings[: len(pattern)])]
        return viable if all(one.board for one in early.values()) else []

    def _tally(self, pattern: str, directions: Directions, walk: Iterable[_Paths | None]) -> None:
        count, first = 0, _Paths()
        for paths in walk:
            if paths is None:
                self.capped.add((directions, pattern))
                break
            count += len(paths)
            if self._cells is not None and len(self._cells) < self._geometry.grid.size:
                self._cells.update(*paths)
            first += paths[: MAX_MATCHES - len(first)]
        if count:
            self.counts[directions][pattern], self._paths[directions, pattern] = count, first


class _Steps:
    """The moves from a cell to its neighbours."""

    def __init__(self, geometry: Geometry, directions: Directions) -> None:
        self._geometry, self._directions = geometry, directions
        self._strides = list(dict.fromkeys(geometry.stride(way) for way in directions))
        self._padded = geometry.grid.flat + BORDER * (geometry.grid.width + 1)

    def by_code(self) -> tuple[dict[str, _Paths], dict[str, dict[int, list[int]]]]:
        """For each code and the wildcard: the paths of one cell that hold it, and each cell's neighbours that do."""
        flat, codes = self._padded, self._geometry.grid.codes
        starts: dict[str, _Paths] = {code: [] for code in (*codes, WILDCARD)}
        beside: dict[str, dict[int, list[int]]] = {code: defaultdict(list) for code in starts}
        for cell in [cell for cell, code in enumerate(flat) if code in codes]:
            for code in {flat[cell], WILDCARD}:
                starts[code].append((cell,))
            for stride in self._wrapping(cell) if self._geometry.wrap else self._strides:
                if flat[end := cell + stride] in codes:
                    for code in {flat[end], WILDCARD}:
                        beside[code][cell].append(end)
        return starts, beside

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
