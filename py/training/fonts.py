"""Each letter of each typeface, drawn once."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from .families import COMMON, FAMILIES, OTHER_SCRIPTS

_STYLES = ("300-normal", "400-normal", "700-normal", "400-italic")
_SUBSETS = ("latin", "latin-ext", "cyrillic", "greek")
CAPITAL = 28
"""The height of a capital as glyphs are drawn: about twice what the networks see."""


class Glyph(NamedTuple):
    pixels: NDArray[np.uint8]
    left: int
    top: int
    """From the baseline, so mostly negative."""
    advance: float


Face = dict[str, Glyph]


def faces(folder: Path, letters: str) -> list[Face]:
    """Each style of each family, as often as it should be drawn from."""
    found = []
    for family in FAMILIES:
        for style in _STYLES:
            files = [folder / family / "files" / f"{family}-{subset}-{style}.woff" for subset in _SUBSETS]
            if files[0].exists() and (style != "400-italic" or family in COMMON.split()):
                size = _size(files[0])
                face = {
                    char: glyph
                    for file in files[::-1]
                    if file.exists()
                    for char, glyph in _glyphs(file, size, letters).items()
                }
                found += [face] * (3 if family in COMMON.split() and style[-1] == "l" else 1)
    return found


def foreign_glyphs(folder: Path) -> list[list[Glyph]]:
    scripts = []
    for family, points in OTHER_SCRIPTS.items():
        files = sorted((folder / family / "files").glob("*[a-z]-400-normal.woff"))
        scripts.append(
            [glyph for file in files for glyph in _glyphs(file, CAPITAL + 5, "".join(map(chr, points))).values()]
        )
    return scripts


@cache
def _size(file: Path) -> float:
    return 100 * CAPITAL / -float(ImageFont.truetype(file, 100).getbbox("H", anchor="ls")[1])


def _glyphs(file: Path, size: float, letters: str) -> Face:
    font, known = ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC), TTFont(file).getBestCmap()
    glyphs = {}
    for char in filter(lambda char: ord(char) in known, letters):
        left, top, right, bottom = map(int, font.getbbox(char, anchor="ls"))
        image = Image.new("L", (max(1, right - left), max(1, bottom - top)))
        ImageDraw.Draw(image).text((-left, -top), char, 255, font, anchor="ls")
        box = image.getbbox() or (0, 0, 1, 1)
        glyphs[char] = Glyph(np.asarray(image.crop(box)), left + box[0], top + box[1], font.getlength(char))
    return glyphs
