"""Every feature, small and large, through the library, the command and the page. Each is one run."""

import json
import random
import re
import time
from itertools import product
from string import ascii_lowercase

from generate import plant
from wordsquare import solve
from wordsquare.language.languages import LANGUAGES, Language, language_of
from wordsquare.output import reports

from .lab import heading, row
from .sentences import sentence
from .vocabulary import fillers, vocabulary
from .workloads import large_dictionary, lexicon, puzzle

_LARGE = 1000
_SWITCHES = "once", "wrap", "bend"
_READ = "verdict", "message"
"""The command works these out with --json."""
_ACCENTED = str.maketrans("aeiou", "áéïøü")
_HAN = "".join(map(chr, range(0x4E00, 0x4E00 + 3000)))
_IN_PAGE = """async ([grid, words, switches, language]) => {
  const picker = Object.assign(document.getElementById("language"), { value: language });
  picker.dispatchEvent(new Event("change"));
  for (const name of switches) document.getElementById(name).click();
  document.activeElement.blur(); // a field that is being typed in is never veiled
  await new Promise((resolve) => setTimeout(resolve, 200));
  const started = performance.now();
  window.paste(grid, words);
  const ends = [window.painted(window.hasBoard), window.painted(window.isSettled)];
  return (await Promise.all(ends)).map((end) => end - started);
}"""


def cases(side, count, rng):
    """Each feature as its name, the text of the grid and of the list, and its options."""
    rows, words = puzzle(side, count, count, rng)
    grid, listing = "\n".join(rows), "\n".join(words)

    def other(letters, words):
        return "\n".join(puzzle(side, 0, count, rng, letters, words)[0]), "\n".join(words)

    def random_words(letters, lengths, number, start=""):
        return [start + "".join(rng.choices(letters, k=rng.choice(lengths))) for _ in range(number)]

    yield "Packed rows", grid, listing, []
    yield "Spaced rows", "\n".join(map(" ".join, rows)), listing, []
    yield "CSV", "\n".join(map(",".join, rows)), ",".join(words), []
    yield "Numbered table", "\n".join(f"| {at} | {' | '.join(line)} |" for at, line in enumerate(rows, 1)), listing, []
    yield "JSON cells", json.dumps({"grid": list(map(list, rows)), "words": words}), "", []
    yield "Worksheet", f"My puzzle\n\n{grid.upper()}\n\nWords:\n{' '.join(words)}", "", []
    yield "Shape", "\n".join("  " * (at % 7) + " ".join(line[at % 7 :]) for at, line in enumerate(rows)), listing, []
    yield "One row", "".join(rows), listing, []
    yield "One column", "\n".join("".join(rows)), listing, []
    yield "Accents", grid.translate(_ACCENTED), listing.translate(_ACCENTED), []
    yield "Accents in the list only", grid, listing.translate(_ACCENTED), []
    yield "Cells of two letters", "\n".join(map(" ".join, rows)).replace("q", "ch"), listing, []
    yield "Directions", grid, "\n".join(f"{word} {rng.randrange(1, 10)}{rng.randrange(1, 10)}" for word in words), []
    yield "Large dictionary", grid, listing, ["dictionary"]
    yield "Near matches", grid, "\n".join(word[:2] + "z" + word[3:] for word in words), []
    yield "Discovery", grid, "", []
    yield "Wildcards", grid, "\n".join(word[:-3] + "?" + word[-2:] for word in words), []
    yield "Once", grid, listing, ["once"]
    yield "Wrap", grid, listing, ["wrap"]
    yield "Bend", grid, listing, ["bend"]
    yield "Game board", "\n".join(row[:6] for row in rows[:8]) if side < _LARGE else grid, "", ["bend"]
    yield "JSON output", grid, listing, ["json"]
    yield "One letter", "\n".join(["a" * side] * side), f"a\naa\n{'a' * (side // 2)}", []
    yield "Two letters", *other("ab", random_words("ab", range(4, min(side, 24)), count)), []
    short = ["".join(word) for length in (1, 2, 3) for word in product(ascii_lowercase, repeat=length)]
    yield "Words of 1 to 3 letters", grid, "\n".join(short[:: max(1, len(short) // (2 * count))]), []
    yield (
        "Shared prefix",
        *other("".join(lexicon()[::50]), random_words(ascii_lowercase, range(2, 7), 5 * count, "inter")),
        [],
    )
    yield "Verdict", grid, listing, ["verdict"]
    for code, name in LANGUAGES.items() if side < _LARGE else [("ru", "Russian")]:
        known = [word for kind in vocabulary(code).values() for word in kind]
        planted = plant(side, side, rng.sample(known, min(count, 500)), rng, fillers(code)[1])[0]
        yield f"Discovery, {name}", "\n".join(planted), "", [f"language={code}"]
        leftover = "".join(char for _ in range(side // 7) for char in sentence(code, rng).lower() if char.isalpha())
        rows = (leftover + "".join(rng.choices(fillers(code)[0], k=side * side)))[: side * side]
        text = "\n".join(rows[at : at + side] for at in range(0, len(rows), side))
        yield f"Message, {name}", text, "\n".join(rng.sample(known, 5)), [f"language={code}", "message"]
    yield "3,000 letters", *other(_HAN, random_words(_HAN, range(2, 5), count)), []


def run(lab):
    dictionary = lab.folder / "dictionary.txt"
    dictionary.write_text(large_dictionary())
    for side, count in (15, 20), (1000, 1000):
        print(f"{side} × {side}, about {count:,} words, in ms, with the report and the hints:\n")
        heading("Feature", "Library", "Command", "Command, MB", "Page: board", "Page: all")
        for name, grid, words, options in cases(side, count, random.Random(lab.seed)):
            if lab.only.lower() in name.lower():
                library, found = _library(grid, words, options, dictionary)
                flags = [f"--{one}" + f"={dictionary}" * (one == "dictionary") for one in options if one not in _READ]
                flags += ["--json"] * ("verdict" in options or "message" in options)
                seconds, megabytes, output = lab.command(grid, words, *flags)
                *page, report = _page(lab, grid, words, options, dictionary)
                assert found == _matches(report) == (found if "--json" in flags else _matches(output))
                row(name, library, seconds * 1000, megabytes, *map(float, page))
        print()


def _matches(report):
    return sum(map(int, re.findall(r"was found (?:at least )?(\d+)", report)))


def _language(options):
    return next((option.partition("=")[2] for option in options if option.startswith("language=")), "en")


def _library(grid, words, options, dictionary):
    started = time.perf_counter()
    language = Language(_language(options), language_of("en").folder)  # a new one, which has read nothing yet
    text = dictionary.read_text() if "dictionary" in options else None
    solution = solve(grid, words, text, language=language, **{name: name in options for name in _SWITCHES})
    if "json" in options:
        json.dumps(solution.to_dict())
    else:
        _ = reports.report(solution), [word.near for word in solution.words[:2000]]
        _ = "verdict" in options and solution.verdict.ok, "message" in options and solution.message
    return (time.perf_counter() - started) * 1000, sum(word.count for word in solution.shown)


def _page(lab, grid, words, options, dictionary):
    page = lab.solved_page()
    page.click("#new")
    if "verdict" in options:
        page.get_by_role("button", name="Check").click()
    if "dictionary" in options:
        page.set_input_files("#dictionary-file", dictionary)
        page.wait_for_function("() => document.getElementById('options').textContent.includes('dictionary.txt')")
    switches = [name for name in _SWITCHES if name in options]
    result = *page.evaluate(_IN_PAGE, [grid, words, switches, _language(options)]), page.text_content("#report")
    page.context.close()
    return result
