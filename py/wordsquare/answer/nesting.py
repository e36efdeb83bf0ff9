"""Whether a match lies inside a longer one, as SUN does in SUNSET."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ..search import Hit, Path


class Nesting:
    def __init__(self, hits: Iterable[Hit] = ()) -> None:
        self._through: dict[int, list[Path]] = defaultdict(list)
        self.cells = self._through.keys()
        self.add(hits)

    def add(self, hits: Iterable[Hit]) -> None:
        for _, path in hits:
            for cell in path:
                self._through[cell].append(path)

    def through(self, cell: int) -> Sequence[Path]:
        return self._through.get(cell, ())

    def hides(self, hit: Hit) -> bool:
        return any(self.around(hit))

    def covers(self, hit: Hit) -> bool:
        """Whether one match has all of this one's cells, in whatever order."""
        return any(set(hit.path).issubset(other) for other in self._through.get(hit.path[0], ()))

    def around(self, hit: Hit) -> Iterator[Path]:
        """The longer matches that this one lies inside."""
        path = hit.path
        for other in self._through.get(path[0], ()):
            if len(other) > len(path) and path[-1] in other:
                first, last = sorted((other.index(path[0]), other.index(path[-1])))
                if other[first : last + 1] in (path, path[::-1]):
                    yield other


def places_of(hits: Iterable[Hit]) -> dict[frozenset[int], Hit]:
    """Matches on the same cells are one place, as a palindrome's two readings are."""
    places: dict[frozenset[int], Hit] = {}
    for hit in hits:
        places.setdefault(frozenset(hit.path), hit)
    return places
