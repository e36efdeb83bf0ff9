"""Which words the picture shows as found already: ringed, struck or coloured in the grid, or crossed off the list."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from ..model.directions import ALL_KEY
from ..search import Search
from ..search.lookup import Lookup
from . import network
from .board import Board
from .finder import Map
from .lines import TextLine
from .patches import ENTRY_UNIT, entry_path, strip_patch
from .pixels import Array, Floats, Pyramid

_MOST_WORDS, _MOST_PLACES = 200, 3
_SUREST = 4.5
"""The network's log odds count for no more than this, since pages have ornaments that it was never shown."""
_SHARES = np.array([0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95])[:, None]
"""How much of a page may be done."""
_HABITS = 0.01, 0.97
"""The odds that a found word is marked in the grid, or on the list, by someone who does not mark there and who does."""
_CLEAN = 30
"""The odds of a page with no word done, against each other share and habit."""
_DONE = 0.85
"""A word that is less likely than this to be done is left."""


def in_grid(pyramid: Pyramid, board: Board, words: Sequence[str], search: Search) -> Array:
    """For each word, the log odds of a mark along it."""
    centres, corners = np.zeros(board.has_letter.shape, complex), board.corners
    centres[board.has_letter] = board.frames.centres
    steps = np.sqrt(np.abs(np.diff(corners)[1:] * np.diff(corners, axis=0)[:, 1:]))
    lookup, owners, strips = Lookup(search, words, [ALL_KEY] * len(words)), [], []
    for word in range(min(len(words), _MOST_WORDS)):
        for hit in lookup.hits(word, _MOST_PLACES):
            places = np.array(list(map(search.grid.place, hit.path))) - 1
            if len(places) > 1 and np.abs(np.diff(places, axis=0)).max() == 1:  # not round an edge
                owners.append(word)
                strips.append(strip_patch(pyramid, centres[*places.T], float(steps[*places.T].mean())))
    odds = np.full(len(words), -np.inf)
    np.maximum.at(odds, np.array(owners, int), _scores(strips)[:, 0])
    return np.where(np.isfinite(odds), odds, -1)  # a word with no place has hardly been found, unless it was misread


def in_list(pyramid: Pyramid, lines: Sequence[TextLine], to_picture: Map) -> Array:
    """For each entry, the log odds of a mark on it or beside it."""
    strips = []
    for line in lines:
        start, stop = line.ends()
        top, bottom = to_picture(start + np.array([0, 1j * line.height]))
        strips.append(
            strip_patch(pyramid, to_picture(entry_path(start, stop, line.height)), ENTRY_UNIT * abs(bottom - top))
        )
    return _scores(strips)[:, 1]


def are_done(*evidence: Array) -> Array:
    """People mark the grid, the list or both, and keep to that. So the whole page says what one word's marks mean."""
    ratios = np.exp(np.clip(evidence, -_SUREST, _SUREST))
    habits = np.array(list(product(_HABITS, repeat=len(evidence)))[1:])[..., None]
    if_done = _SHARES * (1 - habits + habits * ratios).prod(1)[:, None]
    either = 1 - _SHARES + if_done
    fits = np.log(either).sum(2, keepdims=True)
    weights = np.exp(fits - np.logaddexp(np.logaddexp.reduce(fits.ravel()), np.log(_CLEAN)))
    return np.asarray((weights * if_done / either).sum((0, 1)) > _DONE)


def _scores(strips: list[Floats]) -> Floats:
    return network.run("marks", np.array(strips))[:, 0, 0] if strips else np.zeros((0, 2), np.float32)
