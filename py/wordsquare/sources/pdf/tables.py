"""Find the grids among the characters of a page: letters that stand alone, at even steps across and down."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from operator import ne
from statistics import fmean, median, mode

from ...model.labels import FEWEST, count_up
from ...model.letters import HOLES, has_letters
from ..page import ORNAMENT, Box
from ..row import are_words
from .glyphs import Glyph, Run, box_of, lines_of, split, text_of

_REACH = 1.6
"""In steps. From M to W is 1.4 in a proportional font, and a blank line or an empty cell makes 2."""
_FAR_REACH, _GROUP = 2.4, 5
_SAME_SIZE = 0.3
_FEWEST_ROWS, _FEWEST_PACKED = 3, 6
"""Rows and columns that make a grid. Without spaces it takes more, because words of one length look the same."""
_FEWEST_IN_A_SHAPE = 30
_SLIPS = 2
"""So many letters too few or too many are mistakes. More make a shape."""
# A table may be typed, as programs print it.
_BORDERS, _RULE = "|│┃║,;'\"[]", re.compile(r"[-+=_|\u2500-\u257f]+")


@dataclass(eq=False)
class LetterTable:
    rows: list[list[Run]]
    """The glyphs of each cell."""

    @cached_property
    def cells(self) -> list[list[str]]:
        return [[text_of(cell).strip(HOLES) for cell in row] for row in self.rows]

    @cached_property
    def characters(self) -> Counter[str]:
        return Counter([cell[0] for row in self.cells for cell in row if cell])

    @cached_property
    def glyphs(self) -> Run:
        return [glyph for row in self.rows for cell in row for glyph in cell]

    @property
    def squareness(self) -> float:
        short, long = sorted([len(self.rows), len(self.rows[0])])
        return short / long

    @property
    def corners(self) -> list[list[tuple[float, float]]]:
        """Halfway between the middles of the letters. A capital's is a third of its size above the baseline."""
        columns = [[glyph.x for cell in column for glyph in cell] for column in zip(*self.rows, strict=False)]
        rows = [[glyph.y - glyph.size / 3 for cell in row for glyph in cell] for row in self.rows]
        across, down = (_borders(list(map(fmean, lines))) for lines in (columns, rows))
        return [[(x, y) for x in across] for y in down]


def _borders(middles: list[float]) -> list[float]:
    return list(map(fmean, pairwise([2 * middles[0] - middles[1], *middles, 2 * middles[-1] - middles[-2]])))


def tables_in(lines: Sequence[Run]) -> list[LetterTable]:
    """In reading order. One that is small beside the largest is an ornament."""
    lines = [line for line in lines if not _RULE.fullmatch(text_of(line))]
    lines = [kept for line in lines if (kept := [glyph for glyph in line if glyph.text not in _BORDERS])]
    glyphs = [glyph for line in lines for glyph in line]
    words = [word for line in lines for word in split(line)]
    loose = [word[0] for word in words if len(word) == 1]
    letters = [glyph for glyph in loose if glyph.text[0].isalnum()]
    loose = letters if 3 * len(letters) > len(loose) else loose  # bullets would tie a list to the grid
    packed = [glyph for word in words if len(word) >= _FEWEST_PACKED and text_of(word).isalnum() for glyph in word]
    tables = _spaced(loose, glyphs, _REACH)
    if len(tables) > 1:  # they may be one grid that is printed in groups of five
        for whole in _spaced(loose, glyphs, _FAR_REACH):
            parts = [table for table in tables if table.glyphs[0] in whole.glyphs]
            is_squarer = all(whole.squareness > part.squareness or len(part.rows) <= _GROUP for part in parts)
            if len(parts) > 1 and is_squarer:
                tables = [whole, *(table for table in tables if table not in parts)]
    rectangles = filter(None, (_rectangle(patch, _FEWEST_PACKED, 1) for patch, _ in _patches(packed, _REACH)))
    tables += [table for table in rectangles if not are_words(list(map("".join, table.cells)))]
    # What only repeats itself is a border, a form, or the same sentence under itself.
    tables = [table for table in tables if 2 * len(set(map(tuple, table.cells))) > len(table.rows)]
    largest = max((len(table.glyphs) for table in tables), default=0)
    tables = [table for table in tables if len(table.glyphs) > min(ORNAMENT, largest / 2)]
    return _in_reading_order(tables) if len(tables) > 1 else tables


def _in_reading_order(tables: Sequence[LetterTable]) -> list[LetterTable]:
    """Those that are level with one another go from the left, though one may begin a little higher."""
    bands: list[list[tuple[Box, LetterTable]]] = []
    for box, table in sorted(((box_of(table.glyphs), table) for table in tables), key=lambda one: one[0][1]):
        if not bands or box[1] > fmean(bands[-1][0][0][1::2]):
            bands.append([])
        bands[-1].append((box, table))
    return [table for band in bands for _, table in sorted(band, key=lambda one: one[0][0])]


def _spaced(loose: Run, page: Run, reach: float) -> list[LetterTable]:
    return [table for patch, step in _patches(loose, reach) if (table := _table(patch, step, page))]


def _patches(glyphs: Run, reach: float) -> Iterator[tuple[list[Run], float]]:
    """The lines of each patch of neighbours in one size, and the step from a glyph to the next."""
    while len(glyphs) >= _FEWEST_ROWS**2:
        size = mode([glyph.size for glyph in glyphs])
        lines = lines_of([glyph for glyph in glyphs if abs(glyph.size / size - 1) <= _SAME_SIZE])
        glyphs = [glyph for glyph in glyphs if abs(glyph.size / size - 1) > _SAME_SIZE]
        steps = [b.x - a.x for line in lines if len(line) >= _FEWEST_ROWS for a, b in pairwise(line)]
        if not steps or (across := median(steps)) <= 0:
            continue
        strips = [strip for line in lines for strip in _strips(line, reach * across)]
        if drops := list(_drops([strip for strip in strips if len(strip) >= _FEWEST_ROWS])):
            patches = _joined(strips, reach * across, reach * median(drops))
            yield from ((lines_of(patch), across) for patch in patches if len(patch) >= _FEWEST_ROWS**2)
            if any(len(patch) >= _FEWEST_ROWS**2 for patch in patches):  # the rest may be a grid with wider steps
                glyphs += [patch[0] for patch in patches if len(patch) == 1]


def _strips(line: Run, across: float) -> list[Run]:
    starts = [at for at, (a, b) in enumerate(pairwise([glyph.x for glyph in line]), 1) if b - a > across]
    return [line[start:stop] for start, stop in pairwise([0, *starts, len(line)])]


def _drops(strips: Sequence[Run]) -> Iterator[float]:
    """From each to the one above it. The rows of a grid beside it may lie in between."""
    for at, strip in enumerate(strips):
        earlier = (strips[other] for other in reversed(range(at)))
        if above := next((one for one in earlier if one[0].x < strip[-1].x and strip[0].x < one[-1].x), None):
            yield strip[0].y - above[0].y


def _joined(strips: Sequence[Run], across: float, down: float) -> list[Run]:
    done: list[list[Run]] = []
    patches: list[list[Run]] = []
    for strip in strips:
        done += [patch for patch in patches if strip[0].y - patch[-1][0].y > 2 * down]
        patches = [patch for patch in patches if strip[0].y - patch[-1][0].y <= 2 * down]
        near = [patch for patch in patches if _touches(strip, patch, across, down)]
        patches = [patch for patch in patches if all(patch is not other for other in near)]
        patches.append(sorted([*(one for patch in near for one in patch), strip], key=lambda one: one[0].y))
    return [[glyph for strip in patch for glyph in strip] for patch in done + patches]


def _touches(strip: Run, patch: Sequence[Run], across: float, down: float) -> bool:
    for other in reversed(patch):
        if strip[0].y - other[0].y > down:
            return False
        if strip[0].x - across < other[-1].x and other[0].x < strip[-1].x + across:
            return True
    return False


def _table(lines: list[Run], step: float, page: Run) -> LetterTable | None:
    if len(lines) < _FEWEST_ROWS or max(map(len, lines)) < _FEWEST_ROWS:
        return None
    # Letters that touch, as WM or a cell's CH, did not stand alone. They are taken back in here.
    first = lines[len(lines) // 2][0]
    xs = [glyph.x for line in lines for glyph in line]
    left, right, top, bottom = min(xs) - step / 2, max(xs) + step / 2, lines[0][0].y, lines[-1][0].y
    whole = lines_of(
        glyph
        for glyph in page
        if left < glyph.x < right
        and top - first.size / 2 < glyph.y < bottom + first.size / 2
        and abs(glyph.size / first.size - 1) <= _SAME_SIZE
    )
    alone = {glyph for line in lines for glyph in line}
    # A line of a sentence or a list is no row, for all its "a" or "1".
    rows = [
        at
        for at, line in enumerate(whole)
        if alone.issuperset(line) or 2 * _letters(alone.intersection(line)) >= _letters(line)
    ]
    whole = whole[rows[0] : rows[-1] + 1] if rows else []
    lines = [kept for line in whole if (kept := [glyph for glyph in line if glyph in alone])]
    if len(lines) < _FEWEST_ROWS or 4 * len(rows) < 3 * len(whole):
        return None
    table = _in_columns(lines, whole, step)
    return table or _rectangle(lines, _FEWEST_ROWS, 1) or _rectangle(whole, _FEWEST_ROWS, 0.7)


def _letters(glyphs: Iterable[Glyph]) -> int:
    return sum(glyph.text not in HOLES for glyph in glyphs)


def _in_columns(lines: list[Run], whole: list[Run], step: float) -> LetterTable | None:
    """The table, if its letters stand under one another. Only then can it have holes."""
    xs = sorted(glyph.x for line in lines for glyph in line)
    cuts = [0, *(at for at in range(1, len(xs)) if xs[at] - xs[at - 1] > step / 3), len(xs)]
    if any(xs[stop - 1] - xs[start] > step * 2 / 3 for start, stop in pairwise(cuts)):
        return None
    borders = [(xs[at - 1] + xs[at]) / 2 for at in cuts[1:-1]]
    rows: list[list[Run]] = [[[] for _ in cuts[1:]] for _ in whole]
    for row, line in zip(rows, whole, strict=True):
        for glyph in line:
            row[bisect(borders, glyph.x)].append(glyph)
    for side in range(4):  # each in turn comes to the top
        while rows and _is_margin(rows, is_column=side % 2 == 1):
            del rows[0]
        rows = [list(column) for column in zip(*rows[::-1], strict=True)]
    if len(rows) < _FEWEST_ROWS or len(rows[0]) < _FEWEST_ROWS:
        return None
    if _has_slips(rows):
        return LetterTable([list(filter(None, row)) for row in rows])
    return LetterTable(rows) if _is_shapely(rows) else None


def _has_slips(rows: list[list[Run]]) -> bool:
    """Whether it is a rectangle but for a row or two that are a letter out. A shape would be symmetrical."""
    filled = [list(map(bool, row)) for row in rows]
    usual = mode(map(tuple, filled))
    slips = [sum(map(ne, row, usual)) for row in filled]
    is_symmetrical = all(row == row[::-1] for row in filled) and filled == filled[::-1]
    is_solid = all(usual[1:-1]) and sum(usual) > 2 * _SLIPS and len(rows) > 2 * _SLIPS
    return is_solid and max(slips) == 1 and sum(slips) <= _SLIPS and not is_symmetrical


def _is_margin(rows: list[list[Run]], is_column: bool) -> bool:
    """Whether the first row is labels, bullets, a frame or a spaced-out title."""
    texts = [text_of(cell) for cell in rows[0] if cell]
    inner = "".join([glyph.text for row in rows[1:] for cell in row[1:-1] for glyph in cell])
    if not inner:
        return False
    is_counting = len(texts) > FEWEST and (count_up(texts) or count_up(texts[::-1]))
    is_numbers = "".join(texts).strip(".)").isdecimal() and inner.isalpha()
    lacking = len(rows[0]) - len(texts)
    is_slip = min(lacking, len(texts)) <= _SLIPS if is_column else lacking <= 1
    is_title = not is_slip and all(map(all, rows[1:]))
    return is_counting or is_numbers or is_title or (not has_letters("".join(texts)) and has_letters(inner))


def _is_shapely(rows: list[list[Run]]) -> bool:
    """A list that is spaced out has holes too, but they are all on the right, and at random."""
    filled = [list(map(bool, row)) for row in rows]
    lengths = list(map(sum, filled))
    is_flush = all(row[0] for row in filled) and 2 * sum(row[-1] for row in filled) < len(filled)
    is_list = is_flush and lengths not in (sorted(lengths), sorted(lengths, reverse=True))
    return all(map(all, filled)) or (sum(lengths) >= _FEWEST_IN_A_SHAPE and not is_list)


def _rectangle(lines: list[Run], fewest: int, share: float) -> LetterTable | None:
    """Rows by count alone, from the first to the last of the usual length. That `share` of them must have it."""
    width = Counter(map(len, lines)).most_common(1)[0][0]
    usual = [at for at, line in enumerate(lines) if len(line) == width]
    # A line at either end that is a letter out is a row with a slip, and must not be lost without a word.
    near = [at for at, line in enumerate(lines) if abs(len(line) - width) <= (share < 1)]
    rows = lines[near[0] : near[-1] + 1]
    if min(width, len(usual)) < fewest or len(usual) < share * len(rows) or 2 * len(rows) <= len(lines):
        return None
    if share == 1 and any(abs(len(line) - width) == 1 for line in lines):
        return None
    return LetterTable([[[glyph] for glyph in line] for line in rows])
