"""What the page calls. Each method returns data that is ready to paint, and `call` makes one JSON string of it."""

import encodings
import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from . import letters, reports
from .dictionary import BuiltIn, Dictionary
from .errors import PuzzleError, check_bytes
from .grid import BORDER
from .near import BATCH
from .phrasing import printable
from .reading import decode
from .search import MAX_MATCHES, Hit
from .solution import Solution, Word
from .solver import solve

Json = dict[str, Any]
_MOST_MATCHES = 100_000
_MOST_EARLY_MATCHES = 2000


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
        return {"text": text, "notes": notes}

    def use_dictionary(self, name: str, text: str) -> None:
        self._dictionary = Dictionary(printable(name), text) if name else self._english

    def is_list_for(self, grid: str, words: str) -> bool:
        """Whether a dropped file is the word list of a grid."""
        try:
            counts = [word.count for word in solve(grid, words).words]
        except PuzzleError:
            return False
        return grid != words and 3 * sum(map(bool, counts)) > len(counts)

    def solve(self, grid: str, words: str, options: str) -> Json:
        """The board and the counts: what can be painted at once."""
        solution = self._solution = solve(grid, words, self._dictionary, **json.loads(options))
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
            "readingNotes": solution.puzzle.notes,
        }

    def details(self) -> Json:
        """Everything else about the last puzzle."""
        solution = self._solution
        missing = [(place, word) for place, word in enumerate(solution.words) if not word.count][:BATCH]
        return {
            "mask": BORDER.join(solution.mask),
            "matches": self._matches(solution.words, len(solution.words)),
            "discovered": self._list(solution.discovered, 0 if solution.words else len(solution.shown)),
            "discovers": solution.discovers,
            "near": [
                {"word": place, "sentence": reports.hint(word, near), "match": [near.direction, self._cells(near.path)]}
                for place, word in missing
                for near in word.near
            ],
            "unused": solution.unused,
            "longest": solution.longest,
            "report": reports.report(solution),
            "notes": solution.notes,
        }

    def table(self) -> str:
        return reports.answers_table(self._solution)

    def with_words(self, grid: str, typed: str, options: str, added: str) -> str:
        """The text of Words with more lines. It is written afresh only if it cannot simply be added to."""
        rules = json.loads(options)
        listed = solve(grid, typed, **rules).words
        longer = f"{typed.rstrip()}\n{added}".lstrip("\n")
        with suppress(PuzzleError):
            if [word.word for word in solve(grid, longer).words] == [word.word for word in listed] + added.split("\n"):
                return longer
        lines = [word.word + f" {word.directions}" * (word.directions != rules["directions"]) for word in listed]
        return "\n".join([*lines, added])

    def _list(self, words: Sequence[Word], shown: int, *, with_matches: bool = True) -> Json:
        """A list by columns. Its first `shown` words are in the mask."""
        bends = self._solution.options.bend
        return {
            "words": [word.word for word in words],
            "counts": [word.count for word in words],
            "capped": [place for place, word in enumerate(words) if word.capped] if bends else [],
            "shown": shown,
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
