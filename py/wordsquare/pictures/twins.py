"""A grid has one font and few letters, so most cells look just like another, and need no reading of their own."""

import numpy as np

from . import network
from .pixels import Floats

_ROUNDS = 24, 48
"""So many cells are read, and their twins set aside. Letters that have no twin by then seldom get one."""
_MOST_APART = 1.5
"""The sum of squared differences between twins. Different letters are over 3 apart, but for hairline accents."""
_ON_PAPER, _BY_INK = 0.1, 0.35
"""How much twins may differ at a pixel. Edges shift a little, but a faint accent shows where the other is bare."""
_SIDE = 5
"""Columns that are left out on either side, where the neighbours show."""


def scores_of(name: str, patches: Floats) -> Floats:
    """A network's scores for each patch."""
    own = patches[..., _SIDE:-_SIDE].sum(1)
    own -= np.median(own[:, ::3, ::3].reshape(len(own), -1), 1)[:, None, None]
    own /= np.abs(own).max((1, 2), keepdims=True) + 1e-3
    coarse = (own[:, ::2, ::2] + own[:, 1::2, 1::2]).reshape(len(own), -1)
    slack = _ON_PAPER + _BY_INK * _spread(_spread(own.clip(0, 1)).swapaxes(1, 2)).swapaxes(1, 2)
    source, left, scores = np.empty(len(own), np.intp), np.arange(len(own)), list[Floats]()
    for most in *_ROUNDS, len(own):
        is_read = np.arange(len(left)) % -(-len(left) // most) == 0
        read, left = left[is_read], left[~is_read]
        source[read] = sum(map(len, scores)) + np.arange(len(read))
        scores.append(network.run(name, patches[read])[:, 0, 0])
        if len(left):
            known = coarse[read]
            nearest = read[((known * known).sum(1) - 2 * network.products(coarse[left], known)).argmin(1)]
            apart = np.abs(own[left] - own[nearest])
            is_twin = (apart < np.minimum(slack[left], slack[nearest])).all((1, 2))
            is_twin &= (apart * apart).sum((1, 2)) < _MOST_APART
            source[left[is_twin]], left = source[nearest[is_twin]], left[~is_twin]
        if not len(left):
            break
    return np.concatenate(scores)[source]


def _spread(ink: Floats) -> Floats:
    """The most ink in each pixel and those above and below it."""
    padded = np.pad(ink, ((0, 0), (1, 1), (0, 0)))
    return np.asarray(np.maximum(ink, np.maximum(padded[:, :-2], padded[:, 2:])))
