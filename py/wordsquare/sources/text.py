"""Plain text, CSV and Markdown."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from itertools import compress, count

from ..model.errors import MAX_CELLS, check_bytes, check_cells
from ..model.letters import JOINERS, distinct
from .decoding import not_text
from .row import Row

_SEPARATORS = dict.fromkeys("，、،", ",") | dict.fromkeys("；؛", ";") | dict.fromkeys("│┃║╎┆┊｜¦", "|") | {"：": ":"}
# A terminal's colours, a code fence, Python's triple quotes, and the line in which Excel names its separator.
_MARKUP = re.compile(r"\x1b\[[\d;]*m|^```\w*$|^\w+ *= *\"{3}|\"{3}$(?<![^\w\n]\"{3})|\A\ufeff?sep=.$", re.MULTILINE)
_LINE_ENDS = "\n\r\v\f\x85\u2028\u2029"
_IDLE_JOINER = "(?<![\u0900-\u0dff\u2190-\U0010ffff])[\u200c\u200d]"
"""After no Indic letter or emoji. It is slow to compile, and seldom needed."""
_NESTED_ROW = re.compile(r"(?<=\]),? ?(?=\[)")
_CELLS_IN_CSV = re.compile(r'\b\w[\s"]*[,;][\s"]*\w\b[\s"]*[,;]')  # among these, a tab is only padding
_LONGEST_FIELD = 20
"""Lines that a quoted field may run over. Past that, its quote is a stray one."""
_SAMPLE = 100
"""So many lines of a text, or characters of a line, show what it is."""
_REGULAR = 0.9
"""With this share of equal lines a text is one grid, and no worksheet."""
_LABELS = 1.5
"""A row has at most so many letters and digits for each cell, if some are its label."""
_OTHER_LINES = MAX_CELLS // 4
"""Room for a list under a grid that has a line for each cell."""


def tidy(name: str, text: str) -> str:
    """Compose accents, drop what is invisible, and leave one kind of space, separator and line end."""
    check_bytes(name, len(text))
    if "\0" in text:
        raise not_text(name)
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n")
    if "\u200c" in text or "\u200d" in text:
        text = re.sub(_IDLE_JOINER, "", text)
    if "\x1b" in text or "```" in text or '"""' in text or text.startswith(("sep=", "\ufeffsep=")):
        text = _MARKUP.sub("", text)
    changes = {ord(char): plain for char in distinct(text) if (plain := _plain(char)) != char}
    return text.translate(changes) if changes else text


def _plain(char: str) -> str:
    category = unicodedata.category(char)
    if char in _LINE_ENDS:
        return "\n"
    if category == "Zs":
        return " "
    if (category == "Cf" and char not in JOINERS) or char in "\x1aـ":  # DOS's end of file, and Arabic's stretching
        return ""
    if category in ("Cc", "Cs") and char != "\t":
        return "\N{REPLACEMENT CHARACTER}"
    return unicodedata.normalize("NFKC", char) if "ﬀ" <= char <= "ﬆ" else _SEPARATORS.get(char, char)


def rows_of(name: str, text: str, first: int = 1) -> Iterator[Row]:
    """The rows of tidy text that begins at line `first`."""
    lines, done = text.split("\n"), 0
    if len(text) > MAX_CELLS:
        _refuse_a_huge_grid(name, list(filter(None, lines)))
    has_fields = any(delimiter in text for delimiter in '|\t;,"]')
    for at in compress(count(), map(str.strip, lines)):
        line, gap = lines[at], at - done
        if gap < 0:
            continue
        done = at + 1
        if not has_fields:
            yield Row(first + at, line, (), gap)
        elif line.lstrip().startswith("[["):
            yield from (Row(first + at, row) for row in _NESTED_ROW.split(line))
        else:
            fields, length = _fields(lines, at)
            yield Row(first + at, line if len(fields) != 1 else fields[0], fields if len(fields) > 1 else (), gap)
            done = at + length


def _fields(lines: list[str], at: int) -> tuple[list[str], int]:
    """A line's fields, and how many lines they take up."""
    line = lines[at]
    has_tabs = "\t" in line and not _CELLS_IN_CSV.search(line, 0, _SAMPLE)
    delimiter = "|" if "|" in line else "\t" if has_tabs else max(";,", key=line.count)
    if '"' not in line:
        return _split(line, delimiter), 1
    following = lines[at : at + (_LONGEST_FIELD if delimiter in line else 1)]
    reader = csv.reader(
        (one.strip(" ") + "\n" for one in following), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    try:
        return [field.replace("\n", " ").strip() for field in next(reader)], reader.line_num
    except csv.Error:  # not CSV, but text with quotes in it
        return _split(line, delimiter), 1


def _split(line: str, delimiter: str) -> list[str]:
    fields = line.split(delimiter) if delimiter in line else []
    return list(map(str.strip, fields)) if " " in line or "\t" in line else fields


def _refuse_a_huge_grid(name: str, lines: list[str]) -> None:
    """Judged from a sample, so that no time goes on a text whose lines are mostly too many equal rows."""
    sample = [len(re.findall(r"[^\W_]", line[:MAX_CELLS])) for line in lines[:: len(lines) // _SAMPLE + 1]]
    width = max(set(sample), key=sample.count, default=0)
    is_regular = len(lines) > _SAMPLE and sample.count(width) > _REGULAR * len(sample)
    if is_regular and re.search(r"\b\w\W+\w\b", lines[len(lines) // 2]):
        check_cells(name, int(len(lines) * width / _LABELS))
    check_cells(name, len(lines) - _OTHER_LINES)
