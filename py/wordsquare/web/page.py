"""What the page calls. Each method returns data that is ready to paint, and `call` makes one JSON string of it."""

import json
from collections.abc import Sequence
from typing import Any

from .. import corrections, letters, reports, rewriting, sorting
from ..beyond.near import BATCH
from ..dictionary import BuiltIn, Dictionary
from ..errors import NoSuchPuzzle, PuzzleError, check_bytes
from ..grid import BORDER
from ..phrasing import plural, printable
from ..search import MAX_MATCHES, Hit
from ..solution import Solution
from ..solver import solve
from ..sources import decode, is_html, rows_of
from ..sources.decoding import not_a_dictionary
from ..words import Word
from . import modules
from .documents import Documents
from .photos import Photos, against

Json = dict[str, Any]
_MOST_MATCHES = 100_000
_MOST_EARLY_MATCHES = 2000
_MOST_PRINTED_CELLS = 40_000


class Page(Photos, Documents):
    def __init__(self, english: str) -> None:
        """`english` is where the built-in word list will be, by the time that `details` is called."""
        self._english = BuiltIn(english)
        self._dictionary: Dictionary = self._english
        self._solution: Solution
        self.files: list[bytes] = []
        """The `files` of the last result, which are too large for JSON. The worker puts them back."""

    def call(self, method: str, *arguments: object) -> str:
        try:
            result = getattr(self, method)(*arguments)
            reply = {"result": result}
            if isinstance(result, dict) and "files" in result:
                self.files, reply["hasFiles"] = result.pop("files"), True
        except ImportError as error:
            reply = {"lacks": modules.missed(error)}  # the worker fetches it, and calls again
        except PuzzleError as error:
            reply = {"error": str(error)}
            if error.line and error.source in ("Grid", "Words"):
                reply["where"] = {"field": error.source.lower(), "line": error.line}
        return json.dumps(reply, separators=(",", ":"))

    add_archive = staticmethod(modules.add_archive)

    def add_reader(self, archive: Any) -> None:
        modules.add_reader(archive.to_bytes())

    def check_size(self, name: str, size: int) -> None:
        check_bytes(printable(name), size)

    def read_file(self, name: str, data: Any, encoding: str, is_dictionary: bool) -> Json:
        notes: list[str] = []
        text = decode(printable(name), data.to_bytes(), encoding or None, notes, lenient=is_dictionary)
        if is_dictionary and "\0" in text:
            raise not_a_dictionary(printable(name))
        if not text.strip():
            raise PuzzleError(f"{printable(name)} is empty.")
        return {"text": self.read_html(text) or text, "notes": notes}

    def use_dictionary(self, name: str, text: str) -> None:
        self._dictionary = Dictionary(printable(name), text) if name else self._english

    def sort_files(self, files: str, grid: str) -> Json:
        english = {word for tier in self._english.tiers().values() for word in tier}
        roles, is_sure = sorting.sort(json.loads(files), grid, english)
        return {"roles": roles, "isSure": is_sure}

    is_stray = staticmethod(sorting.is_stray)
    belongs_with = staticmethod(sorting.belongs_with)
    is_another_puzzle = staticmethod(sorting.is_another_puzzle)

    def solve(self, grid: str, words: str, options: str, is_typing: bool = False, scan: str = "") -> Json:
        """The board and the counts: what can be painted at once."""
        rules = json.loads(options)
        rows, progress = (is_typing and not rules.get("strict") and rewriting.so_far(grid)) or (grid, "")
        try:
            solution = self._solution = solve(rows, words, self._dictionary, **rules)
        except NoSuchPuzzle:  # it was edited away
            solution = self._solution = solve(rows, words, self._dictionary, **rules | {"puzzle": 1})
        rival = solution.puzzle.rival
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
            "scan": against(scan, solution) if scan else None,
            "skipped": [
                {"line": one.line, "text": one.text[:80], "couldBeWord": one.could_be_word}
                for one in solution.skipped[:1000]
            ],
            "rival": f"Read line {rival.line} as {'a' if rival.is_row else 'no'} row" if rival else "",
            "puzzles": solution.puzzles,
            "hasLostRows": solution.puzzle.is_folded or min(cells.rows, cells.columns) == 1 < cells.size // 8,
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
        return corrections.with_words(grid, typed, json.loads(options), added.split("\n"))

    def correct(self, grid: str, words: str, options: str, change: str) -> Json:
        return corrections.correct(grid, words, json.loads(options), json.loads(change))

    def read_html(self, content: str) -> str:
        return rewriting.rows_text(rows_of("The paste", content)) if is_html(content) else ""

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
