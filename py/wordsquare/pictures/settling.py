"""The list settles the cells that the pixels leave in doubt."""

from collections.abc import Callable, Mapping
from itertools import combinations

import numpy as np

from ..model import letters
from ..model.directions import ALL_KEY
from ..model.grid import Grid, grid_of
from ..model.phrasing import some
from ..search import Search
from ..search.lookup import Lookup
from .board import Board
from .pixels import Array
from .spelling import plain

_SHORTEST = 3
"""A shorter word fits too many places to say anything about one cell."""
_TWO_GAPS = 6
_FIRST, _PER_LETTER = 7, 3
"""A listed word is somewhere. Each letter that fits makes it so many times likelier that this is its place."""
_MOST = 150
"""Lists have typos, so a word makes a letter at most so many times likelier."""
_MOST_WORDS = 300


def settle(board: Board, words: Mapping[str, float], search: Callable[[Grid], Search]) -> Board:
    """Each word comes with how sure its own reading is. Accents are left to the pixels."""
    kinds = np.array(list(map(plain, board.alphabet.letters)))
    read = board.odds.argmax(1)
    grid = grid_of([list(map(plain, row)) for row in board.cells])
    numbers = {grid.width * row + column: at for at, (row, column) in enumerate(np.argwhere(board.has_letter).tolist())}
    keys = dict(zip(map(plain, letters.search_keys(list(words))), words.values(), strict=True))
    keys = {key: sureness for key, sureness in list(keys.items())[:_MOST_WORDS] if len(key) >= _SHORTEST}
    exact = Lookup(search(grid), list(keys), [ALL_KEY] * len(keys))
    tries = [(key, key) for key, count in zip(keys, exact.counts, strict=True) if count]
    tries += [(key, one) for key, count in zip(keys, exact.counts, strict=True) if not count for one in _with_gaps(key)]
    lookup = Lookup(search(grid), [pattern for _, pattern in tries], [ALL_KEY] * len(tries))
    best: dict[str, tuple[float, list[int], Array, float]] = {}
    for at, (key, pattern) in enumerate(tries):
        weight = min(
            _MOST, _FIRST * _PER_LETTER ** (len(key) - pattern.count(letters.WILDCARD) - 1), 1 / (1.001 - keys[key])
        )
        for hit in lookup.hits(at, 3):
            if len(path := [numbers[index] for index in hit.path]) == len(key):
                is_wanted = kinds == np.array(list(key))[:, None]
                as_read = kinds == kinds[read[path], None]
                fit = float(np.prod((board.odds[path] * is_wanted).sum(1) / (board.odds[path] * as_read).sum(1)))
                if fit * weight > best.get(key, (1,))[0]:
                    best[key] = fit * weight, path, is_wanted, weight
    odds = board.odds.copy()
    for _, path, is_wanted, weight in best.values():
        odds[path] *= np.where(is_wanted, weight, 1)
    odds /= odds.sum(1, keepdims=True)
    places, now = np.argwhere(board.has_letter) + 1, odds.argmax(1)
    changes = [
        f"row {places[at, 0]}, column {places[at, 1]} as {board.alphabet.letters[now[at]]}"
        for at in np.flatnonzero(now != read)
    ]
    notes = [f"The list settled what the picture left in doubt: {some(changes)}."] if changes else []
    return board._replace(odds=odds, notes=board.notes + notes)


def _with_gaps(key: str) -> list[str]:
    gaps = [gap for count in (1, 2)[: 1 + (_TWO_GAPS <= len(key) < 16)] for gap in combinations(range(len(key)), count)]
    return ["".join(letters.WILDCARD if at in gap else char for at, char in enumerate(key)) for gap in gaps]
