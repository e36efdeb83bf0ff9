"""From the lines of a grid to its rectangle of cells."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ...model.errors import PuzzleError, check_cells, fault
from ...model.grid import HOLE
from ...model.letters import HOLES, clusters, distinct, has_letters
from ...model.phrasing import plural, quote
from ...sources import Row
from .cuts import Cut, RowCells, RowStyle, compact, cut_as, solid, strangers
from .lines import Line

SLACK = 2
"""Gaps may yet be closed, so until then only a grid of twice the limit is refused."""
_WIDEST_PITCH = 12
"""Columns of text for each cell. A tab and a syllable take no more."""
_USUAL_GROUPS = (1, 5, 10)
_CUSTOM = 3.0
"""For a gap after every fifth letter, which people type to keep count, and against one anywhere else."""
_HOLES = str.maketrans(dict.fromkeys(HOLES, HOLE))


class Placed(NamedTuple):
    rows: list[RowCells]
    """All equally long, even if it took padding or trimming that `fault` objects to."""
    fault: PuzzleError | None = None
    note: str = ""
    odds: float = 0.0
    """For placing the cells so, and not just as they stand."""
    is_folded: bool = False


def placings(name: str, style: RowStyle, width: int, cuts: Sequence[tuple[Line, Cut]]) -> list[Placed]:
    """The cells as they stand and, if gaps run down the grid, also with those closed."""
    cuts = _with_rows_of_holes(style, width, cuts)
    rows, note = _rows(name, [one for _, one in cuts])
    placed = rectangle(name, rows, [line.row for line, _ in cuts])._replace(note=note)
    return [placed, *_closed(placed, is_dotted="." in cuts[0][1].cells)]


def rectangle(name: str, rows: Sequence[RowCells], origins: Sequence[Row]) -> Placed:
    """One mark for every kind of hole, and the first fault."""

    def at(row: int, problem: str, column: int | None = None) -> PuzzleError:
        if origins[row].block:
            return PuzzleError(f"{name}, row {row + 1}, column {column}: {problem}" if column else f"{name}: {problem}")
        return fault(name, origins[row].line, problem, column)

    width, found = _commonest(map(len, rows)), None
    check_cells(name, len(rows) * width // SLACK)
    strange = strangers("".join([row if isinstance(row, str) else "".join(row) for row in rows]))
    for number, row in enumerate(rows):
        if len(row) != width:
            problem = f"row {number + 1:,} has {plural(len(row), 'cell')}, but the other rows have {width:,}."
            if number in (0, len(rows) - 1) and not origins[number].block:
                problem += " If it is not a row, set it apart with a blank line."
            found = at(number, problem)
        elif strange and (odd := [column for column, cell in enumerate(row) if strange & set(cell)]):
            found = at(number, f"{quote(row[odd[0]])} is not a letter, a digit or a hole.", odd[0] + 1)
        if found:
            break
    return Placed([_with_holes(_padded(row, width)) for row in rows], found)


def _with_rows_of_holes(style: RowStyle, width: int, cuts: Sequence[tuple[Line, Cut]]) -> Sequence[tuple[Line, Cut]]:
    """A line without letters is a row if it is as wide as one, and its marks are dots or are holes elsewhere."""
    if not cuts[-1][0].below and not any(line.above for line, _ in cuts):
        return cuts
    used = distinct("".join(["".join(one.cells) for _, one in cuts])) | {"."}
    has_holes = len({(one.indent, len(one.cells)) for _, one in cuts}) > 1

    def holes(rows: Iterable[Row], is_inside: bool) -> Iterable[tuple[Line, Cut]]:
        marks = used | set("#*+•■□█⬛⬜") if is_inside else used
        for row in rows:
            one = cut_as(line := Line(row, row.text, row.fields), style)
            is_marked = one.width == width and set(one.letters) <= marks
            if is_marked or (one.fields and not any(row.fields) and is_inside and has_holes):
                yield line, one

    rows = [pair for at, (line, one) in enumerate(cuts) for pair in (*holes(line.above, at > 0), (line, one))]
    return [*rows, *holes((row for row in cuts[-1][0].below if not row.gap), False)]


def _rows(name: str, cuts: Sequence[Cut]) -> tuple[list[RowCells], str]:
    """Indents and gaps that line up with the other rows are holes. Any others are padding."""
    letters, indents = [one.cells for one in cuts], [one.indent for one in cuts if one.cells and not one.is_mended]
    is_even, is_indented = len(set(map(len, letters))) == 1, len(set(indents)) > 1
    if is_even and not is_indented and not any(one.has_gaps for one in cuts):
        return letters, ""
    if rows := _in_columns(cuts, min(indents, default=0)):
        slants = len(cuts) > 2 and len({below - above for above, below in pairwise(indents)}) == 1
        # One row makes no shape if it is whole and has a stray space before it, or if it has a word there.
        usual, whole = _commonest(indents or [0]), _commonest(map(len, letters))
        strays = [bool(one.left) or len(one.cells) == whole for one in cuts if one.indent != usual]
        is_shape = is_indented and (slants or not is_even) and (strays != [True] or len(cuts) < 3)
        # A short row of a table ends in holes if it has as many fields as the others. Otherwise it has lost a cell.
        fields = _commonest(one.fields for one in cuts)
        are_full = [is_shape or one.fields == fields > 0 for one in cuts]
        width = max((len(row) for row, is_full in zip(rows, are_full, strict=True) if is_full), default=0)
        check_cells(name, len(rows) * width // SLACK)
        rows = [_padded(row, width) if is_full else row for row, is_full in zip(rows, are_full, strict=True)]
        if len(set(map(len, rows))) == 1 or not (is_even or is_indented):
            return rows, ""
    note = "The rows hold equally many letters, so their uneven spaces were read as padding, not as holes."
    return letters, note if is_even and (is_indented or not any(one.is_spaced for one in cuts)) else ""


def _in_columns(cuts: Sequence[Cut], margin: int) -> list[RowCells]:
    """Each row with its cells where they stand, or nothing if they are not in columns."""
    if len({(one.is_spaced, one.fields > 0) for one in cuts}) > 1:
        return []
    slots = [_slots(one, margin) for one in cuts]
    for pitch in range(_WIDEST_PITCH, 1, -1) if cuts[0].is_spaced else [1]:
        rows = (row[::pitch] for row in slots)
        if all(len(row) - row.count(HOLE) == len(one.cells) for row, one in zip(rows, cuts, strict=True)):
            return [row[::pitch] for row in slots]
    return []


def _slots(one: Cut, margin: int) -> RowCells:
    """A cell or HOLE for each column of text. Among spaces, CH takes up two."""
    indent = HOLE * (one.indent - margin)
    if isinstance(one.laid, str):
        return indent + one.laid
    widths = [len(clusters(cell)) if one.is_spaced else 1 for cell in one.laid]
    return [
        *indent,
        *(slot for cell, width in zip(one.laid, widths, strict=True) for slot in [cell, *HOLE * (width - 1)]),
    ]


def _closed(placed: Placed, *, is_dotted: bool) -> Iterable[Placed]:
    """Empty columns that part equal groups or frame the grid are no holes: C-A-T, or letters in fives."""
    rows = placed.rows
    if HOLE not in rows[0] or len(rows) < 2:
        return
    is_empty = [all(row[at] == HOLE for row in rows) for at in range(len(rows[0]))]
    groups = [len(list(group)) for empty, group in groupby(is_empty) if not empty]
    if not groups or any(row.count(HOLE) > is_empty.count(True) for row in rows) or len(set(groups[:-1])) > 1:
        return
    is_framed = len(groups) == 1 and not is_dotted
    is_usual = groups[0] in _USUAL_GROUPS and groups[-1] <= groups[0] and len(groups) > 1 + (groups[0] == 1)
    note = "The gaps that run down the grid were not taken for holes."
    yield Placed(list(map(solid, rows)), placed.fault, note, _CUSTOM if is_usual or is_framed else -_CUSTOM)


def _with_holes(row: RowCells) -> RowCells:
    if isinstance(row := row if isinstance(row, str) else compact(row), str):
        return row if row.isalnum() else row.translate(_HOLES)
    is_solid = all(row) and "".join(row).isalnum()
    return row if is_solid else compact([cell if has_letters(cell) else HOLE for cell in row])


def _padded(row: RowCells, width: int) -> RowCells:
    return row[:width].ljust(width, HOLE) if isinstance(row, str) else [*row[:width], *HOLE * (width - len(row))]


def _commonest(values: Iterable[int]) -> int:
    return Counter(values).most_common(1)[0][0]
