"""Text as numbered lines, each split into cells, with row labels and words at the side set apart."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from . import asides
from .cells import Split, Style, split
from .labels import without_labels

_RULED = re.compile(r"[-=~_─━═]{3}|^[\s,;\"]*$")


class Line(NamedTuple):
    number: int
    text: str
    split: Split
    gap: int
    """How many blank or ruled lines come just before it."""
    numbered: bool
    aside: str

    @property
    def look(self) -> tuple[Style, int]:
        return self.split.style, self.split.width


def split_lines(texts: Sequence[str]) -> list[Line]:
    """The lines that are not blank."""
    unlabelled = without_labels(texts)
    rows = [unlabelled.get(at, text) for at, text in enumerate(texts)]
    beside = asides.split_off(rows)
    split_once = cache(split)
    lines, gap = [], 0
    for at, text in enumerate(texts):
        if text.strip(" "):
            row, aside = beside.get(at) or (rows[at], "")
            lines.append(Line(at + 1, text, split_once(row), gap, at in unlabelled, aside))
            if lines[-1].split.style is not Style.RULE:
                gap = 0
                continue
        gap += bool(_RULED.search(text))
    return lines
