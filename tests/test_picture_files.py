"""Picture files, and the command with pictures and documents."""

import io
import json
import re
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from reportlab.pdfbase import pdfmetrics, ttfonts

from papers import GRID, OTHER, WORDS, cells, lines, pasted, pdf, saved, word_file, xlsx
from wordsquare import PuzzleError, solve
from wordsquare.cli import main
from wordsquare.model.scan import LONGEST_SIDE, Doubt
from wordsquare.output.reports import doubt_lines
from wordsquare.sources import kind_of
from wordsquare.sources.images import pixels_of
from wordsquare.sources.pdf import Pages

SHEET = pdf([cells(), lines()])


def file_of(image, form="PNG", **options):
    return saved(lambda file: image.save(file, form, **options))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sheet.pdf").write_bytes(SHEET)


@pytest.mark.parametrize(
    "kind", ["JPEG RGB", "JPEG L", "JPEG CMYK", "PNG 1", "PNG P", "PNG LA", "PNG RGBA", "WEBP RGB", "GIF P"]
)
def test_formats(kind):
    form, mode = kind.split()
    image = Image.new("RGB", (64, 32), "white")
    image.paste("black", (0, 0, 32, 32))
    file = file_of(image.convert(mode), form)
    pixels = pixels_of("It", file)
    assert (kind_of(file), pixels.shape, pixels.dtype) == ("picture", (32, 64, 3), np.uint8)
    assert pixels[9, 9].max() < 9 and pixels[9, 50].min() > 245


def test_sixteen_bits():
    assert pixels_of("It", file_of(Image.new("I;16", (4, 4), 100 * 257)))[0, 0, 0] == 100


@pytest.mark.parametrize(("mode", "options"), [("RGBA", {}), ("LA", {}), ("P", {"transparency": 0})])
def test_what_is_transparent_is_white(mode, options):
    assert pixels_of("It", file_of(Image.new(mode, (4, 4)), **options)).min() == 255


def test_a_large_photo_is_scaled_down_and_turned_upright():
    image, exif = Image.new("L", (5200, 1300), 255), Image.Exif()
    image.paste(0, (0, 0, 500, 1300))
    exif[0x112] = 6
    pixels = pixels_of("It", file_of(image, "JPEG", exif=exif))
    assert pixels.shape[:2] == (LONGEST_SIDE, LONGEST_SIDE // 4) and pixels[9, 300, 0] < 9 < pixels[-9, 300, 0]


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_too_many_pixels_are_refused_by_the_header(side):
    small, header = file_of(Image.new("L", (1, 1))), b"IHDR" + struct.pack(">IIB4x", side, side, 8)
    with pytest.raises(PuzzleError, match="more than 100 megapixels"):
        pixels_of("It", small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "GIF"])
def test_a_cut_picture(form):
    file = file_of(Image.effect_noise((99, 99), 50), form)
    with pytest.raises(PuzzleError, match="damaged or cut short"):
        pixels_of("It", file[: len(file) // 2])


def test_heic():
    with pytest.raises(PuzzleError, match=r"HEIC picture.*Save it as JPEG"):
        pixels_of("It", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")


@pytest.mark.parametrize(
    ("file", "allowed"),
    [(b"cat\nxxo\n\ncat", []), (SHEET, ["pypdfium2"]), (word_file(), []), (xlsx(GRID), [])],
    ids=["text", "pdf", "docx", "xlsx"],
)
def test_a_file_imports_only_what_it_needs(file, allowed):
    Path("file").write_bytes(file)
    source = str(Path(__file__).parents[1] / "py")
    code = f"import sys; sys.path.insert(0, {source!r}); from wordsquare import cli; cli.main(['solve', 'file'])"
    done = subprocess.run([sys.executable, "-c", code + "; print(*sys.modules)"], capture_output=True, check=True)
    heavy = {"numpy", "PIL", "pypdfium2", "justhtml", "xlrd"}
    assert list(heavy.intersection(done.stdout.decode().splitlines()[-1].split())) == allowed


@pytest.mark.parametrize(
    "file",
    [SHEET, word_file(), xlsx(GRID), b"c . t\no w l\nx y z\n\nowl 6\nhot dog", xlsx([["ch", *GRID[0][1:]], *GRID[1:]])],
)
def test_read_prints_what_solve_reads_back(file, capsys):
    def read(solution):
        return solution.cells, [(word.word, word.directions) for word in solution.words]

    Path("file").write_bytes(file)
    assert main(["read", "file"]) == 0
    assert read(solve(capsys.readouterr().out)) == read(solve(file))


def printed(*parts):
    return Image.fromarray(Pages("It", pdf(parts))[0].shown())


def found_in(solution):
    return ["".join(row).upper() for row in solution.cells], [word.word for word in solution.words]


@pytest.fixture(scope="module")
def board():
    return printed(cells()).crop((350, 450, 1000, 1100))


def test_a_picture_in_a_pdf_with_its_list_as_text(board):
    assert found_in(solve(pdf([pasted(board, 140, 450, 250, 250), lines()]))) == (GRID, WORDS)


def test_a_grid_whose_text_is_garbage():
    pdfmetrics.registerFont(ttfonts.TTFont("Vera", "Vera.ttf"))
    file = pdf([cells(font="Vera"), lines()], pageCompression=0)
    garbled, count = re.subn(rb"(<[45]\w> <00)[45]", rb"\g<1>2", file)
    assert count and found_in(solution := solve(garbled)) == (GRID, WORDS) and not solution.puzzle.doubts


def test_pictures_in_a_word_file_with_a_bullet_and_a_key(board):
    pictures = [file_of(Image.new("L", (9, 9))), file_of(board), file_of(board, "JPEG")]
    solution = solve(word_file([], WORDS, pictures))
    assert (found_in(solution), solution.puzzles) == ((GRID, WORDS), 1)


def test_a_blank_page_of_a_scan_is_no_puzzle():
    solution = solve(pdf(*([pasted(page, 0, 0, 595, 842)] for page in (printed(), printed(cells(OTHER))))))
    assert (found_in(solution)[0], solution.page, solution.puzzles) == (OTHER, 2, 1)


def test_a_picture_with_a_separate_list(board):
    assert found_in(solve(file_of(board), "\n".join(WORDS))) == (GRID, WORDS)
    assert found_in(solve(file_of(board), file_of(printed(lines(WORDS[:6]))))) == (GRID, WORDS[:6])


def test_doubts_are_put_in_words():
    puzzle = solve(["CAT", "X.O"]).puzzle._replace(doubts=[Doubt(2, 3, ["Q", "D"]), Doubt(2, 2, [])])
    assert doubt_lines(puzzle) == [
        "Row 2, column 3 was read as O, but may be Q or D.",
        "Row 2, column 2 was read as a hole, but may be wrong.",
    ]


def test_answers_takes_documents(capsys):
    Path("words.xlsx").write_bytes(xlsx([[word] for word in WORDS]))
    assert main(["answers", "sheet.pdf", "words.xlsx", "-"]) == 0
    assert "CORAL                  2    2   Right" in capsys.readouterr().out


@pytest.mark.parametrize(("word", "rules"), [("whale", []), ("whalea", ["--bend"]), ("twh", ["--wrap"])])
def test_draw_rings_the_words(word, rules, capsys):
    Path("words.txt").write_text(word)
    assert main(["solve", "sheet.pdf", "words.txt", "--draw", "out.png", "--json", *rules]) == 0
    assert json.loads(capsys.readouterr().out)["doubts"] == []
    pixels = np.array(Image.open(io.BytesIO(Path("out.png").read_bytes()))).astype(int)
    down, across = np.nonzero(pixels[..., 2] - pixels[..., 0] > 100)  # the first pen is blue
    points = 842 / len(pixels)
    box = [across.min() * points, across.max() * points, 842 - down.min() * points]
    assert box == pytest.approx([150 - 10, 150 + (7 if word == "twh" else 4) * 24 + 10, 655 + 10], abs=2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("sheet.pdf --draw sheet.pdf", "is one of the inputs"),
        ("sheet.pdf --draw no/out.png", "Cannot write no/out.png"),
        ("sheet.pdf --strict", "the strict format is plain text"),
        ("sheet.pdf --columns 4", "has 8 columns"),
        ("grid.txt grid.txt sheet.pdf", "is not a dictionary"),
    ],
)
def test_refusals(arguments, message, capsys):
    Path("grid.txt").write_text("\n".join(GRID))
    assert main(["solve", *arguments.split()]) == 1
    assert message in capsys.readouterr().err and Path("sheet.pdf").read_bytes() == SHEET
