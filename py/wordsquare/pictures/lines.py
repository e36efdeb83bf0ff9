"""Find lines of text among blobs, and read them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from . import network
from .fitting import Plane
from .ink import Array, Grey, joined
from .network import LINE, LINE_LETTER, Floats

STEP = 3
"""Pixels of a patch for each step of the network's output."""
_MARGIN = 0.7
_TEXTURE = 0.15
"""A line with less than this share of the best line's contrast is the grain of a table, and is not read."""
_TILTED = 0.09
"""A lesser slope in a short word is only the ups and downs of its letters."""


class Line(NamedTuple):
    left: float
    right: float
    middle: float
    """Half way up its capitals, half way along it."""
    height: float
    slope: float
    members: Array


def lines_in(boxes: Array, chosen: Array, gap: float, fewest: int = 1) -> list[Line]:
    """Chains of at least `fewest` blobs of like height that are at most `gap` heights apart, from top to bottom."""
    chosen = chosen[np.argsort(boxes[1, chosen], kind="stable")]
    left, top, right, bottom = boxes[:, chosen]
    height = bottom - top
    counts = np.searchsorted(top, bottom - 0.4 * height) - np.arange(len(top)) - 1
    counts = np.clip(counts, 0, 400)
    one = np.repeat(np.arange(len(top)), counts)
    other = one + 1 + np.arange(len(one)) - np.repeat(np.cumsum(counts) - counts, counts)
    taller, shorter = np.maximum(height[one], height[other]), np.minimum(height[one], height[other])
    overlap = np.minimum(bottom[one], bottom[other]) - top[other]
    apart = np.maximum(left[one], left[other]) - np.minimum(right[one], right[other])
    is_linked = (overlap > 0.5 * shorter) & (taller < 2 * shorter) & (apart < gap * taller)
    labels = joined(len(top), one[is_linked], other[is_linked])
    is_wide = right - left > 1.5 * height  # in small print a whole word is one blob
    sizes = np.bincount(labels)[labels]
    order = np.lexsort((left, labels))
    order = order[((sizes >= fewest) & ((sizes > 1) | is_wide))[order]]
    groups = np.split(chosen[order], np.flatnonzero(np.diff(labels[order])) + 1)
    return [_line(boxes, group) for group in groups if len(group)]


def _line(boxes: Array, members: Array) -> Line:
    left, top, right, bottom = boxes[:, members]
    start, stop, slope = float(left.min()), float(right.max()), 0.0
    along = (left + right - start - stop) / 2
    if len(members) > 2:
        centred = along - along.mean()
        slope = min((float(centred @ edge / (centred @ centred + 1e-9)) for edge in (top, bottom)), key=abs)
        slope *= abs(slope) > _TILTED or len(members) > 7
    tops, bottoms = sorted((top - slope * along).tolist()), sorted((bottom - slope * along).tolist())
    baseline, cap = bottoms[(len(bottoms) - 1) // 2], tops[len(tops) // 8]
    return Line(start, stop, (baseline + cap) / 2, (baseline - cap) / (1 + 0.5 * abs(slope)), slope, members)


def read(grey: Grey, lines: Sequence[Line], raise_: Plane, is_light: bool) -> list[Floats]:
    """For each line, the log odds of each of LINE_SHAPES at each step along it."""
    patches = []
    for line in lines:
        forward = complex(1, line.slope) / abs(complex(1, line.slope)) * line.height / LINE_LETTER
        length = (line.right - line.left + 2 * _MARGIN * line.height) / forward.real
        along = np.arange(-(steps := int(length / STEP / 2 + 1) * STEP), steps) + 0.5
        middle = complex((line.left + line.right) / 2, line.middle)
        points = raise_(middle + forward * (along + 1j * (np.arange(LINE)[:, None] - (LINE - 1) / 2)))
        patch = grey.sample(points, float(abs(points[1, steps] - points[0, steps])), is_light)
        patches.append(patch)
    contrasts = np.array([patch.std() for patch in patches])
    bar = _TEXTURE * contrasts.max(initial=0)
    inks = [
        network.as_ink(patch[None])[0] if contrast >= bar else patch[:, :STEP] * 0
        for patch, contrast in zip(patches, contrasts, strict=True)
    ]
    if not inks:
        return []
    # Side by side they are one long line, which is quicker to read than many.
    scores = network.log_softmax(network.run("lines", np.hstack(inks)[None])[0])
    return np.split(scores, np.cumsum([ink.shape[1] // STEP for ink in inks])[:-1])
