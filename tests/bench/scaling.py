"""The command's time and peak memory with ten times the cells, or ten times the words."""

import random
from statistics import median

from .lab import heading, row
from .workloads import puzzle

# The side of the grid and the number of words, before and after.
_PAIRS = {
    "Cells, 100,000 to 1,000,000": ((316, 1000), (1000, 1000)),
    "Cells, 400,000 to 4,000,000": ((632, 1000), (2000, 1000)),
    "Words, 10 to 100": ((1000, 10), (1000, 100)),
    "Words, 100 to 1,000": ((1000, 100), (1000, 1000)),
    "Words, 10,000 to 100,000": ((1000, 10_000), (1000, 100_000)),
}


def run(lab):
    def measure(rows, words):
        runs = [lab.command("\n".join(rows), "\n".join(words)) for _ in range(min(lab.runs, 3))]
        return median(run[0] for run in runs) * 1000, median(run[1] for run in runs)

    heading("Ten times the", "Time, ms", "Ratio", "Peak memory, MB", "Ratio")
    for name, sizes in _PAIRS.items():
        (time, memory), (more_time, more_memory) = (
            measure(*puzzle(side, count, min(count, 1000), random.Random(lab.seed))) for side, count in sizes
        )
        times, memories = f"{time:,.0f} → {more_time:,.0f}", f"{memory:,.0f} → {more_memory:,.0f}"
        row(name, times, f"{more_time / time:.1f}", memories, f"{more_memory / memory:.1f}")
    print()
    for name in "newspaper", "many-words":
        print("The command on {}: {:,.0f} ms, {:,.0f} MB".format(name, *measure(*lab.workloads[name])))
