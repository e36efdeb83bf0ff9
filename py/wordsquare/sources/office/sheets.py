"""Workbooks. Only the cells that hold something are kept, so it costs nothing that one is far away."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import product
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from ...model.errors import check_cells, encrypted
from ...model.phrasing import quote
from ..layout.flow import WHITE, Inks, lines_in, numbered
from ..layout.table import Table
from ..page import Page
from .archive import Archive

_COLUMNS = 16_384
"""No sheet has more."""
_TRUE = "1", "true"
_DATE_FORMATS = set(map(str, range(14, 23)))
_COLOURS = dict.fromkeys(["theme 0", "indexed 1", "indexed 9"], WHITE)
_COLOURS |= dict.fromkeys(["theme 1", "indexed 0", "indexed 8"], "000000")
_ESCAPE = re.compile(r"_x([0-9A-F]{4})_")
_DAY_ZERO = date(1899, 12, 30).toordinal()


class Sheet(NamedTuple):
    number: int
    name: str
    table: Table
    pictures: Sequence[Page | None] = ()


def pages_of(sheets: Iterable[Sheet]) -> list[Page]:
    """Each is followed by its pictures."""
    pages, count = [], 0
    for sheet in sheets:
        pages.append(Page(sheet.number, f"sheet {quote(sheet.name)}", rows=numbered(sheet.table.rows())))
        for picture in filter(None, sheet.pictures):
            count += 1
            pages.append(picture._replace(number=sheet.number, name=f"picture {count}"))
    return pages


class _Format(NamedTuple):
    is_date: bool = False
    ink: str | None = None
    ground: str | None = WHITE


_Runs = list[tuple[str, str | None]]
"""The pieces of a cell's text, each with its own colour if it has one."""


def in_xlsx(archive: Archive, path: str) -> Iterator[Sheet]:
    links = archive.related(path)
    strings = [_runs(one) for part in archive.related(path, "/sharedStrings").values() for one in archive.root(part)]
    formats = [one for part in archive.related(path, "/styles").values() for one in _formats(archive.root(part))]
    for number, about in enumerate(archive.root(path).iter("sheet"), 1):
        if about.get("state", "visible") == "visible" and (part := links.get(about.attrib["id"])):
            is_plain = not re.search(rb"<(?:\w+:)?(?:conditionalFormatting|tablePart|picture)\b", archive.read(part))
            own = formats if is_plain else [one._replace(ground=None) for one in formats]
            table = _xlsx_table(archive, part, strings, dict(enumerate(own)))
            yield Sheet(number, about.attrib["name"], table, list(_xlsx_pictures(archive, part)))


def _xlsx_table(archive: Archive, path: str, strings: Sequence[_Runs], formats: dict[int, _Format]) -> Table:
    table, row = Table(archive.name, is_sheet=True), -1
    for element in archive.elements(path):
        if element.tag == "row":
            row, column = int(element.get("r", row + 2)) - 1, -1
            if element.get("hidden") in _TRUE or element.get("ht") == "0":
                table.hidden_rows.add(row)
            for cell in element:
                column = _place(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                is_date, ink, ground = formats.get(int(cell.get("s", 0)), _Format())
                runs = _xlsx_runs(cell, strings, is_date)
                if text := "".join([text for text, own in runs if not archive.inks.hides(text, own or ink, ground)]):
                    table.put(row, column, lines_in(archive.name, text))
            element.clear()
        elif element.tag == "col" and (element.get("hidden") in _TRUE or element.get("width") == "0"):
            table.hidden_columns.update(range(_COLUMNS)[int(element.attrib["min"]) - 1 : int(element.attrib["max"])])
        elif element.tag == "mergeCell" and ":" in element.attrib["ref"]:
            (top, left), (bottom, right) = map(_place, element.attrib["ref"].split(":"))
            table.merged.append((range(top, bottom + 1), range(left, right + 1)))
    return table


def _xlsx_runs(cell: Element, strings: Sequence[_Runs], is_date: bool) -> _Runs:
    kind, value = cell.get("t", "n"), cell.findtext("v")
    if not value:
        return [run for item in cell.findall("is") for run in _runs(item)]
    return strings[int(value)] if kind == "s" else [(_shown(float(value), is_date) if kind == "n" else value, None)]


def _formats(styles: Element) -> Iterator[_Format]:
    codes = {one.get("numFmtId"): one.get("formatCode", "") for one in styles.iter("numFmt")}
    inks = dict(enumerate(_colour(font.find("color")) for font in styles.iterfind("fonts/font")))
    grounds = {
        at: {"none": WHITE, "solid": _colour(pattern.find("fgColor"))}.get(pattern.get("patternType", "none"))
        for at, fill in enumerate(styles.iterfind("fills/fill"))
        for pattern in fill.findall("patternFill")
    }
    for one in styles.iterfind("cellXfs/xf"):
        code, ink, ground = codes.get(one.get("numFmtId"), ""), int(one.get("fontId", 0)), int(one.get("fillId", 0))
        is_date = one.get("numFmtId") in _DATE_FORMATS or bool(re.search("yy|dd|mmm", code))
        yield _Format(ink=WHITE) if code == ";;;" else _Format(is_date, inks.get(ink), grounds.get(ground))


def _colour(element: Element | None) -> str | None:
    if element is None or "rgb" in element.attrib:
        return None if element is None else element.attrib["rgb"][-6:].lower()
    name = " ".join(f"{key} {value}" for key, value in sorted(element.items()) if key != "tint" or float(value))
    return _COLOURS.get(name, name)


def _xlsx_pictures(archive: Archive, path: str) -> Iterator[Page | None]:
    for part in archive.related(path, "/drawing").values():
        links = archive.related(part)
        for frame in sorted(
            archive.root(part), key=lambda frame: [int(frame.findtext(f"from/{way}", "0")) for way in ("row", "col")]
        ):
            yield from (archive.drawn(picture, frame, links) for picture in frame.iter("pic"))


def _runs(item: Element) -> _Runs:
    """Without its guide to pronunciation. A character that XML cannot hold is written _x000D_."""
    runs = [(item, None), *((run, _colour(run.find("rPr/color"))) for run in item.findall("r"))]
    return [(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), run.findtext("t", "")), ink) for run, ink in runs]


def _place(reference: str) -> tuple[int, int]:
    """B1 is (0, 1)."""
    letters, column = reference.rstrip("0123456789"), 0
    for letter in letters:
        column = 26 * column + ord(letter) - ord("@")
    return int(reference[len(letters) :]) - 1, column - 1


def in_ods(archive: Archive) -> Iterator[Sheet]:
    root = archive.root("content.xml")
    styles = {
        one.get("name"): {key: value for properties in one for key, value in properties.items()}
        for one in root.iter("style")
    }
    for number, sheet in enumerate(root.iterfind("body/spreadsheet/table"), 1):
        if styles.get(sheet.get("style-name"), {}).get("display") != "false":
            pictures = []
            for frame in sheet.iter("frame"):
                size = frame.get("width", ""), frame.get("height", "")
                pictures += [archive.picture(image.get("href", ""), size) for image in frame.findall("image")]
                # It is cut by lengths, which depend on a resolution that the picture need not state.
                if any(pictures[-1:]) and re.search("[1-9]", styles.get(frame.get("style-name"), {}).get("clip", "")):
                    archive.inks.note("has a cropped picture, which was read whole. Save it as .xlsx or PDF.")
            yield Sheet(number, sheet.get("name", ""), _ods_table(archive, sheet, styles), pictures)


def _ods_table(archive: Archive, sheet: Element, styles: dict[str | None, dict[str, str]]) -> Table:
    name, table = archive.name, Table(archive.name, is_sheet=True)
    defaults: list[str | None] = []
    for element, columns in _repeated(sheet.iter("table-column"), "columns"):
        defaults += [element.get("default-cell-style-name")] * len(range(_COLUMNS)[columns.start : columns.stop])
        if element.get("visibility", "visible") != "visible":
            table.hidden_columns.update(range(_COLUMNS)[columns.start : columns.stop])
    shown = (row for row in sheet.iter("table-row") if row.get("visibility", "visible") == "visible")
    for element, rows in _repeated(shown, "rows"):
        for cell, columns in _repeated(element, "columns"):
            text = "\n".join(map(_ods_text, cell.findall("p")))
            style = styles.get(
                cell.get("style-name", defaults[columns.start] if columns.start < len(defaults) else None), {}
            )
            ground = style.get("background-color", WHITE).replace("transparent", WHITE).lstrip("#").lower()
            is_hidden = archive.inks.hides(text, style.get("color", "").lstrip("#").lower(), ground)
            if cell.tag == "table-cell" and not is_hidden and (lines := lines_in(name, text)):
                check_cells(name, len(table.cells) + len(rows) * len(columns))
                height, width = (int(cell.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns"))
                for row, column in product(rows, columns):
                    table.put(row, column, lines, height, width)
    return table


def _repeated(elements: Iterable[Element], way: str) -> Iterator[tuple[Element, range]]:
    """With the rows or columns that each stands for."""
    at = 0
    for element in elements:
        yield element, range(at, at := at + int(element.get(f"number-{way}-repeated", 1)))


def _ods_text(element: Element) -> str:
    own = {"s": " ", "tab": " ", "line-break": "\n"}.get(element.tag, element.text or "")
    return own + "".join([_ods_text(inner) + (inner.tail or "") for inner in element])


def in_xls(name: str, content: bytes, inks: Inks) -> Iterator[Sheet]:
    import xlrd  # noqa: PLC0415 - the page fetches it only when it is needed

    try:
        book = xlrd.open_workbook(
            file_contents=content, logfile=io.StringIO(), formatting_info=True, ragged_rows=True, on_demand=True
        )
    except xlrd.XLRDError as error:
        raise (encrypted(name) if "encrypted" in str(error) else error) from None
    for at in range(book.nsheets):
        sheet, table = book.sheet_by_index(at), Table(name, is_sheet=True)
        for row in range(sheet.nrows):
            for column, value in enumerate(sheet.row_values(row)):
                text = _shown(value, sheet.cell_type(row, column) == xlrd.XL_CELL_DATE)
                if text and not inks.hides(text, *_xls_colours(book, sheet.cell_xf_index(row, column))):
                    table.put(row, column, lines_in(name, text))
        table.merged = [(range(top, bottom), range(left, right)) for top, bottom, left, right in sheet.merged_cells]
        table.hidden_rows = {row for row, about in sheet.rowinfo_map.items() if about.hidden}
        table.hidden_columns = {column for column, about in sheet.colinfo_map.items() if about.hidden}
        if not sheet.visibility:
            yield Sheet(at + 1, sheet.name, table)
        book.unload_sheet(at)


def _xls_colours(book: Any, style: int) -> list[str | None]:
    """A cell's ink and its ground."""
    font, fill = book.font_list[book.xf_list[style].font_index], book.xf_list[style].background
    ground = book.colour_map.get(fill.pattern_colour_index) if fill.fill_pattern else bytes.fromhex(WHITE)
    return [bytes(one).hex() if one else None for one in (book.colour_map.get(font.colour_index), ground)]


def _shown(value: float | str, is_date: bool) -> str:
    if is_date and 0 < _DAY_ZERO + int(value) <= date.max.toordinal():
        return date.fromordinal(_DAY_ZERO + int(value)).isoformat()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
