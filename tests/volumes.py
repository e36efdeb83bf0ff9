"""Whole books as publishers, teachers and generators lay them out. Each has a house style, and lacks one word."""

import io
import textwrap
from string import ascii_uppercase
from types import SimpleNamespace
from typing import NamedTuple

import docx
import openpyxl
import pypdfium2
from docx.shared import Cm
from openpyxl.styles import Font
from reportlab.lib.pagesizes import A4

from generate import common_words, plant
from papers import ods, pasted, pdf, saved
from wordsquare import solve

THEMES = "On the Farm|Deep Sea|Birds|In the Kitchen|Outer Space|Trees|Winter Fun|At School|Music|Road Trip|Weather|Pets"
THEMES = [*THEMES.split("|"), "Sports Day", "Big Cities"]
PROSE = (
    "Every word on the list is hidden in the grid. It may run across, down or at a slant, and forwards or backwards. "
    "When you have found one, draw a ring round it and cross it off. Take your time, and do not look at the back."
)
FACT = "Did you know? The first puzzle of this kind was printed in a small paper that was given away in shops."
COMMON = {
    "case": [str.upper, str.upper, str.title, str.lower],
    "titled": ["{1}", "Puzzle {0}", "Puzzle {0}: {1}", "{0}. {1}", "{1} Word Search", "#{0} - {1}"],
    "heading": ["", "", "Word List", "Find these words:", "WORD BANK"],
    "instruction": ["", "", "Find and circle all the words."],
    "is_sorted": [False, True],
    "has_cover": [False, True],
    "has_contents": [False, False, True],
    "has_rules": [False, False, True],
    "has_heads": [False, True],
    "has_fact": [False, False, False, True],
    "key": ["whole", "circled", "bold", "blank", "dots", "places"],
    "key_title": ["Solution {0}", "{1} - Answers", "Puzzle {0}", "Answer Key"],
    "key_has_list": [False, False, True],
}
PRINTED = COMMON | {
    "up": [(1, 1), (1, 1), (1, 1), (1, 2), (2, 1), (2, 2), (2, 3)],
    "place": ["below", "below", "below", "above", "right", "left", "overleaf", "facing", "run on", "at the back"],
    "listed": ["columns", "columns", "centred", "across", "numbered", "boxes", "commas", "dotted"],
    "keys": ["none", "after", "back", "back", "back", "foot"],
    "keys_up": [(1, 1), (2, 2), (2, 3), (3, 3)],
    "font": ["Helvetica", "Times-Roman", "Courier"],
    "is_ruled": [False, True],
}
FLOWING = COMMON | {
    "place": ["below", "below", "above", "right", "at the back"],
    "listed": ["lines", "bullets", "numbered", "commas", "columns"],
    "keys": ["none", "after", "back"],
    "grid": ["table", "table", "spaced", "packed"],
    "is_split": [False, True],
}


class Made(NamedTuple):
    number: int
    theme: str
    rows: list[str]
    words: list[str]
    missing: list[str]


def house_style(rng, choices, **fixed):
    return SimpleNamespace(**{name: rng.choice(options) for name, options in choices.items()} | fixed)


def puzzles_for(rng, style, count):
    side, length, faulty = rng.randint(10, 13), rng.randint(7, 13), rng.randrange(count)
    pool = rng.sample([word.upper() for word in common_words() if len(word) <= 8], count * (length + 1))
    made = []
    for at, theme in enumerate(rng.sample(THEMES, count)):
        absent, *chosen = pool[at::count]
        rows, words = plant(side, side, chosen, rng, ascii_uppercase)
        missing = [style.case(absent)] if at == faulty and not solve(rows, [absent]).words[0].count else []
        words, place = list(map(style.case, words)), rng.choice([0, len(words), rng.randrange(len(words))])
        words[place:place] = missing
        made.append(Made(at + 1, theme, rows, sorted(words) if style.is_sorted else words, missing))
    return made


def _title(one, pattern):
    return pattern.format(one.number, one.theme)


def _key_rows(one, style):
    """And whether each cell is in a word."""
    mask, filler = solve(one.rows, one.words).mask, {"blank": " ", "dots": "."}.get(style.key)
    pairs = [list(zip(*pair, strict=True)) for pair in zip(one.rows, mask, strict=True)]
    return ["".join(char if mark == "1" else filler or char for char, mark in row) for row in pairs], mask


def _matches(one):
    return [(word.word, word.matches[0]) for word in solve(one.rows, one.words).words if word.count]


def _places(one):
    return [f"{word} ({match.row}, {match.column}) {match.direction}" for word, match in _matches(one)]


def _in_columns(entries, count, is_across=False):
    depth = -(-len(entries) // count)
    return [entries[at::count] if is_across else entries[at * depth : (at + 1) * depth] for at in range(count)]


def _front(style, puzzles):
    """The heading and the lines of each page before the first puzzle."""
    contents = [f"{one.theme} {'.' * 12} {one.number + 3}" for one in puzzles]
    pages = [
        (style.has_cover, "The Big Book of Puzzles", ["Volume 2", "Hours of fun", "© 2026 Maple Press"]),
        (style.has_contents, "Contents", contents),
        (style.has_rules, "How to Play", textwrap.wrap(PROSE, 60)),
    ]
    return [page for is_wanted, *page in pages if is_wanted]


class _Pen:
    """Draws in one panel of a page, from the top down."""

    def __init__(self, canvas, style, left, top, width, height):
        self.canvas, self.style, self.left, self.y, self.width, self.height = canvas, style, left, top, width, height
        self.size = min(12, width / 32, height / 34)

    def heading(self, text, scale=1.6):
        if text:
            self.y -= self.size * scale * 1.2
            self.canvas.setFont(self.style.font.split("-")[0] + "-Bold", self.size * scale)
            self.canvas.drawCentredString(self.left + self.width / 2, self.y, text)
            self.y -= self.size * 0.5

    def lines(self, texts, left=0, is_centred=False):
        self.canvas.setFont(self.style.font, self.size)
        for text in texts:
            self.y -= self.size * 1.3
            (self.canvas.drawCentredString if is_centred else self.canvas.drawString)(self.left + left, self.y, text)

    def words(self, entries, count):
        kind, top, ends = self.style.listed, self.y, []
        if kind in ("commas", "dotted"):
            text = (", " if kind == "commas" else " • ").join(entries)
            return self.lines(textwrap.wrap(text, int(self.width / self.size / 0.7)))
        marks = {"numbered": "{}. ", "boxes": "[ ] "}.get(kind, "")
        entries = [marks.format(at) + entry for at, entry in enumerate(entries, 1)]
        for at, column in enumerate(_in_columns(entries, count, kind == "across")):
            self.y = top
            self.lines(column, (at + (kind == "centred") / 2) * self.width / count, kind == "centred")
            ends.append(self.y)
        self.y = min(ends)
        return None

    def grid(self, rows, share, left=None, mask=(), rings=()):
        step = min(self.width * share, self.height * 0.52) / len(rows)
        left = self.left + ((self.width - step * len(rows)) / 2 if left is None else left)
        top = self.y - self.size
        if self.style.is_ruled:
            edges = [step * at for at in range(len(rows) + 1)]
            self.canvas.grid([left + edge for edge in edges], [top - edge for edge in edges])
        for down, row in enumerate(rows):
            for across, char in enumerate(row):
                is_bold = mask and mask[down][across] == "1"
                self.canvas.setFont("Helvetica-Bold" if is_bold else self.style.font, step * 0.6)
                self.canvas.drawCentredString(left + (across + 0.5) * step, top - (down + 0.72) * step, char)
        for ring in rings:
            (x, y), end = [(left + (column - 0.5) * step, top - (row - 0.5) * step) for row, column in ring]
            way = complex(*end) - complex(x, y)
            self.canvas.saveState()
            self.canvas.transform(
                way.real / abs(way), way.imag / abs(way), -way.imag / abs(way), way.real / abs(way), x, y
            )
            self.canvas.roundRect(-0.4 * step, -0.4 * step, abs(way) + 0.8 * step, 0.8 * step, 0.4 * step)
            self.canvas.restoreState()
        self.y = top - step * len(rows) - self.size / 2

    def puzzle(self, one):
        style = self.style
        self.heading(_title(one, style.titled))
        self.lines(filter(None, [style.instruction]))
        if style.place in ("left", "right"):
            left = self.left + (0.68 * self.width if style.place == "right" else 0)
            beside = _Pen(self.canvas, style, left, self.y, 0.32 * self.width, self.height)
            beside.size = self.size
            beside.listing(one.words, 1)
            self.grid(one.rows, 0.62, 0 if style.place == "right" else 0.38 * self.width)
            self.y = min(self.y, beside.y)
        else:
            if style.place == "above":
                self.listing(one.words)
            self.grid(one.rows, 0.85)
            if style.place in ("below", "run on"):
                self.listing(one.words[: None if style.place == "below" else 6])
        if style.has_fact and self.size == 12 and self.height > 700:
            self.y -= 20
            self.lines(textwrap.wrap(FACT, 65))

    def listing(self, words, count=3):
        self.heading(self.style.heading, 1)
        self.words(words, count)

    def list_apart(self, one):
        if self.style.place == "run on":
            return self.words(one.words[6:], 3)
        self.heading(_title(one, self.style.titled))
        return self.listing(one.words, 2)

    def key(self, one):
        style, (rows, mask) = self.style, _key_rows(one, self.style)
        self.heading(_title(one, style.key_title), 1.2)
        if style.key == "places":
            return self.lines(_places(one))
        rings = [((match.row, match.column), match.end) for _, match in _matches(one) if style.key == "circled"]
        self.grid(rows, 0.9, mask=mask if style.key == "bold" else (), rings=rings)
        return self.words(one.words, 3) if style.key_has_list else None


def printed(rng, **fixed):
    """A PDF, and its puzzles."""
    style = house_style(rng, PRINTED, **fixed)
    style.up = (1, 1) if style.place == "run on" else style.up
    each = style.up[0] * style.up[1]
    puzzles = puzzles_for(rng, style, rng.randint(max(2, each), each + 4))
    width, height = A4[::-1] if style.up == (2, 1) else A4

    def pages_of(draw, ones, up):
        across, down = (width - 60) / up[0], (height - 110) / up[1]

        def panel(at, one):
            left, top = 42 + at % up[0] * across, height - 50 - at // up[0] * down
            return lambda canvas: draw(_Pen(canvas, style, left, top, across - 24, down), one)

        starts = range(0, len(ones), up[0] * up[1])
        return [[panel(*one) for one in enumerate(ones[at : at + up[0] * up[1]])] for at in starts]

    def text(heading, lines):
        return pages_of(lambda pen, _: (pen.heading(heading, 2), pen.lines(lines)), [None], (1, 1))

    def at_the_foot(one):
        return lambda canvas: _Pen(canvas, style, width - 150, 150, 110, 170).key(one)

    pages = [page for matter in _front(style, puzzles) for page in text(*matter)]
    for group in (puzzles[at : at + each] for at in range(0, len(puzzles), each)):
        grids, lists = pages_of(_Pen.puzzle, group, style.up), pages_of(_Pen.list_apart, group, style.up)
        if style.keys == "foot" and style.up == (1, 1) and group[0].number > 1:
            grids[0].append(at_the_foot(puzzles[group[0].number - 2]))
        pages += {"facing": lists + grids, "overleaf": grids + lists, "run on": grids + lists}.get(style.place, grids)
        pages += pages_of(_Pen.key, group, style.up) if style.keys == "after" else []
    pages += pages_of(_Pen.list_apart, puzzles, (2, 2)) if style.place == "at the back" else []
    pages += text("Solutions", []) + pages_of(_Pen.key, puzzles, style.keys_up) if style.keys == "back" else []

    def margins(number):
        def draw(canvas):
            canvas.setFont(style.font, 9)
            canvas.drawString(42, height - 30, "Maple Press" if number % 2 else "The Big Book of Puzzles")
            canvas.drawCentredString(width / 2, 25, str(number))

        return [draw] if style.has_heads else []

    return pdf(*(page + margins(at) for at, page in enumerate(pages, 1)), pagesize=(width, height)), puzzles, style


def scanned(rng, **fixed):
    """Every page is a picture."""
    file, puzzles, style = printed(rng, **fixed)
    with pypdfium2.PdfDocument(file) as book:
        size, images = book[0].get_size(), [page.render(scale=2.4, grayscale=True).to_pil().copy() for page in book]
    return pdf(*([pasted(image, 0, 0, *size)] for image in images), pagesize=size), puzzles, style


def _flow(rng, fixed):
    """Sections of blocks. A block is a heading, lines, bullets, a table, typed rows, or two blocks side by side."""
    style = house_style(rng, FLOWING, **fixed)
    style.key = "dots" if (style.key, style.grid) == ("blank", "packed") else style.key
    puzzles = puzzles_for(rng, style, rng.randint(2, 5))

    def grid(rows):
        if style.grid == "table":
            return "table", [[char.strip() for char in row] for row in rows]
        return "typed", [" ".join(row) if style.grid == "spaced" else row for row in rows]

    def words(one):
        kind = "lines" if style.place == "right" and style.listed in ("columns", "commas") else style.listed
        return {
            "lines": ("lines", one.words),
            "bullets": ("bullets", one.words),
            "numbered": ("lines", [f"{at}. {word}" for at, word in enumerate(one.words, 1)]),
            "commas": ("lines", [", ".join(one.words)]),
            "columns": ("table", [[*one.words, "", ""][at : at + 3] for at in range(0, len(one.words), 3)]),
        }[kind]

    def puzzle(one):
        listed = [("lines", [style.heading])] * bool(style.heading) + [words(one)]
        body = {
            "below": [grid(one.rows), *listed],
            "above": [*listed, grid(one.rows)],
            "right": [("beside", (grid(one.rows), words(one)))],
            "at the back": [grid(one.rows)],
        }[style.place]
        head = [("heading", _title(one, style.titled))] + [("lines", [style.instruction])] * bool(style.instruction)
        return head + body + [("lines", [FACT])] * style.has_fact

    def key(one):
        body = [("lines", _places(one))] if style.key == "places" else [grid(_key_rows(one, style)[0])]
        has_list = style.key_has_list and style.key != "places"
        return [("heading", _title(one, style.key_title)), *body] + [words(one)] * has_list

    sections = [[("heading", heading), ("lines", lines)] for heading, lines in _front(style, puzzles)]
    for one in puzzles:
        sections += [puzzle(one), key(one)] if style.keys == "after" else [puzzle(one)]
    sections += [
        [("heading", _title(one, style.titled)), words(one)] for one in puzzles if style.place == "at the back"
    ]
    return sections + [key(one) for one in puzzles if style.keys == "back"], puzzles, style


def _as_lines(kind, body):
    if kind == "beside":
        rows, words = (_as_lines(*block) for block in body)
        rows += [" " * len(rows[0])] * (len(words) - len(rows))
        return [f"{row}     {word}".rstrip() for row, word in zip(rows, words + [""] * len(rows), strict=False)]
    if kind == "table":
        width = max(len(cell) for row in body for cell in row)
        return [" ".join(cell.ljust(width + 2 * (width > 1)) for cell in row) for row in body]
    return [body] if kind == "heading" else [f"- {line}" for line in body] if kind == "bullets" else list(body)


def typed(rng, **fixed):
    sections, puzzles, style = _flow(rng, fixed)
    texts = ["\n\n".join("\n".join(_as_lines(*block)) for block in section) for section in sections]
    return ("\n\f\n" if style.is_split else "\n\n\n").join(texts).encode(), puzzles, style


def _as_html(kind, body):
    if kind == "beside":
        return "<div style='display:flex'>" + "".join(f"<div>{_as_html(*block)}</div>" for block in body) + "</div>"
    if kind == "table":
        return "<table>" + "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) for row in body) + "</table>"
    if kind == "heading":
        return f"<h2>{body}</h2>"
    start, between, end = {"typed": ("<pre>", "\n", "</pre>"), "bullets": ("<ul><li>", "<li>", "</ul>")}.get(
        kind, ("<p>", "<br>", "</p>")
    )
    return start + between.join(body) + end


def web_page(rng, **fixed):
    sections, puzzles, style = _flow(rng, fixed)
    body = "".join(f"<section>{''.join(_as_html(*block) for block in section)}</section>" for section in sections)
    if style.has_heads:
        body = f"<header><a>Home</a> | <a>Puzzles</a></header>{body}<footer>Maple Press<br>Contact us</footer>"
    return f"<!doctype html><title>Puzzles</title>{body}".encode(), puzzles, style


def _write(home, kind, body):
    if kind == "beside":
        for cell, block in zip(home.add_table(1, 2).rows[0].cells, body, strict=True):
            _write(cell, *block)
    elif kind == "table":
        for row, texts in zip(home.add_table(len(body), len(body[0])).rows, body, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text = text
    elif kind == "picture":
        home.add_paragraph().add_run().add_picture(io.BytesIO(body), Cm(10))
    else:
        for line in [body] if kind == "heading" else body:
            home.add_paragraph(line, {"heading": "Heading 1", "bullets": "List Bullet"}.get(kind))


def word_book(rng, **fixed):
    sections, puzzles, style = _flow(rng, fixed)
    document = docx.Document()
    for section in sections:
        for block in section:
            _write(document, *block)
            if style.is_split:
                document.add_paragraph()
        document.add_page_break()
    if style.has_heads:
        document.sections[0].header.paragraphs[0].text = "Name: ____________  Date: ________"
        document.sections[0].footer.paragraphs[0].text = "Maple Press"
    return saved(document.save), puzzles, style


def _as_cells(kind, body):
    if kind == "beside":
        rows, words = (_as_cells(*block) for block in body)
        rows += [[""] * len(rows[0])] * (len(words) - len(rows))
        return [[*row, "", *word] for row, word in zip(rows, words + [[]] * len(rows), strict=False)]
    return list(body) if kind == "table" else [[line] for line in ([body] if kind == "heading" else body)]


def workbook(rng, **fixed):
    """A sheet for each section, or one for them all."""
    sections, puzzles, style = _flow(rng, fixed)
    sheets = [[row for block in section for row in [*_as_cells(*block), []]] for section in sections]
    sheets = sheets if style.is_split else [[row for sheet in sheets for row in sheet]]
    if style.has_heads:
        return ods(*sheets), puzzles, style
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([cell or None for cell in row])
        sheet["A1"].font = Font(bold=True)
    return saved(book.save), puzzles, style
