"""Read each cell alone, and then all of them as one alphabet in one font."""

from functools import cache
from string import digits
from typing import NamedTuple

import numpy as np

from ..model.letters import without_accent
from . import network, twins
from .alphabets import CELL_SHAPES, PAIRS, RARE, SCRIPTS, shape_of
from .patches import TURNS, Frames, cell_patches
from .pixels import Array, Floats, Pyramid

EMPTY, FOREIGN, BLOTTED, FIRST_LETTER = range(4)
"""Places in CELL_SHAPES."""
_SURE = 0.98
"""What the small network is less sure of goes to the large one."""
_AGAIN = 1.1, 0.92
"""What that is still unsure of is read again, larger and smaller."""
_ASTRAY = 0.15
"""So is a letter whose two guessed centres are so many capitals apart."""
_HOPELESS = 0.5
_RIM = 6
_UNSEEN = 1.5
"""The log odds against a letter that the grid has nowhere else."""
_RARE = 0.1
"""The network was shown more accents than grids have."""
_LONE_ACCENT, _FURTHER_ACCENT = 0.007, 0.1
"""A pen's stroke passes for one too. These are the odds in a grid that plainly has none, and in one that has others."""
_SEEN_ACCENT = 0.4
"""A speck over a letter seldom gets more of the network's odds than this."""
_SAMPLE = 24
_LETTERS = 0.45
"""Noise and drawings spread their odds over many shapes. A letter gives most to itself and its look-alikes."""
_PLAINLY_UPRIGHT, _PLAINLY_OURS = 0.82, 0.9
_TURNED = 0.015
"""How much better a grid must read to be taken as turned. One of X and O reads as well any way up."""
_MIXED = 0.7
_ALIKE = dict(zip("cosuvwxzlCOSUVWXZI", "COSUVWXZIcosuvwxzl", strict=True))
"""Only its size tells each of these from a letter of the other case."""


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
        for other_case, cost in ((0.02, 0), (_MIXED, 0.25))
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
    # Some way up, another script looks much like ours. It has no capitals, so the finder takes it for smaller.
    larger = Frames(few.centres, few.across * 1.2, few.down * 1.2)
    if rivals[best] < _PLAINLY_OURS and _odds(_scores("cells", pyramid, larger))[:, FOREIGN].mean() > 0.5:
        return TURNS[0]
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
    odds = np.sort(np.delete(_odds(scores), [EMPTY, BLOTTED], 1))[:, -3:].sum(1)
    return float((odds * np.exp(network.log_softmax(scores[:, -len(TURNS) :]))[:, 0]).mean())


def shapes(pyramid: Pyramid, frames: Frames, elsewhere: Array) -> tuple[Floats, Floats]:
    """How likely each place is to hold each of CELL_SHAPES, and the patches that were read.

    `elsewhere` is a second guess at each centre.
    """
    patches = cell_patches(pyramid, frames)
    odds = _odds(twins.scores_of("glance", patches))
    alphabet, is_astray = alphabet_of(odds), np.abs(elsewhere - frames.centres) > _ASTRAY * np.abs(frames.down)
    unsure = np.flatnonzero((_sureness(odds, alphabet) < _SURE) | is_astray)
    if len(unsure):
        odds[unsure] = _odds(twins.scores_of("cells", patches[unsure]))
    unsure = unsure[((_sureness(odds[unsure], alphabet) < _SURE) & (odds[unsure, EMPTY] < 0.7)) | is_astray[unsure]]
    if 0 < len(unsure) < _HOPELESS * len(odds):
        _, across, down = frames.take(unsure)
        again = [Frames(elsewhere[unsure], across * scale, down * scale) for scale in _AGAIN]
        readings = [odds[unsure], *(_odds(_scores("cells", pyramid, one)) for one in again)]
        odds[unsure] = _shares(np.sum([one * _sureness(one, alphabet)[:, None] ** 3 for one in readings], 0))
    return odds, patches


def legibility_of(pyramid: Pyramid, frames: Frames) -> Array:
    """How surely a letter stands at each place."""
    return np.asarray(np.sort(_odds(_scores("cells", pyramid, frames))[:, FIRST_LETTER:])[:, -3:].sum(1))


def are_specks(pyramid: Pyramid, centres: Array, sizes: Array) -> bool:
    """Whether hardly any of these is a letter, whichever way up, judging by a few."""
    few = Frames(centres, sizes + 0j, sizes * 1j).take(slice(None, None, len(centres) // (2 * _SAMPLE) + 1))
    return bool(_odds(_scores("glance", pyramid, few))[:, [EMPTY, BLOTTED]].sum(1).mean() > 0.85)


def have_ink(patches: Floats) -> Array:
    """Whether more than a dot stands where the letter would, or a stroke crosses there."""
    inner = patches[:, :, _RIM + 2 : -_RIM - 2, _RIM + 2 : -_RIM - 2].mean(1)
    is_ink = np.abs(inner - np.median(inner, (1, 2), keepdims=True)) > 0.6
    return np.asarray((is_ink.mean((1, 2)) > 0.12) | is_ink.any(1).all(1) | is_ink.any(2).all(1))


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
    accent = _FURTHER_ACCENT if counts[weights < 1].sum() > 2 else _LONE_ACCENT
    weights = np.where((counts > 1) | (weights == 1), 1, accent)
    likely = _compared(patches, seen, weights, alphabet)
    # An accent barely changes how a cell looks. Where the network saw one, that stays a doubt.
    return _shares(np.maximum(likely, seen / 2 * (seen > _SEEN_ACCENT) * (weights < 1)))


def _compared(patches: Floats, seen: Floats, weights: Array, alphabet: Alphabet) -> Floats:
    """A grid has one font, so an unsure cell should look like the sure cells of its letter, and unlike the others."""
    letters = _shares(seen * weights)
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
    for at, letter in enumerate(alphabet.letters):  # with an accent, a letter looks much as it does without
        if letter in RARE and at not in known and (bare := without_accent(letter)) in alphabet.letters:
            unlike[:, at] = unlike[:, alphabet.letters.index(bare)]
    unlike *= seen.sum(1, keepdims=True) ** 2  # a cell that hardly reads as a letter is badly framed, and like none
    trust = np.clip(1 - (usual - nearest), 0.5, 1)  # the networks are too sure of a crossed cell
    return _shares(_shares(seen) ** trust * weights * np.exp(-unlike))


def _sureness(odds: Floats, alphabet: Alphabet) -> Array:
    """Of a letter in whichever case, or that there is none."""
    seen = _in_either_case(odds, alphabet)
    letter = seen.max(1) / (seen.sum(1) + odds[:, :FIRST_LETTER].sum(1) + 1e-3)
    return np.asarray(np.maximum(letter, odds[:, EMPTY] ** 0.3))


def _in_either_case(odds: Floats, alphabet: Alphabet) -> Floats:
    own, other, _, readiness = _columns(alphabet)
    return np.asarray(odds[:, own] + readiness * odds[:, other])


@cache
def _columns(alphabet: Alphabet) -> tuple[Array, Array, Array, Array]:
    """Each letter's place in CELL_SHAPES, that of its other case, how common it is, and how readily it is the other."""
    numbers = {shape: at for at, shape in enumerate(CELL_SHAPES)}
    alike = _ALIKE if alphabet.other_case < _MIXED else {}
    own = np.array([numbers[shape_of(letter)] for letter in alphabet.letters])
    others = [shape_of(alike.get(letter, letter.swapcase())) for letter in alphabet.letters]
    other = np.array([numbers.get(shape, at) for shape, at in zip(others, own, strict=True)])
    weights = [_RARE if letter in RARE or letter in PAIRS else 1 for letter in alphabet.letters]
    readiness = np.array([_MIXED if letter in alike else alphabet.other_case for letter in alphabet.letters])
    return own, other, np.array(weights, np.float32), (readiness * (own != other)).astype(np.float32)


def _shares(values: Array) -> Floats:
    return np.asarray((values + 1e-9) / (values + 1e-9).sum(1, keepdims=True), np.float32)


def _scores(name: str, pyramid: Pyramid, frames: Frames) -> Floats:
    return network.run(name, cell_patches(pyramid, frames))[:, 0, 0]


def _odds(scores: Floats) -> Floats:
    return np.exp(network.log_softmax(scores[:, : -len(TURNS)]))
