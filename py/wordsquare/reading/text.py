"""From bytes to tidy text."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import PuzzleError, check_bytes
from ..letters import distinct
from ..phrasing import quote

Content = str | bytes | Sequence[str] | Sequence[Sequence[str]]

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# Documents and archives, by their first bytes. Other binary files give themselves away by a zero.
_NOT_TEXT = (b"%PDF-", b"{\\rtf", b"PK\3\4", b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")
_SEPARATORS = dict.fromkeys("，、،", ",") | dict.fromkeys("；؛", ";") | dict.fromkeys("│┃║╎┆┊｜¦", "|") | {"：": ":"}
# A terminal's colours, a Markdown code fence, and the line in which Excel names its separator.
_MARKUP = re.compile(r"\x1b\[[\d;]*m|^```\w*$|\A\ufeff?sep=.$", re.MULTILINE)
_LINE_ENDS = "\n\r\v\f\x85\u2028\u2029"


class Source(NamedTuple):
    """An input, and the name that messages call it by."""

    name: str
    content: Content


def decode(name: str, data: bytes, encoding: str | None, notes: list[str], *, lenient: bool = False) -> str:
    """A file's text. A lenient reading, which is for dictionaries, refuses no text."""
    check_bytes(name, len(data))
    if lenient and data.startswith(_NOT_TEXT):
        raise not_a_dictionary(name)
    text = _decoded(name, data, encoding, notes, lenient)
    if not lenient and (data.startswith(_NOT_TEXT) or "\0" in text):
        raise _not_text(name)
    return text


def _decoded(name: str, data: bytes, encoding: str | None, notes: list[str], lenient: bool) -> str:
    if encoding:
        try:
            return data.decode(encoding, "replace" if lenient else "strict")
        except UnicodeError:
            raise PuzzleError(f"{name} is not valid {encoding}. Choose the encoding that it was saved in.") from None
        except (LookupError, ValueError):
            raise PuzzleError(f"{quote(encoding)} is not a known text encoding.") from None

    from charset_normalizer import from_bytes  # noqa: PLC0415 - the page fetches it only when a file comes

    readings = from_bytes(data, cp_isolation=_ENCODINGS + ["latin_1"] * lenient, threshold=10)
    # Not best(): it ranks by how much text resembles prose, and a grid of accented UTF-8 can lose to its mojibake.
    reading = min(readings, key=lambda reading: not reading.encoding.startswith("utf"), default=None)
    if reading is None:
        raise _not_text(name)
    if not reading.encoding.startswith("utf") and not data.isascii():
        notes.append(f"Read {name} as Windows-1252. If its letters look wrong, choose another encoding.")
    return str(reading)


def tidy(name: str, text: str) -> str:
    """Compose accents, drop what is invisible, and leave one kind of space, separator and line end."""
    check_bytes(name, len(text))
    if "\0" in text:
        raise _not_text(name)
    text = text if text.isascii() else unicodedata.normalize("NFC", text)
    text = text.replace("\r\n", "\n")
    if "\x1b" in text or "```" in text or text.startswith(("sep=", "\ufeffsep=")):
        text = _MARKUP.sub("", text)
    changes = {ord(char): plain for char in distinct(text) if (plain := _plain(char)) != char}
    return text.translate(changes) if changes else text


def _plain(char: str) -> str:
    category = unicodedata.category(char)
    if char in _LINE_ENDS:
        return "\n"
    if category == "Zs":
        return " "
    if category == "Cf" or char in "\x1aـ":  # also the end-of-file mark of DOS, and the Arabic stretching stroke
        return ""
    if category in ("Cc", "Cs") and char != "\t":
        return "\N{REPLACEMENT CHARACTER}"
    return _SEPARATORS.get(char, char)


def _not_text(name: str) -> PuzzleError:
    return PuzzleError(
        f"{name} is not plain text in UTF-8, UTF-16 or Windows-1252. Pictures, PDFs and office files cannot be read: "
        "paste the letters, or save them as text, CSV or JSON. If it is text, choose its encoding."
    )


def not_a_dictionary(name: str) -> PuzzleError:
    return PuzzleError(f"{name} is not a dictionary. That is a text file with one word a line, or a Hunspell .dic.")
