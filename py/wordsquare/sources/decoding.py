"""From bytes to text."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.errors import PuzzleError, check_bytes
from ..model.phrasing import quote
from ..model.scan import Pixels
from .kinds import kind_of


class Decoded:
    """A picture that the browser or the caller has decoded already."""

    def __init__(self, pixels: Pixels) -> None:
        self.pixels = pixels


Content = str | bytes | Decoded | Sequence[str] | Sequence[Sequence[str]]


class Source(NamedTuple):
    """An input, and the name that messages call it by."""

    name: str
    content: Content


def text_of(source: Source, encoding: str | None, notes: list[str]) -> str:
    name, content = source
    if isinstance(content, Decoded):
        raise not_text(name)
    if isinstance(content, bytes):
        content = decode(name, content, encoding, notes)
    text = content if isinstance(content, str) else "\n".join(map("".join, content))
    if not text or text.isspace():
        raise PuzzleError(f"{name} is empty.")
    return text


def decode(name: str, data: bytes, encoding: str | None, notes: list[str], *, lenient: bool = False) -> str:
    """A file's text. `encoding` is for a file that is not Unicode. A dictionary is read leniently."""
    check_bytes(name, len(data))
    if kind_of(data) != "text" or data.startswith(b"{\\rtf"):  # other binary files give themselves away by a zero
        raise not_a_dictionary(name) if lenient else not_text(name)
    from charset_normalizer import from_bytes  # noqa: PLC0415 - the page fetches it only when a file comes

    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"] + ["latin_1"] * lenient, threshold=10)
    # Not best(): it ranks by how much text resembles prose, and a grid of accented UTF-8 can lose to its mojibake.
    reading = min(readings, key=lambda reading: not reading.encoding.startswith("utf"), default=None)
    text = "\0" if reading is None else str(reading)
    is_unicode = data.isascii() or (reading is not None and reading.encoding.startswith("utf"))
    if encoding:
        text = _in_encoding(name, data, encoding, lenient, text if is_unicode and "\0" not in text else None)
    elif not is_unicode:
        notes.append(f"Read {name} as Windows-1252. If its letters look wrong, choose another encoding.")
    if "\0" in text and not lenient:
        raise not_text(name)
    return text


def _in_encoding(name: str, data: bytes, encoding: str, lenient: bool, as_unicode: str | None) -> str:
    try:
        "a".encode(encoding)
        return data.decode(encoding, "replace" if lenient else "strict") if as_unicode is None else as_unicode
    except UnicodeError:
        raise PuzzleError(f"{name} is not valid {encoding}. Choose the encoding that it was saved in.") from None
    except LookupError, ValueError:
        raise PuzzleError(f"{quote(encoding)} is not a known text encoding.") from None


def not_text(name: str) -> PuzzleError:
    return PuzzleError(
        f"{name} is not plain text in UTF-8, UTF-16 or Windows-1252. If it is text, choose its encoding. "
        "The other files that can be read are JPEG, PNG, WebP, GIF, PDF, .docx, .xlsx, .xls and .ods."
    )


def not_a_dictionary(name: str) -> PuzzleError:
    return PuzzleError(f"{name} is not a dictionary. That is a text file with one word a line, or a Hunspell .dic.")
