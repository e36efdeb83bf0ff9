"""What an entry may stand for, if it has blanks (W?????) or is a clue with a length: Striped horse (5)."""

from collections.abc import Callable
from functools import cached_property

from ..language.dictionary import Dictionary
from ..language.rude import Rude
from ..model import letters
from ..search import Hit
from ..search.lookup import Lookup
from .discovery import Discovery


class Candidates:
    def __init__(self, listed: Lookup, vocabulary: Callable[[], tuple[Dictionary, Rude]]) -> None:
        """`vocabulary` is called only for an entry that needs it, as that settles the language."""
        self._listed, self._vocabulary = listed, vocabulary

    def of(self, word: int) -> list[Hit]:
        """The likeliest first."""
        listed = self._listed
        if letters.WILDCARD not in listed.keys[word] or not listed.counts[word]:
            return []
        found = self._discovery
        ranks = {hit.path: rank for rank, one in enumerate(found.ranked) for hit in found.lookup.hits(one)}
        return sorted((hit for hit in listed.hits(word) if hit.path in ranks), key=lambda hit: ranks[hit.path])

    @cached_property
    def _discovery(self) -> Discovery:
        dictionary, rude = self._vocabulary()
        return Discovery(Lookup(self._listed.search, [], []), dictionary, "5", 3, rude)
