"""How often a pattern would turn up by chance, in a grid of the same size and the same letters."""

from itertools import repeat
from math import prod

from ..model.directions import Directions
from ..model.letters import WILDCARD
from . import Search


class Chance:
    def __init__(self, search: Search) -> None:
        self._search = search
        self._shares = search.grid.shares | {WILDCARD: 1.0}
        self._places: dict[tuple[int, Directions], float] = {}

    def per_place(self, pattern: str) -> float:
        return prod(map(self._shares.get, pattern, repeat(0.0)))

    def places(self, length: int, directions: Directions) -> float:
        if (length, directions) not in self._places:
            grid, geometry = self._search.grid, self._search.geometry
            places: float = geometry.places(min(length, 2) if self._search.bend else length, directions)
            if self._search.bend and length > 2:
                # After the first step a path may take any direction but back, edges permitting.
                turns = max(1.0, places / (grid.rows * grid.columns) - 1)
                places *= turns ** min(length - 2, 200)
            self._places[length, directions] = places * grid.size / (grid.rows * grid.columns)
        return self._places[length, directions]

    def expected(self, pattern: str, directions: Directions) -> float:
        return self.places(len(pattern), directions) * self.per_place(pattern)
