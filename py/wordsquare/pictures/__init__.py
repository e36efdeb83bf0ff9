"""Read a puzzle from a photo, a scan or a screenshot. docs/pictures.md explains how."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from ..errors import PuzzleError
from ..grid import Grid
from ..letters import search_keys, without_accent
from ..phrasing import quote, some
from ..scan import Area, Doubt, Scan
from ..search import Search
from ..search.lookup import evidence
from .alphabets import SCRIPTS
from .board import Board, board_of
from .fitting import Plane
from .ink import Array, Grey, Inking
from .lattice import lattices
from .rows import board_of_rows, level_of
from .settling import grid_of, settle
from .spelling import Snapper
from .wordlist import Entry, Finder, entries_in

__all__ = ["Picture"]

_INKINGS = (
    Inking(False, 0.6),
    Inking(False, 1.2),
    Inking(True, 0.6),
    Inking(False, 0.5, is_coarse=True),
    Inking(True, 1.2),
    Inking(True, 0.5, is_coarse=True),
)
_SURE = 0.85
"""A letter that is less likely than this is in doubt."""
_CONVINCING, _FEWEST_CONVINCING = 0.8, 30
"""The merit for each letter, and in all, past which no other way of finding ink is tried."""
_MOST_DOUBTS = 0.25
_LIST_LETTERS = 0.25, 2.6
"""How small and how large the letters of a list may be, beside those of the grid."""
_MOST_SNAPPED = 10_000
_SMALLEST_SIDE = 24
_ADVICE = "Take it again from closer, sharp and in even light, or use the original file."


def _plain_search(grid: Grid) -> Search:
    return Search(grid, wrap=False, bend=False)


def _finder(cells: list[list[str]] | None, script: str | None, search: Callable[[Grid], Search]) -> Finder:
    if not cells:
        return Finder(lambda texts: (), None, None)
    script = script or max(
        SCRIPTS, key=lambda name: sum(cell in "".join(SCRIPTS[name]) for row in cells for cell in row if cell)
    )
    rules = search(grid_of(cells))
    return Finder(
        partial(evidence, rules),
        Snapper(cells, script) if rules.grid.size <= _MOST_SNAPPED and not rules.bend else None,
        script,
    )


def _merit(entries: list[Entry]) -> float:
    return sum(len(entry.word) * (1 if entry.is_found else 0.5 * entry.seen.sureness**4) for entry in entries)


def _was_mended(entry: Entry) -> bool:
    word, seen = ("".join(map(without_accent, key)) for key in search_keys([entry.word, entry.seen.text]))
    return not word.startswith(seen)


class Picture:
    def __init__(self, name: str, pixels: Array) -> None:
        """`pixels` is rows of RGB or RGBA bytes."""
        if min(pixels.shape[:2]) < _SMALLEST_SIDE:
            raise PuzzleError(f"{name} is too small to hold a puzzle. {_ADVICE}")
        self._name, self._grey = name, Grey(pixels)
        self._board: Board | None = None

    def grid(self, area: Area | None = None) -> Scan:
        """The grid, in the whole picture or in one part of it."""
        boards: list[Board] = []
        for board in self._boards(area):
            boards.append(board)
            best = max(boards, key=lambda board: board.merit)
            agreeing = sum(np.array_equal(other.has_letter, best.has_letter) for other in boards)
            if (best.is_whole or agreeing > 1) and best.merit > max(_CONVINCING * len(best.odds), _FEWEST_CONVINCING):
                break
        self._board = board = self._checked(max(boards, key=lambda board: board.merit, default=None))
        letters, places = board.alphabet.letters, np.argwhere(board.has_letter).tolist()
        cells = [[""] * board.has_letter.shape[1] for _ in board.has_letter]
        doubts = []
        for (row, column), odds, is_faint in zip(places, board.odds, board.is_faint, strict=True):
            cells[row][column] = letters[odds.argmax()]
            if is_faint or odds.max() < _SURE:
                others = [letters[at] for at in np.argsort(-odds)[:5] if odds[at] > 0.003]
                others = [other for other in others if other.lower() != cells[row][column].lower()]
                doubts += [Doubt(row + 1, column + 1, others)] * bool(others or is_faint)
        if board.has_letter.mean() > 0.95:  # a few holes in a rectangle are more likely letters that cannot be seen
            doubts += [Doubt(row + 1, column + 1, []) for row, column in np.argwhere(~board.has_letter).tolist()]
        corners = [
            [(point.real / self._grey.width, point.imag / self._grey.height) for point in row]
            for row in board.corners.tolist()
        ]
        return Scan(cells, corners, sorted(doubts), [], [])

    def with_list(
        self, scan: Scan, given: Sequence[str] | None = None, search: Callable[[Grid], Search] = _plain_search
    ) -> Scan:
        """With the list that is around the grid, unless one is given. Each settles what the other leaves in doubt."""
        assert self._board, "the grid comes first"
        board = self._board
        if given is not None:
            return settle(scan, board, given, search)._replace(words=list(given))
        rim = board.flatten(board.corners)
        centres, step = ((rim[1:, 1:] + rim[:-1, :-1]) / 2)[board.has_letter], np.mean(rim[1:, 1:] - rim[:-1, :-1])

        def is_outside(boxes: Array) -> Array:
            height = boxes[3] - boxes[1]
            is_kept = (height > _LIST_LETTERS[0]) & (height < _LIST_LETTERS[1])
            for part in np.array_split(np.flatnonzero(is_kept), is_kept.sum() // 500 + 1):
                offsets = (boxes[0, part] + boxes[2, part] + 1j * (boxes[1, part] + boxes[3, part]))[
                    :, None
                ] / 2 - centres
                is_kept[part] = ~(
                    (np.abs(offsets.real) < 0.55 * step.real) & (np.abs(offsets.imag) < 0.55 * step.imag)
                ).any(1)
            return np.asarray(is_kept)

        finder = _finder(scan.cells, board.alphabet.script, search)
        entries = self._entries(board.inking, board.flatten, board.raise_, is_outside, finder)
        scan = settle(scan, board, [entry.word for entry in entries], search)
        mended = [f"{quote(entry.seen.text)} as {entry.word}" for entry in entries if _was_mended(entry)]
        notes = [f"The grid settled what the picture left in doubt: {some(mended, 5)}."] * bool(mended)
        return scan._replace(words=[entry.word for entry in entries], notes=scan.notes + notes)

    def words(self, cells: list[list[str]] | None = None) -> list[str]:
        """The words of a picture that holds only a list, for a grid with these cells."""
        blobs = self._grey.blobs(_INKINGS[0])
        level = level_of(blobs, np.arange(len(blobs))) if len(blobs) > 4 else 1
        finder = _finder(cells, None, _plain_search)
        readings = []
        for turn in level, -level:
            square = np.array([0, 1, 1j, 1 + 1j]) * self._grey.width
            planes = Plane(square * turn, square), Plane(square, square * turn)
            readings.append(self._entries(_INKINGS[0], *planes, lambda boxes: boxes[3] > boxes[1], finder))
        if not (entries := max(readings, key=_merit)):
            raise PuzzleError(f"No word list was found in {self._name}. {_ADVICE}")
        return [entry.word for entry in entries]

    def _entries(
        self, first: Inking, flatten: Plane, raise_: Plane, is_allowed: Callable[[Array], Array], finder: Finder
    ) -> list[Entry]:
        """The list may be printed unlike the grid: light on dark, or finer."""
        best: list[Entry] = []
        others = (
            first._replace(is_light=not first.is_light),
            first._replace(deviations=1.8 - first.deviations, is_coarse=False),
        )
        for inking in first, *others:
            boxes = self._grey.blobs(inking).boxes(flatten)
            entries = entries_in(self._grey, inking, boxes, np.flatnonzero(is_allowed(boxes)), raise_, finder)
            best = max(best, entries, key=_merit)
            if len(best) > 4 and all(entry.is_found for entry in best):
                break
        return best

    def _boards(self, area: Area | None) -> Iterator[Board]:
        for inking in _INKINGS:
            blobs = self._grey.blobs(inking)
            left, top, right, bottom = area or (0, 0, 1, 1)
            x, y = blobs.centres.real / self._grey.width, blobs.centres.imag / self._grey.height
            allowed = np.flatnonzero((x >= left) & (x <= right) & (y >= top) & (y <= bottom))
            found = lattices(blobs, allowed)
            rivals = [lattice for lattice in found[:3] if 3 * len(lattice) > len(found[0])]
            yield from filter(None, (board_of(self._grey, inking, lattice) for lattice in rivals))
            if not inking.is_coarse and (board := board_of_rows(self._grey, inking, allowed)):
                yield board

    def _checked(self, board: Board | None) -> Board:
        if board and board.foreign > 0.12:
            raise PuzzleError(
                f"{self._name} has a grid in a script that cannot be read from a picture: "
                "only Latin, Cyrillic and Greek letters and digits can. Type it in instead."
            )
        if board and np.mean(board.is_faint | (board.odds.max(1) < _SURE)) < _MOST_DOUBTS:
            return board
        if board and len(board.odds) > 30:
            raise PuzzleError(f"{self._name} has a grid, but it is too blurred or too small to read. {_ADVICE}")
        raise PuzzleError(
            f"No grid of letters was found in {self._name}. If it has one, it may be too blurred or small. {_ADVICE}"
        )
