"""What cameras, scanners and screens do to a page."""

import random

import cv2
import numpy as np

from wordsquare.pictures.patches import Frames
from wordsquare.pictures.pixels import Array

from .canvas import SIDE, Canvas, clouds, colour, noise, streaks
from .chance import chance, nudge, spread
from .labels import Labels

_MIDDLE = SIDE / 2 * (1 + 1j)
_FEWEST_PIXELS = 5.8
"""Of a capital in a grid."""


class _Angle:
    """A page that is curled, turned and seen from the side."""

    def __init__(self, is_photo: bool) -> None:
        turn = random.uniform(-np.pi, np.pi) if chance(0.12) else random.gauss(0, 0.07)
        self._turn = complex(np.exp(1j * turn)) * random.uniform(0.8, 1) if is_photo else 1
        self._squash = nudge(0.07) if is_photo else 0
        self._depth = nudge(0.15 / SIDE) if is_photo else 0
        self._curl = random.gauss(0, 0.12 / SIDE) if is_photo and chance(0.4) else 0

    def __call__(self, points: Array) -> Array:
        points = points - _MIDDLE
        points = points + 1j * self._curl * points.real**2
        points = (points + self._squash * points.conj()) * self._turn
        return np.asarray(points / (1 + (points * self._depth).real) + _MIDDLE)

    def back(self, points: Array) -> Array:
        points = points - _MIDDLE
        points = points / (1 - (points * self._depth).real) / self._turn
        points = (points - self._squash * points.conj()) / (1 - abs(self._squash) ** 2)
        return np.asarray(points - 1j * self._curl * points.real**2 + _MIDDLE)


def photograph(canvas: Canvas, labels: Labels, height: float) -> tuple[bytes, Labels]:
    """A JPEG file, and the labels as they lie in it. `height` is that of the letters that must stay legible."""
    is_photo = chance(0.55)
    angle, planes = _Angle(is_photo), list(canvas.planes)
    if is_photo:
        along = (np.arange(SIDE // 8) + 0.5) * 8
        sources = angle.back(along + 1j * along[:, None]) - 0.5 - 0.5j
        x, y = (cv2.resize(part.astype(np.float32), (SIDE, SIDE)) for part in (sources.real, sources.imag))
        table = colour((0, 0.7), (0.1, 0.9))[:, None, None] * (
            1 - streaks() * random.choice([0, random.uniform(0.1, 0.7)])
        )
        planes = [
            cv2.remap(one, x, y, cv2.INTER_LINEAR, under.copy(), cv2.BORDER_TRANSPARENT)
            for one, under in zip(planes, table, strict=True)
        ]
    side = round(SIDE * (1 if chance(0.4) else spread(min(1, max(0.33, _FEWEST_PIXELS / height)), 1)))
    height *= side / SIDE
    blur = random.uniform(0, 1) ** 2.5 * 0.075 * height if is_photo or chance(0.25) else 0
    if blur > 0.3:
        planes = [
            cv2.GaussianBlur(one, (0, 0), blur * SIDE / side, sigmaY=blur * SIDE / side * random.uniform(0.6, 1))
            for one in planes
        ]
    shrinking = cv2.INTER_AREA if chance(0.8) or side < 0.6 * SIDE else cv2.INTER_LINEAR
    pixels = np.stack([cv2.resize(one, (side, side), interpolation=shrinking) for one in planes])
    if is_photo:
        pixels = _lit(pixels, height)
    elif chance(0.08) and height > 10:  # a fax or a photocopy
        grey = pixels.mean(0) + 0.05 * noise((side, side))
        pixels[:] = np.clip((grey - np.median(grey)) * 2 + np.median(grey), 0, 1)
    if chance(0.15):  # sharpened, as phones do
        pixels += np.stack([one - cv2.GaussianBlur(one, (0, 0), 1.5) for one in pixels]) * random.uniform(0.3, 1)
    quality = random.randint(45 if height > 9 else 70, 95) if is_photo or chance(0.35) else 98
    sampling = cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444 if quality > 85 else cv2.IMWRITE_JPEG_SAMPLING_FACTOR_420
    bgr = cv2.merge(list((pixels[::-1] * 255).clip(0, 255).astype(np.uint8)))
    _, file = cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, sampling])

    def moved(points: Array) -> Array:
        return (angle(points) * side / SIDE).astype(np.complex64)

    def framed(frames: Frames) -> Frames:
        centres = moved(frames.centres)
        return Frames(centres, *(moved(frames.centres + vector) - centres for vector in frames[1:]))

    grids = [grid._replace(frames=framed(grid.frames)) for grid in labels.grids]
    lines = [
        line._replace(edges=moved(line.edges), down=complex(np.mean(moved(line.edges + line.down) - moved(line.edges))))
        for line in labels.lines
        if line.text.strip()
    ]
    return file.tobytes(), Labels(grids, lines)


def _lit(pixels: Array, height: float) -> Array:
    """Uneven and coloured light, a shadow's edge, a screen's moiré, and the sensor's noise."""
    shape = pixels.shape[1:]
    light = 1 + clouds(shape, shape[0] / 2) * random.uniform(0, 0.15)
    if chance(0.25):
        light *= 1 - random.uniform(0.1, 0.5) * np.clip(clouds(shape, shape[0] / 1.5) * spread(2, 40), 0, 1)
    haze = random.uniform(0, 0.25)
    tint = colour((0, 0.3), (0.45, 1))
    pixels = (haze + (1 - haze) * pixels) * light * tint[:, None, None]
    if chance(0.07):
        waves = clouds(shape, 200) * 8 + np.arange(shape[1], dtype=np.float32) * spread(0.1, 2.5)
        pixels *= 1 + random.uniform(0.02, 0.1) * np.stack([np.sin(waves + shift) for shift in (0, 1, 2)])
    strength = (random.random() ** 5 * min(0.07, height / 220) + 0.003) * float(tint.mean())
    pixels += strength * (noise(shape) if chance(0.5) else clouds(shape, spread(1.3, 3)))
    pixels += strength * 0.4 * np.stack([noise(shape) for _ in range(3)])
    return pixels
