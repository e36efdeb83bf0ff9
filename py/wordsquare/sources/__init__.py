"""Every format becomes the same thing: rows of text, each with its line and, in a table, its fields.

A file that is not text takes three steps, in the command and in the page alike:

    kind_of(data)                                  # "text" (use `decode`), "picture" or "document"
    document = open_document(name, data, puzzle)   # a picture is a document too, of one picture
    pixels = [decoded(one) if isinstance(one, bytes) else one for one in document.pictures]
    transcript = transcribing.transcribe(name, document, pixels, puzzle=puzzle)

`decoded` is the caller's: Pillow in the command, the browser in the page. It gives a uint8 array of height x width x 3
or 4, upright, and no longer than `scan.LONGEST_SIDE`. `document.pictures` is empty if the grid is text, and NumPy is
then never imported. For a file of only words, pass `is_list=True` and call `transcribing.transcribe_list`.

Each library (pypdfium2, python_calamine, mammoth, numpy) is imported when a file needs it, and its
ModuleNotFoundError is let through, so that the page can fetch it and call again.
"""

import re
from typing import TypeGuard

from ..model.errors import check_bytes
from . import data, text
from .decoding import Content, Source, decode, text_of
from .document import Document
from .kinds import is_pdf, kind_of
from .row import Row

__all__ = [
    "Content",
    "Document",
    "Row",
    "Source",
    "decode",
    "is_file",
    "is_html",
    "kind_of",
    "open_document",
    "rows_of",
    "text_of",
]

_HTML = re.compile(r"<(?:!doctype html|html|body|table|pre|div|ul|ol|p|br)\b[^<>]*>", re.IGNORECASE)
_HTML_WITHIN = 5000  # room for the comments and declarations before the first real tag


def is_html(content: str) -> bool:
    """A page begins with a tag. Further on, a tag is somebody's word."""
    return content[:_HTML_WITHIN].lstrip("\ufeff \t\r\n")[:1] == "<" and bool(_HTML.search(content, 0, _HTML_WITHIN))


def rows_of(name: str, content: str) -> list[Row]:
    if is_html(content):
        from . import html  # noqa: PLC0415 - the page fetches the parser only when it is needed

        return html.rows_of(name, content)
    return data.rows_of(name, text.tidy(name, content))


def is_file(content: Content) -> TypeGuard[bytes]:
    """Whether it is a picture or a document."""
    return isinstance(content, bytes) and kind_of(content) != "text"


def open_document(name: str, content: bytes, puzzle: int = 1, *, is_list: bool = False) -> Document:
    check_bytes(name, len(content))
    if kind_of(content) == "picture":
        return Document(pictures=[content])
    if is_pdf(content):
        from . import pdf  # noqa: PLC0415

        return pdf.list_in(name, content) if is_list else pdf.puzzle_in(name, content, puzzle)
    from . import office  # noqa: PLC0415

    return office.read(name, content, is_list=is_list)
