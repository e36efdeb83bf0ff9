"""How many planted words discovery puts first, in each language. Many of the words are unknown to the product."""

import random
from collections import Counter

from generate import plant
from wordsquare import solve
from wordsquare.language.languages import LANGUAGES, language_of

from .lab import heading, row
from .vocabulary import fillers, plain, vocabulary

PUZZLES = 100
MIX = {"words": 9, "countries": 2, "first names": 1}


def run(lab):
    rng = random.Random(lab.seed)
    heading("Language", "Planted", "Among the first 2N", *(kind.capitalize() for kind in MIX), "Of those it knows")
    for code, name in LANGUAGES.items():
        dictionary = language_of(code).dictionary
        known = {plain(word) for group in dictionary.groups for word in group.words}
        planted, found = Counter(), Counter()
        for number in range(PUZZLES):
            spell = plain if number % 2 else str
            kinds = {spell(word): kind for kind in MIX for word in rng.sample(vocabulary(code)[kind], MIX[kind])}
            rows, words = plant(15, 15, list(kinds), rng, spell(fillers(code)[number // 2 % 2]))
            first = {plain(word.word) for word in solve(rows, language=code).discovered[: 2 * len(words)]}
            for word in words:
                counted = ["all", kinds[word], *["known"] * (plain(word) in known)]
                planted.update(counted)
                found.update(counted * (plain(word) in first))
        row(name, f"{planted['all']:,}", *(f"{found[key] / planted[key]:.1%}" for key in ("all", *MIX, "known")))
