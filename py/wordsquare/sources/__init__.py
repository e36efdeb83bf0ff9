"""Every format becomes the same thing: rows of text, each with its line and, in a table, its fields."""

import re

from . import data, text
from .decoding import Content, Source, decode, text_of
from .row import Row

__all__ = ["Content", "Row", "Source", "decode", "is_html", "rows_of", "text_of"]

_HTML = re.compile(r"<(?:!doctype html|html|body|table|pre|div|ul|ol|p|br)\b[^<>]*>", re.IGNORECASE)
_HTML_WITHIN = 5000


def is_html(content: str) -> bool:
    """A page begins with a tag. Further on, a tag is somebody's word."""
    return content[:_HTML_WITHIN].lstrip("\ufeff \t\r\n")[:1] == "<" and bool(_HTML.search(content, 0, _HTML_WITHIN))


def rows_of(name: str, content: str) -> list[Row]:
    if is_html(content):
        from . import html  # noqa: PLC0415 - the page fetches the parser only when it is needed

        return html.rows_of(name, content)
    return data.rows_of(name, text.tidy(name, content))
