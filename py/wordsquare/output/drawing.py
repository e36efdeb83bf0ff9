"""The answer key: the words ringed as a pen would, on the picture that the puzzle came from or on a clean sheet."""

import io
from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise
from math import atan2, cos, dist, pi, sin

import pypdfium2
from PIL import Image, ImageDraw

from ..answer.solution import Answer
from ..answer.words import Word
from ..model.errors import PuzzleError
from ..model.scan import Point
from .printout import printout_of

# The page's colours and shapes. Distances are in cells.
_PENS = ["#205eb6", "#297a52", "#8637be", "#1a8393", "#587a29", "#4e4ebc"]
_LEVEL_RADIUS, _SLANTED_RADIUS = 0.4, 0.33
_LINE_WIDTH = 0.07
_BOLD_WIDTH, _FAINT_WIDTH = 0.13, 0.05
_FAINT_ALPHA = "50"
_FINER = 2
"""Pillow draws jagged lines, so they are drawn larger and scaled down."""
_ARC = [pi * step / 12 for step in range(13)]
_MOST_OUTLINES = 2000
_A4_WIDTH = 595
_FEW_COLOURS = 30_000
"""A page of print has fewer, and is smaller and sharper without JPEG. A photo has more."""


class Keys:
    """A PNG file of one key, or a PDF with one on each page, as its name says."""

    def __init__(self, name: str) -> None:
        self._pdf = pypdfium2.PdfDocument.new() if name.lower().endswith(".pdf") else None
        self._file, self._count = io.BytesIO(), 0

    def add(self, solution: Answer) -> None:
        if self._pdf is not None:
            _add_page(self._pdf, draw(solution))
        elif not self._count:
            draw(solution).save(self._file, "PNG", compress_level=3)
        self._count += 1

    def file(self) -> bytes:
        if not self._count:
            raise PuzzleError("There is no key to save.")
        if self._pdf is not None:
            self._pdf.save(self._file)
        elif self._count > 1:
            raise PuzzleError(f"A PNG holds one key, and there are {self._count:,}. Name a .pdf file.")
        return self._file.getvalue()


def draw(solution: Answer) -> Image.Image:
    puzzle = solution.puzzle
    if puzzle.picture and puzzle.corners:
        picture, shares = Image.fromarray(puzzle.picture()), puzzle.corners
    else:
        picture, shares = printout_of(solution)
    ink = Image.new("RGBA", (picture.width * _FINER, picture.height * _FINER))
    corners = [[(x * ink.width, y * ink.height) for x, y in row] for row in shares]
    cell = dist(corners[0][0], corners[0][-1]) / solution.columns
    pen = ImageDraw.Draw(ink)
    for word, colour, width in _strokes(solution.shown):
        for _, path in solution.marked(word, max(1, _MOST_OUTLINES // len(solution.shown))):
            centres = [(column - 0.5, row - 0.5) for row, column in map(puzzle.grid.place, path)]
            for stretch in _stretches(centres):
                outline = [_placed(corners, point) for point in _around(stretch)]
                pen.line(outline + outline[:2], colour, max(_FINER, round(width * cell)), "curve")
    ink = ink.reduce(_FINER)
    picture.paste(ink, mask=ink)
    return picture


def _add_page(pdf: pypdfium2.PdfDocument, picture: Image.Image) -> None:
    image = pypdfium2.PdfImage.new(pdf)
    if picture.getcolors(_FEW_COLOURS):
        image.set_bitmap(pypdfium2.PdfBitmap.from_pil(picture))
    else:
        picture.save(file := io.BytesIO(), "JPEG", quality=90)
        image.load_jpeg(file, inline=True)
    size = [side * _A4_WIDTH / min(picture.size) for side in picture.size]
    image.set_matrix(pypdfium2.PdfMatrix().scale(*size))
    page = pdf.new_page(*size)
    page.insert_obj(image)
    page.gen_content()
    page.close()


def _strokes(words: Sequence[Word]) -> list[tuple[Word, str, float]]:
    """Each word with its colour and width. Those that are left come last, so as to lie on top."""
    pens = list(zip(words, cycle(_PENS)))
    done = [(word, colour + _FAINT_ALPHA, _FAINT_WIDTH) for word, colour in pens if word.done]
    width = _BOLD_WIDTH if done else _LINE_WIDTH
    return done + [(word, colour, width) for word, colour in pens if not word.done]


def _stretches(centres: Sequence[Point]) -> Iterator[list[Point]]:
    """The straight parts of a path. Two share the cell at a bend, but none at the edge where it wraps."""
    stretch, heading = [centres[0]], None
    for last, centre in pairwise(centres):
        step = (centre[0] - last[0], centre[1] - last[1])
        wraps = dist(last, centre) > 1.5
        if wraps or heading not in (None, step):
            yield stretch
            stretch = [] if wraps else [last]
        stretch.append(centre)
        heading = None if wraps else step
    yield stretch


def _around(stretch: Sequence[Point]) -> Iterator[Point]:
    """Out along one side and back along the other, with a point at each cell, so as to follow a curved page."""
    (left, top), (right, bottom) = stretch[0], stretch[-1]
    radius = _LEVEL_RADIUS if left == right or top == bottom else _SLANTED_RADIUS
    heading = atan2(bottom - top, right - left)
    for side, angle in (stretch, heading - pi / 2), (stretch[::-1], heading + pi / 2):
        for (x, y), turn in [*((centre, 0.0) for centre in side[:-1]), *((side[-1], turn) for turn in _ARC)]:
            yield x + radius * cos(angle + turn), y + radius * sin(angle + turn)


def _placed(corners: Sequence[Sequence[Point]], point: Point) -> Point:
    """Where a point of the grid lies in the picture, between the four corners of its cell."""
    (column, across), (row, down) = divmod(point[0], 1), divmod(point[1], 1)
    above, below = (_between(line[int(column)], line[int(column) + 1], across) for line in corners[int(row) :][:2])
    return _between(above, below, down)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])
