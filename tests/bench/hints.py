"""How often the first hint for a mistyped word is its true place, and how often an absent word gets a likely one."""

import random
from string import ascii_lowercase

from generate import common_words, plant
from wordsquare import solve

from .lab import heading, row

KINDS = {"4 letters": ((4,), 1), "5 or 6 letters": ((5, 6), 1), "9 to 12 letters, two slips": (range(9, 13), 2)}


def trial(rng, lengths, slips, filler=ascii_lowercase):
    """On a newspaper puzzle: whether the typo was located, and whether a word that is not there got a likely hint."""
    word, absent = rng.sample([word for word in common_words() if len(word) in lengths], 2)
    rows, planted = plant(15, 15, [word, *rng.sample(common_words(), 19)], rng, filler)
    typed = list(word)
    for at in rng.sample(range(len(word)), slips):
        typed[at] = rng.choice(ascii_lowercase.replace(word[at], ""))
    mistyped, missing = solve(rows, ["".join(typed), absent, *planted[1:]]).words[:2]
    if mistyped.count or missing.count or planted[0] != word:
        return trial(rng, lengths, slips, filler)
    return [near.reads for near in mistyped.near[:1]] == [word], any(near.likely for near in missing.near)


def run(lab):
    heading("Mistyped word", "Filler", "First hint is right", "Likely hint for an absent word")
    for name, kind in KINDS.items():
        for filler, letters in ("even", ascii_lowercase), ("English-like", "".join(common_words()[::40])):
            rng = random.Random(lab.seed)
            located, misled = zip(*(trial(rng, *kind, letters) for _ in range(300)), strict=True)
            row(name, filler, f"{sum(located) / 3:.1f}%", f"{sum(misled) / 3:.1f}%")
