"""Find the dictionary's words in the grid, and rank them by how likely it is that someone put them there."""

import re
from math import log

from .. import letters
from ..dictionary import Dictionary
from ..search.chance import Chance
from ..search.lookup import Lookup
from .nesting import Nesting

SHORTEST = 4
MAX_BENT_CELLS = 2500
"""Nearly every short word is somewhere in a larger grid once words may bend."""
# How much more often setters pick a word of each tier of the built-in dictionary than one of its rarest.
_POPULARITY = {10: 300, 20: 200, 35: 40, 40: 10, 50: 5, 55: 2, 60: 2, 70: 1}
_PLANTED = 20
_LIKELY_ODDS = 0.1


class Discovery:
    def __init__(self, listed: Lookup, dictionary: Dictionary, digits: str) -> None:
        priors = _priors(dictionary) if listed.search.grid.size <= MAX_BENT_CELLS or not listed.search.bend else {}
        words = list(priors)
        self.lookup = lookup = Lookup(listed.search, words, [digits] * len(words), is_exact=True)
        chance = Chance(listed.search)

        # Of the entries that differ only in case or accents, the first speaks for all.
        seen = set(listed.keys)
        found = []
        for word, count in enumerate(lookup.counts):
            if count and lookup.keys[word] not in seen and len(letters.clusters(lookup.keys[word])) >= SHORTEST:
                seen.add(lookup.keys[word])
                found.append(word)

        nesting = Nesting(hit for word in range(len(listed.words)) for hit in listed.hits(word))
        odds = {}
        for word in sorted(found, key=lambda word: len(lookup.keys[word]), reverse=True):
            if free := [hit for hit in lookup.hits(word) if not nesting.hides(hit)]:
                nesting.add(free)
                expected = sum(chance.expected(pattern, lookup.directions(word)) for pattern in lookup.patterns(word))
                odds[word] = log(priors[words[word]]) - log(expected or 1e-300)
        self.ranked = sorted(odds, key=odds.__getitem__, reverse=True)
        self.likely = [word for word in self.ranked if odds[word] > log(_LIKELY_ODDS)]


def _priors(dictionary: Dictionary) -> dict[str, float]:
    """For each plain word, the chance that a puzzle has it on its list."""
    tiers = [(words, _POPULARITY[tier]) for tier, words in dictionary.tiers().items()]
    total = sum(len(words) * weight for words, weight in tiers)
    priors: dict[str, float] = {}
    for words, weight in tiers:
        text = "\n".join(words)
        others = {char for char in letters.distinct(text) if not (char.isalpha() or letters.is_mark(char))} - {"\n"}
        plain = re.findall(f"(?m)^[^\n{re.escape(''.join(others))}]{{{SHORTEST},}}$", text)
        priors |= dict.fromkeys(plain, _PLANTED * weight / (total or 1))
    return priors
