"""Find the dictionary's words in the grid, and rank them by how likely it is that someone put them there."""

from math import fsum  # the plain sum rounds differently in each Python, which reorders ties

from ..language.dictionary import Dictionary, respell
from ..language.rude import Rude
from ..model import letters
from ..model.directions import ALL
from ..model.grid import BORDER
from ..search import Hit, Path, Search
from ..search.chance import Chance
from ..search.lookup import Lookup
from .nesting import Nesting

MAX_BENT_CELLS = 2500
"""Nearly every short word is somewhere in a larger grid once words may bend."""
_MAX_SIFTED_CELLS = 2500
"""In a larger grid, listing every run of cells takes longer than searching for every word."""
_LONGEST = 50
"""No longer run of cells is a word."""
_PLANTED = 20
"""About how many words a puzzle has."""
_LIKELY_ODDS = 0.1
_SURE_ODDS = 5
"""From these odds a word is taken as planted, and counts against those that run along it."""
_ALONG = 0.02
"""How much less often a setter lays a word partly along another than anywhere else."""
_RIVAL = 0.005
"""A word inside a longer one is kept if it is the likelier. This share of the longer word's odds is enough for a stem
(TOWN in TOWNS), or for the more popular word (RAIN in DRAIN): chance adds most letters more often than that."""
_PREFERRED = 4
"""A stem that is this many times as popular as the longer word ranks as if the extra letter were not there."""
_USUAL = 20
"""Until the sure words have about this many cells, they are taken to cross as often as chance would have it."""


class Discovery:
    """`present`, `ranked` and `likely` are places in `lookup`, and `best` has the likeliest match of the ranked."""

    def __init__(self, listed: Lookup, dictionary: Dictionary, digits: str, shortest: int, rude: Rude) -> None:
        search = listed.search
        priors = _priors(dictionary, search, shortest) if search.grid.size <= MAX_BENT_CELLS or not search.bend else {}
        words = list(priors)
        self.lookup = lookup = Lookup(search, words, [digits] * len(words), is_exact=True)
        chance = Chance(search)

        # Of the entries that differ only in case or accents, the first speaks for all.
        seen, taken = set(), set(listed.keys)
        found = []
        for word, count in enumerate(lookup.counts):
            if count and lookup.keys[word] not in seen and len(letters.clusters(lookup.keys[word])) >= shortest:
                seen.add(lookup.keys[word])
                if words[word] not in rude:
                    found.append(word)

        on_the_list = Nesting(hit for word in range(len(listed.words)) for hit in listed.hits(word))
        nesting = Nesting()
        claims: dict[Path, tuple[float, float]] = {}

        def odds_at(hit: Hit, prior: float, alone: float) -> float:
            """The odds of a word at one place, where longer words may claim the same cells."""
            rival = 0.0
            for path in nesting.around(hit):
                its_prior, its_odds = claims[path]
                is_stem = path[0] == hit.path[0] and len(path) == len(hit.path) + 1
                is_doubtful = is_stem or prior > its_prior
                if alone < its_odds * (_RIVAL if is_doubtful else 1):
                    return 0.0
                if not (is_stem and prior > _PREFERRED * its_prior):
                    rival = max(rival, its_odds)
            return alone / (1 + rival)

        odds, best, unaided = {}, {}, {}
        for word in sorted(found, key=lambda word: len(lookup.keys[word]), reverse=True):
            prior = priors[words[word]]
            expected = fsum(chance.expected(pattern, lookup.directions(word)) for pattern in lookup.patterns(word))
            alone = unaided[word] = prior / (expected or 1e-300)
            if lookup.keys[word] in taken:
                continue
            places = {hit: odds_at(hit, prior, alone) for hit in lookup.hits(word) if not on_the_list.hides(hit)}
            if free := [hit for hit in places if places[hit]]:
                best[word] = max(free, key=places.__getitem__)
                odds[word] = places[best[word]]
                if len(lookup.keys[word]) > shortest:  # most matches are of the shortest words, which hold no other
                    nesting.add(free)
                    claims |= {hit.path: (prior, alone) for hit in free}
        if not search.bend:
            _discount_overlaps(odds, best)
            _weigh_crossings(odds, best, search.grid.size)
        self.ranked = sorted(odds, key=odds.__getitem__, reverse=True)
        self.present = self.ranked + sorted(unaided.keys() - odds.keys(), key=lambda word: (-unaided[word], word))
        """Also the words that are listed, or only lie inside others."""
        self.best = best
        self.likely = [word for word in self.ranked if odds[word] > _LIKELY_ODDS]


def _discount_overlaps(odds: dict[int, float], hits: dict[int, Hit]) -> None:
    """Words cross, but seldom run along each other. Chance often makes STEINS of the end of EINSTEIN."""
    sure: dict[int, list[set[int]]] = {}
    for word in sorted(odds, key=odds.__getitem__, reverse=True):
        cells = set(hits[word].path)
        others = (other for cell in cells for other in sure.get(cell, ()))
        if any(1 < len(cells & other) < min(len(cells), len(other)) for other in others):
            odds[word] *= _ALONG
        if odds[word] > _SURE_ODDS:
            for cell in cells:
                sure.setdefault(cell, []).append(cells)


def _weigh_crossings(odds: dict[int, float], hits: dict[int, Hit], size: int) -> None:
    """Chance words cross planted ones freely. Some setters avoid that and some seek it: the sure words show which."""
    sure: dict[int, list[frozenset[int]]] = {}
    paths = {word: frozenset(hits[word].path) for word in odds}
    for cells in sorted((paths[word] for word in odds if odds[word] > _SURE_ODDS), key=len, reverse=True):
        if not any(cells <= other for other in sure.get(min(cells), ())):
            for cell in cells:
                sure.setdefault(cell, []).append(cells)
    if not 0 < len(sure) < size:
        return
    # How often a word's cell is also another's.
    counts, by_chance = list(map(len, sure.values())), len(sure) / size
    by_design = (sum(counts) - counts.count(1) + _USUAL * by_chance) / (sum(counts) + _USUAL)
    if_shared, if_own = by_design / by_chance, (1 - by_design) / (1 - by_chance)
    for word, cells in paths.items():
        others = {other for cell in cells for other in sure.get(cell, ())}
        crossed = min(len(cells), sum(not (cells <= other or other <= cells) for other in others))
        odds[word] *= if_shared**crossed * if_own ** (len(cells) - crossed)


def _priors(dictionary: Dictionary, search: Search, shortest: int) -> dict[str, float]:
    """For each word that may be in the grid, the chance that a puzzle has it on its list."""
    groups = dictionary.groups
    total = fsum(group.popularity * len(group.words) for group in groups)
    runs = None if search.bend or search.grid.size > _MAX_SIFTED_CELLS else _runs(search, shortest)
    priors: dict[str, float] = {}
    for group in groups:
        prior = _PLANTED * group.popularity / total
        for word in group.words if runs is None else group.among(runs):
            if len(word) >= shortest:
                priors.setdefault(word, prior)
    return priors


def _runs(search: Search, shortest: int) -> set[str]:
    """Every straight run of cells that could be a word, without accents."""
    grid, geometry = search.grid, search.geometry
    cells = [cell for cell, code in enumerate(grid.flat) if code != BORDER]
    spans = {way: min(geometry.span(way), _LONGEST) for way in ALL}
    text = "\n".join(
        {geometry.read(cell, way, span).partition(BORDER)[0] for way, span in spans.items() for cell in cells}
    )
    for key, code in grid.long_codes.items():
        text = text.replace(code, key)
    lines = respell(text, letters.distinct(text), letters.without_accent).split("\n")
    return {line[:end] for line in lines for end in range(shortest, len(line) + 1)}
