"""JSON and Python data, also in the midst of text. Each list in it becomes a block of rows."""

import json
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from ..model.errors import PuzzleError, check_cells, fault
from ..model.letters import is_alphabetic
from . import text as plain
from .row import Row, table_row

_START = re.compile(r"^ *(?:[\w :\[\]]{1,40}= *)?(?:[\w.]+\((?=\[))?([\[(]\s*[\[(\"'{]|\{\s*[\"'])", re.MULTILINE)
_LAST_ON_ITS_LINE = re.compile(r"[\]})](?=[ ;]*(?:#.*)?$|, dtype)", re.MULTILINE)
_TOO_DEEP = re.compile(r"[\[{(](?:[^][{}()]*+[\[{(]){50}")  # Python in the browser has too small a stack for more
_LONGEST_PYTHON = 500_000  # its parser takes hundreds of bytes for each one that it reads
_ENDS_TRIED = 6  # each try parses everything again
_MOST_DIGITS = 100  # Python refuses to convert very long numbers, so those stay text


def rows_of(name: str, text: str) -> list[Row]:
    rows: list[Row] = []
    done, line = 0, 1
    while any(opener in text for opener in "[{(") and (start := _START.search(text, done)):
        check_cells(name, 0 if done else text.count(",") // 2)
        value, end = _value(name, text, start.start(1))
        if value is None:
            break
        rows += plain.rows_of(name, text[done : start.start()], line)
        line += text.count("\n", done, start.start())
        if isinstance(value, list) and all(isinstance(cell, str) and len(cell) < 2 for cell in value):
            rows.append(table_row(line, value))  # one row of several, or every cell in one list
        else:
            for block in _blocks(value):
                rows += block_rows(name, block, line, len(rows) + 1)
        done = text.find("\n", end) + 1 or len(text)
        line += text.count("\n", start.start(), done)
    return [*rows, *plain.rows_of(name, text[done:], line)]


def block_rows(name: str, items: Sequence[Any], line: int = 0, block: int = 1) -> list[Row]:
    """A row for each string, or for each list of cells."""
    if all(isinstance(item, list | tuple) for item in items):
        return [table_row(line, list(map(str.strip, texts(name, item))), 0, block) for item in items]
    return [Row(line, text.rstrip("\n"), (), 0, block) for text in texts(name, items)]


def texts(name: str, items: Sequence[Any]) -> list[str]:
    """One tidy string for each item."""
    try:
        letters = "".join(items)
    except TypeError:
        return texts(name, ["" if item is None else str(item) for item in items])
    if letters.isascii() and is_alphabetic(letters):
        return list(items)
    tidied = plain.tidy(name, "\n".join(items)).split("\n")
    return (
        tidied
        if len(tidied) == len(items)
        else [plain.tidy(name, item).strip("\n").replace("\n", " ") for item in items]
    )


def _value(name: str, text: str, start: int) -> tuple[object, int]:
    """The data that begins here, and where it ends. None if it is text that only looks like data."""
    try:
        if _TOO_DEEP.match(text, start) or ("[[[" in text and _TOO_DEEP.search(text, start)):
            raise RecursionError
        return json.JSONDecoder(parse_int=_whole_number).raw_decode(text, start)
    except RecursionError:
        raise PuzzleError(f"{name} is nested too deeply to be a puzzle.") from None
    except json.JSONDecodeError as error:
        problem = fault(name, error.lineno, f"this is not valid JSON or Python ({error.msg.lower()}).")
    import ast  # noqa: PLC0415 - slow to import, and seldom needed

    ends = [end.end() for end in islice(_LAST_ON_ITS_LINE.finditer(text, start, start + _LONGEST_PYTHON), _ENDS_TRIED)]
    for end in ends:
        with suppress(SyntaxError, ValueError, TypeError, MemoryError, RecursionError), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.literal_eval(text[start:end]), end
    if not text[:start].strip() and (text[start] == "{" or "]" not in text):
        raise problem
    return None, start


def _whole_number(digits: str) -> int | str:
    return int(digits) if len(digits) < _MOST_DIGITS else digits


def _blocks(data: Any) -> Iterator[Sequence[Any]]:
    """Every list of strings and every table. Which is the grid is for reading to say: keys have no part in it."""
    data = sorted(data, key=str) if isinstance(data, set) else data
    if isinstance(data, str) and "\n" in data.strip():
        yield [line.split(",") if "," in data else line for line in data.strip("\n").split("\n")]
    elif isinstance(data, str) and data.count(",") > 1:
        yield [word.strip() for word in data.split(",")]
    elif isinstance(data, dict):
        is_alike = len(data) > 1 and len(set(map(type, data.values()))) == 1
        are_places = is_alike and not any(map(_has_texts, data.values()))
        for value in data.values():
            yield from _blocks(value) if not (are_places and isinstance(value, list) and len(data) > 2) else ()
        if are_places:
            yield list(data)  # words that are the keys to their clues or places
    elif not isinstance(data, list | tuple) or not data:
        return
    elif table := _table(data):
        yield table
    elif all(isinstance(item, dict) for item in data) and not _is_puzzle(data[0]):
        columns = [[item.get(key) for item in data] for key in data[0]]
        digits = [column for column in columns if all(isinstance(cell, str) and cell.isdecimal() for cell in column)]
        for column in columns:
            if len(digits) == 1 and column not in digits and set(map(type, column)) == {str}:
                yield [f"{word} {typed}" for word, typed in zip(column, digits[0], strict=True)]
            elif str in map(type, column) or len(data) == 1:
                yield from _blocks(column)
    elif _is_flat(data):
        yield data
    else:
        for item in data:
            yield from _blocks(item)


def _table(data: Sequence[Any]) -> Sequence[Sequence[Any]]:
    """The cells, if the data is a table: of short strings, or of records that each have a letter."""

    def letters(record: object) -> list[str]:
        values = record.values() if isinstance(record, dict) else ()
        return [value for value in values if isinstance(value, str) and len(value) == 1]

    if all(isinstance(row, list | tuple) and _is_flat(row) for row in data):
        is_pair = len(data) == 2 and len(data[0]) > 2 and all(len(str(cell)) > 2 for cell in data[0])  # rows, words
        return () if is_pair else data
    if all(isinstance(row, list) and row and all(map(letters, row)) for row in data):
        return [[max(letters(cell), key=str.isalpha) for cell in row] for row in data]
    is_rows = all(isinstance(row, dict) and len(letters(row)) == len(row) > 1 for row in data)
    return list(map(letters, data)) if is_rows else ()


def _is_puzzle(record: dict[str, object]) -> bool:
    """Whether a record has rows and words, and is not just one word with its clue and place."""
    return sum(map(_has_texts, record.values())) > 1


def _has_texts(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, str) or _has_texts(item) for item in value[:1])


def _is_flat(items: Sequence[object]) -> bool:
    return set(map(type, items)).isdisjoint((list, tuple, dict))
