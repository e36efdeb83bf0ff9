"""Read a puzzle from a photo, a scan or a screenshot. docs/pictures.md explains how."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from ..errors import PuzzleError
from ..grid import Grid
from ..letters import search_keys, without_accent
from ..phrasing import quote, some
from ..scan import Area, Scan
from ..search import Search
from ..search.lookup import evidence
from .alphabets import SCRIPTS
from .board import Board
from .finding import ADVICE, INKINGS, find_board, scan_of
from .fitting import Plane
from .ink import Array, Grey, Inking
from .rows import level_of
from .settling import grid_of, settle
from .spelling import Snapper
from .wordlist import Entry, Finder, entries_in

__all__ = ["Picture"]

_LIST_LETTERS = 0.25, 2.6
"""How small and how large the letters of a list may be, beside those of the grid."""
_ENOUGH = 0.93
"""The share of a list that must be found for no other way of finding its ink to be tried."""
_MOST_SNAPPED = 10_000
_SMALLEST_SIDE = 24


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
            raise PuzzleError(f"{name} is too small to hold a puzzle. {ADVICE}")
        self._name, self._grey = name, Grey(pixels)
        self._board: Board | None = None

    def grid(self, area: Area | None = None) -> Scan:
        """The grid, in the whole picture or in one part of it."""
        self._board = find_board(self._name, self._grey, area)
        return scan_of(self._board, self._grey)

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
        # Cells are settled by the words as they were seen, since a word that was fitted to the grid proves nothing.
        scan = settle(scan, board, [entry.seen.text for entry in entries], search)
        present = evidence(search(grid_of(scan.cells)), {entry.seen.text for entry in entries if _was_mended(entry)})
        entries = [entry._replace(word=entry.seen.text) if entry.seen.text in present else entry for entry in entries]
        mended = [f"{quote(entry.seen.text)} as {entry.word}" for entry in entries if _was_mended(entry)]
        notes = [f"The grid settled what the picture left in doubt: {some(mended, 5)}."] * bool(mended)
        return scan._replace(words=[entry.word for entry in entries], notes=scan.notes + notes)

    def words(self, cells: list[list[str]] | None = None) -> list[str]:
        """The words of a picture that holds only a list, for a grid with these cells."""
        blobs = self._grey.blobs(INKINGS[0])
        level = level_of(blobs, np.arange(len(blobs))) if len(blobs) > 4 else 1
        finder = _finder(cells, None, _plain_search)
        readings = []
        for turn in level, -level:
            square = np.array([0, 1, 1j, 1 + 1j]) * self._grey.width
            planes = Plane(square * turn, square), Plane(square, square * turn)
            readings.append(self._entries(INKINGS[0], *planes, lambda boxes: boxes[3] > boxes[1], finder))
        if not (entries := max(readings, key=_merit)):
            raise PuzzleError(f"No word list was found in {self._name}. {ADVICE}")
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
            if len(best) > 4 and sum(entry.is_found for entry in best) > _ENOUGH * len(best):
                break
        return best
