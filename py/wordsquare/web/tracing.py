"""What a drag along the board means: that match of a listed word counts, or the letters are one more word."""

from typing import Any

from ..answer.words import Word
from ..editing.changes import Add
from ..model import letters
from ..model.directions import ALL, from_digits
from ..model.errors import PuzzleError
from ..model.phrasing import quote
from ..solver import solve
from .edits import edited


def trace(grid: str, typed: str, rules: dict[str, Any], cells: list[int]) -> dict[str, Any]:
    """The new texts, the word, and the number of its match, or None if it has no other."""
    solution = solve(grid, typed, **rules)
    board = solution.puzzle.grid
    for path in cells, cells[::-1]:  # a listed word may be dragged from either end
        if found := _match_on(solution.words, path):
            return found | {
                "grid": grid,
                "words": typed,
                "isInPlace": True,
                "message": f"Marked {quote(found['word'])} there.",
            }
    if not all(map(board.cell, cells)):
        raise PuzzleError("A word cannot cross an empty cell.")
    text = "".join(letters.capital(board.cell(cell)) for cell in cells)
    if solution.words and not any(word.word.isupper() for word in solution.words):
        text = "".join(letters.lower(board.cell(cell)) for cell in cells)
    way = next(way for way in ALL if way.down * board.width + way.right == cells[1] - cells[0])
    if way not in from_digits(rules["directions"]):
        raise PuzzleError(f"{quote(text)} runs {way.name}, and that direction is switched off under Options.")
    longer = edited(grid, typed, rules, Add([text]))
    if not longer["isInPlace"] and longer["grid"] != grid:
        rules = rules | {"puzzle": 1}
    if not (found := _match_on(solve(longer["grid"], longer["words"], **rules).words, cells)):
        raise PuzzleError(f"{quote(text)} cannot be marked there. Look at its line in Words.")
    return found | longer | {"message": f"Added {quote(text)} to the list."}


def _match_on(words: list[Word], cells: list[int]) -> dict[str, Any] | None:
    for word in words:
        for number, hit in enumerate(word.hits() if word.count else [], 1):
            if list(hit.path) == cells:
                return {"word": word.word, "number": number if word.count > 1 else None}
    return None
