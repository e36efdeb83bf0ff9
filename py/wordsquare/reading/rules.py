"""Tell rows of holes from ruled lines. Neither has a letter in it."""

from collections.abc import Sequence

from ..letters import distinct
from .cells import HOLES, Style
from .lines import Line
from .rows import commonest


def with_hole_rows(lines: Sequence[Line], first: int, last: int) -> list[Line]:
    """The rows from `first` to `last`, and those lines without letters that are rows of holes, not rules."""
    rows = [line for line in lines[first : last + 1] if line.split.style is not Style.RULE]
    if all(line.split.style is not Style.RULE for line in lines[max(first - 1, 0) : last + 2]):
        return rows
    separator, width = commonest((row.split.separator, row.split.width) for row in rows)
    used = distinct("".join([row.split.letters for row in rows])) & set(HOLES) | {"."}
    has_empty_fields = len({sum(map(bool, row.split.cells)) for row in rows}) > 1
    is_table = separator == "|" or last - first >= 2 * (len(rows) - 1)  # with a rule under every row

    def is_holes(line: Line, *, inside: bool) -> bool:
        marks, fits = set(line.split.letters), line.split.width == width
        if line.split.separator != separator or max(map(len, line.split.cells), default=0) > 1:
            return False
        if not marks:
            return inside and has_empty_fields
        if marks <= used:
            return inside or fits
        return inside and fits and marks <= set(HOLES) and not is_table

    rows += [line for line in lines[first:last] if line.split.style is Style.RULE and is_holes(line, inside=True)]
    for edge, step in (first, -1), (last, 1):
        at = edge + step
        while 0 <= at < len(lines) and lines[at].number == lines[at - step].number + step:
            if lines[at].split.style is not Style.RULE or not is_holes(lines[at], inside=False):
                break
            rows.append(lines[at])
            at += step
    return sorted(rows, key=lambda line: line.number)
