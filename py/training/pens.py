"""The marks that people and games put on a word, in a grid or in a list."""

import random

import numpy as np

from wordsquare.pictures.pixels import Array

from .canvas import Canvas, Colour, colour, grey, lightness, rounded
from .chance import chance, nudge, spread

_INKS = [(0.1, 0.15, 0.6), (0.15, 0.3, 0.8), (0.1, 0.1, 0.35), (0.08, 0.08, 0.1), (0.15, 0.15, 0.15), (0.8, 0.12, 0.15)]
_HIGHLIGHTERS = [(1, 0.95, 0.2), (0.45, 0.95, 0.3), (1, 0.45, 0.7), (1, 0.65, 0.2), (0.35, 0.8, 1), (0.75, 0.55, 1)]


class Pen:
    """One person's pen and hand, or a program's, for letters that are `height` pixels high."""

    def __init__(self, height: float, paper: Colour) -> None:
        self._height = height
        (self.kind,) = random.choices(["ballpoint", "pencil", "felt", "program"], [45, 17, 18, 20])
        self._colour = np.clip(random.choice(_INKS) + np.random.normal(0, 0.04, 3), 0, 1).astype(np.float32)
        self._width, self._cover, self._grain = spread(0.05, 0.16), random.uniform(0.7, 1), random.uniform(0, 0.25)
        self._shake = spread(0.02, 0.16)
        if self.kind == "pencil":
            self._colour, self._grain = grey(random.uniform(0.2, 0.55)), random.uniform(0.1, 0.45)
        elif self.kind != "ballpoint":
            self._width, self._grain = spread(0.12 if self.kind == "felt" else 0.05, 0.3), 0
            self._colour = colour((0.6, 1), (0.4, 1)) if chance(0.7) else self._colour
            self._cover = 1 if chance(0.6) and self._width < 0.22 else random.uniform(0.45, 0.85)
        if self.kind == "program":
            self._shake = 0
        self._is_dye = self.kind != "program" and chance(0.6)
        self._is_on_dark = lightness(paper) < 0.45
        while abs(lightness(self._colour - paper)) < 0.2:
            self._colour = colour()
        self._is_dye &= lightness(self._colour) < lightness(paper) and not self._is_on_dark
        self._is_motley = self.kind in ("felt", "program") and chance(0.35)
        self._tints = random.sample(_HIGHLIGHTERS, random.choice([1, 1, 3, 6]))
        self._girth, self._squareness, self._reach = (
            random.uniform(0, 1),
            random.choice([1, 1, 1, 0.6, 0.15]),
            random.random(),
        )
        self._tick = random.random()
        self._tick_side, self._tick_gap = random.choice([-1, 1, 1]), random.uniform(-0.15, 0.9)

    def draw(self, canvas: Canvas, path: Array) -> None:
        ink = colour((0.6, 1), (0.5, 1)) if self._is_motley else self._colour
        width = self._width * self._height * random.uniform(0.85, 1.15)
        canvas.stroke(self._shaken(path), width, ink, self._cover, self._is_dye, self._grain)

    def loop(self, canvas: Canvas, start: complex, stop: complex, room: float) -> None:
        """`room` is the distance to the next line of letters."""
        tight = min(0.6 * self._height, 0.42 * room)
        radius = tight + (max(0.56 * room, 0.72 * self._height) - tight) * self._girth
        radius = min(radius, 1.3 * self._height) * (random.uniform(0.88, 1.15) if self._shake else 1)
        length, beyond = abs(stop - start), max(radius, 0.65 * self._height) * (0.9 + 0.4 * self._reach)
        ring = _evenly(rounded((-beyond, -radius, length + beyond, radius), radius * self._squareness), 60)[:-1]
        if self._shake:
            if chance(0.25):  # fatter in the middle
                ring = ring.real + 1j * ring.imag * (
                    1.3 - 1.6 * (ring.real / max(length, radius) - 0.5).clip(-0.6, 0.6) ** 2
                )
            steps = np.arange(int(len(ring) * (2 if chance(0.05) else random.uniform(0.94, 1.15))))
            ring = ring[(random.randrange(len(ring)) + steps) % len(ring)] + nudge(0.1 * radius) * steps / len(ring)
        else:
            ring = np.append(ring, ring[0])
        self.draw(canvas, start + ring * ((stop - start) / length if length else 1))

    def strike(self, canvas: Canvas, start: complex, stop: complex) -> None:
        forward = (stop - start) / abs(stop - start) * self._height
        for _ in range(2 if self._shake and chance(0.07) else 1):
            first, last = (
                end + forward * (side * self._reach * random.uniform(0.4, 0.8) + nudge(min(self._shake * 1.5, 0.14)))
                for end, side in ((start, -1), (stop, 1))
            )
            path = np.linspace(first, last, 40)
            if self._shake and chance(0.05):  # a wavy line
                path += 0.25j * forward * np.sin(np.linspace(0, 3 * abs(last - first) / self._height, 40))
            self.draw(canvas, path)

    def highlight(self, canvas: Canvas, start: complex, stop: complex, room: float) -> None:
        tint = np.clip(random.choice(self._tints) + np.random.normal(0, 0.05, 3), 0, 1).astype(np.float32)
        width = min(self._height * (0.6 + self._girth), room)
        forward = (stop - start) / abs(stop - start)
        beyond = forward * self._height * random.uniform(0.2, 0.8)
        path = self._shaken(np.linspace(start - beyond, stop + beyond, 16) + nudge(0.08 * self._height))
        if self._squareness < 1:  # a chisel tip
            tip = 0.5j * forward * width * (1 + 0.3j * self._reach)
            path, width = np.concatenate([path + tip, path[::-1] - tip]), 0
        else:
            path = path[1:-1]
        cover = random.uniform(0.25, 0.5) if self._is_on_dark else random.uniform(0.45, 1)
        canvas.stroke(path, width, tint, cover, not self._is_on_dark, self._grain / 3)

    def tick(self, canvas: Canvas, start: complex, stop: complex, box: complex | None) -> None:
        """A tick, a cross or a dot beside an entry, or in its box."""
        size = self._height * (0.4 + 0.45 * self._girth) * random.uniform(0.85, 1.15)
        away = self._tick_gap * self._height + 0.6 * size
        at = (box or (stop + away if self._tick_side > 0 else start - away - 0.3 * size)) + nudge(0.1 * self._height)
        if self._tick < 0.72:
            strokes = [[-0.6 + 0j, -0.15 + 0.6j, 0.9 - 0.9j]]
        elif self._tick < 0.88:
            strokes = [[-0.55 - 0.6j, 0.55 + 0.6j], [0.55 - 0.6j, -0.55 + 0.6j]]
        else:
            strokes = [[nudge(0.17) for _ in range(14)]]
        for points in strokes:
            self.draw(canvas, at + size * np.array([point + nudge(self._shake) for point in points]))

    def blot(self, canvas: Canvas, centre: complex, ink: Colour) -> None:
        """A letter that nobody could read."""
        radius = self._height * random.uniform(0.55, 0.8)
        if chance(0.5):
            ring = np.exp(2j * np.pi * np.linspace(0, 1, 20))
            canvas.stroke(self._shaken(centre + radius * ring), 0, ink)
        else:
            points = centre + radius * (np.random.uniform(-1, 1, 30) + 1j * np.linspace(-0.9, 0.9, 30))
            canvas.stroke(points, 0.2 * self._height, ink if chance(0.5) else self._colour)

    def _shaken(self, path: Array) -> Array:
        along = np.cumsum(np.abs(np.diff(path, prepend=path[0]))) / self._height
        for wave, share in (14, 1), (5, 0.5), (1.7, 0.15):
            path = path + nudge(self._shake * self._height * share) * np.sin(6.3 * (along / wave + random.random()))
        return path


def _evenly(path: Array, count: int) -> Array:
    along = np.cumsum(np.abs(np.diff(path, prepend=path[0])))
    return np.asarray(np.interp(np.sort(np.append(np.linspace(0, along[-1], count), along)), along, path))
