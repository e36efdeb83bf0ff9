"""From the lines of a grid to its rectangle of cells."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from ..errors import PuzzleError, check_cells, fault
from ..grid import HOLE
from ..letters import HOLES, clusters, distinct, has_letters
from ..phrasing import plural, quote
from ..sources import Row
from .cuts import LONGEST_CELL, Cut, Look, Manner, cut, places, strangers
from .lines import Line

Cells = Sequence[str]
SLACK = 2
"""Gaps may yet be closed, so until then only a grid of twice the limit is refused."""
_HOLES = str.maketrans(dict.fromkeys(HOLES, HOLE))


class Placed(NamedTuple):
    rows: list[Cells]
    """All equally long, even if it took padding or trimming that `fault` objects to."""
    fault: PuzzleError | None = None
    note: str = ""
    is_folded: bool = False


def commonest(values: Iterable[int]) -> int:
    return Counter(values).most_common(1)[0][0]


def place(name: str, look: Look, cuts: Sequence[tuple[Line, Cut]], below: Sequence[Row]) -> Placed:
    """`below` are the rows without letters that follow the last line."""
    cuts = _with_rows_of_holes(look, cuts, below)
    check_cells(name, len(cuts) * look.width // SLACK)
    is_table = look.manner is Manner.TABLE
    rows, note = _in_table(name, cuts) if is_table else _in_text(name, look, [one for _, one in cuts])
    return rectangle(name, rows, [line.row for line, _ in cuts], LONGEST_CELL)._replace(note=note)


def rectangle(name: str, rows: Sequence[Cells], origins: Sequence[Row], longest: int | None = None) -> Placed:
    """One mark for every kind of hole, and the first fault."""

    def at(row: int, problem: str, column: int | None = None) -> PuzzleError:
        if origins[row].block:
            return PuzzleError(f"{name}, row {row + 1}, column {column}: {problem}" if column else f"{name}: {problem}")
        return fault(name, origins[row].line, problem, column)

    width, faults = commonest(map(len, rows)), []
    check_cells(name, len(rows) * width // SLACK)
    strange = strangers("".join([row if isinstance(row, str) else "".join(row) for row in rows]))
    for number, row in enumerate(rows):
        if len(row) != width:
            advice = " If it is not a row, set it apart with a blank line." * (number in (0, len(rows) - 1))
            problem = f"row {number + 1:,} has {plural(len(row), 'cell')}, but the other rows have {width:,}."
            faults.append(at(number, problem + advice * (not origins[number].block)))
        elif strange and (odd := [column for column, cell in enumerate(row) if strange & set(cell)]):
            faults.append(at(number, f"{quote(row[odd[0]])} is not a letter, a digit or a hole.", odd[0] + 1))
        elif longest and not isinstance(row, str) and len(clusters(cell := max(row, key=len, default=""))) > longest:
            faults.append(at(number, f"{quote(cell)} is too long to be one cell of row {number + 1}."))
        if faults:
            break
    return Placed([_with_holes(_padded(row, width)) for row in rows], next(iter(faults), None))


def _with_holes(row: Cells) -> Cells:
    if not isinstance(row, str):
        if max(map(len, row), default=0) > 1:
            return row if all(row) and "".join(row).isalnum() else [cell if has_letters(cell) else HOLE for cell in row]
        row = "".join([cell or HOLE for cell in row])
    return row if row.isalnum() else row.translate(_HOLES)


def _with_rows_of_holes(look: Look, cuts: Sequence[tuple[Line, Cut]], below: Sequence[Row]) -> list[tuple[Line, Cut]]:
    """A line without letters is a row if it is as wide as one, and its marks are dots or are holes elsewhere."""
    if not below and not any(line.above for line, _ in cuts):
        return list(cuts)
    used = distinct("".join(["".join(one.cells) for _, one in cuts])) | {"."}
    has_holes = len({(one.indent, len(one.cells), all(one.cells)) for _, one in cuts}) > 1

    def holes(rows: Sequence[Row], is_inside: bool) -> Iterable[tuple[Line, Cut]]:
        for row in rows:
            one = cut(line := Line(row, row.text, row.fields, 0), look)
            marks = set(one.letters) - used - (set("#*+•■□█⬛⬜") if is_inside else set())
            is_marked = len(one.cells) == look.width and not marks and not (row.gap and rows is below)
            is_empty = look.manner is Manner.TABLE and bool(row.fields) and not any(row.fields)
            if is_marked or (is_empty and is_inside and has_holes):
                yield line, one

    rows = [pair for at, (line, one) in enumerate(cuts) for pair in (*holes(line.above, at > 0), (line, one))]
    return [*rows, *holes(below, False)]


def _in_table(name: str, cuts: Sequence[tuple[Line, Cut]]) -> tuple[list[Cells], str]:
    """Empty columns at either side are padding, and any other empty field is a hole."""
    filled = [one for _, one in cuts if one.cells]
    margin = min((one.indent for one in filled), default=0)
    width = max((one.indent + len(one.cells) - margin for one in filled), default=0)
    check_cells(name, len(cuts) * width // SLACK)
    rows = [[""] * (one.indent - margin) + list(one.cells) if one.indent > margin else one.cells for _, one in cuts]
    reaches = [len(line.fields) - margin for line, _ in cuts]
    # Rows of unequal indent are a shape only if they also differ in how many letters they hold.
    is_shape = len({one.indent for one in filled}) > 1 and len({len(one.cells) for one in filled}) > 1
    if is_shape or (min(reaches) >= width and len(set(reaches)) < 2 + any(one.right for one in filled)):
        return [_padded(row, width) for row in rows], ""
    # A short row ends in holes if it has as many fields as the others. Otherwise it has lost a cell.
    usual = commonest(map(len, rows))
    full = (usual, commonest(reaches))
    pairs = zip(rows, reaches, strict=True)
    return [_padded(row, usual) if len(row) < usual and reach in full else row for row, reach in pairs], ""


def _in_text(name: str, look: Look, cuts: Sequence[Cut]) -> tuple[list[Cells], str]:
    """Indents and gaps that line up with the other rows are holes. Any others are padding."""
    rows, indents = [one.cells for one in cuts], [one.indent for one in cuts]
    is_indented, is_even = len(set(indents)) > 1, len(set(map(len, rows))) == 1
    if is_even and not is_indented:
        return rows, ""
    solid = rows if look.is_loose else [[cell for cell in row if cell != " "] if " " in row else row for row in rows]
    is_even, usual = len(set(map(len, solid))) == 1, commonest(indents)
    slants = len(cuts) > 2 and len({below - above for above, below in pairwise(indents)}) == 1
    # One whole row with a stray space before it makes no shape.
    strays = [len(row) for row, indent in zip(solid, indents, strict=True) if indent != usual]
    is_shape = is_indented and (slants or not is_even) and (strays != [commonest(map(len, solid))] or len(rows) < 3)
    in_columns = _in_columns(name, look, cuts)
    if in_columns and (is_shape or len(set(map(len, in_columns))) == 1):
        width = max(map(len, in_columns))
        return [_padded(row, width) for row in in_columns], ""
    note = "The rows hold equally many letters, so their uneven spaces were read as padding, not as holes."
    if is_even:
        return solid, note if is_indented or not look.is_loose else ""
    return solid if is_indented else in_columns or rows, ""


def _in_columns(name: str, look: Look, cuts: Sequence[Cut]) -> list[Cells]:
    """Each row with its cells where they stand, or nothing if they are not in columns."""
    margin = min(one.indent for one in cuts)
    if not look.is_loose:
        check_cells(name, len(cuts) * max(one.indent - margin + len(one.cells) for one in cuts) // SLACK)
        return [_indented(one.cells, one.indent - margin) for one in cuts]
    starts = [_starts(one) for one in cuts]
    pitch = gcd(*{start - margin for row in starts for start in (row[:2] if isinstance(row, range) else row)})
    if pitch < 2 or not all(starts):
        return []
    check_cells(name, len(cuts) * (max(row[-1] for row in starts) - margin) // pitch // SLACK)
    rows: list[Cells] = []
    for one, row in zip(cuts, starts, strict=True):
        cells = one.cells
        if row[-1] - row[0] != pitch * (len(row) - 1):
            at = dict(zip(row, cells, strict=False))
            cells = [at.get(start, "") for start in range(row[0], row[-1] + 1, pitch)]
        rows.append(_indented(cells, (row[0] - margin) // pitch))
    return rows


def _starts(one: Cut) -> Sequence[int]:
    if isinstance(one.cells, str) and len(one.body.strip()) == 2 * len(one.cells) - 1:
        return range(one.indent, one.indent + 2 * len(one.cells), 2)
    return places(one.body)[len(one.left) :][: len(one.cells)]


def _indented(row: Cells, indent: int) -> Cells:
    return HOLE * indent + row if isinstance(row, str) else [*[""] * indent, *row]


def _padded(row: Cells, width: int) -> Cells:
    return row[:width].ljust(width, HOLE) if isinstance(row, str) else [*row[:width], *[""] * (width - len(row))]
