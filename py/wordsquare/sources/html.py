"""A saved page, or what a browser or word processor puts on the clipboard."""

import re
from collections import Counter
from collections.abc import Iterator
from math import isqrt
from typing import Any

from justhtml import JustHTML

from ..model.errors import PuzzleError, check_bytes
from . import text as plain
from .css import Style, Styles
from .layout.flow import Flow, Inks, numbered
from .layout.table import Table
from .row import Row

_UNSEEN = {"head", "script", "style", "title", "template", "noscript", "svg", "select", "nav", "xml", "iframe", "rt"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_APART = {"table", "ul", "ol", "dl", "pre", "hr", "section", "header", "footer", "main", *_HEADINGS}
_LINES = {"p", "div", "br", "li", "dt", "dd", "caption", "center", "blockquote", "article", "aside", "summary"}
_SPACES = re.compile(r"[ \t\n\r\f]+")
_NO_KIND = "", ""
_FEWEST_BUTTONS = 4
"""So many like buttons are a list or a grid. Fewer are the page's controls."""
_WIDEST_ROW = 49
_MOST_TAGS = 1_000_000
"""Each takes several hundred bytes."""

Steps = Iterator["Steps"]
"""Reading a node yields the reading of each node in it, since unclosed tags nest deeper than Python's calls can."""


def rows_of(name: str, content: str, notes: list[str]) -> list[Row]:
    check_bytes(name, len(content))
    if content.count("<") > _MOST_TAGS:
        raise PuzzleError(f"{name} has more than {_MOST_TAGS:,} tags, which is the limit.")
    root, flow = JustHTML(content.lstrip("\ufeff"), sanitize=False).root, Flow(name)
    reader = _Reader(name, root, Inks(name, notes))
    open_nodes = [reader.inside(root, flow, reader.styles.outermost)]
    while open_nodes:
        if inner := next(open_nodes[-1], None):
            open_nodes.append(inner)
        else:
            open_nodes.pop()
    return numbered(flow.finished())


class _Reader:
    def __init__(self, name: str, root: Any, inks: Inks) -> None:
        self._name, self._inks, self.styles = name, inks, Styles(root, inks)
        self._buttons = Counter((_kind(button), _kind(button.parent)) for button in root.query("button"))

    def inside(self, parent: Any, flow: Flow, style: Style) -> Steps:
        last = _NO_KIND
        for node in self._unfolded(parent):
            if node.name == "#text":
                _write(flow, self._seen(node.data, style), style.keeps_spaces)
                last = last if node.data.isspace() else _NO_KIND
            elif node.name[0].isalpha():
                # Like elements side by side are set apart by a style sheet.
                if node.name in ("span", "a", "label") and _kind(node) == last and last[1] and not style.keeps_spaces:
                    flow.pieces.append("  ")
                last = _kind(node)
                yield self._element(node, flow, style)

    def _element(self, node: Any, flow: Flow, outer: Style) -> Steps:
        tag, style = node.name, self.styles.of(node, outer)
        if tag in _UNSEEN or style.is_hidden or (tag == "button" and self._is_control(node)):
            return
        is_line = len(node.to_text()) > 2 if tag == "button" else tag in _LINES
        if style.is_inline and tag == "div":
            is_line = False
        part = flow.leave_gap if tag in _APART else flow.end_line if is_line else None
        if part:
            part()
        if tag in _HEADINGS:
            flow.mark = "# "
        if tag == "table":
            yield self._table(node, flow, style._replace(keeps_spaces=False))
        elif tag in ("pre", "textarea"):
            text = Flow(self._name)
            yield self._verbatim(node, text, style)
            flow.add(list(plain.rows_of(self._name, plain.tidy(self._name, "".join(text.pieces)), 0)))
        elif rows := self._tiles(node, style):
            flow.add([Row(0, " ".join(row)) for row in rows])
        elif tag == "input":  # a board that is played by typing
            if node.parent.name in ("td", "th") and node.attrs.get("type") not in ("hidden", "checkbox", "radio"):
                flow.pieces.append(node.attrs.get("value") or "")
        else:
            yield self.inside(node, flow, style)
        if part:
            part()
        elif tag in ("button", "div"):
            flow.pieces.append("  ")

    def _tiles(self, node: Any, style: Style) -> list[list[str]]:
        """A grid, or a row of one, that is a box for each letter. Only a style sheet sets those side by side."""
        boxes = _boxes(node)
        if len(boxes) < _FEWEST_BUTTONS or any(len(box.to_text().strip()) > 1 for box in boxes):
            return []
        styles = [self.styles.of(box, style) for box in boxes]
        letters = [
            ("" if own.is_hidden else self._seen(box.to_text(), own).strip()) or "."
            for box, own in zip(boxes, styles, strict=True)
            if not own.is_absent
        ]
        is_row = len(letters) < _WIDEST_ROW and sum(len(_boxes(one)) == len(boxes) for one in _boxes(node.parent)) > 2
        width = len(letters) if is_row else style.columns or isqrt(len(letters))
        is_even = (
            width
            and not len(letters) % width
            and (is_row or style.columns or width**2 == len(letters) > _FEWEST_BUTTONS)
        )
        return [letters[at : at + width] for at in range(0, len(letters), width)] if is_even else []

    def _unfolded(self, parent: Any) -> list[Any]:
        children = list(parent.children or ())
        if parent.name != "details" or "open" in parent.attrs:
            return children
        self._inks.note("has a part that is folded away. That was left out: open it and save the page to have it read.")
        return [node for node in children if node.name == "summary"][:1]

    def _seen(self, text: str, style: Style) -> str:
        return re.sub(r"\S", " ", text) if self._inks.hides(text, style.ink, style.ground) else text

    def _verbatim(self, parent: Any, flow: Flow, outer: Style) -> Steps:
        for node in parent.children or ():
            if node.name == "#text":
                flow.pieces.append(self._seen(node.data, outer))
            elif node.name[0].isalpha() and node.name not in _UNSEEN and not self.styles.of(node, outer).is_hidden:
                yield self._verbatim(node, flow, self.styles.of(node, outer))
                if node.name in _LINES:
                    flow.pieces.append("\n")

    def _table(self, node: Any, flow: Flow, style: Style) -> Steps:
        for caption, _ in self._within([(node, style)], "caption"):
            yield self._element(caption, flow, style)
        table, column = Table(self._name), 0
        for one in (one for group in node.children if group.name == "colgroup" for one in group.children):
            if one.name == "col":
                if self.styles.of(one, style).is_hidden:
                    table.hidden_columns.update(range(column, column + _span(one, "span")))
                column += _span(one, "span")
        rows = self._within(self._within([(node, style)], "thead", "tbody", "tfoot"), "tr")
        for at, row in enumerate(rows):
            column = 0
            for cell, _ in self._within([row], "td", "th"):
                while (at, column) in table.cells:
                    column += 1
                yield self._element(cell, content := Flow(self._name), row[1])
                height = min(_span(cell, "rowspan"), len(rows) - at)
                table.put(at, column, content.finished(), height, _span(cell, "colspan"))
        flow.add(table.rows())

    def _within(self, parents: list[tuple[Any, Style]], *tags: str) -> list[tuple[Any, Style]]:
        nodes = [
            (one, self.styles.of(one, outer)) for node, outer in parents for one in node.children if one.name in tags
        ]
        return [(node, style) for node, style in nodes if not style.is_absent]

    def _is_control(self, button: Any) -> bool:
        is_one_of_many = self._buttons[_kind(button), _kind(button.parent)] >= _FEWEST_BUTTONS
        return not is_one_of_many and button.parent.name not in ("li", "td")


def _write(flow: Flow, text: str, keeps_spaces: bool) -> None:
    if not keeps_spaces:
        text = _SPACES.sub(" ", text)
        text = text.lstrip(" ") if flow.pieces and flow.pieces[-1].endswith(" ") else text
    if text:
        flow.pieces.append(text.replace("\t", "    "))


def _boxes(node: Any) -> list[Any]:
    """Its children, if they are all blocks."""
    children = [
        one for one in node.children or () if one.name[0].isalpha() or (one.name == "#text" and one.data.strip())
    ]
    return children if all(one.name in ("div", "p", "li", "ul") for one in children) else []


def _kind(node: Any) -> tuple[str, str]:
    """Its tag and its first class. The others tell its state, such as that a word is found."""
    return node.name, "".join(((node.attrs or {}).get("class") or "").split()[:1])


def _span(node: Any, attribute: str) -> int:
    digits = re.match(r"\s*([1-9]\d{0,2})", node.attrs.get(attribute) or "")
    return int(digits[1]) if digits else 1
