"""From words as people write them to the patterns that the search takes, and back to counts and matches."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from math import log

from ..model import letters
from ..model.directions import ALL, ALL_KEY, Directions, from_digits
from ..model.errors import PuzzleError
from ..model.grid import Grid
from ..model.phrasing import quote
from . import MAX_MATCHES, Hit, Mask, Search
from .chance import Chance

MAX_CUTS = 1000
_FEW = 20
"""A word's matches are kept if it has no more, as the board, the hints and the verdict all ask for them."""
_SUREST = 12.0
"""A long word is no surer a sign than this: it may be a title, or a row that is there twice."""


class Lookup:
    """One search for a list of words. A word is known by its place in the list."""

    def __init__(
        self,
        search: Search,
        words: Sequence[str],
        digits: Sequence[str],
        mask: Mask | None = None,
        *,
        is_exact: bool = False,
    ) -> None:
        """An exact lookup never takes a plain letter for the grid's accented one."""
        self.search, self.words, self.digits = search, words, digits
        are_alike = bool(digits) and digits.count(digits[0]) == len(digits)  # several times quicker than a set
        self._directions = {typed: from_digits(typed) for typed in (digits[:1] if are_alike else set(digits))}
        self.written = letters.search_keys(words)
        self.keys = self._spellings()
        """The spelling of each word that was sought."""
        self._in_grid = {} if is_exact else _as_the_grid_spells(search, self.written)
        self._cuts = None
        if search.grid.long_codes or self._in_grid:
            self._cuts = {key: _cuts(key, search.grid) for key in self.keys} | self._in_grid
        self._found = search.find(self._wanted(), mask)
        self.counts = self._counts()
        self._few_hits: dict[int, list[Hit]] = {}

    def directions(self, word: int) -> Directions:
        return self._directions[self.digits[word]]

    def patterns(self, word: int) -> Sequence[str]:
        return (self.keys[word],) if self._cuts is None else self._cuts[self.keys[word]]

    def is_capped(self, word: int) -> bool:
        capped = self._found.capped
        return bool(capped) and any((self.directions(word), pattern) in capped for pattern in self.patterns(word))

    def hits(self, word: int, limit: int = MAX_MATCHES) -> list[Hit]:
        if not self.counts[word]:
            return []
        if word in self._few_hits:
            return self._few_hits[word][:limit]
        each = [self._found.hits(pattern, self.directions(word), limit) for pattern in self.patterns(word)]
        hits = each[0] if len(each) == 1 else sorted((hit for hits in each for hit in hits), key=Hit.order)[:limit]
        if len(hits) == self.counts[word] <= _FEW:
            self._few_hits[word] = hits[:]
        return hits

    @cached_property
    def respelled(self) -> dict[int, str]:
        """The words that were found in a spelling other than their own, each with that spelling."""
        if self.keys is self.written and not self._in_grid:
            return {}
        return {
            word: "".join(map(self.search.grid.cell, self.hits(word, 1)[0].path)) if key in self._in_grid else key
            for word, key in enumerate(self.keys)
            if self.counts[word] and (key != self.written[word] or key in self._in_grid)
        }

    def _spellings(self) -> list[str]:
        """Replace the letters that the grid lacks: without accents or, if only that is found, spelled out."""
        text = "\n".join(self.written)
        lacking = set() if text.isascii() else set(text) - self.search.grid.characters
        if not lacking:
            return self.written
        plain = text.translate({ord(char): letters.without_accent(char) for char in lacking}).split("\n")
        spelled = text.translate({ord(char): letters.spelled_out(char) for char in lacking}).split("\n")
        if choices := [word for word, key in enumerate(plain) if key != spelled[word]]:
            rivals = [keys[word] for word in choices for keys in (plain, spelled)]
            counts = Lookup(
                self.search, rivals, [self.digits[word] for word in choices for _ in range(2)], is_exact=True
            ).counts
            for word, as_plain, as_spelled in zip(choices, counts[::2], counts[1::2], strict=True):
                if as_spelled and not as_plain:
                    plain[word] = spelled[word]
        return plain

    def _wanted(self) -> Mapping[Directions, Collection[str]]:
        if self._cuts is None and len(self._directions) == 1 and all(self.keys):
            return {self.directions(0): self.keys}
        wanted: dict[Directions, list[str]] = defaultdict(list)
        for word, key in enumerate(self.keys):
            if key:
                wanted[self.directions(word)] += self.patterns(word)
        return wanted

    def _counts(self) -> list[int]:
        counts = {typed: self._found.counts[directions] for typed, directions in self._directions.items()}
        if self._cuts is None:
            if len(counts) == 1:
                (found,) = counts.values()
                return [found[key] if key in found else 0 for key in self.keys]  # a call of `get` costs more
            return [counts[typed].get(key, 0) for key, typed in zip(self.keys, self.digits, strict=True)]
        return [
            sum(counts[typed].get(pattern, 0) for pattern in self.patterns(word))
            for word, typed in enumerate(self.digits)
        ]


def evidence(search: Search, texts: Collection[str]) -> dict[str, float]:
    """Those of the texts that are in the grid, each with the log odds against its being there by chance."""
    words = list(texts)
    lookup, chance = Lookup(search, words, [ALL_KEY] * len(words)), Chance(search)
    return {
        text: min(_SUREST, max(0.0, -log(chance.expected(lookup.patterns(word)[0], ALL) or 1e-99)))
        for word, text in enumerate(words)
        if lookup.counts[word]
    }


def _as_the_grid_spells(search: Search, keys: Sequence[str]) -> dict[str, list[str]]:
    """The patterns of words that are only there with the grid's ß, or with its accents if the list has none at all."""
    grid = search.grid
    if not (accented := {char for char in grid.characters if letters.without_accent(char) != char}):
        return {}
    text = "\n".join(keys)
    is_bare = text.isascii() or all(letters.without_accent(char) == char for char in set(text))
    changed = accented if is_bare else accented & {"ß"}
    if not changed or not (is_bare or "ss" in text):
        return {}
    spellings: dict[str, set[str]] = defaultdict(set)
    tables = [{ord(char): plain(char) for char in changed} for plain in (letters.without_accent, letters.spelled_out)]
    for table in tables[: 1 + (tables[0] != tables[1])]:
        plain = Search(grid.respelled(table), wrap=search.wrap, bend=search.bend)
        lookup = Lookup(plain, keys, [ALL_KEY] * len(keys), is_exact=True)
        for word, key in enumerate(keys):
            if letters.WILDCARD not in key:
                spellings[key] |= {"".join(map(grid.flat.__getitem__, hit.path)) for hit in lookup.hits(word)}
    return {key: sorted(found) for key, found in spellings.items() if found and found.isdisjoint(_cuts(key, grid))}


def _cuts(key: str, grid: Grid) -> list[str]:
    """Every way to write a word in the cells of a grid that has long ones: CH A T and C H A T.

    Where no cell fits, the letter itself is kept. That pattern is never found, but its near matches are.
    """
    if not grid.long_codes:
        return [key] if key else []
    longest = max(map(len, grid.long_codes))
    cuts: dict[int, list[str]] = {0: [""]}
    for at, char in enumerate(key):
        heads = cuts.pop(at, [])
        if len(heads) > MAX_CUTS:
            raise PuzzleError(f"{quote(key)} can be cut into this grid's cells in more than {MAX_CUTS:,} ways.")
        if not heads:
            continue
        ends = range(at + 2, min(at + longest, len(key)) + 1)
        steps = {end: grid.long_codes[key[at:end]] for end in ends if key[at:end] in grid.long_codes}
        if char in grid.codes or char == letters.WILDCARD or not (steps or cuts):
            steps[at + 1] = char
        for end, code in steps.items():
            cuts.setdefault(end, []).extend([head + code for head in heads])
    return cuts[len(key)] if key else []
