"""Where lines run in a grid, with or without wrapping."""

from collections.abc import Sequence
from math import lcm
from typing import NamedTuple

from ..model.directions import ALL, Direction, Directions
from ..model.grid import BORDER, Grid

Path = Sequence[int]
AXES = tuple(direction for direction in ALL if (direction.down, direction.right) > (0, 0))
"""With their opposites, these are all the directions."""


class Hit(NamedTuple):
    direction: Direction
    path: Path

    def order(self) -> tuple[int, int]:
        return self.path[0], ALL.index(self.direction)


class Geometry:
    def __init__(self, grid: Grid, wrap: bool) -> None:
        self.grid, self.wrap = grid, wrap

    def stride(self, direction: Direction) -> int:
        return direction.down * self.grid.width + direction.right

    def span(self, direction: Direction) -> int:
        """The most cells that a line can hold before it ends or meets itself."""
        sides = [
            side for side, step in ((self.grid.rows, direction.down), (self.grid.columns, direction.right)) if step
        ]
        return lcm(*sides) if self.wrap else min(sides)

    def fitting(self, length: int, directions: Directions) -> Directions:
        """The directions in which a word of this length counts. A single cell counts once."""
        return directions[:1] if length == 1 else tuple(way for way in directions if length <= self.span(way))

    def move(self, index: int, direction: Direction, steps: int) -> int:
        """The index some steps on. Without wrapping it can be a border, or outside the grid."""
        if not self.wrap:
            return index + self.stride(direction) * steps
        grid = self.grid
        row, column = divmod(index, grid.width)
        return (row + direction.down * steps) % grid.rows * grid.width + (
            column + direction.right * steps
        ) % grid.columns

    def path(self, start: int, direction: Direction, length: int) -> Path:
        stride = self.stride(direction)
        straight = range(start, start + stride * length, stride)
        if not self.wrap:
            return straight
        if self._is_inside(start, direction, length):
            return tuple(straight)
        return tuple([self.move(start, direction, steps) for steps in range(length)])

    def read(self, start: int, direction: Direction, length: int) -> str:
        """The codes along a line. Past an edge that does not wrap, the result is short or holds a border."""
        flat = self.grid.flat
        if self.wrap and not self._is_inside(start, direction, length):
            return "".join([flat[index] for index in self.path(start, direction, length)])
        stride = self.stride(direction)
        stop = start + stride * length
        return flat[start : stop if stop >= 0 else None : stride] if 0 <= start < len(flat) else ""

    def lines(self, axis: Direction) -> str:
        """All the lines along an axis, end to end with borders between: a run of equal length for each first index."""
        flat, stride = self.grid.flat, self.stride(axis)
        padded = flat.ljust((len(flat) // stride + 2) * stride, BORDER)
        return "".join([padded[first::stride] for first in range(stride)])

    def places(self, length: int, directions: Directions) -> int:
        """How many straight lines of this length there are, were there no holes."""
        grid, reach = self.grid, 0 if self.wrap else length - 1
        return sum(
            (grid.rows - reach * abs(way.down)) * (grid.columns - reach * abs(way.right))
            for way in self.fitting(length, directions)
        )

    def _is_inside(self, start: int, direction: Direction, length: int) -> bool:
        row, column = divmod(start, self.grid.width)
        row, column = row + direction.down * (length - 1), column + direction.right * (length - 1)
        return 0 <= row < self.grid.rows and 0 <= column < self.grid.columns


def doublings(total: int) -> list[int]:
    """The steps that grow a length from 1 to `total`, each at most the length so far."""
    return [min(1 << power, total - (1 << power)) for power in range((total - 1).bit_length())]
