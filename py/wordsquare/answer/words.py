"""The words of a solution, and where they are."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from ..model import letters
from ..model.grid import Grid
from ..search import MAX_MATCHES, Hit
from ..search.lookup import Lookup
from . import near

Cell = tuple[int, int]


class _Match(NamedTuple):
    row: int
    column: int
    direction: str
    path: tuple[Cell, ...] | None = None
    """Every cell, where words may wrap or bend."""


class Match(_Match):
    """It unpacks to four fields, and the rest is only an attribute."""

    reads: str = ""


class Difference(NamedTuple):
    row: int
    column: int
    has: str
    wanted: str


class _Near(NamedTuple):
    row: int
    column: int
    direction: str
    reads: str
    why: str
    path: tuple[Cell, ...]


class Near(_Near):
    """It unpacks to six fields, and the rest are only attributes."""

    likely: bool = True
    differences: tuple[Difference, ...] = ()
    """The cells to change so that the word is there, where changing cells is enough."""


class Listing:
    """What the words of one list share."""

    def __init__(self, lookup: Lookup, done: Iterable[str] = ()) -> None:
        self.lookup, self.done = lookup, frozenset(done)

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
        search, matches = self._listing.lookup.search, []
        place, has_paths = search.grid.place, search.wrap or search.bend
        for direction, path in self.hits():
            matches.append(Match(*place(path[0]), direction.name, tuple(map(place, path)) if has_paths else None))
            matches[-1].reads = _reads(search.grid, path)
        return matches

    @property
    def near(self) -> list[Near]:
        misses = [] if self.count else self._listing.explainer.misses(self._place)
        return [_near(self._listing.lookup.search.grid, miss) for miss in misses]

    def hits(self, limit: int = MAX_MATCHES) -> list[Hit]:
        """The matches as indexes into the grid, for the reports."""
        return self._listing.lookup.hits(self._place, limit)


def _reads(grid: Grid, path: Iterable[int]) -> str:
    return "".join(letters.lower(grid.cell(index)) for index in path)


def _near(grid: Grid, miss: near.Miss) -> Near:
    direction, path = miss.hit
    one = Near(*grid.place(path[0]), direction.name, _reads(grid, path), miss.why, tuple(map(grid.place, path)))
    spelling = {code: cell for cell, code in grid.long_codes.items()}
    differences = tuple(
        Difference(*grid.place(index), letters.lower(grid.cell(index)), spelling.get(code, code))
        for index, code in zip(path, miss.wanted, strict=False)
        if code not in (grid.flat[index], letters.WILDCARD)
    )
    one.likely = miss.likely
    one.differences = differences if len(path) == len(miss.wanted) and len(differences) <= 2 else ()
    return one
