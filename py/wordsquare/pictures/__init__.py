"""Read a puzzle from a photo, a scan or a screenshot. docs/pictures.md explains how."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

import numpy as np

from ..model.errors import NoGrid
from ..model.grid import Grid, grid_of
from ..model.letters import search_keys
from ..model.phrasing import quote, some
from ..model.scan import Area, Scan
from ..search import Search
from ..search.lookup import evidence
from . import lines, marks
from .alphabets import SCRIPTS
from .board import Board
from .entries import Clues, Entry, entries_in
from .finder import Box, Map, Sight, around, common, is_within
from .finding import ADVICE, find_boards, views
from .pixels import Array, Pyramid
from .settling import settle
from .spelling import Snapper, plain
from .wordlist import listed, merit

__all__ = ["Picture"]

_LIST_LETTERS = 0.2, 2.6
"""How small and how large the letters of a list may be, beside those of the grid."""
_SURVEY = 6.5
"""The pixels of a grid's capital in the view that shows where there is text."""
_FEWEST = 3
_MOST_LINES = 500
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
        self._size = complex(self._pyramid.width, self._pyramid.height)

    def grids(self) -> list[Scan]:
        """In reading order."""
        return [board.scan(self._pyramid) for board in self._boards]

    def without_grid(self) -> NoGrid:
        """What to say if it has none."""
        if not self._area and len(self.words()[0]) >= _FEWEST:
            return NoGrid(
                f"No grid of letters was found in {self._name}, only a word list. Give it as the words of a grid."
            )
        return NoGrid(
            f"No grid of letters was found in {self._name}. If it has one, it may be blurred or small. {ADVICE}"
        )

    @cached_property
    def _boards(self) -> list[Board]:
        left, top, right, bottom = np.array(self._area or (0, 0, 1, 1)) * ([self._size.real, self._size.imag] * 2)
        return find_boards(self._name, self._pyramid, (complex(left, top), complex(right, bottom)))

    def with_list(
        self, at: int, given: Sequence[str] | None = None, search: Callable[[Grid], Search] = _plain_search
    ) -> Scan:
        """One of the grids, with the list beside it unless one is given. Each settles the other's doubts."""
        board, notes, in_list = self._boards[at], [], []
        if given is None:
            entries, to_picture = self._list_beside(board, _clues(board.cells, board.alphabet.script, search))
            # Cells are settled by the words as they were seen, since a word that was fitted to the grid proves nothing.
            board = settle(board, {entry.seen.text: float(entry.seen.surenesses.min()) for entry in entries}, search)
            present = evidence(search(grid_of(board.cells)), {one.seen.text for one in entries if _was_mended(one)})
            entries = [one._replace(word=one.seen.text) if one.seen.text in present else one for one in entries]
            if mended := [f"{quote(entry.seen.text)} as {entry.word}" for entry in entries if _was_mended(entry)]:
                notes.append(f"The grid settled what the picture left in doubt: {some(mended, 5)}.")
            words = [entry.word for entry in entries]
            in_list.append(marks.in_list(self._pyramid, [entry.line for entry in entries], to_picture))
        else:
            board, words = settle(board, dict.fromkeys(given, 1), search), list(given)
        is_done = marks.are_done(marks.in_grid(self._pyramid, board, words, search(grid_of(board.cells))), *in_list)
        done = [word for word, flag in zip(words, is_done, strict=True) if flag]
        return board.scan(self._pyramid)._replace(words=words, notes=board.notes + notes, done=done)

    def words(self, cells: list[list[str]] | None = None) -> tuple[list[str], list[str]]:
        """The words of a picture of a list, for a grid with these cells, and those that are crossed off."""
        entries, to_picture = self._list_alone(_clues(cells, None, _plain_search))
        is_done = marks.are_done(marks.in_list(self._pyramid, [entry.line for entry in entries], to_picture))
        words = [entry.word for entry in entries]
        return words, [word for word, flag in zip(words, is_done, strict=True) if flag]

    def _list_beside(self, board: Board, clues: Clues) -> tuple[list[Entry], Map]:
        """Upright or, failing that, at right angles to the grid."""
        grids = [around(board.to_page(one.corners), 0) for one in self._boards]
        own = around(board.to_page(board.corners), 0)
        page = common(self._extent(board.to_page), around(np.array(own), 1.5 * abs(own[1] - own[0])))
        survey = Sight(self._pyramid, page, 1 / _SURVEY, board.to_picture)
        for box in grids:
            survey.is_line &= ~is_within(survey.squares, box)
        blocks = [
            (common(box, page), size) for box, size in survey.texts() if _LIST_LETTERS[0] < size < _LIST_LETTERS[1]
        ]
        best: tuple[list[Entry], Map] = [], board.to_picture
        for turn in 1, 1j, -1j:
            to_picture = _turned(board.to_picture, turn)
            found = lines.lines_on(
                self._pyramid, [(around(np.array(box) / turn, 0), size) for box, size in blocks], to_picture
            )
            found = [line for line in found if not any(is_within(line.ends().mean() * turn, box) for box in grids)]
            entries = [
                entry
                for entry in self._entries(found, to_picture, clues)
                if entry.is_found or min(grids, key=partial(_distance, entry.line.ends().mean() * turn)) == own
            ]
            if merit(entries := listed(entries)) > merit(best[0]):
                best = entries, to_picture
            if any(entry.is_found for entry in best[0]):
                break
        rows = set(map(plain, map("".join, board.cells)))
        is_copy = 2 * sum(plain(entry.word) in rows for entry in best[0]) > max(len(rows), len(best[0]))
        return ([], best[1]) if is_copy else best

    def _list_alone(self, clues: Clues) -> tuple[list[Entry], Map]:
        """Any way up."""
        seen = (sight for sight in views(self._pyramid, (0j, self._size)) if sight.is_line.sum() > 20)
        if not (sight := next(seen, None)):
            return [], np.asarray
        size = float(np.median(sight.sizes[sight.is_line]))
        sight = Sight(
            self._pyramid, common(around(sight.squares[sight.is_line], 4 * size), sight.box), size / lines.HEIGHT
        )
        readings = []
        for turn in sight.level(), -sight.level():
            to_picture = _turned(np.asarray, turn)
            page = self._extent(lambda points: points / turn, sight.box)  # noqa: B023 - called at once
            found = lines.lines_on(self._pyramid, [(page, size)], to_picture)
            readings.append((listed(self._entries(found, to_picture, clues)), to_picture))
        return max(readings, key=lambda reading: merit(reading[0]))

    def _entries(self, found: list[lines.TextLine], to_picture: Map, clues: Clues) -> list[Entry]:
        found = [line for line in found if is_within(to_picture(line.ends()).mean(), (0j, self._size))][:_MOST_LINES]
        return entries_in(found, lines.read(self._pyramid, found, to_picture), clues)

    def _extent(self, to_page: Map, box: Box | None = None) -> Box:
        start, stop = box or (0j, self._size)
        return around(
            to_page(np.array([start, stop, complex(start.real, stop.imag), complex(stop.real, start.imag)])), 0
        )


def _turned(to_picture: Map, turn: complex) -> Map:
    return lambda points: to_picture(points * turn)


def _distance(point: complex, box: Box) -> float:
    start, stop = box[0] - point, point - box[1]
    return abs(complex(max(start.real, stop.real, 0), max(start.imag, stop.imag, 0)))


def _clues(cells: list[list[str]] | None, script: str | None, search: Callable[[Grid], Search]) -> Clues:
    if not cells:
        return Clues(lambda texts: (), None, None)
    script = script or max(
        SCRIPTS, key=lambda name: sum(cell in "".join(SCRIPTS[name]) for row in cells for cell in row if cell)
    )
    rules = search(grid_of(cells))
    snapper = Snapper(cells, script) if rules.grid.size <= _MOST_SNAPPED and not rules.bend else None
    return Clues(partial(evidence, rules), snapper, script)


def _was_mended(entry: Entry) -> bool:
    word, seen = map(plain, search_keys([entry.word, entry.seen.text]))
    return not word.startswith(seen)
