"""Typefaces, and type: one of them at a size and weight."""

import random
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from wordsquare.pictures.pixels import Array

from .canvas import Canvas, Colour, clouds
from .chance import chance, spread
from .families import CAPITALS_ONLY, COMMON, FAMILIES, HANDS, OTHER_SCRIPTS

_STYLES = ("300-normal", "400-normal", "700-normal", "400-italic")
_SUBSETS = ("latin", "latin-ext", "cyrillic", "greek")
_CAPITAL, _ABOVE, _TALL, _BESIDE = 44, 66, 88, 8
"""A glyph is drawn once, this large: a capital, the room above the baseline and in all, and that on either side."""


class Glyph(NamedTuple):
    mask: Array
    left: float
    advance: float


class Face:
    def __init__(self, family: str, files: list[Path]) -> None:
        self.family = family
        self.files = {chr(point): file for file in files[::-1] for point in TTFont(file).getBestCmap()}
        has_small = family not in CAPITALS_ONLY.split()
        self._chars = {char for char in self.files if has_small or not char.islower()}
        capital = -ImageFont.truetype(self.files["H"], 100).getbbox("H", anchor="ls")[1]
        self.size = 100 * _CAPITAL / capital * (0.85 if family in OTHER_SCRIPTS else 1)

    def draws(self, text: str) -> bool:
        return self._chars.issuperset(text)


class Fonts:
    def __init__(self, folder: Path) -> None:
        self._faces: list[Face] = []
        for family in FAMILIES:
            for style in _STYLES:
                files = [folder / family / "files" / f"{family}-{subset}-{style}.woff" for subset in _SUBSETS]
                is_common = family in COMMON.split()
                if files[0].exists() and (is_common or style != "400-italic"):
                    face = Face(family, [file for file in files if file.exists()])
                    self._faces += [face] * (4 if is_common and style.endswith("normal") else 1)
        self._foreign = [
            Face(family, sorted((folder / family / "files").glob("*[a-z]-400-normal.woff"))) for family in OTHER_SCRIPTS
        ]

    def having(self, text: str, is_hand: bool = False) -> Face:
        faces = [face for face in self._faces if face.draws(text)]
        return random.choice([face for face in faces if is_hand and face.family in HANDS.split()] or faces)

    def foreign(self) -> tuple[Face, str]:
        """A face of another script, and its letters."""
        face = random.choice(self._foreign)
        return face, "".join(filter(face.draws, map(chr, OTHER_SCRIPTS[face.family])))


class Type:
    def __init__(self, face: Face, height: float, is_hand: bool = False) -> None:
        self.face, self.height, self._is_hand = face, height, is_hand
        self._scale = round(_TALL * height / _CAPITAL) / _TALL
        self._wide = self._scale * (spread(0.75, 1.3) if chance(0.3) else 1)
        self._bolder, self._gamma = random.choice([0, 0, 0, 0, 0, 2, 3]), spread(0.7, 1.6)
        self._wear = random.uniform(0.3, 1) if chance(0.07) else 0
        self._glyphs: dict[str, Glyph] = {}
        self.outline: Colour | None = None

    def glyph(self, text: str) -> Glyph:
        if text not in self._glyphs:
            mask, left, advance = _master(self.face, text)
            if self._bolder:
                mask = cv2.dilate(mask, np.ones((self._bolder, self._bolder)))
            size = max(1, round(mask.shape[1] * self._wide)), round(_TALL * self._scale)
            small = cv2.resize(mask, size, interpolation=cv2.INTER_AREA) / np.float32(255)
            self._glyphs[text] = Glyph(small**self._gamma, left * self._wide, advance * self._wide)
        return self._glyphs[text]

    def middle(self, text: str) -> float:
        """From the pen to the middle of the ink."""
        mask, left, _ = self.glyph(text)
        return float(left + mask.shape[1] / 2)

    def draw(self, canvas: Canvas, text: str, pen: complex, colour: Colour) -> None:
        """`pen` is on the baseline."""
        mask, left, _ = self.glyph(text)
        if self._is_hand:
            mask = _bent(mask, self.height)
        if self._wear:
            mask = mask * np.clip(1.6 + 1.2 * self._wear * clouds(mask.shape, self.height / 6) - self._wear / 2, 0, 1)
        corner = pen + complex(left, -_ABOVE * self._scale)
        if self.outline is not None:
            canvas.paint(cv2.dilate(mask, np.ones((3, 3))), corner + 0.6 + 0.6j, self.outline)
        canvas.paint(mask, corner, colour)


@cache
def _font(file: Path, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _master(face: Face, text: str) -> Glyph:
    font = _font(face.files[text[0]], face.size)
    image = Image.new("L", (4 * _TALL, _TALL))
    ImageDraw.Draw(image).text((_TALL, _ABOVE), text, 255, font, anchor="ls")
    left, _, right, _ = image.getbbox() or (_TALL, 0, _TALL + 1, 0)
    mask = np.asarray(image.crop((left - _BESIDE, 0, right + _BESIDE, _TALL)))
    return Glyph(mask, left - _BESIDE - _TALL, font.getlength(text))


def _bent(mask: Array, height: float) -> Array:
    places: Array = np.indices(mask.shape, np.float32)
    y, x = places
    up, slant = y - len(mask) / 2, random.gauss(0, 0.1)
    x += slant * up + clouds(mask.shape, 0.7 * height) * 0.045 * height
    y += random.gauss(0, 0.07) * up + clouds(mask.shape, 0.7 * height) * 0.045 * height
    return cv2.remap(mask, x, y, cv2.INTER_LINEAR)
