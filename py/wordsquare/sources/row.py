from collections.abc import Sequence
from typing import NamedTuple

from ..language.likeness import Likeness

_WORDY = 0.05
"""Likeness for each letter. Words have about 0.16, and filler that follows a language has -0.2."""
GLANCE = 200
"""So many characters show what a line is, however long it is."""


class Row(NamedTuple):
    """A line that is not blank."""

    line: int
    text: str
    """As it is laid out: a character's index is its column."""
    fields: Sequence[str] = ()
    """In a table, the text in each column."""
    gap: int = 0
    """How many blank lines come before it."""
    block: int = 0
    """Not 0 in data, where the rows of one list belong together and none is a title or a heading."""


def are_words(packed: Sequence[str]) -> bool:
    """Lines of as many letters each may be a grid's rows, or a list of words of one length."""
    return sum(map(Likeness().of, packed)) >= _WORDY * len("".join(packed))


def table_row(line: int, fields: Sequence[str], gap: int = 0, block: int = 0) -> Row:
    return Row(line, "\t".join(fields), fields if len(fields) > 1 or block else (), gap, block)
