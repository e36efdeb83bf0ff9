"""From a lattice to a board: which way up it is, which of its places are cells, and what they hold."""

from typing import NamedTuple

import numpy as np

from . import cells
from .alphabets import CELL_SHAPES, shape_of
from .cells import Alphabet, Frames
from .fitting import Plane, Surface
from .ink import Array, Blobs, Grey, Inking, joined
from .lattice import FEWEST, Lattice, is_crowded
from .network import Floats

_FULL = 0.9
"""A block of which this much is letters is a rectangle with some letters lost, and no shape."""
_MOST_EXTRA = 0.07
"""The share of letters that may stand outside a rectangle: from a title, a list or an example."""
_PLAIN = 0.9
"""The odds of a letter that is plainly one."""
_MOST_BESIDE = 0.12
_FEWEST_IN_A_SHAPE = 24
_MOST_PLACES = 20_000
_COUNTING = [run[start:] for run in ("0123456789", " ABCDEFGHI") for start in range(3)]


class Board(NamedTuple):
    has_letter: Array
    """Rows and columns, False for a hole."""
    odds: Floats
    """For each letter in reading order, how likely it is to be each of the alphabet's."""
    alphabet: Alphabet
    is_faint: Array
    """For each letter, whether it may be no letter at all."""
    foreign: float
    """The share of cells that look like another script."""
    corners: Array
    inking: Inking
    flatten: Plane
    """From the picture to the page as seen from above, where a capital of the grid is 1 high."""
    raise_: Plane
    is_whole: bool
    """Whether it is a rectangle with nothing left over, so that no other attempt could be better."""
    is_trimmed: bool = False
    """Whether several letters that stood in line with it were left out."""

    @property
    def merit(self) -> float:
        sure = self.odds.max(1) * ~self.is_faint
        return float((2 * sure - 1).sum() * (1 if self.has_letter.all() else 0.85))


def board_of(grey: Grey, inking: Inking, lattice: Lattice) -> Board | None:
    blobs = grey.blobs(inking)
    places, members = np.array(list(lattice)), np.array(list(lattice.values()))
    if min(np.ptp(places.real), np.ptp(places.imag)) < 2:  # too thin to fit a surface to
        return None
    points, size = blobs.centres[members], np.median(blobs.sizes[members])
    across, down = (step / np.abs(step) * size for step in Surface(places, points).steps(places))
    if (turns := cells.quarter_turns(grey, Frames.of(points, across, down), inking.is_light)) is None:
        return None
    places = (places * 1j**turns).round()
    places -= places.real.min() + 1j * places.imag.min() - (1 + 1j)  # with a border of places that may yet be cells
    shape = int(places.imag.max()) + 2, int(places.real.max()) + 2
    if shape[0] * shape[1] > min(_MOST_PLACES, 6 * len(places)):
        return None
    surface, at = Surface(places, points), (places.imag.astype(int), places.real.astype(int))
    has_blob = np.zeros(shape, bool)
    has_blob[at] = True
    every = np.arange(shape[1]) + 1j * np.arange(shape[0])[:, None]
    frames, aspect = _frames(blobs, surface, places, members, every)
    is_read = has_blob | (_neighbours(has_blob) > 0)
    is_read[1:-1, 1:-1] |= has_blob[1:-1, 1:-1].mean() > 0.6
    step = np.median(np.abs(surface.steps(places)).min(0))
    frames.centres[is_read] = _on_blobs(blobs, members, frames.centres[is_read], step)
    odds = np.zeros((*shape, len(CELL_SHAPES)), np.float32)
    odds[..., 0] = 1
    odds[is_read] = cells.shapes(grey, frames.take(is_read), inking.is_light)
    _read_reversed(grey, frames, inking.is_light, odds, has_blob)
    alphabet = cells.alphabet_of(odds[has_blob])
    is_in_text = np.zeros(shape, bool)
    is_in_text[is_read & ~has_blob] = is_crowded(blobs, members, frames.centres[is_read & ~has_blob], step)
    has_letter, is_whole = _members(has_blob | frames.is_flipped, is_in_text, odds, alphabet)
    is_shape = has_letter.sum() < has_letter.any(0).sum() * has_letter.any(1).sum() * _FULL
    # Prose has stretches of lattice too, but its letters all but touch, or stand beside others that are off it.
    is_prose = (
        aspect.real < 1.05
        or (is_in_text & (_neighbours(has_letter) > 0) & ~has_letter).sum() > _MOST_BESIDE * has_letter.sum()
    )
    if has_letter.sum() < (_FEWEST_IN_A_SHAPE if is_shape else FEWEST) or (is_shape and is_prose):
        return None
    rows, columns = (np.flatnonzero(has_letter.any(axis)) for axis in (1, 0))
    corners = surface(
        np.arange(columns[0], columns[-1] + 2) - 0.5 + 1j * (np.arange(rows[0], rows[-1] + 2)[:, None] - 0.5)
    )
    page = every[has_letter].real * aspect.real + 1j * every[has_letter].imag * aspect.imag
    cropped = has_letter[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    board = finish(grey, inking, frames.take(has_letter), odds[has_letter], cropped, corners, page, is_whole)
    return board._replace(is_trimmed=(has_blob & ~has_letter & (odds[..., 0] < 0.1)).sum() > min(cropped.shape) / 4 + 1)


def finish(
    grey: Grey,
    inking: Inking,
    frames: Frames,
    odds: Floats,
    has_letter: Array,
    corners: Array,
    page: Array,
    is_whole: bool,
) -> Board:
    """`page` is where each letter would be on a page seen from above."""
    odds = cells.second_look(grey, frames, inking.is_light, odds, cells.alphabet_of(odds))
    alphabet = cells.alphabet_of(odds)
    planes = Plane(frames.centres, page), Plane(page, frames.centres)
    letters, is_odd = cells.compared(grey, frames, inking.is_light, cells.as_letters(odds, alphabet))
    return Board(
        has_letter,
        cells.hedged(letters, odds, alphabet),
        alphabet,
        is_odd | (odds[:, :2].sum(1) > 0.5),
        float(odds[:, 1].mean()),
        corners,
        inking,
        *planes,
        is_whole,
    )


def _frames(blobs: Blobs, surface: Surface, places: Array, members: Array, every: Array) -> tuple[Frames, complex]:
    """The frame of every place, and the steps across and down in capitals."""
    across, down = surface.steps(places)
    level = complex(np.mean(across / np.abs(across)))
    _, top, _, bottom = blobs.boxes(lambda points: points * level.conjugate())[:, members]
    # The taller letters are the capitals, or the ascenders among small ones.
    height = np.percentile((bottom - top + blobs.pixel / 2) / np.abs((down * level.conjugate()).imag), 68)
    width = height * np.mean(np.abs(down)) / np.mean(np.abs(across))
    inside = np.clip(every.real, 1, every.shape[1] - 2) + 1j * np.clip(every.imag, 1, every.shape[0] - 2)
    across, down = surface.steps(inside)
    centres = surface(inside) + (every - inside).real * across + (every - inside).imag * down
    return Frames.of(centres, across * width, down * height), complex(1 / width, 1 / height)


def _read_reversed(grey: Grey, frames: Frames, is_light: bool, odds: Floats, has_blob: Array) -> None:
    """A game may show the words that were found in the opposite of its usual ink. Mends `frames` and `odds`."""
    best = odds[..., 2:].max(-1)
    is_lost = np.pad(best[1:-1, 1:-1] < _PLAIN, 1)
    if (is_lost & ~has_blob).sum() < 3 or has_blob[1:-1, 1:-1].mean() < 0.5:
        return
    flipped = np.zeros_like(odds)
    flipped[is_lost] = cells.shapes(grey, frames.take(is_lost)._replace(is_flipped=is_lost[is_lost]), is_light)
    other = flipped[..., 2:].max(-1)
    # The gaps in one letter may look like another, but not plainly, and not several cells running.
    is_plain = (other > _PLAIN) & (other > best + 0.2)
    if np.bincount(_parts(is_plain)[is_plain], minlength=1).max() >= 3:
        frames.is_flipped[:] = other > np.maximum(_PLAIN / 2, best + 0.2)
        odds[frames.is_flipped] = flipped[frames.is_flipped]


def _on_blobs(blobs: Blobs, members: Array, points: Array, step: float) -> Array:
    """Each point moved to the whole letter that is there, if one is: letters are not always centred in their cells."""
    ratios = blobs.sizes / np.median(blobs.sizes[members])
    centres = blobs.centres[(ratios > 0.7) & (ratios < 1.9)]
    parts = np.array_split(points, len(points) // 500 + 1)
    nearest = centres[np.concatenate([np.abs(part[:, None] - centres).argmin(1) for part in parts])]
    return np.where(np.abs(nearest - points) < 0.4 * step, nearest, points)


def _members(has_blob: Array, is_in_text: Array, odds: Floats, alphabet: Alphabet) -> tuple[Array, bool]:
    """Which places are cells, and whether they are a rectangle that leaves nothing in doubt."""
    is_letter = odds[..., 0] < 0.5
    own = odds[..., np.array([CELL_SHAPES.index(shape_of(letter)) for letter in alphabet.letters])].sum(-1)
    is_sure, is_seen = (own > 0.8) & ~is_in_text, has_blob & is_letter
    is_label = _labels(odds, is_seen, alphabet)
    is_seen, is_sure, is_letter, own = (values * ~is_label for values in (is_seen, is_sure, is_letter, own))
    # A letter that touches a rule or a pen stroke has no blob of its own, but the network still sees it.
    present = is_seen | (is_sure & (_neighbours(is_seen) > 1))
    top, bottom, left, right = 0, len(present), 0, present.shape[1]
    likely = np.select([is_seen, present | is_sure, is_letter & ~is_in_text, own > 0.8], [1, 0.7, 0.5, 0.4])
    while bottom - top > 2 and right - left > 2:
        core = likely[top:bottom, left:right]
        shares = [core[0].mean(), core[-1].mean(), core[:, 0].mean(), core[:, -1].mean()]
        if min(shares) > 0.62:
            break
        side = int(np.argmin(shares))
        top, bottom, left, right = top + (side == 0), bottom - (side == 1), left + (side == 2), right - (side == 3)
    block = np.zeros_like(present)
    block[top:bottom, left:right] = True
    body = _largest_part(present | (block & is_sure))
    extra, is_blank = (body & ~block).sum(), block & (odds[..., 0] > 0.97)
    if (block & (present | is_letter)).sum() >= _FULL * block.sum() and extra <= _MOST_EXTRA * block.sum():
        is_whole = not is_blank.any() and extra < 3 and is_seen[block].mean() > 0.7
        return block & ~is_blank, bool(is_whole)
    return body, False


def _labels(odds: Floats, is_seen: Array, alphabet: Alphabet) -> Array:
    """Numbers or letters that count along an edge."""
    is_label = np.zeros_like(is_seen)
    best = np.array(CELL_SHAPES)[odds.argmax(-1)]
    for line in np.s_[1], np.s_[-2], np.s_[:, 1], np.s_[:, -2]:
        # Most, not all: a 3 may be read as the Cyrillic letter like it.
        read = [shape.upper() for shape in best[line][is_seen[line]][:9]]
        alike = max(sum(map(str.__eq__, read, run)) for run in _COUNTING)
        is_label[line] |= alike > max(3, len(read) / 2) and not alphabet.letters.isdecimal()
    return is_label


def _neighbours(marked: Array) -> Array:
    padded = np.pad(marked, 1).astype(int)
    return np.asarray(padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:])


def _largest_part(marked: Array) -> Array:
    """Cells that touch, also at a corner, and those across one hole from them if they are several."""
    labels = _parts(marked)
    sizes = np.bincount(labels.ravel(), marked.ravel())
    return np.asarray(sizes[labels] >= min(FEWEST, max(1, sizes.max())))


def _parts(marked: Array) -> Array:
    """A number for each place, the same for marked ones that touch."""
    padded = np.pad(marked, ((0, 2), (1, 1)))
    flat, width = padded.ravel(), padded.shape[1]
    steps = 1, width - 1, width, width + 1
    ones = [np.flatnonzero(flat[:-step] & flat[step:]) for step in steps]
    labels = joined(
        len(flat), np.concatenate(ones), np.concatenate([one + step for one, step in zip(ones, steps, strict=True)])
    )
    return np.asarray(labels.reshape(padded.shape)[:-2, 1:-1])
