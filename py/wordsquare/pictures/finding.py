"""Try each way of telling ink from paper, and keep the board that reads best."""

from collections.abc import Iterator

import numpy as np

from ..errors import PuzzleError
from ..reading.likeness import Likeness
from ..scan import Area, Doubt, Scan
from .board import Board, board_of
from .ink import Array, Grey, Inking
from .lattice import lattices
from .rows import board_of_rows

INKINGS = (
    Inking(False, 0.6),
    Inking(False, 1.2),
    Inking(True, 0.6),
    Inking(False, 0.5, is_coarse=True),
    Inking(True, 1.2),
    Inking(True, 0.5, is_coarse=True),
)
ADVICE = "Take it again from closer, sharp and in even light, or use the original file."
_SURE = 0.85
"""A letter that is less likely than this is in doubt."""
_CONVINCING, _FEWEST_CONVINCING = 0.8, 30
"""The merit for each letter, and in all, past which no other way of finding ink is tried."""
_MOST_DOUBTS = 0.25
_FOREIGN = 0.12
_FEWEST_PIXELS = 9
_PACKED = 1.3
"""Letters whose step is less than this many capitals are set like text."""


def find_board(name: str, grey: Grey, area: Area | None) -> Board:
    boards: list[Board] = []
    best = None
    for board in _boards(grey, area):
        boards += [] if _is_text(board) else [board]
        if best := max(boards, key=lambda board: board.merit, default=None):
            agreeing = [other for other in boards if np.array_equal(other.has_letter, best.has_letter)]
            is_convincing = best.merit > max(_CONVINCING * len(best.odds), _FEWEST_CONVINCING)
            if is_convincing and (len(agreeing) > 1 or (best.is_whole and _unsure(best).mean() < 0.02)):
                break
    if best and _unsure(best).mean() > _FOREIGN and any(map(_is_foreign, boards)):
        raise PuzzleError(
            f"{name} has a grid in a script that cannot be read from a picture: only Latin, Cyrillic and Greek "
            "letters and digits can. Type it in instead."
        )
    if best and _unsure(best).mean() < _MOST_DOUBTS:
        return _averaged(best, agreeing)
    if best and best.has_letter.all() and len(best.odds) > _FEWEST_CONVINCING:
        raise PuzzleError(f"{name} has a grid, but it is too blurred or too small to read. {ADVICE}")
    raise PuzzleError(f"No grid of letters was found in {name}. If it has one, it may be blurred or small. {ADVICE}")


def scan_of(board: Board, grey: Grey) -> Scan:
    letters, doubts = board.alphabet.letters, []
    cells = [[""] * board.has_letter.shape[1] for _ in board.has_letter]
    places = np.argwhere(board.has_letter).tolist()
    for (row, column), odds, is_unsure, is_faint in zip(
        places, board.odds, _unsure(board), board.is_faint, strict=True
    ):
        cells[row][column] = letter = letters[odds.argmax()]
        if is_unsure:
            # A cell that looks like nothing of its kind may be far from the network's second guess.
            others = [letters[at] for at in np.argsort(-odds)[:5] if odds[at] > 0.003 or is_faint]
            others = [other for other in others if other.lower() != letter.lower()]
            doubts += [Doubt(row + 1, column + 1, others)] * bool(others or is_faint)
    if board.has_letter.mean() > 0.95:  # a few holes in a rectangle are more likely letters that cannot be seen
        doubts += [Doubt(row + 1, column + 1, []) for row, column in np.argwhere(~board.has_letter).tolist()]
    corners = [[(point.real / grey.width, point.imag / grey.height) for point in row] for row in board.corners.tolist()]
    trimmed = "Some letters at the grid's edge were not taken for part of it. Check that no row or column is missing."
    return Scan(cells, corners, sorted(doubts), [], [trimmed] * bool(board.has_letter.all() and board.is_trimmed))


def _boards(grey: Grey, area: Area | None) -> Iterator[Board]:
    left, top, right, bottom = area or (0, 0, 1, 1)
    for inking in INKINGS:
        blobs = grey.blobs(inking)
        x, y = blobs.centres.real / grey.width, blobs.centres.imag / grey.height
        allowed = np.flatnonzero((x >= left) & (x <= right) & (y >= top) & (y <= bottom))
        found = lattices(blobs, allowed)
        rivals = [lattice for lattice in found[:3] if 3 * len(lattice) > len(found[0])]
        yield from filter(None, (board_of(grey, inking, lattice) for lattice in rivals))
        if not inking.is_coarse and (board := board_of_rows(grey, inking, allowed)):
            yield board


def _unsure(board: Board) -> Array:
    return np.asarray(board.is_faint | (board.odds.max(1) < _SURE))


def _is_foreign(board: Board) -> bool:
    """Letters of a few pixels look foreign too."""
    top, bottom = board.raise_(np.array([0, 1j]))
    return board.is_whole and board.foreign > _FOREIGN and bool(abs(bottom - top) > _FEWEST_PIXELS)


def _averaged(best: Board, agreeing: list[Board]) -> Board:
    """Two attempts cut each cell out a little differently, so where they disagree there is doubt."""
    alike = [other.odds for other in agreeing if other.alphabet == best.alphabet and other.merit > 0.8 * best.merit]
    return best._replace(odds=(best.odds + np.mean(alike or [best.odds], axis=0)) / 2)


def _is_text(board: Board) -> bool:
    """A list or a paragraph in a font of one width stands in rows and columns too, but every row reads as words."""
    corners = board.flatten(board.corners)
    letters = iter(board.alphabet.letters[at] for at in board.odds.argmax(1))
    rows = ["".join(next(letters) for _ in range(count)) for count in board.has_letter.sum(1)]
    is_wordy = sum(Likeness().of(row) > 0 for row in rows) > 0.75 * len(rows)
    is_wordy &= len(set("".join(rows))) > min(8, len(board.odds) / 5)  # a large grid of D, O and G reads as words too
    return is_wordy and float(np.diff(corners).real.mean()) < _PACKED and (len(rows) < 10 or not board.is_whole)
