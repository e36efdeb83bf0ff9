"""Cut each network's samples out of a page, a little off, as they will be when the page is read."""

import random
from collections.abc import Iterator

import numpy as np

from wordsquare.pictures import patches
from wordsquare.pictures.alphabets import LINE_SHAPES, shape_of
from wordsquare.pictures.patches import TURNS, Frames
from wordsquare.pictures.pixels import Array, Floats, Pyramid, evened

from .chance import chance, nudge, spread
from .grids import WAYS, any_run, is_inside, places_of
from .labels import Grid, Labels, Line, Run

_CROP, _STRIDE = 160, 4
_LINE_NUMBERS = {shape: at for at, shape in enumerate(LINE_SHAPES)}
_LEGIBLE = 4.8
"""The pixels of a capital, below which a line is not worth learning."""
_LONGEST_LINE = 13
"""In capitals."""


def finder_samples(pyramid: Pyramid, labels: Labels, is_for_lines: bool) -> Iterator[tuple[Floats, Floats]]:
    """Views, and what to say for each square of 4 x 4 pixels. Lines are sought upright, and at about one size."""
    parts = [(np.zeros(0, np.complex64),) * 3 + (np.zeros(0, int),)]
    for grid in labels.grids:
        centres, across, down = grid.frames.take(grid.shapes > 0)
        parts.append((centres, across, down, np.zeros(len(centres), int)))
    for line in labels.lines:
        kinds = np.array([1 if char.isalnum() else 2 for char in line.text])
        parts.append(
            ((line.edges[1:] + line.edges[:-1]) / 2, np.diff(line.edges), np.full(len(kinds), line.down), kinds)
        )
    centres, across, down, kinds = map(np.concatenate, zip(*parts, strict=True))
    along = np.arange(_CROP, dtype=np.float32) + 0.5 - _CROP / 2
    in_grid, in_text = np.flatnonzero(kinds == 0), np.flatnonzero(kinds)
    for _ in range(4 if len(in_text) else 0):
        if is_for_lines:
            at = random.choice(in_text)
            step = abs(down[at]) / (spread(7, 13) if chance(0.85) else spread(5, 22))
            turn, is_mirrored = down[at] / abs(down[at]) / 1j * (-1 if chance(0.04) else 1), False
        else:
            at = random.choice(in_grid if len(in_grid) and chance(0.72) else in_text)
            step = abs(down[at]) / (spread(4.3, 14) if chance(0.78) else spread(2.6, 30))
            turn, is_mirrored = random.choice(TURNS) if chance(0.15) else TURNS[0]
        turn *= complex(np.exp(1j * random.gauss(0, 0.15))) if chance(0.2) else 1
        wanted, margin = centres[at] + nudge(step * _CROP / 5), min(step * _CROP, pyramid.width) / 2.4
        middle = complex(*np.clip([wanted.real, wanted.imag], margin, pyramid.width - margin))
        points = middle + turn * step * ((-along if is_mirrored else along) + 1j * along[:, None])
        seen = [(centres - middle) / (turn * step), across / (turn * step), down / (turn * step)]
        seen = [-part.conj() for part in seen] if is_mirrored else seen
        is_on_page = _is_on(pyramid, centres, 0)
        targets = _finder_targets(*(part[is_on_page] for part in (*seen, kinds)))
        yield evened(pyramid.sample(points.astype(np.complex64), step)), targets


def _finder_targets(centres: Array, across: Array, down: Array, kinds: Array) -> Floats:
    """A grid's letter, a text's letter, a line of text, the way to the nearest letter, and the log of its height."""
    side = _CROP // _STRIDE
    centres = centres + _CROP / 2 * (1 + 1j)
    near = np.flatnonzero(np.maximum(abs(centres.real - _CROP / 2), abs(centres.imag - _CROP / 2)) < _CROP / 2 + 2)
    heights = np.abs(down)
    reach = int(np.clip(heights[near].max(initial=0) / 7 + 0.5, 1, 4))
    moves = np.arange(-reach, reach + 1)
    x, y = np.broadcast_arrays(
        (centres.real[near] // _STRIDE).astype(int)[:, None, None] + moves,
        (centres.imag[near] // _STRIDE).astype(int)[:, None, None] + moves[:, None],
    )
    is_in = (x >= 0) & (x < side) & (y >= 0) & (y < side)
    x, y, letter = x[is_in], y[is_in], near[np.nonzero(is_in)[0]]
    ways = centres[letter] - (x + 0.5 + 1j * (y + 0.5)) * _STRIDE
    height, kind, width = heights[letter], kinds[letter], np.abs(across[letter]) + 1e-6
    own = ways * across[letter].conj() / width
    is_centre = np.abs(ways) < np.clip(0.27 * height, 2.9, 7)
    is_line = (kind > 0) & (np.abs(own.imag) < np.maximum(0.27 * height, 2.1)) & (np.abs(own.real) < width / 2 + 1)
    values = [is_centre & (kind == 0), is_centre & (kind == 1), is_line]
    values += [ways.real / _STRIDE, ways.imag / _STRIDE, np.log(height / 10)]
    order = np.flatnonzero(values[0] | values[1] | is_line)
    order = order[np.argsort(-np.abs(ways[order]))]  # the nearest is written last
    targets = np.zeros((len(values), side, side), np.float32)
    targets[:, y[order], x[order]] = np.stack(values)[:, order]
    return targets


def cell_samples(pyramid: Pyramid, labels: Labels) -> Iterator[tuple[Floats, int, int]]:
    """Patches, with their shapes and turns. A page gives only so many, so that small print does not rule."""
    for grid in labels.grids:
        frames, shapes = Frames(*(part.ravel() for part in grid.frames)), grid.shapes.ravel()
        height = float(np.abs(frames.down).mean())
        centres = frames.centres.copy()
        text = np.concatenate([[-1e4], *(line.edges for line in labels.lines if abs(line.down) > 0.72 * height)])
        empty = np.flatnonzero(shapes == 0)
        anywhere = empty[::3]
        centres[anywhere] = np.random.uniform(0, pyramid.width, (len(anywhere), 2)) @ [1, 1j]
        letters = np.concatenate([text, *(one.frames.centres[one.shapes > 0] for one in labels.grids)])
        weights = np.where(shapes > 0, 1, 0.35) * _is_on(pyramid, centres, 0.2 * height)
        weights[empty] *= np.abs(centres[empty, None] - letters).min(1) > 0.7 * height
        chosen = np.flatnonzero(np.random.random(len(shapes)) < weights * 150 / max(weights.sum(), 1))
        if not len(chosen):
            continue
        count, (_, across, down) = len(chosen), frames.take(chosen)
        off = np.random.normal(0, spread(0.02, 0.085), (count, 2)) @ [1, 1j]
        scales = np.exp(np.random.normal(0, [0.09, 0.05, 0.03, 0.03], (count, 4)))
        common = scales[:, 0] * np.exp(1j * np.log(scales[:, 2]))
        across, down = (
            across / np.abs(across) * np.abs(down) * scales[:, 1] * common,
            down * common * scales[:, 3] ** 1j,
        )
        turns = np.random.randint(1, len(TURNS), count) * (np.random.random(count) < 0.1)
        for number, (turn, is_mirrored) in enumerate(TURNS):
            at = turns == number
            across[at], down[at] = across[at] * turn * (-1 if is_mirrored else 1), down[at] * turn
        cut = patches.cell_patches(pyramid, Frames(centres[chosen] + off * height, across, down))
        yield from zip(cut, shapes[chosen].tolist(), turns.tolist(), strict=True)


def line_samples(pyramid: Pyramid, labels: Labels) -> Iterator[tuple[Floats, list[int]]]:
    lines = [line for line in labels.lines if line.is_marked or chance(0.6)]
    for line in random.sample(lines, min(24, len(lines))):
        first, last = _some_words(line)
        text, start, stop = line.text[first:last].strip(), line.edges[first], line.edges[last]
        if text and abs(line.down) > _LEGIBLE and _is_on(pyramid, np.array([start, stop]), abs(line.down) / 6).all():
            forward = (stop - start) / abs(stop - start) * abs(line.down)
            before, after = (random.uniform(0.2, 0.45 if is_cut else 1.5) for is_cut in (first, last < len(line.text)))
            rise, down = random.gauss(0, 0.07), line.down * np.exp(complex(random.gauss(0, 0.1), random.gauss(0, 0.04)))
            start += line.down * (rise + random.gauss(0, 0.05)) - before * forward
            stop += line.down * (rise + random.gauss(0, 0.05)) + after * forward
            patch = patches.line_patch(pyramid, patches.line_points(start, stop, down))
            yield patch, [_LINE_NUMBERS[shape_of(char)] for char in " ".join(text.split())]


def _some_words(line: Line) -> tuple[int, int]:
    """All of a short line."""
    longest = _LONGEST_LINE * abs(line.down)
    if abs(line.edges[-1] - line.edges[0]) < longest:
        return 0, len(line.text)
    spaces = [at for at, char in enumerate(line.text) if char == " "]
    first = random.choice([0, *(at + 1 for at in spaces)])
    ends = [at for at in (*spaces, len(line.text)) if at > first and abs(line.edges[at] - line.edges[first]) < longest]
    return first, max(ends, default=first)


def mark_samples(pyramid: Pyramid, labels: Labels) -> Iterator[tuple[Floats, int, bool]]:
    """Strips, with 0 for a word in a grid or 1 for an entry of a list, and whether that very word is marked."""
    for grid in labels.grids:
        centres = grid.frames.centres
        step = float(np.sqrt(np.abs(np.diff(centres)).mean() * np.abs(np.diff(centres, axis=0)).mean()))
        marked = random.sample(grid.marked, min(8, len(grid.marked)))
        for run, is_marked in [*((run, True) for run in marked), *((run, False) for run in _unmarked(grid))]:
            path = centres[places_of(run)][:: random.choice([1, -1])]
            if _is_on(pyramid, path, 0).all():
                path = path + nudge(0.03 * step)
                yield patches.strip_patch(pyramid, path, step * random.uniform(0.92, 1.08)), 0, is_marked
    short = [line for line in labels.lines if len(line.text) < 20 and abs(line.down) > _LEGIBLE]
    for line in random.sample(short, min(10, len(short))):
        height = abs(line.down) * random.uniform(0.87, 1.15)
        ends = [
            end + complex(random.gauss(0, 0.2), random.gauss(0, 0.07)) * line.down / 1j for end in line.edges[[0, -1]]
        ]
        path = patches.entry_path(ends[0], ends[1], height)
        if _is_on(pyramid, path, 0).all():
            yield patches.strip_patch(pyramid, path, patches.ENTRY_UNIT * height), 1, line.is_marked


def _unmarked(grid: Grid) -> list[Run]:
    """Most are hard: beside a marked word, inside one, or running on past its end."""
    has_letter, found = grid.shapes > 0, []
    for _ in range(30 if grid.marked else 10):
        start, stop = any_run(has_letter)
        if grid.marked and chance(0.75):
            start, stop = random.choice(grid.marked)
            forward = complex(np.sign((stop - start).real), np.sign((stop - start).imag))
            aside = random.choice(WAYS) if chance(0.7) else 0
            start, stop = (
                end + aside + forward * random.choice([0, 0, 0, 1, -1, 2, -2, 3, -3]) for end in (start, stop)
            )
        if abs(stop - start) >= 2 and is_inside((start, stop), has_letter):
            own = set(zip(*places_of((start, stop)), strict=True))
            others = [set(zip(*places_of(run), strict=True)) for run in grid.marked if _is_along(run, stop - start)]
            # People miss by a cell, and two marks in a row may look like one.
            if all(len(own ^ other) > 1 for other in others) and sum(len(own & other) > 1 for other in others) < 2:
                found.append((start, stop))
    return found[:12]


def _is_along(run: Run, way: complex) -> bool:
    return not ((run[1] - run[0]) * way.conjugate()).imag


def _is_on(pyramid: Pyramid, points: Array, margin: float) -> Array:
    return np.asarray(
        np.maximum(abs(points.real - pyramid.width / 2), abs(points.imag - pyramid.height / 2))
        < pyramid.width / 2 - margin
    )
