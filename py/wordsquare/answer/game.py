"""A game board: every word of the dictionary that a bent path spells, and the set that uses each cell once."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import compress
from math import log

from ..language.dictionary import BuiltIn, Dictionary, Group
from ..language.frequencies import BASE, INFLECTED
from ..language.languages import Language
from ..language.rude import Rude
from ..model import letters
from ..model.directions import from_digits
from ..model.grid import Grid
from ..model.puzzle import Options
from ..search import Hit, Mask, Search
from ..search.chance import Chance
from ..search.lookup import Lookup
from ..search.trie import Trie
from .tiling import Tiling

MAX_CELLS = 2500
"""Nearly every short word is somewhere in a larger grid once words may bend."""
MAX_TILED_CELLS = 100
_SMALL_BOARD = 64
_SAMPLE = 20
"""So many missing words tell whether a list bends."""
_TELLING = 3.0
"""The log odds against chance that they must have between them."""
_UNRANKED = 1.0
"""The Zipf frequency of a word that the language's list lacks."""
_COMMON, _COMMONEST = 2.0, 4.0
"""In Zipf frequency: a setter uses no word below the first, and likes all above the second equally."""
_PER_ZIPF = 0.6 * log(10)
_PER_WORD = 9.0
"""Minus the log of the chance that a setter picks any one of the commonest words."""


class Game:
    """`ranked` are places in `lookup`: the longest words first, and among those the commonest."""

    def __init__(self, listed: Lookup, dictionary: Dictionary, language: Language, rude: Rude, options: Options):
        search, self._vocabulary = listed.search, _vocabulary(dictionary, language)
        directions, is_small = from_digits(options.directions), search.grid.size <= MAX_CELLS
        traced = set(self._vocabulary.trie.traced(search.geometry, directions) if is_small else ())
        lengths = {word: len(letters.clusters(word)) for word in traced if len(word) >= options.shortest}
        words = sorted(word for word in lengths if lengths[word] >= options.shortest and word not in rude)
        words.sort(key=self._vocabulary.zipfs.__getitem__, reverse=True)
        self.mask = Mask(search.grid)
        self.lookup = lookup = Lookup(search, words, [options.directions] * len(words), self.mask, is_exact=True)
        # Of the entries that differ only in case or accents, the commonest speaks for all.
        seen, self.ranked = set(listed.keys), list[int]()
        for word in compress(range(len(words)), lookup.counts):
            if lookup.keys[word] not in seen:
                seen.add(lookup.keys[word])
                self.ranked.append(word)
        self.ranked.sort(key=lambda word: lengths[words[word]], reverse=True)

    @cached_property
    def cover(self) -> dict[int, Hit]:
        """The likeliest common words that use every cell once, each with its match. Empty if none were found."""
        lookup, grid, zipfs = self.lookup, self.lookup.search.grid, self._vocabulary.zipfs
        if grid.size > MAX_TILED_CELLS:
            return {}
        cells = [cell for cell in range(len(grid.flat)) if grid.flat[cell] in grid.codes]
        pieces: dict[frozenset[int], tuple[float, int, Hit]] = {}
        for word in self.ranked:
            zipf = zipfs[lookup.words[word]]
            if zipf >= _COMMON or not self._vocabulary.is_built_in:
                for hit in lookup.hits(word):
                    cost = _PER_WORD + _PER_ZIPF * max(0.0, _COMMONEST - zipf)
                    pieces.setdefault(frozenset(hit.path), (cost, word, hit))
        options = list(pieces.values())
        tiling = Tiling([[~word, *hit.path] for _, word, hit in options], cells)
        chosen = tiling.cheapest([cost for cost, _, _ in options])
        return {word: hit for _, word, hit in map(options.__getitem__, sorted(chosen))}


def is_bent_list(listed: Lookup) -> bool:
    """Whether half of the list is missing, and most of that is there if words bend, as chance would not have it."""
    grid = listed.search.grid
    if grid.size > MAX_CELLS or 2 * listed.counts.count(0) < len(listed.counts):
        return False
    missing = [word for word, count in enumerate(listed.counts) if not count][:_SAMPLE]
    bending = Search(grid, wrap=listed.search.wrap, bend=True)
    lookup = Lookup(bending, [listed.words[word] for word in missing], [listed.digits[word] for word in missing])
    found, chance = list(compress(range(len(missing)), lookup.counts)), Chance(bending)
    expected = [chance.expected(lookup.patterns(word)[0], lookup.directions(word)) for word in found]
    return 4 * len(found) >= 3 * len(missing) and -sum(log(min(1, one) or 1e-99) for one in expected) > _TELLING


def is_bare_board(grid: Grid, straight: Iterable[Hit]) -> bool:
    """Whether a grid is as small as a game's, and its straight words are the few short ones of any such board."""
    if grid.size > _SMALL_BOARD or min(grid.rows, grid.columns) < 3:
        return False
    likely = list(straight)
    is_long = any(len(hit.path) > 5 for hit in likely)
    return not is_long and 2 * len({cell for hit in likely for cell in hit.path}) <= grid.size


class _Vocabulary:
    """The words that a game accepts, which are no names and no abbreviations, and how frequent each is."""

    def __init__(self, dictionary: Dictionary, language: Language) -> None:
        sections = [section for section in language.frequencies.sections if section.kind in (BASE, INFLECTED)]
        known: dict[str, float] = {}
        for section in reversed(sections):
            known |= dict.fromkeys(section.words, section.zipf)
        self.is_built_in = dictionary is language.dictionary
        self.zipfs: dict[str, float] = {}
        if isinstance(dictionary, BuiltIn):  # SCOWL, since the English speller accepts GOVT and APPROX
            for tier, words in dictionary.tiers().items():
                self.zipfs |= dict.fromkeys(words, _UNRANKED - tier / 100)
            self.zipfs |= {word: zipf for word, zipf in known.items() if word in self.zipfs}
            text = "\n".join(self.zipfs)
            groups = [Group.of(1, text, text)]
        elif self.is_built_in:
            self.zipfs, groups = known, [Group(1, section.words, section.bare) for section in sections]
        else:
            groups = dictionary.groups
            words = [word for group in groups for word in group.words]
            # Capitals mark names only where most words have none, and not in German.
            if language.code != "de" and 2 * sum(map(str.islower, words)) > len(words):
                words = [word for word in words if word == word.lower()]
            folded = letters.fold("\n".join(words)).split("\n")
            self.zipfs = {word: known.get(key, _UNRANKED) for word, key in zip(words, folded, strict=False)}
        self.trie = Trie(
            bare if bare == word else f"{bare} {word}"
            for group in groups
            for spelling in group.bare
            for bare, word in zip(spelling, group.words, strict=True)
            if word in self.zipfs
        )


_vocabulary = lru_cache(maxsize=1)(_Vocabulary)
