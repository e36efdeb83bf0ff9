"""Look for grids at a small size first, and closer only while there is doubt."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from ..language.likeness import Likeness
from ..model.errors import NoGrid, PuzzleError
from . import cells, groups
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
_MANY = 1000
_GRAIN = 4
"""In the picture's pixels. So many letters of this height or less are noise, or could not be read anyway."""
_CONVINCING = 0.05
"""The share of doubts in a rectangle that needs no closer look."""
_MOST_DOUBTS = 0.3
_FOREIGN, _PLAINLY_FOREIGN = 0.15, 0.5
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
    search = _Search(pyramid, box)
    for sight in views(pyramid, box):
        search.in_view(sight)
        if len(search.sights) == 2 and not search.is_over:  # this costs less than the larger views
            search.in_text()
        if search.is_over:
            break
    if legible := _distinct(list(filter(_is_legible, search.boards))):
        return _in_reading_order(legible)
    raise _refusal(name, search.boards)


class _Search:
    def __init__(self, pyramid: Pyramid, box: Box) -> None:
        self._pyramid, self._unspecked = pyramid, _area(box) / 2
        self.boards: list[Board] = []
        self.sights: list[Sight] = []

    @property
    def is_over(self) -> bool:
        """It has a grid, or half of the picture has proved to be specks."""
        return self._unspecked < 0 or any(map(_is_enough, self.boards))

    def in_view(self, sight: Sight) -> None:
        self.sights.append(sight)
        letters = sight.letters()
        sure = letters.take((letters.odds > 0.5) & is_within(letters.centres, sight.box))
        if len(sure.odds) < FEWEST:
            return
        for crowd in list(groups.crowds(sure.centres, 4 * np.median(sure.sizes), FEWEST))[:_MOST_GRIDS]:
            size = float(np.median(sure.sizes[crowd]))
            box, first = common(around(sure.centres[crowd], 6 * size), sight.box), size / sight.step
            heights = [first] if _SIZES[0] < first < _SIZES[1] else []
            for height in heights + [one for one in _CLOSER if not 0.9 < one / first < 1.1]:
                closer = sight if height == first else Sight(self._pyramid, box, size / height)
                near = letters if height == first else closer.letters()
                if self._are_specks(near := near.take(is_within(near.centres, box))):
                    break
                found = _boards_among(self._pyramid, closer, near)
                is_settled = found and all(map(self._needs_no_closer_look, _distinct(found)))
                self.boards += found
                if is_settled:
                    break
            if self._unspecked < 0:
                return

    def in_text(self) -> None:
        """The largest block of text may be a grid that was typed with no spaces."""
        for box, size in islice((text for sight in self.sights for text in sight.texts()), 1):
            closer = Sight(self._pyramid, common(box, self.sights[0].box), size / _CLOSER[1])
            if not self._are_specks(letters := closer.letters(of_text_too=True)):
                found = _boards_among(self._pyramid, closer, letters)
                self.boards += [board for board in found if _has_whole_lines(board, letters)]

    def _needs_no_closer_look(self, board: Board) -> bool:
        is_repeated = _is_fair(board) and any(one.has_letter.shape == board.has_letter.shape for one in self.boards)
        return is_repeated or _is_convincing(board) or _is_foreign(board, _PLAINLY_FOREIGN)

    def _are_specks(self, letters: Letters) -> bool:
        """A field of dots has the finest rows and columns, and more of them than there is time to follow."""
        if len(letters.odds) < _MANY:
            return False
        if np.median(letters.sizes) > _GRAIN and not cells.are_specks(self._pyramid, letters.centres, letters.sizes):
            return False
        self._unspecked -= _area(around(letters.centres, 0))
        return True


def _boards_among(pyramid: Pyramid, sight: Sight, letters: Letters) -> list[Board]:
    boards: list[Board] = []
    for lattice in lattices(letters):
        points = letters.centres[list(lattice.values())]
        if not any(_is_convincing(board) and _covers(board, points) for board in boards):
            boards += filter(None, [board_of(pyramid, sight, letters, lattice)])
    has_all = any(len(one.odds) >= 0.95 * (letters.odds > 0.5).sum() and _is_fair(one) for one in boards)
    is_done = has_all or any(_is_convincing(one) and one.has_letter.all() for one in boards)
    if not is_done and (rows := board_of_rows(pyramid, letters)):
        # Uneven columns give the lattice holes. If it has no more letters for that, they are no shape.
        shapes = [one for one in boards if not one.has_letter.all() and _covers(one, rows.frames.centres)]
        if all((~one.is_unsure).sum() <= len(rows.odds) + 1 for one in shapes):
            boards = [one for one in boards if one.has_letter.all() or not _covers(one, rows.frames.centres)] + [rows]
    return [board for board in boards if not (_is_text(board) or _is_pattern(board))]


def _area(box: Box) -> float:
    return (box[1] - box[0]).real * (box[1] - box[0]).imag


def _has_whole_lines(board: Board, letters: Letters) -> bool:
    """In any text some letters stand in columns, but there others lie between them and after them."""
    start, stop = around(board.to_page(board.corners), 0)
    is_near = is_within(board.to_page(letters.centres), (start - 1, stop + 1)) & (letters.odds > 0.5)
    return bool(is_near.sum() < 1.05 * len(board.odds))


def _is_enough(board: Board) -> bool:
    is_whole = board.has_letter.all() or len(board.odds) > 40
    return bool(is_whole and (_is_legible(board) or _is_foreign(board, _PLAINLY_FOREIGN)))


def _is_foreign(board: Board, share: float = _FOREIGN) -> bool:
    """Letters of a few pixels look foreign too."""
    is_large = len(board.odds) > 2 * FEWEST and np.abs(board.frames.down).mean() > _FEWEST_PIXELS
    return bool(is_large and board.foreign > share)


def _is_convincing(board: Board) -> bool:
    is_plain = board.has_letter.all() or not board.is_unclear.any()
    return bool(is_plain and not board.notes and board.is_unsure.mean() < _CONVINCING)


def _is_fair(board: Board) -> bool:
    """A rectangle whose few doubts are more likely the picture's than the finder's."""
    return bool(board.has_letter.all() and not board.notes and board.is_unsure.mean() < _MOST_DOUBTS / 2)


def _is_legible(board: Board) -> bool:
    return bool(board.is_unsure.mean() < _MOST_DOUBTS) and board.foreign < _FOREIGN


def _is_text(board: Board) -> bool:
    """A list or a paragraph in a font of one width stands in rows and columns too, but every row reads as words."""
    rows = list(map("".join, board.cells))
    likeness = np.array(list(map(Likeness().of, rows)))
    # Words of about one length pass for a grid once some letters are lost, and then they read less well.
    is_flawed = board.notes or board.is_unsure.any()
    is_wordy = bool((likeness > 0).mean() >= 0.75 or (is_flawed and likeness.mean() > -1.5))
    is_wordy &= len(set("".join(rows))) > min(8, len(board.odds) / 5)  # a large grid of D, O and G reads as words too
    is_packed = float(np.diff(board.to_page(board.corners)).real.mean()) < _PACKED
    is_list = len(rows) < 10 and (is_wordy or board.is_unsure.mean() > 2 * _CONVINCING)
    return bool(is_packed and (is_list or not board.has_letter.all()))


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


def _refusal(name: str, boards: list[Board]) -> PuzzleError:
    if any(map(_is_foreign, boards)):
        return PuzzleError(
            f"{name} has a grid in a script that cannot be read from a picture: only Latin, Cyrillic and Greek "
            "letters and digits can. Type it in instead."
        )
    if any(board.has_letter.all() and len(board.odds) > 2 * FEWEST for board in boards):
        return PuzzleError(f"{name} has a grid, but it is too blurred, small or marked to read. {ADVICE}")
    return NoGrid(f"No grid of letters was found in {name}.")
