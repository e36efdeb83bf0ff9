"""What a person sees is what is read."""

import datetime
import gc
import io
import random
import zipfile
from concurrent.futures import ThreadPoolExecutor

import docx
import numpy
import openpyxl
import pytest
import xlwt
from docx.shared import Cm
from odf import opendocument, table, text
from openpyxl.drawing.image import Image as SheetImage
from openpyxl.styles import Color, Font, PatternFill
from PIL import Image
from pypdfium2.internal import bases

from papers import GRID, OTHER, WORDS, cells, lines, ods, pasted, pdf, saved, word_file, xls, xlsx
from wordsquare import PuzzleError, solve
from wordsquare.cli import main
from wordsquare.sources import Source, pages_of, rows_of
from wordsquare.sources import pdf as pdf_source
from wordsquare.sources.images import pixels_of
from wordsquare.sources.pdf import typeset

FEW = ["WHALE", "CORAL", "SHARK", "OTTER"]
LIST = [[word] for word in WORDS]
NOTCHED = ["  " + row[2:] for row in GRID[:2]] + GRID[2:]


def read(file, number=1):
    solution = solve(file, puzzle=number)
    return ["".join(cell or " " for cell in row).upper() for row in solution.cells], [w.word for w in solution.words]


def pages(file):
    return pages_of(Source("It", file), None, [])


def texts(file):
    return [row.text.strip() for page in pages(file) for row in page.rows]


def png(shade=255):
    return saved(lambda file: Image.new("L", (400, 200), shade).save(file, "PNG"))


def edited(file, path, old, new):
    with zipfile.ZipFile(io.BytesIO(file)) as before, zipfile.ZipFile(result := io.BytesIO(), "w") as after:
        assert old.encode() in before.read(path)
        for name in before.namelist():
            after.writestr(
                name, before.read(name).replace(old.encode(), new.encode()) if name == path else before.read(name)
            )
    return result.getvalue()


def html(rows):
    return "<table>" + "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in rows) + "</table>"


def word_table(rows):
    document = docx.Document()
    for row, values in zip(document.add_table(len(rows), max(map(len, rows))).rows, rows, strict=True):
        for cell, value in zip(row.cells, values, strict=False):
            cell.text = value
    return saved(document.save)


SHOWN = {
    "a line break in the source": ("<p>SEA\n    EAGLE<br>WREN", ["SEA EAGLE", "WREN"]),
    "hidden": ("<p>A<p hidden>B<p style='DISPLAY: none'>C<p style=visibility:hidden>D", ["A"]),
    "a style sheet": (
        "<style>.k, #x b {display:none} .k.on {display:block} @media print {p {display:none}} p:hover {display:none}"
        "</style><p class=k>A<p class='k on'>B<p id=x>C<b>D</b>",
        ["B", "C"],
    ),
    "buttons": ("<div><button>Print</button></div><p>" + "".join(f"<button class=w>{w}</button>" for w in FEW), FEW),
    "buttons in a list": ("<ul><li><button>OWL</button></ul>", ["OWL"]),
    "spans": ("<table><tr><td rowspan=2>A<td colspan=2><td>B<tr><td>C<td>D<td>E</table>", ["A\t\t\tB", "\tC\tD\tE"]),
    "wide letters": ("<table><tr><td colspan=2>A<td colspan=2>B</table>", ["A\tB"]),
    "hidden cells": ("<table><tr><td>A<td hidden>B<td style=visibility:hidden>C<td>D<tr hidden><td>E", ["A\t\tD"]),
    "a hidden column": ("<table><col><col style=visibility:collapse><tr><td>A<td>B<td>C", ["A\tC"]),
    "white on white": ("<p>A<p style=color:#FFF>B<b style=color:red>C</b><p><font color=white>D", ["A", "C"]),
    "white on blue": ("<style>p {color: white} div {background: navy}</style><div><p>A</div><p>B", ["A"]),
    "white on a picture": ("<p style='color:white; background: url(a.png)'>A", ["A"]),
    "black on black": ("<table><tr bgcolor=black><td>A<td style=color:white>B<td>C</table>", ["\tB\t"]),
    "clear": ("<p>A<p style=opacity:0>B<p style=color:transparent>C<p style=font-size:0>D", ["A"]),
    "important": ("<style>p {display:none !important} #a {display:block}</style><p id=a>A</p>B", ["B"]),
    "folded": ("<details><summary>A</summary>B<p>C</details><details open><summary>D</summary>E", ["A", "D", "E"]),
    "screens": (
        "<style>@media screen and (min-width: 40em) {.a {display:none}} @media (max-width:600px) {.b {display:none}}"
        "@media not print {.c {display:none}} @layer base {@media tv, all {.d {display:none}}}</style>"
        "<style media=print>.e {display:none}</style>" + "".join(f"<p class={one}>{one}" for one in "abcde"),
        ["b", "e"],
    ),
    "a style sheet that is not there": ("<link rel=stylesheet href=a.css><p>A<p class=d-none>B", ["A"]),
    "a marked section": ("<p>owl</p><![x]>", ["owl"]),
    "unclosed tags": ("<p>owl" + '<a b="' * 20_000, ["owl"]),
    "deep tags": ("<div>" * 5000 + "owl", ["owl"]),
}


@pytest.mark.parametrize("case", SHOWN)
def test_html(case):
    page, shown = SHOWN[case]
    assert [row.text for row in rows_of("It", page)] == shown


@pytest.mark.parametrize(
    ("markup", "told"),
    [
        ("<link rel=stylesheet href=a.css>", "a style sheet in another file"),
        ("<style>@import 'a.css';</style>", "a style sheet in another file"),
        ("<style>@media (hover: none) {p {display: none}}</style>", "on some screens only"),
        ("<details>ZEBRA</details>", "folded away"),
        ("<p style=color:white>ZEBRA</p>", "in the colour of its background"),
        ("<p style=color:white;position:absolute>Hello</p>", "may not be visible"),
    ],
)
def test_what_may_not_be_as_it_is_shown_has_a_note(markup, told, tmp_path, capsys):
    (file := tmp_path / "page.html").write_text(f"{markup}{html(GRID)}<p>{'<br>'.join(FEW)}")
    assert read(file) == (GRID, FEW) and any(told in note for note in solve(file).notes)
    main(["check", str(file)])
    assert told in capsys.readouterr().out


def test_a_short_row_of_a_table_is_an_error():
    with pytest.raises(PuzzleError, match="line 4"):
        solve(html([*GRID[:3], GRID[3][:-1], *GRID[4:]]))


RUN = "<w:r><w:t>OWL</w:t></w:r>"
IN_WORD = {
    "a field": (f'<w:fldSimple w:instr="REF a">{RUN}</w:fldSimple>', ["OWL"]),
    "a long field": (f"<w:r><w:instrText>REF a</w:instrText></w:r>{RUN}", ["OWL"]),
    "moved": (f"<w:moveFrom>{RUN}</w:moveFrom><w:moveTo>{RUN}</w:moveTo>", ["OWL"]),
    "changed": (f"<w:del><w:r><w:delText>A</w:delText></w:r></w:del><w:ins>{RUN}</w:ins>", ["OWL"]),
    "hidden": ("<w:r><w:rPr><w:vanish/></w:rPr><w:t>OWL</w:t></w:r>", []),
    "not hidden": ('<w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>OWL</w:t></w:r>', ["OWL"]),
    "white": ('<w:r><w:rPr><w:color w:val="FFFFFF"/></w:rPr><w:t>OWL</w:t></w:r>', []),
    "white on blue": (
        '<w:r><w:rPr><w:color w:val="FFFFFF"/><w:shd w:val="clear" w:fill="000080"/></w:rPr><w:t>OWL</w:t></w:r>',
        ["OWL"],
    ),
    "blacked out": ('<w:r><w:rPr><w:color w:val="000000"/><w:highlight w:val="black"/></w:rPr><w:t>A</w:t></w:r>', []),
    "white, perhaps on a drawing": (
        '<w:r><w:rPr><w:color w:val="FFFFFF"/></w:rPr><w:t>OWL</w:t><w:drawing><wp:anchor/></w:drawing></w:r>',
        ["OWL"],
    ),
    "a text box": (
        "<w:r><mc:AlternateContent>"
        + "".join(
            f"<mc:{way}><w:txbxContent><w:p>{RUN}</w:p></w:txbxContent></mc:{way}>" for way in ("Choice", "Fallback")
        )
        + "</mc:AlternateContent></w:r>",
        ["OWL"],
    ),
}


@pytest.mark.parametrize("case", IN_WORD)
def test_word(case):
    xml, shown = IN_WORD[case]
    assert texts(edited(word_file([], ["OWL"]), "word/document.xml", RUN, xml)) == ["# Sea Life", *shown]


def test_white_letters_in_shaded_cells_are_read():
    file = edited(word_file(), "word/document.xml", "</w:tcPr>", '<w:shd w:val="clear" w:fill="203864"/></w:tcPr>')
    file = edited(file, "word/document.xml", "<w:r><w:t>", '<w:r><w:rPr><w:color w:val="FFFFFF"/></w:rPr><w:t>')
    assert read(file) == (GRID, [])


def test_footnotes_are_read():
    file = edited(
        word_file(words=FEW), "word/document.xml", "OTTER</w:t>", 'OTTER</w:t><w:footnoteReference w:id="2"/>'
    )
    link = '<Relationship Id="notes" Type="a/footnotes" Target="footnotes.xml"/></Relationships>'
    with zipfile.ZipFile(
        result := io.BytesIO(edited(file, "word/_rels/document.xml.rels", "</Relationships>", link)), "a"
    ) as opened:
        note = '<footnote id="{}"><p><r><t>{}</t></r></p></footnote>'.format
        opened.writestr("word/footnotes.xml", f"<footnotes>{note(1, 'UNCITED')}{note(2, 'CRAB, ZEBRA')}</footnotes>")
    assert read(result.getvalue()) == (GRID, [*FEW, "CRAB", "ZEBRA"])


def test_word_with_a_merged_corner_and_the_list_in_the_footer():
    document = docx.Document(io.BytesIO(word_file(NOTCHED, [])))
    document.tables[0].cell(0, 0).merge(document.tables[0].cell(1, 1))
    document.sections[0].footer.paragraphs[0].text = ", ".join(WORDS)
    assert read(saved(document.save)) == (NOTCHED, WORDS)


def test_word_is_cut_at_each_large_picture():
    document = docx.Document()
    for at in range(14):
        document.add_picture(io.BytesIO(png(at)), Cm(8))
        document.add_paragraph(f"Text {at}").add_run().add_picture(io.BytesIO(png()), Cm(2))
    document.part.get_or_add_image(io.BytesIO(png(99)))  # it is never shown
    book = pages(saved(document.save))
    assert [(page.name, page.picture()) for page in book[::2]] == [(f"picture {at + 1}", png(at)) for at in range(14)]
    assert [[row.text for row in page.rows] for page in book[1::2]] == [[f"Text {at}"] for at in range(14)]


def test_a_picture_is_cropped():
    crop = '<a:srcRect l="25000" r="25000" b="10000"/><a:stretch>'
    file = edited(word_file([], [], [png()]), "word/document.xml", "<a:stretch>", crop)
    assert pages(file)[1].cropped(numpy.zeros((200, 400, 3))).shape == (180, 200, 3)


def test_numbers_and_dates_in_a_sheet():
    assert texts(xlsx([[7.0, 2.5, datetime.date(2027, 1, 4)]])) == ["7\t2.5\t2027-01-04"]


def test_pictures_follow_their_sheet():
    book = openpyxl.Workbook()
    for name, state in ("A", "visible"), ("B", "hidden"), ("C", "visible"):
        sheet = book.create_sheet(name)
        sheet.sheet_state = state
        sheet.add_image(SheetImage(io.BytesIO(png())), "B2")
    shown = [(page.number, bool(page.picture)) for page in pages(saved(book.save))]
    assert shown == [(1, False), (2, False), (2, True), (4, False), (4, True)]


# Row 3 and column 3 are hidden, and the corner is merged over letters.
MASKED = [row[:3] + "Q" + row[3:] for row in [" " + GRID[0][1:], *GRID[1:3], "Z" * 8, *GRID[3:]]] + LIST


def masked_xlsx():
    book = openpyxl.load_workbook(io.BytesIO(xlsx(MASKED)))
    sheet = book.worksheets[1]
    sheet.row_dimensions[4].hidden = sheet.column_dimensions["D"].hidden = True
    sheet.merged_cells.add("A1:B2")
    return saved(book.save)


def masked_xls():
    sheet = (book := xlwt.Workbook()).add_sheet("A", cell_overwrite_ok=True)
    sheet.merge(0, 1, 0, 1)
    for down, row in enumerate(MASKED):
        for across, value in enumerate(row):
            sheet.write(down, across, value)
    sheet.row(3).hidden = sheet.col(3).hidden = True
    return saved(book.save)


def masked_ods():
    book = opendocument.OpenDocumentSpreadsheet()
    book.spreadsheet.addElement(sheet := table.Table(name="A"))
    sheet.addElement(table.TableColumn(numbercolumnsrepeated=3))
    sheet.addElement(table.TableColumn(visibility="collapse"))
    for down, row in enumerate(MASKED):
        sheet.addElement(line := table.TableRow(visibility="collapse" if down == 3 else "visible"))
        for across, value in enumerate(row):
            line.addElement(cell := table.CoveredTableCell() if max(down, across) == 1 else table.TableCell())
            cell.addElement(text.P(text=value))
    return saved(book.save)


@pytest.mark.parametrize("make", [masked_xlsx, masked_xls, masked_ods])
def test_a_sheet_with_hidden_and_merged_cells(make):
    assert read(make()) == (NOTCHED, WORDS)


def white_xlsx():
    book = openpyxl.load_workbook(io.BytesIO(xlsx([*GRID, [], *LIST, ["ZEBRA"], ["YAK"], ["GNU"]])))
    sheet = book.worksheets[1]
    sheet["A1"].font = sheet["A17"].font = Font(color="FFFFFF")
    sheet["A1"].fill, sheet["A18"].font = PatternFill("solid", fgColor="203864"), Font(color=Color(theme=0))
    sheet["A19"].number_format = ";;;"
    return saved(book.save)


def white_xls():
    sheet = (book := xlwt.Workbook()).add_sheet("A")
    for down, row in enumerate([*GRID, [], *LIST]):
        for across, value in enumerate(row):
            sheet.write(
                down, across, value, xlwt.easyxf("font: colour white; pattern: pattern solid, fore_colour blue")
            )
    sheet.write(16, 0, "ZEBRA", xlwt.easyxf("font: colour white"))
    return saved(book.save)


def styled_ods(properties, old, new):
    file = edited(ods([*GRID, [], *LIST, ["ZEBRA"]]), "content.xml", old, new)
    return edited(file, "content.xml", "<office:body>", f'<style name="own"><own {properties}/></style><office:body>')


def white_ods():
    return styled_ods('color="#ffffff"', "><text:p>ZEBRA", ' style-name="own"><text:p>ZEBRA')


@pytest.mark.parametrize("make", [white_xlsx, white_xls, white_ods])
def test_a_sheet_with_white_text(make):
    assert read(make()) == (GRID, WORDS)


def test_a_cropped_picture_in_an_ods_has_a_note():
    frame = '<frame style-name="own" width="9cm" height="9cm"><image href="a.png"/></frame></table:table>'
    with zipfile.ZipFile(
        file := io.BytesIO(styled_ods('clip="rect(1cm, 0cm, 0cm, 0cm)"', "</table:table>", frame)), "a"
    ) as opened:
        opened.writestr("a.png", png())
    assert "Grid has a cropped picture, which was read whole. Save it as .xlsx or PDF." in solve(file.getvalue()).notes


@pytest.mark.parametrize(
    "file",
    [
        xlsx([*GRID, [], *LIST], A900="ZEBRA"),
        xlsx([*GRID, [], *LIST], CZ11="ZEBRA"),
        xlsx([*GRID, [], *LIST], CZ2="ZEBRA"),
        pdf([cells(), lines(), lines(["ZEBRA"], 480, 60)]),
        pdf([cells()], [lines(), lines(["ZEBRA"], 480, 60)]),
    ],
    ids=["down", "across", "beside the grid", "on a page", "overleaf"],
)
def test_a_far_word_is_reported_and_not_listed(file):
    assert read(file) == (GRID, WORDS)
    assert [one.text for one in solve(file).skipped if one.could_be_word] == ["ZEBRA"]


FAR = '<table:table-row table:number-rows-repeated="999999"/><table:table-row>'
FAR += (
    '<table:table-cell table:number-columns-repeated="16000"/><table:table-cell><text:p>.</text:p></table:table-cell>'
)


@pytest.mark.parametrize(
    "file",
    [
        xlsx([*GRID, [], *LIST], XFD1048576="."),
        xls([*GRID, [], *LIST, *[[]] * 60_000, [*[""] * 255, "."]]),
        edited(ods([*GRID, [], *LIST]), "content.xml", "</table:table>", FAR + "</table:table-row></table:table>"),
    ],
    ids=["xlsx", "xls", "ods"],
)
def test_a_far_cell_is_harmless(file):
    assert read(file) == (GRID, WORDS)


def made_up(seed):
    """A grid, and the words that are in it."""
    chance = random.Random(seed)
    words = [["TIGER", "ZEBRA", "MONKEY"], ["VIOLIN", "PIANO", "FLUTE"], ["LEMON", "MANGO", "CHERRY"]][seed % 3]
    starts = [words[0], "", "", words[1], "", "", words[2], ""]
    return [start + "".join(chance.choices("BCDFGHJKQVWXZAEO", k=8 - len(start))) for start in starts], words


def panel(seed, place, in_cells):
    grid, words = made_up(seed)
    rows, title = [list(row) if in_cells else [row] for row in grid], [f"Theme {'ABCD'[seed]}"]
    listed, beside = [[word] for word in words], [*words, *[""] * 5]
    return {
        "below": [title, [], *rows, [], *listed],
        "above": [title, [], *listed, [], *rows],
        "right": [title, [], *([*row, "", word] for row, word in zip(rows, beside, strict=True))],
        "left": [title, [], *([word, "", *row] for row, word in zip(rows, beside, strict=True))],
    }[place]


@pytest.mark.parametrize("in_cells", [True, False])
@pytest.mark.parametrize("place", ["below", "above", "right", "left"])
@pytest.mark.parametrize("make", [xlsx, html, word_table])
def test_puzzles_side_by_side(make, place, in_cells):
    rows = []
    for seeds in (0, 1), (2, 3):
        one, two = (panel(seed, place, in_cells) for seed in seeds)
        width = max(map(len, one)) + 1
        rows += [[*a, *[""] * (width - len(a)), *b] for a, b in zip(one, two, strict=True)] + [[""]]
    file = make(rows)
    assert [read(file, seed + 1) for seed in range(4)] == list(map(made_up, range(4)))
    assert [solve(file, puzzle=n).puzzle.title for n in (1, 2, 3, 4)] == [f"Theme {one}" for one in "ABCD"]


def test_puzzles_side_by_side_with_each_grid_in_one_cell():
    grids, lists = zip(*map(made_up, (0, 1)), strict=True)
    for show in html, "<br>".join:
        file = html([list(map(show, grids)), list(map("<br>".join, lists))])
        assert [read(file, 1), read(file, 2)] == [made_up(0), made_up(1)]


@pytest.mark.parametrize("split", [list, lambda row: [row]], ids=["letters", "rows"])
def test_a_list_in_one_tall_cell(split):
    first, *others = map(split, GRID)
    assert read(xlsx([[*first, "\n".join(WORDS)], *others])) == (GRID, WORDS)
    assert read(xlsx([["\n".join(WORDS), *first], *(["", *row] for row in others)])) == (GRID, WORDS)


def test_a_grid_in_groups_is_not_two_puzzles():
    assert solve(xlsx([f"{row[:4]} {row[4:]}" for row in GRID] + LIST)).puzzles == 1


def paint(*box, colour="white", alpha=1):
    def draw(canvas):
        canvas.saveState()
        canvas.setFillColor(colour, alpha)
        canvas.rect(*box, stroke=0, fill=1)
        canvas.restoreState()

    return draw


def ink(colour):
    return lambda canvas: canvas.setFillColor(colour)


def fields(canvas):
    for down, row in enumerate(GRID):
        for across, letter in enumerate(row):
            canvas.acroForm.textfield(value=letter, x=150 + 24 * across, y=650 - 24 * down, width=22, height=22)


WRONG = [cells(["X" + GRID[0][1:], *GRID[1:]]), lines(["MISTAKE", *WORDS[1:]])]
IN_PDF = {
    "painted over": [*WRONG, paint(141, 645, 18, 18), paint(145, 397, 90, 14), cells(["W"]), lines(WORDS[:1])],
    "under a picture": [lines(["MISTAKE"], y=416), pasted(Image.new("L", (9, 9)), 145, 413, 90, 14), cells(), lines()],
    "under a highlighter": [cells(), lines(), paint(0, 0, 600, 800, colour="yellow", alpha=0.4)],
    "white on white": [cells(), lines(), ink("white"), lines(["MISTAKE"], y=416)],
    "white on black": [paint(0, 0, 600, 800, colour="black"), ink("white"), cells(), lines()],
    "form fields": [fields, lines()],
}


@pytest.mark.parametrize("case", IN_PDF)
def test_pdf(case):
    file = pdf(IN_PDF[case])
    assert pages(file)[0].grids and read(file) == (GRID, WORDS)


@pytest.mark.parametrize("at", [0, 3, 7])
@pytest.mark.parametrize("slip", ["ABCDEFG", " BCDEFGH", "ABC EFGH", "QBXDZFGHK"])
def test_a_row_that_is_a_letter_out_is_named(at, slip):
    with pytest.raises(PuzzleError, match=f"Row {at + 1} .* has {len(slip.replace(' ', ''))} letters"):
        solve(pdf([cells([*GRID[:at], slip.replace("C", "Y"), *GRID[at + 1 :]]), lines()]))


def test_a_faulty_page_does_not_end_the_book(monkeypatch):
    monkeypatch.setattr(typeset, "_MOST_CHARACTERS", 500)
    pictograms = cells(font="ZapfDingbats", rows=["✈✂☎✏★", "✂☎✏★✈", "☎✏★✈✂", "✏★✈✂☎"])
    book = pdf([pictograms], [lines(["abc " * 15] * 20)], [cells(), lines()])
    for number, message in (1, "page 1 .* pictograms"), (2, "Page 2 .* more than 500 characters"):
        with pytest.raises(PuzzleError, match=message):
            solve(book, puzzle=number)
    assert read(book, 3) == (GRID, WORDS)


def test_pdfium_closes_everything_under_the_lock(monkeypatch):
    held, close = [], bases._close_template
    monkeypatch.setattr(
        bases, "_close_template", lambda *what: held.append(pdf_source._ONE_AT_A_TIME._is_owned()) or close(*what)
    )
    book = pdf(IN_PDF["painted over"], IN_PDF["form fields"], [cells(OTHER)])

    def use(_):
        shapes = [page.shown().shape for page in pages(book)]
        gc.collect()
        return shapes

    with ThreadPoolExecutor(4) as pool:
        assert len(set(map(tuple, pool.map(use, range(4))))) == 1
    assert held and all(held)


def test_bad_metadata_does_not_spoil_a_photo():
    exif = Image.Exif()
    exif[0x0112], exif[0x011D] = 6, "some text"
    file = saved(lambda file: Image.new("RGB", (40, 20)).save(file, "JPEG", exif=exif))
    spoiled = file.replace(b"\x01\x1d\0\2", b"\x01\x1a\0\2")  # the text now stands for the resolution
    assert spoiled != file and pixels_of("It", spoiled).shape == (40, 20, 3)
