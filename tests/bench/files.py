"""Pictures and documents, small and ten times as large, through the library, the command and the page."""

import io
import math
import os
import random
import subprocess
import sys
import time
from string import ascii_uppercase

from pypdfium2 import PdfDocument

import papers
import volumes
from generate import plant
from photos import encoded, photo
from sitebuild.tools import ROOT
from wordsquare import solve
from wordsquare.output import reports

from .lab import heading, row
from .workloads import lexicon


def _photo(rng, side, megapixels):
    image = photo(rng.randrange(1000), side=side, count=min(side, 24), slant=0.15, turn=3, shade=0.3, noise=4)[0]
    scale = (megapixels * 1e6 / image.width / image.height) ** 0.5
    return encoded(image.resize([round(side * scale) for side in image.size]))


def _puzzle(rng, side, count):
    words = [word.upper() for word in rng.sample([word for word in lexicon() if len(word) <= 10], count)]
    return plant(side, side, words, rng, ascii_uppercase)


def _book(rng, pages):
    puzzles = (_puzzle(rng, 14, 12) for _ in range(pages))
    return papers.pdf(*([papers.cells(rows, y=760), papers.lines(words)] for rows, words in puzzles))


def _poster(rng, side):
    rows, words = _puzzle(rng, side, 20)
    size = 20 * side + 80, 20 * side + 440
    return papers.pdf([papers.cells(rows, 40, size[1] - 40, 20), papers.lines(words)], pagesize=size)


def _scans(rng, books):
    joined, file = PdfDocument.new(), io.BytesIO()
    for _ in range(books):
        joined.import_pages(PdfDocument(volumes.scanned(rng, up=(1, 1), place="below", keys="after", key="whole")[0]))
    joined.save(file)
    return file.getvalue()


def _spreadsheet(rng, side):
    rows, words = _puzzle(rng, side, side)
    return papers.xlsx([*rows, [], *([word] for word in words)])


# Each kind of file, what makes it, and its two sizes.
_KINDS = [
    ("Photo, {} × {} cells", "jpg", lambda rng, side: _photo(rng, side, 5), (13, 40)),
    ("Photo, {} megapixels", "jpg", lambda rng, megapixels: _photo(rng, 15, megapixels), (1.2, 12)),
    ("PDF, {} pages", "pdf", _book, (20, 200)),
    ("Spreadsheet, {} × {}", "xlsx", _spreadsheet, (100, 316)),
    ("Word table, {} × {}", "docx", lambda rng, side: papers.word_file(*_puzzle(rng, side, side)), (15, 47)),
]


def _seconds(folder, source, *arguments):
    """On the clock, for the command whose package is in `source`."""
    started, environment = time.perf_counter(), os.environ | {"PYTHONPATH": os.pathsep.join([str(source), *sys.path])}
    command = [sys.executable, "-m", "wordsquare", *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=False)
    assert done.returncode in (0, 3), done.stderr.decode()
    return time.perf_counter() - started


def books(lab):
    """`check` on long files. A release is timed too if one is named."""
    rng, folder, ours = random.Random(lab.seed), lab.folder, ROOT / "py"
    files = {"book.pdf": _book(rng, 200), "120.pdf": _poster(rng, 120), "240.pdf": _poster(rng, 240)}
    files["scans.pdf"] = _scans(rng, 5)
    many = {f"{at}.pdf": _book(rng, 2) for at in range(100)}
    for name, content in (files | many).items():
        (folder / name).write_bytes(content)

    def best(source, *names):
        return min(_seconds(folder, source, "check", *names) for _ in range(min(lab.runs, 3)))

    print("\n`check`, in seconds, with its start.\n")
    heading("File", "Time", "Against", "Time", "Ratio")
    pairs = [("A PDF grid of 240 × 240", best(ours, "240.pdf"), "120 × 120", best(ours, "120.pdf"))]
    for name, names in ("A scanned book", ["scans.pdf"]), ("100 files", many):
        with lab.one_core():
            alone = best(ours, *names)
        pairs.append((name, best(ours, *names), "One core", alone))
    before = math.nan
    if lab.release:
        wanted = f"git+{ROOT.as_uri()}@{lab.release}"
        subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--target", folder / "old", wanted], check=True)
        before = best(folder / "old", "book.pdf")
    pairs.append(("A PDF of 200 puzzles", best(ours, "book.pdf"), lab.release or "No release", before))
    for name, seconds, other, theirs in pairs:
        row(name, f"{seconds:.2f}", other, f"{theirs:.2f}", f"{seconds / theirs:.2f}")
    lab.target("A PDF grid of 240 × 240", "the time of 120 × 120", pairs[0][1] / pairs[0][3], most=4)
    if lab.release:
        lab.target("`check` on a PDF of 200 puzzles", "the last release's time", pairs[-1][1] / before, most=0.33)


def run(lab):
    _kinds(lab)
    if lab.only.lower() in "books":
        books(lab)


def _kinds(lab):
    rng = random.Random(lab.seed)
    print("In ms. The library and the page have read a small file of the kind before.\n")
    heading("File", "Library", "Command", "Command, MB", "Page: board", "Page: all")
    for name, suffix, make, sizes in (kind for kind in _KINDS if lab.only.lower() in kind[0].lower()):
        page, file, figures = lab.solved_page(), lab.folder / f"puzzle.{suffix}", []
        for size in sizes[0], *sizes:
            file.write_bytes(make(rng, size))
            started = time.perf_counter()
            solution = solve(file)
            reports.report(solution)
            library = (time.perf_counter() - started) * 1000
            assert sum(word.count > 0 for word in solution.words) > 9
            seconds, megabytes, _ = lab.run("solve", file)
            figures.append([library, seconds * 1000, megabytes, *lab.choose(page, "#grid-file", file)])
        page.context.close()
        for size, times in zip(sizes, figures[1:], strict=True):
            row(name.format(size, size), *times)
        row("Ten times as large", *(f"{large / small:.1f}×" for small, large in zip(*figures[1:], strict=True)))
