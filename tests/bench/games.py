"""How often the set that uses every cell once is the planted one, and how long a board's words take."""

import random
import time
from statistics import mean, median

from faulty import strands
from wordsquare import solve

from .lab import SETTLED, heading, row
from .vocabulary import vocabulary

_TRIALS = 200
_BEND = """async () => {
  const [started, bend] = [performance.now(), document.getElementById("bend")];
  if (bend.checked) throw new Error("A new puzzle should not bend");
  bend.click();
  return (await window.painted(() => window.hasBoard() && window.isSettled())) - started;
}"""


def run(lab):
    times = "Every word, ms", "The set, ms", "Slowest set, ms"
    heading("Board", "A set is found", "It is the planted set", "Planted words in it", *times)
    words = [word for word in vocabulary("en")["words"] if word.isascii() and len(word) <= 10]
    for height, width in (4, 4), (5, 5), (8, 6):
        rng = random.Random(lab.seed)
        *rates, every, cover = zip(*(_trial(*strands(rng, words, height, width)) for _ in range(_TRIALS)), strict=True)
        row(f"{height} × {width}", *(f"{mean(rate):.1%}" for rate in rates), median(every), median(cover), max(cover))
    print()
    for height, width in (4, 4), (8, 6):
        rng = random.Random(lab.seed)
        warm = median(_in_page(lab, [strands(rng, words, height, width)[0] for _ in range(2 * lab.runs)])[lab.runs :])
        print(f"Every word of {height} × {width} in a warm page: {warm:,.0f} ms")
        lab.target(f"Every word of {height} × {width} in a warm page", "ms", warm, most=100)


def _in_page(lab, boards):
    page = lab.solved_page()
    page.click("#new")
    times = []
    for rows in boards:
        page.evaluate("(grid) => window.paste(grid, '')", "\n".join(rows))
        page.wait_for_selector(SETTLED)
        times.append(page.evaluate(_BEND))
    page.context.close()
    return times


def _trial(rows, planted):
    times = []
    for once in False, True:
        started = time.process_time()
        solution = solve(rows, bend=True, once=once)
        shown = {word.word for word in solution.shown}
        times.append((time.process_time() - started) * 1000)
    is_found = len(solution.shown) < len(solution.discovered)
    return is_found, shown == set(planted), is_found * len(shown.intersection(planted)) / len(planted), *times
