"""A table of a web page, a Word file or a workbook."""

from bisect import bisect, bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, pairwise, product
from math import inf

from ...model.errors import check_cells
from ..row import Row, table_row
from .flow import PICTURE
from .panels import Contents, is_letter, panels_of

_TALL_CELLS = 1 / 3
"""With this share of cells that hold several lines, a row only lays the page out."""
_WIDEST_GAP = 3
"""More empty columns than this tell no more, and a stray cell may be thousands away."""
_FAR, _FEW = 20, 2
"""Columns that part a stray cell from the rest, and how many cells may be strays. A merged word spans fewer."""


class Table:
    def __init__(self, name: str, *, is_sheet: bool = False) -> None:
        """A sheet has a cell everywhere, and numbers its rows. Elsewhere a row may be a cell short."""
        self._name, self._is_sheet = name, is_sheet
        self.cells: Contents = {}
        self.merged: list[tuple[range, range]] = []
        self.hidden_rows: set[int] = set()
        self.hidden_columns: set[int] = set()

    def put(self, row: int, column: int, lines: Sequence[Row], height: int = 1, width: int = 1) -> None:
        check_cells(self._name, len(self.cells) + (1 if self._is_sheet else height * width))
        if height > 1 or width > 1:
            self.merged.append((down := range(row, row + height), across := range(column, column + width)))
            if not self._is_sheet:
                self.cells.update(dict.fromkeys(product(down, across), ()))
        if lines or not self._is_sheet:
            self.cells[row, column] = lines

    def rows(self) -> list[Row]:
        strays = self._strays() if self._is_sheet else []
        cells, numbers = self._as_shown()
        rows: list[Row] = []
        for panel in panels_of(cells):
            own = self._rows_in(panel, numbers)
            rows += [row._replace(gap=1) for row in own[:1]] + own[1:]
        return rows + [row._replace(gap=_FAR) for row in strays]

    def _strays(self) -> list[Row]:
        """Takes out a cell or two that lie far to the right. In their rows they would pass for part of a list."""
        columns = sorted({column for _, column in self.cells} - self.hidden_columns)
        edge = next((right for left, right in pairwise(columns) if right - left > _FAR), inf)
        places = sorted(place for place in self.cells if place[1] >= edge and place[1] not in self.hidden_columns)
        shown = [place for place in places if place[0] not in self.hidden_rows and not is_letter(self.cells[place])]
        return (
            [row for place in shown for row in self.cells.pop(place)]
            if len(places) <= _FEW < len(self.cells) / 2
            else []
        )

    def _as_shown(self) -> tuple[Contents, dict[int, int]]:
        """The cells without what is hidden, and the number that each row has in a sheet."""
        used = [sorted({place[axis] for place in self.cells}) for axis in (0, 1)]
        check_cells(self._name, len(used[0]) * len(used[1]))
        for down, across in self.merged if self._is_sheet else ():
            for place in product(_among(used[0], down), _among(used[1], across)):
                if place != (down.start, across.start):
                    self.cells.pop(place, None)
        new_row = _closed_up(used[0], self.hidden_rows | self._within_letters(0))
        new_column = _closed_up(used[1], self.hidden_columns | self._within_letters(1), _WIDEST_GAP)
        cells: Contents = {}
        for (row, column), lines in self.cells.items():
            if row not in self.hidden_rows and column not in self.hidden_columns:
                place = new_row[row], new_column[column]
                cells[place] = [*cells[place], *lines] if place in cells else lines
        return cells, {new_row[row]: row + 1 for row in reversed(used[0]) if row not in self.hidden_rows}

    def _within_letters(self, axis: int) -> set[int]:
        """The rows or columns that only make letters larger. They are no holes."""
        spans = {one[axis] for one in self.merged if is_letter(self.cells.get((one[0].start, one[1].start), ()))}
        starts = {place[axis] for place, lines in self.cells.items() if is_letter(lines)} if spans else set()
        return {at for span in spans for at in span[: _WIDEST_GAP + 1]} - starts

    def _rows_in(self, cells: Contents, numbers: dict[int, int]) -> list[Row]:
        _spread_down(cells)
        left, right = min(column for _, column in cells), max(column for _, column in cells)
        rows: list[Row] = []
        last = 0
        for row, group in groupby(sorted(cells), lambda place: place[0]):
            own = {place[1]: cells[place] for place in group}
            if not any(own.values()):
                continue
            contents = [own.get(at, ()) for at in range(left, (right if self._is_sheet else max(own)) + 1)]
            first, *others = _laid_out(contents)
            rows += [first._replace(line=numbers[row] if self._is_sheet else 0, gap=row - last - 1), *others]
            last = row
        return rows


def _spread_down(cells: Contents) -> None:
    """A list in one tall cell may stand beside a grid. Each of its lines goes to the row that it is level with."""
    filled = {row for (row, _), lines in cells.items() if lines}
    beside = {row for (row, column), lines in cells.items() if len(lines) == 1 == len(cells.get((row + 1, column), ()))}
    for (row, column), lines in list(cells.items()):
        if row in beside and len(lines) > 1 and not _is_nested(lines):
            at = 0
            while at + 1 < len(lines) and row + at + 1 in filled and not cells.get((row + at + 1, column)):
                cells[row + at, column] = lines[at : at + 1]
                at += 1
            cells[row + at, column] = lines[at:]


def _is_nested(lines: Sequence[Row]) -> bool:
    return any(row.fields or row.text.startswith(PICTURE) for row in lines)


def _laid_out(contents: Sequence[Sequence[Row]]) -> Iterator[Row]:
    """One row of fields or, where the table only lays the page out, each cell's rows in turn."""
    tall = [lines for lines in contents if len(lines) > 1]
    is_nested = any(map(_is_nested, contents))
    if is_nested or len(tall) >= _TALL_CELLS * sum(map(bool, contents)) or len(contents) == 1:
        for lines in filter(None, contents):
            yield from (lines[0]._replace(gap=int(is_nested)), *lines[1:])
    else:
        fields = [lines[0].text if lines else "" for lines in contents]
        yield table_row(0, fields + [row.text for lines in tall for row in lines[1:]])


def _among(used: Sequence[int], span: range) -> Sequence[int]:
    return used[bisect_left(used, span.start) : bisect_left(used, span.stop)]


def _closed_up(used: Iterable[int], dropped: Collection[int], widest_gap: int | None = None) -> dict[int, int]:
    """Where each row or column comes to be. One that is dropped joins the one before it."""
    gone, places, last, place = sorted(dropped), {}, -1, -1
    for old in used:
        at = old - bisect(gone, old)
        place += at - last if widest_gap is None else min(at - last, widest_gap + 1)
        places[old], last = place, at
    return places
