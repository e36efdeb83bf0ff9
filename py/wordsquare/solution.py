"""The answer to a puzzle. Counts are ready at once; everything else is worked out when it is first read."""

from collections.abc import Iterable
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from . import letters
from .beyond import near, once
from .beyond.discovery import MAX_BENT_CELLS, Discovery
from .dictionary import Dictionary
from .grid import Grid
from .phrasing import quote, some
from .puzzle import Options, Puzzle
from .search import MAX_MATCHES, Hit, Mask, Search
from .search.lookup import Lookup

Cell = tuple[int, int]


class Match(NamedTuple):
    row: int
    column: int
    direction: str
    path: tuple[Cell, ...] | None = None
    """Every cell, where words may wrap or bend."""


class Near(NamedTuple):
    row: int
    column: int
    direction: str
    reads: str
    why: str
    path: tuple[Cell, ...]


class Listing:
    """What the words of one list share."""

    def __init__(self, lookup: Lookup) -> None:
        self.lookup = lookup

    @cached_property
    def explainer(self) -> near.Explainer:
        return near.Explainer(self.lookup)


class Word:
    """One entry of the list, or one discovered word."""

    __slots__ = ("_listing", "_place", "count")

    def __init__(self, listing: Listing, place: int, count: int) -> None:
        self._listing = listing
        self._place = place
        self.count = count

    def __repr__(self) -> str:
        return f"Word({self.word!r}, directions={self.directions!r}, count={self.count})"

    @property
    def word(self) -> str:
        return self._listing.lookup.words[self._place]

    @property
    def directions(self) -> str:
        return self._listing.lookup.digits[self._place]

    @property
    def capped(self) -> bool:
        return self._listing.lookup.is_capped(self._place)

    @property
    def matches(self) -> list[Match]:
        search = self._listing.lookup.search
        place, paths = search.grid.place, search.wrap or search.bend
        return [
            Match(*place(path[0]), direction.name, tuple(map(place, path)) if paths else None)
            for direction, path in self.hits()
        ]

    @property
    def near(self) -> list[Near]:
        grid = self._listing.lookup.search.grid
        return [
            Near(*grid.place(path[0]), direction.name, _reads(grid, path), why, tuple(map(grid.place, path)))
            for why, (direction, path) in ([] if self.count else self._listing.explainer.misses(self._place))
        ]

    def hits(self, limit: int = MAX_MATCHES) -> list[Hit]:
        """The matches as indexes into the grid, for the reports."""
        return self._listing.lookup.hits(self._place, limit)


class Solution:
    def __init__(self, puzzle: Puzzle, dictionary: Dictionary, options: Options) -> None:
        self.puzzle, self.dictionary, self.options = puzzle, dictionary, options
        self.rows, self.columns = puzzle.grid.rows, puzzle.grid.columns
        self.skipped, self.puzzles = list(puzzle.skipped), puzzle.puzzles
        self.doubts = list(puzzle.doubts)
        self.search = Search(puzzle.grid, wrap=options.wrap, bend=options.bend)
        self._mask = Mask(puzzle.grid)
        self._listed = Lookup(self.search, puzzle.words, puzzle.directions, None if options.once else self._mask)
        listing = Listing(self._listed)
        self.words = [Word(listing, place, count) for place, count in enumerate(self._listed.counts)]

    @cached_property
    def cells(self) -> list[list[str]]:
        """The grid in lower case. A hole is ""."""
        spelling = self.puzzle.grid.spelling(letters.lower)
        return [list(map(spelling.__getitem__, row)) for row in self.puzzle.grid.stored()]

    @cached_property
    def mask(self) -> list[str]:
        """For each row, "1" for a marked cell and "0" for any other."""
        if self.options.once:
            self._mask.mark(hit.path for hit in self._choices[0].values())
        elif not self.words:
            Lookup(
                self.search, [word.word for word in self.shown], [word.directions for word in self.shown], self._mask
            )
        return self._mask.rows()

    @cached_property
    def unused(self) -> str:
        grid = self.puzzle.grid
        unmarked = "".join(self.mask).encode().translate(bytes.maketrans(b"01", b"\1\0"))
        return "".join(compress("".join(grid.stored()), unmarked)).translate(
            str.maketrans(grid.spelling(letters.lower))
        )

    @cached_property
    def longest(self) -> str | None:
        return self.dictionary.longest(self.unused) if self.unused else None

    @cached_property
    def discovered(self) -> list[Word]:
        """With no list, or with `discover`: the dictionary's words that are in the grid, likely ones first."""
        if not self.discovers:
            return []
        lookup = self._discovery.lookup
        listing = Listing(lookup)
        return [Word(listing, word, lookup.counts[word]) for word in self._discovery.ranked]

    @property
    def discovers(self) -> bool:
        return self.options.discover or not self.words

    @property
    def likely(self) -> int:
        """How many of the discovered words were probably put there on purpose."""
        return len(self._discovery.likely) if self.discovers else 0

    @cached_property
    def shown(self) -> list[Word]:
        """The words that the mask and the report show: the list or, with no list, the likely discoveries."""
        return self.words or self.discovered[: self.likely]

    def marked(self, word: Word, limit: int = MAX_MATCHES) -> list[Hit]:
        """The matches of a shown word that are in the mask."""
        return [self._choices[0][word._place]] if self.options.once and word.count else word.hits(limit)

    @cached_property
    def notes(self) -> list[str]:
        """Sentences on what was assumed."""
        notes, listed = list(self.puzzle.notes), self._listed
        if listed.respelled:
            pairs = [
                f"{quote(listed.words[word])} as {letters.capital(spelling)}"
                for word, spelling in listed.respelled.items()
            ]
            notes.append(f"Found in another spelling: {some(pairs)}.")
        if self.options.once and (doubtful := self._choices[1]):
            words = [quote(self._shown_lookup.words[word]) for word in doubtful]
            notes.append(f"More than one match could be the intended one, and the first was marked: {some(words, 30)}.")
        if self.discovers and self.options.bend and self.puzzle.grid.size > MAX_BENT_CELLS:
            notes.append(f"Bent words are discovered only in grids of up to {MAX_BENT_CELLS:,} cells.")
        elif not self.words:
            notes.append(
                f"There is no word list, so the likely words of the dictionary ({self.dictionary.name}) are shown."
            )
        return notes

    @cached_property
    def _discovery(self) -> Discovery:
        return Discovery(self._listed, self.dictionary, self.options.directions)

    @property
    def _shown_lookup(self) -> Lookup:
        return self._listed if self.words else self._discovery.lookup

    @cached_property
    def _choices(self) -> tuple[dict[int, Hit], list[int]]:
        return once.choose(self._shown_lookup, [word._place for word in self.shown])


def _reads(grid: Grid, path: Iterable[int]) -> str:
    return "".join(letters.lower(grid.cell(index)) for index in path)
