"""What reading hands to the search. It is valid by construction: nothing later checks it again."""

from typing import NamedTuple

from .grid import Grid


class Options(NamedTuple):
    directions: str = "5"
    once: bool = False
    wrap: bool = False
    bend: bool = False
    discover: bool = False


class Puzzle(NamedTuple):
    grid: Grid
    words: list[str]
    directions: list[str]
    """Each word's keypad digits, as typed."""
    notes: list[str]
    has_unused_list: bool = False
    """Whether the grid came with a list, which gave way to a separate one."""
