"""From the lines of a grid to its rectangle of cells."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import gcd
from typing import TypeVar

from ..errors import PuzzleError, check_cells, fault
from ..grid import HOLE, Grid
from ..letters import clusters, is_letter
from ..phrasing import line_ranges, plural, quote
from .cells import HOLES, LONGEST_CELL, fields_of, strangers, trimmed
from .lines import Line

Row = Sequence[str]
T = TypeVar("T")
_HOLES = str.maketrans(dict.fromkeys(HOLES, HOLE))


def commonest(values: Iterable[T]) -> T:
    return Counter(values).most_common(1)[0][0]


def bare_rectangle(name: str, rows: Sequence[str]) -> Grid | None:
    """The grid of equal rows of letters in one case. They leave nothing to decide, so no line is looked at alone."""
    letters = "".join(rows)
    if len(set(map(len, rows))) > 1 or not letters.isalpha() or letters not in (letters.lower(), letters.upper()):
        return None
    check_cells(name, len(letters))
    return Grid(rows)


def build_grid(name: str, lines: Sequence[Line], notes: list[str]) -> Grid:
    separator = _separator(lines)
    if separator.strip(" "):
        rows = _delimited(name, lines, separator, notes)
    else:
        rows = _aligned(name, lines, separator, notes)
    if refolded := _refolded(lines, rows):
        notes.append("The grid seems to have lost its line ends, so each group of letters was read as a row.")
        return rectangle(name, refolded, lambda row: f"row {row + 1}")
    width = commonest(map(len, rows))
    for place, (line, row) in enumerate(zip(lines, rows, strict=True), 1):
        if len(row) != width:
            raise fault(name, line.number, uneven(place, len(row), width) + _advice(place, len(rows)))
        if separator and not isinstance(row, str) and max(map(len, row), default=0) > LONGEST_CELL:
            longest = max(row, key=lambda cell: len(clusters(cell)))
            if len(clusters(longest)) > LONGEST_CELL:
                raise fault(name, line.number, f"{quote(longest)} is too long to be one cell of row {place}.")
    return rectangle(name, rows, lambda row: f"line {lines[row].number}")


def rectangle(name: str, rows: Sequence[Row], place: Callable[[int], str]) -> Grid:
    """The grid of rows that are equally long, with one mark for every kind of hole."""
    check_cells(name, len(rows) * len(rows[0]))
    if strange := strangers("".join([row if isinstance(row, str) else "".join(row) for row in rows])):
        row, column = next(
            (r, c) for r, cells in enumerate(rows) for c, cell in enumerate(cells) if strange & set(cell)
        )
        problem = f"{quote(rows[row][column])} is not a letter, a digit or a hole."
        kind, number = place(row).split()[-2:]
        raise PuzzleError(
            f"{name}, {place(row)}, column {column + 1}: {problem}", name, int(number) if kind == "line" else None
        )
    rows = [_with_holes(row) for row in rows]
    if len(rows) > 1 and len(rows[0]) > 4 and not any("".join(row[1::2]).strip(HOLE) for row in rows):
        rows = [row[::2] for row in rows]  # C-A-T, or two tabs between cells
    grid = Grid(rows)
    if not grid.codes:
        raise PuzzleError(f"{name} has no letters.")
    return grid


def uneven(row: int, length: int, width: int) -> str:
    return f"row {row:,} has {plural(length, 'cell')}, but the other rows have {width:,}."


def _refolded(lines: Sequence[Line], rows: list[Row]) -> Sequence[Row]:
    """The rows of a pasted table that came out as one line, or as one letter to a line, in equal groups."""
    groups: Sequence[Row] = []
    if len(rows) == 1:
        groups = [clusters(piece) for piece in lines[0].split.body.split()]
    elif all(len(row) == 1 for row in rows):
        starts = [at for at, line in enumerate(lines) if line.gap or not at]
        groups = [[row[0] for row in rows[start:stop]] for start, stop in pairwise([*starts, len(rows)])]
    return groups if len(groups) > 2 and len(set(map(len, groups))) == 1 and len(groups[0]) > 2 else []


def _advice(place: int, rows: int) -> str:
    return " If it is not a row, set it apart with a blank line." if place in (1, rows) else ""


def _with_holes(row: Row) -> Row:
    if not isinstance(row, str):
        if max(map(len, row), default=0) > 1:
            return [cell if any(map(is_letter, cell)) else HOLE for cell in row]
        row = "".join([cell or HOLE for cell in row])
    return row if row.isalnum() else row.translate(_HOLES)


def _separator(lines: Sequence[Line]) -> str:
    """The separator of most cells. Runs between spaces could be long cells or packed letters, and say little."""
    votes: Counter[str] = Counter()
    for line in lines[:1000]:
        votes[line.split.separator] += 1 if line.split.has_gap else 10 * (line.split.width - 1)
    return max(votes, key=votes.__getitem__)


def _delimited(name: str, lines: Sequence[Line], separator: str, notes: list[str]) -> list[Row]:
    """Rows of fields. Empty columns at either side are padding, and any other empty field is a hole."""
    rows = [
        line.split.cells
        if line.split.separator == separator or separator not in line.text
        else fields_of(line.text.replace('"', ""), separator)
        for line in lines
    ]
    indents = [next((at for at, cell in enumerate(row) if cell), None) for row in rows]
    margin = min((indent for indent in indents if indent is not None), default=0)
    rows = _repaired(lines, [row[margin:] for row in rows], notes)
    lengths = [len(trimmed(row)) for row in rows]
    width = max(lengths)
    check_cells(name, len(rows) * width)
    # Rows of unequal indent are a shape only if they also differ in how many letters they hold.
    is_shape = len(set(indents) - {None}) > 1 and len({n - (i or 0) for n, i in zip(lengths, indents, strict=True)}) > 1
    if is_shape or all(len(row) >= width for row in rows):
        return [_padded(row[:width], width) for row in rows]
    usual = commonest(lengths)
    return [row[: max(length, usual)] for row, length in zip(rows, lengths, strict=True)]


def _aligned(name: str, lines: Sequence[Line], separator: str, notes: list[str]) -> list[Row]:
    """Packed or spaced rows, in which indents and gaps that line up with the other rows are holes."""
    if separator:
        rows = [line.split.cells if line.split.separator else line.split.body.split() for line in lines]
        rows = _repaired(lines, rows, notes)
    else:
        rows = [
            clusters(line.split.body.strip()) if line.split.separator == " " else line.split.cells for line in lines
        ]
    indents = [line.split.indent for line in lines]
    is_indented, usual_indent = len(set(indents)) > 1, commonest(indents)
    has_gaps = any((separator + " ") in line.split.body.strip() for line in lines)
    if not (is_indented or has_gaps):
        return rows

    placed = _placed(name, lines, indents, bool(separator))
    solid = rows if separator else [[cell for cell in row if cell != " "] if " " in row else row for row in rows]
    is_even = len(set(map(len, solid))) == 1
    slants = len(indents) > 2 and len({below - above for above, below in pairwise(indents)}) == 1
    # One whole row with a stray space before it makes no shape.
    strays = [len(row) for row, indent in zip(solid, indents, strict=True) if indent != usual_indent]
    is_shape = is_indented and (slants or not is_even) and (strays != [commonest(map(len, solid))] or len(rows) < 3)
    if placed and (len(set(map(len, placed))) == 1 or is_shape):
        width = max(map(len, placed))
        return [_padded(row, width) for row in placed]
    if is_even and (is_indented or not separator):
        notes.append("The rows hold equally many letters, so their uneven spaces were read as padding, not as holes.")
    return solid if is_even or is_indented else placed or rows


def _placed(name: str, lines: Sequence[Line], indents: list[int], spaced: bool) -> list[Row] | None:
    """Each row with its cells in the columns where they stand, or None if the cells are not in columns."""
    margin = min(indents)
    bodies = [clusters(line.split.body[margin:].rstrip()) for line in lines]
    check_cells(name, len(bodies) * max(map(len, bodies)) // (8 if spaced else 1))
    if not spaced:
        return list(bodies)
    shapes = [body if isinstance(body, str) else "".join(cell[0] for cell in body) for body in bodies]
    starts = [[found.start() for found in re.finditer(r"\S+", shape)] for shape in shapes]
    pitch = gcd(*{start for row in starts for start in row})
    if pitch < 2:
        return None
    rows: list[Row] = []
    for line, row_starts in zip(lines, starts, strict=True):
        row = [""] * (row_starts[-1] // pitch + 1 if row_starts else 0)
        for start, cell in zip(row_starts, line.split.body.split(), strict=False):
            row[start // pitch] = cell
        rows.append(row)
    return rows


def _repaired(lines: Sequence[Line], rows: list[Row], notes: list[str]) -> list[Row]:
    """Split letters that lost the separators between them, where that makes a short row exactly right."""
    width = commonest(len(trimmed(row)) for row in rows)
    short = [at for at, row in enumerate(rows) if len(trimmed(row)) < width and not isinstance(row, str)]
    if not short:
        return rows
    true_cells = {cell for row in rows if len(trimmed(row)) == width for cell in row}
    mended = []
    for at in short:
        pieces = [[cell] if cell in true_cells or not cell else clusters(cell.replace(" ", "")) for cell in rows[at]]
        row = [cell for piece in pieces for cell in piece]
        if len(trimmed(row)) == width:
            rows[at] = row
            mended.append(lines[at].number)
    if mended:
        notes.append(f"Letters that ran together on {line_ranges(mended)} were read as separate cells.")
    return rows


def _padded(row: Row, width: int) -> Row:
    return row.ljust(width, HOLE) if isinstance(row, str) else [*row, *[""] * (width - len(row))]
