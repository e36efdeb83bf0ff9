"""How many of a puzzle's words discovery puts first when the list is taken away."""

import json
import random
from string import ascii_lowercase

from generate import common_words, plant
from wordsquare import solve

from .lab import heading, row
from .workloads import SHARED, lexicon


def run(lab):
    rng = random.Random(lab.seed)
    heading("Puzzles", "Words", "Among the first 24", "Among the first 2N", "Only inside a longer word")
    for name, letters in ("random", ascii_lowercase), ("English-like", "".join(lexicon()[::50])):
        puzzles = [plant(18, 18, rng.sample(common_words(), 12), rng, letters) for _ in range(200)]
        _measure(f"200 generated, {name} filler", [(rows, words, len(words)) for rows, words in puzzles])
    if real := list(_english_puzzles()):
        _measure(f"{len(real)} real ones", real)


def _english_puzzles():
    """Those beside the checkout of whose words a third or more could be discovered, with just those words."""
    known = set(lexicon())
    for case in sorted(SHARED.glob("puzzles/*/case.json")):
        solution = solve(*((case.parent / name).read_bytes() for name in json.loads(case.read_bytes())["files"]))
        words = known.intersection(word.word.lower() for word in solution.words if word.count)
        if len(solution.words) > 6 and 3 * len(words) >= len(solution.words):
            yield solution.cells, words, len(solution.words)


def _measure(name, puzzles):
    total = first = twice = nested = 0
    for rows, words, listed in puzzles:
        ranked = [word.word for word in solve(rows).discovered]
        total += len(words)
        first += len(set(words) & set(ranked[:24]))
        twice += len(set(words) & set(ranked[: 2 * listed]))
        nested += len(set(words) - set(ranked))
    row(name, f"{total:,}", *(f"{count / total:.1%}" for count in (first, twice, nested)))
