"""A picture's colours, cut out along any axes and at any size. A point is a complex number, x + iy."""

from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Floats = NDArray[np.float32]

BLOCK = 8
"""The sides of a view are multiples of this."""
_WINDOW = 5
"""Blocks across the neighbourhood that a pixel is compared with: a few letters."""
_GRAIN = np.float32(4)
"""Contrast below this many levels of 255 is the grain of bare paper, and is not made stronger."""
# A pixel's four bytes are handled as one integer, which in the page is several times faster than one by one.
_EVEN_BYTES, _ODD_BYTES, _HIGH_BITS, _HALVES = map(np.uint32, (0x00FF00FF, 0xFF00FF00, 0xFEFEFEFE, 0x00800080))


class Pyramid:
    """The picture, and as they are needed its halves, so that thin strokes do not fall between samples."""

    def __init__(self, pixels: Array) -> None:
        """`pixels` is rows of RGB or RGBA bytes."""
        self.height, self.width, channels = pixels.shape
        self.size = complex(self.width, self.height)
        if channels == 3:
            colours, pixels = pixels, np.empty((self.height, self.width, 4), np.uint8)
            for channel in range(3):
                pixels[..., channel] = colours[..., channel]
        self._levels = [np.ascontiguousarray(pixels).view(np.uint32)[..., 0]]

    def sample(self, points: Array, step: float) -> Floats:
        """Red, green and blue at points that are `step` pixels apart: (..., 3, rows, columns)."""
        while 2 ** len(self._levels) < step / 0.75 and min(self._levels[-1].shape) > 3:
            self._levels.append(_halved(self._levels[-1]))
        level = min(max(0, int(np.log2(max(step, 1e-6) / 0.75))), len(self._levels) - 1)
        packed = _bilinear(self._levels[level], points, 2**level)
        colours = packed.view(np.uint8).reshape(*packed.shape, 4)[..., :3]
        return np.moveaxis(colours, -1, -3).astype(np.float32, order="C")


def as_ink(patches: Floats) -> Floats:
    """Each patch against its own mean, at one contrast, and with the rarer of light and dark as positive."""
    flat = patches.reshape(len(patches), 3, -1)
    flat = flat - flat.mean(2, keepdims=True)
    grey = flat.sum(1)
    spread = np.sqrt(np.einsum("ijk,ijk->i", flat, flat) / np.float32(flat[0].size)) + _GRAIN
    flat /= np.copysign(spread, np.einsum("ik,ik->i", grey * grey, grey))[:, None, None]
    return np.asarray(flat.reshape(patches.shape))


def evened(view: Floats) -> Floats:
    """Each pixel against its neighbourhood, so that shade and faint print look like any other."""
    _, height, width = view.shape
    rows = view.reshape(3, height // BLOCK, BLOCK, width)
    rows = rows - _local_mean(rows)
    rows /= np.sqrt(_local_mean((rows * rows).sum(0, keepdims=True)) / 3) + _GRAIN
    return rows.reshape(view.shape)


def _local_mean(rows: Floats) -> Floats:
    sums = rows.sum(2)
    blocks = reduce(np.add, [sums[..., at::BLOCK] for at in range(BLOCK)])
    _, height, width = blocks.shape
    padded = np.pad(blocks, [(0, 0), *[(_WINDOW // 2,) * 2] * 2], "edge")
    padded = reduce(np.add, [padded[:, at : at + height] for at in range(_WINDOW)])
    blocks = reduce(np.add, [padded[..., at : at + width] for at in range(_WINDOW)])
    return np.repeat(blocks / np.float32((BLOCK * _WINDOW) ** 2), BLOCK, 2)[:, :, None]


def _halved(packed: Array) -> Array:
    def between(one: Array, other: Array) -> Array:
        return np.asarray((one & other) + (((one ^ other) & _HIGH_BITS) >> 1))

    rows = between(packed[:-1:2], packed[1::2])
    return between(rows[:, :-1:2], rows[:, 1::2])


def _bilinear(packed: Array, points: Array, shrunk: int) -> Array:
    height, width = packed.shape
    x, y = (  # in 256ths of a pixel
        np.clip(part * np.float32(256 / shrunk) - 128, 0, 256 * (side - 1) - 1).astype(np.int32)
        for part, side in ((points.real, width), (points.imag, height))
    )
    flat, at = packed.ravel(), (y >> 8) * width + (x >> 8)
    across, down = (x & 255).view(np.uint32), (y & 255).view(np.uint32)
    upper, lower = (_mixed(row[at], row[1:][at], across) for row in (flat, flat[width:]))
    return _mixed(upper, lower, down)


def _mixed(one: Array, other: Array, share: Array) -> Array:
    """`share` 256ths of the other. Alternate bytes leave each other room to be multiplied."""
    rest = 256 - share
    even = (one & _EVEN_BYTES) * rest + (other & _EVEN_BYTES) * share + _HALVES
    odd = (one >> 8 & _EVEN_BYTES) * rest + (other >> 8 & _EVEN_BYTES) * share + _HALVES
    return np.asarray(even >> 8 & _EVEN_BYTES | odd & _ODD_BYTES)
