"""A verdict on every puzzle in a file."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ..answer.solution import Answer
from ..answer.verdict import Verdict
from ..language.languages import Language
from ..model.errors import PuzzleError
from ..model.phrasing import plural, printable
from ..model.puzzle import Options
from ..reading import Book
from ..sources import Source
from . import reports


class Outcome(NamedTuple):
    file: str
    puzzle: int
    verdict: Verdict | None = None
    error: str = ""
    is_one_of_several: bool = False
    unsure: str = ""
    """What was left in doubt when it was read."""

    def as_json(self) -> dict[str, Any]:
        result = reports.verdict_json(self.verdict) if self.verdict else {"ok": False, "error": self.error}
        return {"file": self.file, "puzzle": self.puzzle, **result}

    def __str__(self) -> str:
        name = printable(self.file) + f", puzzle {self.puzzle}" * self.is_one_of_several
        return f"{name}: {reports.verdict_line(self.verdict) if self.verdict else self.error}{self.unsure}"


def outcomes(path: str, read: Callable[[str], Source], options: Options, language: Language) -> Iterator[Outcome]:
    number = 1
    try:
        book = Book(read(path), None, options)
        while number == 1 or book.has(number):
            yield _outcome(path, book, number, options, language)
            number += 1
    except PuzzleError as error:
        yield Outcome(path, number, error=str(error))


def _outcome(path: str, book: Book, number: int, options: Options, language: Language) -> Outcome:
    outcome = Outcome(path, number, is_one_of_several=book.has(2))
    try:
        answer = Answer(book.puzzle(number), language.dictionary, options, language)
    except PuzzleError as error:
        return outcome._replace(error=str(error))
    if not answer.words:
        return outcome._replace(error="It has no word list to check.")
    unsure = ""
    if lines := sum(one.could_be_word for one in answer.skipped):
        unsure += f" Skipped {plural(lines, 'line')} that could be a word."
    if answer.doubts:
        unsure += f" Unsure of {plural(len(answer.doubts), 'cell')}."
    return outcome._replace(verdict=answer.verdict, unsure=unsure)
