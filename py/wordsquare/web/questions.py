"""A question is the page's puzzle: an object with `id`, `grid`, `words`, `rules`, `scan`, `isTyping` and `dictionary`.

Every call brings its question, since a worker may be replaced between two. The last ones are not solved twice.
"""

import json
from typing import Any

from ..answer.choices import as_choice
from ..answer.solution import Answer
from ..editing import rewriting
from ..editing.texts import Texts
from ..language.dictionary import Dictionary
from ..language.languages import AUTO, choice_of
from ..model.errors import BadChoice, NoSuchPuzzle
from ..model.grid import Cells
from ..model.phrasing import printable
from ..model.puzzle import Options, Puzzle
from ..reading import Book
from ..sources import Source

Question = Any
_REMEMBERED = 2
"""The puzzle in hand, and one of its book's others."""


def texts_of(question: Question) -> Texts:
    rules = json.loads(question.rules)
    options = Options(**{name: rules[name] for name in Options._fields if name in rules})
    return Texts(question.grid, question.words, options, rules.get("puzzle", 1))


class Answers:
    def __init__(self, folder: str) -> None:
        """`folder` is where the worker puts each data file, once it is missed."""
        self._folder = folder
        self._answers: dict[str, tuple[Answer, str]] = {}
        self._book: tuple[tuple[object, ...], Book] | None = None
        self._dictionary: tuple[str, Dictionary] | None = None

    def to(self, question: Question) -> Answer:
        return self.with_progress(question)[0]

    def with_progress(self, question: Question) -> tuple[Answer, str]:
        """Also how far the row that is being typed has come, if one is."""
        known = self._answers.pop(question.id, None) or self._solved(question)
        self._answers = dict([*self._answers.items(), (question.id, known)][-_REMEMBERED:])
        return known

    def _solved(self, question: Question) -> tuple[Answer, str]:
        """A puzzle or a match that was chosen may since have been edited away."""
        grid, words, options, number = texts_of(question)
        rows, progress = (question.isTyping and not options.strict and rewriting.so_far(grid)) or (grid, "")
        try:
            puzzle = self._read(rows, words, options, number)
        except NoSuchPuzzle:
            puzzle = self._read(rows, words, options, 1)
        language = choice_of(json.loads(question.rules).get("language", AUTO), self._folder)
        choices = {word: as_choice(word, given) for word, given in options.choose}
        while True:
            try:
                rules = options._replace(choose=list(choices.items()))
                return Answer(puzzle, self._given(question.dictionary), rules, language), progress
            except BadChoice as error:
                del choices[error.source or ""]

    def _read(self, rows: str | Cells, words: str, options: Options, number: int) -> Puzzle:
        """A text of many puzzles is read once for them all."""
        options = options._replace(choose=())
        if not self._book or self._book[0] != (rows, words, options):
            listed = Source("Words", words) if words.strip() else None
            self._book = (rows, words, options), Book(Source("Grid", rows), listed, options)
        return self._book[1].puzzle(number)

    def _given(self, file: Any) -> Dictionary | None:
        if file and (not self._dictionary or self._dictionary[0] != file.id):
            self._dictionary = file.id, Dictionary(printable(file.name), file.text)
        return self._dictionary[1] if file and self._dictionary else None
