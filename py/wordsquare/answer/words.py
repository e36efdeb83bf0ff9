"""The words of a solution, and where they are."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..model import letters
from ..model.grid import Grid
from ..search import MAX_MATCHES, Hit, Search
from ..search.lookup import Lookup
from . import near

Cell = tuple[int, int]


@dataclass(frozen=True)
class Match:
    row: int
    column: int
    direction: str
    end: Cell
    reads: str
    path: tuple[Cell, ...] | None = None
    """Every cell, where words may wrap or bend."""


class Difference(NamedTuple):
    row: int
    column: int
    has: str
    wanted: str


@dataclass(frozen=True)
class Near:
    row: int
    column: int
    direction: str
    reads: str
    why: str
    path: tuple[Cell, ...]
    likely: bool
    differences: tuple[Difference, ...]
    """The cells to change so that the word is there, where changing cells is enough."""
    mend: tuple[Difference, ...]
    """The same, and also where the word's other letters have to move up."""
    breaks: tuple[str, ...]
    """The listed words that the mend would take out of the grid."""


class Listing:
    """What the words of one list share."""

    def __init__(
        self, lookup: Lookup, done: Iterable[str] = (), candidates: Callable[[int], list[Hit]] = lambda _: []
    ) -> None:
        self.lookup, self.done, self.candidates = lookup, frozenset(done), candidates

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
    def done(self) -> bool:
        """Whether the picture shows it as already found."""
        return self.word in self._listing.done

    @property
    def capped(self) -> bool:
        return self._listing.lookup.is_capped(self._place)

    @property
    def matches(self) -> list[Match]:
        return [match_of(self._listing.lookup.search, hit) for hit in self.hits()]

    @property
    def candidates(self) -> list[Match]:
        """The words that an entry with blanks, or a clue with a length, may stand for. The likeliest is first."""
        return [match_of(self._listing.lookup.search, hit) for hit in self.candidate_hits()]

    def candidate_hits(self) -> list[Hit]:
        return self._listing.candidates(self._place)

    @property
    def near(self) -> list[Near]:
        misses = [] if self.count else self._listing.explainer.misses(self._place)
        return [_near(self._listing.lookup, miss) for miss in misses]

    def hits(self, limit: int = MAX_MATCHES) -> list[Hit]:
        """The matches as indexes into the grid, for the reports."""
        return self._listing.lookup.hits(self._place, limit)


def match_of(search: Search, hit: Hit) -> Match:
    (direction, path), place = hit, search.grid.place
    cells = tuple(map(place, path)) if search.wrap or search.bend else None
    return Match(*place(path[0]), direction.name, place(path[-1]), _reads(search.grid, path), cells)


def _reads(grid: Grid, path: Iterable[int]) -> str:
    return "".join(letters.lower(grid.cell(index)) for index in path)


def _near(lookup: Lookup, miss: near.Miss) -> Near:
    grid, (direction, path) = lookup.search.grid, miss.hit
    spelling = {code: cell for cell, code in grid.long_codes.items()}
    mend = tuple(
        Difference(*grid.place(index), letters.lower(grid.cell(index)), spelling.get(code, code))
        for index, code in miss.mend.items()
    )
    differences = mend if len(path) == len(miss.wanted) and len(mend) <= 2 else ()
    cells, breaks = tuple(map(grid.place, path)), tuple(dict.fromkeys(lookup.words[word] for word in miss.breaks))
    return Near(*cells[0], direction.name, _reads(grid, path), miss.why, cells, miss.likely, differences, mend, breaks)
