"""Every file is a book: a lazy sequence of puzzles. A paste is a book of one page."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import inf

from ..model.errors import NoGrid, NoSuchPuzzle, PuzzleError
from ..model.grid import Grid
from ..model.letters import search_keys
from ..model.phrasing import plural
from ..model.puzzle import Options, Puzzle
from ..model.scan import Area, Pixels
from ..sources import Source, is_file
from ..sources.page import NOWHERE, ORNAMENT
from . import keys, sightings
from .pairing import paired
from .sightings import Sighting
from .survey import Decode, Survey, by_pillow
from .words.blocks import Gathering

_AHEAD = 2
"""So many pages after a puzzle are read to tell whether it is alone: its list, and its key."""
_SUDOKU = 81
_EXAMPLES = 3
"""So many words may be shown in a small grid that explains the rules."""


class Book:
    """Whatever interrupts it, it can be asked again: the page fetches a reader or decodes a picture in between."""

    def __init__(
        self,
        source: Source,
        words: Source | None = None,
        options: Options = Options(),  # noqa: B008 - it cannot be changed
        decode: Decode = by_pillow,
        area: Area | None = None,
    ) -> None:
        """With no `words`, each list is sought in the book. `area` is the part of a picture to read."""
        for one in filter(None, (source, words)):
            if options.strict and is_file(one.content):
                raise PuzzleError(f"{one.name} is a picture or a document, and the strict format is plain text.")
        self.name, self._source, self._words, self._options, self._decode = source.name, source, words, options, decode
        self._is_given_twice = bool(words and words.content == source.content)
        self._survey = Survey(source, options, decode, area)
        self._survey.has_given_list = bool(words) and not self._is_given_twice
        self._survey.reader.open_list(None if words and is_file(words.content) else words, self._is_given_twice)
        self._puzzles: list[Sighting] = []
        self._judged = 0

    def with_list(self, words: Source) -> Book:
        """The same file, whose pictures are not read again."""
        other = Book(self._source, words, self._options, self._decode)
        other._survey.pictures = self._survey.pictures
        return other

    def has(self, number: int, within: float = inf) -> bool:
        """Judging by the first pages, if it is `within` so many."""
        while len(self._puzzles) < number and self._judged < min(within, len(self._survey.pages)):
            kept = list(self._puzzles)
            for one in self._survey.on(self._judged)[1]:
                if not (self._is_key(one, kept) or self._is_extra(one, kept)):
                    kept.append(one)
            self._puzzles, self._judged = kept, self._judged + 1
        return number <= len(self._puzzles)

    def page_of(self, number: int) -> int:
        """Also of a puzzle that cannot be read."""
        return self._survey.text_on(self._sighting(number).index)[0].number

    def count(self) -> int:
        """It reads every page."""
        while self.has(len(self._puzzles) + 1):
            pass
        return len(self._puzzles)

    @property
    def unread(self) -> int:
        """How many pages have not been looked at."""
        return len(self._survey.pages) - self._judged

    @property
    def known(self) -> int:
        """How many puzzles the other pages hold."""
        return len(self._puzzles)

    def picture_for(self, number: int) -> Callable[[], Pixels] | None:
        """Where a puzzle that cannot be read was sought."""
        if not self._survey.pages:
            return None
        page = self._survey.text_on(self._puzzles[number - 1].index if number <= self.known else 0)[0]
        return partial(self._survey.pixels, page) if page.picture else None

    def grid(self, number: int) -> Puzzle:
        """Before its list is sought, which in a picture takes as long again."""
        return self._sighting(number).puzzle

    def puzzle(self, number: int) -> Puzzle:
        one = self._sighting(number)
        page = self._survey.on(one.index)[0]
        puzzle = one.puzzle if page.text else paired(self._survey, one, range(len(self._survey.pages)))
        is_given = self._words and not (self._is_given_twice and puzzle.words)
        done: Collection[str] = ()
        if self._words and is_given and is_file(self._words.content):
            entries, done = Book(self._words, None, self._options, self._decode).entries(puzzle.grid)
            self._survey.reader.open_list(Source(self._words.name, entries))
        if is_given:
            puzzle = self._survey.reader.with_given_list(self.name, puzzle)
        if one.nth is not None and puzzle.scan and puzzle.words != puzzle.scan.words:
            read = sightings.scanned(
                self._survey.picture(one.index).with_list(one.nth, puzzle.words, self._survey.search)
            )
            notes = read.notes + [note for note in puzzle.notes if note not in one.puzzle.notes]
            puzzle = puzzle._replace(grid=read.grid, doubts=read.doubts, done=read.done, scan=read.scan, notes=notes)
        if not (page.text or page.rows) and self._options.columns not in (None, puzzle.grid.columns):
            width = plural(puzzle.grid.columns, "column")
            raise PuzzleError(f"The grid in {self.name} has {width}. Only a grid in a text can be folded.")
        return self._survey.reader.finished(
            puzzle._replace(
                notes=self._choice(number, one.index) + puzzle.notes,
                origin=page.name or puzzle.origin or ("a picture" if puzzle.scan else ""),
                page=page.number,
                count_puzzles=self.count,
                picture=partial(self._survey.pixels, page) if page.picture else page.shown,
                done=[*puzzle.done, *done],
            ),
            self.name if is_given else "",
        )

    def entries(self, grid: Grid | None) -> tuple[list[str], list[str]]:
        """Of a file that has only words, and those of them that are crossed off. A grid helps to read them."""
        gathering, pages = Gathering(self.name, grid or Grid(["-"]), self._survey.evidence), list(self._survey.pages)
        parts = [gathering.parts(page.paragraphs()) for page in pages]
        for own in parts:
            gathering.add(gathering.chosen(own, NOWHERE))
        for own in () if gathering.listing.words else parts:
            gathering.add(gathering.guessed(own))
        words = [f"{word} {typed}".rstrip() for word, typed in zip(*gathering.listing[:2], strict=True)]
        done: list[str] = []
        for index in [] if words else [at for at, page in enumerate(pages) if page.picture]:
            seen, marked = self._survey.words_seen(index, grid)
            words, done = words + seen, done + marked
        if not words:
            raise PuzzleError(f"No word list was found in {self.name}.")
        return words, done

    def _sighting(self, number: int) -> Sighting:
        if self.has(number):
            return self._puzzles[number - 1]
        if self._puzzles:
            holds = plural(len(self._puzzles), "puzzle")
            raise NoSuchPuzzle(f"{self.name} holds {holds}, so it has no puzzle {number:,}.")
        if len(self._survey.pages) == 1 and self._survey.pages[0].picture and not self._survey.pages[0].blocks:
            raise self._survey.picture(0).without_grid()
        raise NoGrid(f"{self.name} has no grid of letters, as text or as a picture.")

    def _choice(self, number: int, index: int) -> list[str]:
        """Only what is known without reading far."""
        if not self.has(2, index + 1 + _AHEAD):
            return [f"{self.name} has further pages, which may hold other puzzles."] if self.unread else []
        holds = "several" if self.unread else f"{self.known:,}"
        return [f"{self.name} holds {holds} puzzles. This is puzzle {number:,}; you can choose another."]

    def _is_extra(self, one: Sighting, earlier: Sequence[Sighting]) -> bool:
        """What only the pages around it give away: a key that comes first, a cover's tiles, an example, a sudoku."""
        if len(self._survey.pages) == 1:
            return False
        cells, survey = "".join(one.rows), self._survey
        size, is_small = len(cells.replace(".", "")), 0 < len(cells) <= ORNAMENT and not earlier
        is_sudoku = len(cells) == _SUDOKU and cells.replace(".", "").isdecimal() and bool(earlier)
        if not (is_small or is_sudoku or size < len(cells)):
            return False
        pages = range(one.index + 1, min(len(survey.pages), one.index + 1 + (_AHEAD + 1 if is_small else 1)))
        later = {sum(map(str.isalnum, "".join(two.rows))): two for at in pages for two in survey.text_on(at)[1]}
        if size < len(cells) and any(more > size and keys.repeats(one.rows, two.rows) for more, two in later.items()):
            return True
        if not (one.grid and (is_sudoku or (is_small and max(later, default=0) > 2 * size))):
            return False
        if len(survey.evidence(one.grid, paired(survey, one, range(one.index, pages.stop)).words)) > _EXAMPLES:
            return False
        note = f"A grid on page {survey.text_on(one.index)[0].number} has no list, and was not taken for a puzzle."
        if note not in survey.reader.notes:
            survey.reader.notes.append(note)
        return True

    def _is_key(self, one: Sighting, earlier: Sequence[Sighting]) -> bool:
        """A grid that repeats an earlier one, and brings no other list. A text has already set its own keys aside."""
        page = self._survey.on(one.index)[0]
        for other in reversed(earlier):
            if one.rows and other.rows and keys.repeats(one.rows, other.rows):
                is_piece = sum(map(str.isalnum, "".join(one.rows))) < sum(map(len, other.rows)) / 2
                if other.index == one.index and (page.text or page.rows) and not is_piece:
                    continue
                if is_piece or not (one.grid and other.grid):
                    return True
                own = set(search_keys(paired(self._survey, one, range(one.index, one.index + 1)).words))
                theirs = set(search_keys(paired(self._survey, other, range(max(other.index + 1, one.index))).words))
                fresh = self._survey.evidence(other.puzzle.grid, own - theirs)
                if not theirs or 2 * len(fresh) <= max(len(own), 2):
                    return True
        return False
