"""From a document or a picture to cells and words. The command and the page share this."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from ..model.errors import PuzzleError
from ..model.grid import HOLE, Grid
from ..model.puzzle import Skipped
from ..model.scan import Area, Point, Scan, puzzles_among
from ..search import Search
from ..search.lookup import evidence
from ..sources import Document
from ..sources.document import Pixels
from . import Reader
from .sheet import choice_notes
from .words.blocks import list_among

Cells = list[list[str]]


class Transcript(NamedTuple):
    cells: Cells
    """In the case in which they are printed. A hole is ""."""
    words: list[str]
    directions: list[str]
    """For each word, the keypad digits that it names, or ""."""
    notes: list[str]
    puzzles: int = 1
    skipped: Sequence[Skipped] = ()
    scan: Scan | None = None
    picture: int = 0
    """Which of the pictures was scanned, from 0."""


def transcribe(
    name: str,
    document: Document,
    pictures: Iterable[Pixels] = (),
    *,
    puzzle: int = 1,
    given: Callable[[Cells], list[str]] | None = None,
    area: Area | None = None,
    wrap: bool = False,
    bend: bool = False,
) -> Transcript:
    """`pictures` are the document's, decoded. If the list comes from elsewhere, `given` reads it for a grid."""
    search = partial(Search, wrap=wrap, bend=bend)

    def in_grid(grid: Grid, texts: Collection[str]) -> dict[str, float]:
        return evidence(search(grid), texts) if texts else {}

    if not (document.cells or document.pictures):
        read = Reader(in_grid, "", None, None, puzzle).read_rows(name, document.rows)
        cells = [list(map(read.grid.spelling().__getitem__, row)) for row in read.grid.stored()]
        return Transcript(cells, read.words, read.directions, read.notes, read.puzzles, read.skipped)
    if document.cells:
        cells = _rectangular(name, document)
        listing, skipped = list_among(name, document.blocks, grid_of(cells), in_grid)
        notes = choice_notes(name, puzzle, document.puzzles) + listing.notes
        return Transcript(cells, listing.words, listing.directions, notes, document.puzzles, skipped)

    from ..pictures import Picture  # noqa: PLC0415 - it needs NumPy

    found, refusals = [], []
    for at, pixels in enumerate(pictures):
        try:
            picture = Picture(f"{name} (page {document.page})" if document.puzzles > 1 else name, pixels)
            grids = [
                (nth, scan) for nth, scan in enumerate(picture.grids(area)) if not _is_prose(scan, document.worded)
            ]
            if not grids:
                raise PuzzleError(f"{name} has no grid of letters, as text or as a picture.")
            found += [(at, picture, *grid) for grid in grids]
        except PuzzleError as error:
            refusals.append(error)
    if not found:
        if document.puzzles > 1:
            raise PuzzleError(f"{refusals[0]} The file has other pages: choose another puzzle.")
        raise refusals[0] if len(refusals) == 1 else PuzzleError(f"{name} has no grid of letters in its pictures.")
    found = [found[at] for at in puzzles_among([scan for *_, scan in found])]
    count = document.puzzles or len(found)
    notes = choice_notes(name, puzzle, count)
    at, picture, nth, scan = found[0 if document.puzzles else puzzle - 1]
    listing, skipped = list_among(name, document.blocks, grid_of(scan.cells), in_grid, is_sure=True)
    known = given(scan.cells) if given else listing.words
    scan = picture.with_list(nth, known or None, search=search)
    words, directions = listing.words or scan.words, listing.directions or [""] * len(scan.words)
    return Transcript(scan.cells, words, directions, notes + scan.notes, count, skipped, scan, at)


def transcribe_list(
    name: str, document: Document, pictures: Iterable[Pixels] = (), cells: Cells | None = None
) -> tuple[list[str], list[str]]:
    """The entries of a file that has only words, and those that are crossed off. A grid helps to read them."""
    done = []
    if document.pictures:
        from ..pictures import Picture  # noqa: PLC0415

        lists = [Picture(name, pixels).words(cells) for pixels in pictures]
        words, done = ([word for one in lists for word in one[part]] for part in (0, 1))
    else:
        listing, _ = list_among(
            name,
            document.blocks,
            grid_of(cells or [["-"]]),
            lambda grid, texts: evidence(Search(grid, wrap=False, bend=False), texts) if texts and cells else {},
        )
        words = [f"{word} {typed}".rstrip() for word, typed in zip(listing.words, listing.directions, strict=True)]
    if not words:
        raise PuzzleError(f"{name} has no words.")
    return words, done


def grid_of(cells: Cells) -> Grid:
    return Grid([[cell or HOLE for cell in row] for row in cells])


def _rectangular(name: str, document: Document) -> Cells:
    lengths = list(map(len, document.cells))
    usual = max(lengths, key=lengths.count)
    for row, length in enumerate(lengths, 1):
        if length != usual:
            where = f"Row {row} of the grid on page {document.page} of {name}"
            raise PuzzleError(f"{where} has {length} letters, and the other rows have {usual}.")
    return list(map(list, document.cells))


def _is_prose(scan: Scan, worded: Sequence[Point]) -> bool:
    """A typewriter's prose looks like a grid in a picture, but the page's text knows better."""
    xs, ys = zip(*(corner for row in scan.corners for corner in row), strict=True)
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    inside = sum(left < x < right and top < y < bottom for x, y in worded)
    return 2 * inside > sum(map(len, map("".join, scan.cells)))
