"""A dictionary, and the longest word in it that some letters can spell."""

import os
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain, compress, filterfalse, islice
from operator import methodcaller
from typing import NamedTuple

from ..model import letters

DATA = os.path.join(os.path.dirname(__file__), "data")
_ENGLISH = os.path.join(DATA, "english.txt")
# How much more often setters pick a word of each tier of the built-in dictionary than one of its rarest.
_POPULARITY = {10: 300, 20: 200, 35: 40, 40: 10, 50: 5, 55: 2, 60: 2, 70: 1}
_ASCII = bytes(range(128))


class Group(NamedTuple):
    """Words that a setter is equally likely to pick."""

    popularity: float
    words: list[str]
    bare: list[list[str]]
    """The same words folded and without accents, in each way that they may be: MADCHEN and MAEDCHEN."""

    @classmethod
    def of(cls, popularity: float, text: str, folded: str) -> Group:
        """From the words, one a line, and the same text folded."""
        words = text.split("\n")
        if text == folded and text.isascii():
            return cls(popularity, words, [words])
        accented = set(folded.encode(errors="ignore").translate(None, _ASCII).decode())
        bare = {respell(folded, accented, spelling) for spelling in (letters.without_accent, letters.spelled_out)}
        return cls(popularity, words, [words if each == text else each.split("\n") for each in sorted(bare)])

    def among(self, runs: set[str]) -> Iterator[str]:
        """The words that have a bare spelling among the runs."""
        return chain.from_iterable(compress(self.words, map(runs.__contains__, bare)) for bare in self.bare)


def respell(text: str, chars: Iterable[str], spelling: Callable[[str], str]) -> str:
    """Replace each of these letters. On long text this is many times faster than str.translate."""
    for char in chars:
        text = text.replace(char, spelling(char))
    return text


class Dictionary:
    """One word a line, or a Hunspell .dic. Nothing is done with the text until a word is wanted."""

    def __init__(self, name: str, content: str | Iterable[str]) -> None:
        self.name, self._content = name, content

    def longest(self, available: str) -> str | None:
        """The first longest word that uses each letter at most as often as it is available."""
        folded = letters.fold(available)
        stock = Counter(letters.clusters(folded))
        has_other_letters = methodcaller("strip", "".join(set("".join(stock))))
        fitting: Iterable[str] = filterfalse(has_other_letters, self._longest_first(len(folded)))
        if any(len(letter) > 1 for letter in stock):  # marks do not make a word longer
            fitting = sorted(fitting, key=lambda word: len(letters.clusters(word)), reverse=True)
        for word in filter(None, fitting):
            needed = letters.clusters(word)
            for letter in needed:
                if needed.count(letter) > stock[letter]:
                    break
            else:
                return self._as_spelled(word)
        return None

    @cached_property
    def groups(self) -> list[Group]:
        """What discovery seeks, the most popular first. A plain list does not say which words are common."""
        text = "\n".join(self._words)
        others = {char for char in letters.distinct(text) if not (char.isalpha() or letters.is_mark(char))} - {"\n"}
        words = "\n".join(re.findall(f"(?m)^[^\n{re.escape(''.join(others))}]+$", text))
        return [Group.of(1, words, letters.fold(words))] if words else []

    def _longest_first(self, most: int) -> Iterator[str]:
        """The folded words of at most this many characters."""
        return islice(self._by_length, bisect_left(self._by_length, -most, key=lambda word: -len(word)), None)

    def _as_spelled(self, folded: str) -> str:
        return self._words[self._folded.index(folded)]

    @cached_property
    def _words(self) -> list[str]:
        text = self._content if isinstance(self._content, str) else "\n".join(self._content)
        if re.match(r"\ufeff?(?:#.*\n)*\d+\s*\n(?!\d+\s)", text) or self.name.endswith(".dic"):
            text = re.sub(r"(?m)^\ufeff?[#\t ].*\n?|(?<=\S) .*", "", text)  # Hunspell's comments and fields
        if "/" in text or "\t" in text or ":" in text:
            text = re.sub(r"(?<=\S)(?:[/\t]| +\w\w:)[^\r\n]*", "", text)  # its flags, also in a file with no count
        if "," in text or ";" in text:
            text = re.sub(r"(?m)(?<=[^\d\s]) *[,;] *\d[\d.,; ]*(?=\r?$)", "", text)  # a count after each word
        words = list(map(str.strip, text.replace("\ufeff", "").splitlines()))
        is_counted = len(words) > 1 and words[0].isdigit() and not words[1].isdigit()
        return words[1:] if is_counted else words

    @cached_property
    def _folded(self) -> list[str]:
        return letters.fold("\n".join(self._words)).split("\n")

    @cached_property
    def _by_length(self) -> list[str]:
        return sorted(self._folded, key=len, reverse=True)


class BuiltIn(Dictionary):
    """The English list. Its file is already folded and sorted, so that the page's first answer reads little of it."""

    def __init__(self, path: str = _ENGLISH) -> None:
        super().__init__("built-in English", "")
        self._path = path

    @cached_property
    def groups(self) -> list[Group]:
        sections = sorted(self._sections, key=lambda section: section[1])
        return [Group.of(_POPULARITY[tier], words, words) for _, tier, words in sections]

    def tiers(self) -> dict[int, list[str]]:
        """The words by how rare they are, on SCOWL's scale from 10 to 70."""
        tiers: dict[int, list[str]] = {}
        for _, tier, words in self._sections:
            tiers.setdefault(tier, []).extend(words.split())
        return dict(sorted(tiers.items()))

    def _longest_first(self, most: int) -> Iterator[str]:
        return chain.from_iterable(words.split() for length, _, words in self._sections if length <= most)

    def _as_spelled(self, folded: str) -> str:
        return folded

    @cached_property
    def _sections(self) -> list[tuple[int, int, str]]:
        with open(self._path, encoding="utf-8") as file:
            sections = [section.rstrip().split(None, 2) for section in file.read().split("#")[1:]]
        return [(int(length), int(tier), words) for length, tier, words in sections]
