"""What `check` says and draws, and what the library takes and yields."""

import io
import json
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from papers import GRID, OTHER, WORDS, cells, lines, pdf
from wordsquare import Doubt, PuzzleError, solve, solve_all
from wordsquare.cli import main
from wordsquare.output import checking
from wordsquare.output.drawing import draw
from wordsquare.reading import Book
from wordsquare.solver import _source
from wordsquare.sources.pdf import Pages

SOUND = "owlq\nzjkv\nhenx\n\nowl\nhen\n"
FAULTY = "sealionq\ncatzjkvw\nqztacxjb\njshitqzv\npelikanq\nxqzowlvj\n\nsea lion\nlion\ncat\nowl 2\npelican\n"
THIRD = ["".join(column) for column in zip(*GRID, strict=True)]
BOOK = pdf(
    [lines(["Sea Life"], y=720, size=24), cells(), lines()],
    [cells(OTHER), lines(["OTTER", "CRAB", "SEAL", "HOE", "TROT", "YAK"])],
    [cells(THIRD), lines(["WHALE", "SEAL"])],
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sound").write_text(SOUND)
    Path("faulty").write_text(FAULTY)
    Path("book.pdf").write_bytes(BOOK)


@pytest.fixture
def check(capsys):
    def command(*arguments):
        status = main(["check", *arguments])
        out, err = capsys.readouterr()
        return status, list(map(json.loads if "--json" in arguments else str, out.splitlines())), err

    return command


def failing(monkeypatch, owner, name, error, when):
    real = getattr(owner, name)

    def fail(*given):
        if when(*given):
            raise error
        return real(*given)

    monkeypatch.setattr(owner, name, fail)


def test_each_fault_has_its_place(check):
    assert check("faulty") == (
        3,
        [
            "faulty: missing pelican; wrong direction for owl; repeated cat; nested lion; rude shit. "
            "Directions: Right, Left.",
            "  pelican is not there, but row 5, column 1, Right reads PELIKAN: one letter differs. "
            "Row 5, column 5 has K, not C.",
            "  owl is there only in a direction that is not allowed: row 6, column 4, Right.",
            "  cat is in more places than it is listed: row 2, column 1, Right; row 3, column 5, Left.",
            "  lion is only inside another word: row 1, column 4, Right.",
            "  shit is a rude word: row 4, column 2, Right.",
        ],
        "1 puzzle in 1 file: 1 with faults.\n",
    )
    found = check("faulty", "--json")[1][0]
    missing, misdirected, *_ = found["faults"]
    assert (found["missing"], missing["near"][0]["reads"]) == (["owl", "pelican"], "pelikan")
    assert (misdirected["fault"], misdirected["matches"][0]["end"]) == ("misdirected", [6, 6])


def test_the_page_and_the_title(check):
    assert check("book.pdf")[1][0].startswith('book.pdf, puzzle 1, page 1, "Sea Life": missing ')
    found = check("book.pdf", "--json")[1]
    assert [(one["title"], one["page"]) for one in found] == [("Sea Life", 1), (None, 2), (None, 3)]


def test_what_was_left_in_doubt_is_not_sound(check, monkeypatch):
    read = Book.puzzle
    monkeypatch.setattr(Book, "puzzle", lambda *given: read(*given)._replace(doubts=[Doubt(1, 4, ["O"])]))
    Path("sound").write_text(SOUND + "#? hawk\n# a remark\n")
    status, (summary, *details), totals = check("sound")
    assert (status, totals) == (3, "1 puzzle in 1 file: 1 unsure.\n")
    assert summary == "sound: unsure of 1 skipped line and 1 cell. Directions: Right."
    assert details == [
        '  "hawk" was skipped, but could be a word.',
        "  Row 1, column 4 was read as q, but may be O.",
    ]
    found = check("sound", "--json")[1][0]
    assert (found["status"], found["ok"], found["skipped"]) == ("unsure", False, [{"line": 7, "text": "hawk"}])
    assert found["doubts"] == [{"row": 1, "column": 4, "others": ["O"]}]


@pytest.mark.parametrize(("error", "said"), [(MemoryError(), "not enough memory"), (KeyError(1), "KeyError(1)")])
@pytest.mark.parametrize(
    ("owner", "name", "when", "failed"),
    [
        (Book, "__init__", lambda _, source, *__: source.name == "book.pdf", [True, False]),
        (Book, "puzzle", lambda _, number: number == 2, [False, True, False, False]),
        (checking, "finding", lambda answer, *_: answer.page == 2, [False, True, False, False]),
        (Book, "has", lambda _, number, *__: number == 3, [False, False, True, False]),
    ],
)
def test_nothing_ends_the_batch(check, monkeypatch, error, said, owner, name, when, failed):
    failing(monkeypatch, owner, name, error, when)
    status, found, _ = check("book.pdf", "sound", "--json")
    assert (status, ["error" in one for one in found], found[-1]["ok"]) == (1, failed, True)
    assert said in found[failed.index(True)]["error"]


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_name_cannot_steer_the_terminal(capsys, options):
    name = "é\x1b[2J\x7f\x9b\u202e\u2028\U000e0001"
    main(["check", name, *options])
    out = capsys.readouterr().out
    assert out[:-1].isprintable() and "é" in out and (not options or json.loads(out)["file"] == name)


@pytest.mark.parametrize("command", ["check", "solve"])
def test_the_first_answer_does_not_wait_for_the_last_page(command, monkeypatch, capsys):
    failing(monkeypatch, Pages, "__getitem__", KeyboardInterrupt(), lambda _, index: index == 2)
    main([command, "book.pdf"])
    assert "MANTA RAY" in capsys.readouterr().out


def test_a_faulty_puzzle_keeps_its_place():
    ragged = [*OTHER[:3], OTHER[3] + "QQ", *OTHER[4:]]
    text = "\n\n".join("\n".join([*rows, "", *WORDS[:4]]) for rows in (GRID, ragged, THIRD))
    first, second, third = solve_all(text, directions=["Right"])
    assert isinstance(second, PuzzleError) and "row 4" in str(second)
    assert (first.words[0].count, third.words[0].count) == (1, 0)
    with pytest.raises(PuzzleError, match="Cannot read"):
        solve_all(Path("gone"))


def test_open_files():
    with open("sound") as text, open("book.pdf", "rb", buffering=0) as book:
        assert solve(text).to_dict() == solve(SOUND).to_dict()
        assert solve(book).notes == solve(Path("book.pdf")).notes
    assert solve(io.BytesIO(b"owlqz"), io.StringIO("Words:\nowl"), io.StringIO("qz")).longest == "qz"
    with pytest.raises(PuzzleError, match="Cannot read sound"):
        solve(text)
    with open("book.pdf", encoding="utf-8") as book, pytest.raises(PuzzleError, match='Open it with "rb"'):
        solve(book)


def test_an_image_is_turned_upright_and_left_as_it_is():
    image, exif = Image.new("RGBA", (3000, 300)), Image.Exif()
    exif[0x112] = 6
    image.save("turned.png", exif=exif)
    with Image.open("turned.png") as image:
        pixels = _source("Grid", image).content.pixels
        assert (pixels.shape, pixels.min(), image.size) == ((2400, 240, 3), 255, (3000, 300))
    board = Image.fromarray(Pages("It", pdf([cells()]))[0].shown()).crop((350, 450, 1000, 1100))
    assert solve(board, ["whale"]).words[0].matches[0].end == (1, 5)


def test_directions_by_name():
    for named in "Right, Down-left", ["Right", "Down-Left"], "right 1", 61:
        assert solve(["owl"], ["owl"], directions=named).words[0].directions == "61"
    for wrong in "Sideways", [], "", None:
        with pytest.raises(PuzzleError, match="not a set of directions"):
            solve(["owl"], ["owl"], directions=wrong)


def test_a_key_is_what_its_name_says():
    assert main(["solve", "sound", "--draw", "key.PDF"]) == main(["solve", "sound", "--draw", "key.png"]) == 0
    (page,) = pypdfium2.PdfDocument("key.PDF")
    assert page.get_size() == pytest.approx((595, 842), abs=1)
    for image in Image.open("key.png", formats=["PNG"]), page.render(scale=2).to_pil():
        red, green, blue = np.moveaxis(np.array(image.convert("RGB"), int), 2, 0)
        assert (red - green > 150).any() and (blue - red > 100).any()


def test_check_draws_every_key(check):
    Path("kanji").write_text("猫犬鳥\n魚馬牛\n羊虎熊\n\n猫犬\n魚馬", encoding="utf-8")
    status, _, told = check("book.pdf", "kanji", "sound", "--draw", "keys.pdf")
    assert (status, len(pypdfium2.PdfDocument("keys.pdf"))) == (1, 4)
    assert "kanji has no key. The key's font cannot draw" in told
    assert "A PNG holds one key" in check("sound", "faulty", "--draw", "keys.png")[2] and not Path("keys.png").exists()
    assert "one of the inputs" in check("gone", "book.pdf", "--draw", "book.pdf")[2]


def test_what_a_key_can_hold():
    assert draw(solve([["ch", "ñ", "ж"], ["ß", "ω", "ł"]], ["chñ ♞"])).size == (2100, 2970)
    with pytest.raises(PuzzleError, match="too large to draw"):
        draw(solve(["a" * 101], ["b"]))
