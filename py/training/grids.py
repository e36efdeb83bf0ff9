"""Draw a grid as worksheets, books and games have it, with some of its words found."""

import random
from string import digits

import cv2
import numpy as np

from wordsquare.pictures.alphabets import BLOT, CELL_SHAPES, NO_LETTER, OTHER_SCRIPT, PAIRS, RARE, SCRIPTS, shape_of
from wordsquare.pictures.patches import Frames
from wordsquare.pictures.pixels import Array

from .canvas import Box, Canvas, Colour, colour, grey, ground, ink_for, lightness, rounded
from .chance import chance, nudge, spread
from .fonts import Fonts, Type
from .labels import Grid, Run
from .pens import Pen

_ALPHABETS = [*(case for cases in SCRIPTS.values() for case in cases), digits]
_SHARES = [57, 16, 9, 6, 6, 3, 3]
_NUMBERS = {shape: at for at, shape in enumerate(CELL_SHAPES)}
WAYS = [1, 1, 1j, 1j, -1, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]
_MARKINGS = {"": 24, "loop": 27, "strike": 19, "highlight": 8, "capsule": 13, "cells": 6, "rings": 3}


def draw_grid(canvas: Canvas, fonts: Fonts, box: Box, height: float, paper: Colour) -> tuple[Grid, Box] | None:
    """The grid, and the part of the box that it takes."""
    type_, letters, is_foreign, is_hand = _lettering(fonts, height)
    widest = float(np.percentile([type_.glyph(letter).advance for letter in letters[:40]], 90))
    across = max(height * (spread(1.25, 2.7) if chance(0.87) else spread(0.7, 4.2)), widest * 1.02)
    down = max(across * (spread(0.8, 1.45) if chance(0.55) else 1), spread(1.25, 1.7) * height)
    columns, rows = int((box[2] - box[0]) / across), int((box[3] - box[1]) / down)
    if min(columns, rows) < 3:
        return None
    box = box[0], box[1], box[0] + columns * across, box[1] + rows * down
    x, y = np.meshgrid(np.arange(columns + 2), np.arange(rows + 2))
    centres = box[0] + (x - 0.5) * across + 1j * (box[1] + (y - 0.5) * down)
    has_letter = _outline(x, y)
    cells = np.where(has_letter, np.array(random.choices(letters, k=x.size)).reshape(x.shape), "")
    is_typed = not is_hand and has_letter[1:-1, 1:-1].all() and chance(0.06)
    if is_typed:
        _set_like_text(type_, cells, centres, across)
    else:
        paper = _furnish(canvas, box, centres[has_letter], complex(across, down), paper)
    if not has_letter[1:-1, 1:-1].all() and chance(0.7):
        _draw_round(canvas, has_letter, box, complex(across, down), ink_for(paper))
    if is_hand:
        drift = np.random.normal(0, 0.06 * across, columns + 2)
        centres += drift + np.array([nudge(0.05 * across) for _ in range(x.size)]).reshape(x.shape)
    elif not is_typed and chance(0.12):  # each letter begins at its cell's left
        centres[has_letter] += [type_.middle(cell) - 0.4 * height for cell in cells[has_letter]]

    ink = ink_for(paper)
    inks = np.tile(ink, (*x.shape, 1))
    if chance(0.04):
        inks[has_letter] = [ink_for(paper) for _ in range(has_letter.sum())]
    if chance(0.05):
        type_.outline = grey(float(lightness(ink) < 0.5))
    (marking,) = random.choices(list(_MARKINGS), list(_MARKINGS.values()))
    runs = _runs(has_letter, random.randint(1, int(has_letter.sum()) // 9 + 2)) if marking else []
    paths = [places_of(run) for run in runs]
    pen, step = Pen(height, paper), complex(across, down)
    is_under = marking == "cells" or chance(0.7 if marking == "capsule" else 0.1)
    if is_under:
        _mark(canvas, pen, marking, paths, centres, step, height, inks)
    sink = height * (0.38 if letters[0].islower() else 0.5)
    for cell, centre, own in zip(cells[has_letter], centres[has_letter], inks[has_letter], strict=True):
        type_.draw(canvas, cell, centre + complex(-type_.middle(cell), sink), own)
    if not is_under:
        _mark(canvas, pen, marking, paths, centres, step, height, None)

    shapes = np.zeros(x.shape, np.int16)
    shapes[has_letter] = [
        _NUMBERS[OTHER_SCRIPT if is_foreign else PAIRS.get(cell, shape_of(cell))] for cell in cells[has_letter]
    ]
    if chance(0.05):  # rubbed out
        for run in _runs(has_letter, 4):
            path = centres[places_of(run)][[0, -1]] + nudge(0.2 * height)
            canvas.stroke(path, height * random.uniform(0.5, 1.3), 0.9 * paper, random.uniform(0.5, 0.85))
    if chance(0.12):
        for at in random.choices(np.argwhere(has_letter).tolist(), k=4):
            pen.blot(canvas, centres[tuple(at)], ink)
            shapes[tuple(at)] = _NUMBERS[BLOT]
    if not has_letter[1:-1, 1:-1].all() and chance(0.2) and type_.face.draws(hole := random.choice(".-*·")):
        for centre in centres[1:-1, 1:-1][shapes[1:-1, 1:-1] == _NUMBERS[NO_LETTER]]:
            type_.draw(canvas, hole, centre + complex(-type_.middle(hole), sink), ink)
    frames = Frames(centres, np.full(x.shape, height + 0j), np.full(x.shape, height * 1j))
    return Grid(frames, shapes, runs, not is_typed), box


def places_of(run: Run) -> tuple[Array, Array]:
    """The rows and the columns of its cells."""
    span = run[1] - run[0]
    places = np.linspace(*run, int(max(abs(span.real), abs(span.imag))) + 1).round()
    return places.imag.astype(int), places.real.astype(int)


def is_inside(run: Run, has_letter: Array) -> bool:
    is_on_page = all(0 <= end.real < has_letter.shape[1] and 0 <= end.imag < len(has_letter) for end in run)
    return is_on_page and bool(has_letter[places_of(run)].all())


def any_run(has_letter: Array) -> Run:
    start = complex(random.randrange(has_letter.shape[1]), random.randrange(len(has_letter)))
    return start, start + random.choice(WAYS) * random.randint(2, 12)


def _runs(has_letter: Array, count: int) -> list[Run]:
    return [run for _ in range(3 * count) if is_inside(run := any_run(has_letter), has_letter)][:count]


def _lettering(fonts: Fonts, height: float) -> tuple[Type, list[str], bool, bool]:
    """The type, the letters to draw from, whether they are of another script, and whether they are hand-printed."""
    if chance(0.04):
        face, foreign = fonts.foreign()
        return Type(face, height), random.choices(foreign, k=60), True, False
    (alphabet,) = random.choices(_ALPHABETS, _SHARES)
    is_hand = alphabet[0].isupper() and chance(0.1)
    face = fonts.having(alphabet[:4], is_hand)
    letters = [letter for letter in alphabet if letter not in RARE and face.draws(letter)]
    rare = [letter for letter in alphabet if letter in RARE and face.draws(letter)]
    if rare and chance(0.35):
        letters += random.choices(rare, k=min(14, len(rare)))
    if alphabet[0] in "Aa" and chance(0.12):
        pairs = [pair for pair, cell in PAIRS.items() if cell.isupper() == alphabet[0].isupper() and face.draws(pair)]
        letters += pairs if chance(0.7) else pairs[:1]
    if chance(0.05):
        letters = random.sample(letters, random.randint(2, 5))
    return Type(face, height, is_hand), letters, False, is_hand


def _outline(x: Array, y: Array) -> Array:
    """Which places have letters: mostly all but the border, and sometimes a shape."""
    has_letter = (x > 0) & (y > 0) & (x < x.max()) & (y < y.max())
    if min(x.shape) > 8 and chance(0.17):
        around = (2 * x / x.max() - 1) + 1j * (2 * y / y.max() - 1)
        lobes = np.cos(random.randint(2, 5) * np.angle(around) + random.uniform(0, 6))
        has_letter &= np.abs(around) < 0.85 + random.uniform(0.05, 0.4) * lobes
    return np.asarray(has_letter)


def _draw_round(canvas: Canvas, has_letter: Array, box: Box, step: complex, ink: Colour) -> None:
    """The outline of a shape, whose kinks are much like letters."""
    mask = cv2.resize(has_letter.astype(np.float32), None, fx=4, fy=4, interpolation=cv2.INTER_CUBIC)
    mask = cv2.GaussianBlur(mask, (0, 0), random.uniform(1.5, 3)) > random.uniform(0.08, 0.3)
    for points in cv2.findContours(mask.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
        x, y = (points[:: random.randint(2, 4), 0].T + 0.5) / 4 - 1
        path = box[0] + x * step.real + 1j * (box[1] + y * step.imag)
        path += np.array([nudge(0.06 * step.real) for _ in path])
        canvas.stroke(np.append(path, path[0]), spread(0.05, 0.25) * step.real, ink)


def _set_like_text(type_: Type, cells: Array, centres: Array, across: float) -> None:
    """Moves the centres to where a proportional font puts them."""
    advances = np.array([[type_.glyph(cell or "0").advance for cell in row] for row in cells])
    advances += (across - advances.mean()) * random.uniform(0.2, 1)
    centres.real = centres[0, 0].real + np.cumsum(advances, 1) - advances / 2 - advances[:, :1] / 2


def _furnish(canvas: Canvas, box: Box, centres: Array, step: complex, paper: Colour) -> Colour:
    """A panel, a frame, rules or tiles. Returns the colour that the letters will stand on."""
    margin = abs(step) * random.choice([0, random.uniform(0, 0.5)])
    outer = box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin
    if chance(0.2):
        canvas.fill(outer, paper := ground(), random.choice([0, 2 * margin]))
    if chance(0.4):
        canvas.stroke(rounded(outer, random.choice([0, 0, 2 * margin])), spread(1, 7), ink_for(paper))
    (kind,) = random.choices(["bare", "ruled", "tiled", "chequered"], [56, 26, 14, 4])
    half, width, line = step / 2, spread(0.6, 3), ink_for(paper)
    if kind == "ruled":
        line = line + (paper - line) * random.choice([0, random.uniform(0, 0.85)])
        for x in np.arange(box[0], box[2] + 1, step.real):
            canvas.stroke(x + 1j * np.array([box[1], box[3]]), width, line)
        for y in np.arange(box[1], box[3] + 1, step.imag):
            canvas.stroke(np.array([box[0], box[2]]) + 1j * y, width, line)
    elif kind != "bare":
        half *= random.uniform(0.82, 0.97) if kind == "tiled" else 1
        paper = ground() if kind == "tiled" else paper
        other = paper + (colour() - paper) * 0.25
        radius = random.choice([0, 0.3, 1]) * half.real if kind == "tiled" else 0
        tile = rounded((-half.real, -half.imag, half.real, half.imag), radius)
        is_outlined, by_column = kind == "tiled" and chance(0.35), random.choice([0, 1])
        for centre in centres:
            is_odd = (int((centre.real - box[0]) / step.real) * by_column + int((centre.imag - box[1]) / step.imag)) % 2
            canvas.stroke(centre + tile, 0, other if kind == "chequered" and is_odd else paper)
            if is_outlined:
                canvas.stroke(centre + tile, width, line)
    return paper


def _mark(
    canvas: Canvas,
    pen: Pen,
    marking: str,
    paths: list[tuple[Array, Array]],
    centres: Array,
    step: complex,
    height: float,
    inks: Array | None,
) -> None:
    """`inks` are the letters' colours, if those are still to be drawn and so can change."""
    cover = random.uniform(0.25, 0.6) if inks is None or chance(0.4) else 1
    fills = [colour((0.3, 1), (0.5, 1)) for _ in range(random.choice([1, 8, 8]))]
    if marking == "cells" and inks is not None and chance(0.35):
        fills, cover = [inks[1, 1].copy()], 1
    size, is_round = random.uniform(0.55, 0.95), chance(0.4)
    is_recoloured = cover == 1 and chance(0.6)
    for path in paths:
        points, fill = centres[path], random.choice(fills)
        start, stop = points[0], points[-1]
        room = step.real * step.imag / abs(points[1] - start) * (1.15 if path[0][0] != path[0][1] else 1)
        if marking == "loop":
            pen.loop(canvas, start, stop, room)
        elif marking == "strike":
            pen.strike(canvas, start, stop)
        elif marking == "highlight":
            pen.highlight(canvas, start, stop, room)
        elif marking == "rings":
            for point in points:
                pen.loop(canvas, point, point, min(step.real, step.imag))
        elif marking == "capsule":
            width = size * min(step.real, step.imag)
            canvas.stroke(np.array([start, stop]), max(width, 1.25 * height * is_recoloured), fill, cover)
        else:
            half = step / 2 * (0.8 + size / 5)
            if is_round and size > 0.7:
                canvas.stroke(np.array([start, stop]), 0.5 * height, fill, cover)
            for point in points:
                tile = rounded((-half.real, -half.imag, half.real, half.imag), half.real * is_round)
                canvas.stroke(point + tile, 0, fill, cover)
        if inks is not None and marking in ("capsule", "cells") and cover == 1:
            is_lost = np.abs((inks[path] - fill) @ [0.3, 0.59, 0.11]).min() < 0.2
            if is_recoloured or is_lost:
                inks[path] = grey(float(lightness(fill) < 0.72))
