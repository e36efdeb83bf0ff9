"""A language's words and how frequent each is, as `sitebuild/frequencies.py` writes them."""

from collections import Counter
from functools import cached_property
from math import log
from typing import NamedTuple

from . import letters
from .dictionary import respell

# The kinds of word. A spelling dictionary knows the first two in lower case, and a name with a capital.
BASE, INFLECTED, NAME, OTHER = "base", "inflected", "name", "other"
_SAMPLE = 3.75
"""Words from this Zipf frequency up make most of any text, so they are enough to count letters in."""


class Section(NamedTuple):
    kind: str
    zipf: float
    """log10 of how often each of the words occurs in a billion."""
    words: str
    """Folded, one a line."""


class Frequencies:
    def __init__(self, path: str) -> None:
        self._path = path

    @cached_property
    def sections(self) -> list[Section]:
        """The most frequent first."""
        with open(self._path, encoding="utf-8") as file:
            sections = [section.split(None, 2) for section in file.read().split("#")[1:]]
        return [Section(kind, float(zipf), words.strip()) for kind, zipf, words in sections]

    @cached_property
    def of_words(self) -> dict[str, float]:
        """The log of each word's share of running text. Words are without accents, and also spelled out (FUER)."""
        shares: dict[str, float] = {}
        for _, zipf, words in reversed(self.sections):
            text = respell(words, letters.without_accent)
            if "ä" in words or "ö" in words or "ü" in words:
                text += "\n" + respell(words, letters.spelled_out)
            shares |= dict.fromkeys(text.split(), (zipf - 9) * log(10))
        return shares

    @cached_property
    def of_letters(self) -> dict[str, float]:
        """The log of each letter's share of running text, without accents."""
        counts: dict[str, float] = {}
        for _, zipf, words in self.sections:
            if zipf >= _SAMPLE:
                for letter, count in Counter(respell(words, letters.without_accent).replace("\n", "")).items():
                    counts[letter] = counts.get(letter, 0) + count * 10**zipf
        total = sum(counts.values())
        return {letter: log(count / total) for letter, count in counts.items()}
