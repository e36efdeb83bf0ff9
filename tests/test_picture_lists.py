"""A picture's list is read as it is printed, and leaves the grid as that is printed."""

import random

import pytest
from PIL import Image, ImageDraw

from pen import Pen, entry_boxes
from photos import encoded, font, list_of, photo, rows_of, spoiled, worksheet
from wordsquare import PuzzleError, solve

ABSENT = ["WALRUS", "PENGUIN", "SEAGULL", "OYSTER", "LOBSTER", "DOLPHIN", "URCHIN"]


def list_alone(words, columns=1, face="DejaVuSans"):
    depth = -(-len(words) // columns)
    image = Image.new("RGB", (220 * columns + 80, 42 * depth + 80), "white")
    draw = ImageDraw.Draw(image)
    draw.rectangle((15, 15, image.width - 15, image.height - 15), outline="black", width=2)
    for at, word in enumerate(words):
        draw.text((45 + at // depth * 220, 45 + at % depth * 42), word, "black", font(face, 28))
    return image


@pytest.mark.parametrize("typed", [False, True], ids=["printed", "typed"])
def test_a_list_without_accents_does_not_strip_the_grids(typed):
    _, rows, words = photo(61, words=["coração", "maçã", "avião", "café", "você", "limão"])
    plain = [word.translate(str.maketrans("ÇÃÉÊ", "CAEE")) for word in words]
    solution = solve(encoded(worksheet(rows, [] if typed else plain)), plain if typed else None)
    assert rows_of(solution) == rows
    assert list_of(solution) == sorted(plain)


def test_a_printed_typo_does_not_rewrite_the_grid():
    _, rows, words = photo(62, words=["italy", "france", "norway", "poland", "greece", "spain", "sweden", "malta"])
    typos = {"ITALY": "LTALY", "FRANCE": "FRANCF", "POLAND": "PQLAND"}
    printed = [typos.get(word, word) for word in words]
    solution = solve(encoded(spoiled(worksheet(rows, printed), random.Random(62), blur=0.7, noise=3)))
    assert rows_of(solution) == rows
    assert list_of(solution) == sorted(printed)


@pytest.mark.parametrize(("present", "absent"), [(9, 1), (2, 7)])
def test_a_clearly_printed_entry_is_kept_though_it_is_not_in_the_grid(present, absent):
    _, rows, words = photo(63)
    solution = solve(encoded(worksheet(rows, words[:present] + ABSENT[:absent])))
    assert rows_of(solution) == rows
    assert list_of(solution) == sorted(words[:present] + ABSENT[:absent])
    assert {word.word.upper() for word in solution.words if not word.count} == set(ABSENT[:absent])


def test_an_entry_is_not_cut_down_to_the_piece_that_is_in_the_grid():
    _, rows, words = photo(64, words=["anning", "fossil", "amber", "shale", "trilobite", "cliff"])
    printed = ["PLANNING" if word == "ANNING" else word for word in words]
    assert list_of(solve(encoded(worksheet(rows, printed)))) == sorted(printed)


@pytest.mark.parametrize(("sign", "ticked"), [("☐", 0), ("☐", 8), ("○", 0), ("★", 0)])
def test_ticks_check_boxes_and_bullets_are_not_letters(sign, ticked):
    image, rows, words = photo(65)
    pen = Pen(image, random.Random(65))
    for at, box in enumerate(entry_boxes(rows, words)):
        ImageDraw.Draw(image).text((box[0] - 7, box[1] + 16), sign, "black", font("DejaVuSans", 22), "rs")
        if at < ticked:
            pen.tick(box, "ballpoint")
    solution = solve(encoded(image))
    assert list_of(solution) == sorted(words)
    done = {word.word.upper() for word in solution.words if word.done}
    assert done <= set(words[:ticked]) and 2 * len(done) >= ticked


def test_a_larger_heading_right_above_the_list_is_no_entry():
    _, rows, words = photo(68)
    image, (x, y, *_) = worksheet(rows, words, beside=True), next(entry_boxes(rows, words, beside=True))
    ImageDraw.Draw(image).rectangle((x - 5, y - 50, image.width, y - 5), "white")
    ImageDraw.Draw(image).text((x, y - 16), "ASSORTED", "black", font("DejaVuSans-Bold", 29), "ls")
    assert list_of(solve(encoded(image))) == sorted(words)


def test_clues_in_another_script_stay_out_of_the_list():
    image, rows, words = photo(66, words=["horse", "sheep", "goose", "rabbit", "mouse", "tiger"], beside=True)
    clues = {"HORSE": "лошадь", "SHEEP": "овца", "GOOSE": "гусь", "RABBIT": "кролик", "MOUSE": "мышь", "TIGER": "тигр"}
    for word, box in zip(words, entry_boxes(rows, words, beside=True), strict=True):
        ImageDraw.Draw(image).text((box[0] + 150, box[3]), clues[word], "black", font("DejaVuSans", 22), "ls")
    assert list_of(solve(encoded(image))) == sorted(words)


@pytest.mark.parametrize(
    ("words", "columns", "face"),
    [(ABSENT, 2, "DejaVuSerif"), (["BADGER", "RABBIT", "WEASEL", "FERRET", "OTTER"], 1, "DejaVuSansMono")],
    ids=["in two columns", "with letters that line up"],
)
def test_a_list_alone_is_refused_as_a_grid_and_called_a_word_list(words, columns, face):
    with pytest.raises(PuzzleError, match="word list"):
        solve(encoded(list_alone(words, columns, face)))


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_a_list_alone_is_read_any_way_up(turn):
    _, rows, words = photo(67)
    listing = list_alone(words, 2).rotate(turn, expand=True)
    assert list_of(solve(encoded(worksheet(rows, [])), encoded(listing))) == sorted(words)
