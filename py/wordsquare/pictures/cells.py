"""Read each cell alone, and then all of them as one alphabet."""

from functools import cache
from string import digits
from typing import NamedTuple

import numpy as np

from . import network, twins
from .alphabets import CELL_SHAPES, RARE, SCRIPTS, shape_of
from .ink import Array, Grey
from .network import CELL, CELL_LETTER, TURNS, Floats

_OFFSETS = np.arange(CELL, dtype=np.float32) - (CELL - 1) / 2
_RADII, _SPOT = np.hypot(_OFFSETS, _OFFSETS[:, None]), 11
_SURE = 0.97
# A cell that is not sure is read again: a little larger, a little smaller, and nudged.
_GLANCES = ((1.12, 0j), (0.9, 0j), (1, 0.7 + 0.7j), (1, -0.7 - 0.7j))
_RIM = 5
_FAINT, _BARE = 0.2, 20.0
"""A patch with less ink than this in its middle is bare paper, with these log odds, and is not read."""
_UNSEEN = 2.0
"""The log odds against a letter that the grid has nowhere else."""
_ODD = 0.2
"""How much less like its kind than usual a cell may be."""
_SEEN_ACCENT = 0.2
"""A speck over a letter seldom gets more of the network's odds than this."""
_HOPELESS = 0.6
_SAMPLE = 20
_LETTERS = 0.6
"""Noise and drawings spread their odds over many shapes. A letter gives most to itself and its look-alikes."""
_UPRIGHT = 2.5
"""The log odds by which the network was taught to expect upright letters."""


class Frames(NamedTuple):
    """For each cell its centre, and the two vectors as long as a capital is high: to its right, and down."""

    centres: Array
    across: Array
    down: Array
    is_flipped: Array
    """Whether its letter is light where the others are dark, or the reverse."""

    @classmethod
    def of(cls, centres: Array, across: Array, down: Array) -> "Frames":
        return cls(centres, across, down, np.zeros(centres.shape, bool))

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


def quarter_turns(grey: Grey, frames: Frames, is_light: bool) -> int | None:
    """How the letters are turned, judging by a few. None if they are no letters any way up."""
    centres, across, down, _ = few = frames.take(np.arange(len(frames.centres))[:: len(frames.centres) // _SAMPLE + 1])
    scores = _scores(grey, few, is_light)
    votes = np.maximum(network.log_softmax(scores[:, -TURNS:]), -6).mean(0)
    if turns := int((votes - [_UPRIGHT / 2, 0, 0, 0]).argmax()):
        scores = _scores(grey, Frames.of(centres, across / 1j**turns, down / 1j**turns), is_light)
    odds = np.sort(np.exp(network.log_softmax(scores[:, :-TURNS]))[:, 1:])
    return turns if odds[:, -3:].sum(1).mean() > _LETTERS else None


def shapes(grey: Grey, frames: Frames, is_light: bool) -> Floats:
    """How likely each cell is to be each of CELL_SHAPES."""
    odds = np.exp(network.log_softmax(_scores(grey, frames, is_light)[:, :-TURNS]))
    return np.asarray(odds, np.float32)


def second_look(grey: Grey, frames: Frames, is_light: bool, odds: Floats, alphabet: Alphabet) -> Floats:
    unsure = np.flatnonzero(as_letters(odds, alphabet).max(1) * (1 - odds[:, 0]) < _SURE)
    if 0 < len(unsure) < _HOPELESS * len(odds):
        centres, across, down, is_flipped = frames.take(unsure)
        for scale, nudge in _GLANCES:
            moved = centres + (nudge.real * across + nudge.imag * down) / CELL_LETTER
            odds[unsure] += shapes(grey, Frames(moved, across * scale, down * scale, is_flipped), is_light)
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
        odds[:, places] * np.where(seen > 1, 1, weights * (1 + 9 * (seen[weights < 1].sum() > 2) * (weights < 1)))
        + 1e-9
    )
    return np.asarray(likely / likely.sum(1, keepdims=True), np.float32)


def hedged(letters: Floats, odds: Floats, alphabet: Alphabet) -> Floats:
    """An accent is rare, and barely changes how a cell looks. Where the network saw one, that stays a doubt."""
    places, weights = _columns(alphabet.letters)
    seen = odds[:, places] * (weights < 1)
    letters = np.maximum(letters, seen * (seen > _SEEN_ACCENT))
    return np.asarray(letters / letters.sum(1, keepdims=True), np.float32)


def compared(grey: Grey, frames: Frames, is_light: bool, letters: Floats) -> tuple[Floats, Array]:
    """A grid has one font, so an unsure cell should look like the sure cells of its letter, and unlike the others.

    Also which cells look like nothing of their kind, as a blotted one does.
    """
    inner = _greys(grey, frames, is_light, slice(_RIM, -_RIM)).reshape(len(letters), -1)
    inner -= inner.mean(1, keepdims=True)
    inner /= np.sqrt((inner * inner).sum(1, keepdims=True)) + 1e-6
    best, is_sure = letters.argmax(1), letters.max(1) > _SURE
    is_member = (best[:, None] == np.arange(letters.shape[1])) & is_sure[:, None]
    sums, counts = network.product(is_member.T.astype(np.float32), inner), is_member.sum(0) - is_member
    # Each cell is taken out of its own letter's mean.
    products = network.product(inner, sums.T)
    lengths = np.sqrt(np.maximum((sums * sums).sum(1) - is_member * (2 * products - 1), 1e-6))
    likeness = (products - is_member) / lengths
    is_known = counts[np.arange(len(best)), best] > 0
    if is_known.sum() < _SAMPLE:
        return letters, np.zeros(len(best), bool)
    own = likeness[np.arange(len(best)), best]
    usual = float(np.median(own[is_known]))
    spread = max(0.02, 1 - usual)
    unlike = np.where(counts > 0, np.maximum(usual - likeness, 0) / spread, _UNSEEN)
    voted = letters * np.exp(-np.minimum(unlike, _UNSEEN + 1)) + 1e-9
    is_odd = is_known & (own < usual - max(_ODD, 6 * spread))
    return np.asarray(voted / voted.sum(1, keepdims=True), np.float32), is_odd


@cache
def _columns(letters: str) -> tuple[Array, Array]:
    places = np.array([CELL_SHAPES.index(shape_of(letter)) for letter in letters])
    return places, np.array([0.02 if letter in RARE else 1 for letter in letters], np.float32)


def _scores(grey: Grey, frames: Frames, is_light: bool) -> Floats:
    patches = _patches(grey, frames, is_light)
    scores = np.zeros((len(patches), len(CELL_SHAPES) + TURNS), np.float32)
    scores[:, 0] = _BARE
    has_ink = patches[:, _RIM + 2 : -_RIM - 2, _RIM + 2 : -_RIM - 2].max((1, 2)) > _FAINT
    if has_ink.any():
        scores[has_ink] = twins.scores_of(patches[has_ink])
    return scores


def _patches(grey: Grey, frames: Frames, is_light: bool) -> Floats:
    patches = _greys(grey, frames, is_light, slice(None))
    contrast = float(np.median(np.ptp(patches.reshape(len(patches), -1), axis=1)))
    return network.as_ink(patches, 0.25 * contrast + 1e-3)


def _greys(grey: Grey, frames: Frames, is_light: bool, part: slice) -> Floats:
    """Some rows and columns of each cell's patch."""
    offsets, radii = _OFFSETS[part] / np.float32(CELL_LETTER), _RADII[part, part]
    centres, across, down = (one.astype(np.complex64)[:, None, None] for one in frames[:3])
    points = (centres + across * offsets) + down * offsets[:, None]
    patches = grey.sample(points, float(np.median(np.abs(frames.down))) / CELL_LETTER, is_light)
    if frames.is_flipped.any():  # only as far as the patch of colour that such a letter stands on
        flipped = 1 - patches[frames.is_flipped]
        flipped[:, radii > _SPOT] = np.median(flipped[:, np.abs(radii - _SPOT) < 1], axis=1)[:, None]
        patches[frames.is_flipped] = flipped
    return patches
