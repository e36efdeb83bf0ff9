"""From a lattice to a board: which way up it is, and which of its places are cells."""

import numpy as np

from ..model.labels import count_up
from ..model.phrasing import plural, some
from . import cells, groups
from .alphabets import CELL_SHAPES
from .board import Board, read_board
from .cells import EMPTY
from .finder import Letters, Sight, is_within
from .fitting import Surface
from .lattice import FEWEST, Lattice
from .patches import Frames
from .pixels import Array, Floats, Pyramid

_FULL = 0.9
"""A block of which this much is letters is a rectangle with some letters lost, and no shape."""
_MOST_EXTRA = 2
"""So many plain letters beside a rectangle are a page's number or an ornament. More make it a shape."""
_FEW_HOLES = 0.06
_PLAIN = 0.9
"""The odds of a letter that is plainly one."""
_ASIDE = 0.3
"""In steps. A letter that is further than this from its column stands between two."""
_FEWEST_IN_A_SHAPE = 16
_MOST_PLACES = 20_000
_BORDER = 3
"""So many places all round the lattice may yet be cells."""


def board_of(pyramid: Pyramid, sight: Sight, letters: Letters, lattice: Lattice) -> Board | None:
    places, members = np.array(list(lattice)), np.array(list(lattice.values()))
    if min(np.ptp(places.real), np.ptp(places.imag)) < 2:  # too thin to fit a surface to
        return None
    points, sizes, _ = letters.take(members)
    across, down = (step / np.abs(step) * np.median(sizes) for step in Surface(places, points).steps(places))
    if (turn := cells.turn_of(pyramid, Frames(points, across, down))) is None:
        return None
    places, members, aside = _with_strays(letters, cells.upright(places, *turn), members)
    if (np.ptp(places.real) + 3) * (np.ptp(places.imag) + 3) > min(_MOST_PLACES, 8 * len(places)):
        return None
    places -= places.real.min() + 1j * places.imag.min() - _BORDER * (1 + 1j)
    shape = int(places.imag.max()) + _BORDER + 1, int(places.real.max()) + _BORDER + 1
    points, sizes, _ = letters.take(members)
    surface, at = Surface(places + aside, points), (places.imag.astype(int), places.real.astype(int))
    every = np.arange(shape[1]) + 1j * np.arange(shape[0])[:, None]
    frames, aspect = _frames(surface, places, sizes, every)
    elsewhere = frames.centres.copy()
    frames.centres[at], elsewhere[at] = points, _in_line(surface(places + aside), points, at)
    found = np.zeros(shape)
    found[at] = letters.odds[members]
    likely, odds, patches, numbers = _read(pyramid, sight, frames, elsewhere, found)
    has_letter, is_unclear = _members(likely, odds[..., EMPTY], cells.have_ink(patches)[numbers] & (numbers >= 0))
    has_letter &= numbers >= 0
    rows, columns = (np.flatnonzero(has_letter.any(axis)) for axis in (1, 0))
    is_shape = has_letter.sum() < len(rows) * len(columns) * _FULL
    if has_letter.sum() < (_FEWEST_IN_A_SHAPE if is_shape else FEWEST) or min(len(rows), len(columns)) < 3:
        return None
    box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    corners = surface(
        np.arange(columns[0], columns[-1] + 2) - 0.5 + 1j * (np.arange(rows[0], rows[-1] + 2)[:, None] - 0.5)
    )
    page = every.real * aspect.real + 1j * every.imag * aspect.imag
    page[at] += aside * aspect.real
    read = odds[has_letter], patches[numbers[has_letter]]
    board = read_board(has_letter[box], is_unclear[box], frames.take(has_letter), read, corners, page[has_letter])
    shifted = np.bincount(at[0], (aside != 0) & has_letter[at], shape[0])[box[0]] > has_letter[box].sum(1) / 2
    if shifted.any():
        named = some([str(row + 1) for row in np.flatnonzero(shifted)], 10)
        board.notes.append(f"Some rows stand half a step aside, so their columns are a guess: {named}.")
    if left_out := int(((likely > _PLAIN) & ~has_letter & (_neighbours(has_letter) > 0)).sum()):
        board.notes.append(f"Left out: {plural(left_out, 'letter')} at the grid's edge. Check that nothing is missing.")
    return board


def _read(
    pyramid: Pyramid, sight: Sight, frames: Frames, elsewhere: Array, found: Array
) -> tuple[Array, Floats, Floats, Array]:
    """From the letters that were found outwards, for as long as there are more.

    How likely each place is to be a cell, its odds, the patches, and each place's patch or else -1.
    """
    odds, numbers = np.zeros((*found.shape, len(CELL_SHAPES)), np.float32), np.full(found.shape, -1)
    odds[..., EMPTY] = 1
    # The finder knows a word's letter from a grid's, and the cell network knows a letter from a smudge.
    credit = np.maximum(found, 0.7 - 0.6 * sight.text_odds(frames.centres))
    is_shown, is_seen = (is_within(frames.centres, box) for box in ((0j, pyramid.size), sight.box))
    is_wanted, inner = (found > 0) | (_neighbours(found > 0) > 0), np.s_[_BORDER:-_BORDER, _BORDER:-_BORDER]
    is_wanted[inner] |= (found[inner] > 0).mean() > 0.6
    patches: list[Floats] = []
    likely = np.zeros(found.shape)
    while (is_new := is_wanted & is_shown & (numbers < 0)).any():
        odds[is_new], new = cells.shapes(pyramid, frames.take(is_new), elsewhere[is_new])
        numbers[is_new] = len(patches) + np.arange(len(new))
        patches += list(new)
        likely = np.maximum((1 - odds[..., EMPTY]) * credit, 0.45 * found) * is_seen * ~_labels(odds, found > 0)
        is_wanted = _neighbours(likely > 0.5) > 0
    return likely, odds, np.array(patches), numbers


def _with_strays(letters: Letters, places: Array, members: Array) -> tuple[Array, Array, Array]:
    """Without the letters that lie off the surface, and with those near it that the lattice did not reach.

    Also how far aside from its place each stands, if that is about half a step.
    """
    surface = Surface(places, letters.centres[members])
    misses = np.abs(surface(places) - letters.centres[members])
    is_kept = misses < max(0.35 * np.median(letters.sizes[members]), 5 * np.median(misses))
    if is_kept.sum() >= FEWEST:
        places, members = places[is_kept], members[is_kept]
    is_stray = (letters.odds > 0.5) & (np.abs(np.log(letters.sizes / np.median(letters.sizes[members]))) < 0.35)
    is_stray[members] = False
    taken, aside = dict(zip(places.tolist(), members.tolist(), strict=True)), [0.0] * len(places)
    centres, (across, down) = surface(places), surface.steps(places)
    for stray in np.flatnonzero(is_stray).tolist():
        near = np.abs(offsets := letters.centres[stray] - centres).argmin()
        right, below = (offsets[near] * step[near].conjugate() for step in (down, across))
        step = complex(-right.imag, below.imag) / (down[near] * across[near].conjugate()).imag
        whole = complex(round(step.real - 0.2), round(step.imag))
        if abs(step) < 3.5 and abs((step - whole).imag) < _ASIDE and places[near] + whole not in taken:
            taken[places[near] + whole] = stray
            aside.append((step - whole).real if (step - whole).real > _ASIDE else 0)
    return np.array(list(taken)), np.array(list(taken.values())), np.array(aside)


def _in_line(fitted: Array, seen: Array, lines: tuple[Array, Array]) -> Array:
    """Where its row and its column say that each letter is. A pen can draw the finder aside."""
    for line in lines:
        for members in groups.members(line, 5):
            offsets = (seen - fitted)[members]
            fitted[members] += complex(*np.sort([offsets.real, offsets.imag])[:, len(members) // 2])
    return fitted


def _frames(surface: Surface, places: Array, sizes: Array, every: Array) -> tuple[Frames, complex]:
    """The frame of every place, and the steps across and down in capitals."""
    across, down = surface.steps(places)
    height = np.median(sizes * np.abs(across) / np.abs((down * across.conj()).imag))
    width = height * np.mean(np.abs(down)) / np.mean(np.abs(across))
    inside = every.real.clip(_BORDER, places.real.max()) + 1j * every.imag.clip(_BORDER, places.imag.max())
    across, down = surface.steps(inside)
    centres = surface(inside) + (every - inside).real * across + (every - inside).imag * down
    return Frames(centres, across * width, down * height), complex(1 / width, 1 / height)


def _members(likely: Array, empty: Array, has_ink: Array) -> tuple[Array, Array]:
    """Which places are cells, and for which that is unclear."""
    top, bottom, left, right = 0, len(likely), 0, likely.shape[1]
    while bottom - top > 2 and right - left > 2:
        core = likely[top:bottom, left:right]
        shares = [core[0].mean(), core[-1].mean(), core[:, 0].mean(), core[:, -1].mean()]
        if min(shares) > 0.45:
            break
        side = int(np.argmin(shares))
        top, bottom, left, right = top + (side == 0), bottom - (side == 1), left + (side == 2), right - (side == 3)
    block = np.zeros(likely.shape, bool)
    block[top:bottom, left:right] = True
    labels = groups.parts(likely > 0.4)
    sizes = np.bincount(labels.ravel(), likely.ravel() > 0.4)
    body = sizes[labels] >= min(FEWEST, max(1, sizes.max()))
    if (likely[block] > 0.2).mean() >= _FULL and (body & ~block & (likely > _PLAIN)).sum() <= _MOST_EXTRA:
        is_hole = block & (empty > 0.97) & (likely < 0.2)
        # A few holes in a rectangle are more likely letters that cannot be seen.
        if is_hole.sum() < _FEW_HOLES * block.sum():
            return block & (has_ink | ~is_hole), is_hole
        return block & ~is_hole, is_hole & has_ink
    return body, (_neighbours(body) > 0) & (likely < np.where(body, 0.6, 1)) & (np.maximum(likely, 1 - empty) > 0.2)


def _labels(odds: Floats, is_seen: Array) -> Array:
    """Numbers or letters that count along an edge."""
    is_label = np.zeros_like(is_seen)
    best = np.array(CELL_SHAPES)[odds.argmax(-1)]
    for line in (part for at in range(-_BORDER - 2, _BORDER + 2) for part in (np.s_[at], np.s_[:, at])):
        # Most, not all: a 3 may be read as the Cyrillic letter like it.
        read = list(best[line][odds[line][:, EMPTY] < 0.5][:9])
        is_label[line] |= count_up(read, misread=len(read) - 1 - max(3, len(read) // 2))
    return is_label


def _neighbours(marked: Array) -> Array:
    padded = np.pad(marked, 1).astype(int)
    return np.asarray(padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:])
