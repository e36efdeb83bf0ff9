"""Read each cell alone, and then all of them as one alphabet in one font."""

from functools import cache
from string import digits
from typing import NamedTuple

import numpy as np

from . import network, twins
from .alphabets import CELL_SHAPES, PAIRS, RARE, SCRIPTS, shape_of
from .patches import CELL_LETTER, TURNS, Frames, cell_patches
from .pixels import Array, Floats, Pyramid

EMPTY, FOREIGN, BLOTTED, FIRST_LETTER = range(4)
"""Places in CELL_SHAPES."""
_SURE = 0.98
"""What the small network is less sure of goes to the large one."""
_GLANCES = ((1.1, 0.5 + 0.5j), (0.92, -0.5 - 0.5j))
"""What that is still unsure of is read again: larger, smaller, and nudged."""
_HOPELESS = 0.5
_RIM = 6
_UNSEEN = 1.5
"""The log odds against a letter that the grid has nowhere else."""
_RARE = 0.1
"""The network was shown more accents than grids have."""
_SEEN_ACCENT = 0.3
"""A speck over a letter seldom gets more of the network's odds than this."""
_SAMPLE = 24
_LETTERS = 0.45
"""Noise and drawings spread their odds over many shapes. A letter gives most to itself and its look-alikes."""
_PLAINLY_UPRIGHT = 0.82
_TURNED = 0.015
"""How much better a grid must read to be taken as turned. One of X and O reads as well any way up."""


class Alphabet(NamedTuple):
    script: str
    letters: tuple[str, ...]
    other_case: float
    """How readily a letter is taken in its other case. The grid comes out in one all the same."""
    cost: float
    """The log odds against it, for each cell. Look-alikes are read in the plainest alphabet that explains them."""


def _letters(script: str, case: str) -> tuple[str, ...]:
    pairs = [pair for pair in dict.fromkeys(PAIRS.values()) if script == "Latin" and pair[0] in case]
    return *case, *pairs


_ALPHABETS = [
    *(
        Alphabet(name, _letters(name, case), other_case, cost + 0.01 * (name != "Latin"))
        for name, cases in SCRIPTS.items()
        for case in cases
        for other_case, cost in ((0.02, 0), (0.7, 0.25))
    ),
    *(Alphabet("Latin", (*case, *digits), 0.02, 0.15) for case in SCRIPTS["Latin"]),
    Alphabet("Latin", tuple(digits), 0, 0),
]


def turn_of(pyramid: Pyramid, frames: Frames) -> tuple[complex, bool] | None:
    """Which of TURNS sets the letters upright, judging by a few. None if they are no letters any way up."""
    few = frames.take(slice(None, None, len(frames.centres) // _SAMPLE + 1))
    readings = [_legibility(_scores("glance", pyramid, few))]
    if readings[0] > _PLAINLY_UPRIGHT:
        return TURNS[0]
    readings += [_legibility(_scores("glance", pyramid, turned(few, *turn))) for turn in TURNS[1:]]
    if max(readings) < _LETTERS / 2:
        return None
    rivals = {
        at: _legibility(_scores("cells", pyramid, turned(few, *TURNS[at]))) - _TURNED * bool(at)
        for at, reading in enumerate(readings)
        if reading >= sorted(readings)[-3] and reading > max(readings) - 0.1
    }
    best = max(rivals, key=rivals.__getitem__)
    return TURNS[best] if rivals[best] > _LETTERS else None


def turned(frames: Frames, turn: complex, is_mirrored: bool) -> Frames:
    """As seen after `upright`."""
    across, down = (
        step.real * frames.across + step.imag * frames.down for step in ((-1 if is_mirrored else 1) / turn, 1j / turn)
    )
    return Frames(frames.centres, across, down)


def upright(places: Array, turn: complex, is_mirrored: bool) -> Array:
    return np.asarray((-(places * turn).conj() if is_mirrored else places * turn).round())


def _legibility(scores: Floats) -> float:
    """How likely a cell is, on average, to be an upright letter."""
    odds = np.sort(_odds(scores)[:, FOREIGN:])[:, -3:].sum(1)
    return float((odds * np.exp(network.log_softmax(scores[:, -len(TURNS) :]))[:, 0]).mean())


def shapes(pyramid: Pyramid, frames: Frames) -> tuple[Floats, Floats]:
    """How likely each place is to hold each of CELL_SHAPES, and the patches that were read."""
    patches = cell_patches(pyramid, frames)
    odds = _odds(twins.scores_of("glance", patches))
    alphabet = alphabet_of(odds)
    unsure = np.flatnonzero(_sureness(odds, alphabet) < _SURE)
    if len(unsure):
        odds[unsure] = 0.1 * odds[unsure] + 0.9 * _odds(twins.scores_of("cells", patches[unsure]))
    unsure = unsure[(_sureness(odds[unsure], alphabet) < 0.9) & (odds[unsure, EMPTY] < 0.7)]
    if 0 < len(unsure) < _HOPELESS * len(odds):
        centres, across, down = frames.take(unsure)
        for scale, nudge in _GLANCES:
            moved = centres + (nudge.real * across + nudge.imag * down) / CELL_LETTER
            odds[unsure] += _odds(_scores("cells", pyramid, Frames(moved, across * scale, down * scale)))
        odds[unsure] /= len(_GLANCES) + 1
    return odds, patches


def have_ink(patches: Floats) -> Array:
    """Whether more than a dot stands where the letter would."""
    inner = patches[:, :, _RIM + 2 : -_RIM - 2, _RIM + 2 : -_RIM - 2].mean(1).reshape(len(patches), -1)
    return np.asarray((np.abs(inner - np.median(inner, 1)[:, None]) > 0.6).mean(1) > 0.12)


def alphabet_of(odds: Floats) -> Alphabet:
    weights = odds[:, FIRST_LETTER:].sum(1)

    def fit(alphabet: Alphabet) -> float:
        chances = _in_either_case(odds, alphabet) @ np.sqrt(_columns(alphabet)[2])
        return float(np.log(chances + 1e-3) @ weights - alphabet.cost * weights.sum())

    return max(_ALPHABETS, key=fit)


def as_letters(odds: Floats, patches: Floats, alphabet: Alphabet) -> Floats:
    """How likely each cell is to be each letter. An accent is more believable in a grid that plainly has some."""
    seen, weights = _in_either_case(odds, alphabet), _columns(alphabet)[2]
    likely = _shares(seen * weights)
    counts = np.bincount(likely.argmax(1)[likely.max(1) > 0.9], minlength=len(weights))
    weights = np.where(counts > 1, 1, np.sqrt(weights) if counts[weights < 1].sum() > 2 else weights)
    likely = _compared(patches, _shares(seen * weights))
    # An accent barely changes how a cell looks. Where the network saw one, that stays a doubt.
    return _shares(np.maximum(likely, seen * (seen > _SEEN_ACCENT) * (weights < 1)))


def _compared(patches: Floats, letters: Floats) -> Floats:
    """A grid has one font, so an unsure cell should look like the sure cells of its letter, and unlike the others."""
    inner = patches[:, :, _RIM:-_RIM, _RIM:-_RIM].sum(1).reshape(len(letters), -1)
    inner -= inner.mean(1, keepdims=True)
    inner /= np.sqrt((inner * inner).sum(1, keepdims=True)) + 1e-6
    best, is_sure = letters.argmax(1), letters.max(1) > _SURE
    known = np.flatnonzero(np.bincount(best[is_sure]))
    is_member = (best[:, None] == known) & is_sure[:, None]
    sums, counts = network.products(is_member.T.astype(np.float32), inner.T), is_member.sum(0) - is_member
    # Each cell is taken out of its own letter's mean.
    products = network.products(inner, sums)
    lengths = np.sqrt(np.maximum((sums * sums).sum(1) - is_member * (2 * products - 1), 1e-6))
    likeness = np.where(counts > 0, (products - is_member) / lengths, np.nan)
    if len(own := likeness[is_member & (counts > 0)]) < _SAMPLE:
        return letters
    # A cell that a pen has crossed is less like every letter, and says less about which it is.
    nearest = np.where(counts > 0, likeness, -1).max(1, keepdims=True)
    usual = np.median(own)
    unlike = np.full(letters.shape, _UNSEEN, np.float32)
    apart = (np.maximum(nearest, (nearest + usual) / 2) - likeness) / np.maximum(0.02, 1 - np.minimum(nearest, usual))
    unlike[:, known] = np.where(counts > 0, np.minimum(apart, _UNSEEN + 1.5), _UNSEEN)
    return _shares(letters * np.exp(-unlike))


def _sureness(odds: Floats, alphabet: Alphabet) -> Array:
    """Of a letter in whichever case, or that there is none."""
    seen = _in_either_case(odds, alphabet)
    letter = seen.max(1) / (seen.sum(1) + odds[:, :FIRST_LETTER].sum(1) + 1e-3)
    return np.asarray(np.maximum(letter, odds[:, EMPTY] ** 0.3))


def _in_either_case(odds: Floats, alphabet: Alphabet) -> Floats:
    own, other, _ = _columns(alphabet)
    return np.asarray(odds[:, own] + np.float32(alphabet.other_case) * odds[:, other] * (own != other))


@cache
def _columns(alphabet: Alphabet) -> tuple[Array, Array, Array]:
    """Each letter's place in CELL_SHAPES, that of its other case, and how common it is."""
    numbers = {shape: at for at, shape in enumerate(CELL_SHAPES)}
    own = [numbers[shape_of(letter)] for letter in alphabet.letters]
    other = [numbers.get(shape_of(letter.swapcase()), at) for letter, at in zip(alphabet.letters, own, strict=True)]
    weights = [_RARE if letter in RARE or letter in PAIRS else 1 for letter in alphabet.letters]
    return np.array(own), np.array(other), np.array(weights, np.float32)


def _shares(values: Array) -> Floats:
    return np.asarray((values + 1e-9) / (values + 1e-9).sum(1, keepdims=True), np.float32)


def _scores(name: str, pyramid: Pyramid, frames: Frames) -> Floats:
    return network.run(name, cell_patches(pyramid, frames))[:, 0, 0]


def _odds(scores: Floats) -> Floats:
    return np.exp(network.log_softmax(scores[:, : -len(TURNS)]))
