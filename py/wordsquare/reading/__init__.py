"""Read a puzzle the way a person would.

The grid: text → lines (cells, labels, asides) → locate (edges, manner, sheet) → rows (rules).
The list: around → items → headings (keys, clues) → wordlist.
JSON and Python data go through `data` and `blocks` instead, and the classic format through `strict`.
"""

from collections.abc import Sequence
from functools import partial

from ..errors import MAX_CELLS, PuzzleError, check_cells
from ..grid import Grid
from ..phrasing import line_ranges, line_span, plural, quote
from ..puzzle import Puzzle
from . import blocks, data, strict, wordlist
from .around import list_around
from .evidence import Present
from .lines import split_lines
from .locate import locate
from .rows import bare_rectangle
from .text import Content, Source, decode, tidy
from .wordlist import WordList

__all__ = ["Content", "Reader", "Source", "decode"]


class Reader:
    def __init__(self, present: Present, directions: str, encoding: str | None) -> None:
        self._present, self._directions, self._encoding = present, directions, encoding
        self._notes: list[str] = []

    def read_strictly(self, grid: Source, words: Source | None) -> Puzzle:
        cells = strict.read_grid(grid.name, self._raw(grid))
        listed = strict.read_words(words.name, self._raw(words)) if words else ([], [])
        return Puzzle(cells, *listed, self._notes)

    def read(self, grid: Source, words: Source | None) -> Puzzle:
        """With no `words`, the list is sought around the grid."""
        content = self._open(grid)
        if words and words.content == grid.content:  # one file that holds both, given twice
            together = Reader(self._present, self._directions, self._encoding).read(grid, None)
            if together.words:
                return together
        separate = self._open(words) if words else None
        sample = [] if separate is None else _first_lines(separate)
        if isinstance(content, str):
            cells, listing, origin = self._from_text(grid.name, content, sample)
        else:
            cells, listing, origin = self._from_data(grid.name, content, sample)
        skipped = _skipped(listing, "")
        has_unused_list = separate is not None and len(listing.words) > 1
        if words and separate is not None:
            if has_unused_list:
                self._notes.append(f"{grid.name} also holds a list, which was not used because {words.name} is given.")
            skipped = _skipped(listing, f" of {grid.name}")
            listing = self._list(words.name, separate, cells)
            skipped += _skipped(listing, f" of {words.name}")
        holes = cells.rows * cells.columns - cells.size
        shape = f"{cells.rows:,} × {cells.columns:,} grid" + (f" with {plural(holes, 'hole')}" if holes else "")
        count = plural(len(listing.words), "word") if listing.words else "no word list"
        notes = [f"Read a {shape}{origin} and {count}{skipped}.", *self._notes, *listing.notes]
        directions = [typed or self._directions for typed in listing.directions]
        return Puzzle(cells, listing.words, directions, notes, has_unused_list)

    def _raw(self, source: Source) -> str:
        content = source.content
        if isinstance(content, bytes):
            content = decode(source.name, content, self._encoding, self._notes)
        text = content if isinstance(content, str) else "\n".join(map("".join, content))
        if not text or text.isspace():
            raise PuzzleError(f"{source.name} is empty.")
        return text

    def _open(self, source: Source) -> str | list[data.Block]:
        """Tidy text, or the lists and tables of data."""
        if not isinstance(source.content, str | bytes):
            if not source.content:
                raise PuzzleError(f"{source.name} is empty.")
            return [data.as_block(source.name, source.content)]
        return data.parse(source.name, tidy(source.name, self._raw(source)))

    def _from_data(self, name: str, parts: list[data.Block], listed: Sequence[str]) -> tuple[Grid, WordList, str]:
        rows = parts[0] if len(parts) == 1 else blocks.choose_grid(name, parts, listed, self._present)
        grid = blocks.grid_of(name, rows, self._notes)
        others = [block for block in parts if block is not rows]
        entries = [] if listed else blocks.choose_list(others, grid, self._present)
        return grid, self._entries(name, entries, grid), ""

    def _from_text(self, name: str, text: str, listed: Sequence[str]) -> tuple[Grid, WordList, str]:
        check_cells(name, text.count("\n") - MAX_CELLS // 4)
        if grid := bare_rectangle(name, text.rstrip("\n").split("\n")):
            return grid, WordList([], [], [], []), f" from {line_span(1, grid.rows)}"
        located = locate(name, split_lines(text.split("\n")), listed, self._present)
        self._notes += located.notes
        origin = f" from {line_span(located.rows[0].number, located.rows[-1].number)}"
        listing = list_around(name, located, partial(self._present, located.grid), is_needed=not listed)
        return located.grid, listing, origin

    def _list(self, name: str, content: str | list[data.Block], grid: Grid) -> WordList:
        if isinstance(content, str):
            lines = list(enumerate(content.split("\n"), 1))
            listing = wordlist.read_lines(name, lines, partial(self._present, grid), digits_are_cells=grid.has_digits)
        else:
            listing = self._entries(name, blocks.choose_list(content, grid, self._present), grid)
        if not listing.words:
            first = (
                f": {quote(listing.skipped[0][1])} on line {listing.skipped[0][0]} is not one"
                if listing.skipped
                else ""
            )
            raise PuzzleError(f"{name} has no words{first}.")
        return listing

    def _entries(self, name: str, entries: list[str], grid: Grid) -> WordList:
        return wordlist.read_entries(name, entries, partial(self._present, grid), digits_are_cells=grid.has_digits)


def _skipped(listing: WordList, where: str) -> str:
    if not listing.skipped:
        return ""
    texts = ", ".join([quote(text) for _, text in listing.skipped[:3]] + ["…"] * (len(listing.skipped) > 3))
    return f"; skipped {line_ranges([number for number, _ in listing.skipped])}{where} ({texts})"


def _first_lines(content: str | list[data.Block]) -> list[str]:
    if isinstance(content, str):
        return content.lstrip().split("\n", 200)[:200]
    return [entry for block in content[:5] for entry in data.as_entries(block[:200])] or [""]
