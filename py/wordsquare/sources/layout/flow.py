"""Running text, gathered a piece at a time."""

from collections.abc import Iterable, Sequence

from ..row import Row
from ..text import tidy

PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"
"""Begins a row that stands for a picture."""


class Flow:
    def __init__(self, name: str) -> None:
        self._name, self._gap = name, 0
        self._rows: list[Row] = []
        self.pieces: list[str] = []
        """Of the line that is open."""
        self.mark = ""
        """What comes before the next line of this paragraph, such as a heading's #."""

    def end_line(self) -> None:
        self.add(())

    def leave_gap(self) -> None:
        self.end_line()
        self._gap, self.mark = 1, ""

    def add(self, rows: Sequence[Row]) -> None:
        """After the line that is open."""
        if self.pieces:
            rows, self.pieces = [*lines_in(self._name, "".join(self.pieces)), *rows], []
        if rows:
            self._rows += [rows[0]._replace(text=self.mark + rows[0].text, gap=self._gap), *rows[1:]]
            self._gap, self.mark = 0, ""

    def add_apart(self, rows: Sequence[Row]) -> None:
        self.leave_gap()
        self.add(rows)
        self.leave_gap()

    def finished(self) -> list[Row]:
        self.end_line()
        return self._rows


def lines_in(name: str, text: str) -> list[Row]:
    if text.isascii() and text.isalnum():  # nearly every cell
        return [Row(0, text)]
    return [Row(0, line.strip()) for line in tidy(name, text.replace(PICTURE, "")).split("\n") if line.strip()]


def numbered(rows: Iterable[Row]) -> list[Row]:
    """Each has a line of its own: the next one, unless it knows a later one."""
    done: list[Row] = []
    for row in rows:
        line = max(row.line, done[-1].line + 1 + row.gap) if done else row.line or 1
        done.append(row._replace(line=line, gap=row.gap if done else 0))
    return done
