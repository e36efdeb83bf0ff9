"""What was read from a picture. Unlike `pictures`, this needs no NumPy."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from numpy import uint8
    from numpy.typing import NDArray

    Pixels = NDArray[uint8]
else:
    Pixels = Any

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
    done: Sequence[str] = ()
    """The words that are marked as found."""


def ground_for(thumbnail: bytes) -> str:
    """The colour to put behind a picture, from a small RGBA copy. There its letters are the half-covered pixels."""
    weights = [alpha * (255 - alpha) for alpha in thumbnail[3::4]]
    darkest = map(min, thumbnail[0::4], thumbnail[1::4], thumbnail[2::4])
    lightest = map(max, thumbnail[0::4], thumbnail[1::4], thumbnail[2::4])
    light = sum(weight * (low + high) / 2 for weight, low, high in zip(weights, darkest, lightest, strict=True))
    return "#222222" if light > 180 * sum(weights) else "#ffffff"
