"""What follows once a picture has shown some words as found. Seeing the marks is the reader's part."""

import io
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from papers import GRID, cells, pdf
from photos import CELL, photo
from wordsquare import Solution, solve
from wordsquare.cli import main
from wordsquare.output.drawing import draw
from wordsquare.reading import Book
from wordsquare.reading.text import TextReader

ROWS = ["catx", "owlq", "wzjk"]
WORDS = ["Cat", "owl", "cow", "hawk"]
SIDE = 100


def with_done(solution, *done, **fields):
    puzzle = solution.puzzle._replace(done=done, **fields)
    return Solution(puzzle, solution.given, solution.options, solution.choice)


def test_only_the_flags_and_one_note_change():
    plain = solve(ROWS, WORDS)
    marked = with_done(plain, "Cat", "cow")
    assert [word.done for word in plain.words] == [False] * 4
    assert [word.done for word in marked.words] == [True, False, True, False]
    expected = plain.to_dict()
    expected["words"][0]["done"] = expected["words"][2]["done"] = True
    expected["notes"] = [*plain.notes, 'Already marked as found: 2 of 4 words. Left to find: "owl", "hawk".']
    assert marked.to_dict() == expected
    assert str(marked) == str(plain)


def test_the_note_when_all_are_done_or_none():
    plain = solve(ROWS, WORDS)
    assert with_done(plain, *WORDS).notes == [*plain.notes, "Every word is already marked as found."]
    assert with_done(plain, "unlisted").notes == plain.notes


def test_a_discovered_word_is_never_done():
    solution = with_done(solve(["gardenq", "xqzjowl"], ["owl"], ["garden"], discover=True), "owl", "garden")
    assert [(word.word, word.done) for word in solution.words + solution.discovered] == [
        ("owl", True),
        ("garden", False),
    ]


@pytest.mark.parametrize(
    "listed", [["Cat 6", "o-w-l", "cow"], "Words:\n1. Cat 6\n2. o-w-l\n3. cow", b"Cat 6\no-w-l\ncow"]
)
def test_it_survives_a_separate_list(listed, monkeypatch):
    add_list = TextReader.with_given_list

    def marked(reader, name, puzzle):
        return add_list(reader, name, puzzle._replace(done=["Cat", "o-w-l"]))

    monkeypatch.setattr(TextReader, "with_given_list", marked)
    solution = solve(ROWS, listed)
    assert [(word.word, word.done) for word in solution.words] == [("Cat", True), ("o-w-l", True), ("cow", False)]


def drawn(*done):
    """How dark the answer makes each pixel of a blank page that the grid fills."""
    corners = [[(column / 4, row / 3) for column in range(5)] for row in range(4)]
    blank = np.full((3 * SIDE, 4 * SIDE, 3), 255, np.uint8)
    solution = with_done(solve(ROWS, WORDS), *done, corners=corners, picture=lambda: blank)
    return 255 - np.array(draw(solution).convert("L"), int)


def test_what_is_left_is_drawn_boldly_and_on_top():
    usual, marked = drawn(), drawn("owl", "cow")
    across_cat, across_owl = np.s_[: SIDE // 2, 2 * SIDE], np.s_[3 * SIDE // 2 : 2 * SIDE, 2 * SIDE]
    assert marked[across_cat].sum() > 1.5 * usual[across_cat].sum()
    assert 0 < marked[across_owl].max() < usual[across_owl].max() / 2
    # "cow" is listed later, and crosses the lower side of the ring around "Cat".
    assert set(marked[round(0.9 * SIDE), SIDE // 2 : 2 * SIDE]) == {marked[across_cat].max()}


def test_the_command_tells_what_is_left(tmp_path, monkeypatch, capsys):
    read = Book.puzzle
    monkeypatch.setattr(Book, "puzzle", lambda *given: read(*given)._replace(done=["whale"]))
    monkeypatch.chdir(tmp_path)
    Path("sheet.pdf").write_bytes(pdf([cells()]))
    assert main(["solve", "sheet.pdf", "--word", "whale", "--word", "hawk", "--json"]) == 0
    out, err = capsys.readouterr()
    answer = json.loads(out)
    assert [word["done"] for word in answer["words"]] == [True, False]
    assert 'Left to find: "hawk".' in err
    assert np.shape(answer["corners"]) == (len(GRID) + 1, len(GRID[0]) + 1, 2)


def test_corners_are_shares_of_the_upright_picture():
    image, rows, _ = photo(1)
    exif = Image.Exif()
    exif[0x0112] = 6  # stored on its side, as a phone does
    file = io.BytesIO()
    image.rotate(90, expand=True).save(file, "JPEG", exif=exif)
    solution = solve(file.getvalue())
    corners, steps = np.array(solution.corners), CELL * np.arange(len(rows) + 1)
    assert corners * image.size == pytest.approx(np.dstack(np.meshgrid(70 + steps, 130 + steps)), abs=CELL / 5)
    assert solution.to_dict()["corners"] == corners.round(4).tolist()
    assert solve(ROWS, WORDS).corners is None
