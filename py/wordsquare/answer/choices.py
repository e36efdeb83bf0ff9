"""The user's own choice among a word's matches: by its place, which an edit elsewhere cannot move, or its number."""

from collections.abc import Sequence

from ..model.errors import BadChoice, PuzzleError
from ..model.grid import Grid
from ..model.phrasing import plural, quote
from ..model.puzzle import Choice
from ..search import MAX_MATCHES, Hit
from .words import Match, Word

_MOST_MATCHES = 100 * MAX_MATCHES


def as_choice(word: str, given: object) -> Choice:
    """From what a caller may pass: a number, a Match, one cell, or several."""
    if isinstance(given, Match):
        return given.path or ((given.row, given.column), given.end)
    if isinstance(given, int) and given >= 0:
        return given
    cells = [given] if _is_cell(given) else given
    if isinstance(cells, list | tuple) and cells and all(map(_is_cell, cells)):
        return tuple(map(tuple, cells))
    kinds = "a whole number from 0 up, a match, or cells as (row, column)"
    raise PuzzleError(f"The choice for {quote(word)} must be {kinds}, not {quote(str(given))}.")


def chosen_hits(grid: Grid, text: str, word: Word, choice: Choice) -> list[Hit]:
    """One match, or for the number 0 none. `text` is the word as the choice names it."""
    if isinstance(choice, int):
        if choice > word.count:
            raise BadChoice(
                f"{quote(text)} was found {plural(word.count, 'time')}, so it has no match {choice:,}.", text
            )
        return word.hits(choice)[choice - 1 : choice] if choice else []
    for hit in word.hits(_MOST_MATCHES):
        if grid.place(hit.path[0]) == choice[0] and _is_on(list(map(grid.place, hit.path)), list(choice)):
            return [hit]
    first, last = (f"row {row}, column {column}" for row, column in (choice[0], choice[-1]))
    where = f"that starts at {first}" if len(choice) == 1 else f"on the chosen cells, from {first} to {last}"
    raise BadChoice(f"{quote(text)} has no match {where}.", text)


def _is_on(path: Sequence[tuple[int, int]], cells: Sequence[tuple[int, int]]) -> bool:
    return cells in (path, path[:1], [path[0], path[-1]])


def _is_cell(value: object) -> bool:
    return isinstance(value, list | tuple) and len(value) == 2 and all(type(part) is int for part in value)
