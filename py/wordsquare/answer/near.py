"""Why a word is missing: the places where it very nearly is."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import compress, product
from math import comb, fsum, prod
from typing import NamedTuple

from ..model.directions import ALL, Direction, Directions, opposite
from ..model.letters import WILDCARD
from ..model.typos import SLIPS, distance
from ..search import Hit, Path, Search
from ..search.chance import Chance
from ..search.geometry import Geometry
from ..search.lookup import Lookup
from .nesting import Nesting

MOST = 3
BATCH = 2000
# A near match is likely if chance would produce it fewer times than this, for one word and for the list.
_CHANCE_PER_WORD, _CHANCE_PER_LIST = 0.1, 20
_POSSIBLE = 100
"""So many times that is still worth a "possibly". Past it, a hint would be one among many."""
_SHORT = 5
"""So little is left of a word of up to four letters that it takes this much longer odds to be likely."""
_CLEAR = 4
"""And this many times the odds of its other near matches together. A word of three must have no others."""
_SLIP_LENGTHS = range(3, 65)
_LONG = 8
"""A word of this many letters is still known with two slips."""
_OWN_CELLS = 0.87
"""The share of a placed word's cells that no other word uses."""
_ANY_WAY = 0.3
"""Before any word is found, each direction counts as if this many words ran that way."""
_FAVOUR = {"direction": 10, "changed": 2, "swapped": 1, "wrap": 0.2, "added": 0.25, "dropped": 0.5, "twice": 0.5}
"""How readily each cause is believed."""
_MOST_HITS = 20
_WINDOWS = sorted(product(range(-2, 3), repeat=2), key=lambda window: abs(window[0]) + 2 * abs(window[1]))
"""How far two slips can move a word's start, and change its length."""


class Miss(NamedTuple):
    why: str
    hit: Hit
    likely: bool
    wanted: str
    """The word, with a code for each cell."""
    line: Path
    """Where the word would lie once mended. Empty if changing cells is not enough."""
    mend: dict[int, str]
    breaks: list[int]
    """The found words that the mend would take out of the grid."""


class _Guess(NamedTuple):
    word: int
    why: str
    patterns: list[str]
    directions: Directions
    expected: float
    """How often chance would produce any of the patterns."""


class _Found(NamedTuple):
    """The matches of the words that are there."""

    nesting: Nesting
    words: dict[Path, list[int]]
    ways: Counter[Direction]
    share: float
    """Of the grid's cells, those that any of them uses."""


class Explainer:
    """Explains the missing words of a list a batch at a time: one search serves many, and a huge list can wait."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup, self._chance = lookup, Chance(lookup.search)
        self._missing = [word for word, count in enumerate(lookup.counts) if not count]
        self._allowance = min(_CHANCE_PER_WORD, _CHANCE_PER_LIST / max(len(self._missing), 1))
        self._batches: dict[int, dict[int, list[Miss]]] = {}

    def misses(self, word: int) -> list[Miss]:
        """A missing word's near matches, best first."""
        first = bisect_left(self._missing, word) // BATCH * BATCH
        if first not in self._batches:
            self._batches[first] = self._explain(self._missing[first : first + BATCH])
        return self._batches[first].get(word, [])

    def _explain(self, missing: list[int]) -> dict[int, list[Miss]]:
        lookup, search = self._lookup, self._lookup.search
        words = [word for word in missing if lookup.keys[word] and not lookup.is_capped(word)]
        found: dict[int, list[tuple[float, str, Hit]]] = defaultdict(list)

        def follow(rules: Search, guesses: list[_Guess]) -> None:
            for guess, pattern, hit in _hits(rules, [one for one in guesses if one.expected < self._bar(one.why)]):
                # A slip that keeps a word's rare letters says more than one that loses them.
                odds = list(map(self._chance.per_place, guess.patterns))
                expected = guess.expected * self._chance.per_place(pattern) * len(odds) / (sum(odds) or 1)
                found[guess.word].append((self._by_chance(guess, hit, expected), guess.why, hit))

        follow(search, [*self._elsewhere(words, search, "direction"), *self._slips(_half_present(lookup, words))])
        if not search.wrap:
            wrapping = Search(search.grid, wrap=True, bend=search.bend)
            follow(wrapping, list(self._elsewhere(words, wrapping, "wrap")))
        unexplained = [word for word in words if all(place[0] > self._allowance for place in found[word])]
        for guess, hit in () if search.bend else self._with_two_slips(unexplained):
            found[guess.word].append((self._by_chance(guess, hit, guess.expected), guess.why, hit))
        return {word: self._best(word, places) for word, places in found.items()}

    def _best(self, word: int, places: list[tuple[float, str, Hit]]) -> list[Miss]:
        """Each place once, under its best explanation. A longer word shows only what is likely, if anything is."""
        best: list[tuple[float, str, Hit]] = []
        for chance, why, hit in sorted(places, key=lambda place: place[0]):
            if len(best) == MOST or chance > _POSSIBLE * self._allowance:
                break
            if not any(_same_place(hit, other) for _, _, other in best):
                best.append((chance, why, hit))
        wanted = self._lookup.patterns(word)[0]
        if len(wanted) > 4:
            likely = sum(chance < self._allowance for chance, _, _ in best)
            best = best[:likely] or best
        else:
            likely = bool(best) and self._stands_out(len(wanted), best)
        misses = []
        for rank, (_, why, hit) in enumerate(best):
            line, mend = ((), {}) if why in ("direction", "wrap") else self._mend(wanted, hit)
            misses.append(Miss(why, hit, rank < likely, wanted, line, mend, self._broken_by(mend)))
        return misses

    def _stands_out(self, length: int, best: list[tuple[float, str, Hit]]) -> bool:
        """Whether the first near match of a short word is likely."""
        (chance, why, _), *others = best
        if length < 4 and others:
            return False
        is_clear = _CLEAR * sum(chance / (other or 1e-300) for other, _, _ in others) < 1
        return is_clear and chance * (1 if why == "direction" else _SHORT) < self._allowance

    def _mend(self, wanted: str, hit: Hit) -> tuple[Path, dict[int, str]]:
        """With a letter too many or too few, the word keeps one end of the place, and its other letters move up."""
        search, (way, path) = self._lookup.search, hit
        grid, geometry, spare = search.grid, search.geometry, len(path) - len(wanted)
        if spare >= 0:
            lines = [path[: len(wanted)], path[spare:]]
        elif search.bend or len(wanted) > geometry.span(way):
            lines = []
        else:
            lines = [geometry.path(geometry.move(path[0], way, steps), way, len(wanted)) for steps in (0, spare)]
        mends = [
            (line, {at: code for at, code in zip(line, wanted, strict=True) if code not in (grid.flat[at], WILDCARD)})
            for line in lines
            if all(0 <= cell < len(grid.flat) and grid.flat[cell] in grid.codes for cell in line)
        ]
        return min(mends, key=lambda pair: (len(self._broken_by(pair[1])), len(pair[1])), default=((), {}))

    def _broken_by(self, mend: dict[int, str]) -> list[int]:
        found = self._found
        crossing = {word for cell in mend for path in found.nesting.through(cell) for word in found.words[path]}
        return [word for word in sorted(crossing) if not self._survives(word, mend)]

    def _survives(self, word: int, mend: dict[int, str]) -> bool:
        hits, patterns = self._lookup.hits(word, _MOST_HITS), self._lookup.patterns(word)
        return self._lookup.counts[word] > len(hits) or any(
            all(code == WILDCARD or cell not in mend for cell, code in zip(path, pattern, strict=True))
            for _, path in hits
            for pattern in patterns
            if len(pattern) == len(path)
        )

    def _bar(self, why: str) -> float:
        return _POSSIBLE * self._allowance * _FAVOUR[why]

    def _by_chance(self, guess: _Guess, hit: Hit, expected: float) -> float:
        """Cells that no found word uses are strong evidence, and a found word is no slip of another."""
        found = self._found
        if guess.why != "direction" and found.nesting.covers(hit):
            return float("inf")
        used, share = found.nesting.cells, found.share
        surprise = prod(
            (1 - _OWN_CELLS) / share if cell in used else _OWN_CELLS / (1 - share) for cell in hit.path[:20]
        )
        if guess.why != "direction":
            own = [found.ways[way] + _ANY_WAY for way in guess.directions]
            surprise *= (found.ways[hit.direction] + _ANY_WAY) * len(own) / sum(own)
        return expected / _FAVOUR[guess.why] / surprise

    @cached_property
    def _found(self) -> _Found:
        lookup, words, ways = self._lookup, defaultdict(list), Counter[Direction]()
        nesting = Nesting()
        for word in compress(range(len(lookup.counts)), lookup.counts):
            nesting.add(hits := lookup.hits(word, _MOST_HITS))
            for hit in hits:
                words[hit.path].append(word)
            if len(hits) == 1:
                ways[hits[0].direction] += 1
        share = min(0.95, max(1 - _OWN_CELLS, len(nesting.cells) / lookup.search.grid.size))
        return _Found(nesting, words, ways, share)

    def _elsewhere(self, words: list[int], search: Search, why: str) -> Iterator[_Guess]:
        """Guess that the word is intact, but runs in another direction or over an edge."""
        chance = Chance(search)
        for word in words:
            own, patterns = self._lookup.directions(word), list(self._lookup.patterns(word))
            directions, length = ALL if why == "direction" else own, len(patterns[0])
            if why == "wrap" or own != ALL:
                new_places = chance.places(length, directions) - self._chance.places(length, own)
                yield _Guess(word, why, patterns, directions, new_places * chance.per_place(patterns[0]))

    def _slips(self, words: list[int]) -> Iterator[_Guess]:
        for word in words:
            directions, intact = self._lookup.directions(word), self._lookup.patterns(word)[0]
            for why, variants in SLIPS.items():
                odds = {pattern: self._chance.per_place(pattern) for pattern in variants(intact) if len(pattern) > 2}
                if possible := sorted((pattern for pattern in odds if odds[pattern]), key=lambda p: (odds[p], p)):
                    expected = self._chance.places(len(possible[0]), directions) * fsum(odds.values())
                    yield _Guess(word, why, possible, directions, expected)

    def _with_two_slips(self, words: list[int]) -> Iterator[tuple[_Guess, Hit]]:
        """Two slips leave a third of a word intact. Each place where a third is gets a closer look."""
        lookup, geometry, guesses = self._lookup, self._lookup.search.geometry, []
        for word in words:
            pattern, directions = lookup.patterns(word)[0], lookup.directions(word)
            if _LONG <= len(pattern) < _SLIP_LENGTHS.stop:
                thirds = [pattern[len(pattern) * at // 3 : len(pattern) * (at + 1) // 3] for at in range(3)]
                thirds = [third for third in thirds if self._chance.expected(third, directions) < _MOST_HITS]
                kept = sorted(map(self._chance.per_place, pattern))[2:]
                expected = (
                    len(SLIPS) * comb(len(pattern), 2) * self._chance.places(len(pattern), directions) * prod(kept)
                )
                if expected < self._bar("twice"):
                    guesses.append(_Guess(word, "twice", thirds, directions, expected))
        for guess, _, (way, path) in _hits(lookup.search, guesses):
            pattern = lookup.patterns(guess.word)[0]
            offset = pattern.find(geometry.read(path[0], way, len(path)))
            if not _could_be(pattern, geometry, path[0], way, offset):
                continue
            for shift, extra in _WINDOWS:
                start, length = geometry.move(path[0], way, shift - offset), len(pattern) + extra
                run = geometry.read(start, way, length)
                if len(run) == length and run.split() == [run] and distance(run, pattern, 2) == 2:
                    yield guess, Hit(way, geometry.path(start, way, length))
                    break


def _could_be(pattern: str, geometry: Geometry, cell: int, way: Direction, offset: int) -> bool:
    """Two slips leave all but two letters within two cells of their places. `offset` is that of `cell`."""
    behind = geometry.read(cell, opposite(way), offset + 3)[:0:-1].rjust(offset + 2)
    line = behind + geometry.read(cell, way, len(pattern) - offset + 2)
    return sum([code not in line[at : at + 5] for at, code in enumerate(pattern)]) <= 2


def _half_present(lookup: Lookup, words: list[int]) -> list[int]:
    """One slip leaves one end of a word intact, so a word with neither end in the grid needs no more thought."""
    halves = {
        word: (pattern[: (len(pattern) - 1) // 2], pattern[(len(pattern) + 1) // 2 :])
        for word in words
        if len(pattern := lookup.patterns(word)[0]) in _SLIP_LENGTHS
    }
    if lookup.search.bend:
        return list(halves)
    found = lookup.search.find({ALL: [half for pair in halves.values() for half in pair]}).counts[ALL]
    return [word for word, (head, tail) in halves.items() if head in found or tail in found]


def _hits(search: Search, guesses: list[_Guess]) -> Iterator[tuple[_Guess, str, Hit]]:
    wanted: dict[Directions, list[str]] = defaultdict(list)
    for guess in guesses:
        wanted[guess.directions] += guess.patterns
    if wanted:
        found = search.find(wanted)
        for guess in guesses:
            for pattern in filter(found.counts[guess.directions].__contains__, guess.patterns):
                yield from ((guess, pattern, hit) for hit in found.hits(pattern, guess.directions, _MOST_HITS))


def _same_place(one: Hit, other: Hit) -> bool:
    return 2 * len(set(one.path) & set(other.path)) > len(one.path)
