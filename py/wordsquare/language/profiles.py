"""What each language's words look like, small enough to fetch for all of them. `sitebuild/profiles.py` writes it."""

import os
import re
from collections.abc import Callable
from functools import cache, cached_property, partial
from itertools import accumulate
from math import exp, prod
from string import ascii_lowercase, ascii_uppercase

EDGE = "`"
"""Stands before and after a word."""
SYMBOLS = EDGE + ascii_lowercase
BASE = len(SYMBOLS)
STEM = 6
"""A word is known by so many of its first letters."""
STEP = 0.9
"""Costs are stored as letters, from "a" for none, in steps of so many nats."""
KNOWN = 0.6
"""The share of a puzzle's words whose stems a profile has."""
PER_STEM = KNOWN / 4500
"""How often a puzzle's word begins with any one of them."""
_CHANCES = {letter: exp(-STEP * cost) for cost, letter in enumerate(ascii_lowercase)}


class _Stems:
    """Those of all languages. A short list asks for few, so they are unpacked by their first two letters."""

    def __init__(self, entries: str) -> None:
        starts, first = {}, ""
        for start in re.finditer(r"0([a-z])([a-z])|1([a-z])", entries):
            first = start[1] or first
            starts[first + (start[2] or start[3])] = start.start()
        ends = [*starts.values(), len(entries)][1:]
        self._packed = {pair: entries[start:end] for (pair, start), end in zip(starts.items(), ends, strict=True)}
        self._marks: dict[str, str] = {}

    def has(self, mark: str, stem: str) -> bool:
        """Each language has a capital for its mark."""
        if packed := self._packed.get(last := stem[:2]):
            for shared, rest, marks in re.findall(r"(\d)([a-z]+)([A-Z]+)", packed):
                last = last[: int(shared)] + rest
                self._marks[last] = marks
            self._packed.pop(stem[:2], None)
        return mark in self._marks.get(stem, "")


class Profile:
    def __init__(self, text: str, has_stem: Callable[[str], bool]) -> None:
        self.code, shares, self._costs = text.split("\n")
        fields = shares.split()
        self.shares = dict(zip(fields[::2], map(float, fields[1::2]), strict=True))
        """Each letter's share of the words that setters pick, with its accent."""
        self.has_stem = has_stem
        """It has those of the most popular words, and of those that look foreign, without accents."""

    @cached_property
    def chances(self) -> list[float]:
        """Of a symbol after two others, by the number that `triples` gives the three."""
        return list(map(_CHANCES.__getitem__, self._costs))

    def chance(self, word: str) -> float:
        """That a puzzle's word is this one, which is of the letters a to z."""
        chances = [_CHANCES[self._costs[triple]] for triple in triples(word + EDGE)]
        as_known = PER_STEM * prod(chances[STEM:]) if self.has_stem(word[:STEM]) else 0
        return as_known + (1 - KNOWN) * prod(chances)


def triples(text: str) -> list[int]:
    """Each symbol with the two before it, as the digits of one number. The text is taken to follow two edges."""
    digits = (SYMBOLS.index(symbol) for symbol in text)
    return list(accumulate(digits, lambda before, digit: (before * BASE + digit) % BASE**3))


@cache
def profiles_in(folder: str) -> list[Profile]:
    with open(os.path.join(folder, "profiles.txt"), encoding="utf-8") as file:
        _, *texts, entries = file.read().split("\n#")
    stems = _Stems(entries)
    return [Profile(text, partial(stems.has, mark)) for text, mark in zip(texts, ascii_uppercase, strict=False)]
