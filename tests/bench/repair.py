"""How many newspaper puzzles with one to three faults come out sound, how many cells that takes, and how long."""

import random
import time
from statistics import mean, median

from faulty import given_faults, newspaper
from wordsquare import solve

from .lab import heading, row

_TRIALS = 500


def run(lab):
    heading("Faults", "Sound", "With `move`", "Cells changed", "Median, ms", "Slowest, ms")
    for name, make in ("Put into a sound puzzle", given_faults), ("Also the setter's own", newspaper):
        rng = random.Random(lab.seed)
        sound, moved, cells, times = zip(*(_trial(*make(rng)) for _ in range(_TRIALS)), strict=True)
        row(name, f"{mean(sound):.1%}", f"{mean(moved):.1%}", f"{mean(cells):.1f}", median(times), max(times))


def _trial(rows, words):
    """Soundness is judged afresh, on the text that the repair gives."""
    _ = solve(rows, words).message  # reads the language's words, if this is the first puzzle in it
    started = time.process_time()
    solution = solve(rows, words)
    repair = solution.repair()
    elapsed = time.process_time() - started
    is_sound = solve(repair.text).verdict.ok
    return is_sound, is_sound or solve(solution.repair(move=True).text).verdict.ok, len(repair.changes), elapsed * 1000
