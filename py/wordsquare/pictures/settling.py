"""The list settles the cells that the pixels leave in doubt."""

from collections.abc import Callable, Mapping
from itertools import islice

import numpy as np

from ..model import letters
from ..model.directions import ALL
from ..model.grid import Grid, grid_of
from ..model.phrasing import some
from ..search import Search
from ..search.lookup import evidence
from .board import Board
from .pixels import Array
from .spelling import plain

_SHORTEST = 3
"""A shorter word fits too many places to say anything about one cell."""
_FIRST, _PER_LETTER = 7, 3
"""A listed word is somewhere. Each letter that fits makes it so many times likelier that this is its place."""
_MOST = 150
"""Lists have typos, so a word makes a letter at most so many times likelier."""
_SHARED_ERRORS = 0.25
"""A stroke misleads in the list much as in the grid, so where two unsure letters agree that counts for less."""
_MOST_WORDS = 300


def settle(board: Board, words: Mapping[str, Array], search: Callable[[Grid], Search]) -> Board:
    """Each word comes with how surely each of its characters was read. Accents are left to the pixels."""
    if board.odds.max(1).min() > 1 - 1 / _MOST:
        return board
    kinds, read = np.array(list(map(plain, board.alphabet.letters))), board.odds.argmax(1)
    keys = dict(map(_keyed, islice(words.items(), _MOST_WORDS)))
    present = evidence(search(grid_of([list(map(plain, row)) for row in board.cells])), list(filter(None, keys)))
    as_read = (board.odds * (kinds == kinds[read, None])).sum(1)
    fits = {char: board.odds[:, kinds == char].sum(1) / as_read for char in set("".join(keys))}
    padded, odds = np.pad(board.has_letter, 1), board.odds.copy()
    numbers = np.where(padded.ravel(), np.cumsum(padded) - 1, -1)
    strides = np.array([way.down * padded.shape[1] + way.right for way in ALL])[:, None]
    for key, sure in keys.items():
        if not _SHORTEST <= len(key) < max(padded.shape):
            continue
        runs = numbers.take(np.flatnonzero(padded)[:, None, None] + strides * np.arange(len(key)), mode="clip")
        if not len(paths := runs[runs.min(2) >= 0]):
            continue
        fit = np.prod([sure[at] * fits[char][paths[:, at]] + (1 - sure[at]) / 2 for at, char in enumerate(key)], 0)
        path, is_wanted = paths[fit.argmax()], kinds == np.array(list(key))[:, None]
        agrees = is_wanted[np.arange(len(key)), read[path]]
        same = int(agrees.sum())
        weight = min(_MOST, _FIRST * _PER_LETTER ** (same - 1))
        # A word that bends or wraps has its place already.
        if same == len(key) or (key not in present and 2 * same >= len(key) and fit.max() * weight > 1):
            gains = np.where(agrees, _SHARED_ERRORS, 1) / (1.001 - sure)
            odds[path] *= np.where(is_wanted, gains.clip(1, weight)[:, None], 1)
    odds /= odds.sum(1, keepdims=True)
    places, now = np.argwhere(board.has_letter) + 1, odds.argmax(1)
    changes = [
        f"row {places[at, 0]}, column {places[at, 1]} as {board.alphabet.letters[now[at]]}"
        for at in np.flatnonzero(now != read)
    ]
    notes = [f"The list settled what the picture left in doubt: {some(changes)}."] if changes else []
    return board._replace(odds=odds, notes=board.notes + notes)


def _keyed(word: tuple[str, Array]) -> tuple[str, Array]:
    """The letters that are sought, and how sure each is."""
    text, sure = word
    (key,) = map(plain, letters.search_keys([text]))
    own = [one for char, one in zip(text, sure, strict=False) if char.isalnum()]
    return key, np.array(own) if len(own) == len(key) else np.full(len(key), sure.min(initial=1))
