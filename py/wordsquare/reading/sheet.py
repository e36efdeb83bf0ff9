"""The lines of one text, and what any stretch of them gives when it is read as a grid."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple

from ..errors import PuzzleError
from ..grid import Grid
from ..letters import fold
from .cells import HOLES, Style
from .evidence import Present, clues
from .lines import Line
from .rows import build_grid
from .rules import with_hole_rows


class Located(NamedTuple):
    grid: Grid
    rows: list[Line]
    before: list[Line]
    after: list[Line]
    notes: list[str]


class Sheet:
    def __init__(self, name: str, lines: list[Line], listed: Sequence[str], present: Present) -> None:
        self.name, self.present = name, present
        self.lines = [line for line in lines if line.split.style is not Style.RULE]
        self.expects_list = not listed
        self._all, self._listed = lines, listed
        # Evidence takes a grid to be built. Text in very many pieces would ask for it at each, and does without.
        self._effort = 2000 + 12 * len(lines)
        self._built: dict[range, Located | PuzzleError] = {}

    def built(self, span: range) -> Located | PuzzleError:
        if span not in self._built:
            self._effort -= len(span)
            first, last = (bisect_left(self._all, (self.lines[at].number,)) for at in (span[0], span[-1]))
            rows = with_hole_rows(self._all, first, last)
            before = self._all[: bisect_left(self._all, (rows[0].number,))]
            after = self._all[bisect_left(self._all, (rows[-1].number + 1,)) :]
            notes: list[str] = []
            try:
                self._built[span] = Located(build_grid(self.name, rows, notes), rows, before, after, notes)
            except PuzzleError as error:
                self._built[span] = error
        return self._built[span]

    def found(self, span: range, texts: Collection[str]) -> set[str]:
        located = self.built(span) if texts and (self._effort > 0 or span in self._built) else None
        return self.present(located.grid, texts) if isinstance(located, Located) else set()

    def clues_outside(self, span: range) -> list[str]:
        around = chain(
            self.lines[span.stop : span.stop + 200], reversed(self.lines[max(span.start - 200, 0) : span.start])
        )
        asides = (line.aside for line in self.lines[span.start : span.start + 200])
        return clues(chain(self._listed, asides, (line.text for line in around)))

    def repeats(self, span: range, lines: Sequence[Line]) -> bool:
        """Whether some lines are rows of the grid again, perhaps with letters blanked out: an answer key."""
        rows = [fold(line.split.letters) for line in self.lines[span.start : span.stop][:2000]]
        keys = [fold(line.split.letters) for line in lines[:20]]
        return all(any(_is_copy(key, row) for row in rows) for key in keys)


def _is_copy(key: str, row: str) -> bool:
    """Whether the key's letters are those of the row, in order, with some left out."""
    letters = iter(row)
    return all(kept in HOLES or kept in letters for kept in key)
