"""Read, search, answer: the one call that the library, the command and the page share."""

from collections.abc import Collection

from .dictionary import BuiltIn, Dictionary
from .directions import ALL_KEY, are_digits
from .errors import PuzzleError, check_bytes
from .grid import Grid
from .lookup import present
from .phrasing import quote
from .puzzle import Options
from .reading import Content, Reader, Source, decode
from .search import Search
from .solution import Solution


def solve(
    grid: Content | Source,
    words: Content | Source | None = None,
    dictionary: Content | Source | Dictionary | None = None,
    *,
    directions: str = ALL_KEY,
    strict: bool = False,
    encoding: str | None = None,
    once: bool = False,
    wrap: bool = False,
    bend: bool = False,
    discover: bool = False,
) -> Solution:
    """Solve a word search.

    Each input is text, a file's bytes, or a list of strings: the grid's rows, or one entry each. With no `words`, the
    list is sought in `grid`, and failing that the dictionary's words are. Bad input raises PuzzleError.
    """
    directions = str(directions)
    if not are_digits(directions):
        raise PuzzleError(f"{quote(directions)} is not a set of directions. Use the keypad digits 1 to 9.")

    def in_grid(cells: Grid, texts: Collection[str]) -> set[str]:
        return present(Search(cells, wrap=wrap, bend=bend), texts) if texts else set()

    reader = Reader(in_grid, directions, encoding)
    has_list = bool(words) and not (isinstance(words, str) and words.isspace())
    listed = _source("Words", words) if words and has_list else None
    puzzle = (reader.read_strictly if strict else reader.read)(_source("Grid", grid), listed)
    if not isinstance(dictionary, Dictionary):
        source = None if dictionary is None else _source("dictionary", dictionary)
        dictionary = _open_dictionary(source, encoding, puzzle.notes)
    return Solution(puzzle, dictionary, Options(directions, once, wrap, bend, discover))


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
