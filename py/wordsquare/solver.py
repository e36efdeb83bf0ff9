"""Read, search, answer: the one call that the library, the command and the page share."""

import os
from collections.abc import Mapping
from typing import Any

from .answer.solution import Answer
from .language.dictionary import Dictionary
from .language.languages import Language, language_of
from .model.directions import ALL_KEY, are_digits
from .model.errors import MAX_BYTES, PuzzleError, check_bytes
from .model.phrasing import printable, quote
from .model.puzzle import USUAL_SHORTEST, Options
from .output import reports
from .reading import Book
from .sources import Content, Source, decode
from .sources.decoding import Decoded, not_a_dictionary

Input = Content | Source | os.PathLike[str]
_SHORTEST = 3
"""To discover: words of two letters are everywhere."""


class Solution(Answer):
    """An answer that can show itself."""

    def __str__(self) -> str:
        return reports.report(self)

    def _repr_html_(self) -> str:
        return reports.as_html(self)

    def to_dict(self) -> dict[str, Any]:
        """What the command prints as JSON."""
        return reports.as_json(self)


def solve(
    grid: Input,
    words: Input | None = None,
    dictionary: Input | Dictionary | None = None,
    *,
    directions: str = ALL_KEY,
    strict: bool = False,
    encoding: str | None = None,
    columns: int | None = None,
    puzzle: int = 1,
    once: bool = False,
    wrap: bool = False,
    bend: bool = False,
    discover: bool = False,
    shortest: int = USUAL_SHORTEST,
    language: str | Language = "en",
    choose: Mapping[str, int] | None = None,
) -> Solution:
    """Solve a word search.

    Each input is text, a Path, a file's bytes, or a list of strings: the grid's rows, or one entry each. The file may
    be a picture or a document. With no `words`, the list is sought in `grid`, and failing that the dictionary's words
    are. Bad input raises PuzzleError.
    """
    directions = str(directions)
    if not are_digits(directions):
        raise PuzzleError(f"{quote(directions)} is not a set of directions. Use the keypad digits 1 to 9.")

    choices = list((choose or {}).items())
    numbers = [
        ("columns", 1 if columns is None else columns, 1),
        ("puzzle", puzzle, 1),
        ("shortest", shortest, _SHORTEST),
    ]
    for name, number, least in numbers + [(f"The choice for {quote(word)}", number, 0) for word, number in choices]:
        if not (isinstance(number, int) and number >= least):
            raise PuzzleError(f"{name} must be a whole number from {least} up, not {quote(str(number))}.")
    tongue = language_of(language) if isinstance(language, str) else language
    options = Options(directions, once, wrap, bend, discover, shortest, choices, strict, encoding, columns)
    has_list = bool(words) and not (isinstance(words, str) and words.isspace())
    listed = _source("Words", words) if words and has_list else None
    read = Book(_source("Grid", grid), listed, options).puzzle(puzzle)
    if dictionary is not None and not isinstance(dictionary, Dictionary):
        dictionary = _open_dictionary(_source("dictionary", dictionary), encoding, read.notes)
    return Solution(read, dictionary or tongue.dictionary, options, tongue)


def read_file(path: str | os.PathLike[str] | int, name: str) -> Source:
    try:
        with open(path, "rb", closefd=not isinstance(path, int)) as file:
            check_bytes(name, os.fstat(file.fileno()).st_size)
            return Source(name, file.read(MAX_BYTES + 1))
    except OSError as error:
        raise PuzzleError(f"Cannot read {name}: {error.strerror}.") from None


def _open_dictionary(source: Source, encoding: str | None, notes: list[str]) -> Dictionary:
    name, content = source
    if isinstance(content, Decoded):
        raise not_a_dictionary(name)
    if isinstance(content, bytes):
        content = decode(name, content, encoding, notes, lenient=True)
    if isinstance(content, str):
        check_bytes(name, len(content))
    return Dictionary(name, content if isinstance(content, str) else map("".join, content))


def _source(name: str, content: Input) -> Source:
    if isinstance(content, Source):
        return content
    if isinstance(content, os.PathLike):
        return read_file(content, printable(os.fspath(content)))
    # A bare word may be a puzzle or a list even if some file has its name. "grid.txt" is neither.
    if isinstance(content, str) and len(content) < 1000 and not content.isalpha() and os.path.isfile(content):
        raise PuzzleError(f"{name} is the name of a file, but a string is taken as text. Pass Path({content!r}).")
    return Source(name, content if isinstance(content, str | bytes | list | Decoded) else list(content))
