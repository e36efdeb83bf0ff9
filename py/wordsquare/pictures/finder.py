"""The finder looks at a part of the picture, and says where a grid's letters and the lines of text are."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from . import groups, network
from .pixels import BLOCK, Array, Pyramid, evened

Map = Callable[[Array], Array]
Box = tuple[complex, complex]
"""Its top left and bottom right corners."""

_SQUARE = 4
"""The finder answers once for each square of so many pixels."""
_HEIGHT = 10
"""It gives the log of a capital's height in this unit."""
_MOST_PIXELS = 1_600_000
_FAINTEST, _FAINTEST_LINE = -1.4, -0.7
"""The log odds of the least likely letter, and line, that is still offered."""
_SAME = 0.4
"""Two squares that point to within this many capitals of each other have seen one letter."""


class Letters(NamedTuple):
    centres: Array
    sizes: Array
    """How high a capital is there."""
    odds: Array

    def take(self, chosen: Array) -> Letters:
        return Letters(*(part[chosen] for part in self))


class Sight:
    """All points and sizes are on the page, which `to_picture` maps to the picture's pixels."""

    def __init__(
        self, pyramid: Pyramid, box: Box, step: float, to_picture: Map = np.asarray, by: str = "finder"
    ) -> None:
        """`step` is the distance on the page between two pixels of the view. The "liner" sees only upright lines."""
        self.box, (corner, span) = box, (box[0], box[1] - box[0])
        self.step = step = max(step, (span.real * span.imag / _MOST_PIXELS) ** 0.5)
        x, y = (np.arange(BLOCK * (side // step // BLOCK + 1), dtype=np.float32) for side in (span.real, span.imag))
        across = to_picture(corner + span / 2 + np.array([0, step]))
        points = to_picture((corner + step * (x + 0.5)) + 1j * step * (y[:, None] + 0.5))
        view = evened(pyramid.sample(points, float(abs(across[1] - across[0]))))
        (scores,) = network.run(by, view[None])
        rows, columns = scores.shape[:2]
        scores = scores.reshape(rows, columns, -1, 2, 2).transpose(2, 0, 3, 1, 4).reshape(-1, 2 * rows, 2 * columns)
        self._in_grid, self._in_text, self.in_line, right, down, heights = scores
        self.squares = corner + step * _SQUARE * (
            np.arange(2 * columns) + 0.5 + 1j * (np.arange(2 * rows)[:, None] + 0.5)
        )
        self.targets = self.squares + step * _SQUARE * (right + 1j * down)
        """For each square, the centre of its nearest letter."""
        self.sizes = step * _HEIGHT * np.exp(heights.clip(-2, 2))
        self.is_line = self.in_line > _FAINTEST_LINE

    def letters(self, of_text_too: bool = False) -> Letters:
        """A grid with no room between its letters looks like text."""
        scores = np.logaddexp(self._in_grid, self._in_text) if of_text_too else self._in_grid
        is_seen = scores > _FAINTEST
        targets, sizes, odds = self.targets[is_seen], self.sizes[is_seen], 1 / (1 + np.exp(-scores[is_seen]))
        one, other = groups.touching(is_seen)
        is_same = np.abs(targets[one] - targets[other]) < _SAME * sizes[one]
        one, other = one[is_same], other[is_same]
        # Each square follows one surer square only, so that a square between two letters does not join them.
        weaker, surer = np.where(odds[one] < odds[other], [one, other], [other, one])
        leaders = np.arange(len(odds))
        order = np.argsort(odds[surer])
        leaders[weaker[order]] = surer[order]
        labels = groups.joined(len(odds), np.arange(len(odds)), leaders)
        peaks = np.flatnonzero(leaders == np.arange(len(odds)))
        total, x, y, size = (
            np.bincount(labels, odds * one)[labels[peaks]] for one in (1, targets.real, targets.imag, sizes)
        )
        return _apart(Letters((x + 1j * y) / total, size / total, odds[peaks]))

    def text_odds(self, points: Array) -> Array:
        """How likely each point is to lie in a line of text."""
        places = (points - self.box[0]) / (self.step * _SQUARE)
        rows, columns = self.in_line.shape
        scores = self.in_line[places.imag.astype(int).clip(0, rows - 1), places.real.astype(int).clip(0, columns - 1)]
        return np.asarray(1 / (1 + np.exp(-scores.clip(-20, 20))))

    def texts(self) -> Iterator[tuple[Box, float]]:
        """Each block of text, and the height of its smaller capitals."""
        points, sizes = self.squares[self.is_line], self.sizes[self.is_line]
        for block in groups.crowds(points, 2.5 * np.median(sizes), 3) if len(points) else ():
            size = float(np.percentile(sizes[block], 35))
            yield around(points[block], 4 * size + _SQUARE * self.step), size

    def level(self) -> complex:
        """The direction of the lines of text, but for half a turn."""
        odds = 1 / (1 + np.exp(-self.in_line.clip(-20, 20)))
        across = 3 * (odds[:-2] + odds[2:]) + 10 * odds[1:-1]
        down = 3 * (odds[:, :-2] + odds[:, 2:]) + 10 * odds[:, 1:-1]
        slopes = across[:, 2:] - across[:, :-2] + 1j * (down[2:] - down[:-2])
        return complex(np.exp(0.5j * np.angle(-(slopes**2).sum())))


def around(points: Array, margin: float) -> Box:
    return (
        complex(points.real.min() - margin, points.imag.min() - margin),
        complex(points.real.max() + margin, points.imag.max() + margin),
    )


def common(one: Box, other: Box) -> Box:
    """What two boxes share, which may be nothing."""
    start = complex(max(one[0].real, other[0].real), max(one[0].imag, other[0].imag))
    left, top = min(one[1].real, other[1].real), min(one[1].imag, other[1].imag)
    return start, complex(max(left, start.real), max(top, start.imag))


def is_within(points: Array | complex, box: Box) -> Array:
    before, after = np.asarray(points - box[0]), np.asarray(box[1] - points)
    return np.asarray((before.real >= 0) & (before.imag >= 0) & (after.real >= 0) & (after.imag >= 0))


def _apart(letters: Letters) -> Letters:
    """Of two that are too close to be two letters, the surer."""
    centres, sizes, odds = letters = letters.take(np.argsort(letters.centres.real))
    is_kept = np.ones(len(odds), bool)
    for shift in range(
        1, int((np.searchsorted(centres.real, centres.real + 0.5 * sizes) - np.arange(len(odds))).max(initial=0))
    ):
        one = np.flatnonzero(np.abs(centres[shift:] - centres[:-shift]) < 0.5 * sizes[shift:])
        is_kept[np.where(odds[one] < odds[one + shift], one, one + shift)] = False
    return letters.take(is_kept)
