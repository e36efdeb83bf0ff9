"""An edit changes only its own characters, and a puzzle that is written out reads back the same."""

import json
import random
from string import ascii_uppercase
from types import SimpleNamespace

import pytest

from cases import GRIDS, LIST, LISTS, PACKED, ROWS, SPACED, TOGETHER, WORDS, apart
from generate import common_words, plant, puzzle_texts
from sheets import sheet
from wordsquare import PuzzleError
from wordsquare.editing.changes import Add, Drop, Keep, Mend, Respell, edit
from wordsquare.editing.rewriting import entries_of, grid_text, list_text, puzzle_text
from wordsquare.editing.texts import Texts
from wordsquare.language.dictionary import DATA
from wordsquare.model.grid import grid_of
from wordsquare.model.puzzle import Puzzle
from wordsquare.web import Bridge

LAYOUTS = {
    **{f"grid: {name}": Texts(text, LIST) for name, text in GRIDS.items()},
    **{f"list: {name}": Texts(PACKED, text) for name, text in LISTS.items()},
    **{f"both: {name}": Texts(text) for name, text in TOGETHER.items()},
}
WRITTEN_AFRESH = [
    "grid: JSON records",
    "both: HTML",
    "both: HTML with words in spans",
    "both: HTML that lays out with a table",
    "both: HTML with the list in one tall cell",
    "both: a second page",
]


def call(method, grid, words, *more, **options):
    arguments = [one if isinstance(one, str | int) else json.dumps(one) for one in more]
    rules, scan = json.dumps(options), options.get("scan", "")
    question = SimpleNamespace(id="", grid=grid, words=words, rules=rules, scan=scan, isTyping=False, dictionary=None)
    reply = json.loads(Bridge(DATA).call(method, question, *arguments))
    return reply["result"]


def differences(before, after):
    return [new for old, new in zip("".join(before[:2]), "".join(after[:2]), strict=True) if old != new]


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_is_edited_in_place(name):
    texts = LAYOUTS[name]
    for cell in (1, 1), (4, 3), (7, 7):
        mended = edit(texts, Mend({cell: "y"})).texts
        assert mended.read().grid.cells()[cell[0] - 1][cell[1] - 1] in "Yy"
        assert name in WRITTEN_AFRESH or differences(texts, mended) in (["Y"], ["y"])
    for place in 0, 2, 5:
        spelling = texts.read().words[place][:-1] + "é"
        respelled = edit(texts, Respell(place, spelling)).texts
        assert spelling in respelled.read().words
        assert name in WRITTEN_AFRESH or differences(texts, respelled) == ["é"]
    for change in Add(["LION", "YAK"]), Drop(0), Drop(2), Drop(5):
        words = [word.upper() for word in edit(texts, change).texts.read().words]
        assert sorted(words) == sorted(
            [*WORDS, *change.words] if isinstance(change, Add) else set(WORDS) - {WORDS[change.place]}
        )


def test_fresh_sheets_are_edited_in_place():
    outcomes = []
    for seed in range(150):
        rng, texts = random.Random(seed), Texts(*sheet(seed).texts)
        try:
            puzzle = texts.read()
        except PuzzleError:
            continue
        cell, place = (
            (rng.randint(1, puzzle.grid.rows), rng.randint(1, puzzle.grid.columns)),
            rng.randrange(len(puzzle.words)),
        )
        for change in Mend({cell: "q"}), Respell(place, "Quagga"), Add(["Quagga"]), Drop(place):
            outcomes.append(edit(texts, change).is_in_place)
    assert sum(outcomes) > 0.97 * len(outcomes)


@pytest.mark.parametrize(
    ("words", "change", "after"),
    [
        ("1. OTTER\r\n2. WREN\r\n\r\nPage 3", Add(["YAK", "WREN"]), "1. OTTER\r\n2. WREN\r\n3. YAK\r\n\r\nPage 3"),
        ('["otter", "wren 2"]', Add(["yak"]), '["otter", "wren 2", "yak"]'),
        ('["otter", "wren", "zebra"]', Drop(2), '["otter", "wren"]\n# zebra'),
        ("Words:\nOTTER 6\nZEBRA 2\nWREN", Drop(1), "Words:\nOTTER 6\n# ZEBRA 2\nWREN"),
        ("Words:\nOTTER 6\n# ZEBRA 2\nWREN", Keep(1), "Words:\nOTTER 6\nZEBRA 2\nWREN"),
        ("otter 6, zebra 4, wren", Drop(1), "otter 6, wren\n# zebra 4"),
        (
            "ZEBRA   OTTER   LION\nWREN    HERON   CAMEL",
            Drop(1),
            "ZEBRA           LION\nWREN    HERON   CAMEL\n# OTTER",
        ),
        ("OTTER\nWREN\nGood luck!", Keep(0), "OTTER\nWREN\nGood luck"),
        (" ", Add(["yak"]), "yak"),
        ("wren, wren, otter", Respell(1, "yak"), "wren, yak, otter"),
        ("\ufeffze\u0300bre, wrem\notter", Respell(1, "wren"), "\ufeffze\u0300bre, wren\notter"),
    ],
)
def test_a_change_to_the_list(words, change, after):
    assert edit(Texts(PACKED, words), change) == (Texts(PACKED, after), True)


def test_the_other_puzzles_of_a_text_stay():
    parts = [
        "Sheet {}\n\n{}\n\n{}".format(name, *puzzle_texts(seed)) for seed, name in enumerate(["one", "two", "three"])
    ]
    for change in {"mend": [[15, "é"]]}, {"respell": 1, "spelling": "yak"}, {"add": ["yak"]}, {"drop": 1}:
        grid = call("edit", "\n\n".join(parts), "", change, puzzle=2)["grid"]
        assert grid.startswith(f"{parts[0]}\n\nSheet two") and grid.endswith(parts[2]) and parts[1] + "\n\n" not in grid


def test_mending_a_photo_changes_one_letter():
    grid = f"Wild animals\n\n{SPACED}\n\nOTTER\nWREN 6\nHERON"
    scan = {"cells": list(map(list, ROWS)), "doubts": [[2, 2, ["S"]]], "notes": []}
    mended = call("edit", grid, "", {"mend": [[9, "s"]]}, scan=json.dumps(scan))
    assert (mended["grid"], mended["words"], mended["settled"]) == (grid.replace("B Z H", "B S H"), "", [])


@pytest.mark.parametrize("cell", [(1, 1), (1, 2), (3, 4), (7, 7)])
def test_a_hole_is_made_and_filled(cell):
    whole = Texts(f"Zoo\n\n{SPACED}", LIST)
    holed, is_in_place = edit(whole, Mend({cell: ""}))
    assert is_in_place and differences(whole, holed) == ["."]
    assert edit(holed, Mend({cell: ROWS[cell[0] - 1][cell[1] - 1]})).texts == whole


def test_a_hole_that_is_a_blank_is_filled_by_writing_the_grid_afresh():
    texts, is_in_place = edit(Texts("  C\n XAQ\nZDTOG\n HEN\n  K", "CAT"), Mend({(1, 1): "B"}))
    assert not is_in_place and texts.words == "CAT" and texts.read().grid.cells()[0] == ["B", "", "C", "", ""]


def test_the_strict_format_stays_strict():
    for change, after in ({"add": ["CD"]}, "ab 6\nba 4\ncd 5\n"), ({"drop": 0}, "ba 4\n"):
        assert call("edit", "ab\ncd\n", "ab 6\nba 4\n", change, strict=True)["words"] == after
    assert call("edit", "ab\ncd\n", "ab 6", {"mend": [[3, "X"]]}, strict=True)["grid"] == "ab\nxd\n"


def test_a_drag_adds_its_word_where_the_list_is():
    traced = call("trace", f"{SPACED}\n\nWREN\nHERON\nCAMEL", "", [0, 1, 2, 3, 4])
    assert (traced["grid"], traced["words"]) == (f"{SPACED}\n\nWREN\nHERON\nCAMEL\nOTTER", "")


def test_an_ordinary_puzzle_is_written_plainly():
    assert puzzle_text(Texts(apart(","), "otter 6, sea lion").read()) == f"{SPACED}\n\notter 6\nsea lion"


AWKWARD = ["Words", "word bank", "Page", "Puzzle", "key", "Answers", "Good luck!", "St. Louis", "o'clock", "x-ray", "a"]
AWKWARD += ["ox", "b?dger", "trick or treat", "find the hidden words", "cats, dogs", "R2D2", "Name", "T rex", "# one"]
ALPHABETS = [ascii_uppercase] * 4 + [
    "ETAOINSR",
    "АБВГДЕЖЗ",
    "0123456789",
    "ABCDEFGHIJ12",
    [*"ABCDEÑ", "CH"],
    ["कि", "ता", "ब"],
    "abCD",
]


def awkward_puzzle(seed):
    rng = random.Random(seed)
    height, width = rng.choices([3, 4, 5, 6, 8, 12, 18], k=2)
    words, alphabet = rng.sample(common_words(), rng.randint(1, 12)), rng.choice(ALPHABETS)
    cells = [rng.choices(alphabet, k=width) for _ in range(height)]
    if alphabet == ascii_uppercase:
        cells = [list(row.upper()) for row in plant(height, width, words[::2], rng, ascii_uppercase)[0]]
        for at in rng.sample([0, 1, -1], rng.randint(0, 2)):  # rows that could be titles or labels
            cells[at] = list(rng.choice(["".join(words).upper() * 9, "WORDSEARCH" * 2, ascii_uppercase])[:width])
    if rng.random() < 0.2:
        cells = [[cell if rng.random() < 0.8 or row is cells[1] else "" for cell in row] for row in cells]
    words += [*rng.sample(AWKWARD, rng.choice([0, 0, 1])), " ".join(rng.choices(words, k=rng.randint(1, 3)))]
    words = list(map(rng.choice([str, str.upper, str.title]), rng.sample(words, len(words))))
    grid = grid_of(cells)
    directions = rng.choices(["5", "6", "28"] if rng.random() < 0.3 and not grid.has_digits else ["5"], k=len(words))
    return Puzzle(grid, words, directions, [])


@pytest.mark.parametrize("first", range(0, 600, 200))
def test_a_puzzle_that_is_written_out_reads_back(first):
    for seed in range(first, first + 200):
        puzzle = awkward_puzzle(seed)
        cells, entries = puzzle.grid.cells(), entries_of(puzzle)
        for texts in Texts(puzzle_text(puzzle)), Texts(grid_text(cells), list_text(cells, entries)):
            again = texts.read()
            assert (again.grid.cells(), entries_of(again)) == (cells, entries), seed
