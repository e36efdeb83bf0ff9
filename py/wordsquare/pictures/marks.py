"""Which words the picture shows as found already: ringed, struck or coloured in the grid, or crossed off the list."""

from collections.abc import Sequence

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
_CLEAR, _LONE = 1.5, 4
"""The log odds of a mark that counts, and of one on a page that shows hardly any other."""
_UNMARKED = -2
"""People mark the grid, the list or both, so one that is bare says no more than this against the other."""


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
    return odds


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
    odds = np.max(evidence, 0) + np.maximum(np.min(evidence, 0), _UNMARKED) * 0.5 * (len(evidence) > 1)
    return np.asarray(odds > (_CLEAR if (odds > _CLEAR).sum() > 2 else _LONE))


def _scores(strips: list[Floats]) -> Floats:
    return network.run("marks", np.array(strips))[:, 0, 0] if strips else np.zeros((0, 2), np.float32)
