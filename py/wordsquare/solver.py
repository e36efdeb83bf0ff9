"""Read, search, answer: the one call that the library, the command and the page share."""

from collections.abc import Collection

from .dictionary import BuiltIn, Dictionary
from .directions import ALL_KEY, are_digits
from .errors import PuzzleError, check_bytes
from .grid import Grid
from .phrasing import quote
from .puzzle import Options
from .reading import Reader
from .search import Search
from .search.lookup import evidence
from .solution import Solution
from .sources import Content, Source, decode, is_file


def solve(
    grid: Content | Source,
    words: Content | Source | None = None,
    dictionary: Content | Source | Dictionary | None = None,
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
) -> Solution:
    """Solve a word search.

    Each input is text, a file's bytes, or a list of strings: the grid's rows, or one entry each. The file may be a
    picture or a document. With no `words`, the list is sought in `grid`, and failing that the dictionary's words are.
    Bad input raises PuzzleError.
    """
    directions = str(directions)
    if not are_digits(directions):
        raise PuzzleError(f"{quote(directions)} is not a set of directions. Use the keypad digits 1 to 9.")

    for name, number in ("columns", columns), ("puzzle", puzzle):
        if number is not None and not (isinstance(number, int) and number > 0):
            raise PuzzleError(f"{name} must be a whole number from 1 up, not {quote(str(number))}.")

    def in_grid(cells: Grid, texts: Collection[str]) -> dict[str, float]:
        return evidence(Search(cells, wrap=wrap, bend=bend), texts) if texts else {}

    reader = Reader(in_grid, directions, encoding, columns, puzzle)
    has_list = bool(words) and not (isinstance(words, str) and words.isspace())
    listed = _source("Words", words) if words and has_list else None
    cells, options = _source("Grid", grid), Options(directions, once, wrap, bend, discover)
    if strict:
        read = reader.read_strictly(cells, listed)
    elif is_file(cells.content) or (listed and is_file(listed.content)):
        from . import files  # noqa: PLC0415 - a text has no use for it

        read = files.read(reader, cells, listed, options)
    else:
        read = reader.read(cells, listed)
    if not isinstance(dictionary, Dictionary):
        source = None if dictionary is None else _source("dictionary", dictionary)
        dictionary = _open_dictionary(source, encoding, read.notes)
    return Solution(read, dictionary, options)


def _open_dictionary(source: Source | None, encoding: str | None, notes: list[str]) -> Dictionary:
    if source is None:
        return BuiltIn()
    name, content = source
    if isinstance(content, bytes):
        content = decode(name, content, encoding, notes, lenient=True)
    if isinstance(content, str):
        check_bytes(name, len(content))
    return Dictionary(name, content if isinstance(content, str) else map("".join, content))


def _source(name: str, content: Content | Source) -> Source:
    if isinstance(content, Source):
        return content
    return Source(name, content if isinstance(content, str | bytes | list) else list(content))
