"""Characters with their places on an upright page, and how they gather into lines, words and blocks."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ..document import Block
from ..row import table_row

UNKNOWN = "\N{REPLACEMENT CHARACTER}"
_RIGHT_TO_LEFT = re.compile("[\u0590-\u06ff]")

# Distances are in font sizes.
_SAME_LINE = 0.4
_SPACE = 0.14
"""A space is 0.2 to 0.35 in a proportional font, and kerning stays under 0.1."""
_COLUMN_GAP = 0.8
"""More than one space, also in a typewriter's font, where that is 0.6."""
_BLOCK_GAP = 1.6
"""Times the usual distance between a font's lines."""


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    y: float
    """Of the baseline, downwards."""
    size: float
    font: str

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2


Run = list[Glyph]


def lines_of(glyphs: Iterable[Glyph]) -> list[Run]:
    lines: list[Run] = []
    for glyph in sorted(glyphs, key=lambda glyph: glyph.y):
        if not lines or not _is_level(glyph, lines[-1]):
            lines.append([])
        lines[-1].append(glyph)
    return [sorted(line, key=lambda glyph: glyph.x) for line in lines]


def _is_level(glyph: Glyph, line: Run) -> bool:
    """Letters that were placed by hand drift, a little at a time."""
    drop, step = ((glyph.y - other.y) / glyph.size for other in (line[0], line[-1]))
    return drop <= _SAME_LINE or (step < _SAME_LINE / 2 and drop < 1.5 * _SAME_LINE)


def split(line: Run, gap: float = _SPACE) -> list[Run]:
    """At each gap that is wider than this. By default, into words."""
    runs = [line[:1]]
    for before, glyph in pairwise(line):
        if _gap(before, glyph) > gap:
            runs.append([])
        runs[-1].append(glyph)
    return runs


def text_of(run: Run) -> str:
    return "".join(glyph.text for glyph in run)


def blocks_of(glyphs: Iterable[Glyph], number: int) -> list[Block]:
    """The text from the top down, from line `number`. Fonts are kept apart: they tell a list from a heading."""
    styles: defaultdict[tuple[str, float], list[Glyph]] = defaultdict(list)
    for piece in (piece for line in lines_of(glyphs) for piece in _pieces(line)):
        styles[piece.font, round(piece.size, 1)].append(piece)
    groups = [(group, style) for style, pieces in styles.items() for group in _groups(lines_of(pieces))]
    blocks = []
    for group, style in sorted(groups, key=lambda one: one[0][0][0].y):
        rows = [table_row(number + at, [one.text for one in line], int(not at)) for at, line in enumerate(group)]
        blocks.append(Block(rows, *style))
        number += len(rows)
    return blocks


def _pieces(line: Run) -> Iterator[Glyph]:
    """What stands in each column of a line, as one long glyph. Labels and garbage are left out."""
    gaps = [_gap(*pair) for pair in pairwise(line)]
    spacing = max(0.0, sorted(gaps)[len(gaps) // 3]) if len(gaps) > 1 else 0.0  # text may be s p a c e d out
    spacing *= spacing < _COLUMN_GAP
    for piece in split(line, _COLUMN_GAP + 2 * spacing):
        middle = next((glyph for glyph in piece[len(piece) // 2 :] + piece if glyph.text.isascii()), piece[0])
        text = " ".join(map(text_of, split(piece, _SPACE + 1.2 * spacing)))
        text = text[::-1] if _RIGHT_TO_LEFT.match(text) else text
        is_label = (len(text) == 1 and text.isascii()) or (len(text) == 2 and text.isdecimal())
        if not is_label and 2 * text.count(UNKNOWN) < len(text):
            yield middle._replace(text=text.lstrip(UNKNOWN), left=piece[0].left, right=piece[-1].right)


def _groups(lines: Sequence[Run]) -> list[list[Run]]:
    steps = [below[0].y - above[0].y for above, below in pairwise(lines)]
    usual = max(median(steps), lines[0][0].size) if steps else 0
    groups = [[lines[0]]]
    for step, line in zip(steps, lines[1:], strict=True):
        if step > _BLOCK_GAP * usual:
            groups.append([])
        groups[-1].append(line)
    return groups


def _gap(before: Glyph, after: Glyph) -> float:
    return (after.left - before.right) / max(before.size, after.size)
