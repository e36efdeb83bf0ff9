"""Read a puzzle the way a person would: propose whole readings, and take the one that scores best."""

from collections.abc import Sequence
from functools import partial

from ..errors import PuzzleError, check_cells
from ..grid import Grid
from ..letters import clusters, has_letters
from ..phrasing import line_ranges, line_span, plural, quote
from ..puzzle import Puzzle, Skipped
from ..sources import Row, Source, data, is_file, rows_of, text, text_of
from . import strict
from .around import NONE, ListReader
from .folding import folds
from .likeness import LIKE_A_WORD, Likeness
from .placing import Placed
from .readings import Evidence, score
from .sheet import Sheet, Survey
from .sifting import ABOUT_WORDS
from .wordlist import WordList, read_entries

_CLUES = 30


class Reader:
    def __init__(
        self, evidence: Evidence, directions: str, encoding: str | None, columns: int | None, puzzle: int
    ) -> None:
        self._evidence, self._directions, self._encoding = evidence, directions, encoding
        self.columns, self.puzzle = columns, puzzle
        self._notes: list[str] = []
        self._survey: tuple[object, Survey] | None = None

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
        content = self._open(grid)
        given, listed = self._open_list(words) if words else ([], [])
        puzzle, origin, around, listing = self._read_grid(grid.name, content, listed)
        puzzle = _with_list(puzzle, listing, _skipped(around, NONE if words else listing))
        return self._finish(grid.name, puzzle, origin, words, given, listed)

    def read_grid(self, grid: Source) -> Grid:
        return self._read_grid(grid.name, self._open(grid), ())[0].grid

    def read_rows(self, name: str, rows: Sequence[Row]) -> Puzzle:
        """The text of a document. What is read still has to go through `complete`."""
        puzzle, _, around, listing = self._read_sheet(Survey(name, rows, self._evidence), ())
        return _with_list(puzzle, listing, _skipped(around, listing))._replace(notes=self._notes + listing.notes)

    def complete(self, name: str, puzzle: Puzzle, origin: str, words: Source | None) -> Puzzle:
        """Give a puzzle from a document or a picture its separate list, if there is one, and say what was read."""
        self._notes, puzzle = list(puzzle.notes), puzzle._replace(notes=[])
        return self._finish(name, puzzle, origin, words, *(self._open_list(words) if words else ([], [])))

    def _open_list(self, words: Source) -> tuple[str | Sequence[Sequence[str]], list[Row]]:
        given = self._open(words)
        if (bare := _bare_lines(words.name, given)) and not any(map(ABOUT_WORDS.search, bare[:3])):
            given = bare
        return given, rows_of(words.name, given) if isinstance(given, str) else data.block_rows("", given[:_CLUES])

    def _finish(
        self,
        name: str,
        puzzle: Puzzle,
        origin: str,
        words: Source | None,
        given: str | Sequence[Sequence[str]],
        listed: list[Row],
    ) -> Puzzle:
        told = _told(puzzle.skipped, f" of {name}" if words else "")
        if words:
            if has_unused_list := len(puzzle.words) > 1:
                self._notes.append(f"{name} also holds a list, which was not used because {words.name} is given.")
            listing, left_out = self._read_list(words.name, given, listed, puzzle.grid)
            puzzle = _with_list(puzzle, listing, [*puzzle.skipped, *left_out])._replace(has_unused_list=has_unused_list)
            told += _told(left_out, f" of {words.name}")

        cells = puzzle.grid
        holes = cells.rows * cells.columns - cells.size
        shape = f"{cells.rows:,} × {cells.columns:,} grid" + (f" with {plural(holes, 'hole')}" if holes else "")
        count = plural(len(puzzle.words), "word") if puzzle.words else "no word list"
        return puzzle._replace(
            directions=[typed or self._directions for typed in puzzle.directions],
            notes=[f"Read a {shape}{origin} and {count}{told}.", *self._notes, *puzzle.notes],
        )

    def _text(self, source: Source) -> str:
        return text_of(source, self._encoding, self._notes)

    def _open(self, source: Source) -> str | Sequence[Sequence[str]]:
        """Text is to be read. A list is to be taken as it is."""
        if not source.content:
            raise PuzzleError(f"{source.name} is empty.")
        return self._text(source) if isinstance(source.content, str | bytes) else source.content

    def _read_grid(
        self, name: str, content: str | Sequence[Sequence[str]], listed: Sequence[Row]
    ) -> tuple[Puzzle, str, list[Row], WordList]:
        """The grid, where it stands, the rows around it, and the list among those."""
        if not self.columns and self.puzzle == 1 and (bare := self._bare_rectangle(name, content, listed)):
            origin = f" from {line_span(1, bare[1])}" if isinstance(content, str) else ""
            return Puzzle(bare[0], [], [], [], is_folded=bare[0].rows != bare[1]), origin, [], NONE
        if not self._survey or self._survey[0] != content:
            rows = rows_of(name, content) if isinstance(content, str) else data.block_rows(name, content)
            self._survey = content, Survey(name, rows, self._evidence)
        return self._read_sheet(self._survey[1], listed)

    def _read_sheet(self, survey: Survey, listed: Sequence[Row]) -> tuple[Puzzle, str, list[Row], WordList]:
        sheet = Sheet(survey, listed, self._evidence, self.puzzle)
        grid = sheet.grid(self.columns)
        puzzle = Puzzle(grid, [], [], [], puzzles=sheet.puzzles, rival=sheet.rival(), is_folded=sheet.is_folded)
        self._notes += sheet.notes
        return puzzle._replace(first_line=sheet.first_line), sheet.origin, *sheet.list_of(grid)

    def _bare_rectangle(
        self, name: str, content: str | Sequence[Sequence[str]], listed: Sequence[Row]
    ) -> tuple[Grid, int] | None:
        """The grid and its number of lines, if it is equal rows in one case with no title or word at its ends."""
        lines = _bare_lines(name, content)
        letters = "".join(lines)
        if len(set(map(len, lines))) != 1 or clusters(letters) is not letters:
            return None
        check_cells(name, len(letters))
        placed = Placed(list(lines))
        if isinstance(content, str):
            likeness = Likeness(lines[1:7])
            if letters not in (letters.lower(), letters.upper()) or (
                len(lines) > 1 and max(map(likeness.of, (lines[0], lines[-1]))) > LIKE_A_WORD
            ):
                return None
            if min(len(lines), len(lines[0])) == 1 and (others := list(folds(lines, (), (), has_list=bool(listed)))):
                others.insert(0, (0.0, Placed([letters])))  # a row holds the same words as a column, and is faster
                best = max(others, key=lambda one: score(one[0], one[1], listed, self._evidence))[1]
                placed = best if best.is_folded else placed
                self._notes += filter(None, [placed.note])
        return Grid(placed.rows), len(lines)

    def _read_list(
        self, name: str, given: str | Sequence[Sequence[str]], rows: list[Row], grid: Grid
    ) -> tuple[WordList, list[Skipped]]:
        find = partial(self._evidence, grid)
        if not isinstance(given, str):
            return read_entries(name, data.texts(name, given), find, has_digits=grid.has_digits), []
        listing = ListReader(name, find, grid.has_digits).read(rows)
        skipped = [one._replace(is_of_list=True) for one in _skipped(rows, listing)]
        if not listing.words:
            first = f": {quote(skipped[0].text)} on line {skipped[0].line} is not one" if skipped else ""
            raise PuzzleError(f"{name} has no words{first}.")
        return listing, skipped


def _bare_lines(name: str, content: str | Sequence[Sequence[str]]) -> list[str]:
    """The lines, if each is nothing but letters. Such texts can be huge, and leave little to decide."""
    if not isinstance(content, str):
        lines = data.texts(name, content) if set(map(type, content)) == {str} else []
    elif content[:2000].replace("\n", "").replace("\r", "").isalpha() and "\n\n\n" not in content:
        lines = text.tidy(name, content).rstrip("\n").split("\n")
    else:
        return []
    return lines if "".join(lines).isalpha() and all(lines) else []


def _with_list(puzzle: Puzzle, listing: WordList, skipped: Sequence[Skipped]) -> Puzzle:
    return puzzle._replace(words=listing.words, directions=listing.directions, notes=listing.notes, skipped=skipped)


def _skipped(rows: Sequence[Row], listing: WordList) -> list[Skipped]:
    left_out = [row for row in rows if row.line not in listing.lines and not row.block and has_letters(row.text)]
    return sorted(
        Skipped(row.line, row.text.strip().removeprefix("#? "), row.line in listing.doubted) for row in left_out
    )


def _told(skipped: Sequence[Skipped], where: str) -> str:
    if not skipped:
        return ""
    texts = ", ".join([quote(one.text) for one in skipped[:3]] + ["…"] * (len(skipped) > 3))
    return f"; skipped {line_ranges([one.line for one in skipped])}{where} ({texts})"
