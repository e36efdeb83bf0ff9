"""Choose one match for each word, so that the unused letters can spell a hidden message."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ..search import Hit
from ..search.lookup import Lookup
from .nesting import Nesting, places_of
from .tiling import Tiling

_MOST_PIECES = 20_000
"""With more matches than this, each word in turn takes one that is free, and none is taken back."""


class Choice(NamedTuple):
    hits: dict[int, Hit]
    doubtful: list[int]
    """The words that had several equally good matches."""
    is_unsettled: bool = False
    """Whether the search for bent matches that share no cell stopped at its limit."""


def choose(lookup: Lookup, words: list[int], given: Mapping[int, Sequence[Hit]]) -> Choice:
    """`given` are the user's own choices, which bent matches keep clear of."""
    words = list(filter(lookup.counts.__getitem__, words))
    if not lookup.search.bend:
        return _outside_others(lookup, words)
    places = {word: places_of(given[word] if word in given else lookup.hits(word)) for word in words}
    places = {word: own for word, own in places.items() if own}
    covers, is_whole = _apart(places, lookup.search.grid.size)
    if not covers:
        return _outside_others(lookup, words)._replace(is_unsettled=not is_whole)
    # Twins that only trade places leave nothing in doubt.
    first, last = ({(lookup.keys[word], hit.path) for word, hit in cover.items()} for cover in (covers[0], covers[-1]))
    chosen, doubtful = covers[0], []
    used = {cell for hit in chosen.values() for cell in hit.path}
    for word, hit in chosen.items():
        own = set(hit.path)
        has_room = sum(used.isdisjoint(cells - own) for cells in places[word]) > 1
        if has_room or (lookup.keys[word], hit.path) not in first & last:
            doubtful.append(word)
    return Choice(chosen, sorted(doubtful))


def _apart(places: Mapping[int, Mapping[frozenset[int], Hit]], size: int) -> tuple[list[dict[int, Hit]], bool]:
    """Up to two ways to give each word cells of its own, and whether every way was tried."""
    needed = sum(min(map(len, own)) for own in places.values())
    if needed > size or not places:
        return [], True
    pieces = [(word, hit) for word, own in places.items() for hit in own.values()]
    if len(pieces) > _MOST_PIECES:
        return _first_come(places), False
    cells = sorted({cell for _, hit in pieces for cell in hit.path})
    if needed > len(cells):
        return [], True
    # Where the words fill the board, a cell that none can take shows a dead end early.
    required = [*(~word for word in places), *(cells if needed == len(cells) else ())]
    tiling = Tiling([[~word, *hit.path] for word, hit in pieces], required)
    covers = [dict(map(pieces.__getitem__, cover)) for cover in islice(tiling.covers(), 2)]
    return covers or _first_come(places), not tiling.gave_up


def _first_come(places: Mapping[int, Mapping[frozenset[int], Hit]]) -> list[dict[int, Hit]]:
    chosen: dict[int, Hit] = {}
    used: set[int] = set()
    for word in sorted(places, key=lambda word: len(places[word])):
        if not (cells := next(filter(used.isdisjoint, places[word]), None)):
            return []
        chosen[word] = places[word][cells]
        used |= cells
    return [chosen]


def _outside_others(lookup: Lookup, words: list[int]) -> Choice:
    """Words may cross. Each takes its first match that lies inside no other word."""
    alike: dict[tuple[str, str], list[int]] = defaultdict(list)
    for word in words:
        alike[lookup.keys[word], lookup.digits[word]].append(word)
    hits = {entry: lookup.hits(repeats[0]) for entry, repeats in alike.items()}
    nesting = Nesting(hit for found in hits.values() for hit in found)
    chosen, doubtful = {}, []
    taken: set[frozenset[int]] = set()
    for entry, repeats in alike.items():
        # A word listed twice takes two places.
        places = places_of(hits[entry]).items()
        ranked = sorted(((cells in taken, nesting.hides(hit)), hit.order(), hit) for cells, hit in places)
        for turn, word in enumerate(repeats):
            rank, _, chosen[word] = ranked[turn if turn < len(ranked) else 0]
            taken.add(frozenset(chosen[word].path))
            if turn + 1 < len(ranked) and ranked[turn + 1][0] == rank:
                doubtful.append(word)
    return Choice(chosen, sorted(doubtful))
