"""A dictionary, and the longest word in it that some letters can spell."""

import os
import re
from collections import Counter
from collections.abc import Callable, Collection
from functools import cached_property

from . import letters

BUILT_IN = "built-in English"
_ENGLISH = os.path.join(os.path.dirname(__file__), "data", "english.txt")


class Dictionary:
    """One word a line. The text is loaded when it is first needed."""

    def __init__(self, name: str, load: Callable[[], str], *, tiered: bool = False) -> None:
        self.name, self._load = name, load
        self._tiered = tiered

    def within(self, characters: Collection[str], shortest: int = 1) -> list[str]:
        """The folded words that use only these characters, in order."""
        if not characters:
            return []
        allowed = re.escape("".join(sorted(characters)))
        return re.findall(f"\n([{allowed}]{{{shortest},}})(?=\n)", self._folded)

    def longest(self, available: str) -> str | None:
        """The first longest word that uses each letter at most as often as it is available."""
        folded = letters.fold(available)
        stock = Counter(letters.clusters(folded))
        fitting = self.within(letters.distinct(folded))
        if any(len(letter) > 1 for letter in stock):
            fitting.sort(key=lambda word: len(letters.clusters(word)), reverse=True)
        else:
            fitting.sort(key=len, reverse=True)
        for word in fitting:
            needed = letters.clusters(word)
            for letter in needed:
                if needed.count(letter) > stock[letter]:
                    break
            else:
                line = self._folded.count("\n", 0, self._folded.index(f"\n{word}\n") + 1)
                return self._text.split("\n", line + 1)[line]
        return None

    @cached_property
    def tiers(self) -> list[list[str]]:
        """The words, from common to rare. Only the built-in list says which is which, by blank lines."""
        parts = self._text.split("\n\n") if self._tiered else [self._text]
        return [list(filter(None, part.split("\n"))) for part in parts]

    @cached_property
    def _text(self) -> str:
        """The words, each between two line ends."""
        text = self._load()
        if not self._tiered:
            text = "\n".join(map(str.strip, text.replace("\ufeff", "").splitlines()))
            if "/" in text or "\t" in text:
                text = re.sub(r" *[/\t].*", "", text)  # Hunspell's flags and fields
            text = re.sub(r"\A\d+\n(?=\D)", "", text)  # and its count of words
        return f"\n{text}\n"

    @cached_property
    def _folded(self) -> str:
        return letters.fold(self._text)


def built_in(path: str = _ENGLISH) -> Dictionary:
    def load() -> str:
        with open(path, encoding="utf-8") as file:
            return file.read()

    return Dictionary(BUILT_IN, load, tiered=True)
