"""Find the lines of text on a page, and read them."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from . import groups, network
from .finder import Box, Map, Sight
from .patches import LINE_STEP, line_patch, line_points
from .pixels import Array, Floats, Pyramid

MARGIN = 1.2
"""In capitals, before and after a line. The network passes over a tick there, but cannot read what is cut off."""
HEIGHT = 9.5
"""The pixels of a capital in a view that is searched for lines."""
_SAME_LINE = 0.6
"""In capitals. Neighbours on a tilted line differ by less, and two lines by more."""
_TILTED = 0.07
"""A lesser slope in a short word is only the ups and downs of its letters."""
_PIECES = 0.7
"""In capitals. A narrower gap is a space. A mark may hide twice as much of a faint line."""
_MISJUDGED = 1.25
"""Lines that turn out so much larger or smaller than expected are sought again at their own size."""
PLAIN, _MOST_FAINT = 1.2, 30
"""So many lines with lesser log odds are read. A struck entry is one, but the grain of a table has hundreds."""
_BOLD = 3
"""The log odds of a line of clean print, seen at its own size."""
_AT_ONCE = 24


class TextLine(NamedTuple):
    left: float
    right: float
    middle: float
    """Half way up its capitals, half way along it."""
    height: float
    slope: float
    odds: float
    """The log odds of its being text at all."""

    @property
    def centre(self) -> complex:
        return complex((self.left + self.right) / 2, self.middle)

    @property
    def merit(self) -> float:
        return (self.right - self.left) * (self.odds + 1)

    def ends(self, margin: float = 0) -> Array:
        half = ((self.right - self.left) / 2 + margin * self.height) * complex(1, self.slope)
        return np.array([self.centre - half, self.centre + half])

    def part(self, start: float, stop: float) -> TextLine:
        """Between two shares of the patch that it was read from."""
        first, last = self.ends(MARGIN)
        left, right = (first + (last - first) * share for share in (start, stop))
        left, right = max(left.real - self.height / 4, self.left), min(right.real + self.height / 4, self.right)
        return self._replace(
            left=left, right=right, middle=self.middle + self.slope * (left + right - self.left - self.right) / 2
        )


def lines_on(pyramid: Pyramid, blocks: Sequence[tuple[Box, float]], to_picture: Map) -> list[TextLine]:
    """Blocks may overlap. A line that two of them have is given once, and the pieces of one are joined."""
    lines = [line for box, size in blocks for line in _at_best_size(pyramid, box, size, to_picture)]
    kept: list[TextLine] = []
    for line in sorted(lines, key=lambda line: -line.merit):
        for at, other in enumerate(kept):
            gap = max(line.left, other.left) - min(line.right, other.right)
            rise = line.middle - other.middle - other.slope * (line.centre - other.centre).real
            is_level = abs(rise) < other.height * (0.75 if gap < 0 else 0.5)  # two lines cannot overlap
            is_part = line.height < 1.5 * other.height and (1.5 * line.height > other.height or line.odds < other.odds)
            if gap < _PIECES * other.height * (1 if min(line.odds, other.odds) > PLAIN else 2) and is_level and is_part:
                left, right = min(line.left, other.left), max(line.right, other.right)
                middle = other.middle + other.slope * ((left + right) / 2 - other.centre.real)
                kept[at] = other._replace(left=left, right=right, middle=middle)
                break
        else:
            kept.append(line)
    kept = [line for line in kept if line.right - line.left > 1.2 * line.height]
    faint = sorted((line for line in kept if line.odds < PLAIN), key=lambda line: -line.odds)
    return [line for line in kept if line.odds >= PLAIN] + faint[:_MOST_FAINT]


def _at_best_size(pyramid: Pyramid, box: Box, size: float, to_picture: Map) -> list[TextLine]:
    def look(height: float) -> list[TextLine]:
        return lines_in(Sight(pyramid, box, height / HEIGHT, to_picture, "liner"))

    def merit(lines: list[TextLine]) -> float:
        return sum(line.merit for line in lines if line.odds > 0)

    found = look(size)
    along = [line for line in found for _ in range(1 + int((line.right - line.left) / line.height))]
    if len(found) > 2 and not 1 / _MISJUDGED < (height := median(line.height for line in along)) / size < _MISJUDGED:
        found = max(found, look(height), key=merit)
    # Struck or faint print seems smaller than it is. But from further off columns run together, so it must be worth it.
    if along and median(line.odds for line in along) < _BOLD:
        further = look(size * _MISJUDGED**2)
        return further if merit(further) > 1.5 * merit(found) else found
    return found


def lines_in(sight: Sight) -> list[TextLine]:
    squares, targets, sizes, odds = (
        part[sight.is_line] for part in (sight.squares, sight.targets, sight.sizes, sight.in_line)
    )
    one, other = groups.touching(sight.is_line)
    is_same = np.abs((targets[one] - targets[other]).imag) < _SAME_LINE * sizes[one]
    lines = []
    for part in groups.members(groups.joined(len(sizes), one[is_same], other[is_same]), 3):
        height, centre = float(np.median(sizes[part])), targets[part].mean()
        left, right = squares[part].real.min() - 2 * sight.step, squares[part].real.max() + 2 * sight.step
        offsets = targets[part] - centre
        slope = float(offsets.real @ offsets.imag / (offsets.real @ offsets.real + 1e-3 * height**2))
        slope *= abs(slope) > _TILTED or right - left > 6 * height
        if right - left < 90 * height and abs(slope) < 0.8:
            middle = centre.imag + slope * ((left + right) / 2 - centre.real)
            lines.append(TextLine(left, right, middle, height, slope, float(odds[part].mean())))
    return lines


def read(pyramid: Pyramid, to_picture: Map, lines: Sequence[TextLine]) -> list[Floats]:
    """For each line, the log odds of each of LINE_SHAPES at each step along it."""
    patches = []
    for line in lines:
        down = 1j * line.height * complex(1, line.slope) / abs(complex(1, line.slope))
        start, stop = line.ends(MARGIN)
        patches.append(line_patch(pyramid, to_picture(line_points(start, stop, down))))
    odds: list[Floats] = []
    for at in range(0, len(patches), _AT_ONCE):
        # Side by side they are one long line, which is quicker to read than many.
        spaced = [np.pad(patch, ((0, 0), (0, 0), (0, LINE_STEP))) for patch in patches[at : at + _AT_ONCE]]
        scores = network.log_softmax(network.run("lines", np.concatenate(spaced, 2)[None])[0, 0])
        odds += [part[:-1] for part in np.split(scores, np.cumsum([one.shape[2] // LINE_STEP for one in spaced])[:-1])]
    return odds
