"""Pages that are half solved, and grids that are plain to the eye but awkward to a program."""

import json
import random
import re
from string import ascii_lowercase, ascii_uppercase

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from pen import Pen, cells_of, half_solved, hand_printed
from photos import (
    CELL,
    LEFT,
    TOP,
    centre,
    encoded,
    font,
    list_of,
    photo,
    rows_of,
    spoiled,
    white_on_transparent,
    worksheet,
)
from wordsquare import PuzzleError, solve
from wordsquare.cli import main

PHOTOGRAPHED = {"slant": 0.2, "turn": -3, "shade": 0.35, "noise": 4, "blur": 0.6}
# A seed, the marks in the grid, those on the list, and the page.
MARKED = [
    (21, "ballpoint loop", "ballpoint strike", {}),
    (22, "pencil loop", "pencil tick", {"face": "DejaVuSerif", **PHOTOGRAPHED}),
    (23, "felt loop", "felt boxed", {"face": "Aileron", "beside": True}),
    (24, "black ballpoint loop", "black ballpoint strike", {"ruled": True, "turn": 2}),
    (25, "red ballpoint line", "red ballpoint strike", {"face": "DejaVuSansMono"}),
    (56, "highlighter line", "highlighter strike", PHOTOGRAPHED),
    (27, "capsule", "greyed", {"face": "DejaVuSans-Bold", "beside": True}),
    (28, "coloured", "greyed", {"ruled": True}),
    (29, "ballpoint rings", None, {}),
    (30, "pencil line", None, {"face": "Aileron"}),
    (31, "pastel", None, {"scale": 0.7}),
    (32, "inverted", None, {}),
    (33, None, "pencil strike", {"face": "DejaVuSerif"}),
    (34, None, "ballpoint tick", {"beside": True}),
    (35, None, "highlighter strike", {}),
    (36, None, "red ballpoint boxed", {}),
]


def left_in(solution):
    return {word.word.upper() for word in solution.words if not word.done}


def reads_as_clean(picture, rows, words):
    solution = solve(picture)
    assert rows_of(solution) == rows
    assert list_of(solution) == sorted(words)
    assert left_in(solution) == set(words)


def lettered(cells, aside=None):
    """A page with only a grid. A cell may have two letters, and the row `aside` stands half a step to the right."""
    image = Image.new("RGB", (len(cells[0]) * CELL + 2 * LEFT, len(cells) * CELL + 2 * TOP), "white")
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            ImageDraw.Draw(image).text(centre(y, x + (y == aside) / 2), cell, "black", font("DejaVuSans", 25), "mm")
    return image


@pytest.mark.parametrize(("seed", "grid", "listing", "page"), MARKED, ids=[f"{one[1]}, {one[2]}" for one in MARKED])
def test_a_half_solved_page_is_read_and_knows_which_words_are_left(seed, grid, listing, page):
    image, rows, words, left = half_solved(seed, grid, listing, **page)
    solution = solve(encoded(image))
    assert rows_of(solution) == rows
    assert list_of(solution) == sorted(words)
    assert set(left) <= left_in(solution)
    assert 2 * (len(words) - len(left_in(solution))) >= len(words) - len(left)


def test_nine_in_ten_marked_words_are_known_as_done():
    """A word in doubt counts as left, so one page may fall short of that."""
    pages = [half_solved(seed, grid, listing, **page) for seed, grid, listing, page in MARKED]
    done = sum(word.done for image, *_ in pages for word in solve(encoded(image)).words)
    assert done >= 0.9 * sum(len(words) - len(left) for _, _, words, left in pages)


def test_grey_print_alone_is_no_mark():
    """Some games grey the words that are found, and others those that are left."""
    image, rows, words, _ = half_solved(37, None, "greyed")
    reads_as_clean(encoded(image), rows, words)


def test_marks_in_the_grid_tell_which_words_of_a_typed_list_are_left():
    image, rows, words, left = half_solved(38, "ballpoint loop")
    solution = solve(encoded(image.crop((0, 0, image.width, TOP + 12 * CELL + 20))), words)
    assert rows_of(solution) == rows
    assert left_in(solution) == set(left)

    typed = solve(rows, words)
    assert left_in(typed) == set(words)
    assert solution.mask == typed.mask
    assert [word.count for word in solution.words] == [word.count for word in typed.words]


def test_the_command_names_the_words_that_are_left_and_draws_them_more_boldly(tmp_path, capsys):
    image, rows, words, left = half_solved(39, "pencil loop", "pencil strike")
    image.save(tmp_path / "page.png")
    assert main(["solve", str(tmp_path / "page.png"), "--json", "--draw", str(tmp_path / "answer.png")]) == 0
    printed = capsys.readouterr()
    answer = json.loads(printed.out)
    assert {word["word"].upper(): word["done"] for word in answer["words"]} == {one: one not in left for one in words}
    assert answer["corners"]
    assert set(left) in [set(re.findall(r"\w+", line.upper())) & set(words) for line in printed.err.splitlines()]

    drawn = Image.open(tmp_path / "answer.png").convert("RGB").resize(image.size)
    change = abs(np.asarray(drawn, int) - np.asarray(image))[TOP : TOP + 12 * CELL, LEFT : LEFT + 12 * CELL]
    cells = change.reshape(12, CELL, 12, CELL, 3).mean((1, 3, 4))
    boldness = {word: np.median([cells[cell] for cell in cells_of(rows, word)]) for word in words}
    assert set(sorted(words, key=boldness.get)[-2:]) == set(left)


@pytest.mark.parametrize(
    "page", [{"ruled": True, "face": "DejaVuSans-Bold"}, {"beside": True, **PHOTOGRAPHED}], ids=["ruled", "in shade"]
)
def test_a_clean_page_has_no_word_done(page):
    image, rows, words = photo(40, **page)
    reads_as_clean(encoded(image), rows, words)


@pytest.mark.parametrize(
    ("ink", "paper", "noise"),
    [("#8c8c8c", "#19d7e6", 0), ("#ee8a2a", "#cdc8b9", 4)],
    ids=["grey on cyan", "orange on newsprint"],
)
def test_letters_stand_out_by_colour_more_than_by_shade(ink, paper, noise):
    image, rows, words = photo(41, face="DejaVuSans-Bold")
    tinted = ImageOps.colorize(image.convert("L"), ink, paper)
    reads_as_clean(encoded(spoiled(tinted, random.Random(41), noise=noise), "PNG"), rows, words)


def test_a_mirrored_picture_is_read_the_right_way_round():
    image, rows, words = photo(42, turn=2)
    reads_as_clean(encoded(ImageOps.mirror(image)), rows, words)


def test_white_letters_on_a_transparent_ground_are_read():
    image, rows, words = photo(43)
    reads_as_clean(encoded(white_on_transparent(image), "PNG"), rows, words)


def test_a_small_grid_is_found_on_a_whole_desktop():
    page, rows, words = photo(44, beside=True, scale=0.45)
    screen = ImageOps.colorize(Image.linear_gradient("L").resize((1920, 1080)), "#16365c", "#b5708a")
    draw, small = ImageDraw.Draw(screen), font("DejaVuSans", 13)
    for at, name in enumerate(["Home", "Documents", "Music", "Holiday", "Trash"]):
        draw.rounded_rectangle((40, 40 + 100 * at, 92, 84 + 100 * at), 6, "#e9c25a")
        draw.text((66, 100 + 100 * at), name, "white", small, "mm")
    draw.rectangle((0, 1040, 1920, 1080), "#20222a")
    draw.text((1780, 1052), "Tue 14 May  09:41", "white", small)
    draw.rectangle((420, 110, 1700, 940), "white", "gray")
    draw.rectangle((420, 110, 1700, 150), "#dfe1e6", "gray")
    draw.text((440, 122), "File    Edit    View    History    Bookmarks    Tools    Help", "black", small)
    for at, link in enumerate(["Front page", "Crosswords", "Sudoku", "Print this page", "About us", "Sign in"]):
        draw.text((450, 200 + 30 * at), link, "#1a4fb4", small)
    screen.paste(page, (1010, 330))
    reads_as_clean(encoded(screen, "PNG"), rows, words)


@pytest.mark.parametrize("ink", ["ballpoint", "pencil"])
def test_neat_hand_printed_capitals_are_read(ink):
    _, rows, words = photo(45, side=10, count=8)
    image = spoiled(hand_printed(rows, ink), random.Random(45), turn=2, shade=0.2, noise=3)
    assert rows_of(solve(encoded(image), words)) == rows


def test_letters_that_are_broken_like_a_stencils_are_read():
    image, rows, words = photo(46, face="DejaVuSerif-Bold")
    for column in range(12):
        x = centre(0, column)[0] + 4
        ImageDraw.Draw(image).line((x, TOP, x, TOP + 12 * CELL), "white", 2)
    reads_as_clean(encoded(image), rows, words)


def test_a_stroke_by_a_letter_is_no_accent():
    image, rows, _ = photo(54, count=0)
    pen = Pen(image, random.Random(54))
    for row in 1, 4, 7, 10:
        pen.loop([complex(*centre(row, at)) for at in range(1, 11)], "black ballpoint")
    assert rows_of(solve(encoded(image))) == rows


@pytest.mark.parametrize("pair", ["Qu", "IJ"])
def test_a_cell_may_hold_two_letters(pair):
    cells = list(map(list, photo(47, side=9, count=0)[1]))
    cells[0][4] = cells[3][2] = cells[6][8] = pair
    assert solve(encoded(lettered(cells))).cells == [list(map(str.lower, row)) for row in cells]


def test_a_lower_case_grid_comes_out_in_one_case(tmp_path, capsys):
    image, rows, _ = photo(48, letters=ascii_lowercase + "cosuvwxz")
    image.save(tmp_path / "page.png")
    assert main(["read", str(tmp_path / "page.png")]) == 0
    assert "\n".join(rows) in capsys.readouterr().out.replace(" ", "")


@pytest.mark.parametrize("stacked", [False, True], ids=["side by side", "one above the other"])
def test_two_grids_are_two_puzzles_in_reading_order_each_with_its_own_list(stacked):
    puzzles = photo(49, side=10, count=6), photo(50, side=12, count=8)
    (first, *_), (second, *_) = puzzles
    x, y = (0, first.height) if stacked else (first.width, 0)
    both = Image.new("RGB", (x + second.width, y + second.height), "white")
    both.paste(first)
    both.paste(second, (x, y))
    for number, (_, rows, words) in enumerate(puzzles, 1):
        solution = solve(encoded(both), puzzle=number)
        assert (solution.puzzles, rows_of(solution), list_of(solution)) == (2, rows, sorted(words))


def test_a_shape_keeps_its_thin_tips():
    rng, widths = random.Random(51), [1, 1, 3, 5, 7, 9, 15, 9, 7, 5, 3, 1, 1]
    rows = ["".join(rng.choices(ascii_uppercase, k=width)).center(15, ".") for width in widths]
    assert rows_of(solve(encoded(worksheet(rows, [])))) == rows


@pytest.mark.parametrize("aside", [4, 9])
def test_a_row_half_a_step_aside_is_kept_or_named(aside):
    _, rows, _ = photo(52, side=10, count=0)
    solution = solve(encoded(lettered(rows, aside)))
    kept = [row.replace(".", "") for row in rows_of(solution)] == rows
    assert kept or re.search(r"(?i)\brows?\b", " ".join(solution.notes))


def test_marks_along_the_edges_lose_no_row_or_column():
    image, rows, _ = photo(53, count=0)
    pen = Pen(image, random.Random(53))
    pen.loop([complex(*centre(0, at)) for at in range(1, 12)], "felt")
    pen.line([complex(*centre(at, 0)) for at in range(12)], "ballpoint")
    pen.loop([complex(*centre(11, at)) for at in range(2, 12)], "pencil")
    assert rows_of(solve(encoded(image))) == rows


@pytest.mark.parametrize(("step", "radius"), [(44, 5), (14, 2), (18, 6)])
def test_a_field_of_dots_is_refused(step, radius):
    image = Image.new("RGB", (900, 700), "white")
    for y in range(40, 660, step):
        for x in range(40, 860, step):
            ImageDraw.Draw(image).circle((x, y), radius, "black")
    with pytest.raises(PuzzleError, match="No grid"):
        solve(encoded(image, "PNG"))
