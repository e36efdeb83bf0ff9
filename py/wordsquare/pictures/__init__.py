"""Read a puzzle from a photo, a scan or a screenshot. docs/pictures.md explains how."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

import numpy as np

from ..model.errors import NoGrid, OnlyList, PuzzleError
from ..model.grid import Cells, Grid, grid_of
from ..model.phrasing import quote, some
from ..model.scan import Area, Doubt, Scan
from ..search import Search
from ..search.lookup import evidence
from . import listing, marks
from .alphabets import SCRIPTS
from .board import Board
from .entries import Clues, refitted
from .finding import ADVICE, find_boards
from .pixels import Array, Pyramid
from .settling import settle
from .spelling import Snapper

__all__ = ["Picture"]

_FEWEST = 3
_MOST_SNAPPED = 10_000
_SMALLEST_SIDE = 24


def _plain_search(grid: Grid) -> Search:
    return Search(grid, wrap=False, bend=False)


class Picture:
    def __init__(self, name: str, pixels: Array, area: Area | None = None) -> None:
        """`pixels` is rows of RGB or RGBA bytes. Grids are sought in `area`, and their lists anywhere."""
        if min(pixels.shape[:2]) < _SMALLEST_SIDE:
            raise NoGrid(f"{name} is too small to hold a puzzle. {ADVICE}")
        self._name, self._pyramid, self._area = name, Pyramid(pixels), area

    def grids(self) -> list[Scan]:
        """In reading order."""
        return [board.scan(self._pyramid) for board in self._boards]

    def without_grid(self) -> NoGrid:
        """What to say if it has none."""
        if not self._area and len(self.words()[0]) >= _FEWEST:
            return OnlyList(
                f"No grid of letters was found in {self._name}, only a word list. Give it as the words of a grid."
            )
        return NoGrid(
            f"No grid of letters was found in {self._name}. If it has one, it may be blurred or small. {ADVICE}"
        )

    @property
    def _boards(self) -> list[Board]:
        if isinstance(self._outcome, PuzzleError):
            raise self._outcome
        return self._outcome

    @cached_property
    def _outcome(self) -> list[Board] | PuzzleError:
        """A refusal is kept too, since it takes the longest."""
        left, top, right, bottom = np.array(self._area or (0, 0, 1, 1)) * (
            [self._pyramid.width, self._pyramid.height] * 2
        )
        try:
            return find_boards(self._name, self._pyramid, (complex(left, top), complex(right, bottom)))
        except PuzzleError as refusal:
            return refusal

    def with_list(
        self, at: int, given: Sequence[str] | None = None, search: Callable[[Grid], Search] = _plain_search
    ) -> Scan:
        """One of the grids, with the list beside it unless one is given. Each settles the other's doubts."""
        board, notes, in_list = self._boards[at], [], []
        if given is None:
            entries, to_picture = listing.beside(
                self._pyramid, board, self._boards, _clues(board.cells, search, board.scan(self._pyramid).doubts)
            )
            # Cells are settled by the words as they were seen, since a word that was fitted to the grid proves nothing.
            read, board = board.cells, settle(board, {one.seen.text: one.seen.surenesses for one in entries}, search)
            if board.cells != read:
                entries = refitted(entries, _clues(board.cells, search))
            if mended := [f"{quote(entry.seen.text)} as {entry.word}" for entry in entries if entry.was_mended]:
                notes.append(f"The grid settled what the picture left in doubt: {some(mended, 5)}.")
            words = [entry.word for entry in entries]
            in_list.append(marks.in_list(self._pyramid, [entry.line for entry in entries], to_picture))
        else:
            board, words = settle(board, {word: np.ones(len(word)) for word in given}, search), list(given)
        is_done = marks.are_done(marks.in_grid(self._pyramid, board, words, search(grid_of(board.cells))), *in_list)
        done = [word for word, flag in zip(words, is_done, strict=True) if flag]
        return board.scan(self._pyramid)._replace(words=words, notes=board.notes + notes, done=done)

    def words(self, cells: list[list[str]] | None = None) -> tuple[list[str], list[str]]:
        """The words of a picture of a list, for a grid with these cells, and those that are crossed off."""
        entries, to_picture = listing.alone(self._pyramid, _clues(cells, _plain_search))
        is_done = marks.are_done(marks.in_list(self._pyramid, [entry.line for entry in entries], to_picture))
        words = [entry.word for entry in entries]
        return words, [word for word, flag in zip(words, is_done, strict=True) if flag]


def _clues(cells: Cells | None, search: Callable[[Grid], Search], doubts: Sequence[Doubt] = ()) -> Clues:
    if not cells:
        return Clues(lambda texts: (), lambda texts: (), None, None)
    text, sure = "".join(map("".join, cells)), [list(row) for row in cells]
    for row, column, _ in doubts:
        sure[row - 1][column - 1] = ""
    script = max(SCRIPTS, key=lambda name: sum(map("".join(SCRIPTS[name]).__contains__, text)))
    rules = search(grid_of(cells))
    snapper = Snapper(cells, script) if rules.grid.size <= _MOST_SNAPPED and not rules.bend else None
    return Clues(partial(evidence, rules), partial(evidence, search(grid_of(sure))), snapper, script)
