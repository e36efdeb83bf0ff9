"""Workbooks. Only the cells that hold something are kept, so it costs nothing that one is far away."""

import io
import re
from collections.abc import Container, Iterable, Iterator, Sequence
from datetime import date
from itertools import product
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...model.errors import check_cells, encrypted
from ...model.phrasing import quote
from ..layout.flow import lines_in, numbered
from ..layout.table import Table
from ..page import Page
from .archive import Archive

_COLUMNS = 16_384
"""No sheet has more."""
_TRUE = "1", "true"
_DATE_FORMATS = set(map(str, range(14, 23)))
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


def in_xlsx(archive: Archive, path: str) -> Iterator[Sheet]:
    links = archive.related(path)
    strings = [_string(one) for part in archive.related(path, "/sharedStrings").values() for one in archive.root(part)]
    dates = {one for part in archive.related(path, "/styles").values() for one in _date_styles(archive.root(part))}
    for number, about in enumerate(archive.root(path).iter("sheet"), 1):
        if about.get("state", "visible") == "visible" and (part := links.get(about.attrib["id"])):
            table = _xlsx_table(archive, part, strings, dates)
            yield Sheet(number, about.attrib["name"], table, list(_xlsx_pictures(archive, part)))


def _xlsx_table(archive: Archive, path: str, strings: Sequence[str], dates: Container[int]) -> Table:
    table, row = Table(archive.name, is_sheet=True), -1
    for element in archive.elements(path):
        if element.tag == "row":
            row, column = int(element.get("r", row + 2)) - 1, -1
            if element.get("hidden") in _TRUE or element.get("ht") == "0":
                table.hidden_rows.add(row)
            for cell in element:
                column = _place(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                if text := _xlsx_text(cell, strings, dates):
                    table.put(row, column, lines_in(archive.name, text))
            element.clear()
        elif element.tag == "col" and (element.get("hidden") in _TRUE or element.get("width") == "0"):
            table.hidden_columns.update(range(_COLUMNS)[int(element.attrib["min"]) - 1 : int(element.attrib["max"])])
        elif element.tag == "mergeCell" and ":" in element.attrib["ref"]:
            (top, left), (bottom, right) = map(_place, element.attrib["ref"].split(":"))
            table.merged.append((range(top, bottom + 1), range(left, right + 1)))
    return table


def _xlsx_text(cell: Element, strings: Sequence[str], dates: Container[int]) -> str:
    kind, value = cell.get("t", "n"), cell.findtext("v")
    if not value:
        return "".join(map(_string, cell.findall("is")))
    if kind == "n":
        return _shown(float(value), int(cell.get("s", 0)) in dates)
    return strings[int(value)] if kind == "s" else value


def _date_styles(styles: Element) -> list[int]:
    own = {one.get("numFmtId") for one in styles.iter("numFmt") if re.search("yy|dd|mmm", one.get("formatCode", ""))}
    return [at for at, one in enumerate(styles.iterfind("cellXfs/xf")) if one.get("numFmtId") in own | _DATE_FORMATS]


def _xlsx_pictures(archive: Archive, path: str) -> Iterator[Page | None]:
    for part in archive.related(path, "/drawing").values():
        links = archive.related(part)
        for frame in sorted(
            archive.root(part), key=lambda frame: [int(frame.findtext(f"from/{way}", "0")) for way in ("row", "col")]
        ):
            yield from (archive.drawn(picture, frame, links) for picture in frame.iter("pic"))


def _string(item: Element) -> str:
    """Without its guide to pronunciation. A character that XML cannot hold is written _x000D_."""
    text = "".join(piece.text or "" for piece in item.findall("t") + item.findall("r/t"))
    return re.sub(r"_x([0-9A-F]{4})_", lambda code: chr(int(code[1], 16)), text)


def _place(reference: str) -> tuple[int, int]:
    """B1 is (0, 1)."""
    letters, column = reference.rstrip("0123456789"), 0
    for letter in letters:
        column = 26 * column + ord(letter) - ord("@")
    return int(reference[len(letters) :]) - 1, column - 1


def in_ods(archive: Archive) -> Iterator[Sheet]:
    root = archive.root("content.xml")
    hidden = {one.get("name") for one in root.iter("style") if one.find("*[@display='false']") is not None}
    for number, sheet in enumerate(root.iterfind("body/spreadsheet/table"), 1):
        if sheet.get("style-name", "") not in hidden:
            pictures = [
                archive.picture(image.get("href", ""), (frame.get("width", ""), frame.get("height", "")))
                for frame in sheet.iter("frame")
                for image in frame.findall("image")
            ]
            yield Sheet(number, sheet.get("name", ""), _ods_table(archive.name, sheet), pictures)


def _ods_table(name: str, sheet: Element) -> Table:
    table = Table(name, is_sheet=True)
    for element, columns in _repeated(sheet.iter("table-column"), "columns"):
        if element.get("visibility", "visible") != "visible":
            table.hidden_columns.update(range(_COLUMNS)[columns.start : columns.stop])
    shown = (row for row in sheet.iter("table-row") if row.get("visibility", "visible") == "visible")
    for element, rows in _repeated(shown, "rows"):
        for cell, columns in _repeated(element, "columns"):
            text = "\n".join(map(_ods_text, cell.findall("p")))
            if cell.tag == "table-cell" and (lines := lines_in(name, text)):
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


def in_xls(name: str, content: bytes) -> Iterator[Sheet]:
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
                if value != "":
                    table.put(
                        row, column, lines_in(name, _shown(value, sheet.cell_type(row, column) == xlrd.XL_CELL_DATE))
                    )
        table.merged = [(range(top, bottom), range(left, right)) for top, bottom, left, right in sheet.merged_cells]
        table.hidden_rows = {row for row, about in sheet.rowinfo_map.items() if about.hidden}
        table.hidden_columns = {column for column, about in sheet.colinfo_map.items() if about.hidden}
        if not sheet.visibility:
            yield Sheet(at + 1, sheet.name, table)
        book.unload_sheet(at)


def _shown(value: float | str, is_date: bool) -> str:
    if is_date and 0 < _DAY_ZERO + int(value) <= date.max.toordinal():
        return date.fromordinal(_DAY_ZERO + int(value)).isoformat()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
