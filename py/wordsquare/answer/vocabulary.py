"""The language and the words that go with one puzzle. Each is worked out when it is first read."""

from functools import cached_property

from ..language.dictionary import Dictionary
from ..language.languages import Auto, Language, language_of
from ..language.rude import Rude
from ..model.puzzle import Options, Puzzle
from .detection import language_code


class Vocabulary:
    def __init__(self, puzzle: Puzzle, given: Dictionary | None, options: Options, choice: Language | Auto) -> None:
        self._puzzle, self._given, self._options, self._choice = puzzle, given, options, choice

    @cached_property
    def language(self) -> Language:
        if isinstance(self._choice, Language):
            return self._choice
        folder = self._choice.folder
        return language_of(language_code(self._puzzle.grid, self._puzzle.words, folder), folder)

    @property
    def dictionary(self) -> Dictionary:
        return self._given or self.language.dictionary

    @cached_property
    def rude(self) -> Rude:
        return Rude(self.language.code, self._choice.folder, self._options.forbid)
