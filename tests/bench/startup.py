"""From opening the page to a painted answer, against stock Pyodide starting and doing nothing."""

import gzip
import json
import os
import tempfile
from statistics import median

from wordsquare import solve

from .lab import HERE, heading, row

_TARGETS = {"First": 0.45, "Second": 0.25, "Third": 0.25}
_STAY_MS = 6000
"""Chromium keeps a module's machine code only once two seconds have passed in which it compiled no more."""
# The puzzle is pasted as soon as there are fields to paste it into.
_PASTE = """
const [grid, words, marked] = %s;
addEventListener("DOMContentLoaded", () => window.paste(grid, words));
const isRight = () => document.querySelectorAll("#board .marked").length === marked;
window.timing = Promise.all([window.painted(isRight), window.painted(() => isRight() && window.isSettled())]);
"""


def stopwatch(lab):
    """A script that pastes a puzzle, and times its answer."""
    rows, words = lab.workloads["newspaper"]
    marked = "".join(solve(rows, words).mask).count("1")
    puzzle = json.dumps(["\n".join(rows), "\n".join(words), marked])
    return (HERE / "pages" / "watch.js").read_text() + _PASTE % puzzle


def run(lab):
    script = stopwatch(lab)
    stock, ours = [], []
    for _ in range(lab.runs):
        stock.append(visits(lab, "stock.html", ""))
        ours.append(visits(lab, "site/", script))
    heading("Visit", "Stock Pyodide, ms", "Board and counts, ms", "Ratio", "Whole report, ms", "Ratio")
    for visit, name in enumerate(_TARGETS):
        base = median(times[visit][0] for times in stock)
        board, report = (median(times[visit][part] for times in ours) for part in (0, 1))
        row(name, float(base), float(board), f"{board / base:.2f}", float(report), f"{report / base:.2f}")
        lab.target(f"First answer, {name.lower()} visit", "stock Pyodide's start", board / base, most=_TARGETS[name])
    sizes, total = _downloads(lab, "site/", script), 0
    late = {"the longest word": ["english.txt"], "the verdict and the message": ["rude.txt", "words-en.txt"]}
    late = {part: sum(map(sizes.pop, names)) for part, names in late.items()}
    print("\nDownload, gzipped, in all:")
    for part, size in {"the board and the counts": sum(sizes.values()), **late}.items():
        print(f"- for {part}: {(total := total + size):.2f} MB")
    print(f"- for stock Pyodide: {sum(_downloads(lab, 'stock.html', '').values()):.2f} MB")
    with_dictionary = sum(sizes.values()) + late["the longest word"]
    lab.target("Download before it, with the dictionary", "MB gzipped", with_dictionary, most=5.0)


def visits(lab, path, script, count=3):
    """Some visits in a row, in a new profile on disk, as a person's browser has."""
    with tempfile.TemporaryDirectory() as profile:
        context = lab.chromium.launch_persistent_context(profile, executable_path=os.environ["CHROMIUM"])
        context.add_init_script(script)
        times = []
        for _ in range(count):
            page = context.new_page()
            page.wait_for_timeout(1000)
            page.goto(f"{lab.url}/{path}", wait_until="commit")
            page.wait_for_function("window.timing !== undefined", polling=100)
            times.append(page.evaluate("window.timing"))
            if script:
                page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
            if len(times) < count:
                page.wait_for_timeout(_STAY_MS)
            page.close()
        context.close()
    return times


def _downloads(lab, path, script):
    """The gzipped megabytes of each file that is asked for until the whole answer is painted."""
    context = lab.browser.new_context(service_workers="block")
    context.add_init_script(script)
    paths = set()
    context.on("request", lambda request: paths.add(request.url.removeprefix(lab.url + "/")))
    page = context.new_page()
    page.goto(f"{lab.url}/{path}")
    page.evaluate("window.timing")
    context.close()
    files = [lab.folder / (path + "index.html" * path.endswith("/")) for path in paths]
    assert any(file.suffix == ".wasm" for file in files)
    return {file.name: len(gzip.compress(file.read_bytes(), 6)) / 1e6 for file in files if file.exists()}
