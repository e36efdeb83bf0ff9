"""What each language's words look like, small enough to fetch for all of them. `sitebuild/profiles.py` writes it."""

import os
import re
from functools import cache, cached_property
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


class Profile:
    def __init__(self, text: str, stems: set[str]) -> None:
        self.code, shares, self._costs = text.split("\n")
        fields = shares.split()
        self.shares = dict(zip(fields[::2], map(float, fields[1::2]), strict=True))
        """Each letter's share of the words that setters pick, with its accent."""
        self.stems = stems
        """Of the most popular words, and of those that look foreign, without accents."""

    @cached_property
    def chances(self) -> list[float]:
        """Of a symbol after two others, by the number that `triples` gives the three."""
        return list(map(_CHANCES.__getitem__, self._costs))

    def chance(self, word: str) -> float:
        """That a puzzle's word is this one, which is of the letters a to z."""
        chances = [_CHANCES[self._costs[triple]] for triple in triples(word + EDGE)]
        as_known = PER_STEM * prod(chances[STEM:]) if word[:STEM] in self.stems else 0
        return as_known + (1 - KNOWN) * prod(chances)


def triples(text: str) -> list[int]:
    """Each symbol with the two before it, as the digits of one number. The text is taken to follow two edges."""
    digits = (SYMBOLS.index(symbol) for symbol in text)
    return list(accumulate(digits, lambda before, digit: (before * BASE + digit) % BASE**3))


@cache
def profiles_in(folder: str) -> list[Profile]:
    with open(os.path.join(folder, "profiles.txt"), encoding="utf-8") as file:
        _, *texts, entries = file.read().split("\n#")
    stems: dict[str, set[str]] = {mark: set() for mark in ascii_uppercase[: len(texts)]}
    stem = ""
    for shared, rest, marks in re.findall(r"(\d)([a-z]+)([A-Z]+)", entries):
        stem = stem[: int(shared)] + rest
        for mark in marks:
            stems[mark].add(stem)
    return list(map(Profile, texts, stems.values()))
