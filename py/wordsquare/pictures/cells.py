"""Read each cell alone, and then all of them as one alphabet."""

from functools import cache
from string import digits
from typing import NamedTuple

import numpy as np

from . import network
from .alphabets import CELL_SHAPES, RARE, SCRIPTS, shape_of
from .ink import Array, Grey
from .network import CELL, CELL_LETTER, TURNS, Floats

_OFFSETS = np.arange(CELL, dtype=np.float32) - (CELL - 1) / 2
_SURE = 0.97
# A cell that is not sure is read again: a little larger, a little smaller, and nudged.
_GLANCES = ((1.12, 0j), (0.9, 0j), (1, 0.7 + 0.7j), (1, -0.7 - 0.7j))
_UPRIGHT = 2.5
"""The log odds by which the network was taught to expect upright letters."""


class Frames(NamedTuple):
    """For each cell its centre, and the two vectors as long as a capital is high: to its right, and down."""

    centres: Array
    across: Array
    down: Array

    def take(self, chosen: Array) -> "Frames":
        return Frames(*(part[chosen] for part in self))


class Alphabet(NamedTuple):
    script: str
    letters: str
    cost: float
    """The log odds against it, for each cell. Look-alikes are read in the plainest alphabet that explains them."""


_ALPHABETS = [
    *(Alphabet(name, case, 0.01 * (name != "Latin")) for name, cases in SCRIPTS.items() for case in cases),
    *(Alphabet(name, "".join(cases), 0.35) for name, cases in SCRIPTS.items()),
    *(Alphabet("Latin", case + digits, 0.15) for case in SCRIPTS["Latin"]),
    Alphabet("Latin", digits, 0),
]


def quarter_turns(grey: Grey, frames: Frames, is_light: bool) -> int:
    scores = _scores(grey, frames.take(np.arange(len(frames.centres))[:: len(frames.centres) // 24 + 1]), is_light)
    votes = np.maximum(network.log_softmax(scores[:, -TURNS:]), -6).mean(0)
    return int((votes - [_UPRIGHT / 2, 0, 0, 0]).argmax())


def shapes(grey: Grey, frames: Frames, is_light: bool) -> Floats:
    """How likely each cell is to be each of CELL_SHAPES."""
    odds = np.exp(network.log_softmax(_scores(grey, frames, is_light)[:, :-TURNS]))
    return np.asarray(odds, np.float32)


def second_look(grey: Grey, frames: Frames, is_light: bool, odds: Floats, alphabet: Alphabet) -> Floats:
    unsure = np.flatnonzero(as_letters(odds, alphabet).max(1) * (1 - odds[:, 0]) < _SURE)[:200]
    if len(unsure):
        centres, across, down = frames.take(unsure)
        for scale, nudge in _GLANCES:
            moved = centres + (nudge.real * across + nudge.imag * down) / CELL_LETTER
            odds[unsure] += shapes(grey, Frames(moved, across * scale, down * scale), is_light)
        odds[unsure] /= len(_GLANCES) + 1
    return odds


def alphabet_of(odds: Floats) -> Alphabet:
    def fit(alphabet: Alphabet) -> float:
        places, weights = _columns(alphabet.letters)
        return float(np.log(odds[:, places] @ np.sqrt(weights) + 1e-3).mean()) - alphabet.cost

    return max(_ALPHABETS, key=fit)


def as_letters(odds: Floats, alphabet: Alphabet) -> Floats:
    """How likely each cell is to be each letter. An accent is more believable in a grid that plainly has some."""
    places, weights = _columns(alphabet.letters)
    likely = odds[:, places] * weights + 1e-9
    plain = likely.max(1) > 0.9 * likely.sum(1)
    seen = np.bincount(likely.argmax(1)[plain], minlength=len(places))
    likely = (
        odds[:, places] * np.where(seen > 1, 1, weights * (1 + 3 * (seen[weights < 1].sum() > 2) * (weights < 1)))
        + 1e-9
    )
    return np.asarray(likely / likely.sum(1, keepdims=True), np.float32)


@cache
def _columns(letters: str) -> tuple[Array, Array]:
    places = np.array([CELL_SHAPES.index(shape_of(letter)) for letter in letters])
    return places, np.array([0.05 if letter in RARE else 1 for letter in letters], np.float32)


def _scores(grey: Grey, frames: Frames, is_light: bool) -> Floats:
    centres, across, down = (part.astype(np.complex64)[:, None, None] for part in frames)
    points = centres + (across * _OFFSETS + down * _OFFSETS[:, None]) / np.float32(CELL_LETTER)
    patches = grey.sample(points, float(np.median(np.abs(frames.down))) / CELL_LETTER, is_light)
    contrast = float(np.median(np.ptp(patches.reshape(len(patches), -1), axis=1)))
    return network.run("cells", network.as_ink(patches, 0.25 * contrast + 1e-3))[:, 0]
