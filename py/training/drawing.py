"""Clean cells and lines of text, at twice the size at which they are read."""

import random
from string import digits

import numpy as np
from numpy.typing import NDArray

from wordsquare.dictionary import BuiltIn
from wordsquare.pictures import alphabets
from wordsquare.pictures.alphabets import NO_LETTER, OTHER_SCRIPT, RARE, SCRIPTS

from .fonts import CAPITAL, Face, Glyph

Canvas = NDArray[np.uint8]
CELL_CANVAS, LINE_CANVAS = (72, 72), (64, 280)
_ALPHABETS = [*(case for cases in SCRIPTS.values() for case in cases), digits]
_SHARES = [54, 20, 7, 5, 4, 4, 6]
_WORDS = [word for tier, words in BuiltIn().tiers().items() if tier <= 50 for word in words if len(word) < 13]


def cell(rng: random.Random, faces: list[Face], foreign: list[list[Glyph]]) -> tuple[Canvas, str]:
    """A letter among its neighbours, and its shape."""
    canvas, middle = np.zeros(CELL_CANVAS, np.uint8), CELL_CANVAS[0] // 2
    face, letters = _alphabet(rng, faces)
    letter, kind = _letter(rng, letters, 0.3), rng.random()
    glyph, label = face[letter], alphabets.shape_of(letter)
    across = max(CAPITAL * rng.choice([0.8, 1.0, 1.2, 1.5, 2.0]) * rng.uniform(1, 1.25), glyph.advance * 0.95)
    down = CAPITAL * rng.uniform(1.25, 2.2)
    baseline = middle + CAPITAL // (3 if letter.islower() else 2)
    if kind < 0.03:
        glyph, label = rng.choice(rng.choice(foreign)), OTHER_SCRIPT
    elif kind < 0.06:  # a hole, or a mark that stands for one
        glyph, label = face.get(rng.choice("     .-,"), face[" "]), NO_LETTER
    elif kind < 0.08:  # the small print of a list or a heading
        text = line(rng, faces)[0][:: (step := rng.choice([2, 2, 3])), ::step]
        for top in range(rng.randrange(-20, 0), CELL_CANVAS[0], rng.randrange(18, 40)):
            _paste(canvas, text, rng.randrange(-20, 20), top)
        return canvas, NO_LETTER
    if rng.random() < 0.6 and label != NO_LETTER:  # centred on its own blob, not by the lattice
        baseline = middle - glyph.top - len(glyph.pixels) // 2
    for x, y in (0, 0), (-1, 0), (1, 0), (0, -1), (0, 1):
        one = face[rng.choice(letters)] if x or y else glyph
        if one is glyph or rng.random() < 0.9:
            gap = max(across, (one.pixels.shape[1] + glyph.pixels.shape[1]) / 2 + 1)
            _paste(
                canvas, one.pixels, int(middle + x * gap - one.pixels.shape[1] / 2), int(baseline + y * down + one.top)
            )
    if rng.random() < 0.3 and across > glyph.pixels.shape[1] + 4:
        width, shade = rng.choice([1, 2, 2, 4]), rng.choice([70, 150, 255, 255])
        for side in -1, 1:
            x, y = (int(middle + side * step / 2 + rng.uniform(-3, 3)) for step in (across, down))
            canvas[:, max(x, 0) : max(x + width, 0)] = canvas[max(y, 0) : max(y + width, 0)] = shade
    return canvas, label


def line(rng: random.Random, faces: list[Face]) -> tuple[Canvas, str]:
    """Words between other lines, and their shapes."""
    canvas = np.zeros(LINE_CANVAS, np.uint8)
    face, letters = _alphabet(rng, faces)
    tracking = rng.choice([-1, 0, 0, 0, 0, 1, 2, 4]) + rng.uniform(-0.5, 0.5)
    x, label, baseline = rng.uniform(14, 30), "", (LINE_CANVAS[0] + CAPITAL) // 2
    if rng.random() < 0.08:  # a box to tick
        canvas[baseline - 24 : baseline, int(x) : int(x) + 24] = 255
        canvas[baseline - 22 : baseline - 2, int(x) + 2 : int(x) + 22] = 0
        x += rng.uniform(30, 44)
    text = _text(rng, letters)
    for char in filter(face.__contains__, text):
        glyph = face[char]
        if x + glyph.advance > LINE_CANVAS[1] - 26:
            break
        _paste(canvas, glyph.pixels, int(x) + glyph.left, baseline + glyph.top)
        x += glyph.advance + tracking * (2 if char == " " else 1) + (rng.uniform(0, 12) if char == " " else 0)
        label += alphabets.shape_of(char)
    if rng.random() < 0.5:
        spacing = int(CAPITAL * rng.uniform(1.4, 1.9))
        canvas = np.maximum(canvas, _shifted(canvas, rng.randrange(-40, 40), spacing * rng.choice([-1, 1])))
    if rng.random() < 0.08:  # underlined, or ruled
        canvas[(y := baseline + rng.randrange(3, 10)) : y + 2] = 255
    return canvas, label.strip()


def _text(rng: random.Random, letters: str) -> str:
    is_latin, parts = "q" in letters.lower(), []
    for _ in range(4):
        word = (
            rng.choice(_WORDS)
            if is_latin and rng.random() < 0.7
            else "".join(_letter(rng, letters, 0.1) for _ in range(rng.randint(2, 9)))
        )
        if is_latin and rng.random() < 0.12:
            word = word.replace(rng.choice(word), _letter(rng, letters, 1), 1)
        word = (
            word.upper()
            if letters[0].isupper() and rng.random() < 0.8
            else rng.choice([word.lower(), word.capitalize()])
        )
        before = rng.choice([f"{rng.randrange(30)}. ", "(", "- ", "& "]) if rng.random() < 0.06 else ""
        parts.append(
            before
            + word
            + (rng.choice([", ", ", ", "-", "'", ". ", ": ", "! ", "? ", ") ", "/"]) if rng.random() < 0.25 else " ")
        )
    return "".join(parts[: rng.choice([1, 4, 4, 4])])


def _alphabet(rng: random.Random, faces: list[Face]) -> tuple[Face, str]:
    (letters,) = rng.choices(_ALPHABETS, _SHARES)
    while letters[3] not in (face := rng.choice(faces)):
        pass
    return face, "".join(filter(face.__contains__, letters))


def _letter(rng: random.Random, letters: str, rare_share: float) -> str:
    is_rare = rng.random() < rare_share
    for _ in range(12):
        if ((letter := rng.choice(letters)) in RARE) == is_rare:
            break
    return letter


def _shifted(canvas: Canvas, x: int, y: int) -> Canvas:
    moved = np.zeros_like(canvas)
    _paste(moved, canvas, x, y)
    return moved


def _paste(canvas: Canvas, pixels: Canvas, x: int, y: int) -> None:
    part = pixels[max(-y, 0) : max(canvas.shape[0] - y, 0), max(-x, 0) : max(canvas.shape[1] - x, 0)]
    target = canvas[max(y, 0) :, max(x, 0) :][: part.shape[0], : part.shape[1]]
    np.maximum(target, part, out=target)
