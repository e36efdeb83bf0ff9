"""What the page calls. Each method returns data that is ready to paint, and `call` makes one JSON string of it."""

import encodings
import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from . import letters, reports, sorting
from .dictionary import BuiltIn, Dictionary
from .errors import PuzzleError, check_bytes
from .grid import BORDER
from .near import BATCH
from .phrasing import plural, printable
from .reading import decode
from .reading.text import not_a_dictionary
from .search import MAX_MATCHES, Hit
from .solution import Solution, Word
from .solver import solve

Json = dict[str, Any]
_MOST_MATCHES = 100_000
_MOST_EARLY_MATCHES = 2000
_MOST_PRINTED_CELLS = 40_000


class Page:
    def __init__(self, english: str) -> None:
        """`english` is where the built-in word list will be, by the time that `details` is called."""
        self._english = BuiltIn(english)
        self._dictionary: Dictionary = self._english
        self._solution: Solution

    def call(self, method: str, *arguments: object) -> str:
        try:
            reply = {"result": getattr(self, method)(*arguments)}
        except PuzzleError as error:
            reply = {"error": str(error)}
            if error.line and error.source in ("Grid", "Words"):
                reply["where"] = {"field": error.source.lower(), "line": error.line}
        return json.dumps(reply, separators=(",", ":"))

    def add_modules(self, archive: str) -> None:
        """Make importable what is fetched only when a file comes."""
        sys.path.append(archive)
        encodings.__path__.append(f"{archive}/encodings")

    def check_size(self, name: str, size: int) -> None:
        check_bytes(printable(name), size)

    def read_file(self, name: str, data: Any, encoding: str, is_dictionary: bool) -> Json:
        notes: list[str] = []
        text = decode(printable(name), data.to_bytes(), encoding or None, notes, lenient=is_dictionary)
        if is_dictionary and "\0" in text:
            raise not_a_dictionary(printable(name))
        if not text.strip():
            raise PuzzleError(f"{printable(name)} is empty.")
        return {"text": text, "notes": notes}

    def use_dictionary(self, name: str, text: str) -> None:
        self._dictionary = Dictionary(printable(name), text) if name else self._english

    def sort_files(self, files: str, grid: str) -> Json:
        english = {word for tier in self._english.tiers().values() for word in tier}
        roles, is_sure = sorting.sort(json.loads(files), grid, english)
        return {"roles": roles, "isSure": is_sure}

    is_stray = staticmethod(sorting.is_stray)
    belongs_with = staticmethod(sorting.belongs_with)
    is_another_puzzle = staticmethod(sorting.is_another_puzzle)

    def solve(self, grid: str, words: str, options: str, is_typing: bool = False) -> Json:
        """The board and the counts: what can be painted at once."""
        rules = json.loads(options)
        rows, progress = (is_typing and not rules.get("strict") and _so_far(grid)) or (grid, "")
        solution = self._solution = solve(rows, words, self._dictionary, **rules)
        cells, listed = solution.puzzle.grid, solution.words
        is_light = sum(word.count for word in listed) <= _MOST_EARLY_MATCHES
        return {
            "rows": solution.rows,
            "columns": solution.columns,
            "cells": BORDER.join(cells.stored()),
            "lower": cells.spelling(letters.lower),
            "capitals": cells.spelling(letters.capital),
            "mask": BORDER.join(solution.mask) if listed else "",
            "listed": self._list(listed, len(listed), with_matches=is_light),
            "hasUnusedList": solution.puzzle.has_unused_list,
            "listFits": sorting.list_fits(solution),
            "listIsInGrid": bool(listed) and not words.strip(),
            "bareNote": f"Read a {solution.rows:,} × {solution.columns:,} grid and {plural(len(listed), 'word')}.",
            "progress": progress,
        }

    def details(self) -> Json:
        """Everything else about the last puzzle."""
        solution = self._solution
        missing = [(place, word) for place, word in enumerate(solution.words) if not word.count][:BATCH]
        return {
            "mask": BORDER.join(solution.mask),
            "matches": self._matches(solution.words, len(solution.words)),
            "discovered": self._list(solution.discovered, 0 if solution.words else solution.likely)
            | {"likely": solution.likely},
            "discovers": solution.discovers,
            "near": [
                {"word": place, "sentence": reports.hint(word, near), "match": [near.direction, self._cells(near.path)]}
                for place, word in missing
                for near in word.near
            ],
            "unused": solution.unused,
            "longest": solution.longest,
            "key": reports.key(solution) if solution.rows * solution.columns <= _MOST_PRINTED_CELLS else [],
            "report": reports.report(solution),
            "notes": solution.notes,
        }

    def table(self) -> str:
        return reports.answers_table(self._solution)

    def with_words(self, grid: str, typed: str, options: str, added: str) -> str:
        """The text of Words with more lines. It is written afresh only if it cannot simply be added to."""
        rules = json.loads(options)
        listed = solve(grid, typed, **rules).words
        known = {word.word for word in listed}
        new = [word for word in added.split("\n") if word not in known]
        if rules.get("strict"):
            return "\n".join(typed.splitlines() + [f"{word.lower()} {rules['directions']}" for word in new])
        longer = "\n".join([typed.rstrip(), *new]).lstrip("\n")
        with suppress(PuzzleError):
            if [word.word for word in solve(grid, longer).words] == [word.word for word in listed] + new:
                return longer
        lines = [word.word + f" {word.directions}" * (word.directions != rules["directions"]) for word in listed]
        return "\n".join(lines + new)

    def _list(self, words: Sequence[Word], shown: int, *, with_matches: bool = True) -> Json:
        """A list by columns. Its first `shown` words are in the mask."""
        bends = self._solution.options.bend
        return {
            "words": [word.word for word in words],
            "counts": [word.count for word in words],
            "capped": [place for place, word in enumerate(words) if word.capped] if bends else [],
            "shown": shown,
            "likely": shown,
            "matches": self._matches(words, shown) if with_matches else {},
        }

    def _matches(self, words: Sequence[Word], shown: int) -> dict[int, list[list[object]]]:
        found = {place: word for place, word in enumerate(words) if word.count}
        is_heavy = sum(min(word.count, MAX_MATCHES) for word in found.values()) > _MOST_MATCHES
        limit = max(1, _MOST_MATCHES // len(found)) if is_heavy else MAX_MATCHES
        return {
            place: list(map(_match, self._solution.marked(word, limit) if place < shown else word.hits(limit)))
            for place, word in found.items()
        }

    def _cells(self, path: Sequence[tuple[int, int]]) -> list[int]:
        width = self._solution.puzzle.grid.width
        return [(row - 1) * width + column - 1 for row, column in path]


def _match(hit: Hit) -> list[object]:
    """The direction and the cells. A straight line is only its start, stride and length."""
    direction, path = hit
    return [direction.name, path.start, path.step, len(path)] if isinstance(path, range) else [direction.name, path]


def _so_far(text: str) -> tuple[list[list[str]], str] | None:
    """If only the end of the last row is still to be typed: the cells with holes in its place, and a line to say so."""
    above, _, last = text.rstrip().rpartition("\n")
    if not 0 < len(last.strip()) < len(above.rpartition("\n")[2].strip()):
        return None
    try:
        done, row = solve(above), solve(last)
    except PuzzleError:
        return None
    if done.words or row.rows > 1 or row.columns >= done.columns:
        return None
    cells = [*done.cells, row.cells[0] + [""] * (done.columns - row.columns)]
    return cells, f"Row {len(cells):,}: {row.columns:,} of {done.columns:,}"
