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
        return [_near(self._listing.lookup.search.grid, miss) for miss in misses]

    def hits(self, limit: int = MAX_MATCHES) -> list[Hit]:
        """The matches as indexes into the grid, for the reports."""
        return self._listing.lookup.hits(self._place, limit)


def match_of(search: Search, hit: Hit) -> Match:
    (direction, path), place = hit, search.grid.place
    cells = tuple(map(place, path)) if search.wrap or search.bend else None
    return Match(*place(path[0]), direction.name, place(path[-1]), _reads(search.grid, path), cells)


def _reads(grid: Grid, path: Iterable[int]) -> str:
    return "".join(letters.lower(grid.cell(index)) for index in path)


def _near(grid: Grid, miss: near.Miss) -> Near:
    direction, path = miss.hit
    spelling = {code: cell for cell, code in grid.long_codes.items()}
    differences = tuple(
        Difference(*grid.place(index), letters.lower(grid.cell(index)), spelling.get(code, code))
        for index, code in zip(path, miss.wanted, strict=False)
        if code not in (grid.flat[index], letters.WILDCARD)
    )
    if len(path) != len(miss.wanted) or len(differences) > 2:
        differences = ()
    cells = tuple(map(grid.place, path))
    return Near(*cells[0], direction.name, _reads(grid, path), miss.why, cells, miss.likely, differences)
