"""Grids and lists written as JSON or Python data. What is what is told from shape, never from the names of keys."""

import json
import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import accumulate

from ..errors import PuzzleError, check_cells, fault
from ..grid import Grid
from .cells import split
from .evidence import Present, clues, merit
from .lines import split_lines
from .rows import bare_rectangle, build_grid, commonest, rectangle, uneven
from .text import tidy

Table = list[list[str]]
Block = list[str] | Table

_START = re.compile(r"\s*(?:(?:const |let |var )?\w+ *= *)?(?:\[\s*[\[\"'{\]]|\{\s*[\"'])")
_LONGEST_PYTHON = 500_000  # Python's parser takes hundreds of bytes for each one that it reads
_DEEPEST = 50
_RIVALS = 6


def parse(name: str, text: str) -> list[Block] | None:
    """The lists and tables in the data, or None if the text is not data."""
    if not _START.match(text):
        return None
    check_cells(name, text.count(",") // 2)
    # Python in the browser has too small a stack to refuse deep nesting by itself.
    if max(accumulate(1 if bracket in "[{(" else -1 for bracket in re.findall(r"[][{}()]", text))) > _DEEPEST:
        raise PuzzleError(f"{name} is nested too deeply to be a puzzle.")
    try:
        try:
            data = json.loads(text if '"' in text else text.replace("'", '"'))
        except json.JSONDecodeError as error:
            data = _python(text)
            if data is None and (text.lstrip()[0] == "{" or text.count("[") != text.count("]")):
                raise fault(name, error.lineno, f"this is not valid JSON or Python ({error.msg.lower()}).") from None
        return None if data is None else list(_blocks(name, data))
    except PuzzleError:
        raise
    except (RecursionError, ValueError):
        raise PuzzleError(f"{name} is nested too deeply, or holds too long a number, to be a puzzle.") from None


def choose_grid(name: str, blocks: list[Block], listed: Sequence[str], present: Present) -> Block:
    """The block that is most like a rectangle, and that holds most of the other blocks' words."""
    if not blocks:
        raise PuzzleError(f"{name} has no grid: it holds no list of rows.")

    def size(block: Block) -> int:
        width = commonest(map(len, block))
        return sum(sum(map(str.isalnum, row)) for row in block if len(row) == width) * (1 if _is_list(block) else 2)

    def rating(block: Block) -> float:
        rows = [split(row).cells if isinstance(row, str) else row for row in block]
        width = commonest(map(len, rows))
        others = (text for other in blocks if other is not block and _is_list(other) for text in as_entries(other))
        grid = Grid([[cell or " " for cell in [*row, *[""] * width][:width]] for row in rows]) if width else None
        return merit(size(block), len(present(grid, clues(listed or others))) if grid else 0)

    rivals = sorted(blocks, key=size, reverse=True)[:_RIVALS]
    rivals = [block for block in rivals if not _is_list(block) or len(block) * len(block[0]) < 50 * size(block)]
    return max(rivals, key=rating) if len(rivals) > 1 else (rivals or blocks)[0]


def choose_list(blocks: list[Block], grid: Grid, present: Present) -> list[str]:
    lists = [as_entries(block) for block in blocks[:50] if _is_list(block) or len(blocks) == 1]
    if len(lists) < 2:
        return lists[0] if lists else []
    return max(lists, key=lambda entries: len(present(grid, clues(entries))))


def grid_of(name: str, block: Block, notes: list[str]) -> Grid:
    """A grid from rows that are all known to be rows."""
    if _is_list(block):
        if grid := bare_rectangle(name, as_entries(block)):
            return grid
        lines = split_lines(as_entries(block))
        if not any(any(map(str.isalnum, line.text)) or not line.text.isascii() for line in lines):
            raise PuzzleError(f"{name} has no letters.")
        return build_grid(name, lines, notes)
    width = commonest(map(len, block))
    for place, row in enumerate(block, 1):
        if len(row) != width or not row:
            raise PuzzleError(f"{name}: {uneven(place, len(row), width) if width else 'its rows are empty.'}")
    return rectangle(name, block, lambda row: f"row {row + 1}")


def as_entries(block: Block) -> list[str]:
    return block if _is_list(block) else [" ".join(row) for row in block]  # type: ignore[return-value]


def as_block(name: str, items: Sequence[object]) -> Block:
    """A list of strings, or a list of lists of cells, made tidy."""
    if all(isinstance(row, list | tuple) for row in items):
        return [list(map(str.strip, _texts(name, row))) for row in items]  # type: ignore[arg-type]
    return _texts(name, items)


def _is_list(block: Block) -> bool:
    return not block or isinstance(block[0], str)


def _texts(name: str, items: Sequence[object]) -> list[str]:
    try:
        joined = "\n".join(items)  # type: ignore[arg-type]
    except TypeError:
        items = ["" if item is None else str(item) for item in items]
        joined = "\n".join(map(str, items))
    texts = tidy(name, joined).split("\n")
    return texts if len(texts) == len(items) else [tidy(name, str(item)).replace("\n", " ") for item in items]


def _blocks(name: str, data: object) -> Iterator[Block]:
    if isinstance(data, str) and "\n" in data.strip():
        yield tidy(name, data).strip("\n").split("\n")
    elif isinstance(data, dict):
        for value in data.values():
            yield from _blocks(name, value)
        if (
            len(data) > 1
            and len(set(map(type, data.values()))) == 1
            and all(isinstance(v, dict | str) for v in data.values())
        ):
            yield _texts(name, list(data))  # words that are the keys to their clues or places
    elif isinstance(data, list | tuple) and data:
        if all(isinstance(item, dict) for item in data):
            for key in data[0]:
                column = [item.get(key) for item in data]
                if any(isinstance(value, str) for value in column) or len(data) == 1:
                    yield from _blocks(name, column)
        elif _is_flat(data) or all(isinstance(row, list | tuple) and _is_flat(row) for row in data):
            if _is_pair(data):
                yield from (as_block(name, part) for part in data)
            else:
                yield as_block(name, data)
        else:
            for item in data:
                yield from _blocks(name, item)


def _is_flat(items: Sequence[object]) -> bool:
    return set(map(type, items)).isdisjoint((list, tuple, dict))


def _is_pair(data: Sequence[object]) -> bool:
    """[rows, words], which is not a table because its strings are too long to be cells."""
    first = data[0]
    return (
        len(data) == 2
        and isinstance(first, list | tuple)
        and len(first) > 2
        and all(len(str(row)) > 2 for row in first)
    )


def _python(text: str) -> object:
    """A Python literal, or the values of several assignments."""
    import ast  # noqa: PLC0415 - slow to import, and seldom needed

    if len(text) > _LONGEST_PYTHON:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(re.sub(r"(?m)^ *(?:const|let|var) ", "", text.strip())).body
        values = [
            ast.literal_eval(statement.value)
            for statement in statements
            if isinstance(statement, ast.Expr | ast.Assign)
        ]
    except (SyntaxError, ValueError, TypeError, MemoryError):
        return None
    # Several bare lists are rows, one to a line, and are read as lines.
    if len(values) > 1:
        return dict(enumerate(values)) if isinstance(statements[0], ast.Assign) else None
    return values[0] if values else None
