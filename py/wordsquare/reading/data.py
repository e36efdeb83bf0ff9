"""Grids and lists written as JSON, Python or the like, taken apart into lists and tables of strings."""

import json
import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import accumulate

from ..errors import PuzzleError, check_cells, fault
from .text import tidy

Table = list[list[str]]
Block = list[str] | Table

_START = re.compile(r"^ *(?:[\w :\[\]]{1,40}= *)?(?:[\w.]+\((?=\[))?([\[(]\s*[\[(\"'{]|\{\s*[\"'])", re.MULTILINE)
_BRACKET = re.compile(r"[][{}()]")
_ROW_BREAK = re.compile(r"(?<=\]),? ?(?=\[)")
_LONGEST_PYTHON = 500_000  # Python's parser takes hundreds of bytes for each one that it reads
_DEEPEST = 50  # Python in the browser has too small a stack to refuse deep nesting by itself


def parse(name: str, text: str) -> list[Block] | str:
    """The lists and tables in the data. Text that is not data, or not only data, comes back as plain lines."""
    start = _START.search(text) if "[" in text or "{" in text or "(" in text else None
    if not start:
        return text
    check_cells(name, text.count(",") // 2)
    brackets = list(_BRACKET.finditer(text, start.start(1)))
    depths = list(accumulate(1 if bracket[0] in "[{(" else -1 for bracket in brackets))
    if max(depths) > _DEEPEST:
        raise PuzzleError(f"{name} is nested too deeply to be a puzzle.")
    end = brackets[depths.index(0)].end() if 0 in depths else len(text)
    before, after = text[: start.start()], text[end:].partition("\n")[2]

    if _START.search(after):  # several assignments, or one list to a line
        return list(_blocks(name, _python(text[start.start() :]))) or text
    try:
        data = _json(text[start.start(1) : end])
    except json.JSONDecodeError as error:
        data = _python(text[start.start(1) : end])
        if data is None and not before.strip() and (text.lstrip()[0] == "{" or 0 not in depths):
            raise fault(name, error.lineno, f"this is not valid JSON or Python ({error.msg.lower()}).") from None
    if data is None:  # such as [[A, B], [C, D]], which the reader of lines can take a row at a time
        return text[: start.start()] + _ROW_BREAK.sub("\n", text[start.start() :])
    blocks = list(_blocks(name, data))
    if len(blocks) == 1 and re.search(r"\w", before + after):
        lines = [row if isinstance(row, str) else ",".join(row) for row in blocks[0]]
        return "\n\n".join([before.rstrip("\n"), "\n".join(lines), after]).removeprefix("\n\n")
    return blocks


def _json(text: str) -> object:
    """Python's lists of strings are JSON but for their quotes, and are read far faster this way."""
    return json.loads(text if '"' in text else text.replace("'", '"'), parse_int=_whole_number)


def _whole_number(digits: str) -> int | str:
    """Python refuses to convert very long numbers, so those stay text."""
    return int(digits) if len(digits) < 100 else digits


def as_entries(block: Block) -> list[str]:
    return block if is_list(block) else [" ".join(row) for row in block]  # type: ignore[return-value]


def as_block(name: str, items: Sequence[object]) -> Block:
    """A list of strings, or a list of lists of cells, made tidy."""
    if all(isinstance(row, list | tuple) for row in items):
        return [list(map(str.strip, _texts(name, row))) for row in items]  # type: ignore[arg-type]
    return _texts(name, items)


def is_list(block: Block) -> bool:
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
    data = sorted(data, key=str) if isinstance(data, set) else data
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
        if rows := _rows_of_records(data):
            yield as_block(name, rows)
        elif all(isinstance(item, dict) for item in data):
            columns = [[item.get(key) for item in data] for key in data[0]]
            digits = [column for column in columns if all(isinstance(v, str) and v.isdecimal() for v in column)]
            for column in columns:
                if len(digits) == 1 and column is not digits[0] and all(isinstance(value, str) for value in column):
                    yield _texts(name, [f"{word} {typed}" for word, typed in zip(column, digits[0], strict=True)])
                elif any(isinstance(value, str) for value in column) or len(data) == 1:
                    yield from _blocks(name, column)
        elif _is_flat(data) or all(isinstance(row, list | tuple) and _is_flat(row) for row in data):
            if _is_pair(data):
                yield from (as_block(name, part) for part in data)
            else:
                yield as_block(name, data)
        else:
            for item in data:
                yield from _blocks(name, item)


def _rows_of_records(data: Sequence[object]) -> list[list[object]]:
    """The cells, where each row is a record of letters or each cell is a record with a letter in it."""

    def letters(record: object) -> list[object]:
        values = record.values() if isinstance(record, dict) else ()
        return [value for value in values if isinstance(value, str) and len(value) == 1]

    if all(isinstance(row, list) and row and all(map(letters, row)) for row in data):
        return [[letters(cell)[0] for cell in row] for row in data if isinstance(row, list)]
    is_rows = all(isinstance(row, dict) and len(letters(row)) == len(row) > 1 for row in data)
    return list(map(letters, data)) if is_rows else []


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
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        return None
    # Several bare lists are rows, one to a line, and are read as lines.
    if len(values) > 1:
        return dict(enumerate(values)) if isinstance(statements[0], ast.Assign) else None
    return values[0] if values else None
