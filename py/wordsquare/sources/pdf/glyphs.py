"""Characters with their places on an upright page, and how they gather into lines, words and blocks."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from operator import attrgetter, sub
from statistics import median_low, mode
from typing import NamedTuple

from ...language.phrases import ABOUT_WORDS
from ...model.letters import has_letters
from ..page import Block, Box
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
"""Times the usual distance between a column's lines."""
_FARTHEST_LINE = 4
_SAME_SIZE = 0.05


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
    for _, same in groupby(sorted(glyphs, key=attrgetter("y")), attrgetter("y")):
        level = list(same)
        if not lines or not _is_level(level[0], lines[-1]):
            lines.append([])
        lines[-1] += level
    return [sorted(line, key=attrgetter("left")) for line in lines]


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
    return run[0].text if len(run) == 1 else "".join([glyph.text for glyph in run])


def blocks_of(glyphs: Iterable[Glyph]) -> list[Block]:
    """Each column, paragraph and heading, from the top down and then across."""
    columns: list[Run] = []
    for line in lines_of(glyphs):
        pieces = list(_pieces(line))
        columns.sort(key=lambda column: column[-1].y)
        under = [[column for column in columns if _is_under(piece, column[-1])] for piece in pieces]
        under = [
            [column for column in own if own[-1][-1].y - column[-1].y < _SAME_LINE * own[-1][-1].size] for own in under
        ]
        for piece, own in zip(pieces, under, strict=True):
            # A line that spans several columns is in none of them.
            is_sole = len(own) == 1 and sum(column is own[0] for other in under for column in other) == 1
            if is_sole and abs(own[0][-1].size / piece.size - 1) < _SAME_SIZE:
                own[0].append(piece)
            else:
                columns.append([piece])
    groups = [group for column in columns for group in _groups(column)]
    tops = {id(piece): at for at, line in enumerate(lines_of(group[0] for group in groups)) for piece in line}
    blocks, number = [], 1
    for group in sorted(groups, key=lambda group: (tops[id(group[0])], group[0].left)):
        rows = [table_row(number + at, [piece.text], int(not at)) for at, piece in enumerate(group)]
        blocks.append(Block(rows, mode(piece.font for piece in group), round(group[0].size, 1), box_of(group)))
        number += len(rows)
    return blocks


def box_of(glyphs: Run) -> Box:
    _, lefts, rights, ys, sizes, _ = zip(*glyphs, strict=True)
    return min(lefts), min(map(sub, ys, sizes)), max(rights), max(ys)


def _is_under(piece: Glyph, above: Glyph) -> bool:
    return 0 < piece.y - above.y < _FARTHEST_LINE * above.size and above.left < piece.right and piece.left < above.right


def _pieces(line: Run) -> Iterator[Glyph]:
    """What stands in each column of a line, as one long glyph. Labels and garbage are left out."""
    gaps = [_gap(*pair) for pair in pairwise(line)]
    spacing = max(0.0, sorted(gaps)[len(gaps) // 3]) if len(gaps) > 1 else 0.0  # text may be s p a c e d out
    if spacing >= _COLUMN_GAP:
        spacing = 0
    for piece in split(line, _COLUMN_GAP + 2 * spacing):
        middle = next((glyph for glyph in piece[len(piece) // 2 :] + piece if glyph.text.isascii()), piece[0])
        text = " ".join(map(text_of, split(piece, _SPACE + 1.2 * spacing)))
        text = text[::-1] if _RIGHT_TO_LEFT.match(text) else text
        is_label = (len(text) == 1 and text.isascii()) or (len(text) == 2 and text.isdecimal())
        if (has_letters(text) or "?" in text) and not is_label and 2 * text.count(UNKNOWN) < len(text):
            yield middle._replace(text=text.lstrip(UNKNOWN), left=piece[0].left, right=piece[-1].right)


def _groups(column: Run) -> list[Run]:
    """A wide gap parts a column. So does a first line in a font and a case of its own, which is a heading."""
    steps = [below.y - above.y for above, below in pairwise(column)]
    usual = max(median_low(steps), column[0].size) if steps else 0
    groups = [column[:1]]
    for step, piece in zip(steps, column[1:], strict=True):
        first, *rest = groups[-1]
        is_headed = not rest and first.font != piece.font and _case(first.text) != _case(piece.text)
        if step > _BLOCK_GAP * usual or is_headed:
            groups.append([])
        groups[-1].append(piece)
    return groups


def _case(text: str) -> tuple[bool, bool, bool]:
    return text.isupper(), text.islower(), " " in text or bool(ABOUT_WORDS.search(text))


def _gap(before: Glyph, after: Glyph) -> float:
    return (after.left - before.right) / (before.size if before.size > after.size else after.size)
