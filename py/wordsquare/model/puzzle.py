"""What reading hands to the search. It is valid by construction: nothing later checks it again."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from .grid import Grid
from .scan import Doubt, Pixels, Point, Scan

USUAL_SHORTEST = 4
"""To discover: any grid holds words of three letters by chance."""
Choice = int | tuple[tuple[int, int], ...]
"""Of a match: its number or 0 for none, or as rows and columns its start, its two ends or all its cells."""


class Options(NamedTuple):
    directions: str = "5"
    once: bool = False
    wrap: bool = False
    bend: bool = False
    discover: bool = False
    shortest: int = USUAL_SHORTEST
    choose: Sequence[tuple[str, Choice]] = ()
    strict: bool = False
    encoding: str | None = None
    columns: int | None = None
    forbid: Sequence[str] = ()


class Skipped(NamedTuple):
    line: int
    text: str
    could_be_word: bool = False
    is_of_list: bool = False
    """Whether it is a line of a list that was given separately, and not of the grid's text."""


class TypedRow(NamedTuple):
    """Where some cells stand in a text. In data, `line` is the one where the data begins."""

    line: int
    cells: Sequence[str]
    left: Sequence[str] = ()
    """What stands before them, such as a word of the list."""


class Rival(NamedTuple):
    """A reading that came a close second, and differs in one line."""

    line: int
    is_row: bool
    grid: Grid
    words: list[str]
    directions: list[str]


class Puzzle(NamedTuple):
    grid: Grid
    words: list[str]
    directions: list[str]
    """Each word's keypad digits, as typed."""
    notes: list[str]
    has_unused_list: bool = False
    """Whether the grid came with a list, which gave way to a separate one."""
    skipped: Sequence[Skipped] = ()
    title: str | None = None
    page: int = 1
    origin: str = ""
    """Where the grid stands, as in "lines 3 to 14" or "page 2"."""
    count_puzzles: Callable[[], int] = lambda: 1
    """How many the grid's file holds, for which all of it is read."""
    rival: Rival | None = None
    is_folded: bool = False
    doubts: Sequence[Doubt] = ()
    corners: Sequence[Sequence[Point]] = ()
    """If the grid came from a picture or a page: where its cells lie there."""
    picture: Callable[[], Pixels] | None = None
    scan: Scan | None = None
    typed_rows: Callable[[], Sequence[TypedRow]] = tuple
    """If the grid came from a text: its letters in reading order. Only an edit asks."""
    word_lines: Sequence[int] = ()
    """If the list came from a text: the line of each word."""
    done: Collection[str] = ()
    """Those of `words` that the picture shows as already found."""
    cautions: Sequence[str] = ()
    """Those of `notes` that say that the file may not have been read as it is shown."""
