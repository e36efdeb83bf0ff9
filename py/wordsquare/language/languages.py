"""The languages that discovery, the message and the longest word know. No file is read until a word is wanted."""

import os
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from ..model.errors import PuzzleError
from ..model.phrasing import quote
from .dictionary import DATA, BuiltIn, Dictionary, Group
from .frequencies import BASE, COUNTRY, GIVEN, INFLECTED, NAME, OTHER, Frequencies, Section
from .pairs import Pairs

AUTO = "auto"
LANGUAGES = {
    "en": "English",
    "es": "Spanish",
    "fr": "French",
    "de": "German",
    "it": "Italian",
    "pt": "Portuguese",
    "nl": "Dutch",
    "pl": "Polish",
    "cs": "Czech",
    "ru": "Russian",
}
# How readily a setter picks each kind of word, at equal frequency: TOWN before TOWNS.
_APPEAL = {BASE: 1.0, COUNTRY: 1.0, GIVEN: 0.5, NAME: 0.5, INFLECTED: 0.2, OTHER: 0.05}
_FLOOR = {COUNTRY: 4.0, GIVEN: 3.0}
"""A puzzle of countries or first names draws on them all, so each counts as having at least this Zipf frequency."""
_COMMON = 5.0
"""The Zipf frequency above which a word is no likelier to be picked. THAT is no better a word than GARDEN."""
_SLOPE = 0.8
"""Setters like rare words more than writers do: ten times as frequent is six times as popular."""
_RARE = 3.0
"""Puts the words that only SCOWL has on the same scale: its commonest near Zipf 2, and its rarest below 1."""


class Language:
    def __init__(self, code: str, folder: str) -> None:
        self.code, self.name, self.folder = code, LANGUAGES[code], folder
        self.frequencies = Frequencies(os.path.join(folder, f"words-{code}.txt"), code)
        self.pairs = Pairs(os.path.join(folder, "pairs-en.txt")) if code == "en" else None
        self.dictionary: Dictionary = (
            _English(os.path.join(folder, "english.txt"), self.frequencies)
            if code == "en"
            else _Frequent(f"built-in {self.name}", self.frequencies)
        )


class Auto(NamedTuple):
    """Whichever language the puzzle turns out to be in."""

    folder: str = DATA


def choice_of(name_or_code: str, folder: str = DATA) -> Language | Auto:
    return Auto(folder) if str(name_or_code).strip().lower() == AUTO else language_of(name_or_code, folder)


def language_of(name_or_code: str, folder: str = DATA) -> Language:
    """The language with this code or English name, in any case."""
    for code, name in LANGUAGES.items():
        if str(name_or_code).strip().lower() in (code, name.lower()):
            return _language(code, folder)
    choices = ", ".join(f"{code} ({name})" for code, name in LANGUAGES.items())
    raise PuzzleError(
        f"{quote(str(name_or_code))} is not a language that Wordsquare knows. Choose from {AUTO}, {choices}."
    )


# So that many puzzles in a row read a language once. Two are kept, as each holds tens of megabytes.
_language = lru_cache(maxsize=2)(Language)


class _Frequent(Dictionary):
    """A language's frequent words. Only those that its spelling dictionary knows can be the longest word."""

    def __init__(self, name: str, frequencies: Frequencies) -> None:
        super().__init__(name, "")
        self._frequencies = frequencies

    @cached_property
    def _folded(self) -> list[str]:
        sections = self._frequencies.sections
        return list(chain.from_iterable(section.words for section in sections if section.kind in (BASE, INFLECTED)))

    def _as_spelled(self, folded: str) -> str:
        return folded

    @cached_property
    def groups(self) -> list[Group]:
        return _groups(self._frequencies.sections)


class _English(BuiltIn):
    """The longest word is SCOWL's. Discovery adds names, and how frequent each word is."""

    def __init__(self, path: str, frequencies: Frequencies) -> None:
        super().__init__(path)
        self._frequencies = frequencies

    @cached_property
    def groups(self) -> list[Group]:
        # A word in both lists counts as frequent, since it comes first. The others are rarer than any of those.
        frequent = _groups(self._frequencies.sections)
        return frequent + [group._replace(popularity=_RARE * group.popularity**0.5) for group in super().groups]


def _groups(sections: list[Section]) -> list[Group]:
    groups = [Group(_popularity(section.kind, section.zipf), section.words, section.bare) for section in sections]
    return sorted(groups, key=lambda group: -group.popularity)


def _popularity(kind: str, zipf: float) -> float:
    return _APPEAL[kind] * 10 ** (_SLOPE * min(max(zipf, _FLOOR.get(kind, 0)), _COMMON))
