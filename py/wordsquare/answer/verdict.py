"""Whether a puzzle is fit to hand out."""

import os
from collections import Counter
from functools import cached_property

from ..model.directions import ALL, ALL_KEY
from ..search import Hit, Search
from ..search.lookup import Lookup
from .nesting import Nesting

FAULTS = ("missing", "repeated", "nested", "rude")


class Verdict:
    """Each fault is a list of words, once each and in the list's order."""

    def __init__(self, listed: Lookup, language: str, folder: str) -> None:
        self._listed, self._language, self._folder = listed, language, folder
        entries = list(zip(listed.keys, listed.digits, strict=True))
        times = Counter(entries)
        firsts: dict[tuple[str, str], int] = {}
        for word, entry in enumerate(entries):
            firsts.setdefault(entry, word)
        found = {word: listed.hits(word) for word in firsts.values() if listed.counts[word]}
        self._nesting = Nesting(hit for hits in found.values() for hit in hits)
        self.places: dict[str, list[int]] = {fault: [] for fault in FAULTS[:3]}
        """Where on the list the words with each fault are."""
        self.places["missing"] = [word for word in firsts.values() if not (word in found or listed.is_capped(word))]
        spots, used = {}, set()
        for word, hits in found.items():
            # A palindrome's two readings are one place.
            places = {frozenset(hit.path): hit for hit in reversed(hits)}
            free = [hit for hit in places.values() if not self._nesting.hides(hit)]
            spots[word] = len(places)
            if len(free) > times[entries[word]]:
                self.places["repeated"].append(word)
            if not free:
                self.places["nested"].append(word)
            used |= {hit.direction for hit in free if len(hit.path) > 1}
        self.doubled = [word for entry, word in firsts.items() if times[entry] > spots.get(word, 1)]
        """Where the words are that the list has more often than the grid. That is worth a remark, but is no fault."""
        self.missing, self.repeated, self.nested = (
            [listed.words[word] for word in self.places[fault]] for fault in FAULTS[:3]
        )
        self.directions = [way.name for way in ALL if way in used]

    @property
    def rude(self) -> list[str]:
        return list(self.rude_hits)

    @property
    def ok(self) -> bool:
        return not any(getattr(self, fault) for fault in FAULTS)

    @cached_property
    def misdirected(self) -> dict[int, list[Hit]]:
        """The missing words that are there in a direction that is not allowed, by where they are on the list."""
        listed = self._listed
        bound = [word for word in self.places["missing"] if listed.directions(word) != ALL]
        anyhow = Lookup(listed.search, [listed.words[word] for word in bound], [ALL_KEY] * len(bound))
        return {word: anyhow.hits(at) for at, word in enumerate(bound) if anyhow.counts[at]}

    @cached_property
    def rude_hits(self) -> dict[str, list[Hit]]:
        """A reader sees them along straight lines, whatever the puzzle's rules. ASS in GRASS is no fault."""
        with open(os.path.join(self._folder, "rude.txt"), encoding="utf-8") as file:
            words = list(
                dict.fromkeys(
                    word for code, *own in map(str.split, file) if code in ("en", self._language) for word in own
                )
            )
        lookup = Lookup(
            Search(self._listed.search.grid, wrap=False, bend=False), words, [ALL_KEY] * len(words), is_exact=True
        )
        covers = self._nesting.covers
        loose = {word: [hit for hit in lookup.hits(at) if not covers(hit)] for at, word in enumerate(words)}
        return {word: hits for word, hits in loose.items() if hits}

    def __repr__(self) -> str:
        return f"Verdict({', '.join(f'{fault}={getattr(self, fault)}' for fault in FAULTS)})"
