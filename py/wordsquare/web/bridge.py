"""What the page calls. Each method returns data that is ready to paint, and `call` makes one JSON string of it."""

import json
import os
from collections.abc import Sequence
from typing import Any

from ..answer.near import BATCH
from ..answer.words import Near, Word
from ..editing import rewriting, roles
from ..language.dictionary import BuiltIn, Dictionary
from ..language.languages import choice_of
from ..model import letters
from ..model.errors import BadChoice, NoSuchPuzzle, PuzzleError, check_bytes
from ..model.grid import BORDER, Cells
from ..model.phrasing import a_grid, plural, printable
from ..output import reports, table
from ..search import MAX_MATCHES
from ..solver import Solution, solve
from ..sources import decode, is_html, rows_of
from ..sources.decoding import not_a_dictionary
from . import edits, modules, tracing
from .documents import Documents, Undecoded
from .photos import Photos, remaining_doubts
from .review import MOST_MATCHES, as_match, review

Json = dict[str, Any]
_MOST_EARLY_MATCHES = 2000
_MOST_PRINTED_CELLS = 40_000


class Bridge(Photos, Documents):
    def __init__(self, folder: str) -> None:
        """`folder` is where the worker puts each data file, once it is missed."""
        self._folder = folder
        self._english = BuiltIn(os.path.join(folder, "english.txt"))
        self._dictionary: Dictionary | None = None
        self._choices: dict[str, int] = {}
        self._solution: Solution
        self.files: list[bytes] = []
        """The `files` of the last result, which are too large for JSON. The worker puts them back."""

    def call(self, method: str, *arguments: object) -> str:
        try:
            result = getattr(self, method)(*arguments)
            reply = {"result": result}
            if isinstance(result, dict) and "files" in result:
                self.files, reply["hasFiles"] = result.pop("files"), True
        except Undecoded as wanted:
            self.files = list(wanted.args)
            reply = {"result": {"undecoded": str(hash(self.files[0]))}, "hasFiles": True}
        except ImportError as error:
            reply = {"lacks": modules.missed(error)}  # the worker fetches it, and calls again
        except FileNotFoundError as error:
            reply = {"lacks": os.path.basename(error.filename)}
        except PuzzleError as error:
            reply = {"error": str(error)}
            if error.line and error.source in ("Grid", "Words"):
                reply["where"] = {"field": error.source.lower(), "line": error.line}
        return json.dumps(reply, separators=(",", ":"))

    def without_numpy(self, method: str, *arguments: object) -> object:
        with modules.lacking("numpy"):
            return getattr(self, method)(*arguments)

    add_archive = staticmethod(modules.add_archive)

    def add_reader(self, archive: Any) -> None:
        modules.add_reader(archive.to_bytes())

    def add_data(self, archive: Any) -> None:
        modules.add_data(archive.to_bytes(), self._folder)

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
        self._dictionary = Dictionary(printable(name), text) if name else None

    def sort_files(self, files: str, grid: str) -> Json:
        english = {word for tier in self._english.tiers().values() for word in tier}
        likeliest, is_sure = roles.sort(json.loads(files), grid, english)
        return {"roles": likeliest, "isSure": is_sure}

    is_stray = staticmethod(roles.is_stray)
    belongs_with = staticmethod(roles.belongs_with)
    is_another_puzzle = staticmethod(roles.is_another_puzzle)

    def solve(
        self, grid: str, words: str, options: str, is_typing: bool = False, scan: str = "", choose: str = "[]"
    ) -> Json:
        """The board and the counts: what can be painted at once."""
        rules = json.loads(options)
        rows, progress = (is_typing and not rules.get("strict") and rewriting.so_far(grid)) or (grid, "")
        solution = self._solution = self._solved(rows, words, rules, dict(json.loads(choose)))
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
            "listFits": roles.list_fits(solution),
            "listIsInGrid": bool(listed) and not words.strip(),
            "bareNote": f"Read {a_grid(solution.rows, solution.columns)} and {plural(len(listed), 'word')}.",
            "progress": progress,
            "title": (solution.title or "")[:80],
            "scan": remaining_doubts(scan, solution) if scan else None,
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
        key = table.key(solution) if solution.rows * solution.columns <= _MOST_PRINTED_CELLS else []
        return {
            "mask": BORDER.join(solution.mask),
            "matches": self._matches(solution.words, len(solution.words)),
            "every": self._every(solution.words, len(solution.words)),
            "discovered": self._list(solution.discovered, 0 if solution.words else solution.likely)
            | {"likely": solution.likely},
            "discovers": solution.discovers,
            "near": [self._near(place, word, near) for place, word in missing for near in word.near],
            "unused": solution.unused,
            "longest": solution.longest,
            "key": [("".join(map(letters.capital, letters.clusters(word))), place) for word, place in key],
            "report": reports.report(solution),
            "notes": solution.notes,
        }

    def review(self) -> Json:
        return review(self._solution)

    def trace(self, grid: str, words: str, options: str, cells: str) -> Json:
        return tracing.trace(grid, words, json.loads(options), json.loads(cells))

    def table(self) -> str:
        return table.answers_table(self._solution)

    def edit(self, grid: str, words: str, options: str, change: str) -> Json:
        return edits.edited(grid, words, json.loads(options), edits.change_of(json.loads(change)))

    def read_html(self, content: str) -> str:
        return rewriting.rows_text(rows_of("The paste", content)) if is_html(content) else ""

    def _solved(self, rows: str | Cells, words: str, rules: Json, choices: dict[str, int]) -> Solution:
        """A puzzle or a match that was chosen may since have been edited away."""
        rules["language"] = choice_of(rules.get("language") or "en", self._folder)
        while True:
            try:
                solution = solve(rows, words, self._dictionary, **rules, choose=choices)
            except BadChoice as error:
                del choices[error.source or ""]
            except NoSuchPuzzle:
                if rules.pop("puzzle", 1) == 1:
                    raise
            else:
                self._choices = dict(zip(letters.search_keys(list(choices)), choices.values(), strict=False))
                return solution

    def _near(self, place: int, word: Word, near: Near) -> Json:
        changes = [f"{letters.capital(one.has)} to {letters.capital(one.wanted)}" for one in near.differences]
        return {
            "word": place,
            "sentence": reports.hint(word, near),
            "match": [near.direction, self._cells(near.path)],
            "likely": near.likely,
            "differs": self._cells([(one.row, one.column) for one in near.differences]),
            "mend": [[one.row, one.column, one.wanted] for one in near.differences],
            "change": " and ".join(changes),
        }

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
            "every": self._every(words, shown) if with_matches else {},
            "chosen": self._chosen(words[:shown]),
            "wild": [place for place, word in enumerate(words) if word.count and letters.has_blanks(word.word)],
        }

    def _chosen(self, words: Sequence[Word]) -> dict[int, int]:
        keys = letters.search_keys([word.word for word in words]) if self._choices and words else []
        return {place: self._choices[key] for place, key in enumerate(keys) if key in self._choices}

    def _every(self, words: Sequence[Word], shown: int) -> dict[int, list[list[object]]]:
        """All the matches of the words that have some left unmarked, to choose among."""
        repeated = [place for place in range(shown) if words[place].count > 1] if self._solution.options.once else []
        places = {*repeated, *self._chosen(words[:shown])}
        limit = min(MAX_MATCHES, max(1, MOST_MATCHES // max(1, len(places))))
        return {place: list(map(as_match, words[place].hits(limit))) for place in sorted(places)}

    def _matches(self, words: Sequence[Word], shown: int) -> dict[int, list[list[object]]]:
        found = {place: word for place, word in enumerate(words) if word.count}
        is_heavy = sum(min(word.count, MAX_MATCHES) for word in found.values()) > MOST_MATCHES
        limit = max(1, MOST_MATCHES // len(found)) if is_heavy else MAX_MATCHES
        return {
            place: list(map(as_match, self._solution.marked(word, limit) if place < shown else word.hits(limit)))
            for place, word in found.items()
        }

    def _cells(self, path: Sequence[tuple[int, int]]) -> list[int]:
        width = self._solution.puzzle.grid.width
        return [(row - 1) * width + column - 1 for row, column in path]
