"""What is on a page and is no letter: tints, drawings, and patterns that repeat as a grid does."""

import random

import numpy as np

from wordsquare.pictures.pixels import Array

from .canvas import SIDE, Box, Canvas, Colour, clouds, colour, ink_for, rounded, streaks
from .chance import chance, nudge, spread


def draw_backdrop(canvas: Canvas, paper: Colour) -> None:
    """A gradient, a texture, a watermark or the lines of a pad, under everything else."""
    if chance(0.14):
        mask = np.clip(0.5 + 0.4 * clouds((SIDE, SIDE), spread(3, 500)), 0, 1)
        canvas.paint(mask * random.uniform(0.1, 0.5), 0, colour())
    if chance(0.14):
        for _ in range(random.randint(1, 6)):
            centre = complex(random.uniform(0, SIDE), random.uniform(0, SIDE))
            canvas.stroke(
                _blob(centre, spread(20, 220)), random.choice([0, 0, 6]), colour(), random.uniform(0.08, 0.35)
            )
    if chance(0.05):
        canvas.paint(streaks() * random.uniform(0.05, 0.22), 0, colour())
    if chance(0.03):
        ink = ink_for(paper)
        for y in np.arange(0, SIDE, spread(20, 60)):
            canvas.stroke(np.array([0, SIDE]) + 1j * y, 1, ink, 0.3)


def draw_drawings(canvas: Canvas, box: Box, paper: Colour) -> None:
    left, top, right, bottom = box
    ink, width, is_coloured = ink_for(paper), spread(1, 5), chance(0.5)
    for _ in range(random.randint(3, 40)):
        radius = spread(3, max(4, min(right - left, bottom - top) / 2.4))
        centre = complex(random.uniform(left + radius, right - radius), random.uniform(top + radius, bottom - radius))
        outline = _blob(centre, radius)
        if chance(0.3):  # a part of one, or hatching
            outline = outline[: random.randint(8, 30)] if chance(0.6) else outline[np.random.randint(0, 48, 9)]
        elif chance(0.7):
            canvas.stroke(outline, 0, colour() if is_coloured else random.choice([paper, paper, ink]))
        if not is_coloured or chance(0.5):
            canvas.stroke(outline, width, ink)


def draw_icon(canvas: Canvas, centre: complex, radius: float, ink: Colour) -> None:
    for _ in range(random.randint(1, 3)):
        canvas.stroke(
            _blob(centre + nudge(radius / 5), radius), random.choice([0, 0, 1.5]), random.choice([ink, colour()])
        )


def draw_pattern(canvas: Canvas, box: Box, paper: Colour) -> None:
    """Dots, stars, squares, or a crossword that is still empty."""
    step, ink, size = spread(9, 44), ink_for(paper), random.uniform(0.12, 0.4)
    (kind,) = random.choices(["dots", "squares", "motif", "crossword"], [4, 2, 2, 2])
    half = step * (0.5 if kind == "crossword" else size)
    motif = _blob(0, half) if kind == "motif" else rounded((-half, -half, half, half), half * (kind == "dots"))
    for y in np.arange(box[1] + step / 2, box[3] - step / 2, step)[:24]:
        for x in np.arange(box[0] + step / 2, box[2] - step / 2, step)[:24]:
            canvas.stroke(complex(x, y) + motif, 1.5 if kind == "crossword" and chance(0.8) else 0, ink)


def _blob(centre: complex, radius: float) -> Array:
    around = np.exp(2j * np.pi * np.linspace(0, 1, 49))
    outline = around + sum(nudge(0.3 / abs(turns)) * around**turns for turns in (-1, 2, -2, 3, random.randint(4, 9)))
    return np.asarray(centre + 0.75 * radius * outline)
