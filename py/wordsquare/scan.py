"""What was read from a picture. Unlike `pictures`, this needs no NumPy."""

from typing import NamedTuple

LONGEST_SIDE = 2400
"""Pixels. A larger picture is scaled down as it is decoded: that is enough for the smallest print."""

Point = tuple[float, float]
"""Across and down, as shares of the picture's width and height."""
Area = tuple[float, float, float, float]
"""Left, top, right and bottom, likewise."""


class Doubt(NamedTuple):
    row: int
    column: int
    others: list[str]
    """The other letters that the cell could be, the likeliest first."""


class Scan(NamedTuple):
    cells: list[list[str]]
    """In the case in which they are printed. A hole is ""."""
    corners: list[list[Point]]
    """Where the corners of the cells lie in the picture: one more row and column than there are cells."""
    doubts: list[Doubt]
    words: list[str]
    notes: list[str]
