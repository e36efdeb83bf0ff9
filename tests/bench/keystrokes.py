"""Real key presses, each of which replaces one letter."""

from statistics import median

from .lab import SETTLED, heading, row

_MOST_LINES = 50_000
"""Chromium takes minutes to show a longer field."""
_SELECT = """([id, at]) => {
  document.getElementById(id).setSelectionRange(at, at + 1);
  window.key = window.timeKey();
  return document.getElementById(id).value[at];
}"""


def run(lab):
    heading("Workload", "Field", "Key to its frame, ms", "To the board", "To the whole report", "Longest freeze")
    for name, puzzle in lab.workloads.items():
        if lab.only in name:
            whole = _typed(lab, name, *puzzle, "site/")
            if name == "poster" and lab.release:
                before = _typed(lab, f"poster, {lab.release}", *puzzle, lab.released)
                lab.target("A key press on `poster`", "the last release's time", whole / before, most=0.5)


def _typed(lab, name, rows, words, site):
    """Prints a row for each field. Gives the time from a key in Grid to the whole report."""
    page, wholes = lab.solved_page(site=site), []
    page.evaluate("(texts) => window.paste(...texts)", ["\n".join(rows), "\n".join(words)])
    page.wait_for_selector(SETTLED)
    for field in ["grid"] + ["words"] * (len(words) <= _MOST_LINES):
        if (veil := page.locator(f"#{field} + .veil")).is_visible():
            veil.click()
        page.focus(f"#{field}")
        page.wait_for_timeout(1000)
        page.evaluate("window.longestFreeze()")
        times = []
        for at in range(lab.runs):
            letter = page.evaluate(_SELECT, [field, at % 4])
            page.keyboard.press("z" if letter.lower() == "q" else "q")  # the same letter would bring no new answer
            times.append(page.evaluate("window.key"))
            page.wait_for_timeout(100)
        assert page.get_attribute("html", "data-state") == "solved"
        medians = [float(median(column)) for column in zip(*times, strict=True)]
        row(name, field.title(), *medians, float(page.evaluate("window.longestFreeze()")) or "under 50")
        wholes.append(medians[-1])
    page.context.close()
    return wholes[0]
