"""Pictures and documents, small and ten times as large, through the library, the command and the page."""

import random
import time
from string import ascii_uppercase

import papers
from generate import plant
from photos import encoded, photo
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


def run(lab):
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
