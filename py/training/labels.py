"""What is known about a drawn page."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wordsquare.pictures.patches import Frames
from wordsquare.pictures.pixels import Array

Run = tuple[complex, complex]
"""The first and last places of a word: column + i row."""


class Grid(NamedTuple):
    frames: Frames
    """Of every place, in rows and columns, with a border of empty ones."""
    shapes: Array
    """For each place, its number in CELL_SHAPES."""
    marked: list[Run]
    has_columns: bool


class Line(NamedTuple):
    text: str
    edges: Array
    """Where each character begins and the last ends, half way up a capital."""
    down: complex
    is_marked: bool


@dataclass
class Labels:
    grids: list[Grid] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
