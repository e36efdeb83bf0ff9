"""What was read from a picture. Unlike `pictures`, this needs no NumPy."""

from collections.abc import Sequence
from typing import NamedTuple

LONGEST_SIDE = 2400
"""Pixels. A larger picture is scaled down as it is decoded: that is enough for the smallest print."""
_LOGO = 30
"""A grid of more cells than this is a puzzle, however large the others are."""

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


def puzzles_among(scans: Sequence[Scan]) -> list[int]:
    """A small grid beside a much larger one is a logo, and one with much the same letters as another is a key."""
    letters = [[cell.lower() for row in scan.cells for cell in row] for scan in scans]
    kept: list[int] = []
    for at, own in enumerate(letters):
        same = (sum(bool(a) and a == b for a, b in zip(own, letters[other], strict=False)) for other in kept)
        if len(own) > min(_LOGO, max(map(len, letters)) / 2) and 2 * max(same, default=0) <= sum(map(bool, own)):
            kept.append(at)
    return kept
