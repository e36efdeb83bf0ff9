"""What a person sees on one page of a file. A source says where its grids and its text are, and no more."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..model.letters import has_letters
from ..model.scan import Area, Pixels, Point
from .row import Row

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
NOWHERE = 0.0, 0.0, 0.0, 0.0
WHOLE = 0.0, 0.0, 1.0, 1.0
ORNAMENT = 36
"""A grid of no more cells than this, beside one that is twice as large, is a logo or an example."""


class Block(NamedTuple):
    """Lines that stand together: a column, a paragraph or a heading."""

    rows: Sequence[Row]
    font: str = ""
    size: float = 0
    box: Box = NOWHERE


class PrintedGrid(NamedTuple):
    rows: Sequence[Sequence[str]]
    """A hole is "". One row may be longer or shorter than the others."""
    box: Box
    corners: Sequence[Sequence[Point]] = ()
    """Where its cells lie on the page as it is shown, as in a Scan."""
    fault: str = ""
    """Why it cannot be read. It still counts as a puzzle."""


class Page(NamedTuple):
    number: int = 1
    name: str = ""
    """What a note calls it, as in "page 3". A file that has no pages to speak of gives none."""
    text: str | Sequence[Sequence[str]] = ""
    """A whole text as it was typed, or a program's list of rows. Whatever it holds is meant as a grid."""
    rows: Sequence[Row] = ()
    """Running text and tables, among which there may be grids."""
    grids: Sequence[PrintedGrid] = ()
    blocks: Sequence[Block] = ()
    """With `grids`, a page that is laid out."""
    picture: Callable[[], bytes | Pixels] | None = None
    """Where letters may be that no text tells of: a picture's file, or the page as it is shown."""
    shown: Callable[[], Pixels] | None = None
    """To draw on, if it has no `picture`."""
    worded: Sequence[Point] = ()
    """Where its picture has letters that are known to be in words, and so are no cells."""
    crop: Area = WHOLE
    """The part of its picture's file that is shown."""

    def cropped(self, pixels: Pixels) -> Pixels:
        (left, top, right, bottom), (height, width) = self.crop, pixels.shape[:2]
        part = pixels[round(top * height) : round(bottom * height), round(left * width) : round(right * width)]
        return part if part.size else pixels

    def paragraphs(self) -> list[Block]:
        return [*paragraphs_of(self.rows), *self.blocks]


def paragraphs_of(rows: Sequence[Row]) -> list[Block]:
    """Running text is cut at blank lines and after rules. Its lines stand for its place."""
    starts = [
        at
        for at, row in enumerate(rows)
        if not at or row.gap or row.block != rows[at - 1].block or not has_letters(rows[at - 1].text)
    ]
    runs = (rows[start:stop] for start, stop in pairwise([*starts, len(rows)]))
    return [Block(run, box=(0, run[0].line, 1, run[-1].line + 1)) for run in runs]
