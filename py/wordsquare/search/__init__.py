"""Find patterns in a grid. A pattern is a word with one code to a cell, in which "?" is any cell."""

from ..model.grid import Grid
from .bent import Bent
from .found import MAX_MATCHES, Found, Mask, Wanted
from .geometry import Geometry, Hit, Path
from .straight import Straight

__all__ = ["MAX_MATCHES", "Found", "Hit", "Mask", "Path", "Search", "Wanted"]


class Search:
    """A grid and the rules by which words may run through it."""

    def __init__(self, grid: Grid, *, wrap: bool, bend: bool) -> None:
        self.grid, self.wrap, self.bend = grid, wrap, bend
        self.geometry = Geometry(grid, wrap)

    def find(self, wanted: Wanted, mask: Mask | None = None) -> Found:
        """Count every pattern, and mark its cells in the mask if there is one."""
        return (Bent if self.bend else Straight)(self.geometry, wanted, mask)
