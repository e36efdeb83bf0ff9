"""Puzzles drawn in fonts that the networks were not trained on, and then warped and spoiled."""

import io
import random
from string import ascii_uppercase

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from generate import common_words, plant
from sitebuild.tools import NODE_MODULES

CELL, LEFT, TOP = 44, 70, 130


def font(name, size):
    if name == "Aileron":
        return ImageFont.load_default(size)
    return ImageFont.truetype(NODE_MODULES / "dejavu-fonts-ttf" / "ttf" / f"{name}.ttf", size)


def photo(seed, *, side=12, count=10, letters=ascii_uppercase, words=None, beside=False, shaped=False, **spoils):
    """A worksheet's picture, the rows of its grid with "." for a hole, and its list."""
    rng = random.Random(seed)
    case = str.upper if letters[0].isupper() else str.lower
    words = words or rng.sample([word for word in common_words() if len(word) <= min(side, 9)], count)
    rows, words = plant(side, side, [case(word) for word in words], rng, letters)
    if shaped:
        middle = (side - 1) / 2
        rows = [
            "".join(char if abs(y - middle) + abs(x - middle) < 0.62 * side else "." for x, char in enumerate(row))
            for y, row in enumerate(rows)
        ]
    return (
        spoiled(
            worksheet(
                rows,
                words,
                beside=beside,
                **{name: spoils.pop(name) for name in ("face", "ruled", "typed", "marked") if name in spoils},
            ),
            rng,
            **spoils,
        ),
        rows,
        words,
    )


def worksheet(rows, words, *, beside=False, face="DejaVuSans", ruled=False, typed=False, marked=False):
    width, height = len(rows[0]) * CELL, len(rows) * CELL
    depth = len(words) if beside else -(-len(words) // 3)
    size = (
        (width + 420, max(height, 36 * depth) + 220) if beside else (max(width, 600) + 140, height + 36 * depth + 300)
    )
    image = Image.new("RGB", size, "white")
    draw, left, top = ImageDraw.Draw(image), LEFT, TOP
    draw.text((left, 30), "My Weekly Puzzle", "navy", font(face, 46))
    if marked:
        draw.line([(left + 20, top + 20), (left + 5.5 * CELL, top + 5.5 * CELL)], "#7f7", 30)
        draw.line([(left + 100, top + 6.5 * CELL), (width, top + 6.5 * CELL)], "#f9c", 30)
    for y, row in enumerate(rows):
        if typed:
            draw.text((left, top + y * CELL), " ".join(row), "black", font(face, 28))
        for x, char in enumerate("" if typed else row):
            box = (left + x * CELL, top + y * CELL, left + (x + 1) * CELL, top + (y + 1) * CELL)
            if char != ".":
                draw.text((box[0] + CELL / 2, box[1] + CELL / 2), char, "black", font(face, 28), anchor="mm")
                if ruled:
                    draw.rectangle(box, outline="black")
    for at, ((x, y), word) in enumerate(zip(entry_corners(rows, words, beside), words, strict=True)):
        if not at:
            draw.text((x, y - 40), "Words to find:", "black", font(face, 22))
        draw.text((x, y), word, "black", font(face, 22))
    draw.text((left, size[1] - 45), "Circle each word when you find it. Good luck!", "gray", font(face, 18))
    return image


def entry_corners(rows, words, beside=False):
    """Where each entry of a worksheet's list begins."""
    depth = len(words) if beside else -(-len(words) // 3)
    x, y = (LEFT + len(rows[0]) * CELL + 50, TOP) if beside else (LEFT, TOP + len(rows) * CELL + 30)
    return [(x + at // depth * 200, y + 40 + at % depth * 36) for at in range(len(words))]


def centre(row, column):
    return LEFT + (column + 0.5) * CELL, TOP + (row + 0.5) * CELL


def spoiled(image, rng, *, turn=0, slant=0, curl=0, shade=0, noise=0, blur=0, scale=1, dark=False):
    image = ImageOps.expand(image, 90 * bool(slant or curl), "#bba")
    width, height = image.size
    if curl:
        columns = np.asarray(image).swapaxes(0, 1)
        bent = [np.roll(column, int(curl * height * (x / width - 0.6) ** 2), 0) for x, column in enumerate(columns)]
        image = Image.fromarray(np.stack(bent, 1))
    if slant:
        matrix = (
            1,
            0.25 * slant,
            -0.12 * slant * height,
            0.05 * slant,
            1,
            0,
            0.1 * slant / width,
            -slant / height * 0.5,
        )
        image = image.transform(
            (width, height), Image.Transform.PERSPECTIVE, matrix, Image.Resampling.BICUBIC, fillcolor="#bba"
        )
    image = image.rotate(turn, Image.Resampling.BICUBIC, expand=True, fillcolor="#bba")
    image = image.filter(ImageFilter.GaussianBlur(blur)).resize(
        [round(side * scale) for side in image.size], Image.Resampling.LANCZOS
    )
    pixels = np.asarray(ImageOps.invert(image) if dark else image, np.float32)
    pixels = pixels * np.linspace(1, 1 - shade, pixels.shape[1], dtype=np.float32)[:, None]
    if noise:
        pixels += np.random.default_rng(rng.randrange(1000)).normal(0, noise, (*pixels.shape[:2], 1))
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def encoded(image, kind="JPEG"):
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


def white_on_transparent(image):
    """Every pixel is white, so the letters are in the alpha channel alone."""
    clear = Image.new("RGBA", image.size, "white")
    clear.putalpha(ImageOps.invert(image.convert("L")))
    return clear


def rows_of(solution):
    """As `photo` gives them."""
    return ["".join(cell.upper() or "." for cell in row) for row in solution.cells]


def list_of(solution):
    return sorted(word.word.upper() for word in solution.words)
