"""What a search hands back, whichever method did the work."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from ..model.directions import Directions
from ..model.grid import Grid
from .geometry import Hit, Path

MAX_MATCHES = 1000
Wanted = Mapping[Directions, Collection[str]]
"""The patterns to seek, grouped by the directions that they may take."""


class Mask:
    """The marked cells: "1" or "0" for each index of the grid."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.marks = bytearray(b"0") * len(grid.flat)

    def mark(self, paths: Iterable[Path]) -> None:
        marks = self.marks
        for path in paths:
            for index in path:
                marks[index] = 49

    def mark_board(self, board: int) -> None:
        if board:
            board |= int(self.marks[::-1], 2) if b"1" in self.marks else 0
            self.marks[:] = format(board, f"0{len(self.marks)}b").encode()[::-1]

    def rows(self) -> list[str]:
        text, grid = self.marks.decode(), self._grid
        return [text[start : start + grid.columns] for start in range(0, len(text), grid.width)]


class Found(ABC):
    def __init__(self) -> None:
        self.counts: dict[Directions, dict[str, int]] = defaultdict(dict)
        """How often each pattern occurs. One that does not is left out."""
        self.capped: set[tuple[Directions, str]] = set()
        """The patterns whose search stopped early, so that their counts are lower bounds."""

    @abstractmethod
    def hits(self, pattern: str, directions: Directions, limit: int = MAX_MATCHES) -> list[Hit]:
        """The first matches of a pattern that was sought in these directions."""
