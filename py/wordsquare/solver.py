"""Read, search, answer: the one call that the library, the command and the page share."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import IO, TYPE_CHECKING, Any

from .answer.choices import as_choice
from .answer.repair import Fault
from .answer.solution import Answer
from .answer.words import Cell, Match
from .language.dictionary import Dictionary
from .language.languages import AUTO, Auto, Language, choice_of
from .model.directions import ALL, ALL_KEY, are_digits
from .model.errors import MAX_BYTES, PuzzleError, check_bytes
from .model.letters import has_letters
from .model.phrasing import printable, quote
from .model.puzzle import USUAL_SHORTEST, Options
from .output import reports
from .output.json import as_json
from .output.repair import Repair
from .reading import Book
from .sources import Content, Source, decode
from .sources.decoding import Decoded, not_a_dictionary

if TYPE_CHECKING:
    from PIL.Image import Image

type Input = Content | Source | os.PathLike[str] | IO[str] | IO[bytes] | Image
NO_MEMORY = "There is not enough memory for this puzzle."
_SHORTEST = 3
"""To discover: words of two letters are everywhere."""


class Solution(Answer):
    """An answer that can show and repair itself."""

    source: Source | None = None
    """What both the grid and the list were read from."""

    def __str__(self) -> str:
        return reports.report(self)

    def _repr_html_(self) -> str:
        return reports.as_html(self)

    def to_dict(self) -> dict[str, Any]:
        """What the command prints as JSON."""
        return as_json(self)

    def repair(self, fault: tuple[str, str] | None = None, *, move: bool = False) -> Repair:
        """Mend every fault, or one such as ("missing", "owl"). This solution stays as it is.

        Words that are there stay where they are, unless `move` lets one give way where nothing else helps.
        """
        if not (fault is None or (isinstance(fault, tuple | list) and list(map(type, fault)) == [str, str])):
            raise PuzzleError(f'A fault is a kind and a word, such as ("missing", "owl"), not {quote(str(fault))}.')
        return Repair(self, self.source, fault and Fault(*fault), move=move)


def solve(
    grid: Input,
    words: Input | None = None,
    dictionary: Input | Dictionary | None = None,
    *,
    directions: str | Iterable[str] = ALL_KEY,
    strict: bool = False,
    encoding: str | None = None,
    columns: int | None = None,
    puzzle: int = 1,
    once: bool = False,
    wrap: bool = False,
    bend: bool = False,
    discover: bool = False,
    shortest: int = USUAL_SHORTEST,
    language: str | Language | Auto = AUTO,
    choose: Mapping[str, int | Match | Cell | Sequence[Cell]] | None = None,
    forbid: Input | None = None,
) -> Solution:
    """Solve a word search.

    Each input is text, a Path, an open file, a file's bytes, a Pillow image, or a list of strings: the grid's rows, or
    one entry each. The file may be a picture or a document. With no `words`, the list is sought in `grid`, and failing
    that the dictionary's words are. Bad input raises PuzzleError.
    """
    choices = [(word, as_choice(word, given)) for word, given in (choose or {}).items()]
    numbers = [
        ("columns", 1 if columns is None else columns, 1),
        ("puzzle", puzzle, 1),
        ("shortest", shortest, _SHORTEST),
    ]
    for name, number, least in numbers:
        if not (isinstance(number, int) and number >= least):
            raise PuzzleError(f"{name} must be a whole number from {least} up, not {quote(str(number))}.")
    choice = language if isinstance(language, Language | Auto) else choice_of(language)
    options = Options(
        keypad_digits(directions), once, wrap, bend, discover, shortest, choices, strict, encoding, columns
    )._replace(forbid=forbidden_words(forbid, encoding))
    has_list = bool(words) and not (isinstance(words, str) and words.isspace())
    listed = _source("Words", words) if words and has_list else None
    source = _source("Grid", grid)
    read = Book(source, listed, options).puzzle(puzzle)
    solution = Solution(read, _dictionary(dictionary, encoding, read.notes), options, choice)
    solution.source = None if listed else source
    return solution


def solve_all(
    file: Input,
    dictionary: Input | Dictionary | None = None,
    *,
    directions: str | Iterable[str] = ALL_KEY,
    encoding: str | None = None,
    once: bool = False,
    wrap: bool = False,
    bend: bool = False,
    discover: bool = False,
    language: str = AUTO,
    forbid: Input | None = None,
) -> Iterator[Solution | PuzzleError]:
    """Every puzzle of a file, each read when it is asked for.

    A puzzle that cannot be read keeps its place, as a PuzzleError. A file that cannot be opened raises one.
    """
    options = Options(
        keypad_digits(directions),
        once,
        wrap,
        bend,
        discover,
        encoding=encoding,
        forbid=forbidden_words(forbid, encoding),
    )
    book = Book(_source("Grid", file), None, options)
    return solutions_in(book, options, choice_of(language), _dictionary(dictionary, encoding, []))


def solutions_in(
    book: Book, options: Options, language: Language | Auto, dictionary: Dictionary | None = None
) -> Iterator[Solution | PuzzleError]:
    for number in count(1):
        try:
            if number > 1 and not book.has(number):  # a book without puzzles says why when it is asked for one
                return
            solution = Solution(book.puzzle(number), dictionary, options, language)
        except Exception as error:
            if book.known < number:  # not even sighted, so asking for the next would fail in the same way
                yield as_puzzle_error(error, f" Nothing after puzzle {number - 1:,} was read." if number > 1 else "")
                return
            yield as_puzzle_error(error)
        else:
            yield solution


def as_puzzle_error(error: Exception, more: str = "") -> PuzzleError:
    """For a batch, which nothing may end."""
    if isinstance(error, PuzzleError):
        return PuzzleError(f"{error}{more}", error.source, error.line) if more else error
    bug = f"It failed on a bug in Wordsquare: {printable(repr(error)[:200])}."
    told = PuzzleError((NO_MEMORY if isinstance(error, MemoryError) else bug) + more)
    told.__cause__ = error
    return told


def keypad_digits(directions: str | Iterable[str]) -> str:
    """From digits or names: "62", "Right, Down" or ["Right", "Down"]."""
    is_list = isinstance(directions, Iterable) and not isinstance(directions, str)
    text = ",".join(map(str, directions)) if is_list else str(directions)
    keys = {way.name.lower(): way.key for way in ALL}
    digits = "".join(keys.get(part, part) for part in text.lower().replace(",", " ").split())
    if not are_digits(digits):
        advice = "Use the keypad digits 1 to 9, or names such as Right and Down-Left."
        raise PuzzleError(f"{quote(text)} is not a set of directions. {advice}")
    return digits


def forbidden_words(given: Input | None, encoding: str | None = None) -> list[str]:
    """From a list, or from a text with words on lines or between commas. A line that begins with # is a comment."""
    if given is None:
        return []
    if not (isinstance(given, Iterable | os.PathLike) or hasattr(given, "read")):
        raise PuzzleError(f"forbid must be text, a file or a list of words, not {quote(str(given))}.")
    name, content = _source("forbid", given)
    if isinstance(content, bytes):
        content = decode(name, content, encoding, [])
    if isinstance(content, str):
        check_bytes(name, len(content))
        content = re.split(r"[\r\n,;\t]", re.sub(r"(?m)^\ufeff?#.*", "", content))
    if isinstance(content, Decoded) or not all(isinstance(word, str) for word in content):
        raise PuzzleError(f"{name} is not a list of words.")
    return [" ".join(word.split()) for word in map(str, content) if has_letters(word)]


def read_file(path: str | os.PathLike[str] | int, name: str) -> Source:
    try:
        with open(path, "rb", closefd=not isinstance(path, int)) as file:
            check_bytes(name, os.fstat(file.fileno()).st_size)
            return Source(name, file.read(MAX_BYTES + 1))
    except OSError as error:
        raise PuzzleError(f"Cannot read {name}: {error.strerror}.") from None


def _read_open(name: str, file: IO[Any]) -> Source:
    if isinstance(getattr(file, "name", None), str):
        name = printable(file.name)
    try:
        parts = [file.read(MAX_BYTES + 1)]
        while parts[-1] and sum(map(len, parts)) <= MAX_BYTES:  # a pipe may give less than it has
            parts.append(file.read(MAX_BYTES + 1))
    except UnicodeError:
        raise PuzzleError(f'{name} is not text in the encoding that it was opened with. Open it with "rb".') from None
    except (OSError, ValueError) as error:
        raise PuzzleError(f"Cannot read {name}: {str(error).rstrip('.')}.") from None
    check_bytes(name, sum(map(len, parts)))
    return Source(name, parts[-1].join(parts))


def _dictionary(given: Input | Dictionary | None, encoding: str | None, notes: list[str]) -> Dictionary | None:
    if given is None or isinstance(given, Dictionary):
        return given
    name, content = _source("dictionary", given)
    if isinstance(content, Decoded):
        raise not_a_dictionary(name)
    if isinstance(content, bytes):
        content = decode(name, content, encoding, notes, lenient=True)
    if isinstance(content, str):
        check_bytes(name, len(content))
    return Dictionary(name, content if isinstance(content, str) else map("".join, content))


def _source(name: str, content: Any) -> Source:
    if isinstance(content, Source):
        return content
    if isinstance(content, os.PathLike):
        return read_file(content, printable(os.fspath(content)))
    # Whoever has an image has imported Pillow, and nobody else should wait for it.
    if "PIL.Image" in sys.modules and isinstance(content, sys.modules["PIL.Image"].Image):
        from .sources.images import pixels_of_image  # noqa: PLC0415

        return Source(name, Decoded(pixels_of_image(name, content)))
    if hasattr(content, "read"):
        return _read_open(name, content)
    # A bare word may be a puzzle or a list even if some file has its name. "grid.txt" is neither.
    if isinstance(content, str) and len(content) < 1000 and not content.isalpha() and os.path.isfile(content):
        raise PuzzleError(f"{name} is the name of a file, but a string is taken as text. Pass Path({content!r}).")
    return Source(name, content if isinstance(content, str | bytes | list | Decoded) else list(content))
