"""How often the first hint for a mistyped word is its true place, and how often an absent word gets a likely one."""

import random
from string import ascii_lowercase

from generate import common_words, set_puzzle, short_words
from wordsquare import solve
from wordsquare.model.directions import from_digits

from .lab import heading, row

KINDS = {
    "3 letters": ((3,), 1),
    "4 letters": ((4,), 1),
    "5 or 6 letters": ((5, 6), 1),
    "9 to 12 letters, two slips": (range(9, 13), 2),
}
# The side, and the number of words. The more filler there is, the more places look like a short word by chance.
SIZES = (15, 20), (15, 12), (20, 20)
_TRIALS = 400


def trial(rng, lengths, slips, side=15, count=20):
    """On a worksheet with a typo in its grid: whether the first hint is right, whether any is, whether the first is
    wrong but called likely, and whether a word that was never planted gets a likely hint.

    Words cross, and worksheets differ in their directions and their filler.
    """
    word, absent = rng.sample([word for word in short_words() + common_words() if len(word) in lengths], 2)
    others = rng.sample([word for word in common_words()[:11_000] if len(word) < 10], count - 1)
    filler = rng.choice([ascii_lowercase, "".join(common_words()[::40])])
    directions = from_digits(rng.choice(["5", "5", "623", "6239"]))
    rows, paths = set_puzzle(side, [word, *others], rng, filler, directions, rng.choice([1, 10]))
    crossed = {cell for other, path in paths.items() if other != word for cell in path}
    own = [cell for cell in paths[word] if cell not in crossed]
    for at, column in rng.sample(own, min(slips, len(own))):
        rows[at][column] = rng.choice(ascii_lowercase.replace(rows[at][column], ""))
    mistyped, missing = solve(rows, [word, absent, *list(paths)[1:]]).words[:2]
    if mistyped.count or missing.count:
        return trial(rng, lengths, slips, side, count)
    path = {(at + 1, column + 1) for at, column in paths[word]}
    right = [set(near.path) == path for near in mistyped.near]
    is_misled = right[:1] == [False] and mistyped.near[0].likely
    return right[:1] == [True], any(right), is_misled, any(near.likely for near in missing.near)


def run(lab):
    rates = "First hint is right", "One of three is", "First is likely but wrong", "Likely hint for an absent word"
    heading("Mistyped word", "Puzzle", *rates)
    for name, kind in KINDS.items():
        for side, count in SIZES:
            rng = random.Random(lab.seed)
            columns = zip(*(trial(rng, *kind, side, count) for _ in range(_TRIALS)), strict=True)
            row(name, f"{side} × {side}, {count} words", *(f"{sum(column) / _TRIALS:.1%}" for column in columns))
