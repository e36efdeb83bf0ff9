"""A grid as one flat string, with one character to a cell."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import count
from math import gcd

from . import letters
from .errors import PuzzleError

HOLE = " "
BORDER = "\n"
# A cell of several characters is stored as one character of the private-use planes.
_STAND_INS = range(0xF0000, 0x110000)
_SAMPLE = 20_000
Cells = list[list[str]]
"""A hole is ""."""


class Grid:
    """A rectangle of cells. A cell is known by its index in `flat`, where a border ends each row.

    A step in any direction therefore adds a constant to the index, and a line that leaves the grid meets a border.
    """

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self.rows, self.columns = len(rows), len(rows[0])
        self.width = self.columns + 1
        long_cells = _stand_ins({cell for row in rows if not isinstance(row, str) for cell in row})
        self._typed = BORDER.join(
            [row if isinstance(row, str) else "".join(map(long_cells.get, row, row)) for row in rows]
        )
        self._cells = {char: char for char in letters.distinct(self._typed) - {HOLE, BORDER}}
        self._cells |= {char: cell for cell, char in long_cells.items()}

        keys = dict(zip(self._cells, letters.search_keys(list(self._cells.values())), strict=True))
        self.long_codes = _stand_ins(keys.values())
        """The code of each cell that is sought as several characters."""
        codes = {ord(char): self.long_codes.get(key, key or HOLE) for char, key in keys.items()}
        self.flat = self._typed.translate(codes)
        """Every cell's code: the same for cells that differ only in case or Unicode form."""
        self.codes = set(codes.values()) - {HOLE}
        self.characters = set("".join(keys.values()))

    def place(self, index: int) -> tuple[int, int]:
        """A cell's row and column, counted from 1."""
        row, column = divmod(index, self.width)
        return row + 1, column + 1

    def cell(self, index: int) -> str:
        return self._cells.get(self._typed[index], "")

    def text_of(self, code: str) -> str:
        """A cell that has this code: as the grid types it, if it has one."""
        return self.cell(self.flat.index(code)) if code in self.codes else code

    def changed(self, codes: Mapping[int, str]) -> Grid:
        """The same grid, with other codes in some cells."""
        spelling = self.spelling() | {HOLE: HOLE}
        is_plain = all(char == cell for char, cell in spelling.items())
        rows: list[Sequence[str]] = [row if is_plain else [spelling[char] for char in row] for row in self.stored()]
        for index, code in codes.items():
            row, column = divmod(index, self.width)
            rows[row] = [*rows[row][:column], self.text_of(code), *rows[row][column + 1 :]]
        return Grid(rows)

    def cells(self) -> Cells:
        """As they were typed."""
        spelling = self.spelling()
        return [list(map(spelling.__getitem__, row)) for row in self.stored()]

    def respelled(self, table: dict[int, str]) -> Grid:
        """The same grid, with some letters replaced."""
        cells = {char: letters.fold(cell).translate(table) or HOLE for char, cell in self.spelling().items()}
        if max(map(len, cells.values())) == 1:
            return Grid(self._typed.translate(str.maketrans(cells)).split(BORDER))
        return Grid([list(map(cells.__getitem__, row)) for row in self.stored()])

    def stored(self) -> list[str]:
        """The rows with one character to a cell, which `spelling` turns into text."""
        return self._typed.split(BORDER)

    def spelling(self, case: Callable[[str], str] = str) -> dict[str, str]:
        return {char: case(cell) for char, cell in self._cells.items()} | {HOLE: ""}

    @cached_property
    def size(self) -> int:
        """The number of cells that are not holes."""
        return self.rows * self.columns - self.flat.count(HOLE)

    @cached_property
    def has_digits(self) -> bool:
        return any(map(str.isdigit, self.characters))

    @cached_property
    def shares(self) -> dict[str, float]:
        """Each code's share of the cells, estimated from a sample in a large grid."""
        step = next(step for step in count(len(self.flat) // _SAMPLE + 1) if gcd(step, self.width) == 1)
        seen = Counter(self.flat[::step])
        total = sum(seen[code] or 1 for code in self.codes)
        return {code: (seen[code] or 1) / total for code in self.codes}


def grid_of(cells: Sequence[Sequence[str]]) -> Grid:
    return Grid([[cell or HOLE for cell in row] for row in cells])


def _stand_ins(cells: Iterable[str]) -> dict[str, str]:
    long_cells = sorted({cell for cell in cells if len(cell) > 1})
    if len(long_cells) > len(_STAND_INS):
        raise PuzzleError(f"The grid has more than {len(_STAND_INS):,} different cells, which is the limit.")
    return dict(zip(long_cells, map(chr, _STAND_INS), strict=False))
