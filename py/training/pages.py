"""Draw a whole page: a grid, with lists, prose and drawings round it, as a camera or a screenshot gives it."""

import random

from .camera import photograph
from .canvas import SIDE, Box, Canvas, Colour, ground
from .chance import chance, seed, spread
from .fonts import Fonts
from .grids import draw_grid
from .labels import Labels
from .lists import draw_list, draw_prose, draw_scattered
from .scenery import draw_backdrop, draw_drawings, draw_pattern

Page = tuple[bytes, Labels]
_PARTS = {"list": 54, "prose": 15, "title": 7, "drawings": 13, "pattern": 3, "scattered": 2, "grid": 2, "": 4}


def draw_page(fonts: Fonts, number: int) -> Page:
    seed(number)
    paper, labels, height = ground(), Labels(), spread(11, 30)
    canvas = Canvas(paper)
    draw_backdrop(canvas, paper)
    wide, tall = random.uniform(0.5, 0.95) * SIDE, random.uniform(0.45, 0.85) * SIDE
    x, y = ((SIDE - side) * random.choice([0.06, 0.94, random.random()]) for side in (wide, tall))
    box = x, y, x + wide, y + tall
    if chance(0.86) and (drawn := draw_grid(canvas, fonts, box, height, paper)):
        labels.grids.append(drawn[0])
        box = drawn[1]
    else:
        _fill(canvas, fonts, box, height, paper, labels)
    gap = height * spread(0.3, 2.5)
    left, top, right, bottom = box[0] - gap, box[1] - gap, box[2] + gap, box[3] + gap
    for part in (0, 0, SIDE, top), (0, bottom, SIDE, SIDE), (0, top, left, bottom), (right, top, SIDE, bottom):
        if min(part[2] - part[0], part[3] - part[1]) > 20:
            _fill(canvas, fonts, part, height, paper, labels)
    return photograph(canvas, labels, height * 0.8)


def _fill(canvas: Canvas, fonts: Fonts, box: Box, height: float, paper: Colour, labels: Labels) -> None:
    (part,) = random.choices(list(_PARTS), list(_PARTS.values()))
    small = max(10, height * spread(0.6, 1.15))
    if part == "title":
        labels.lines += draw_prose(canvas, fonts, box, height * spread(1.1, 2.2), paper)
    elif part == "drawings":
        draw_drawings(canvas, box, paper)
    elif part == "pattern":
        draw_pattern(canvas, box, paper)
    elif part == "grid":
        if drawn := draw_grid(canvas, fonts, box, max(11, small), paper):
            labels.grids.append(drawn[0])
    elif part:
        draw = {"list": draw_list, "prose": draw_prose, "scattered": draw_scattered}[part]
        labels.lines += draw(canvas, fonts, box, small, paper)
