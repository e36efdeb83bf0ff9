"""How a grid's rows are written (case, gaps, length), and whether another line is written the same way."""

from collections.abc import Sequence

from ..letters import clusters
from .cells import HOLES, Style
from .labels import is_column_header
from .lines import Line


class Manner:
    def __init__(self, rows: Sequence[Line]) -> None:
        self._model = rows[len(rows) // 2]
        self._letters = "".join([row.split.letters[:200] for row in rows])
        self.has_gaps = any(row.split.has_gap for row in rows)
        self.look = self._model.look
        self.is_packed = self._model.split.style is Style.PACKED
        self.is_varied = len(set(self._letters)) > 2
        self.has_holes = not set(self._letters).isdisjoint(HOLES)
        self.is_shape = False
        self._case = _usual_case(self._letters, 0.9)

    def suits(self, line: Line) -> bool:
        """Whether a line is written like the rows, whatever its length."""
        split, model = line.split, self._model.split
        if split.style is Style.PROSE or self.is_header(line):
            return False
        if self.is_packed:
            fits_gaps = self.has_gaps or self.is_shape or not split.has_gap or "  " in split.body.strip()
            is_plain = split.style is Style.PACKED or split.separator == " " or self.is_close(line)
            return is_plain and fits_gaps and not self._has_other_case(line)
        if split.style is Style.LETTERS or split.width == 1:
            return not self.is_titled(line)
        # A row in which long cells happen to be many, or in which letters ran together.
        has_cells = model.style is Style.SYLLABLES or 1 in map(len, split.cells)
        return split.separator == model.separator and has_cells and self.is_close(line) and not self.is_titled(line)

    def is_close(self, line: Line) -> bool:
        """Whether a line is at most one cell off, however it is split."""
        split = line.split
        sizes = (split.width, len(clusters(split.letters)), split.extent if self.is_packed else len(split.body.split()))
        return any(abs(size - self._model.split.width) <= 1 for size in sizes)

    def is_exact(self, line: Line) -> bool:
        return line.look == self.look or (self.is_packed and line.split.extent == self._model.split.width)

    def could_be_in_shape(self, line: Line) -> bool:
        split = line.split
        if split.separator.strip(" ") or self._model.split.separator.strip(" ") or self.is_header(line):
            return False
        if self.is_packed:
            return split.style is not Style.PROSE and not self._has_other_case(line)
        return split.style is Style.LETTERS or split.width == 1

    def could_be_title(self, line: Line) -> bool:
        return self.is_packed and (line.split.has_gap or 3 <= line.split.width < self._model.split.width - 2)

    def is_header(self, line: Line) -> bool:
        """Column numbers, a line of sizes, or column letters over numbered rows."""
        if line.numbered:
            return False
        if line.split.letters.isdigit() and not any(map(str.isdigit, self._letters)):
            return True
        over_letters = line.split.letters.isdigit() and not self._letters.isdigit() and line.split.width > 4
        return (self._model.numbered or over_letters) and is_column_header(line.text)

    def is_titled(self, line: Line) -> bool:
        """A capitalised word next to rows of capitals. One small letter is only a slip."""
        text = line.split.body
        shape = "".join(["a" if char.islower() else " " for char in text[:200]])
        return self._case == "upper" and "aa" in shape and not text.islower()

    def differs_only_in_case(self, line: Line) -> bool:
        is_one_run = line.split.style is Style.PACKED and not line.split.has_gap
        return self.is_packed and is_one_run and not self.is_titled(line)

    def _has_other_case(self, line: Line) -> bool:
        letters = line.split.letters
        is_capitalised = self._case == "lower" and letters.istitle() and not self._model.split.letters.istitle()
        is_opposite = {self._case, _usual_case(letters[:200], 0.6)} == {"upper", "lower"}
        return is_capitalised or is_opposite or self.is_titled(line)


def _usual_case(letters: str, share: float) -> str | None:
    upper, lower = sum(map(str.isupper, letters)), sum(map(str.islower, letters))
    return "upper" if upper > share * (upper + lower) else "lower" if lower > share * (upper + lower) else None
