"""Every puzzle of a file is found, with its own list, its page and its title."""

import json
import multiprocessing
import random
from itertools import pairwise
from typing import NamedTuple

import pytest
from PIL import Image

from generate import common_words, plant
from papers import cells, lines, pasted, pdf, saved, word_file, xlsx
from volumes import printed, typed, web_page, word_book, workbook
from wordsquare import PuzzleError, solve, solve_all
from wordsquare.cli import main
from wordsquare.reading import cores
from wordsquare.sources.pdf import Pages

SIDE = 10
PROSE = ["It was a bright day, and I saw a boat go by at a great pace."] * 3
TITLES = ["On the Farm", "Deep Sea", "Birds", "In the Kitchen", "Outer Space", "Trees"]


class Made(NamedTuple):
    rows: list[str]
    words: list[str]
    title: str


def made(rng, missing=False):
    chosen = [word.upper() for word in rng.sample([word for word in common_words() if 5 <= len(word) <= 8], 10)]
    rows, words = plant(SIDE, SIDE, chosen[1:], rng, "BCDFGHJKLMPQVWXZ")
    if missing:
        words.insert(rng.choice([0, len(words), rng.randrange(len(words))]), chosen[0])
    return Made(rows, words, rng.choice(TITLES)), chosen[0]


def head(one, x=150, y=780):
    return lines([one.title], x, y, "Helvetica-Bold", 20)


def grid(one, x=150, y=740):
    return cells(one.rows, x, y, 20)


def columns(one, x=150, y=500, depth=4):
    starts = range(0, len(one.words), depth)
    return [lines(one.words[at : at + depth], x + 85 * at // depth, y, size=11) for at in starts]


def scanned(page):
    return [pasted(Image.fromarray(Pages("It", pdf(page))[0].shown()).convert("L").reduce(2), 0, 0, 595, 842)]


# Each gives the pages of one puzzle, and which of them has the grid.
LAYOUTS = {
    "below": lambda one: ([[head(one), grid(one), lines(one.words, y=500)]], 0),
    "in columns": lambda one: ([[head(one), grid(one), *columns(one), lines(["Page 7"], y=40)]], 0),
    "beside": lambda one: ([[head(one), grid(one), lines(one.words, 400, 740)]], 0),
    "above": lambda one: ([[head(one), *columns(one, y=740), grid(one, y=600)]], 0),
    "overleaf": lambda one: ([[head(one), grid(one)], [lines(one.words, y=700)]], 0),
    "facing": lambda one: ([[lines(one.words, y=700)], [head(one), grid(one)]], 1),
    "over two pages": lambda one: (
        [[head(one), grid(one), lines(one.words[:4], y=100)], [lines(one.words[4:], y=780)]],
        0,
    ),
}
PAIRS = {
    "one above the other": lambda one, other: [
        *(head(one), grid(one), lines(one.words, 400, 740)),
        *(head(other, y=400), grid(other, y=360), lines(other.words, 400, 360)),
    ],
    "with the lists between": lambda one, other: [
        *(head(one), grid(one), *columns(one, y=520)),
        *(head(other, y=400), grid(other, y=360), *columns(other, y=140)),
    ],
    "side by side": lambda one, other: [
        *(head(one, 40), grid(one, 40), *columns(one, 40)),
        *(head(other, 330), grid(other, 330), *columns(other, 330)),
    ],
}


def key(one, rng):
    """The whole grid again, or only the letters of its words."""
    mask = solve(one.rows, one.words).mask
    sparse = [
        [char if mark == "1" else " " for char, mark in zip(*pair, strict=True)]
        for pair in zip(one.rows, mask, strict=True)
    ]
    listed = [lines(one.words, y=500)] if rng.random() < 0.5 else []
    return [lines(["Answers"], y=780, size=20), cells(rng.choice([one.rows, sparse]), y=740, step=20), *listed]


def book(rng, count):
    """Its pages, each puzzle with its page, and the puzzle that lacks a word with that word."""
    faulty = rng.randrange(count)
    puzzles = [made(rng, at == faulty) for at in range(count)]
    waiting, pages, placed, keys = [one for one, _ in puzzles], [], [], []
    if rng.random() < 0.5:
        pages.append([lines(["My Big Puzzle Book"], y=600, size=30), lines(PROSE)])
    while waiting:
        if len(waiting) > 1 and rng.random() < 0.25:
            own, waiting = waiting[:2], waiting[2:]
            added, at = [rng.choice(list(PAIRS.values()))(*own)], 0
        else:
            own, name = [waiting.pop(0)], rng.choice(list(LAYOUTS))
            added, at = LAYOUTS[name](*own)
            if name in ("below", "beside") and rng.random() < 0.3:
                added = [scanned(added[0])]
        placed += [(one, len(pages) + at + 1) for one in own]
        pages += added
        for one in own:
            rng.choice([pages, keys, []]).append(key(one, rng))
        if rng.random() < 0.15:
            pages.append([lines(PROSE)])
    return pages + keys, placed, (faulty, puzzles[faulty][1])


def checked(file, tmp_path, capsys):
    (tmp_path / "book").write_bytes(file)
    main(["check", str(tmp_path / "book"), "--json"])
    return list(map(json.loads, capsys.readouterr().out.splitlines()))


@pytest.mark.parametrize("seed", range(20))
def test_check_names_the_one_missing_word_and_nothing_else(seed, tmp_path, capsys):
    rng = random.Random(seed)
    pages, placed, (faulty, word) = book(rng, rng.randint(2, 9))
    verdicts = checked(pdf(*pages), tmp_path, capsys)
    missing = [one.get("error") or one["missing"] for one in verdicts]
    assert missing == [[word] if at == faulty else [] for at in range(len(placed))]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_puzzle_has_its_page_its_title_and_its_list_in_order(layout):
    rng = random.Random(layout)
    puzzles = [made(rng, missing=True)[0] for _ in range(3)]
    laid = list(map(LAYOUTS[layout], puzzles))
    file = pdf(*(page for pages, _ in laid for page in pages))
    for number, (one, (pages, at)) in enumerate(zip(puzzles, laid, strict=True)):
        solution = solve(file, puzzle=number + 1)
        assert [word.word for word in solution.words] == one.words
        assert (solution.title, solution.page, solution.puzzles) == (one.title, number * len(pages) + at + 1, 3)
        told = [note for note in solution.notes if "list is from" in note]
        assert [note.rpartition(" ")[2] for note in told] == [f"{number * 2 + 2 - at}."][: len(pages) - 1]


@pytest.mark.parametrize("pair", PAIRS)
def test_two_to_a_page(pair):
    rng = random.Random(pair)
    puzzles = [made(rng, missing=True)[0] for _ in range(2)]
    solutions = [solve(pdf(PAIRS[pair](*puzzles)), puzzle=number) for number in (1, 2)]
    assert [(one.title, [word.word for word in one.words]) for one in solutions] == [
        (one.title, one.words) for one in puzzles
    ]


def test_a_list_that_runs_across_its_columns_keeps_that_order():
    one, _ = made(random.Random(1))
    words = sorted(one.words)
    file = pdf([grid(one), *(lines(words[at::3], 150 + 90 * at, 500) for at in range(3))])
    assert [word.word for word in solve(file).words] == words


def test_a_grid_that_comes_again_with_another_list_is_another_puzzle():
    one, _ = made(random.Random(2))
    file = pdf([grid(one), lines(one.words[:4], y=500)], [grid(one), lines(one.words[4:], y=500)])
    assert [word.word for word in solve(file, puzzle=2).words] == one.words[4:]


def test_a_scanned_list_faces_a_scanned_grid():
    one, _ = made(random.Random(3))
    solution = solve(pdf(scanned([lines(one.words, y=700, size=16)]), scanned([grid(one)])))
    assert ([word.word for word in solution.words], solution.page, solution.puzzles) == (one.words, 2, 1)


def test_a_grid_that_cannot_be_read_is_counted_and_the_next_is_checked(tmp_path, capsys):
    (one, _), (other, word) = made(random.Random(4)), made(random.Random(5), missing=True)
    ragged = one._replace(rows=[*one.rows[:3], one.rows[3][:-1], *one.rows[4:]])
    first, second = checked(pdf(*(LAYOUTS["below"](own)[0][0] for own in (ragged, other))), tmp_path, capsys)
    assert ("Row 4" in first["error"], second["missing"]) == (True, [word])


@pytest.mark.parametrize("size", [9, 16])
@pytest.mark.parametrize("place", [0, 3, -1])
def test_a_word_in_another_size_keeps_a_puzzle_from_being_sound(tmp_path, capsys, place, size):
    one, _ = made(random.Random(12))
    words = [*one.words]
    words.insert(place % (len(words) + 1), "ZEBRA")
    column = [lines([word], y=500 - 20 * at, size=size if word == "ZEBRA" else 12) for at, word in enumerate(words)]
    (verdict,) = checked(pdf([head(one), grid(one), *column]), tmp_path, capsys)
    assert verdict["status"] == "unsure" and "ZEBRA" in json.dumps(verdict)


def test_numbered_clues_are_no_list():
    one, _ = made(random.Random(6))
    clues = [f"{at}. A thing that you may see on a farm in the spring" for at in range(1, 9)]
    assert solve(pdf([head(one), grid(one)], [lines(clues, y=700)])).words == []


def test_a_sheet_is_a_page_and_a_key_on_another_is_no_puzzle():
    puzzles = [made(random.Random(seed), missing=True)[0] for seed in (7, 8)]
    file = xlsx(
        *([[one.title], [], *one.rows, [], *([word] for word in one.words)] for one in puzzles), puzzles[0].rows
    )
    solution = solve(file, puzzle=2)
    assert (solution.title, solution.puzzles, [word.word for word in solution.words]) == (
        puzzles[1].title,
        2,
        puzzles[1].words,
    )


def test_words_of_one_length_beside_a_picture_are_its_list():
    words = ["GARDEN", "PLANET", "SILVER", "WINTER", "CASTLE", "MARKET"]
    rows, _ = plant(SIDE, SIDE, words[:5], random.Random(9), "BCDFGHJKLMPQVWXZ")
    picture = Image.fromarray(Pages("It", pdf([cells(rows)]))[0].shown()).crop((350, 450, 1150, 1250))
    solution = solve(word_file([], words, [saved(lambda file: picture.save(file, "PNG", dpi=(150, 150)))]))
    assert ([word.word for word in solution.words], solution.puzzles) == (words, 1)
    with pytest.raises(PuzzleError, match="holds 1 puzzle"):
        solve(word_file([], words, [saved(lambda file: picture.save(file, "PNG", dpi=(150, 150)))]), puzzle=2)


@pytest.mark.parametrize(
    ("make", "seed"),
    [(make, seed) for make in (printed, typed, web_page, word_book, workbook) for seed in range(100, 108)],
    ids=lambda one: getattr(one, "__name__", one),
)
def test_a_book_in_any_house_style(make, seed, tmp_path, capsys):
    file, puzzles, _ = make(random.Random(seed))
    missing = [one.get("error") or one["missing"] for one in checked(file, tmp_path, capsys)]
    assert missing == [one.missing for one in puzzles]
    assert [sorted(word.word for word in one.words) for one in solve_all(file)] == [
        sorted(one.words) for one in puzzles
    ]


@pytest.mark.parametrize(("rows", "x", "y", "step"), [(10, 330, 731, 20), (16, 300, 740, 16), (7, 330, 740, 34)])
def test_grids_side_by_side_need_not_be_alike(rows, x, y, step):
    one, other = made(random.Random(10))[0].rows, plant(rows, rows, [], random.Random(11), "BCDFGHJKLMPQVWXZ")[0]
    file = pdf([cells(one, 40, 740, 20), cells(other, x, y, step)])
    assert [["".join(row).upper() for row in solution.cells] for solution in solve_all(file)] == [one, other]


def test_words_of_one_length_in_print_are_no_grid():
    words = ["GARDEN", "PLANET", "SILVER", "WINTER", "CASTLE", "MARKET"]
    rows, _ = plant(SIDE, SIDE, words, random.Random(9), "BCDFGHJKLMPQVWXZ")
    (solution,) = solve_all(pdf([cells(rows)], [lines(words, font="Courier")]))
    assert [word.word for word in solution.words] == words


@pytest.mark.parametrize("is_scanned", [False, True])
def test_other_processes_give_the_same_answers_in_order(is_scanned, tmp_path, capsys, monkeypatch):
    pages = [
        LAYOUTS["below"](made(random.Random(seed), missing=True)[0])[0][0] for seed in range(3 if is_scanned else 45)
    ]
    files = [pdf(*map(scanned, pages))] if is_scanned else [*map(pdf, pages), b"%PDF-cut"]
    for at, file in enumerate(files):
        (tmp_path / str(at)).write_bytes(file)
    taken, take, outputs = [], cores.Ahead.take, []
    monkeypatch.setattr(cores.Ahead, "take", lambda *given: taken.append(take(*given)) or taken[-1])
    for count in 1, 2:
        monkeypatch.setattr(cores, "count", lambda count=count: count)
        taken.clear()
        main(["check", *(str(tmp_path / str(at)) for at in range(len(files))), "--json"])
        outputs.append(capsys.readouterr())
        assert sum(map(bool, taken)) == (len(pages) + (not is_scanned)) * (count - 1)
    assert outputs[0] == outputs[1] and not multiprocessing.active_children()
    taken.clear()
    solve(files[0])
    assert not any(taken)  # the library stays in its own process


def below(one):
    return [head(one), grid(one), *columns(one)]


def story(one):
    return lines([f"We went to see the {one.words[1].lower()} and the {one.words[2].lower()} by bus.", *PROSE], y=300)


def in_boxes(rows):
    return "".join(f"<div>{one if len(one) == 1 else in_boxes(one)}</div>" for one in rows)


def spaced(one):
    return "\n".join(map(" ".join, one.rows))


TILES = ["CATXQ", "ZODKW", "JBOVP", "FHYGL", "MRSUN"]
SUDOKU = [("1 3 5 7 92 4 6 8 "[at:] + "1 3 5 7 9")[:9] for at in range(9)]
BOOKS = {
    "a cover of tiles": lambda ones: pdf([cells(TILES)], *map(below, ones)),
    "an example": lambda ones: pdf([cells(TILES), lines(["CAT", "SUN"])], *map(below, ones)),
    "a sudoku": lambda ones: pdf(below(ones[0]), [cells(SUDOKU)], *map(below, ones[1:])),
    "a story": lambda ones: pdf(*([*below(one), story(one)] for one in ones)),
    "each key first": lambda ones: pdf(
        *(
            page
            for one in ones
            for page in ([cells([f"{row[:4]} {row[5:]}" for row in one.rows[:9]] + one.rows[9:])], below(one))
        )
    ),
    "each list ends over the next title": lambda ones: pdf(
        *(
            [lines(last.words[-2:], y=820), head(one), grid(one), lines(one.words[:-2], y=200)][bool(not at) :]
            for at, (last, one) in enumerate(zip([ones[0], *ones], ones, strict=False))
        ),
        [lines(ones[-1].words[-2:], y=820)],
    ),
    "a grid at the foot and one at the top": lambda ones: pdf(
        *(
            [grid(one, y=780), lines(one.words, 400, 780), grid(two, y=240), lines(two.words, 400, 240)]
            for one, two in (ones[:2], ones[2:])
        )
    ),
    "a page of contents": lambda ones: pdf([lines([f"{one.title} {'.' * 40} 7" for one in ones])], *map(below, ones)),
    "each grid is cut by a page": lambda ones: pdf(
        [head(ones[0], y=200), cells(ones[0].rows[:6], y=160, step=20)],
        *(
            [
                cells(one.rows[6:], y=800, step=20),
                lines(one.words, y=690),
                head(two, y=200),
                cells(two.rows[:6], y=160, step=20),
            ]
            for one, two in pairwise(ones)
        ),
        [cells(ones[-1].rows[6:], y=800, step=20), lines(ones[-1].words, y=690)],
    ),
    "no gaps": lambda ones: "\n".join("\n".join([one.title, spaced(one), *one.words]) for one in ones).encode(),
    "lists spaced out": lambda ones: "\n\n".join(
        "\n\n".join([one.title, spaced(one), *one.words]) for one in ones
    ).encode(),
    "a box for each row": lambda ones: "".join(
        f"<h2>{one.title}</h2><div>{in_boxes(one.rows)}</div><p>{', '.join(one.words)}" for one in ones
    ).encode(),
    "a box for each letter": lambda ones: "".join(
        f"<h2>{one.title}</h2><div>{in_boxes(''.join(one.rows))}</div><p>{', '.join(one.words)}" for one in ones
    ).encode(),
}


@pytest.mark.parametrize("layout", BOOKS)
def test_each_puzzle_has_its_whole_list_and_no_more(layout):
    puzzles = [made(random.Random(seed), missing=True)[0] for seed in range(12, 16)]
    read = [[word.word for word in solution.words] for solution in solve_all(BOOKS[layout](puzzles))]
    assert read == [one.words for one in puzzles]


def test_typed_grids_side_by_side_have_a_note():
    one, other = (made(random.Random(seed))[0] for seed in (16, 17))
    text = "\n".join(f"{' '.join(a)}       {' '.join(b)}" for a, b in zip(one.rows, other.rows, strict=True))
    assert "Grid may have two grids side by side, which were read as one." in solve(text, one.words).notes
