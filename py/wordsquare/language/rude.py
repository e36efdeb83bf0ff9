"""The words that a puzzle should not hold by accident, as `sitebuild/rude.py` writes them."""

import os
from collections.abc import Sequence
from functools import cached_property

from ..model import letters


class Rude:
    """A language's rude words, and those that the user forbids."""

    def __init__(self, code: str, folder: str, forbidden: Sequence[str] = ()) -> None:
        self._code, self._path = code, os.path.join(folder, "rude.txt")
        self.forbidden = list(dict.fromkeys(forbidden))

    def __contains__(self, word: object) -> bool:
        """Whether it is one of them, or a form of one."""
        return letters.fold(str(word)) in self._unspeakable

    @property
    def sought(self) -> list[str]:
        """The language's own, and then the English ones that count in it."""
        return self._lines[self._code]

    @cached_property
    def _unspeakable(self) -> set[str]:
        return {*self.sought, *self._lines[f"{self._code}+"], *letters.search_keys(self.forbidden)}

    @cached_property
    def _lines(self) -> dict[str, list[str]]:
        with open(self._path, encoding="utf-8") as file:
            return {code: words for code, *words in map(str.split, file)}
