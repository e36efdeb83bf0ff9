"""The rows that have letters, with row labels blanked out and column labels marked."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ...model.labels import FEWEST, count_up
from ...model.letters import has_letters
from ...sources import Row
from ...sources.row import GLANCE

# "3", "3.", "(3)", "Row 3:", "C" or a bullet. In a table, a word of the list may stand before it.
_LABEL = re.compile(
    r"(?:(?:\d+[\t,;])?[^\W\d][\w ]{2,40}[\t,;])?[\s|,;\"]*(?P<label>"
    r"(?:(?:[^\W\d_]{3,5} ?)?\(?(?P<number>\d{1,7})|(?P<letter>[^\W\d_]))(?P<stop>[.:)]?)|(?P<bullet>[-*+•>]))"
    r"\"?(?=[\s|,;])"
)
_NUMBERS_OR_LETTERS = re.compile(r"\d+|\b[^\W\d_]\b")
_RULE = re.compile(r"[-=~_─━═]{3}")
_FEWEST_UNHEADED = 6
"""Without column labels, it takes this many rows that begin A, B, C to rule out letters that someone just typed."""


class Line(NamedTuple):
    row: Row
    text: str
    fields: Sequence[str]
    gap: int = 0
    """How many blank or ruled lines come just before it."""
    above: Sequence[Row] = ()
    """The rows without letters between it and the line before: rules, or rows of holes."""
    below: Sequence[Row] = ()
    is_labelled: bool = False
    is_header: bool = False


def lines_of(rows: Sequence[Row]) -> list[Line]:
    lines: list[Line] = []
    bare: list[Row] = []
    gap = 0
    for row in rows:
        if row.block or has_letters(row.text):
            lines.append(Line(row, row.text, row.fields, gap + row.gap, bare, bare := []))
            gap = 0
        else:
            # Dashes under a row that has dashes for holes are more holes.
            are_holes = bool(lines) and row.text[:1] in lines[-1].text.strip()
            is_rule = _RULE.search(row.text) and not row.fields and not are_holes
            gap += row.gap + bool(is_rule or not row.text.strip(" \t,;"))
            bare.append(row)
    _blank_labels(lines)
    return lines


def counts(text: str) -> bool:
    """Whether a line reads 1 2 3, 1234, col1 col2 col3 or A B C."""
    items = _NUMBERS_OR_LETTERS.findall(text[:GLANCE])
    return count_up(items[0] if len(items) == 1 else items)


def _blank_labels(lines: list[Line]) -> None:
    """Labels are what counts up from line to line, or the same bullet on each."""
    found = [None if line.text.isalpha() or line.row.block else _LABEL.match(line.text) for line in lines]
    breaks = [at for at, pair in enumerate(pairwise(found), 1) if not _follows(*pair)]
    for start, stop in pairwise([0, *breaks, len(lines)]):
        header = lines[start - 1].text if start else ""
        if stop - start > 1 and _are_labels(labels := list(filter(None, found[start:stop])), header):
            lines[start:stop] = map(_without, lines[start:stop], labels)
            for at in (start - 1, stop):
                if 0 <= at < len(lines) and counts(lines[at].text):
                    lines[at] = lines[at]._replace(is_header=True)


def _follows(above: re.Match[str] | None, below: re.Match[str] | None) -> bool:
    if not (above and below):
        return False
    if above["number"] and below["number"]:
        return int(below["number"]) == int(above["number"]) + 1
    if above["letter"] and below["letter"]:
        return ord(below["letter"]) == ord(above["letter"]) + 1
    return bool(above["bullet"]) and above["bullet"] == below["bullet"]


def _are_labels(labels: Sequence[re.Match[str]], header: str) -> bool:
    """A stop or a line of column labels settles it. Otherwise labels must be unlike the cells."""
    first, rests = labels[0], "".join(label.string[label.end() :] for label in labels[:_FEWEST_UNHEADED])
    if not has_letters(rests):
        return False
    if first["bullet"]:
        return first["bullet"] not in rests
    if first["stop"]:
        return True
    if first["letter"]:
        is_enough = len(labels) >= (FEWEST if counts(header) else _FEWEST_UNHEADED)
        return is_enough and first["letter"] in "AaАаΑα" and not counts(first.string)
    if counts(header) and not header[0].isdecimal():
        return True
    return sum(map(str.isalpha, rests)) > sum(map(str.isdecimal, rests))


def _without(line: Line, label: re.Match[str]) -> Line:
    """A number may be repeated at the end of its row."""
    text, fields, own = line.text, list(line.fields), label["label"]
    before, after = text[: label.start("label")].rstrip('"'), text[label.end() :]
    if label["number"] and (rest := after.rstrip(" \t|,;").removesuffix(own)).endswith(tuple(" \t|,;")):
        after, fields = rest, [field for at, field in enumerate(fields) if field != own or at < len(fields) - 2]
    if (at := sum(map(before.count, "\t,;|"))) < len(fields):
        fields[at] = fields[at].removeprefix(own).lstrip()
    return line._replace(text=before.ljust(label.end()) + after, fields=fields, is_labelled=True)
