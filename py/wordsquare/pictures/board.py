"""A grid as it was read: which places are cells, how likely each is to be each letter, and where it all lies."""

from typing import NamedTuple

import numpy as np

from ..model.scan import Doubt, Scan
from . import cells
from .cells import BLOTTED, FIRST_LETTER, FOREIGN, Alphabet
from .fitting import Plane
from .patches import Frames
from .pixels import Array, Floats, Pyramid

SURE = 0.85
"""A letter that is less likely than this is in doubt."""
_POSSIBLE = 0.003


class Board(NamedTuple):
    has_letter: Array
    """Rows and columns, False for a hole."""
    odds: Floats
    """For each letter in reading order, how likely it is to be each of the alphabet's."""
    alphabet: Alphabet
    is_unclear: Array
    """Rows and columns: whether a letter may be none, or a hole may hide one."""
    foreign: float
    """The share of cells that look like another script."""
    frames: Frames
    corners: Array
    to_page: Plane
    """From the picture to the page as seen from above, where a capital of the grid is 1 high."""
    to_picture: Plane
    notes: list[str]

    @property
    def is_unsure(self) -> Array:
        """For each letter."""
        return np.asarray(self.is_unclear[self.has_letter] | (self.odds.max(1) < SURE))

    @property
    def merit(self) -> float:
        sure = self.odds.max(1) * np.where(self.is_unclear[self.has_letter], 0.4, 1)
        return float((2 * sure - 1).sum() * (1 if self.has_letter.all() else 0.99))

    @property
    def cells(self) -> list[list[str]]:
        letters = (self.alphabet.letters[at] for at in self.odds.argmax(1))
        return [[next(letters) if is_letter else "" for is_letter in row] for row in self.has_letter.tolist()]

    def scan(self, pyramid: Pyramid) -> Scan:
        doubts = [
            Doubt(row + 1, column + 1, []) for row, column in np.argwhere(self.is_unclear & ~self.has_letter).tolist()
        ]
        places = np.argwhere(self.has_letter)[self.is_unsure].tolist()
        for (row, column), odds in zip(places, self.odds[self.is_unsure], strict=True):
            # A cell that is blotted may be far from the network's second guess.
            others = [at for at in np.argsort(-odds)[1:5] if odds[at] > _POSSIBLE or self.is_unclear[row, column]]
            doubts.append(Doubt(row + 1, column + 1, [self.alphabet.letters[at] for at in others]))
        corners = [
            [(point.real / pyramid.width, point.imag / pyramid.height) for point in row]
            for row in self.corners.tolist()
        ]
        return Scan(self.cells, corners, sorted(doubts), [], self.notes)


def read_board(
    has_letter: Array, is_unclear: Array, frames: Frames, read: tuple[Floats, Floats], corners: Array, page: Array
) -> Board:
    """`read` is what `cells.shapes` gave for the letters, and `page` is where each would be, seen from above."""
    odds, patches = read
    alphabet = cells.alphabet_of(odds)
    is_unclear = is_unclear.copy()
    is_unclear[has_letter] |= (odds[:, FIRST_LETTER:].sum(1) < 0.5) | (odds[:, BLOTTED] > 0.2)
    planes = Plane(frames.centres, page), Plane(page, frames.centres)
    letters, foreign = cells.as_letters(odds, patches, alphabet), float(odds[:, FOREIGN].mean())
    return Board(has_letter, letters, alphabet, is_unclear, foreign, frames, corners, *planes, [])
