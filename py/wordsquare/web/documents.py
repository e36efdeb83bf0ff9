"""PDFs and office files in the page. Their pictures go out to the browser to be decoded, and come back as pixels."""

import json
import struct
from typing import Any

from ..editing import roles
from ..editing.rewriting import cells_of, grid_text, list_text
from ..model.errors import PuzzleError
from ..model.phrasing import printable
from ..sources import Document, kind_of, open_document
from ..sources.document import Pixels
from .photos import Json, as_kept, listed, pixels_of


class Documents:
    """Every call brings its file, with `id`, `name` and `data`. The last one is not opened twice."""

    _document: tuple[tuple[str, int], Document] | None = None

    def kind_of(self, name: str, beginning: Any) -> str:
        """Of a file that the browser has found no picture in."""
        kind = kind_of(beginning.to_bytes())
        if kind == "picture":
            raise PuzzleError(
                f"{printable(name)} is damaged, or is a kind of picture that this browser cannot open. "
                "Save it as JPEG or PNG."
            )
        return kind

    def open_document(self, file: Any, puzzle: int) -> Json:
        """Puzzle 0 is a file of only words."""
        document = self._open(file, puzzle)
        pictures = [one if isinstance(one, bytes) else _as_bmp(one) for one in document.pictures]
        return {"puzzles": document.puzzles, "files": pictures}

    def read_document(self, file: Any, puzzle: int, images: Any, area: str, typed: str) -> Json:
        document, box = self._open(file, puzzle), json.loads(area)
        from ..reading.transcribing import transcribe  # noqa: PLC0415 - it has come with the document's reader

        read = transcribe(
            printable(file.name),
            document,
            map(pixels_of, images),
            puzzle=puzzle,
            given=(lambda cells: listed(cells, typed) or []) if typed else None,
            area=box and tuple(box),
        )
        doubted = [one for one in read.skipped if one.could_be_word]
        return {
            "grid": grid_text(read.cells),
            "words": typed or list_text(read.cells, list(zip(read.words, read.directions, strict=True)), doubted),
            "notes": [note for note in read.notes if not read.scan or note not in read.scan.notes],
            "puzzles": read.puzzles,
            "scan": read.scan and as_kept(read.scan),
            "picture": read.picture,
        }

    def read_document_list(self, file: Any, images: Any, grid: str, must_fit: bool) -> str:
        """If nobody has said that it is a list, it has to fit the grid, or else this is empty."""
        document, solved = self._open(file, 0), roles.solved(grid)
        from ..reading.transcribing import transcribe_list  # noqa: PLC0415

        cells = cells_of(solved.puzzle.grid) if solved else None
        words = "\n".join(transcribe_list(printable(file.name), document, map(pixels_of, images), cells)[0])
        return "" if must_fit and not roles.fits(grid, words) else words

    def _open(self, file: Any, puzzle: int) -> Document:
        if not self._document or self._document[0] != (file.id, puzzle):
            opened = open_document(printable(file.name), file.data.to_bytes(), puzzle or 1, is_list=not puzzle)
            self._document = (file.id, puzzle), opened
        return self._document[1]


def _as_bmp(pixels: Pixels) -> bytes:
    """The simplest picture file that a browser opens. Rows of whole words need no padding, so up to 3 columns go."""
    height, width = len(pixels), pixels.shape[1] // 4 * 4
    data = pixels[::-1, :width, 2::-1].tobytes()
    return struct.pack("<2sI4xIIiiHH24x", b"BM", 54 + len(data), 54, 40, width, height, 1, 24) + data
