"""From pixels to blobs of ink, and patches cut out along any axes."""

from functools import cached_property, reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from .network import Floats

Array = NDArray[Any]

_WORKING_SIDE = 1500
"""Blobs are sought at about this size: small print stays apart, and the work stays small."""
_BLOCK = 8
_WINDOW = 7
"""Blocks across the neighbourhood that a pixel is compared with: a few letters."""
_FAINTEST = 0.012
_SMALLEST = 5


class Inking(NamedTuple):
    """One way to tell ink from paper."""

    is_light: bool
    deviations: float
    """How far from the local mean a pixel must be. Less joins broken strokes, and more parts touching ones."""
    is_coarse: bool = False
    """At half the size, where noise averages out."""


class Grey:
    def __init__(self, pixels: Array) -> None:
        red, green, blue = (pixels[..., channel] for channel in range(3))
        mixed = red * np.uint16(77) + green * np.uint16(150) + blue * np.uint16(29)
        self._levels: list[Array] = [mixed.astype(np.float32) / np.float32(255 * 256)]
        if pixels.shape[2] > 3 and pixels[..., 3].min() < 255:
            self._levels[0] = 1 - (1 - self._levels[0]) * (pixels[..., 3] / np.float32(255))
        self.height, self.width = self._levels[0].shape
        self._contrasts: dict[bool, tuple[Floats, Floats, float]] = {}
        self._blobs: dict[Inking, Blobs] = {}

    def blobs(self, inking: Inking) -> "Blobs":
        if inking not in self._blobs:
            darkness, deviation, scale = self._contrast(inking.is_coarse)
            bar = np.maximum(deviation * np.float32(inking.deviations), np.float32(_FAINTEST))[:, None, :, None]
            ink = darkness < -bar if inking.is_light else darkness > bar
            self._blobs[inking] = Blobs(ink.reshape(len(ink) * _BLOCK, -1), scale)
        return self._blobs[inking]

    def sample(self, points: Array, step: float, is_light: bool) -> Floats:
        """The grey at each of some points that are `step` pixels apart, with ink always darker than paper."""
        level = max(0, int(np.log2(max(step, 1e-6) / 0.75)))
        values = _bilinear(self._level(level), points.real / 2**level - 0.5, points.imag / 2**level - 0.5)
        return 1 - values if is_light else values

    def _level(self, level: int) -> Floats:
        while len(self._levels) <= level and min(self._levels[-1].shape) > 3:
            self._levels.append(_shrunk(self._levels[-1], 2))
        return self._levels[min(level, len(self._levels) - 1)]

    def _contrast(self, is_coarse: bool) -> tuple[Floats, Floats, float]:
        """By block: how much darker than its neighbourhood each pixel is, and that neighbourhood's deviation."""
        if is_coarse not in self._contrasts:
            level = max(-2, round(np.log2(max(self.height, self.width) / _WORKING_SIDE) - 0.2) + is_coarse)
            grey = self._level(max(level, 0))
            for _ in range(-level):
                grey = _doubled(_doubled(grey).T).T
            grey = _blurred(grey, 3) if is_coarse else grey
            grey = np.pad(grey, [(0, -side % _BLOCK) for side in grey.shape], "edge")
            mean, square = (_blurred(_shrunk(values, _BLOCK), _WINDOW) for values in (grey, grey * grey))
            blocks = grey.reshape(len(mean), _BLOCK, -1, _BLOCK)
            deviation = np.sqrt(np.maximum(square - mean * mean, 0))
            self._contrasts[is_coarse] = mean[:, None, :, None] - blocks, deviation, 2.0**level
        return self._contrasts[is_coarse]


class Blobs:
    """The patches of ink that could be letters. A point is a complex number, x + iy, in the picture's pixels."""

    def __init__(self, ink: Array, scale: float) -> None:
        width = ink.shape[1] + 2
        flat = np.pad(ink, ((0, 0), (1, 1))).ravel()
        edges = np.flatnonzero(flat[1:] != flat[:-1])
        starts, stops = edges[::2], edges[1::2]
        labels = _components(starts, stops, width)
        order = np.argsort(labels, kind="stable")
        starts, stops, labels = starts[order], stops[order], labels[order]
        firsts = np.flatnonzero(np.diff(labels, prepend=-1))
        rows, lefts, rights = starts // width, starts % width, stops % width
        heights = _reduce(np.maximum, rows, firsts) - rows[firsts] + 1
        widths = _reduce(np.maximum, rights, firsts) - _reduce(np.minimum, lefts, firsts)
        areas = _reduce(np.add, stops - starts, firsts)
        is_kept = (np.maximum(heights, widths) >= _SMALLEST) & (np.minimum(heights, widths) < max(ink.shape) / 5)
        is_kept &= 12 * areas > heights * widths
        lengths = np.diff(firsts, append=len(labels))
        runs = np.repeat(is_kept, lengths)
        self._ends = [((side[runs] + 1j * (rows[runs] + 0.5)) * scale).astype(np.complex64) for side in (lefts, rights)]
        self._firsts = np.cumsum(lengths[is_kept]) - lengths[is_kept]
        self.pixel = scale

    def __len__(self) -> int:
        return len(self._firsts)

    def boxes(self, transform: Any = None) -> Array:
        """The left, top, right and bottom of each blob, as they are after a transform of the plane."""
        one, other = map(transform, self._ends) if transform else self._ends
        return np.stack(
            [
                _reduce(extreme, extreme(getattr(one, part), getattr(other, part)), self._firsts)
                for extreme in (np.minimum, np.maximum)
                for part in ("real", "imag")
            ]
        )

    @cached_property
    def centres(self) -> Array:
        left, top, right, bottom = self._upright
        return np.asarray((left + right + 1j * (top + bottom)) / 2)

    @cached_property
    def sizes(self) -> Array:
        """The longer side, which is about the same whichever way up a letter is."""
        left, top, right, bottom = self._upright
        return np.asarray(np.maximum(right - left, bottom - top + self.pixel))

    @cached_property
    def _upright(self) -> Array:
        return self.boxes()


def joined(count: int, ones: Array, others: Array) -> Array:
    """For each of `count` things, the first of those that the pairs connect it to."""
    labels = np.arange(count)
    while len(ones):
        np.minimum.at(labels, np.maximum(ones, others), np.minimum(ones, others))
        while not np.array_equal(shorter := labels[labels], labels):
            labels = shorter
        differ = labels[ones] != labels[others]
        ones, others = labels[ones[differ]], labels[others[differ]]
    return labels


def _components(starts: Array, stops: Array, width: int) -> Array:
    """A label for each run of ink, shared with the runs that it touches in the rows above and below."""
    first = np.searchsorted(stops, starts - width)
    counts = np.searchsorted(starts, stops - width, "right") - first
    below = np.repeat(np.arange(len(starts)), counts)
    above = np.arange(len(below)) + np.repeat(first - np.cumsum(counts) + counts, counts)
    return joined(len(starts), below, above)


def _reduce(operation: np.ufunc, values: Array, firsts: Array) -> Array:
    return operation.reduceat(values, firsts) if len(firsts) else values[:0]


def _shrunk(grey: Floats, by: int) -> Floats:
    height, width = (side // by * by for side in grey.shape)
    rows = reduce(np.add, [grey[at:height:by, :width] for at in range(by)])
    return np.asarray(reduce(np.add, [rows[:, at::by] for at in range(by)]) / np.float32(by * by))


def _doubled(grey: Floats) -> Floats:
    padded = np.pad(grey, ((1, 1), (0, 0)), "edge") / np.float32(4)
    return np.stack([padded[:-2] + 3 * padded[1:-1], padded[2:] + 3 * padded[1:-1]], 1).reshape(-1, grey.shape[1])


def _blurred(grey: Floats, window: int) -> Floats:
    padded, (height, width) = np.pad(grey, window // 2, "edge"), grey.shape
    rows = reduce(np.add, [padded[at : at + height] for at in range(window)])
    return np.asarray(reduce(np.add, [rows[:, at : at + width] for at in range(window)]) / np.float32(window**2))


def _bilinear(grey: Floats, x: Array, y: Array) -> Floats:
    height, width = grey.shape
    x, y = (np.clip(part, 0, side - 1.001).astype(np.float32, copy=False) for part, side in ((x, width), (y, height)))
    left, top = np.floor(x), np.floor(y)
    # In the page, picking out two neighbours at once takes no longer than one.
    pairs, at = sliding_window_view(grey.ravel(), 2), top.astype(np.intp) * width + left.astype(np.intp)
    across = x - left
    upper, lower = (two[..., 0] + (two[..., 1] - two[..., 0]) * across for two in (pairs[at], pairs[width:][at]))
    return np.asarray(upper + (lower - upper) * (y - top))
