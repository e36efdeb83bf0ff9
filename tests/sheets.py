"""Fresh worksheets in random layouts, with none, some or all of their words missing."""

import random
import textwrap
from string import ascii_lowercase
from typing import NamedTuple

from generate import common_words, plant

TITLES = [
    "Ocean Life",
    "WORD SEARCH",
    "WORDSEARCH",
    "Mrs Finch's Spelling Words",
    "Puzzle 7",
    "# Autumn",
    "S P O R T S",
]
TITLES += ["Animals\n=======", "Name: ________  Date: ______", "Find and circle all of the hidden words.", "My Garden"]
HEADINGS = ["Words:", "Word Bank", "WORD LIST", "Words to find:", "Find these words:\n", "W O R D S\n", "Vocabulary\n"]
FOOTERS = [
    "Page 3",
    "Good luck!",
    "© Hedgerow School",
    "www.example.org",
    "Puzzle 12",
    "Words can go in any direction.",
]


class Sheet(NamedTuple):
    texts: list[str]
    rows: list[str]
    words: list[str]


def sheet(seed):
    rng = random.Random(seed)
    height = rng.randint(7, 16)
    width = rng.choice([height, height, rng.randint(7, 18)])
    words = [word for word in rng.sample(common_words(), rng.randint(6, 20)) if len(word) <= min(height, width)]
    words += [word for word in rng.sample(common_words(), 30) if len(word) < 7][:4]
    if rng.random() < 0.25:
        words[rng.randrange(len(words))] = " ".join(rng.sample([word for word in common_words() if len(word) == 4], 2))
    missing = rng.choice([0, 0.25, 0.25, 0.6, 1])
    filler = rng.choice([ascii_lowercase, ascii_lowercase, "".join(common_words()[::40])])
    rows, _ = plant(height, width, [word.replace(" ", "") for word in words if rng.random() >= missing], rng, filler)
    words = sorted(words) if rng.random() < 0.4 else words

    case = rng.choice([str.upper, str.upper, str.lower])
    grid, separator = _grid([case(row) for row in rows], rng)
    entries = list(map(rng.choice([str.upper, str.lower, str.title]), words))
    listing = _maybe(HEADINGS, rng, "{}\n") + _list(entries, rng)
    title, footer = _maybe(TITLES, rng, rng.choice(["{}\n\n", "{}\n\n", "{}\n"])), _maybe(FOOTERS, rng, "\n\n{}")
    lines = grid.split("\n")
    place = rng.choice(["below", "below", "touching", "above", "apart", "beside"])
    if place == "beside" and len(entries) <= len(lines) == height:
        gap = separator * 2 if separator in (",", ";", "\t") else " " * 6
        grid = "\n".join(
            line + gap + word if word else line for line, word in zip(lines, entries + [""] * height, strict=False)
        )
        texts = [title + grid + footer]
    elif place == "apart":
        texts = [title + grid, listing + footer]
    elif place == "above":
        texts = [f"{title.rstrip()}\n\n{listing}\n\n{grid}{footer}".lstrip("\n")]
    else:
        texts = [title + grid + ("\n" if place == "touching" else "\n\n") + listing + footer]
    return Sheet(texts, rows, words)


def _maybe(choices, rng, form):
    return form.format(rng.choice(choices)) if rng.random() < 0.6 else ""


def _grid(rows, rng):
    separator = rng.choice(["", "", "", " ", " ", " ", "  ", "\t", ",", ";", " | "])
    lines = [separator.join(row) for row in rows]
    style = rng.choice(["plain"] * 5 + ["numbered", "indented", "double", "fives", "framed"])
    if style == "numbered":
        gap = separator if separator.strip(" ") else "  "
        header = separator.join(str(at % 10) for at in range(1, len(rows[0]) + 1))
        lines = [f"  {gap}{header}", *(f"{at:>2}{gap}{line}" for at, line in enumerate(lines, 1))]
    elif style == "indented":
        lines = ["    " + line for line in lines]
    elif style == "framed" and not separator.strip(" "):
        rule = "+" + "-" * (len(lines[0]) + 2) + "+"
        lines = [rule, *(f"| {line} |" for line in lines), rule]
    elif style in ("double", "fives"):
        lines = [
            line + "\n" * (at < len(rows) and (style == "double" or not at % 5)) for at, line in enumerate(lines, 1)
        ]
    return "\n".join(lines), separator


def _list(words, rng):
    across = rng.randint(2, 4)
    table = [words[at : at + across] for at in range(0, len(words), across)]
    layouts = [
        *["\n".join(words)] * 4,
        ", ".join(words),
        textwrap.fill(", ".join(word.replace(" ", "~") for word in words), 50).replace("~", " "),
        "\n".join(map("\t".join, table)),
        "\n".join("".join(word.ljust(16) for word in row).rstrip() for row in table),
        "\n".join(f"{at}. {word}" for at, word in enumerate(words, 1)),
        "\n".join(f"- {word}" for word in words),
        "\n".join(f"☐ {word}" for word in words),
    ]
    if " " not in "".join(words):
        layouts += [" ".join(words), textwrap.fill(" ".join(words), 40)]
    return rng.choice(layouts)


def misread(seed, solve):
    """What went wrong with a sheet, if anything: "grid", "lost", "refused" or "extra"."""
    texts, rows, words = sheet(seed)
    try:
        solution = solve(*texts)
    except ValueError:
        return "refused"
    read = sorted(word.word.lower() for word in solution.words)
    if list(map("".join, solution.cells)) != rows:
        return "grid"
    return "lost" if set(words) - set(read) else "extra" if read != sorted(words) else None
