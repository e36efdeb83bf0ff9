"""A Word file: its text, cut at each picture that could be a grid."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from xml.etree.ElementTree import Element

from ..layout.flow import PICTURE, WHITE, Flow, numbered
from ..layout.table import Table
from ..page import Page
from ..row import Row
from .archive import Archive, share

_UNSEEN = {"del", "moveFrom", "rt", "pPr", "rPr", "tcPr", "sdtPr", "sectPr"}
_CHARACTERS = {"tab": "    ", "ptab": "    ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_OFF = "0", "false", "off"
_FEW = 3
_PAGE_GAP = 2
"""The blank lines that the end of a page is worth."""


def pages_of(archive: Archive, path: str) -> list[Page]:
    """Word does not store where its pages end. So picture 3 has the number 3, and so has the text after it."""
    document = _Document(archive, path)
    pages: list[Page] = []
    count = 0
    for is_picture, rows in groupby(numbered(document.rows()), lambda row: row.text.startswith(PICTURE)):
        if not is_picture:
            pages.append(Page(max(1, count), rows=list(rows)))
            continue
        for row in rows:
            count += 1
            pages.append(document.pictures[int(row.text[1:])]._replace(number=count, name=f"picture {count}"))
    return pages


class _Document:
    def __init__(self, archive: Archive, path: str) -> None:
        self._archive, self._path, self._links = archive, path, archive.related(path)
        styles = [one for part in archive.related(path, "/styles").values() for one in archive.root(part).iter("style")]
        self._styles = {one.get("styleId", ""): one for one in styles}
        self._hidden = {one.get("styleId") for one in styles if _value(one, "rPr/vanish", "0") not in _OFF}
        self._headings = {
            one.get("styleId") for one in styles if re.match(r"(?i)(sub)?title$|heading \d", _value(one, "name"))
        }
        self._notes = {
            (kind, note.get("id")): note
            for kind in ("footnote", "endnote")
            for part in archive.related(path, f"/{kind}s").values()
            for note in archive.root(part)
        }
        self._over_tables: set[Element] = set()
        self._cited: list[Element] = []
        self._look: tuple[object, ...] = ()
        self._ink, self._ground = "", ""
        """Where the reading has got to. The ground is "" if it cannot be told."""
        self.pictures: list[Page] = []

    def rows(self) -> list[Row]:
        """Each section between its header and its footer."""
        whole, section = Flow(self._archive.name), Flow(self._archive.name)
        root = self._archive.root(self._path)
        (body,) = root.iter("body")
        self._over_tables = {one for one, following in pairwise(body) if following.tag == "tbl"}
        is_drawn_on = any(root.find(f".//{tag}") is not None for tag in ("anchor", "pict", "framePr"))
        self._ground = "" if is_drawn_on else _value(root, "background", WHITE, "color").lower()
        for block in body:
            self._read(block, section)
            for settings in [block] if block.tag == "sectPr" else block.findall("pPr/sectPr"):
                self._end_page(section)
                whole.add_apart(list(self._margin(settings, "headerReference")))
                whole.add_apart(section.finished())
                whole.add_apart(list(self._margin(settings, "footerReference")))
                section = Flow(self._archive.name)
        self._end_page(section)
        whole.add_apart(section.finished())
        return whole.finished()

    def _end_page(self, flow: Flow) -> None:
        """With its footnotes."""
        cited, self._cited = self._cited, []
        flow.add_apart([row for note in cited for row in self._content(note)], _PAGE_GAP)

    def _margin(self, settings: Element, tag: str) -> Iterator[Row]:
        """Without its page number and its logo."""
        shown = ("default", "first") if _value(settings, "titlePg", "0") not in _OFF else ("default",)
        for reference in settings.findall(tag):
            if reference.get("type") in shown:
                margin = self._archive.root(self._links[reference.attrib["id"]])
                for image in [*margin.iter("blip"), *margin.iter("imagedata")]:
                    image.clear()
                rows = self._content(margin)
                yield from (row for row in rows if not row.text.isdecimal())

    def _content(self, parent: Element) -> list[Row]:
        flow = Flow(self._archive.name)
        for element in parent:
            self._read(element, flow)
        return flow.finished()

    def _read(self, element: Element, flow: Flow, frame: Element | None = None) -> None:
        """Whatever is not known here, such as a field, a link or an insertion, shows what is in it."""
        tag = element.tag
        if tag in _UNSEEN or (tag == "r" and self._is_hidden(element)):
            return
        ink, ground = self._ink, self._ground
        self._take_colours(element)
        if tag == "t":
            text = element.text or ""
            flow.pieces.append(" " * len(text) if self._archive.inks.hides(text, ink, ground) else text)
        elif tag == "br" and element.get("type") == "page":
            self._end_page(flow)
        elif tag in _CHARACTERS:
            flow.pieces.append(_CHARACTERS[tag])
        elif (key := (tag.removesuffix("Reference"), element.get("id"))) in self._notes:
            self._cited.append(self._notes.pop(key))
        elif tag == "p":
            self._paragraph(element, flow)
        elif tag == "tbl":
            flow.add_apart(self._table(element))
        elif tag == "txbxContent":
            flow.add_apart(self._content(element))
        elif tag == "pic" or element.find("imagedata") is not None:
            if picture := self._picture(element, element if frame is None else frame):
                flow.add_apart([Row(0, f"{PICTURE}{len(self.pictures)}")])
                self.pictures.append(picture)
        else:
            for inner in element[:1] if tag == "AlternateContent" else element:  # the rest repeat it for old programs
                self._read(inner, flow, element if tag == "drawing" else frame)
        self._ink, self._ground = ink, ground

    def _take_colours(self, element: Element) -> None:
        """Those of a run, a paragraph, a cell or a table: first its style's, and then its own."""
        if (own := element.find(f"{element.tag}Pr")) is None:
            return
        style = self._styles.get(_value(own, f"{element.tag}Style"), own)
        if element.tag == "tbl" and style.find("tblStylePr") is not None:  # it shades some rows or columns
            self._ground = ""
        for properties in *style.findall("*"), own:
            if properties.tag in ("rPr", "pPr", "tcPr", "tblPr"):
                self._ink = _value(properties, "color", self._ink).lower()
                if (fill := _value(properties, "shd", "auto", "fill")) != "auto":
                    self._ground = fill.lower()
                if _value(properties, "shd", "clear") not in ("clear", "nil"):  # a pattern
                    self._ground = ""
                if (marker := _value(properties, "highlight", "none")) != "none":
                    self._ground = {"white": WHITE, "black": "000000"}.get(marker, marker)

    def _paragraph(self, paragraph: Element, flow: Flow) -> None:
        style = _value(paragraph, "pPr/pStyle")
        if style in self._hidden:
            return
        # A title seldom has the style of one, but it is larger or centred, or is bold and over its grid.
        is_heading, is_bold = style in self._headings, _value(paragraph, "r/rPr/b", "0") not in _OFF
        look = style, paragraph.find("pPr/numPr") is None, _value(paragraph, "pPr/jc"), _value(paragraph, "r/rPr/sz")
        if _value(paragraph, "pPr/pageBreakBefore", "0") not in _OFF:
            self._end_page(flow)
        if (
            is_heading
            or (is_bold and paragraph in self._over_tables)
            or (look != self._look and not _is_row(paragraph))
        ):
            flow.leave_gap()
        flow.mark, self._look = "# " if is_heading else "", look
        for element in paragraph:
            self._read(element, flow)
        flow.end_line()
        # An empty paragraph is how people make a gap, but one whose text is hidden or deleted makes none.
        if is_heading or not "".join(paragraph.itertext()).strip():
            flow.leave_gap()

    def _table(self, element: Element) -> list[Row]:
        table = Table(self._archive.name)
        rows = [row for row in _parts(element, "tr") if row.find("trPr/del") is None]
        for at, row in enumerate(row for row in rows if _value(row, "trPr/hidden", "0") in _OFF):
            column = int(_value(row, "trPr/gridBefore", "0"))
            for cell in _parts(row, "tc"):
                width = int(_value(cell, "tcPr/gridSpan", "1"))
                is_covered = any(_value(cell, f"tcPr/{way}Merge", "restart") != "restart" for way in "vh")
                self._read(cell, content := Flow(self._archive.name))
                table.put(at, column, () if is_covered else content.finished(), 1, width)
                column += width
            if skipped := int(_value(row, "trPr/gridAfter", "0")):
                table.put(at, column, (), 1, skipped)
        return table.rows()

    def _picture(self, element: Element, frame: Element) -> Page | None:
        if (image := element.find("imagedata")) is None:
            return self._archive.drawn(element, frame, self._links)
        style = dict(re.findall(r"([\w-]+):\s*([^;]*)", element.get("style", "")))  # as Word drew until 2007
        left, top, right, bottom = (share(image.get(f"crop{one}", ""), 1) for one in ("left", "top", "right", "bottom"))
        path, size = self._links.get(image.get("id", ""), ""), (style.get("width", ""), style.get("height", ""))
        return self._archive.picture(path, size, (left, top, 1 - right, 1 - bottom))

    def _is_hidden(self, run: Element) -> bool:
        by_style = "1" if _value(run, "rPr/rStyle") in self._hidden else "0"
        return _value(run, "rPr/vanish", by_style) not in _OFF


def _is_row(paragraph: Element) -> bool:
    """One of a typed grid, which no change of look may cut."""
    return sum(len(piece) == 1 for piece in "".join(paragraph.itertext()).split()) > _FEW


def _value(element: Element, path: str, absent: str = "", attribute: str = "val") -> str:
    """A property that is there with no value is on."""
    found = element.find(path)
    return absent if found is None else found.get(attribute, "1" if attribute == "val" else absent)


def _parts(element: Element, tag: str) -> Iterator[Element]:
    """Rows and cells may be wrapped in content controls."""
    for inner in element:
        yield from [inner] if inner.tag == tag else _parts(inner, tag)
