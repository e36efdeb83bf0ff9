"""What each network is shown. Training cuts its samples with these same functions."""

from typing import NamedTuple

import numpy as np

from .pixels import Array, Floats, Pyramid, as_ink

CELL, CELL_LETTER = 28, 14.5
"""The side of the patch that a cell is read from, and the height of a capital in it."""
LINE, LINE_LETTER, LINE_STEP = 24, 13.0, 3
"""The height of a line's patch and of a capital in it, and its pixels for each step of the network's output."""
ENTRY_UNIT = 1.7
"""An entry of a list is looked at as if it were a word in a grid whose step is this many capitals."""
TURNS = [(turn, is_mirrored) for is_mirrored in (False, True) for turn in (1, -1j, -1, 1j)]
"""The eight ways in which a picture can lie."""

_OFFSETS = (np.arange(CELL, dtype=np.float32) - (CELL - 1) / 2) / np.float32(CELL_LETTER)
_END = np.linspace(-1.4, 0.6, 24)
"""Where a strip is sampled about a word's first cell, in cells. Its ends tell a loop from the loops on either side."""
_MIDDLE, _ASIDE = 32, np.linspace(-1.1, 1.1, 32)[:, None]


class Frames(NamedTuple):
    """For each letter its centre, and the two vectors as long as a capital is high: to its right, and down."""

    centres: Array
    across: Array
    down: Array

    def take(self, chosen: Array | slice) -> Frames:
        return Frames(*(part[chosen] for part in self))


def cell_patches(pyramid: Pyramid, frames: Frames) -> Floats:
    centres, across, down = (part.astype(np.complex64)[:, None, None] for part in frames)
    points = (centres + across * _OFFSETS) + down * _OFFSETS[:, None]
    return as_ink(pyramid.sample(points, float(np.median(np.abs(frames.down))) / CELL_LETTER))


def line_points(start: complex, stop: complex, down: complex) -> Array:
    """`start` and `stop` are half way up the capitals, and `down` is as long as one is high."""
    width = LINE_STEP * max(2, round(abs(stop - start) / abs(down) * LINE_LETTER / LINE_STEP))
    rows = (np.arange(LINE)[:, None] - (LINE - 1) / 2) / LINE_LETTER
    return np.asarray(start + (stop - start) * (np.arange(width) + 0.5) / width + down * rows)


def line_patch(pyramid: Pyramid, points: Array) -> Floats:
    return np.asarray(as_ink(pyramid.sample(points[None], float(abs(points[1, 0] - points[0, 0]))))[0])


def strip_patch(pyramid: Pyramid, path: Array, step: float) -> Floats:
    """Along the centres of a word's cells, with both ends at one scale whatever its length."""
    last = len(path) - 1
    along = np.concatenate([_END, np.linspace(0.6, last - 0.6, _MIDDLE + 2)[1:-1], last - _END[::-1]])
    before = np.clip(along.astype(int), 0, last - 1)
    forward = path[before + 1] - path[before]
    points = path[before] + forward * (along - before + 1j * _ASIDE * step / np.abs(forward))
    return np.asarray(as_ink(pyramid.sample(points[None], step / 12))[0])


def entry_path(start: complex, stop: complex, height: float) -> Array:
    return np.linspace(start, stop, max(3, round(abs(stop - start) / (ENTRY_UNIT * height)) + 1))
