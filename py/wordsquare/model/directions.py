"""The eight directions, and their keys on a numeric keypad."""

from functools import cache
from typing import NamedTuple


class Direction(NamedTuple):
    name: str
    key: str
    down: int
    right: int


Directions = tuple[Direction, ...]

# The order in which the matches that start in one cell are listed.
ALL: Directions = (
    Direction("Right", "6", 0, 1),
    Direction("Down", "2", 1, 0),
    Direction("Left", "4", 0, -1),
    Direction("Up", "8", -1, 0),
    Direction("Down-Right", "3", 1, 1),
    Direction("Down-Left", "1", 1, -1),
    Direction("Up-Right", "9", -1, 1),
    Direction("Up-Left", "7", -1, -1),
)
ALL_KEY = "5"


def from_digits(digits: str) -> Directions:
    return ALL if ALL_KEY in digits else tuple(direction for direction in ALL if direction.key in digits)


def are_digits(text: str) -> bool:
    return bool(text) and not text.strip("123456789")


@cache
def opposite(direction: Direction) -> Direction:
    return next(other for other in ALL if (other.down, other.right) == (-direction.down, -direction.right))
