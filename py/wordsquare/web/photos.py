"""Pictures in the page: reading them, and keeping a scan in step with the text that it became.

The page keeps a scan as JSON, with the fields of `Scan`.
"""

import json
from typing import Any

from ..answer.solution import Answer
from ..editing import roles
from ..editing.rewriting import grid_text, list_text
from ..model import letters
from ..model.errors import OnlyList, PuzzleError
from ..model.grid import Cells
from ..model.phrasing import printable
from ..model.puzzle import Puzzle
from ..model.scan import LONGEST_SIDE, Pixels, Scan, ground_for
from ..reading import Book
from ..sources.decoding import Decoded, Source

Json = dict[str, Any]
_MOST_PIXELS = 100_000_000
_SAME = 2 / 3
"""A grid is still its picture's while this much of it is as it was read. Another grid shares far less."""


class Photos:
    """Every call brings its picture, since a worker may be replaced between two. The last one is not read twice."""

    _photo: tuple[str, Book] | None = None

    def load_reader(self) -> None:
        from ..pictures import network  # noqa: PLC0415 - the page fetches it only when it is wanted

        network.load()

    def size_to_read(self, name: str, width: int, height: int) -> tuple[int, int]:
        if width * height > _MOST_PIXELS:
            raise PuzzleError(
                f"{printable(name)} has more than {_MOST_PIXELS // 10**6} megapixels, which is the limit."
            )
        scale = min(1, LONGEST_SIDE / max(width, height))
        return max(1, round(width * scale)), max(1, round(height * scale))

    def ground_for(self, thumbnail: Any) -> str:
        return ground_for(thumbnail.to_bytes())

    def scan_grid(self, image: Any, area: str) -> Json:
        book = self._opened(image, area)
        try:
            return _as_read(book, book.grid(1))
        except OnlyList:
            return {"isList": True}

    def scan_list(self, image: Any, area: str, typed: str) -> Json:
        """The rest of the picture, once its grid is on show. A typed list stays, unless only the picture's own fits."""
        book = self._opened(image, area)
        puzzle = with_typed_list(book, 1, typed)
        words = typed or _as_text(puzzle.grid.cells(), puzzle.words)
        read: Json = _as_read(book, puzzle) | {"words": words, "done": list(puzzle.done)}
        if typed and not roles.fits(read["grid"], typed):
            own = self.scan_list(image, area, "")
            if roles.fits(own["grid"], own["words"]):
                return own
        return read

    def scan_words(self, image: Any, grid: str, must_fit: bool) -> Json | None:
        """A picture of a list. If nothing says that it is one, it has to fit the grid."""
        try:
            read = list_in(self._opened(image, "null"), grid) if grid or not must_fit else None
        except PuzzleError:
            if must_fit:
                return None
            raise
        return read if read and (read["fits"] or not must_fit) else None

    def _opened(self, image: Any, area: str) -> Book:
        if not self._photo or self._photo[0] != image.id + area:
            self._photo = None  # its memory is wanted for the next
            source, box = Source(printable(image.name), Decoded(pixels_of(image))), json.loads(area)
            self._photo = image.id + area, Book(source, area=box and tuple(box))
        return self._photo[1]


def list_in(book: Book, grid: str) -> Json:
    solved = roles.solved(grid)
    words, done = book.entries(solved.puzzle.grid if solved else None)
    text = "\n".join(words)
    return {"words": text, "done": done, "fits": roles.fits(grid, text)}


def with_typed_list(book: Book, number: int, typed: str) -> Puzzle:
    """A list that cannot be read gets its error from the solver, once the grid is in the page."""
    if not typed:
        return book.puzzle(number)
    try:
        book.has(number)
        return book.with_list(Source("Words", typed)).puzzle(number)
    except PuzzleError:
        return book.grid(number)


def _as_read(book: Book, puzzle: Puzzle) -> Json:
    assert puzzle.scan
    notes = list(puzzle.scan.notes)
    if book.count() > 1:
        notes.append(f"This is the first of {book.count()} puzzles in the picture. Crop it to choose another.")
    return {"grid": grid_text(puzzle.grid.cells()), "scan": as_kept(puzzle.scan._replace(notes=notes))}


def remaining_doubts(kept: str, solution: Answer) -> Json | None:
    """What a scan still has to say about the grid as it now is. Nothing, if that is no longer the picture's."""
    scan, grid = json.loads(kept), solution.puzzle.grid
    read = scan["cells"]
    if (len(read), len(read[0])) != (grid.rows, grid.columns):
        return None
    now = grid.cells()
    same = [
        [letters.fold(a) == letters.fold(b) for a, b in zip(*rows, strict=True)] for rows in zip(read, now, strict=True)
    ]
    if sum(map(sum, same)) < _SAME * grid.rows * grid.columns:
        return None
    is_shape = grid.size < grid.rows * grid.columns
    doubts = {
        (row - 1) * grid.width + column - 1: _choices(now[row - 1][column - 1], others, is_shape)
        for row, column, others in scan["doubts"]
        if same[row - 1][column - 1]
    }
    return {"doubts": doubts, "notes": scan["notes"]}


def with_mends(kept: str, answer: Answer, fresh: str) -> str:
    """A picture's grid as it was read again, with the user's mends. Empty, if it is another grid."""
    old, new = json.loads(kept), json.loads(fresh)
    if not remaining_doubts(kept, answer):
        return ""
    cells, now, centres = new["cells"], answer.puzzle.grid.cells(), _centres(new["corners"])
    reach = abs(complex(*new["corners"][0][1]) - complex(*new["corners"][0][0])) / 2
    shared = 0
    for (row, column), centre in _centres(old["corners"]).items():
        y, x = min(centres, key=lambda place: abs(centres[place] - centre))
        if abs(centres[y, x] - centre) < reach:
            shared += 1
            if letters.fold(now[row][column]) != letters.fold(old["cells"][row][column]):
                cells[y][x] = now[row][column]
    return grid_text(cells) if 2 * shared > min(len(centres), answer.rows * answer.columns) else ""


def _centres(corners: list[list[list[float]]]) -> dict[tuple[int, int], complex]:
    return {
        (row, column): (complex(*corners[row][column]) + complex(*corners[row + 1][column + 1])) / 2
        for row in range(len(corners) - 1)
        for column in range(len(corners[0]) - 1)
    }


def _choices(read: str, others: list[str], is_shape: bool) -> list[str]:
    """As many as fit a phone. In a shape, a bit of the outline may have passed for a letter, so one is a hole."""
    return [read, *others[:1], ""] if is_shape and read else [read, *others[:2]]


def pixels_of(image: Any) -> Pixels:
    """From a JavaScript object with `width`, `height` and RGBA `pixels`."""
    import numpy as np  # noqa: PLC0415

    pixels = np.empty((image.height, image.width, 4), np.uint8)
    image.pixels.assign_to(pixels.reshape(-1))
    return pixels


def as_kept(scan: Scan) -> Json:
    corners = [[(round(float(x), 4), round(float(y), 4)) for x, y in row] for row in scan.corners]
    return {"cells": scan.cells, "corners": corners, "doubts": scan.doubts, "notes": scan.notes}


def _as_text(cells: Cells, words: list[str]) -> str:
    return list_text(cells, [(word, "") for word in words])
