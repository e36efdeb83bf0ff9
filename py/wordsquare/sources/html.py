"""A saved page, or what a browser or word processor puts on the clipboard."""

from html.parser import HTMLParser

from ..model.errors import check_bytes, check_cells
from . import text as plain
from .row import Row, table_row

_UNSEEN = {"script", "style", "title", "template", "noscript", "svg", "select", "button", "nav", "xml"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_APART = {"table", "ul", "ol", "dl", "pre", "hr", "section", "header", "footer", "main", *_HEADINGS}
_LINES = {"p", "div", "br", "li", "dt", "dd", "caption", "textarea", *_APART}
_TALL_CELLS = 1 / 3
"""With this share of cells that hold several lines, a table only lays the page out."""


def rows_of(name: str, content: str) -> list[Row]:
    check_bytes(name, len(content))
    check_cells(name, content.count("<td"))
    page = _Page(name)
    page.feed(content)
    page.close()
    page.end_row()
    return page.rows


class _Page(HTMLParser):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._name, self._line, self._gap, self._unseen, self._is_verbatim = name, 0, 0, "", False
        self._cells: list[str] = []
        """The finished cells of the table row that is open."""
        self._pieces: list[str] = []
        self._is_in_cell = self._is_closed = False
        self._kind: list[str] = []

    def handle_starttag(self, tag: str, attributes: list[tuple[str, str | None]]) -> None:
        if self._unseen or tag in _UNSEEN:
            self._unseen = self._unseen or tag
            return
        self._meet(tag, is_start=True)
        if tag in ("span", "a", "label"):
            # Like elements side by side are set apart by a style sheet, which is not read.
            kind = (dict(attributes).get("class") or "").split()[:1]
            if kind and kind == self._kind and self._is_closed and self._pieces and not self._is_in_cell:
                self._pieces.append("  " * (not self._is_verbatim))
            self._kind = kind
        elif tag in _HEADINGS:
            self._pieces.append("# ")
        elif tag == "input" and self._is_in_cell:  # a board that is played by typing
            self._pieces.append(dict(attributes).get("value") or "")

    def handle_endtag(self, tag: str) -> None:
        if self._unseen:
            self._unseen = "" if tag == self._unseen else self._unseen
        elif tag not in ("td", "th"):
            self._meet(tag, is_start=False)
            self._is_closed = True

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._is_closed &= data.isspace()
            self._line = self._line or (self.getpos()[0] if data.strip() else 0)
            self._pieces.append(data if self._is_verbatim else data.replace("\n", " ").replace("\t", " "))

    def _meet(self, tag: str, *, is_start: bool) -> None:
        if tag in ("td", "th"):
            self._end_cell()
            self._is_in_cell = True
        elif tag in ("tr", "table") or (tag in _LINES and not self._is_in_cell):
            self.end_row()
        elif tag in _LINES:
            self._pieces.append("\n")
        self._gap |= tag in _APART
        if tag in ("pre", "textarea"):
            self._is_verbatim = is_start

    def _end_cell(self) -> None:
        if self._is_in_cell or "".join(self._pieces).strip():
            self._cells.append(plain.tidy(self._name, "".join(self._pieces)))
        self._pieces, self._is_in_cell = [], False

    def end_row(self) -> None:
        self._end_cell()
        line, cells = self._line or self.getpos()[0], self._cells
        # A list in one tall cell may stand beside the first row of a grid.
        if len(cells) > 1 and sum("\n" in cell.strip() for cell in cells) < _TALL_CELLS * len(cells):
            fields = [" ".join(text.split()) for cell in cells for text in cell.strip().split("\n")]
            self.rows.append(table_row(line, fields, self._gap))
            cells, self._gap = [], 0
        for cell in cells:  # text, or a table that only lays the page out
            if self._is_verbatim:
                rows = list(plain.rows_of(self._name, cell.strip("\n"), line))
            else:
                rows = [Row(line, text.strip()) for text in cell.split("\n") if text.strip()]
            if rows:
                self.rows += [rows[0]._replace(gap=self._gap), *rows[1:]]
                self._gap = 0
        self._cells, self._line = [], 0
