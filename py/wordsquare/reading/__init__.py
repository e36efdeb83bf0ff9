"""Read a puzzle the way a person would: propose whole readings, and take the one that scores best."""

from collections.abc import Sequence
from typing import NamedTuple

from ..language.likeness import LIKE_A_WORD, Likeness
from ..language.phrases import ABOUT_WORDS
from ..model.errors import PuzzleError, check_bytes, check_cells
from ..model.grid import Grid
from ..model.letters import WILDCARD, clusters, is_alphabetic
from ..model.phrasing import a_grid, line_ranges, line_span, plural, quote
from ..model.puzzle import Puzzle, Skipped
from ..sources import Row, Source, data, is_file, rows_of, text, text_of
from ..sources.row import GLANCE
from . import strict
from .grid.folding import foldings
from .grid.placing import Placed
from .grid.readings import clues_in, score
from .sheet import Sheet
from .words.list_lines import TITLE_LINES
from .words.wordlist import Evidence, ListReader, skipped_in

Opened = str | Sequence[Sequence[str]]
"""Text is to be read. A list is to be taken as it is."""

_SAMPLE = 4
"""So many rows show what the filler is like."""
_QUOTED = 3
"""A note quotes so many skipped lines, to stay one sentence."""
_CLUES = 30
"""So many entries of a separate list are enough to tell its grid."""


class _List(NamedTuple):
    """A list that is given separately."""

    name: str
    content: Opened
    rows: list[Row]


class Reader:
    def __init__(
        self, evidence: Evidence, directions: str, encoding: str | None, columns: int | None, puzzle: int
    ) -> None:
        self._evidence, self._directions, self._encoding = evidence, directions, encoding
        self.columns, self.puzzle = columns, puzzle
        self._notes: list[str] = []
        self._sheet: tuple[Opened, Sheet] | None = None

    def read_strictly(self, grid: Source, words: Source | None) -> Puzzle:
        for source in filter(None, (grid, words)):
            if is_file(source.content):
                raise PuzzleError(f"{source.name} is a picture or a document, and the strict format is plain text.")
        cells = strict.read_grid(grid.name, self._text(grid))
        listed = strict.read_words(words.name, self._text(words)) if words else ([], [])
        return Puzzle(cells, *listed, self._notes)

    def read(self, grid: Source, words: Source | None) -> Puzzle:
        """With no `words`, the list is sought around the grid."""
        if words and words.content == grid.content and (together := self.read(grid, None)).words:
            return together  # one file that holds both, given twice
        self._notes = []
        content, given = self._open(grid), self._open_list(words)
        return self._finish(grid.name, *self._read_grid(grid.name, content, given.rows if given else ()), given)

    def read_grid(self, grid: Source) -> Grid:
        return self._read_grid(grid.name, self._open(grid), ())[0].grid

    def read_rows(self, name: str, rows: Sequence[Row]) -> Puzzle:
        """The text of a document. What is read still has to go through `complete`."""
        return Sheet(name, rows, self._evidence).read(self.puzzle, self.columns, ())[0]

    def complete(self, name: str, puzzle: Puzzle, origin: str, words: Source | None) -> Puzzle:
        """Give a puzzle from a document or a picture its separate list, if there is one, and say what was read."""
        self._notes = []
        return self._finish(name, puzzle, origin, self._open_list(words))

    def _text(self, source: Source) -> str:
        return text_of(source, self._encoding, self._notes)

    def _open(self, source: Source) -> Opened:
        if not source.content:
            raise PuzzleError(f"{source.name} is empty.")
        return self._text(source) if isinstance(source.content, str | bytes) else source.content

    def _open_list(self, words: Source | None) -> _List | None:
        if not words:
            return None
        name, content = words.name, self._open(words)
        bare = _bare_lines(name, content, WILDCARD) if isinstance(content, str) else []
        if bare and not ABOUT_WORDS.search(" ".join(bare[: TITLE_LINES + 1])):
            content = bare
        rows = rows_of(name, content) if isinstance(content, str) else data.block_rows(name, content[:_CLUES])
        return _List(name, content, rows)

    def _read_grid(self, name: str, content: Opened, listed: Sequence[Row]) -> tuple[Puzzle, str]:
        """The puzzle in a grid's text, and where the grid stands."""
        if not self.columns and self.puzzle == 1 and (lines := _bare_rectangle(name, content)):
            placed = Placed(list(lines))
            if isinstance(content, str) and min(len(lines), len(lines[0])) == 1:
                placed = self._unfolded_or_best(placed, clues_in(listed[:_CLUES]))
            puzzle = Puzzle(Grid(placed.rows), [], [], [placed.note] * placed.is_folded, is_folded=placed.is_folded)
            return puzzle, f" from {line_span(1, len(lines))}" if isinstance(content, str) else ""
        if not self._sheet or self._sheet[0] != content:
            rows = rows_of(name, content) if isinstance(content, str) else data.block_rows(name, content)
            self._sheet = content, Sheet(name, rows, self._evidence)
        return self._sheet[1].read(self.puzzle, self.columns, listed)

    def _unfolded_or_best(self, placed: Placed, clues: set[str]) -> Placed:
        first, *others = foldings(placed, clues, (), ())
        if not others:
            return first
        as_a_row = Placed(["".join(map("".join, placed.rows))])  # it holds the same words as a column, and is faster
        best = max([as_a_row, *others], key=lambda one: score(one, clues, self._evidence))
        return best if best.is_folded else placed

    def _finish(self, name: str, puzzle: Puzzle, origin: str, given: _List | None) -> Puzzle:
        told, notes = _told(puzzle.skipped, f" of {name}" if given else ""), [*self._notes, *puzzle.notes]
        if given:
            if has_unused_list := len(puzzle.words) > 1:
                notes.append(f"{name} also holds a list, which was not used because {given.name} is given.")
            reader, content = ListReader(given.name, puzzle.grid, self._evidence), given.content
            listing = (
                reader.read(given.rows) if isinstance(content, str) else reader.take(data.texts(given.name, content))
            )
            left_out = [one._replace(is_of_list=True) for one in skipped_in(given.rows, listing)]
            if not listing.words:
                first = f": {quote(left_out[0].text)} on line {left_out[0].line} is not one" if left_out else ""
                raise PuzzleError(f"{given.name} has no words{first}.")
            told, notes = told + _told(left_out, f" of {given.name}"), notes + listing.notes
            puzzle = puzzle._replace(
                words=listing.words,
                directions=listing.directions,
                skipped=[*puzzle.skipped, *left_out],
                has_unused_list=has_unused_list,
            )

        cells = puzzle.grid
        holes = cells.rows * cells.columns - cells.size
        shape = a_grid(cells.rows, cells.columns) + (f" with {plural(holes, 'hole')}" if holes else "")
        count = plural(len(puzzle.words), "word") if puzzle.words else "no word list"
        typed, usual = puzzle.directions, self._directions
        return puzzle._replace(
            directions=[own or usual for own in typed] if any(typed) else [usual] * len(typed),
            notes=[f"Read {shape}{origin} and {count}{told}.", *notes],
        )


def _bare_rectangle(name: str, content: Opened) -> list[str]:
    """The lines, if they are equal rows in one case with no title or word at their ends."""
    lines = _bare_lines(name, content)
    letters = "".join(lines)
    if len(set(map(len, lines))) != 1 or clusters(letters) is not letters:
        return []
    check_cells(name, len(letters))
    if not isinstance(content, str):
        return lines
    has_word = len(lines) > 1 and max(map(Likeness(lines[1 : 1 + _SAMPLE]).of, (lines[0], lines[-1]))) > LIKE_A_WORD
    return lines if letters in (letters.lower(), letters.upper()) and not has_word else []


def _bare_lines(name: str, content: Opened, also: str = "\n") -> list[str]:
    """The lines, if each is nothing but letters. Such texts can be huge, and leave little to decide."""
    if not isinstance(content, str):
        lines = data.texts(name, content) if set(map(type, content)) == {str} else []
    elif content[:GLANCE].replace("\n", "").replace("\r", "").replace(also, "").isalpha() and "\n\n\n" not in content:
        check_bytes(name, len(content))
        lines = (
            (content if content.isascii() and "\r" not in content else text.tidy(name, content))
            .rstrip("\n")
            .split("\n")
        )
    else:
        return []
    return lines if is_alphabetic("".join(lines).replace(also, "")) and all(lines) else []


def _told(skipped: Sequence[Skipped], where: str) -> str:
    if not skipped:
        return ""
    texts = ", ".join([quote(one.text) for one in skipped[:_QUOTED]] + ["…"] * (len(skipped) > _QUOTED))
    return f"; skipped {line_ranges([one.line for one in skipped])}{where} ({texts})"
