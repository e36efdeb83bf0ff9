"""Whether a puzzle is fit to hand out."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from ..model.directions import ALL, ALL_KEY
from ..model.letters import WILDCARD
from ..search import Hit, Search
from ..search.lookup import Lookup
from .discovery import Discovery
from .nesting import Nesting
from .vocabulary import Vocabulary
from .words import Match, match_of

FAULTS = ("missing", "repeated", "nested", "rude")


class Verdict:
    """Each fault is a list of words, once each and in the list's order."""

    def __init__(self, listed: Lookup, vocabulary: Vocabulary, discover: Callable[[], Discovery] | None) -> None:
        """The last two need a language's data, so only rude words use them. `discover` goes along straight lines."""
        self._listed, self._vocabulary, self._discover = listed, vocabulary, discover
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
        rude, search = self._vocabulary.rude, Search(self._listed.search.grid, wrap=False, bend=False)
        loose: dict[str, list[Hit]] = {}
        seen = set()
        for words, is_exact in (rude.forbidden, False), (rude.sought, True):
            lookup = Lookup(search, words, [ALL_KEY] * len(words), is_exact=is_exact)
            for at, key in enumerate(lookup.keys):
                if lookup.counts[at] and key not in seen:
                    seen.add(key)
                    loose[words[at]] = list({frozenset(hit.path): hit for hit in lookup.hits(at)[::-1]}.values())
        loose = _outside(loose, self._nesting)
        for innocent in self._listed_anyhow, self._discovered:
            loose = loose and _outside(loose, Nesting(innocent()))
        return {word: sorted(hits, key=Hit.order) for word, hits in loose.items()}

    @property
    def rude_matches(self) -> dict[str, list[Match]]:
        """Where each rude word is."""
        search = Search(self._listed.search.grid, wrap=False, bend=False)
        return {word: [match_of(search, hit) for hit in hits] for word, hits in self.rude_hits.items()}

    def _listed_anyhow(self) -> list[Hit]:
        """Where the words that are bound to some directions lie in any."""
        listed = self._listed
        bound = [
            text
            for word, text in enumerate(listed.words)
            if listed.directions(word) != ALL and WILDCARD not in listed.keys[word]
        ]
        anyhow = Lookup(listed.search, bound, [ALL_KEY] * len(bound))
        return [hit for at in range(len(bound)) for hit in anyhow.hits(at)]

    def _discovered(self) -> list[Hit]:
        found = self._discover() if self._discover else None
        return [hit for word in found.ranked for hit in found.lookup.hits(word)] if found else []

    def __repr__(self) -> str:
        return f"Verdict({', '.join(f'{fault}={getattr(self, fault)}' for fault in FAULTS)})"


def _outside(found: dict[str, list[Hit]], words: Nesting) -> dict[str, list[Hit]]:
    return {word: loose for word, hits in found.items() if (loose := [hit for hit in hits if not words.covers(hit)])}
