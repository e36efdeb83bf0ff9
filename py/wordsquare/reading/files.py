"""Read a puzzle of which the grid, the list or both are a picture or a document."""

from collections.abc import Iterator
from functools import partial

from ..editing.rewriting import cells_of
from ..model.errors import PuzzleError
from ..model.phrasing import plural
from ..model.puzzle import Options, Puzzle
from ..sources import Document, Source, is_file, open_document
from ..sources.document import Pixels
from . import Reader
from .transcribing import Cells, grid_of, transcribe, transcribe_list


def read(reader: Reader, grid: Source, words: Source | None, options: Options) -> Puzzle:
    crossed_off: list[str] = []

    def opened(words: Source | None, cells: Cells) -> Source | None:
        if not (words and is_file(words.content)):
            return words
        document = open_document(words.name, words.content, is_list=True)
        entries, crossed_off[:] = transcribe_list(words.name, document, _decoded(words.name, document), cells)
        return Source(words.name, entries)

    if not is_file(grid.content):
        return reader.read(grid, opened(words, cells_of(reader.read_grid(grid))))._replace(done=crossed_off)
    name, content = grid.name, grid.content
    words = None if words and words.content == content else words  # one file that holds both, given twice
    document = open_document(name, content, reader.puzzle)

    def given(cells: Cells) -> list[str]:
        nonlocal words
        words = opened(words, cells)
        return reader.complete(name, Puzzle(grid_of(cells), [], [], []), "", words).words

    found = transcribe(
        name,
        document,
        _decoded(name, document),
        puzzle=reader.puzzle,
        given=given if words else None,
        wrap=options.wrap,
        bend=options.bend,
    )
    if reader.columns not in (None, width := len(found.cells[0])):
        raise PuzzleError(f"The grid in {name} has {plural(width, 'column')}. Only a grid in a text can be folded.")
    puzzle = Puzzle(
        grid_of(found.cells),
        found.words,
        found.directions,
        found.notes,
        skipped=found.skipped,
        puzzles=found.puzzles,
        doubts=found.scan.doubts if found.scan else (),
        corners=found.scan.corners if found.scan else document.corners,
        picture=partial(_picture, name, content, document, found.picture),
    )
    origin = f" from page {document.page}" if document.page else " from a picture" if found.scan else ""
    puzzle = reader.complete(name, puzzle, origin, opened(words, found.cells))
    return puzzle._replace(done=[*crossed_off, *(found.scan.done if found.scan else ())])


def _decoded(name: str, document: Document) -> Iterator[Pixels]:
    for picture in document.pictures:
        from ..sources.images import pixels_of  # noqa: PLC0415 - a document of text needs no Pillow

        yield pixels_of(name, picture) if isinstance(picture, bytes) else picture


def _picture(name: str, content: bytes, document: Document, at: int) -> Pixels:
    if document.pictures:
        return next(_decoded(name, Document(pictures=document.pictures[at:])))
    from ..sources import pdf  # noqa: PLC0415

    return pdf.picture_of(name, content, document.page)
