"""Pictures are read back, in fonts that the networks never saw."""

import io
import random
from string import ascii_lowercase, ascii_uppercase, digits

import numpy as np
import pytest
from PIL import Image, ImageDraw

from generate import common_words
from photos import CELL, encoded, font, photo, worksheet
from wordsquare import PuzzleError, solve
from wordsquare.pictures import Picture

CASES = {
    "plain": {},
    "serif and ruled": {"face": "DejaVuSerif", "ruled": True},
    "bold, with the list beside": {"face": "DejaVuSans-Bold", "beside": True},
    "one width": {"face": "DejaVuSansMono", "beside": True},
    "another family": {"face": "Aileron"},
    "lower case": {"letters": ascii_lowercase, "face": "DejaVuSerif"},
    "in perspective": {"slant": 0.35, "turn": 4},
    "on a curved page": {"curl": 0.12, "side": 18},
    "in poor light": {"shade": 0.7, "noise": 7, "blur": 1},
    "turned a quarter": {"turn": 90},
    "upside down": {"turn": 183, "ruled": True},
    "turned any way": {"turn": 235},
    "light on dark": {"dark": True},
    "highlighted": {"marked": True},
    "a shape": {"shaped": True, "side": 15, "count": 0},
    "typed in a proportional font": {"typed": True},
    "small print": {"scale": 0.42},
    "large": {"side": 40, "count": 24},
    "digits": {"letters": digits, "words": ["40712", "93268", "88541", "1206"]},
    "accents": {"letters": ascii_uppercase + "ÑÉÜŽ", "words": ["niño", "été", "tür", "žába", "garçon"]},
    "Cyrillic": {"letters": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЫЭЮЯ", "words": ["слон", "жираф", "кошка", "медведь", "лиса"]},
    "Greek": {"letters": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "words": ["ηλιος", "θαλασσα", "βουνο", "δεντρο", "ψαρι"]},
}


def rows_of(solution):
    return ["".join(cell or "." for cell in row) for row in solution.cells]


@pytest.mark.parametrize("name", CASES)
def test_a_picture_is_read_back(name):
    image, rows, words = photo(len(name), **CASES[name])
    solution = solve(encoded(image))
    assert rows_of(solution) == ["".join(map(str.lower, row)) for row in rows]
    assert sorted(word.word.upper() for word in solution.words) == sorted(map(str.upper, words))
    assert len(solution.doubts) <= solution.rows * solution.columns / 30


@pytest.mark.parametrize(
    ("face", "spoils"),
    [("DejaVuSans-ExtraLight", {"noise": 3}), ("DejaVuSerif", {"scale": 0.6}), ("DejaVuSans-Bold", {"scale": 0.6})],
)
def test_a_rare_letter_is_not_taken_for_the_common_one_that_it_is_like(face, spoils):
    image, rows, _ = photo(15, side=18, count=0, letters="EOCPUZAN" * 12 + "FQGRÉÖÇÜÅŻ", face=face, **spoils)
    solution = solve(encoded(image, "PNG"))
    cells = [(y + 1, x + 1, cell) for y, row in enumerate(solution.cells) for x, cell in enumerate(row)]
    wrong = {(y, x) for y, x, cell in cells if cell != rows[y - 1][x - 1].lower()}
    assert wrong <= {doubt[:2] for doubt in solution.doubts}
    assert len(solution.doubts) < 30


def test_a_printed_typo_stays_and_a_missing_word_is_kept():
    _, rows, words = photo(3)
    typo = words[2][:2] + "KZ"[words[2][2] == "K"] + words[2][3:]
    printed = [*words[:2], typo, *words[3:], "WALRUS"]
    solution = solve(encoded(worksheet(rows, printed), "PNG"))
    assert sorted(word.word for word in solution.words) == sorted(printed)
    assert [word.near[0].reads.upper() for word in solution.words if word.word == typo] == [words[2]]


def test_a_blotted_cell_is_in_doubt_and_not_silently_wrong():
    _, rows, _ = photo(4)
    image = worksheet(rows, [])
    ImageDraw.Draw(image).ellipse(
        (70 + 4 * CELL + 8, 130 + 2 * CELL + 8, 70 + 5 * CELL - 8, 130 + 3 * CELL - 8), "black"
    )
    solution = solve(encoded(image, "PNG"))
    assert (solution.rows, solution.columns) == (12, 12)
    assert (3, 5) in [(doubt.row, doubt.column) for doubt in solution.doubts]


def test_the_list_can_be_a_second_picture():
    _, rows, words = photo(5)
    listing = worksheet(["." * 8], words).rotate(3, Image.Resampling.BICUBIC, fillcolor="white")
    solution = solve(encoded(worksheet(rows, [])), encoded(listing))
    assert sorted(word.word for word in solution.words) == sorted(words)


def test_an_area_chooses_between_two_grids():
    (left, rows, _), (right, _, _) = photo(6, side=8, count=0), photo(7, side=12, count=0)
    both = Image.new("RGB", (left.width + right.width, right.height), "white")
    both.paste(left)
    both.paste(right, (left.width, 0))
    assert [len(scan.cells) for scan in Picture("both", np.asarray(both)).grids()] == [8, 12]
    assert [list(map("".join, scan.cells)) for scan in Picture("both", np.asarray(both), (0, 0, 0.5, 1)).grids()] == [
        rows
    ]


@pytest.mark.parametrize("face", ["DejaVuSans", "DejaVuSansMono"])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_prose_is_no_grid(face, case):
    rng, image = random.Random(face), Image.new("RGB", (900, 700), "white")
    for line in range(16):
        text = " ".join(rng.sample(common_words(), rng.randint(3, 6)))
        ImageDraw.Draw(image).text((30, 30 + 40 * line), case(text), "black", font(face, 26))
    with pytest.raises(PuzzleError, match="No grid"):
        solve(encoded(image))


def test_a_list_in_columns_is_no_grid():
    image = Image.new("RGB", (700, 300), "white")
    for at, word in enumerate(["APPLE", "CHERRY", "GRAPE", "LEMON", "PEACH"]):
        ImageDraw.Draw(image).text((40 + at // 3 * 320, 40 + at % 3 * 70), word, "black", font("DejaVuSansMono", 40))
    with pytest.raises(PuzzleError, match="No grid"):
        solve(encoded(image))


@pytest.mark.parametrize("spoil", [{"blur": 7}, {"scale": 0.13}])
def test_a_blurred_or_tiny_picture_gets_advice(spoil):
    with pytest.raises(PuzzleError, match="from closer"):
        solve(encoded(photo(8, **spoil)[0]))


def test_another_script_is_named_as_the_cause():
    image, _, _ = photo(9, letters="אבגדהזחטכלמנסעפצקרשת", count=0)
    with pytest.raises(PuzzleError, match="script"):
        solve(encoded(image))


@pytest.mark.parametrize("size", [(1, 1), (30, 2000), (64, 64), (500, 400)])
@pytest.mark.parametrize("kind", ["blank", "noise"])
def test_nothing_at_all(size, kind):
    pixels = np.random.default_rng(1).integers(0, 256, (*size, 3), np.uint8) * (kind == "noise")
    Image.fromarray(pixels).save(file := io.BytesIO(), "PNG")
    with pytest.raises(PuzzleError):
        solve(file.getvalue())


@pytest.mark.parametrize("left", [ascii_uppercase[:12], range(1, 13)])
def test_labels_along_the_edges_are_not_cells(left):
    _, rows, _ = photo(10)
    image = worksheet(rows, [])
    draw = ImageDraw.Draw(image)
    for at, label in enumerate(left):
        middle = (at + 0.5) * CELL
        draw.text((70 + middle, 130 - CELL / 2), str(at + 1), "black", font("DejaVuSans", 22), anchor="mm")
        draw.text((70 - CELL / 2, 130 + middle), str(label), "black", font("DejaVuSans", 22), anchor="mm")
    assert rows_of(solve(encoded(image))) == [row.lower() for row in rows]


def test_a_game_shows_a_found_word_in_the_opposite_ink():
    _, rows, _ = photo(10)
    image = worksheet(rows, [])
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((74, 134 + 3 * CELL, 66 + 7 * CELL, 126 + 4 * CELL), 18, "#27c")
    for at in range(7):
        draw.text((70 + (at + 0.5) * CELL, 130 + 3.5 * CELL), rows[3][at], "white", font("DejaVuSans", 28), anchor="mm")
    assert rows_of(solve(encoded(image))) == [row.lower() for row in rows]
