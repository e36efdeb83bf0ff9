"""Running text, gathered a piece at a time."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..row import Row
from ..text import tidy

PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"
"""Begins a row that stands for a picture."""
WHITE = "ffffff"
_UNNOTICED = 8
"""Of 255, in each of red, green and blue."""


class Inks:
    """Tells text that has the colour of its ground, and says what became of it."""

    def __init__(self, name: str, notes: list[str]) -> None:
        self._name, self._notes = name, notes

    def hides(self, text: str, ink: str | None, ground: str | None) -> bool:
        """A colour is six hex digits or some other name, and None where the file does not tell."""
        if not (ink and _are_alike(ink, ground or WHITE) and text.strip()):
            return False
        if ground:
            self.note("has text in the colour of its background. That was left out.")
        else:
            self.note("has white text on a background that cannot be told. That was read, but may not be visible.")
        return bool(ground)

    def note(self, sentence: str) -> None:
        if (note := f"{self._name} {sentence}") not in self._notes:
            self._notes.append(note)


@lru_cache
def _are_alike(one: str, other: str) -> bool:
    if not re.fullmatch("[0-9a-f]{12}", one + other):
        return one == other
    return all(abs(a - b) <= _UNNOTICED for a, b in zip(bytes.fromhex(one), bytes.fromhex(other), strict=True))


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

    def leave_gap(self, lines: int = 1) -> None:
        self.end_line()
        self._gap, self.mark = max(self._gap, lines), ""

    def add(self, rows: Sequence[Row]) -> None:
        """After the line that is open."""
        if self.pieces:
            rows, self.pieces = [*lines_in(self._name, "".join(self.pieces)), *rows], []
        if rows:
            self._rows += [rows[0]._replace(text=self.mark + rows[0].text, gap=self._gap), *rows[1:]]
            self._gap, self.mark = 0, ""

    def add_apart(self, rows: Sequence[Row], after: int = 1) -> None:
        self.leave_gap()
        self.add(rows)
        self.leave_gap(after)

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
