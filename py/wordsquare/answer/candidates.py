"""What an entry may stand for, if it has blanks (W?????) or is a clue with a length: Striped horse (5)."""

import re
from collections import Counter
from functools import cache, cached_property

from ..model import letters
from ..model.directions import ALL_KEY
from ..model.puzzle import USUAL_SHORTEST
from ..search import MAX_MATCHES, Hit
from ..search.lookup import Lookup
from .discovery import Discovery
from .vocabulary import Vocabulary

_SHORT_ANSWERS = 5
"""So many words are offered for a clue of three letters, as chance makes dozens."""


class Candidates:
    def __init__(self, listed: Lookup, vocabulary: Vocabulary) -> None:
        """`vocabulary` is read only for an entry that needs it, as that settles the language."""
        self._listed, self._vocabulary = listed, vocabulary
        self._discoveries: dict[str, Discovery] = {}
        self._spellings = cache(_spellings)

    def of(self, word: int) -> list[Hit]:
        """The likeliest first."""
        listed = self._listed
        if listed.counts[word]:
            return self._fitting(word) if letters.WILDCARD in listed.keys[word] else []
        length = letters.clue_length(listed.words[word])
        return self._of_length(word, length) if length else []

    def _fitting(self, word: int) -> list[Hit]:
        """From the words that are in the grid, since a loose pattern has more matches than are kept."""
        found, patterns = self._discovery(word), self._listed.patterns(word)
        fits = re.compile("|".join(re.escape(one).replace(re.escape(letters.WILDCARD), ".") for one in patterns))
        lines, ranks = self._spellings(found)
        fitting = {rank for line in re.findall(f"\n({fits.pattern})(?=\n)", lines) for rank in ranks[line]}
        hits = [
            hit
            for other in map(found.present.__getitem__, sorted(fitting))
            for hit in self._allowed(word, found.lookup.hits(other))
            if fits.fullmatch("".join(map(self._listed.search.grid.flat.__getitem__, hit.path)))
        ]
        return hits[:MAX_MATCHES]

    def _of_length(self, word: int, length: int) -> list[Hit]:
        """Each clue says that a word of its length is there, so the best count even if chance could explain them."""
        found = self._discovery(word)
        least = self._clues[length] * (_SHORT_ANSWERS if length < USUAL_SHORTEST else 1)
        hits: list[Hit] = []
        for rank, other in enumerate(found.ranked):
            if len(hits) >= (MAX_MATCHES if rank < len(found.likely) else least):
                break
            if len(letters.clusters(found.lookup.keys[other])) == length:
                hits += self._allowed(word, [found.best[other], *found.lookup.hits(other)])[:1]
        return hits

    def _allowed(self, word: int, hits: list[Hit]) -> list[Hit]:
        directions = self._listed.directions(word)
        return [hit for hit in hits if hit.direction in directions or len(hit.path) == 1]

    def _discovery(self, word: int) -> Discovery:
        """One serves all directions, unless they also say how a word may bend."""
        digits = self._listed.digits[word] if self._listed.search.bend else ALL_KEY
        if digits not in self._discoveries:
            dictionary, rude = self._vocabulary.dictionary, self._vocabulary.rude
            self._discoveries[digits] = Discovery(self._plain, dictionary, digits, self._shortest, rude)
        return self._discoveries[digits]

    @cached_property
    def _plain(self) -> Lookup:
        """The listed words that are spelled out. What lies inside one of them is an unlikely answer."""
        listed = self._listed
        words = [word for word, count in zip(listed.words, listed.counts, strict=True) if count]
        words = [word for word in words if not letters.has_blanks(word)]
        return Lookup(listed.search, words, [ALL_KEY] * len(words))

    @cached_property
    def _clues(self) -> Counter[int]:
        """How many there are of each length."""
        unfound = (word for word, count in zip(self._listed.words, self._listed.counts, strict=True) if not count)
        return Counter(filter(None, map(letters.clue_length, unfound)))

    @cached_property
    def _shortest(self) -> int:
        patterns = (len(letters.clusters(key)) for key in self._listed.keys if letters.WILDCARD in key)
        return min(USUAL_SHORTEST, *self._clues, *patterns)


def _spellings(found: Discovery) -> tuple[str, dict[str, list[int]]]:
    """How the grid may spell the words that it holds: as lines to search at one go, and each with its words' ranks."""
    ranks: dict[str, list[int]] = {}
    for rank, word in enumerate(found.present):
        for pattern in found.lookup.patterns(word):
            ranks.setdefault(pattern, []).append(rank)
    return "\n".join(["", *ranks, ""]), ranks
