"""Choose one match for each word, so that the unused letters can spell a hidden message."""

from .lookup import Lookup
from .nesting import Nesting
from .search import Hit


def choose(lookup: Lookup, words: list[int]) -> tuple[dict[int, Hit], list[int]]:
    """Each word's match, and the words that had several equally good ones."""
    hits = {word: lookup.hits(word) for word in words if lookup.counts[word]}
    nesting = Nesting(hit for found in hits.values() for hit in found)
    chosen, doubtful = {}, []
    taken: set[frozenset[int]] = set()
    for word, found in hits.items():
        # A palindrome's two readings are one place, and a word listed twice takes two places.
        places = {frozenset(hit.path): hit for hit in reversed(found)}
        free = {cells: hit for cells, hit in places.items() if cells not in taken} or places
        best = {cells: hit for cells, hit in free.items() if not nesting.hides(hit)} or free
        chosen[word] = min(best.values(), key=Hit.order)
        taken.add(frozenset(chosen[word].path))
        if len(best) > 1:
            doubtful.append(word)
    return chosen, doubtful
