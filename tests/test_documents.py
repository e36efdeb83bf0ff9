import io
import random
import zipfile
from string import ascii_uppercase

import pytest
from PIL import Image
from pypdfium2 import PdfDocument
from reportlab.pdfbase.pdfmetrics import registerFont, standardFonts
from reportlab.pdfbase.ttfonts import TTFont

from papers import GRID, OTHER, WORDS, cells, lines, ods, pasted, pdf, with_false_font, word_file, xls, xlsx
from wordsquare import PuzzleError, solve
from wordsquare.sources import Source, pages_of
from wordsquare.sources import pdf as pdf_source

TITLE = lines(["Sea Life"], y=760, size=24)
PAGE = [TITLE, lines(["Find all the words in the grid."], y=720), cells(), lines()]
SPACED = [" ".join(row) for row in GRID]
KEY = ["WHALE  T", " CORAL U", "S      R", "H OTTERT", "A      L", "R      E", "K       ", "CRAB    "]
LIST = [[word] for word in WORDS]
SCAN = pasted(Image.new("L", (9, 9), 255), 300, 9, 200, 200)
PROSE = ["It was a bright day, and I saw a boat go by at a great pace."] * 20

LAYOUTS = {
    "list below": pdf(PAGE),
    "list above": pdf([TITLE, lines(y=700), cells(y=500)]),
    "list beside": pdf([cells(), lines(["LOOK FOR"], 360, 660, "Helvetica-Bold"), lines(x=360, y=644)]),
    "list on both sides": pdf([cells(), lines(WORDS[:3], 60, 650), lines(WORDS[3:], 360, 650)]),
    "list in columns": pdf([cells(), lines(WORDS[:4]), lines(WORDS[4:], 300), lines(["Page 1"], y=40)]),
    "list overleaf": pdf([TITLE, cells()], [lines()]),
    "list spaced out": pdf([cells(), lines(charSpace=4)]),
    "list with bullets": pdf([cells(), lines([f"• {word}" for word in WORDS], y=458, size=14)]),
    "proportional": pdf([lines(SPACED, y=650, font="Times-Roman"), lines()]),
    "typewriter": pdf([lines(["F U N", *SPACED, *WORDS], y=650, font="Courier")]),
    "typed table": pdf([lines([line for row in GRID for line in ("+-" * 8, "|".join(row))], y=700), lines()]),
    "packed": pdf([lines([*GRID, "", *WORDS], y=650, font="Courier")]),
    "letters touch": pdf([cells(step=13.5), lines()]),
    "groups of four": pdf([cells([f"{row[:4]} {row[4:]}" for row in [*GRID[:4], " " * 8, *GRID[4:]]]), lines()]),
    "labels": pdf([cells([" 12345678", *map(str.__add__, "ABCDEFGH", GRID)]), lines()]),
    "printed twice": pdf([*PAGE, cells(x=150.5, font="Helvetica-Bold")]),
    "turned": pdf([lambda canvas: (canvas.translate(800, 0), canvas.rotate(90)), *PAGE], pagesize=(850, 600)),
    "page turned": pdf([lambda canvas: canvas.setPageRotation(180), *PAGE]),
    "watermark": pdf([*PAGE, lambda canvas: canvas.rotate(30), lines(["SAMPLE"], 400, 350, size=60)]),
    "cover and key": pdf([TITLE], PAGE, [cells(), lines()]),
    "sparse key": pdf(PAGE, [cells(KEY), lines()]),
    "grid cut by a page": pdf([TITLE, cells(GRID[:6], y=180)], [cells(GRID[6:], y=780), lines()]),
    "word table": word_file(),
    "word table with the list in a cell": word_file(beside=True),
    "word paragraphs": word_file([], [*SPACED, "", *WORDS]),
}
for make in xlsx, xls, ods:
    LAYOUTS[f"{make.__name__} below"] = make([["Sea Life"], [], *GRID, [], *LIST])
    LAYOUTS[f"{make.__name__} beside"] = make([["", *a, "", *b] for a, b in zip(GRID, [*LIST, []], strict=True)])
    LAYOUTS[f"{make.__name__} sheets"] = make(GRID, LIST, GRID)


def rows_of(solution):
    return ["".join(cell or " " for cell in row).upper() for row in solution.cells]


def archive(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as opened:
        for name, content in members.items():
            opened.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout(layout):
    solution = solve(LAYOUTS[layout])
    assert (rows_of(solution), solution.puzzles, solution.doubts) == (GRID, 1, [])
    assert sorted(word.word for word in solution.words) == sorted(WORDS)


def test_a_shape_keeps_its_holes():
    shape = ["  " + GRID[0][2:6] + "  ", *GRID[1:4], GRID[4][:3] + " " + GRID[4][4:], *GRID[5:]]
    assert rows_of(solve(pdf([cells(shape), lines()]))) == shape


@pytest.mark.parametrize("at", [0, 3, 7])
def test_a_short_row_is_named(at):
    rows = [row[: -2 if number == at else None] for number, row in enumerate(SPACED)]
    with pytest.raises(PuzzleError, match=f"Row {at + 1} of the grid on page 1 of Grid has 7 letters"):
        solve(pdf([lines(rows, y=650, font="Times-Roman")]))


@pytest.mark.parametrize("file", [pdf(PAGE, [cells(OTHER)]), pdf([cells(), cells(OTHER, y=300)]), xlsx(GRID, OTHER)])
def test_several_puzzles(file):
    assert (solve(file).puzzles, rows_of(solve(file, puzzle=2))) == (2, OTHER)
    with pytest.raises(PuzzleError, match="holds 2 puzzles, so it has no puzzle 3"):
        solve(file, puzzle=3)


def test_grids_side_by_side_keep_their_own_lists():
    file = pdf([cells(x=40, step=20), cells(OTHER, x=330, step=20), lines(x=40), lines(["SEAL", "CRAB"], x=330)])
    assert [[word.word for word in solve(file, puzzle=n).words] for n in (1, 2)] == [WORDS, ["SEAL", "CRAB"]]


def test_a_book_is_read_only_as_far_as_it_is_needed(monkeypatch):
    others = [[row[at:] + row[:at] for row in OTHER] for at in range(8)]
    book, read, glyphs_of = pdf([TITLE], PAGE, *([cells(rows)] for rows in others)), [], pdf_source.glyphs_of
    monkeypatch.setattr(pdf_source, "glyphs_of", lambda *arguments: read.append(1) or glyphs_of(*arguments))
    solution = solve(book)
    assert (rows_of(solution), len(read)) == (GRID, 4)
    assert (solution.puzzles, len(read)) == (9, 10)


@pytest.mark.parametrize("file", [pdf([TITLE, lines()]), pdf(PAGE), word_file([]), xlsx(LIST), xls(LIST), ods(LIST)])
def test_a_document_as_the_list(file):
    for grid in "\n".join(GRID), xlsx(GRID):
        assert [word.word for word in solve(grid, file).words] == WORDS


def test_a_separate_list_is_used_instead():
    solution = solve(pdf(PAGE), "seal 6", directions="2")
    assert [(word.word, word.directions, word.count) for word in solution.words] == [("seal", "6", 1)]
    assert "Grid also holds a list, which was not used because Words is given." in solution.notes


@pytest.mark.parametrize(
    "grid",
    [cells([[chr(ord(char) - 29) for char in row] for row in GRID]), lines(SPACED, y=650, mode=3)],
    ids=["garbage", "hidden behind a scan"],
)
def test_a_bad_text_layer_is_rendered_and_its_list_is_kept(grid):
    (page,) = pages_of(Source("Grid", pdf([grid, SCAN, lines()])), None, [])
    assert not page.grids and page.picture().shape[2] == 3
    assert [row.text for block in page.blocks for row in block.rows] == WORDS


@pytest.mark.parametrize("list_font", ["Vera", "Helvetica"])
@pytest.mark.parametrize(
    ("letters", "named"),
    [(ascii_uppercase, ascii_uppercase[3:] + "ABC"), (ascii_uppercase, "QWERTYUIOPASDFGHJKLZXCVBNM"), ("LX", "XL")],
)
def test_a_font_that_swaps_letters_is_read_as_it_is_shown(letters, named, list_font):
    content = with_false_font(letters, named, list_font)
    assert "CORAL" not in PdfDocument(content)[0].get_textpage().get_text_range().replace(" ", "")[:80]
    solution = solve(content)
    assert (rows_of(solution), [word.word for word in solution.words]) == (GRID, WORDS)


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_true_font_is_believed(case):
    registerFont(TTFont("VeraBI", "VeraBI.ttf"))
    for font in "VeraBI", *(name for name in standardFonts if name not in ("Symbol", "ZapfDingbats")):
        (page,) = pages_of(Source("Grid", pdf([cells(list(map(case, GRID)), font=font)])), None, [])
        assert page.grids and not page.picture, font


REFUSED = {
    "prose": (pdf([lines(PROSE, y=700)]), "has no grid"),
    "typed prose with a logo": (pdf([SCAN, lines(PROSE, 40, 700, "Courier")]), "grid"),
    "prose in Word": (word_file([], PROSE), "has no grid"),
    "figures": (xlsx([["Item", "Cost"], ["Tea", 2.5], ["Cake", 31], ["Biscuits", 400]]), "has no grid"),
    "blank": (pdf([]), "has no grid"),
    "pictograms": (pdf([cells(font="ZapfDingbats", rows=["✈✂☎✏★", "✂☎✏★✈", "☎✏★✈✂", "✏★✈✂☎"])]), "pictograms"),
    "locked PDF": (pdf(PAGE, encrypt="secret"), "is encrypted"),
    "locked Word": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + "EncryptedPackage".encode("utf-16-le"), "is encrypted"),
    "locked ods": (archive({"META-INF/manifest.xml": "<manifest:encryption-data/>"}), "is encrypted"),
    "cut PDF": (pdf(PAGE)[:600], "damaged or cut short"),
    "cut Word": (word_file()[:9000], "damaged or cut short"),
    "cut xls": (xls(GRID)[:900], "damaged or cut short"),
    "bad XML": (archive({"word/document.xml": "<a"}), "damaged or cut short"),
    "other archive": (archive({"a.txt": "cat"}), "not a kind of document"),
    "too wide": (xlsx(["a" * 2001, *"a" * 2000]), "more than 4,000,000 cells"),
    "too large": (archive({"word/document.xml": bytes(65 << 20)}), "unpacks to more than 64 MiB"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refused(case):
    file, message = REFUSED[case]
    with pytest.raises(PuzzleError, match=message):
        solve(file)


@pytest.mark.parametrize("file", [pdf(PAGE, pageCompression=0), xls(GRID), xlsx(GRID), word_file()])
def test_damage_gives_a_solution_or_a_puzzle_error(file):
    chance = random.Random(1)
    for _ in range(15):
        spoiled = bytearray(file)
        for at in chance.sample(range(8, len(file)), 6):
            spoiled[at] = chance.randrange(256)
        try:
            solve(bytes(spoiled))
        except PuzzleError as error:
            assert "Grid" in str(error)
