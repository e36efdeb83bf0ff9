"""From bytes to pages.

Each library (pypdfium2, justhtml, xlrd, numpy) is imported when a file needs it, and its
ModuleNotFoundError is let through, so that the page can fetch it and call again.
"""

import re
from collections.abc import Sequence

from ..model.errors import PuzzleError, check_bytes
from . import data, text
from .decoding import Content, Decoded, Source, decode, text_of
from .kinds import is_pdf, kind_of
from .page import Page
from .row import Row

__all__ = [
    "Content",
    "Page",
    "Row",
    "Source",
    "decode",
    "is_file",
    "is_html",
    "kind_of",
    "pages_of",
    "rows_of",
    "text_of",
]

_HTML = re.compile(r"<(?:!doctype html|html|body|table|pre|div|ul|ol|p|br)\b[^<>]*>", re.IGNORECASE)
_HTML_WITHIN = 5000  # room for the comments and declarations before the first real tag


def pages_of(source: Source, encoding: str | None, notes: list[str]) -> Sequence[Page]:
    """A long file's pages are read as they are asked for."""
    name, content = source
    if not content:
        raise PuzzleError(f"{name} is empty.")
    if isinstance(content, Decoded):
        return [Page(picture=lambda: content.pixels)]
    if not isinstance(content, bytes) or kind_of(content) == "text":
        return [Page(text=text_of(source, encoding, notes) if isinstance(content, str | bytes) else content)]
    check_bytes(name, len(content))
    if kind_of(content) == "picture":
        return [Page(picture=lambda: content)]
    if is_pdf(content):
        from . import pdf  # noqa: PLC0415 - it needs pypdfium2

        return pdf.Pages(name, content)
    from . import office  # noqa: PLC0415 - the page fetches it only when it is needed

    return office.pages_of(name, content, notes)


def is_html(content: str) -> bool:
    """A page begins with a tag. Further on, a tag is somebody's word."""
    return content[:_HTML_WITHIN].lstrip("\ufeff \t\r\n")[:1] == "<" and bool(_HTML.search(content, 0, _HTML_WITHIN))


def rows_of(name: str, content: str, notes: list[str] | None = None) -> list[Row]:
    if is_html(content):
        from . import html  # noqa: PLC0415 - the page fetches the parser only when it is needed

        return html.rows_of(name, content, [] if notes is None else notes)
    return data.rows_of(name, text.tidy(name, content))


def is_file(content: Content) -> bool:
    """Whether it is a picture or a document."""
    return isinstance(content, Decoded) or (isinstance(content, bytes) and kind_of(content) != "text")
