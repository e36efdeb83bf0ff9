"""Word files and spreadsheets."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import partial

from ..model.errors import MAX_BYTES, PuzzleError, check_cells, damaged, encrypted
from ..model.phrasing import quote
from . import data, html
from .kinds import ZIP, kind_of
from .page import Page
from .row import Row, table_row

_MOST_PICTURES = 12
"""The largest are read, which takes about half a second each."""
_FEWEST_SPACED = 3


def pages_of(name: str, content: bytes) -> list[Page]:
    try:
        pages, pictures = _unpack(name, content) if content.startswith(ZIP) else (_old_rows(name, content), [])
    except (PuzzleError, ImportError, MemoryError, KeyboardInterrupt):
        raise
    except BaseException:  # each parser has errors of its own, and a panic in Rust is not even an Exception
        raise damaged(name) from None
    return pages + [Page(at, f"picture {at}", picture=partial(bytes, one)) for at, one in enumerate(pictures, 1)]


def _unpack(name: str, content: bytes) -> tuple[list[Page], list[bytes]]:
    archive = zipfile.ZipFile(io.BytesIO(content))
    members, names = archive.infolist(), archive.namelist()
    if sum(member.file_size for member in members) > MAX_BYTES:
        raise PuzzleError(f"{name} unpacks to more than {MAX_BYTES >> 20} MiB, which is the limit.")
    manifest = archive.read("META-INF/manifest.xml") if "META-INF/manifest.xml" in names else b""
    if any(member.flag_bits & 1 for member in members) or b"encryption-data" in manifest:
        raise encrypted(name)
    if archive.testzip():  # also catches a member that is larger than it claims, which calamine would unpack
        raise damaged(name)
    if any(path.startswith("word/") for path in names):
        pages = [Page(rows=_word_rows(name, content))]
    elif any(path.startswith("xl/") for path in names) or b"opendocument.spreadsheet" in manifest:
        for path in filter(re.compile(r"xl/worksheets/[^/]*$").match, names):
            check_cells(name, _extent(archive.read(path)))
        pages = list(_sheet_rows(name, content))
    else:
        raise _unknown(name)
    media = [member for member in members if re.search(r"(?:^|/)(?:media|Pictures)/", member.filename)]
    largest = sorted(media, key=lambda member: -member.file_size)[:_MOST_PICTURES]
    in_order = sorted(largest, key=lambda member: [int(number) for number in re.findall(r"\d+", member.filename)])
    return pages, [picture for picture in map(archive.read, in_order) if kind_of(picture) == "picture"]


def _old_rows(name: str, content: bytes) -> list[Page]:
    """The container of Office 97, in which newer files are also wrapped to encrypt them. It names its parts."""
    if "EncryptedPackage".encode("utf-16-le") in content:
        raise encrypted(name)
    if "WordDocument".encode("utf-16-le") in content or "PowerPoint Doc".encode("utf-16-le") in content:
        raise _unknown(name)
    return list(_sheet_rows(name, content))


def _word_rows(name: str, content: bytes) -> list[Row]:
    import mammoth  # noqa: PLC0415

    page = mammoth.convert_to_html(
        io.BytesIO(content),
        style_map="p.Title => h1:fresh\np[style-name='Title'] => h1:fresh\np[style-name='Subtitle'] => h2:fresh",
        convert_image=lambda _: [],
        ignore_empty_paragraphs=False,
    ).value
    # An empty paragraph is how people make a gap, and a tab how they make columns. HTML would drop both.
    page = re.sub(r"<(?!/?(?:p|br|h\d|table|t[rdh]|[uo]l|li)\b)[^<>]*>", "", page)
    page = re.sub(r"<p>\s*</p>(?!</t[dh]>)", "<hr>", page).replace("\t", "    ")
    page = re.sub(r"<tr>(?:(?!<tr>).)*?</tr>", _on_one_line, page)
    return [row._replace(line=line) for line, row in enumerate(html.rows_of(name, page), 1)]


def _on_one_line(row: re.Match[str]) -> str:
    """A row of the grid stays a row when the whole list stands in a tall cell beside it."""
    is_of_grid = len(re.findall(r"<td><p>\w</p></td>", row[0])) >= _FEWEST_SPACED
    return re.sub(r"(?:</?(?:p|br|hr|li|[uo]l|h\d)\b[^>]*>)+", _parting, row[0]) if is_of_grid else row[0]


def _parting(tags: re.Match[str]) -> str:
    is_at_an_end = tags.string.endswith(">", 0, tags.start()) or tags.string.startswith("<", tags.end())
    return "" if is_at_an_end else "; "


def _sheet_rows(name: str, content: bytes) -> Iterator[Page]:
    """The visible sheets, one after another: the list or the key often has its own."""
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum  # noqa: PLC0415

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    except PasswordError:
        raise encrypted(name) from None
    cells = 0
    for number, about in enumerate(book.sheets_metadata, 1):
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet, gap = book.get_sheet_by_name(about.name, load_merged_cells=False), 0
        check_cells(name, cells := cells + sheet.height * sheet.width)
        line, rows = sheet.start[0] if sheet.start else 0, []
        for values in sheet.to_python():
            line += 1
            fields = [field.strip() for field in data.texts(name, list(map(_shown, values)))]
            if any(fields):
                rows.append(table_row(line, fields, gap))
            gap = 0 if any(fields) else gap + 1
        yield Page(number, f"sheet {quote(about.name)}", rows=rows)


def _extent(sheet: bytes) -> int:
    """The cells from A1 to the farthest that holds anything. Calamine takes memory for them all before it tells."""
    places = re.findall(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,7})"[^<>/]*>', sheet)
    letters = max((column.rjust(3, b"@") for column, _ in places), default=b"")
    columns = sum((letter - ord("@")) * 26**power for power, letter in enumerate(reversed(letters)))
    return columns * max((int(row) for _, row in places), default=0)


def _shown(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _unknown(name: str) -> PuzzleError:
    return PuzzleError(f"{name} is not a kind of document that can be read. Save it as PDF, .docx, .xlsx or .ods.")
