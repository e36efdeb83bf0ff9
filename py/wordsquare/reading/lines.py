"""The rows that have letters, with row labels blanked out and column labels marked."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..letters import has_letters
from ..sources import Row

# "3", "3.", "(3)", "Row 3:", "C" or a bullet, before a row. The same but for the bullet, after one.
_LABEL = re.compile(
    r"[\s|,;\"]*(?:(?:[^\W\d_]{3,5} ?)?\(?(\d{1,7})([.:)]?)|([^\W\d_])([.:)]?)|([-*+•>]))\"?(?=[\s|,;])[ ]*\|?"
)
_LAST_LABEL = re.compile(r"(?<=[\s|,;])(\d{1,7})[\s|,;]*$")
_NUMBERS_OR_LETTERS = re.compile(r"\d+|\b[^\W\d_]\b")
_RULE = re.compile(r"[-=~_─━═]{3}")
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
            is_rule = (
                _RULE.search(row.text) and not row.fields and not (lines and row.text[0] in lines[-1].text.strip())
            )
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
    is_first = bool(items) and (values[0] < 2 or items[0] in "AaАаΑα")
    return (
        len(items) >= _FEWEST_COUNTED and is_first and all((b - a) % 10 == 1 and b - a < 2 for a, b in pairwise(values))
    )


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
    if above[1] and below[1]:
        return int(below[1]) == int(above[1]) + 1
    return ord(below[3]) == ord(above[3]) + 1 if above[3] and below[3] else bool(above[5]) and above[5] == below[5]


def _are_labels(lines: list[Line], start: int, stop: int, first: re.Match[str]) -> bool:
    rests = "".join(line.text[first.end() :] for line in lines[start : min(stop, start + 5)])
    is_headed = start > 0 and counts(lines[start - 1].text) and not lines[start - 1].text[0].isdecimal()
    if first[5]:
        return first[5] not in rests and has_letters(rests)
    if first[2] or first[4] or is_headed or (start > 0 and first[3] and counts(lines[start - 1].text)):
        return has_letters(rests)
    if first[3]:
        return stop - start >= _FEWEST_UNHEADED and first[3] in "Aa" and has_letters(rests) and not counts(first.string)
    return sum(map(str.isalpha, rests)) > sum(map(str.isdecimal, rests))


def _without(line: Line, label: re.Match[str]) -> Line:
    text, fields = " " * label.end() + line.text[label.end() :], list(line.fields)
    last = _LAST_LABEL.search(text, max(0, len(text) - 20))
    is_twice = bool(last and last[1] == label[1])
    filled = [at for at, field in enumerate(fields) if field]
    for at in filled[:1] + filled[-1:] * is_twice:
        fields[at] = "" if len(fields[at]) <= label.end() else fields[at][label.end() :]
    return line._replace(text=text[: last.start()] if last and is_twice else text, fields=fields, is_labelled=True)
