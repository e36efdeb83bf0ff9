"""A sheet to paint on, and colours that can be told apart."""

import colorsys
import random

import cv2
import numpy as np

from wordsquare.pictures.pixels import Array

from .chance import chance, spread

Colour = Array
"""Red, green and blue from 0 to 1."""
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
SIDE = 640
_NOISE = np.random.default_rng(0).standard_normal((2 * SIDE, 2 * SIDE), np.float32)


class Canvas:
    def __init__(self, paper: Colour) -> None:
        self.planes = np.ones((3, SIDE, SIDE), np.float32) * paper[:, None, None]

    def paint(self, mask: Array, corner: complex, colour: Colour, is_dye: bool = False) -> None:
        """Dye darkens what is under it, as ink and highlighter do. Paint covers it."""
        x, y = round(corner.real), round(corner.imag)
        mask = mask[max(-y, 0) : max(SIDE - y, 0), max(-x, 0) : max(SIDE - x, 0)]
        part = self.planes[:, max(y, 0) :, max(x, 0) :][:, : mask.shape[0], : mask.shape[1]]
        if is_dye:
            part *= 1 - mask * (1 - colour[:, None, None])
        else:
            part += mask * (colour[:, None, None] - part)

    def stroke(
        self, path: Array, width: float, colour: Colour, cover: float = 1, is_dye: bool = False, grain: float = 0
    ) -> None:
        """Along complex points. With no width, what they enclose is filled. `grain` is how much the pressure varies."""
        room = width / 2 + 2
        corner = complex(int(max(path.real.min() - room, 0)), int(max(path.imag.min() - room, 0)))
        reach = complex(min(path.real.max() + room, SIDE), min(path.imag.max() + room, SIDE)) - corner
        if min(reach.real, reach.imag) < 1:
            return
        drawn = np.zeros((int(reach.imag) + 1, int(reach.real) + 1), np.uint8)
        sixteenths = (path - corner - 0.5 - 0.5j) * 16
        points = np.stack([sixteenths.real, sixteenths.imag], 1).astype(np.int32)
        if width:  # OpenCV's smooth lines come out about a pixel wider than asked
            cv2.polylines(drawn, [points], False, 255, max(1, round(width - 0.8)), cv2.LINE_AA, 4)
        else:
            cv2.fillPoly(drawn, [points], 255, cv2.LINE_AA, 4)
        mask = drawn * np.float32(cover * min(1, (width or 2) / 1.2) / 255)
        if grain:
            mask *= np.clip(1 + grain * (clouds(mask.shape, 30) + 0.6 * noise(mask.shape) - 0.5), 0, 1)
        self.paint(mask, corner, colour, is_dye)

    def fill(self, box: Box, colour: Colour, radius: float = 0, cover: float = 1) -> None:
        self.stroke(rounded(box, radius), 0, colour, cover)


def rounded(box: Box, radius: float = 0) -> Array:
    left, top, right, bottom = box
    radius = min(radius, (right - left) / 2, (bottom - top) / 2)
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    centres = np.array([complex(right, bottom), complex(left, bottom), complex(left, top), complex(right, top)])
    arcs = np.exp(0.5j * np.pi * (np.arange(4)[:, None] + np.linspace(0, 1, 7)))
    outline = (centres[:, None] + radius * arcs).ravel()
    return np.append(outline, outline[0])


def noise(shape: tuple[int, ...]) -> Array:
    y, x = (random.randrange(len(_NOISE) - side) for side in shape)
    return _NOISE[y : y + shape[0], x : x + shape[1]]


def clouds(shape: tuple[int, ...], size: float) -> Array:
    """Smooth noise, with features about `size` pixels across."""
    coarse = noise(tuple(int(side / max(size, 1)) + 2 for side in shape))
    return cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)


def streaks() -> Array:
    """The grain of wood or cloth, from 0 to 1."""
    fine = spread(1.5, 8)
    coarse = noise((int(SIDE / fine), int(SIDE / fine / spread(1, 20)) + 2))
    grain = np.clip(0.5 + 0.25 * cv2.resize(coarse, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC), 0, 1)
    return grain if chance(0.7) else grain.T


def colour(saturation: tuple[float, float] = (0, 1), value: tuple[float, float] = (0, 1)) -> Colour:
    rgb = colorsys.hsv_to_rgb(random.random(), random.uniform(*saturation), random.uniform(*value))
    return np.array(rgb, np.float32)


def grey(value: float) -> Colour:
    return np.full(3, value, np.float32)


def lightness(one: Colour) -> float:
    return float(one @ [0.3, 0.59, 0.11])


def ground() -> Colour:
    (kind,) = random.choices(["white", "tinted", "bright", "dark"], [48, 24, 14, 14])
    if kind == "white":
        return grey(1 if chance(0.6) else random.uniform(0.8, 1))
    if kind == "tinted":
        return colour((0, 0.3), (0.8, 1))
    return colour((0.3, 1), (0.5, 1)) if kind == "bright" else colour(value=(0, 0.35))


def ink_for(paper: Colour) -> Colour:
    if chance(0.68):
        return grey(
            random.uniform(0, 0.25) if lightness(paper) > random.uniform(0.3, 0.75) else random.uniform(0.85, 1)
        )
    if chance(0.28):  # faint
        ink = colour((0.5, 1), (0.4, 0.8)) if lightness(paper) > 0.7 and chance(0.4) else grey(lightness(paper) < 0.5)
        return paper + (ink - paper) * random.uniform(0.18, 0.55)
    while True:
        one = colour()
        if abs(lightness(one - paper)) > 0.22:
            return one
