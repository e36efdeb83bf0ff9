"""Draw what is written round a grid: lists with some entries crossed off, titles and prose."""

import random
from functools import cache

import cv2
import numpy as np

from wordsquare.language.frequencies import BASE, COUNTRY, GIVEN, NAME
from wordsquare.language.languages import LANGUAGES, language_of
from wordsquare.pictures.alphabets import LINE_SHAPES, RARE, SCRIPTS, shape_of

from .canvas import SIDE, Box, Canvas, Colour, grey, ground, ink_for, rounded
from .chance import chance, spread
from .fonts import Fonts, Type
from .labels import Line
from .pens import Pen
from .scenery import draw_icon

_TONGUES = {**dict.fromkeys(LANGUAGES, 3), "en": 40, "es": 6, "ru": 9, "Greek": 6, "Latin": 7, "Cyrillic": 2}
_MARKINGS = {"": 30, "strike": 36, "tick": 17, "highlight": 9, "loop": 5, "grey": 3}
_KNOWN = set(LINE_SHAPES)


class Writer:
    """One language, in one type and ink."""

    def __init__(self, canvas: Canvas, fonts: Fonts, height: float, paper: Colour) -> None:
        (self._tongue,) = random.choices(list(_TONGUES), list(_TONGUES.values()))
        (self._case,) = random.choices([str.upper, str.lower, str.title], [50, 22, 28])
        sample = {"ru": "бд", "Cyrillic": "бд", "Greek": "δλ"}.get(self._tongue, "ab")
        self._type = Type(fonts.having(self._case(sample)), height, is_hand=chance(0.03))
        self._tracking = height * random.choice([-0.03, 0, 0, 0, 0, 0, 0.04, 0.1, 0.2])
        self._space = height * random.choice([0, 0, 0.1, 0.25])
        self.canvas, self.height, self.ink = canvas, height, ink_for(paper)
        if chance(0.04):
            self._type.outline = 1 - self.ink

    def word(self) -> str:
        if self._tongue in SCRIPTS:
            letters = SCRIPTS[self._tongue][1]
            word = "".join(
                random.choices(letters, [0.12 if one in RARE else 1 for one in letters], k=random.randint(3, 9))
            )
        else:
            word = random.choice(_words(self._tongue))
        if chance(0.02):
            word = str(random.randrange(10 ** random.randint(1, 6)))
        return "".join(char for char in self._case(word) if shape_of(char) in _KNOWN and self._type.face.draws(char))

    def entry(self) -> str:
        if chance(0.85):
            return self.word()
        first, second = self.word(), self.word()[: random.randint(2, 7)]
        return random.choice(
            [f"{first} {second}"] * 6 + [f"{first}-{second}", f"{first}'{second[:1]}", f"{first} ({second})"]
        )

    def sentence(self, width: float, marks: list[str]) -> str:
        text = ""
        while self.width(longer := text + self.word()[: random.choice([2, 3, 4, 20, 20, 20])]) < width:
            text = longer + random.choice(marks)
        return text.strip()

    def width(self, text: str) -> float:
        return sum(self._advances(text))

    def write(self, text: str, start: complex, ink: Colour | None = None, turn: complex = 1) -> Line:
        """`start` is half way up a capital."""
        text = "".join(filter(self._type.face.draws, text))
        edges = np.cumsum([0, *self._advances(text)])
        ink = self.ink if ink is None else ink
        if turn == 1:
            for char, edge in zip(text, edges, strict=False):
                self._type.draw(self.canvas, char, start + edge + 0.5j * self.height, ink)
        else:
            sheet, origin = Canvas(grey(0)), complex(self.height, 2 * self.height)
            for char, edge in zip(text, edges, strict=False):
                self._type.draw(sheet, char, origin + edge + 0.5j * self.height, grey(1))
            shift = start - origin * turn
            matrix = np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]])
            self.canvas.paint(cv2.warpAffine(sheet.planes[0], matrix, (SIDE, SIDE)), 0, ink)
        return Line(text, start + edges * turn, self.height * 1j * turn, False)

    def _advances(self, text: str) -> list[float]:
        return [
            self._type.glyph(char).advance + self._tracking + self._space * (char == " ")
            for char in filter(self._type.face.draws, text)
        ]


def draw_list(canvas: Canvas, fonts: Fonts, box: Box, height: float, paper: Colour) -> list[Line]:
    left, top, right, bottom = box
    if chance(0.2):
        canvas.fill(box, paper := ground(), random.choice([0, height]))
    if chance(0.25):
        canvas.stroke(rounded(box, random.choice([0, height])), spread(1, 4), ink_for(paper))
    (bullet,) = random.choices(["", "number", "box", "dot", "icon", "chip", "ruled"], [60, 8, 13, 5, 4, 5, 5])
    chip = ground()
    writer, pen = Writer(canvas, fonts, height, chip if bullet == "chip" else paper), Pen(height, paper)
    (marking,) = random.choices(list(_MARKINGS), list(_MARKINGS.values()))
    share, align = (
        random.uniform(0.2, 1),
        0 if bullet in ("number", "box", "dot", "icon") else random.choice([0, 0, 0.5]),
    )
    pitch = height * (spread(1.3, 3) if bullet != "chip" else spread(2.1, 3))
    indent, radius = (
        height * random.uniform(1.15, 2.2) * (bullet in ("box", "dot", "icon")),
        random.choice([0, 0, height]),
    )
    is_struck_in_type, is_faded = chance(0.3), chance(0.5)
    faded = ink_for(paper) if chance(0.6) else writer.ink + (paper - writer.ink) * 0.6
    box_ink, box_size = random.choice([writer.ink, ink_for(paper)]), random.uniform(0.4, 0.62)
    thickness, overshoot = spread(0.06, 0.22) * height, random.choice([0, 0.3, 0.5]) * height
    lines, x = [], left + height * random.uniform(0.2, 1.2) + indent
    while x + 4 * height < right:
        ys = np.arange(top + pitch * 0.6, bottom - height * 0.7, pitch)
        texts = [
            (f"{at + 1}{'.)'[radius > 0]} " if bullet == "number" else "") + writer.entry() for at in range(len(ys))
        ]
        fitting = [(text, y) for text, y in zip(texts, ys, strict=True) if 0 < writer.width(text) < right - x]
        widest = max([writer.width(text) for text, _ in fitting], default=SIDE)
        for text, y in fitting:
            width = writer.width(text)
            start = complex(x + align * (widest - width), y)
            stop, tick_box = start + width, start - indent + 0.5 * height
            if bullet == "chip":
                canvas.fill(
                    (start.real - height / 2, y - 0.9 * height, stop.real + height / 2, y + 0.9 * height), chip, radius
                )
            elif bullet == "ruled":
                canvas.stroke(np.array([x - height, x + widest + 2 * height]) + 1j * (y + pitch / 2), 1, writer.ink)
            elif bullet == "icon":
                draw_icon(canvas, random.choice([tick_box] * 3 + [stop + 0.9 * height]), box_size * height, box_ink)
            elif indent:
                half = height * (box_size if bullet == "box" else 0.2)
                outline = tick_box + rounded((-half, -half, half, half), radius)
                canvas.stroke(outline, 0, chip if bullet == "box" else box_ink)
                canvas.stroke(outline, thickness * 0.7, box_ink)
            is_marked = bool(marking) and chance(share)
            ink = writer.ink
            if is_marked and (marking == "grey" or (marking == "strike" and is_struck_in_type and is_faded)):
                ink = faded
            line = writer.write(text, start, ink)
            inset = min(0.3 * height, width / 4)
            if is_marked and marking == "strike" and is_struck_in_type:
                canvas.stroke(
                    np.array([start - overshoot, stop + overshoot]) + 0.15j * height * (align == 0), thickness, ink
                )
            elif is_marked and marking == "strike":
                pen.strike(canvas, start + inset / 2, stop - inset / 2)
            elif is_marked and marking == "tick":
                pen.tick(canvas, start, stop, tick_box if bullet == "box" else None)
            elif is_marked and marking == "highlight":
                pen.highlight(canvas, start + inset, stop - inset, pitch)
            elif is_marked and marking == "loop":
                pen.loop(canvas, start + inset, stop - inset, max(pitch, 1.8 * height))
            lines.append(line._replace(is_marked=is_marked and marking != "grey"))
        x += widest + indent + height * spread(2 if marking == "tick" else 1.4, 6)
    return lines


def draw_prose(canvas: Canvas, fonts: Fonts, box: Box, height: float, paper: Colour) -> list[Line]:
    left, top, right, bottom = box
    writer = Writer(canvas, fonts, height, paper)
    marks = [", "] if chance(0.3) else [" "] * 16 + [", ", ", ", ". ", ". ", ": ", "! ", "? ", " - ", " & ", "/", "."]
    lines, is_centred = [], chance(0.3)
    for y in np.arange(top + height, bottom - 0.7 * height, height * spread(1.45, 2.6)):
        if text := writer.sentence((right - left) * random.choice([1, 1, random.uniform(0.4, 1)]), marks):
            start = complex(left + is_centred * (right - left - writer.width(text)) / 2, y)
            lines.append(writer.write(text, start))
            if chance(0.06):
                canvas.stroke(np.array([start, right + 1j * y]) + 0.7j * height, 1.2, writer.ink)
    return lines


def draw_scattered(canvas: Canvas, fonts: Fonts, box: Box, height: float, paper: Colour) -> list[Line]:
    """Entries at all angles."""
    writer, lines = Writer(canvas, fonts, height, paper), []
    for y in np.arange(box[1] + 3 * height, box[3] - 2 * height, 6 * height):
        for x in np.arange(box[0], box[2] - 6 * height, 11 * height):
            text, turn = writer.word()[:9], complex(np.exp(1j * random.uniform(-0.55, 0.55)))
            half = writer.width(text) / 2
            lines.append(writer.write(text, complex(x + half, y) - half * turn, turn=turn))
    return lines


@cache
def _words(code: str) -> list[str]:
    sections = language_of(code).frequencies.sections
    kept = [section for section in sections if section.kind in (BASE, NAME, COUNTRY, GIVEN)]
    return [word for section in kept for word in section.words if len(word) < 13][:30_000]
