"""Why a word is missing: the places where it very nearly is."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..directions import ALL, Directions
from ..search import Hit, Search
from ..search.chance import Chance
from ..search.lookup import Lookup
from ..slips import SLIPS

MOST = 3
# A kind of slip is worth naming if chance would produce it fewer times than this, for one word and for the list.
_CHANCE_PER_WORD, _CHANCE_PER_LIST = 0.1, 20
_SLIP_LENGTHS = range(4, 65)
BATCH = 2000


class Miss(NamedTuple):
    why: str
    hit: Hit


class _Guess(NamedTuple):
    word: int
    why: str
    patterns: list[str]
    directions: Directions


class Explainer:
    """Explains the missing words of a list a batch at a time: one search serves many, and a huge list can wait."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup
        self._missing = [word for word, count in enumerate(lookup.counts) if not count]
        self._allowance = min(_CHANCE_PER_WORD, _CHANCE_PER_LIST / max(len(self._missing), 1))
        self._batches: dict[int, dict[int, list[Miss]]] = {}

    def misses(self, word: int) -> list[Miss]:
        """A missing word's near matches, best first."""
        first = bisect_left(self._missing, word) // BATCH * BATCH
        if first not in self._batches:
            self._batches[first] = _explain(self._lookup, self._missing[first : first + BATCH], self._allowance)
        return self._batches[first].get(word, [])


def _explain(lookup: Lookup, missing: list[int], allowance: float) -> dict[int, list[Miss]]:
    search = lookup.search
    words = [word for word in missing if lookup.keys[word] and not lookup.is_capped(word)]
    misses: dict[int, list[Miss]] = defaultdict(list)
    # That the whole word is there in another direction is worth knowing even at longer odds.
    _follow(search, list(_elsewhere(lookup, words, search, "direction", 10 * allowance)), misses)
    if not search.wrap:
        wrapping = Search(search.grid, wrap=True, bend=search.bend)
        _follow(wrapping, list(_elsewhere(lookup, words, wrapping, "wrap", allowance)), misses)
    _follow(search, list(_slips(lookup, _half_present(lookup, words), allowance)), misses)
    return misses


def _elsewhere(lookup: Lookup, words: list[int], search: Search, why: str, allowance: float) -> Iterator[_Guess]:
    """Guess that the word is intact, but runs in another direction or over an edge."""
    chance, unwrapped = Chance(search), Chance(lookup.search)
    for word in words:
        own, patterns = lookup.directions(word), list(lookup.patterns(word))
        directions = ALL if why == "direction" else own
        length = len(patterns[0])
        new_places = chance.places(length, directions) - unwrapped.places(length, own)
        if (why == "wrap" or own != ALL) and new_places * chance.per_place(patterns[0]) < allowance:
            yield _Guess(word, why, patterns, directions)


def _half_present(lookup: Lookup, words: list[int]) -> list[int]:
    """One slip leaves one end of a word intact, so a word with neither end in the grid needs no more thought."""
    halves = {
        word: (pattern[: (len(pattern) - 1) // 2], pattern[(len(pattern) + 1) // 2 :])
        for word in words
        if len(pattern := lookup.patterns(word)[0]) in _SLIP_LENGTHS
    }
    if lookup.search.bend or len(halves) < lookup.search.grid.size:
        return list(halves)  # In all but a small grid, short ends are everywhere.
    found = lookup.search.find({ALL: [half for pair in halves.values() for half in pair]}).counts[ALL]
    return [word for word, (head, tail) in halves.items() if head in found or tail in found]


def _slips(lookup: Lookup, words: list[int], allowance: float) -> Iterator[_Guess]:
    chance = Chance(lookup.search)
    for word in words:
        directions, intact = lookup.directions(word), lookup.patterns(word)[0]
        most = allowance if len(intact) > 4 else allowance / 5  # little is left of so short a word
        for why, variants in SLIPS.items():
            odds = {pattern: chance.per_place(pattern) for pattern in variants(intact)}
            possible = sorted((pattern for pattern in odds if odds[pattern]), key=lambda p: (odds[p], p))
            if possible and chance.places(len(possible[0]), directions) * sum(odds.values()) < most:
                yield _Guess(word, why, possible, directions)


def _follow(search: Search, guesses: list[_Guess], misses: dict[int, list[Miss]]) -> None:
    """Search for the guesses, and keep each place once, under its best explanation."""
    if not guesses:
        return
    wanted: dict[Directions, list[str]] = defaultdict(list)
    for guess in guesses:
        wanted[guess.directions] += guess.patterns
    found = search.find(wanted)
    for word, why, patterns, directions in guesses:
        for pattern in filter(found.counts[directions].__contains__, patterns):
            for hit in found.hits(pattern, directions, 2 * MOST):
                known = misses[word]
                if len(known) < MOST and not any(_same_place(hit, miss.hit) for miss in known):
                    known.append(Miss(why, hit))


def _same_place(one: Hit, other: Hit) -> bool:
    return 2 * len(set(one.path) & set(other.path)) > len(one.path)
