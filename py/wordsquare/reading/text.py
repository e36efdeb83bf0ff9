"""Read a text the way a person would: propose whole readings, and take the one that scores best."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ..language.likeness import LIKE_A_WORD, Likeness
from ..language.phrases import ABOUT_WORDS
from ..model.errors import PuzzleError, check_bytes, check_cells
from ..model.grid import Cells, Grid
from ..model.letters import WILDCARD, clusters, is_alphabetic
from ..model.phrasing import a_grid, line_ranges, line_span, plural, quote
from ..model.puzzle import Options, Puzzle, Skipped, TypedRow
from ..sources import Page, Row, Source, data, is_html, rows_of, text, text_of
from ..sources.decoding import Decoded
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


class TextReader:
    def __init__(self, evidence: Evidence, options: Options) -> None:
        self._evidence, self._options = evidence, options
        self.notes: list[str] = []
        """On how the files were decoded, and what in them may not be as it is shown."""
        self._words: Source | None = None
        self._given: _List | None = None
        self._clues: Sequence[Row] = ()

    def open_list(self, words: Source | None, is_the_grid: bool = False) -> None:
        """A list that is given separately. One file that holds both may be given twice."""
        self._words = words
        if not words or self._options.strict:
            return
        if not words.content:
            raise PuzzleError(f"{words.name} is empty.")
        name, content = words
        if isinstance(content, str | bytes | Decoded):
            content = self._text(words)
        bare = _bare_lines(name, content, WILDCARD) if isinstance(content, str) else []
        if bare and not ABOUT_WORDS.search(" ".join(bare[: TITLE_LINES + 1])):
            content = bare
        rows = (
            rows_of(name, content, self.notes) if isinstance(content, str) else data.block_rows(name, content[:_CLUES])
        )
        self._given, self._clues = _List(name, content, rows), () if is_the_grid else rows

    def puzzles_in(self, name: str, page: Page) -> list[tuple[Callable[[], Puzzle], Cells]]:
        """Each is read when it is called for. Its cells come at once where there may be keys to tell."""
        content, columns = page.text, self._options.columns
        if self._options.strict and content:
            return [(partial(self._strict, Source(name, content)), [])]
        if not columns and (lines := _bare_rectangle(name, content)):
            return [(partial(self._bare, lines, isinstance(content, str)), [])]
        rows = page.rows or (
            rows_of(name, content, self.notes) if isinstance(content, str) else data.block_rows(name, content)
        )
        sheet = Sheet(name, rows, self._evidence, bool(page.rows) or (isinstance(content, str) and is_html(content)))
        return [
            (
                partial(sheet.read, number, columns, self._clues),
                sheet.cells(number) if page.rows or sheet.count > 1 else [],
            )
            for number in range(1, sheet.count + 1)
        ]

    def with_given_list(self, name: str, puzzle: Puzzle) -> Puzzle:
        assert self._words
        if self._options.strict:
            words, directions = strict.read_words(self._words.name, self._text(self._words))
            return puzzle._replace(words=words, directions=directions, word_lines=range(1, len(words) + 1))
        given = self._given
        assert given
        notes = list(puzzle.notes)
        if has_unused_list := len(puzzle.words) > 1:
            notes.append(f"{name} also holds a list, which was not used because {given.name} is given.")
        reader, content = ListReader(given.name, puzzle.grid, self._evidence), given.content
        listing = reader.read(given.rows) if isinstance(content, str) else reader.take(data.texts(given.name, content))
        left_out = [one._replace(is_of_list=True) for one in skipped_in(given.rows, listing)]
        if not listing.words:
            first = f": {quote(left_out[0].text)} on line {left_out[0].line} is not one" if left_out else ""
            raise PuzzleError(f"{given.name} has no words{first}.")
        return puzzle._replace(
            words=listing.words,
            directions=listing.directions,
            word_lines=listing.word_lines,
            notes=notes + listing.notes,
            skipped=[*puzzle.skipped, *left_out],
            has_unused_list=has_unused_list,
        )

    def finished(self, puzzle: Puzzle, name: str) -> Puzzle:
        """With every word's directions, and a first note on what was read. `name` tells two texts apart."""
        if self._options.strict:
            return puzzle._replace(notes=list(self.notes))
        told = _told([one for one in puzzle.skipped if not one.is_of_list], f" of {name}" if name else "")
        if self._given:
            told += _told([one for one in puzzle.skipped if one.is_of_list], f" of {self._given.name}")
        cells = puzzle.grid
        holes = cells.rows * cells.columns - cells.size
        shape = a_grid(cells.rows, cells.columns) + (f" with {plural(holes, 'hole')}" if holes else "")
        count = plural(len(puzzle.words), "word") if puzzle.words else "no word list"
        typed, usual = puzzle.directions, self._options.directions
        origin = f" from {puzzle.origin}" if puzzle.origin else ""
        return puzzle._replace(
            directions=[own or usual for own in typed] if any(typed) else [usual] * len(typed),
            cautions=[*self.notes, *puzzle.cautions],
            notes=[f"Read {shape}{origin} and {count}{told}.", *self.notes, *puzzle.notes],
        )

    def _text(self, source: Source) -> str:
        return text_of(source, self._options.encoding, self.notes)

    def _strict(self, source: Source) -> Puzzle:
        grid = strict.read_grid(source.name, self._text(source))
        return Puzzle(grid, [], [], [], typed_rows=lambda: _line_by_line(grid.stored()))

    def _bare(self, lines: list[str], is_text: bool) -> Puzzle:
        placed = Placed(list(lines))
        if is_text and min(len(lines), len(lines[0])) == 1:
            placed = self._unfolded_or_best(placed, clues_in(self._clues[:_CLUES]))
        notes, origin = [placed.note] if placed.is_folded else [], line_span(1, len(lines)) if is_text else ""
        typed = partial(_line_by_line, lines)
        return Puzzle(Grid(placed.rows), [], [], notes, is_folded=placed.is_folded, origin=origin, typed_rows=typed)

    def _unfolded_or_best(self, placed: Placed, clues: set[str]) -> Placed:
        first, *others = foldings(placed, clues, (), ())
        if not others:
            return first
        as_a_row = Placed(["".join(map("".join, placed.rows))])  # it holds the same words as a column, and is faster
        best = max([as_a_row, *others], key=lambda one: score(one, clues, self._evidence))
        return best if best.is_folded else placed


def _line_by_line(lines: Sequence[str]) -> list[TypedRow]:
    return [TypedRow(*numbered) for numbered in enumerate(lines, 1)]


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
    texts = ", ".join([quote(one.text) for one in skipped[:_QUOTED]]) + (", …" if len(skipped) > _QUOTED else "")
    return f"; skipped {line_ranges([one.line for one in skipped])}{where} ({texts})"
