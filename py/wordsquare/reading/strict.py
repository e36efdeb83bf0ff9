"""The classic format, to the letter: a rectangle of a-z, and lines of a word, blanks and digits."""

import re

from ..model.errors import PuzzleError, check_cells, fault
from ..model.grid import Grid
from ..model.phrasing import plural, printable

_ENTRY = re.compile(r"([a-z]*)([ \t]*)([1-9]*)")
_EXPECTED = ("a lower-case word", "a space or tab, then direction digits", "direction digits, 1 to 9")


def read_grid(name: str, text: str) -> Grid:
    check_cells(name, len(text) - text.count("\n") - text.count("\r"))
    rows = _lines(text)
    width = len(rows[0])
    for number, row in enumerate(rows, 1):
        letters = len(row) - len(row.lstrip("abcdefghijklmnopqrstuvwxyz"))
        if not row or (letters < len(row) and letters < width):
            raise _fault(name, number, row, letters, "a letter from a to z")
        if len(row) != width:
            problem = f"this row has {plural(len(row), 'character')}, but the first has {width:,}."
            raise fault(name, number, problem, min(len(row), width) + 1)
    return Grid(rows)


def read_words(name: str, text: str) -> tuple[list[str], list[str]]:
    words, directions = [], []
    for number, line in enumerate(_lines(text), 1):
        parts = _ENTRY.match(line)
        assert parts  # every group may be empty
        for group, expected in enumerate(_EXPECTED, 1):
            if not parts[group]:
                raise _fault(name, number, line, parts.start(group), expected)
        if parts.end() < len(line):
            raise _fault(name, number, line, parts.end(), "a direction digit from 1 to 9, or the end of the line")
        words.append(parts[1])
        directions.append(parts[3])
    return words, directions


def _lines(text: str) -> list[str]:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").removesuffix("\n").split("\n")


def _fault(name: str, number: int, line: str, at: int, expected: str) -> PuzzleError:
    found = f'"{printable(line[at])}"' if at < len(line) else "the end of the line"
    return fault(name, number, f"expected {expected}, but found {found}.", at + 1)
