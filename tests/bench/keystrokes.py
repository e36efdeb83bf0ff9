"""Real key presses in the Grid field, each of which replaces one letter."""

from statistics import median

from .lab import HERE, SETTLED, heading, row


def run(lab):
    heading("Workload", "Key to its frame, ms", "To the board, ms", "To the whole report, ms", "Longest freeze, ms")
    for name, (rows, words) in lab.workloads.items():
        page = lab.solved_page()
        page.evaluate((HERE / "pages" / "watch.js").read_text())
        page.evaluate("(texts) => window.paste(...texts)", ["\n".join(rows), "\n".join(words)])
        page.wait_for_selector(SETTLED)
        page.focus("#grid")
        page.wait_for_timeout(1000)
        page.evaluate("window.longestFreeze()")
        times = []
        for at in range(lab.runs):
            page.evaluate("(at) => { grid.setSelectionRange(at, at + 1); window.key = window.timeKey() }", at % 10)
            page.keyboard.press("q")
            times.append(page.evaluate("window.key"))
            page.wait_for_timeout(100)
        assert page.get_attribute("html", "data-state") == "solved"
        freeze = page.evaluate("window.longestFreeze()")
        row(name, *(float(median(column)) for column in zip(*times, strict=True)), float(freeze) or "under 50")
        page.context.close()
