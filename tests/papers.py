"""Make PDFs and office files of one puzzle."""

import io
import re

import docx
import openpyxl
import xlwt
from odf import opendocument, table, text
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

GRID = ["WHALEQZT", "XCORALMU", "SKVJPBDR", "HYOTTERT", "AFGNIUXL", "RSEALHOE", "KQBZWVCM", "CRABJYPD"]
OTHER = [row[::-1] for row in GRID[::-1]]
WORDS = ["WHALE", "CORAL", "SHARK", "OTTER", "TURTLE", "CRAB", "MANTA RAY"]


def saved(save):
    file = io.BytesIO()
    save(file)
    return file.getvalue()


def pdf(*pages, **options):
    """Each page is a list of functions that draw on it."""
    canvas = Canvas(io.BytesIO(), **options)
    for page in pages:
        for draw in page:
            draw(canvas)
        canvas.showPage()
    return canvas.getpdfdata()


def cells(rows=GRID, x=150, y=650, step=24, font="Helvetica"):
    def draw(canvas):
        canvas.setFont(font, 14)
        for down, row in enumerate(rows):
            for across, cell in enumerate(row):
                canvas.drawCentredString(x + across * step, y - down * step, cell)

    return draw


def lines(texts=WORDS, x=150, y=400, font="Helvetica", size=12, **options):
    def draw(canvas):
        canvas.setFont(font, size)
        for down, line in enumerate(texts):
            canvas.drawString(x, y - down * size * 1.3, line, **options)

    return draw


def pasted(image, *box):
    return lambda canvas: canvas.drawImage(ImageReader(image), *box)


def with_false_font(letters, named, list_font):
    """The page looks right, but its font's table of characters calls some letters by other names."""
    registerFont(TTFont("Vera", "Vera.ttf"))
    content = pdf([cells(font="Vera"), lines(font=list_font)], pageCompression=0)
    names = dict(zip(map(ord, letters), map(ord, named), strict=True))

    def renamed(match):
        return b"> <%04X>" % names.get(code := int(match[1], 16), code)

    return re.sub(rb"> <(00[0-9A-F]{2})>", renamed, content)


def word_file(rows=GRID, words=WORDS, pictures=(), beside=False):
    document = docx.Document()
    document.add_heading("Sea Life", 0)
    if rows:
        grid = document.add_table(len(rows), len(rows[0]) + beside)
        for row, letters in zip(grid.rows, rows, strict=True):
            for cell, letter in zip(row.cells, letters, strict=False):
                cell.text = letter
    for picture in pictures:
        document.add_picture(io.BytesIO(picture))
    if beside:
        grid.cell(0, len(rows[0])).merge(grid.cell(len(rows) - 1, len(rows[0]))).text = "\n".join(words)
    for word in () if beside else words:
        document.add_paragraph(word)
    return saved(document.save)


def xlsx(*sheets, **stray):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(list(row))
        for place, value in stray.items():
            sheet[place] = value
    return saved(book.save)


def xls(*sheets):
    book = xlwt.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.add_sheet(str(number))
        for down, row in enumerate(rows):
            for across, value in enumerate(row):
                sheet.write(down, across, value)
    return saved(book.save)


def ods(*sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for number, rows in enumerate(sheets):
        book.spreadsheet.addElement(sheet := table.Table(name=str(number)))
        for row in rows:
            sheet.addElement(line := table.TableRow())
            for value in row or [""]:
                line.addElement(cell := table.TableCell(valuetype="string"))
                cell.addElement(text.P(text=value))
    return saved(book.save)
