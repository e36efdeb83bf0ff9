"""PDFs and office files in the page. A picture in one goes out to the browser to be decoded, and comes back."""

import struct
from typing import Any

from ..editing.rewriting import grid_text, list_text
from ..model.directions import ALL_KEY
from ..model.errors import PuzzleError
from ..model.phrasing import printable
from ..model.scan import Pixels
from ..reading import Book
from ..sources import Source, kind_of
from .photos import Json, as_kept, list_in, pixels_of, with_typed_list

_MOST_DECODED = 8
"""More than are needed at once to tell a puzzle from a key, and to find its list."""


class Undecoded(Exception):
    """Its argument is a picture's file. The page decodes that, and calls again."""


class Documents:
    """Every call brings its file, with `id`, `name` and `data`, and the picture that was last asked for, if any."""

    _book: tuple[str, Book, dict[int, Pixels | None]] | None = None

    def kind_of(self, name: str, beginning: Any) -> str:
        """Of a file that the browser has found no picture in."""
        kind = kind_of(beginning.to_bytes())
        if kind == "picture":
            raise PuzzleError(
                f"{printable(name)} is damaged, or is a kind of picture that this browser cannot open. "
                "Save it as JPEG or PNG."
            )
        return kind

    def read_document(self, file: Any, image: Any, number: int, typed: str, with_picture: bool) -> Json:
        """A puzzle with a fault is no error here, so that the page can offer the others."""
        book = self._open(file, image)
        try:
            puzzle = with_typed_list(book, number, typed)
        except PuzzleError as error:
            result: Json = {"fault": str(error)}
            shown = book.picture_for(number)
        else:
            cells, doubted = puzzle.grid.cells(), [one for one in puzzle.skipped if one.could_be_word]
            entries = [
                (word, "" if own == ALL_KEY else own) for word, own in zip(puzzle.words, puzzle.directions, strict=True)
            ]
            result = {
                "grid": grid_text(cells),
                "words": typed or list_text(cells, entries, doubted),
                "notes": [note for note in puzzle.notes[1:] if not puzzle.scan or note not in puzzle.scan.notes],
                "title": (puzzle.title or "")[:200],
                "done": list(puzzle.done),
                "scan": puzzle.scan and as_kept(puzzle.scan),
            }
            shown = puzzle.picture if puzzle.scan else None
        # Until all is read, each further page is offered as a puzzle.
        count = {"puzzles": book.known + book.unread, "isExact": not book.unread}
        return result | count | {"files": [_as_bmp(shown())] if shown and with_picture else []}

    def read_document_list(self, file: Any, image: Any, grid: str) -> Json:
        return list_in(self._open(file, image), grid)

    def _open(self, file: Any, image: Any) -> Book:
        if not self._book or self._book[0] != file.id:
            self._book = file.id, Book(Source(printable(file.name), file.data.to_bytes()), decode=self._decoded), {}
        _, book, decoded = self._book
        if image:
            decoded[int(image.id)] = pixels_of(image) if image.width else None
            if len(decoded) > _MOST_DECODED:
                del decoded[next(iter(decoded))]
        return book

    def _decoded(self, name: str, content: bytes) -> Pixels:
        assert self._book
        if hash(content) not in self._book[2]:
            raise Undecoded(content)
        if (pixels := self._book[2][hash(content)]) is None:
            raise PuzzleError(f"This browser cannot open a picture in {name}.")
        return pixels


def _as_bmp(pixels: Pixels) -> bytes:
    """The simplest picture file that a browser opens. Rows of whole words need no padding, so up to 3 columns go."""
    height, width = len(pixels), pixels.shape[1] // 4 * 4
    data = pixels[::-1, :width, 2::-1].tobytes()
    return struct.pack("<2sI4xIIiiHH24x", b"BM", 54 + len(data), 54, 40, width, height, 1, 24) + data
