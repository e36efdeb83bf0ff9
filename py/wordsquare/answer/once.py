"""Choose one match for each word, so that the unused letters can spell a hidden message."""

from collections import defaultdict

from ..search import Hit
from ..search.lookup import Lookup
from .nesting import Nesting


def choose(lookup: Lookup, words: list[int]) -> tuple[dict[int, Hit], list[int]]:
    """Each word's match, and the words that had several equally good ones."""
    alike: dict[tuple[str, str], list[int]] = defaultdict(list)
    for word in filter(lookup.counts.__getitem__, words):
        alike[lookup.keys[word], lookup.digits[word]].append(word)
    hits = {entry: lookup.hits(repeats[0]) for entry, repeats in alike.items()}
    nesting = Nesting(hit for found in hits.values() for hit in found)
    chosen, doubtful = {}, []
    taken: set[frozenset[int]] = set()
    for entry, repeats in alike.items():
        # A palindrome's two readings are one place, and a word listed twice takes two places.
        places = {frozenset(hit.path): hit for hit in reversed(hits[entry])}
        ranked = sorted(((cells in taken, nesting.hides(hit)), hit.order(), hit) for cells, hit in places.items())
        for turn, word in enumerate(repeats):
            rank, _, chosen[word] = ranked[turn if turn < len(ranked) else 0]
            taken.add(frozenset(chosen[word].path))
            if turn + 1 < len(ranked) and ranked[turn + 1][0] == rank:
                doubtful.append(word)
    return chosen, sorted(doubtful)
