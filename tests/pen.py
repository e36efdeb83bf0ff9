"""Marks a worksheet as people and games do. It shares nothing with the marks that the networks are trained on.

A point is a complex number.
"""

import cmath
import math
import random
from itertools import pairwise, product

from PIL import Image, ImageChops, ImageDraw, ImageOps

from photos import CELL, centre, entry_corners, font, photo, spoiled, worksheet

FINE = 3  # strokes are drawn this much larger and then reduced, for smooth edges
# Colours, width in pixels, and how much of the paper's grain shows.
INKS = {
    "ballpoint": (["#2a3a9c"], 2, 0.25),
    "black ballpoint": (["#222228"], 2, 0.2),
    "red ballpoint": (["#d8262c"], 2.4, 0.15),
    "pencil": (["#606066"], 2.6, 0.6),
    "felt": (["#e0407a", "#1f9e58", "#f07c1c", "#2f86d6"], 4.6, 0.05),
    "highlighter": (["#fbf24a", "#ff9ccf", "#93f08a"], 26, 0.12),
}
GAME = ["#d6383a", "#1f72c4", "#23894a", "#8445b8", "#c9620e", "#0f8088"]
# Each capital's strokes. A point is two digits, across and down, and a stroke that begins with ~ is curved.
CAPITALS = {
    "A": "09,40,89 26,66",
    "B": "10,19 ~10,70,74,24 ~24,84,89,19",
    "C": "~81,40,02,07,49,88",
    "D": "10,19 ~10,60,83,87,59,19",
    "E": "70,10,19,79 14,64",
    "F": "70,10,19 14,64",
    "G": "~71,40,02,07,49,88,85 45,85",
    "H": "10,19 70,79 15,75",
    "I": "40,49 20,60 29,69",
    "J": "~60,66,69,29,17",
    "K": "10,19 70,15 34,79",
    "L": "10,19,79",
    "M": "09,10,46,80,99",
    "N": "19,10,79,70",
    "O": "~40,10,04,19,79,85,70,40",
    "P": "10,19 ~10,80,85,15",
    "Q": "~40,10,04,19,79,85,70,40 56,99",
    "R": "10,19 ~10,80,85,15 35,79",
    "S": "~71,40,01,14,75,88,49,18",
    "T": "00,80 40,49",
    "U": "~10,16,19,79,76,70",
    "V": "00,49,80",
    "W": "00,29,43,79,90",
    "X": "10,79 70,19",
    "Y": "10,45,70 45,49",
    "Z": "10,70,19,89",
}


def half_solved(seed, grid=None, listing=None, *, face="DejaVuSans", beside=False, ruled=False, **spoils):
    """A worksheet's picture with all but two words marked, its rows, its list, and the two that are left.

    `grid` and `listing` name a method of Pen, with an ink before it if it takes one: "felt loop", "capsule".
    """
    rng, (_, rows, words) = random.Random(seed), photo(seed)
    pen, left = Pen(worksheet(rows, words, face=face, beside=beside, ruled=ruled), rng), rng.sample(words, 2)
    for word, box in zip(words, entry_boxes(rows, words, face, beside), strict=True):
        if word in left:
            continue
        if grid:
            pen.mark(grid, [complex(*centre(*cell)) for cell in cells_of(rows, word)])
        if listing:
            pen.mark(listing, box)
    return spoiled(pen.image, rng, **spoils), rows, words, left


def cells_of(rows, word):
    letters = {(y, x): char for y, row in enumerate(rows) for x, char in enumerate(row)}
    ways = product(letters, (-1, 0, 1), (-1, 0, 1))
    paths = ([(y + down * at, x + right * at) for at in range(len(word))] for (y, x), down, right in ways)
    return next(path for path in paths if list(map(letters.get, path)) == list(word))


def entry_boxes(rows, words, face="DejaVuSans", beside=False):
    for word, (x, y) in zip(words, entry_corners(rows, words, beside), strict=True):
        left, top, right, bottom = font(face, 22).getbbox(word)
        yield x + left, y + top, x + right, y + bottom


def rounded(points):
    for _ in range(3):
        cuts = [a + (b - a) * share for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cuts, points[-1]]
    return points


class Pen:
    def __init__(self, image, rng):
        self.image, self.rng, self.printed = image, rng, image.convert("L")

    def mark(self, how, where):
        ink, _, method = how.rpartition(" ")
        getattr(self, method)(where, *filter(None, [ink]))

    def shake(self, pixels):
        return complex(self.rng.uniform(-pixels, pixels), self.rng.uniform(-pixels, pixels))

    def stroke(self, points, ink):
        """Ink lets the print show through, and the pressure varies along the way."""
        colours, width, grain = INKS[ink]
        xs, ys = [point.real for point in points], [point.imag for point in points]
        box = [int(edge) for edge in (min(xs) - 16, min(ys) - 16, max(xs) + 16, max(ys) + 16)]
        paper = self.image.crop(box)
        mask = Image.new("L", (paper.width * FINE, paper.height * FINE))
        draw, phase = ImageDraw.Draw(mask), self.rng.uniform(0, math.tau)
        for at, ends in enumerate(pairwise((point - complex(*box[:2])) * FINE for point in points)):
            radius = FINE * (width / 2 + 0.25 * math.sin(phase + at / 9))
            draw.line([(end.real, end.imag) for end in ends], 255, round(2 * radius))
            for end in ends:
                draw.circle((end.real, end.imag), radius, 255)
        tooth = Image.frombytes("L", paper.size, self.rng.randbytes(paper.width * paper.height))
        mask = ImageChops.multiply(mask.reduce(FINE), tooth.point(lambda level: 255 - grain * level))
        inked = ImageChops.multiply(paper, Image.new("RGB", paper.size, self.rng.choice(colours)))
        self.image.paste(inked, box[:2], mask)

    def sweep(self, start, end, ink, shake):
        self.stroke(rounded([start + (end - start) * at / 4 + self.shake(shake) for at in range(5)]), ink)

    # In the grid, where a word is the centres of its cells.

    def loop(self, cells, ink):
        """Once round and a little more, so that the ends cross."""
        along = (cells[-1] - cells[0]) / abs(cells[-1] - cells[0])
        side = along * 1j * CELL * self.rng.uniform(0.37, 0.47)
        tip = along * CELL * self.rng.uniform(0.45, 0.62)
        flank = [cells[0] - tip * 0.6, *cells[1:-1:2], cells[-1] + tip * 0.6]
        ring = [cells[0] - tip, *(at + side for at in flank), cells[-1] + tip, *(at - side for at in flank[::-1])]
        start = self.rng.randrange(len(ring))
        self.stroke(rounded([at + self.shake(3.5) for at in (ring * 3)[start : start + len(ring) + 2]]), ink)

    def rings(self, cells, ink):
        """Round each letter, as children do."""
        for cell in cells:
            start = self.rng.uniform(0, math.tau)
            self.stroke(rounded([cell + cmath.rect(20, start + 0.9 * at) + self.shake(3) for at in range(9)]), ink)

    def line(self, cells, ink):
        beyond = (cells[-1] - cells[0]) / abs(cells[-1] - cells[0]) * self.rng.uniform(6, 15)
        self.sweep(cells[0] - beyond, cells[-1] + beyond, ink, 4)

    def capsule(self, cells):
        self._recolour(self._capsule(cells), "white", self.rng.choice(GAME))

    def pastel(self, cells):
        """A capsule that the letters and the other capsules show through."""
        tinted = ImageChops.multiply(self.image, Image.new("RGB", self.image.size, self.rng.choice(GAME)))
        self.image.paste(tinted, mask=self._capsule(cells).point(lambda level: 0.4 * level))

    def coloured(self, cells):
        self._recolour(self._squares(cells), "black", self.rng.choice(["#ffd54a", "#8fdc9a", "#8ccbff", "#ffa8a0"]))

    def inverted(self, cells):
        self._recolour(self._squares(cells), "white", "#1c1c28")

    def _capsule(self, cells):
        mask = Image.new("L", [side * FINE for side in self.image.size])
        draw, ends = ImageDraw.Draw(mask), [(end.real * FINE, end.imag * FINE) for end in (cells[0], cells[-1])]
        draw.line(ends, 255, 36 * FINE)
        for end in ends:
            draw.circle(end, 18 * FINE, 255)
        return mask.reduce(FINE)

    def _squares(self, cells):
        mask, half = Image.new("L", self.image.size), CELL / 2 - 1
        for at in cells:
            ImageDraw.Draw(mask).rectangle((at.real - half, at.imag - half, at.real + half, at.imag + half), 255)
        return mask

    def _recolour(self, mask, letters, ground):
        self.image.paste(ImageOps.colorize(self.printed, letters, ground), mask=mask)

    # On the list, where a word is its box.

    def strike(self, box, ink):
        left, top, right, bottom = box
        self.sweep(complex(left - 5, (top + bottom) / 2), complex(right + 6, (top + bottom) / 2), ink, 3)

    def tick(self, box, ink):
        foot = complex(box[0] - 20, box[3] - 2) + self.shake(2)
        self.stroke([foot + complex(-6, -8) + self.shake(2), foot, foot + complex(13, -20) + self.shake(2)], ink)

    def boxed(self, box, ink):
        left, top, right, bottom = box[0] - 7, box[1] - 6, box[2] + 7, box[3] + 6
        corners = [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]
        self.stroke([corner + self.shake(2.5) for corner in [*corners, corners[0]]], ink)

    def greyed(self, box):
        box = (box[0] - 2, box[1] - 2, box[2] + 2, box[3] + 2)
        self.image.paste(ImageOps.colorize(self.printed.crop(box), "#b0b0b0", "white"), box)

    # Writing.

    def capital(self, char, middle, ink):
        """No two are alike in size, lean or place."""
        middle += self.shake(2.5)
        across, down = self.rng.uniform(1.9, 2.4), complex(self.rng.uniform(-0.45, 0.2), self.rng.uniform(2.4, 2.9))
        for stroke in CAPITALS[char].split():
            points = [
                middle + (int(x) - 4) * across + (int(y) - 4.5) * down + self.shake(1)
                for x, y in stroke.lstrip("~").split(",")
            ]
            self.stroke(rounded(points) if stroke[0] == "~" else points, ink)


def hand_printed(rows, ink):
    pen = Pen(Image.new("RGB", (len(rows[0]) * CELL + 140, len(rows) * CELL + 220), "#fbf8ee"), random.Random(ink))
    for y, row in enumerate(rows):
        for x, char in enumerate(row):
            pen.capital(char, complex(*centre(y, x)), ink)
    return pen.image
