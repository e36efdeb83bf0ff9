"""Find the word list among the rows around a grid."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from ..errors import PuzzleError
from ..sources import Row
from .wordlist import NONE, Finder, WordList, read_rows

_TITLE_LINES = 2
"""So many entries, none of them in the grid, may be a title and a subtitle. More are a list."""
_TELLING = 2.0
"""Odds against chance that make a found word a sign of a list."""
_SAMPLE = 12


class ListReader:
    def __init__(self, name: str, find: Finder, has_digits: bool) -> None:
        self._name, self._find, self._has_digits = name, find, has_digits

    def read(self, rows: Sequence[Row], *, ends_at_grid: bool = False) -> WordList:
        """Of several lists in data, the one with most words in the grid."""
        if len({row.block for row in rows}) > 1:
            blocks = [list(block) for _, block in groupby(rows, lambda row: row.block)]
            rows = max(blocks[:50], key=lambda block: (self._found(block), bool(block[0].block), len(block)))
        return (
            read_rows(self._name, rows, self._find, has_digits=self._has_digits, ends_at_grid=ends_at_grid)
            if rows
            else NONE
        )

    def around(self, above: Sequence[Row], below: Sequence[Row]) -> WordList:
        """A side is the list if its words are found, or if it has the form of one and the other side has not."""
        if any(row.block for row in [*above, *below]):
            return self.read([*above, *below])
        top, bottom = self._side(above, ends_at_grid=True), self._side(below, ends_at_grid=False)
        if not top.words:
            return bottom
        up = self._count(top.words[:_SAMPLE])
        is_headed = any(row.text.endswith(":") or (row.line in top.lines and ":" in row.text) for row in above)
        is_longer = len(top.words) > len(bottom.words) and (len(top.words) > _TITLE_LINES or is_headed)
        down = self._count(bottom.words[:_SAMPLE]) if up or is_longer else 1
        if not (up > 1 or (not down and (is_longer or (up and len(bottom.words) <= _TITLE_LINES)))):
            return bottom._replace(doubted=bottom.doubted | (top.lines if len(top.words) > _TITLE_LINES else set()))
        if not down and len(bottom.words) <= _TITLE_LINES:
            return top._replace(doubted=top.doubted | bottom.lines)
        both = (top.words + bottom.words, top.directions + bottom.directions, top.lines | bottom.lines)
        return WordList(*both, top.doubted | bottom.doubted, top.notes + bottom.notes)

    def own_share(
        self, above: list[Row], below: list[Row], *, is_first: bool, is_last: bool
    ) -> tuple[list[Row], list[Row]]:
        """Between two grids lie one's list and the other's title. A list follows its grid unless words say no."""
        if not below or self._found(above[::-1]) > self._found(below):
            return above, below if is_last else []
        starts = [at for at, row in enumerate(below) if not at or row.gap or row.block != below[at - 1].block]
        blocks = [below[start:stop] for start, stop in pairwise([*starts, len(below)])]
        if not is_last and len(blocks) > 1 and len(blocks[-1]) <= _TITLE_LINES and not self._found(blocks[-1]):
            below = below[: starts[-1]] if len(self.read(below[: starts[-1]]).words) > 1 else below
        return above if is_first else [], below

    def _side(self, rows: Sequence[Row], *, ends_at_grid: bool) -> WordList:
        try:
            return self.read(rows, ends_at_grid=ends_at_grid)
        except PuzzleError:
            if self._found(rows):
                raise
            return NONE  # "Copyright 2020" is no word with bad directions

    def _found(self, rows: Sequence[Row]) -> int:
        return self._count([word for row in rows[:_SAMPLE] for word in re.findall(r"[^\s,;|]+", row.text[:200])])

    def _count(self, words: Sequence[str]) -> int:
        return sum(odds > _TELLING for odds in self._find(set(words)).values())
