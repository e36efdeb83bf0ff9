"""Where a picture's list is, and which way up."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from . import lines
from .board import Board
from .entries import Clues, Entry, entries_in
from .finder import Box, Map, Sight, around, common, is_within
from .finding import views
from .pixels import Pyramid
from .spelling import plain
from .wordlist import listed, merit

_LETTERS = 0.2, 2.6
"""How small and how large the letters of a list may be, beside those of the grid."""
_SURVEY = 6.5
"""The pixels of a grid's capital in the view that shows where there is text."""
_FARTHEST = 1.5
"""From the grid, in its own size."""
_UPRIGHT = 0.8
"""Text that is read more surely than this is not lying on its side."""
_MOST_LINES = 500


class Listing(NamedTuple):
    entries: list[Entry]
    to_picture: Map
    """From the page on which their lines are upright."""


def beside(pyramid: Pyramid, board: Board, boards: Sequence[Board], clues: Clues) -> Listing:
    """Upright or, failing that, at right angles to the grid. An entry that is not found is for the nearest grid."""
    own, grids = around(board.to_page(board.corners), 0), [around(board.to_page(one.corners), 0) for one in boards]
    page = common(_extent(board.to_page, (0j, pyramid.size)), around(np.array(own), _FARTHEST * abs(own[1] - own[0])))
    survey = Sight(pyramid, page, 1 / _SURVEY, board.to_picture)
    for box in grids:
        survey.is_line &= ~is_within(survey.squares, box)
    blocks = [(common(box, page), size) for box, size in survey.texts() if _LETTERS[0] < size < _LETTERS[1]]
    best = Listing([], board.to_picture)
    for turn in (1, 1j, -1j) if blocks else ():
        to_picture = _turned(board.to_picture, turn)
        found = lines.lines_on(pyramid, [(around(np.array(box) / turn, 0), size) for box, size in blocks], to_picture)
        found = [line for line in found if not any(is_within(line.centre * turn, box) for box in grids)]
        seen = _entries(pyramid, found, to_picture, clues)
        near = [
            one for one in seen if one.is_found or min(grids, key=partial(_distance, one.line.centre * turn)) == own
        ]
        if merit(entries := listed(near)) > merit(best.entries):
            best = Listing(entries, to_picture)
        if any(entry.is_found and entry.seen.sureness > _UPRIGHT for entry in best.entries) or len(best.entries) > 3:
            break
    rows = set(map(plain, map("".join, board.cells)))
    is_copy = 2 * sum(plain(entry.word) in rows for entry in best.entries) > max(len(rows), len(best.entries))
    return best._replace(entries=[]) if is_copy else best


def alone(pyramid: Pyramid, clues: Clues) -> Listing:
    """Any way up."""
    sight = next((sight for sight in views(pyramid, (0j, pyramid.size)) if sight.is_line.sum() > 20), None)
    if not sight:
        return Listing([], np.asarray)
    size = float(np.median(sight.sizes[sight.is_line]))
    sight = Sight(pyramid, common(around(sight.squares[sight.is_line], 4 * size), sight.box), size / lines.HEIGHT)
    readings = []
    for turn in sight.level(), -sight.level():
        page, to_picture = _extent(_turned(np.asarray, 1 / turn), sight.box), _turned(np.asarray, turn)
        found = lines.lines_on(pyramid, [(page, size)], to_picture)
        readings.append(Listing(listed(_entries(pyramid, found, to_picture, clues)), to_picture))
    return max(readings, key=lambda reading: merit(reading.entries))


def _entries(pyramid: Pyramid, found: list[lines.TextLine], to_picture: Map, clues: Clues) -> list[Entry]:
    found = [line for line in found if is_within(to_picture(line.ends()).mean(), (0j, pyramid.size))][:_MOST_LINES]
    return entries_in(found, partial(lines.read, pyramid, to_picture), clues)


def _extent(to_page: Map, box: Box) -> Box:
    start, stop = box
    return around(to_page(np.array([start, stop, complex(start.real, stop.imag), complex(stop.real, start.imag)])), 0)


def _turned(to_picture: Map, turn: complex) -> Map:
    return lambda points: to_picture(points * turn)


def _distance(point: complex, box: Box) -> float:
    start, stop = box[0] - point, point - box[1]
    return abs(complex(max(start.real, stop.real, 0), max(start.imag, stop.imag, 0)))
