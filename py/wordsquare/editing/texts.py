"""The texts that a puzzle is read from, and the characters in them that are a cell or a word."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..answer.solution import Answer
from ..language.languages import Auto
from ..model.letters import HOLES, has_letters
from ..model.puzzle import Options, Puzzle
from ..reading import Book
from ..sources import Source
from ..sources.text import tidy

Span = tuple[int, int]
_LINE_END = re.compile("(\r\n|[\n\r\v\f\x85\u2028\u2029])")
_PIECE = re.compile(r'\x1b\[[\d;]*m|^\w+ *= *"""|.[\u0300-\u036f]*')


class Texts(NamedTuple):
    grid: str
    words: str = ""
    """If it is blank, the list is sought in `grid`."""
    options: Options = Options()
    number: int = 1
    """Which of the puzzles in `grid` is meant."""

    def read(self) -> Puzzle:
        words = Source("Words", self.words) if self.words.strip() else None
        return Book(Source("Grid", self.grid), words, self.options).puzzle(self.number)


def answer_to(puzzle: Puzzle) -> Answer:
    return Answer(puzzle, None, Options(), Auto())


class Unplaced(Exception):
    """The text has no characters to change: the cell is a blank, say, or is written as an escape."""


class Typed:
    """A text as the reader saw it. Spans are of `plain`, and a splice carries them over to what was typed."""

    def __init__(self, text: str) -> None:
        self._pieces, self.plain = _LINE_END.split(text), tidy("The text", text)
        self._starts = [0, *(end.end() for end in re.finditer("\n", self.plain)), len(self.plain) + 1]

    def line(self, number: int) -> Span:
        if number >= len(self._starts):  # the lines of HTML are counted as it is shown
            raise Unplaced
        return self._starts[number - 1], self._starts[number] - 1

    def line_at(self, at: int) -> Span:
        return self.line(self.plain.count("\n", 0, at) + 1)

    def find(self, pattern: str, start: int) -> re.Match[str]:
        if found := re.compile(pattern).search(self.plain, start):
            return found
        raise Unplaced

    def word(self, puzzle: Puzzle, place: int) -> Span:
        """The words before it on its line are passed first, since one of them may be the same."""
        line = puzzle.word_lines[place]
        span = self.line(line)[0], self.line(line)[0]
        for word, own in zip(puzzle.words[: place + 1], puzzle.word_lines, strict=False):
            if own == line:
                parts = r"\s+".join(map(re.escape, word.split()))
                span = self.find(rf"(?<![^\W_]){parts}(?![^\W_])", span[1]).span()
        return span

    def cell(self, puzzle: Puzzle, row: int, column: int) -> Span:
        """Both count from 0. Letters come in the same order in the text as in the grid, however it was folded."""
        rows = puzzle.grid.stored()
        before = sum(len(one) - one.count(" ") for one in [*rows[:row], rows[row][:column]])
        if rows[row][column] != " ":
            return self._letter(puzzle, before)
        # A hole is so many marks away from a letter of its row.
        left, right = rows[row][:column], rows[row][column:]
        if left.strip():
            start = self._letter(puzzle, before - 1)[1]
            marks, nth = self._marks(start, self.line_at(start)[1]), len(left) - len(left.rstrip())
        elif right.strip():
            stop = self._letter(puzzle, before)[0]
            marks, nth = self._marks(self.line_at(stop)[0], stop)[::-1], len(right) - len(right.lstrip()) - 1
        if not rows[row].strip() or nth >= len(marks):
            raise Unplaced
        return marks[nth], marks[nth] + 1

    def spliced(self, changes: Iterable[tuple[Span, str]]) -> str:
        """Each span lies within a line, or is a whole one with its end. Spans do not overlap."""
        pieces, ending = [*self._pieces, ""], self._pieces[1] if len(self._pieces) > 1 else "\n"
        for (start, stop), new in sorted(changes, reverse=True):
            number = self.plain.count("\n", 0, start)
            at, (first, last) = 2 * number, self.line(number + 1)
            if stop > last:
                pieces[at], pieces[at + 1 if pieces[at + 1] else at - 1] = "", ""
            else:
                left, right = _as_typed(self._pieces[at], self.plain[first:last], start - first, stop - first)
                pieces[at] = pieces[at][:left] + new.replace("\n", ending) + pieces[at][right:]
        return "".join(pieces)

    def _letter(self, puzzle: Puzzle, nth: int) -> Span:
        earlier: list[Sequence[str]] = []
        line = 0
        for row in puzzle.typed_rows():
            cells = list(filter(has_letters, row.cells))
            earlier = [*earlier, row.left] if row.line == line else [row.left]  # data has many rows to a line
            line = row.line
            if nth < len(cells):
                start = self.line(line)[0]
                for passed in earlier:
                    start = self.find(_run_of(re.findall(r"\w+", " ".join(passed))), start).end()
                return self.find(_run_of(cells), start).span(nth + 1)
            nth -= len(cells)
            earlier.append(cells)
        raise Unplaced

    def _marks(self, start: int, stop: int) -> list[int]:
        return [at for at in range(start, stop) if self.plain[at] in HOLES]


def _as_typed(line: str, plain: str, start: int, stop: int) -> Span:
    """Colour codes, invisible characters and loose accents shift a line's columns."""
    if len(line) == len(plain):
        return start, stop
    spans = [piece.span() for piece in _PIECE.finditer(line) for _ in tidy("The text", piece[0])]
    left = spans[start][0] if start < min(len(plain), len(spans)) else len(line)
    return left, spans[stop - 1][1] if start < stop <= len(spans) else left


def _run_of(cells: Sequence[str]) -> str:
    """A pattern with a group for each cell, and no letters between them."""
    groups = [f"({re.escape(cell)})" for cell in cells]
    return "".join([*groups[:1], *(rf"(?>[\W_]*?{group})" for group in groups[1:])])
