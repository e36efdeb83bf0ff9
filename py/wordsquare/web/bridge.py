"""What the page calls. Each method returns data that is ready to paint, and `call` makes one JSON string of it."""

import json
import os
from typing import Any

from ..editing import rewriting, roles
from ..language.dictionary import BuiltIn
from ..model.errors import PuzzleError, check_bytes
from ..model.phrasing import printable
from ..output.table import answers_table
from ..sources import decode, is_html, rows_of
from ..sources.decoding import not_a_dictionary
from . import edits, faults, modules, showing
from .documents import Documents, Undecoded
from .photos import Photos, remaining_doubts, with_mends
from .questions import Answers, Question, texts_of
from .showing import Json


class Bridge(Photos, Documents):
    def __init__(self, folder: str) -> None:
        """`folder` is where the worker puts each data file, once it is missed."""
        self._folder, self._answers = folder, Answers(folder)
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

    def start(self) -> None:
        """Its reply says that Python is ready."""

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

    def read_html(self, content: str) -> str:
        return rewriting.rows_text(rows_of("The paste", content)) if is_html(content) else ""

    def sort_files(self, files: str, grid: str) -> Json:
        tiers = BuiltIn(os.path.join(self._folder, "english.txt")).tiers()
        english = {word for tier in tiers.values() for word in tier}
        likeliest, is_sure = roles.sort(json.loads(files), grid, english)
        return {"roles": likeliest, "isSure": is_sure}

    is_stray = staticmethod(roles.is_stray)
    belongs_with = staticmethod(roles.belongs_with)
    is_another_puzzle = staticmethod(roles.is_another_puzzle)
    fits = staticmethod(roles.fits)

    def solved(self, question: Question) -> Json:
        answer, progress = self._answers.with_progress(question)
        scan = remaining_doubts(question.scan, answer) if question.scan else None
        return showing.board(answer) | {"progress": progress, "scan": scan}

    def details(self, question: Question) -> Json:
        return showing.details(self._answers.to(question))

    def review(self, question: Question) -> Json:
        """It comes last, because it needs data that the report does without."""
        return {"message": self._answers.to(question).message}

    def verdict(self, question: Question) -> Json:
        return faults.verdict(self._answers.to(question))

    def close_up(self, question: Question, subject: str) -> Json:
        answer = self._answers.to(question)
        try:
            return showing.close_up(answer, *json.loads(subject))
        except PuzzleError as error:
            return {"steps": [], "error": str(error).removeprefix("Words, line 1: ")}

    def cover(self, question: Question) -> Json:
        return showing.cover(Answers(self._folder).to(question))

    def table(self, question: Question) -> str:
        return answers_table(self._answers.to(question))

    def edit(self, question: Question, change: str) -> Json:
        return edits.corrected(texts_of(question), self._answers.to(question), question.scan, json.loads(change))

    def trace(self, question: Question, cells: str) -> Json:
        return edits.traced(texts_of(question), self._answers.to(question), json.loads(cells))

    def repair(self, question: Question, fault: str) -> Json:
        return edits.repaired(texts_of(question), self._answers.to(question), json.loads(fault))

    def with_mends(self, question: Question, scan: str) -> str:
        return with_mends(question.scan, self._answers.to(question), scan)
