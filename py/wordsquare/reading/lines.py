"""The rows that have letters, with row labels blanked out and column labels marked."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..letters import has_letters
from ..sources import Row

# "3", "3.", "(3)", "Row 3:", "C" or a bullet, before a row. The same but for the bullet, after one.
_LABEL = re.compile(
    r"[\s|,;\"]*(?:(?:(?:[^\W\d_]{3,5} ?)?\(?(?P<number>\d{1,7})|(?P<letter>[^\W\d_]))(?P<stop>[.:)]?)"
    r"|(?P<bullet>[-*+•>]))\"?(?=[\s|,;])[ ]*\|?"
)
_LAST_LABEL = re.compile(r"(?<=[\s|,;])(\d{1,7})[\s|,;]*$")
_NUMBERS_OR_LETTERS = re.compile(r"\d+|\b[^\W\d_]\b")
_RULE = re.compile(r"[-=~_─━═]{3}")
FIRSTS = "01AaАаΑα"
_HEADER_WITHIN = 8
"""Lines of title and instructions that may stand over a table."""
_FEWEST_COUNTED = 3
"""Two things in order are an accident."""
_FEWEST_UNHEADED = 6
"""Without column labels, it takes this many rows that begin A, B, C to rule out letters that someone just typed."""


class Line(NamedTuple):
    row: Row
    text: str
    fields: Sequence[str]
    gap: int
    """How many blank or ruled lines come just before it."""
    above: Sequence[Row] = ()
    """The rows without letters that touch it from above: rules, or rows of holes."""
    is_labelled: bool = False
    is_header: bool = False


def lines_of(rows: Sequence[Row]) -> tuple[list[Line], list[Row]]:
    """The lines, and the rows without letters that follow the last."""
    lines: list[Line] = []
    bare: list[Row] = []
    gap = 0
    for row in rows:
        if row.block or has_letters(row.text):
            lines.append(Line(row, row.text, row.fields, gap + row.gap, bare or ()))
            gap, bare = 0, [] if bare else bare
        else:
            # Dashes under a row that has dashes for holes are more holes.
            are_holes = bool(lines) and row.text[:1] in lines[-1].text.strip()
            is_rule = _RULE.search(row.text) and not row.fields and not are_holes
            gap += row.gap + bool(is_rule or not row.text.strip(" \t,;"))
            bare.append(row)
    _blank_inner_labels(lines)
    _blank_labels(lines)
    return lines, bare


def counts(text: str) -> bool:
    """Whether a line reads 1 2 3, 1234, col1 col2 col3 or A B C."""
    items = _NUMBERS_OR_LETTERS.findall(text[:200])[:20]
    items = list(items[0][:20]) if len(items) == 1 else items
    values = [int(item[-2:]) % 10 if item.isdecimal() else ord(item) for item in items]
    is_first = bool(items) and (values[0] < 2 or items[0] in FIRSTS)
    return is_first and len(items) >= _FEWEST_COUNTED and all(b - a in (1, -9) for a, b in pairwise(values))


def _blank_inner_labels(lines: list[Line]) -> None:
    """In a table whose list stands on the left, the row labels are the column just before the column labels."""
    for top, header in enumerate(lines[:_HEADER_WITHIN]):
        start = next((at for at, field in enumerate(header.fields) if at > 1 and field in ("1", "A")), 0)
        if start and counts(" ".join(header.fields[start:])):
            stop = next((at for at in range(top, len(lines)) if not any(lines[at].fields[start:])), None)
            body = lines[top + 1 : stop]
            if counts(" ".join(line.fields[start - 1] for line in body)):
                lines[top] = header._replace(is_header=True)
                for at, line in enumerate(body, top + 1):
                    fields = [*line.fields[: start - 1], "", *line.fields[start:]]
                    lines[at] = line._replace(text="\t".join(fields), fields=fields)
                return


def _blank_labels(lines: list[Line]) -> None:
    """Labels are what counts up from line to line, or the same bullet on each."""
    found = [None if line.text.isalpha() or line.row.block else _LABEL.match(line.text) for line in lines]
    start = 0
    for stop in range(1, len(lines) + 1):
        above, below = found[stop - 1], found[stop] if stop < len(lines) else None
        if above and below and _follows(above, below):
            continue
        if above and stop - start > 1 and _are_labels(lines, start, stop, found[start] or above):
            for at in range(start, stop):
                lines[at] = _without(lines[at], found[at] or above)
            for at in (start - 1, stop):
                if 0 <= at < len(lines) and counts(lines[at].text):
                    lines[at] = lines[at]._replace(is_header=True)
        start = stop


def _follows(above: re.Match[str], below: re.Match[str]) -> bool:
    if above["number"] and below["number"]:
        return int(below["number"]) == int(above["number"]) + 1
    if above["letter"] and below["letter"]:
        return ord(below["letter"]) == ord(above["letter"]) + 1
    return bool(above["bullet"]) and above["bullet"] == below["bullet"]


def _are_labels(lines: list[Line], start: int, stop: int, first: re.Match[str]) -> bool:
    """A stop or a line of column labels settles it. Otherwise labels must be unlike the cells."""
    rests = "".join(line.text[first.end() :] for line in lines[start : min(stop, start + _FEWEST_UNHEADED)])
    header = lines[start - 1].text if start else ""
    if not has_letters(rests):
        return False
    if first["bullet"]:
        return first["bullet"] not in rests
    if first["stop"] or (counts(header) and (first["letter"] or not header[0].isdecimal())):
        return True
    if first["letter"]:
        return stop - start >= _FEWEST_UNHEADED and first["letter"] in "Aa" and not counts(first.string)
    return sum(map(str.isalpha, rests)) > sum(map(str.isdecimal, rests))


def _without(line: Line, label: re.Match[str]) -> Line:
    text, fields = " " * label.end() + line.text[label.end() :], list(line.fields)
    last = _LAST_LABEL.search(text, max(0, len(text) - 20))
    is_twice = bool(last and last[1] == label["number"])
    filled = [at for at, field in enumerate(fields) if field]
    for at in filled[:1] + filled[-1:] * is_twice:
        fields[at] = "" if len(fields[at]) <= label.end() else fields[at][label.end() :]
    return line._replace(text=text[: last.start()] if last and is_twice else text, fields=fields, is_labelled=True)
