"""Search in which every step may turn. The number of paths can explode, so each word has a work limit."""

from collections.abc import Iterator

from ..directions import Direction, Directions
from .bitboards import Bitboards, as_bytes, cells_of
from .found import MAX_MATCHES, Found, Mask, Wanted
from .geometry import Geometry, Hit

_STEPS = 200_000
"""The steps that one word may take, and one more for each cell of the grid."""
_LOOK_AHEAD = 64


class Bent(Found):
    def __init__(self, geometry: Geometry, wanted: Wanted, mask: Mask | None) -> None:
        super().__init__()
        self._geometry = geometry
        self._boards = Bitboards(geometry)
        self._paths: dict[tuple[Directions, str], list[tuple[int, ...]]] = {}
        for directions, patterns in wanted.items():
            steps = _Steps(geometry, directions)
            # Words with the same ending come together, and share the boards of that ending.
            endings: list[tuple[str, int]] = []
            for pattern in sorted(set(patterns), key=lambda pattern: pattern[::-1]):
                if viable := self._viable(pattern, directions, endings):
                    self._tally(pattern, directions, _walk(viable, steps, len(geometry.grid.flat)), mask)

    def hits(self, pattern: str, directions: Directions, limit: int = MAX_MATCHES) -> list[Hit]:
        paths = self._paths.get((directions, pattern), [])[:limit]
        return [Hit(self._first_step(path, directions), path) for path in paths]

    def _first_step(self, path: tuple[int, ...], directions: Directions) -> Direction:
        return next(way for way in directions if len(path) == 1 or self._geometry.move(path[0], way, 1) == path[1])

    def _viable(self, pattern: str, directions: Directions, endings: list[tuple[str, int]]) -> list[int]:
        """For each letter, the cells from which the rest could follow if cells could be reused. Empty if none."""
        if len(pattern) > self._geometry.grid.size:
            return []
        for depth, code in enumerate(pattern[: -_LOOK_AHEAD - 1 : -1]):
            if depth == len(endings) or endings[depth][0] != code:
                board = self._boards.letter(code)
                if depth and board:
                    beside = 0
                    for way in directions:
                        beside |= self._boards.ahead(endings[depth - 1][1], way, 1)
                    board &= beside
                endings[depth:] = [(code, board)]
            if not endings[depth][1]:
                return []
        boards = [self._boards.letter(code) for code in pattern[:-_LOOK_AHEAD]]
        boards += [board for _, board in reversed(endings[: len(pattern)])]
        return boards if all(boards) else []

    def _tally(self, pattern: str, directions: Directions, walk: Iterator[list[int] | None], mask: Mask | None) -> None:
        count, paths = 0, []
        cells: set[int] = set()
        for path in walk:
            if path is None:
                self.capped.add((directions, pattern))
                break
            count += 1
            cells.update(path)
            if count <= MAX_MATCHES:
                paths.append(tuple(path))
        if count:
            self.counts[directions][pattern], self._paths[directions, pattern] = count, paths
        if mask:
            mask.mark([list(cells)])


class _Steps:
    """The cells that are one step from a cell."""

    def __init__(self, geometry: Geometry, directions: Directions) -> None:
        self._geometry, self._directions = geometry, directions
        self._strides = list(dict.fromkeys(geometry.stride(way) for way in directions))

    def onto(self, cell: int, board: bytes) -> list[int]:
        """The neighbours that are set in a board."""
        geometry, size = self._geometry, len(self._geometry.grid.flat)
        if geometry.wrap:
            # In a narrow grid two directions can lead to one cell.
            ends = list(dict.fromkeys([geometry.move(cell, way, 1) for way in self._directions]))
            return [end for end in ends if board[end >> 3] >> (end & 7) & 1]
        return [
            end for stride in self._strides if 0 <= (end := cell + stride) < size and board[end >> 3] >> (end & 7) & 1
        ]


def _walk(viable: list[int], steps: _Steps, cells: int) -> Iterator[list[int] | None]:
    """Yield each path through the viable cells, depth first, and None if the work runs out."""
    packed = {key: as_bytes(board, cells) for key, board in {id(board): board for board in viable}.items()}
    boards = [packed[id(board)] for board in viable]
    work = _STEPS + cells
    path: list[int] = []
    used: set[int] = set()
    choices = [cells_of(viable[0])]
    while choices:
        cell = next(choices[-1], None)
        if cell is None:
            choices.pop()
            if path:
                used.remove(path.pop())
        elif cell not in used:
            work -= 1
            if work < 0:
                yield None
                return
            if len(path) + 1 == len(boards):
                yield [*path, cell]
            else:
                path.append(cell)
                used.add(cell)
                choices.append(iter(steps.onto(cell, boards[len(path)])))
