"""One line, split into cells as if it were a row, and judged by how much it looks like one."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..letters import clusters, distinct, is_letter, is_mark

HOLES = "._-*+#·•■□█⬛⬜–—"
DELIMITERS = "|\t;,"
LONGEST_CELL = 4
SIZE = re.compile(r"\s*(\d{1,7}) ?[xX×] ?(\d{1,7})\s*$")

_CODE = re.compile(r"\s*(?:\w+ *= *)?(?:\w+\((?=\[))?(?=[\[({'\"])")
_BRACKETS = str.maketrans("[](){}'", "       ")
_SPREAD_OUT = re.compile(r"\w \w  +\w \w")
_BOLD = re.compile(r"\*\*(\w+)\*\*")


class Style(Enum):
    LETTERS = auto()  # single letters set apart
    SYLLABLES = auto()  # short cells set apart, or short words
    PACKED = auto()  # letters run together, perhaps with gaps: a row, a word or a phrase
    PROSE = auto()
    RULE = auto()  # no letters at all: a ruled line, or a row of holes


class Split(NamedTuple):
    style: Style
    separator: str
    cells: Sequence[str]
    """With "" for an empty field and " " for a gap between packed letters."""
    body: str
    """The line with its frame and quotes blanked out, so that columns still line up."""

    @property
    def indent(self) -> int:
        return 0 if self.separator.strip(" ") else len(self.body) - len(self.body.lstrip())

    @property
    def width(self) -> int:
        return len(self.cells) if isinstance(self.cells, str) else len(trimmed(self.cells))

    @property
    def extent(self) -> int:
        """Its width if it is read as packed letters, gaps included."""
        return len(clusters(self.body.strip()))

    @property
    def letters(self) -> str:
        return "".join(self.cells).replace(" ", "")

    @property
    def has_gap(self) -> bool:
        return self.separator in ("", " ") and self.style is not Style.LETTERS and " " in self.body.strip()

    @property
    def is_spread_out(self) -> bool:
        """Like the title W O R D  H U N T: single spaces between letters, and more between words."""
        return self.separator == " " and bool(_SPREAD_OUT.search(self.body))


def split(text: str) -> Split:
    if text.isalpha() and text.isascii():
        return Split(Style.PACKED, "", text, text)
    if code := _CODE.match(text):
        text = " " * code.end() + text[code.end() :].translate(_BRACKETS)
    body = text.replace('"', "")
    body = _BOLD.sub(r"\1", body) if "|" in body else body
    separator = next((char for char in DELIMITERS if char in body), " ")
    fields = fields_of(body, separator)
    filled = list(filter(None, fields))
    if separator != " " and len(filled) == 1 and len(clusters(filled[0])) > 1:
        # One cell of a sheet, or a frame, holds the whole line.
        return split(body.expandtabs().replace(separator, " "))

    style = Style.PROSE if SIZE.match(body) else _style(filled, separator)
    if style is Style.PACKED or (style is Style.RULE and len(fields) == 1):
        return Split(style, "", clusters(body.strip()), body)
    joined = "".join(fields)
    return Split(style, separator, joined if len(joined) == len(fields) == len(filled) else fields, body)


def fields_of(body: str, separator: str) -> list[str]:
    return body.split() if separator == " " else list(map(str.strip, body.split(separator)))


def trimmed(cells: Sequence[str]) -> Sequence[str]:
    """Without the empty fields that a spreadsheet pads a row with."""
    end = len(cells)
    while end and not cells[end - 1]:
        end -= 1
    return cells[:end]


def strangers(text: str) -> set[str]:
    """The characters that can be neither in a cell nor a hole."""
    return {char for char in distinct(text) if not (is_letter(char) or is_mark(char) or char in HOLES + " ")}


def _style(fields: list[str], separator: str) -> Style:
    text = "".join(fields)
    if not any(map(is_letter, distinct(text))):
        return Style.RULE
    # A stray character does not make a row prose: it is reported once the grid is found.
    strays = sum(map(text.count, strangers(text)))
    if text.endswith(":") or 3 * strays > len(text):
        return Style.PROSE
    if len(fields) == 1 and separator == " ":
        return Style.PACKED
    sizes = list(map(len, fields if text.isascii() or len(text) == len(fields) else map(clusters, fields)))
    if 2 * (sizes.count(1) - strays) > len(sizes):
        return Style.LETTERS
    if max(sizes) <= LONGEST_CELL and (separator != " " or len(sizes) > 2):
        return Style.SYLLABLES
    return Style.PACKED if separator == " " else Style.PROSE
