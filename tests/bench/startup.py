"""From opening the page to a painted answer, against stock Pyodide starting and doing nothing."""

import gzip
import json
import random
from statistics import median

from .lab import HERE, heading, row
from .workloads import SIZES, puzzle

_STAY_MS = 6000
"""Chromium keeps a module's machine code only once two seconds have passed in which it compiled no more."""
_WATCH = (HERE / "pages" / "watch.js").read_text()
# The puzzle is pasted as soon as there are fields to paste it into.
_PASTE = """
const [rows, words] = %s;
addEventListener("DOMContentLoaded", () => window.paste(rows.join("\\n"), words.join("\\n")));
const isRight = () => document.getElementById("board")?.textContent.toLowerCase().includes(rows[0]);
window.timing = Promise.all([window.painted(isRight), window.painted(() => isRight() && window.isSettled())]);
"""
_LOOK = """window.timing = Promise.all([window.painted(() => document.querySelector("#board .marked"))]);"""
_VISITS = "First", "Second", "Third"


def run(lab):
    stock, ours = times(lab, lab.runs)
    for visit, name in enumerate(_VISITS):
        share, most = ours[visit][1] / stock[visit], 0.27 if visit else 0.45
        lab.target(f"A pasted puzzle's report, {name.lower()} visit", "stock Pyodide's start", share, most=most)

    print("\nWith nothing pasted, until the sample or the last puzzle is on show:\n")
    heading("Visit", "ms", "Ratio")
    turns = [visits(lab, "site/", [_WATCH + _LOOK, *pasting(lab, 1), _WATCH + _LOOK]) for _ in range(min(lab.runs, 3))]
    for visit in 0, 2:
        shown = median(one[visit][0] for one in turns)
        row(_VISITS[visit], float(shown), f"{shown / stock[visit]:.2f}")
        lab.target(f"Something on show, {_VISITS[visit].lower()} visit", "the same", shown / stock[visit], most=0.1)

    sizes = _downloads(lab, "site/", *pasting(lab, 1))
    print("\nDownloaded until the whole answer, in MB gzipped:")
    print(", ".join(f"{name} {size:.2f}" for name, size in sorted(sizes.items()) if size > 0.02))
    print(f"In all {sum(sizes.values()):.2f}. Stock Pyodide: {sum(_downloads(lab, 'stock.html', '').values()):.2f}")
    lab.target("Downloaded until that report", "MB gzipped", sum(sizes.values()), most=5.2)


def times(lab, runs, device=None):
    """Prints the table. Gives for each visit stock Pyodide's time, and ours until the board and until the report."""
    sites = {"Now": "site/"} | ({lab.release: lab.released} if lab.release and not device else {})
    turns = [
        [visits(lab, "stock.html", [""] * 3, device)]
        + [visits(lab, path, pasting(lab, 3), device) for path in sites.values()]
        for _ in range(runs)
    ]
    stock, *ours = (
        [[float(median(part)) for part in zip(*visit, strict=True)] for visit in zip(*site, strict=True)]
        for site in zip(*turns, strict=True)
    )
    heading("Site", "Visit", "Stock Pyodide, ms", "Board and counts, ms", "Ratio", "Whole report, ms", "Ratio")
    for site, figures in zip(sites, ours, strict=True):
        for name, (base,), (board, report) in zip(_VISITS, stock, figures, strict=True):
            row(site, name, base, board, f"{board / base:.2f}", report, f"{report / base:.2f}")
    return [base for (base,) in stock], ours[0]


def pasting(lab, count):
    """Scripts that each paste another puzzle, and time its answer."""
    rng = random.Random(lab.seed)
    return [_WATCH + _PASTE % json.dumps(puzzle(*SIZES["newspaper"], rng)) for _ in range(count)]


def visits(lab, path, scripts, device=None):
    """One visit for each script, in a row."""
    times = []
    with lab.new_profile(device) as context:
        for script in scripts:
            page = context.new_page()
            page.add_init_script(script)
            page.wait_for_timeout(1000)
            page.goto(f"{lab.url}/{path}", wait_until="commit")
            page.wait_for_function("window.timing !== undefined", polling=100)
            times.append(page.evaluate("window.timing"))
            if script:
                page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
            if len(times) < len(scripts):
                page.wait_for_timeout(_STAY_MS)
            page.close()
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
