"""Where a word could be written, from the fewest changed cells up."""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from ...model.directions import Directions
from ...model.letters import WILDCARD
from ...search import Hit, Search
from ...search.bitboards import Bitboards, board_of, cells_of

_EACH_WAY = 30
"""So many places of one cost are enough to choose from."""
_BENT_STEPS = 30_000


class Room:
    """The grid with some changes. Held cells may be crossed but not changed, and barred ones are not to be touched."""

    def __init__(
        self, search: Search, changes: Mapping[int, str], held: Collection[int], barred: Collection[int]
    ) -> None:
        """The first two collections may grow later."""
        self._search, self._changes, self._held, self._barred = search, changes, held, barred
        self._boards = Bitboards(search.geometry)

    def changes_for(self, pattern: str, path: Collection[int]) -> dict[int, str] | None:
        """What it takes to write a pattern on these cells, or None if that is not allowed."""
        changes = {cell: code for cell, code in zip(path, pattern, strict=True) if not self._has(cell, code)}
        is_barred = any(cell in self._barred for cell in path) or any(cell in self._held for cell in changes)
        return None if is_barred else changes

    def places(self, pattern: str, directions: Directions) -> Iterator[Hit]:
        if self._search.bend:
            yield from self._bent(pattern, directions)
        geometry, boards = self._search.geometry, self._boards
        usable = boards.letter(WILDCARD) & ~board_of(self._barred)
        free, changed = usable & ~board_of(self._held), board_of(self._changes)
        having = {
            code: boards.letter(code) & usable & ~changed
            | board_of([cell for cell, new in self._changes.items() if code in (new, WILDCARD)])
            for code in set(pattern)
        }
        by_cost = {}
        for way in geometry.fitting(len(pattern), directions):
            starts = [usable]  # for each number of changes, the cells from which the letters so far take that many
            for at, code in enumerate(pattern):
                same, other = (boards.ahead(board, way, at) for board in (having[code], free & ~having[code]))
                starts = [now & same | fewer & other for now, fewer in zip([*starts, 0], [0, *starts], strict=True)]
            by_cost[way] = starts
        for cost in range(len(pattern) + 1):
            for way, starts in by_cost.items():
                for start in islice(cells_of(starts[cost]), _EACH_WAY):
                    yield Hit(way, geometry.path(start, way, len(pattern)))

    def _has(self, cell: int, code: str) -> bool:
        return code in (WILDCARD, self._changes.get(cell, self._search.grid.flat[cell]))

    def _bent(self, pattern: str, directions: Directions) -> Iterator[Hit]:
        """Until the steps run out. Straight places then have to do."""
        geometry, grid, steps = self._search.geometry, self._search.grid, _BENT_STEPS
        if grid.size > steps:
            return
        usable = {cell for cell, code in enumerate(grid.flat) if code in grid.codes and cell not in self._barred}
        for cost in range(len(pattern) + 1):
            begun: list[tuple[Hit, int]] = [(Hit(directions[0], (cell,)), cost) for cell in sorted(usable)]
            while begun and (steps := steps - 1) > 0:
                (first, path), spare = begun.pop()
                if not self._has(path[-1], pattern[len(path) - 1]):
                    spare = -1 if path[-1] in self._held else spare - 1
                if len(path) == len(pattern) and not spare:
                    yield Hit(first, path)
                elif 0 <= spare <= len(pattern) - len(path) > 0:
                    for way in directions:
                        if (cell := geometry.move(path[-1], way, 1)) in usable and cell not in path:
                            begun.append((Hit(way if len(path) == 1 else first, (*path, cell)), spare))
