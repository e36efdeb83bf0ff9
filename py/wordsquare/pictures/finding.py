"""Look for grids at a small size first, and closer only while there is doubt."""

from collections.abc import Iterator

import numpy as np

from ..language.likeness import Likeness
from ..model.errors import NoGrid, PuzzleError
from . import groups
from .board import Board
from .finder import Box, Letters, Sight, around, common, is_within
from .lattice import FEWEST, lattices
from .outline import board_of
from .pixels import Array, Pyramid
from .rows import board_of_rows

ADVICE = "Take it again from closer, sharp and in even light, or use the original file."
_VIEWS = 120_000, 25_000, 480_000, 1_500_000
"""The pixels of each view of the whole picture, in the order in which they are tried."""
_MOST_ENLARGED = 2
_SIZES = 4.6, 22
"""The heights of a capital, in a view's pixels, at which the finder can be relied on."""
_CLOSER = 9, 14
"""Those at which a grid is looked at again."""
_MOST_GRIDS = 12
_CONVINCING = 0.05
"""The share of doubts in a rectangle that needs no closer look."""
_MOST_DOUBTS = 0.3
_FOREIGN = 0.25
_FEWEST_PIXELS = 9
_PACKED = 1.3
"""Letters whose step is less than this many capitals are set like text."""


def views(pyramid: Pyramid, box: Box) -> Iterator[Sight]:
    span, steps = box[1] - box[0], set[float]()
    for pixels in _VIEWS:
        if (step := max((span.real * span.imag / pixels) ** 0.5, 1 / _MOST_ENLARGED)) not in steps:
            steps.add(step)
            yield Sight(pyramid, box, step)


def find_boards(name: str, pyramid: Pyramid, box: Box) -> list[Board]:
    """In reading order."""
    boards: list[Board] = []
    sights: list[Sight] = []
    for sight in views(pyramid, box):
        sights.append(sight)
        boards += _boards(pyramid, sight)
        if any(_is_legible(board) and (board.has_letter.all() or len(board.odds) > 40) for board in boards):
            break
    else:
        boards += _packed(pyramid, sights)
    if legible := _distinct(list(filter(_is_legible, boards))):
        return _in_reading_order(legible)
    raise _refusal(name, boards, sights)


def _boards(pyramid: Pyramid, sight: Sight) -> Iterator[Board]:
    letters = sight.letters()
    sure = letters.take((letters.odds > 0.5) & is_within(letters.centres, sight.box))
    if len(sure.odds) < FEWEST:
        return
    for crowd in list(groups.crowds(sure.centres, 4 * np.median(sure.sizes), FEWEST))[:_MOST_GRIDS]:
        size = float(np.median(sure.sizes[crowd]))
        box = common(around(sure.centres[crowd], 6 * size), sight.box)
        for height in size / sight.step, *_CLOSER:
            if not _SIZES[0] < height < _SIZES[1]:
                continue
            closer = Sight(pyramid, box, size / height) if height in _CLOSER else sight
            near = closer.letters() if height in _CLOSER else letters
            found = _boards_among(pyramid, closer, near.take(is_within(near.centres, box)))
            yield from found
            if found and all(map(_is_convincing, _distinct(found))):
                break


def _boards_among(pyramid: Pyramid, sight: Sight, letters: Letters) -> list[Board]:
    boards: list[Board] = []
    for lattice in lattices(letters):
        points = letters.centres[list(lattice.values())]
        if not any(_is_convincing(board) and _covers(board, points) for board in boards):
            boards += filter(None, [board_of(pyramid, sight, letters, lattice)])
    if not any(_is_convincing(one) and one.has_letter.all() for one in boards) and (
        rows := board_of_rows(pyramid, letters)
    ):
        # Uneven columns give the lattice holes. If it has no more letters for that, they are no shape.
        shapes = [one for one in boards if not one.has_letter.all() and _covers(one, rows.frames.centres)]
        if all((~one.is_unsure).sum() <= len(rows.odds) + 1 for one in shapes):
            boards = [one for one in boards if one.has_letter.all() or not _covers(one, rows.frames.centres)] + [rows]
    return [board for board in boards if not (_is_text(board) or _is_pattern(board))]


def _packed(pyramid: Pyramid, sights: list[Sight]) -> list[Board]:
    """The largest block of text may be a grid that was typed with no spaces."""
    for sight in sights:
        for box, size in list(sight.texts())[:1]:
            closer = Sight(pyramid, common(box, sight.box), size / _CLOSER[1])
            return _boards_among(pyramid, closer, closer.letters(of_text_too=True))
    return []


def _is_convincing(board: Board) -> bool:
    is_plain = board.has_letter.all() or not board.is_unclear.any()
    return bool(is_plain and not board.notes and board.is_unsure.mean() < _CONVINCING)


def _is_legible(board: Board) -> bool:
    return bool(board.is_unsure.mean() < _MOST_DOUBTS and board.foreign < _FOREIGN)


def _is_text(board: Board) -> bool:
    """A list or a paragraph in a font of one width stands in rows and columns too, but every row reads as words."""
    rows = list(map("".join, board.cells))
    is_wordy = sum(Likeness().of(row) > 0 for row in rows) > 0.75 * len(rows)
    is_wordy &= len(set("".join(rows))) > min(8, len(board.odds) / 5)  # a large grid of D, O and G reads as words too
    is_packed = float(np.diff(board.to_page(board.corners)).real.mean()) < _PACKED
    return is_packed and (not board.has_letter.all() or (is_wordy and len(rows) < 10))


def _is_pattern(board: Board) -> bool:
    """Rings or crosses read as one letter, and a border or a form as the same row again and again."""
    is_one_letter = len(set(board.odds.argmax(1)[~board.is_unsure].tolist())) == 1
    return is_one_letter or 3 * len(set(map(tuple, board.cells))) <= len(board.cells)


def _covers(board: Board, points: Array) -> bool:
    return bool(is_within(board.to_page(points), around(board.to_page(board.corners), 0)).mean() > 0.5)


def _distinct(boards: list[Board]) -> list[Board]:
    """The best reading of each grid."""
    kept: list[Board] = []
    for board in sorted(boards, key=lambda board: -board.merit):
        if not any(_covers(other, board.frames.centres) or _covers(board, other.frames.centres) for other in kept):
            kept.append(board)
    return kept[:1] + [board for board in kept[1:] if board.has_letter.all() or len(board.odds) > 40]


def _in_reading_order(boards: list[Board]) -> list[Board]:
    boxes = [around(boards[0].to_page(board.corners), 0) for board in boards]

    def place(at: int) -> tuple[float, float]:
        middle = (boxes[at][0] + boxes[at][1]).imag / 2
        return min(start.imag for start, stop in boxes if start.imag < middle < stop.imag), boxes[at][0].real

    return [boards[at] for at in sorted(range(len(boards)), key=place)]


def _refusal(name: str, boards: list[Board], sights: list[Sight]) -> PuzzleError:
    large = [board for board in boards if len(board.odds) > 2 * FEWEST]
    # Letters of a few pixels look foreign too.
    if any(board.foreign > _FOREIGN and np.abs(board.frames.down).mean() > _FEWEST_PIXELS for board in large):
        return PuzzleError(
            f"{name} has a grid in a script that cannot be read from a picture: only Latin, Cyrillic and Greek "
            "letters and digits can. Type it in instead."
        )
    if any(board.has_letter.all() for board in large):
        return PuzzleError(f"{name} has a grid, but it is too blurred, small or marked to read. {ADVICE}")
    return NoGrid(f"No grid of letters was found in {name}.")
