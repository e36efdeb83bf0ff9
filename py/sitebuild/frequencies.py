"""Make each language's word list. `wordlist.py` runs this where the "words" group is installed.

wordfreq says how frequent a word is, but has lost its capitals, and holds whatever people type. A spelling dictionary
therefore says what kind of word it is. Nothing else of that dictionary is kept.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from math import log10
from pathlib import Path

import wordfreq
from hunspell import Hunspell

from wordsquare import letters
from wordsquare.dictionary import BuiltIn, outline
from wordsquare.frequencies import BASE, INFLECTED, NAME, OTHER

from .tools import PACKAGE

# Of each kind, how many are kept, and from how far down wordfreq's list. Setters pick rare words, a message
# needs their inflections, and what no speller knows is mostly junk unless it is frequent.
_MOST = {BASE: 40_000, NAME: 16_000, INFLECTED: 80_000, OTHER: 5000}
_RANKS = {BASE: 220_000, NAME: 220_000, INFLECTED: 150_000, OTHER: 40_000}
_ACCENTED = {
    "en": "",
    "es": "áéíñóúü",
    "fr": "àâæçéèêëîïôœùûüÿ",
    "de": "äöüßé",
    "it": "àèéìòù",
    "pt": "áâãàçéêíóôõú",
    "nl": "áéèêëíïóöúü",
    "pl": "ąćęłńóśźż",
    "cs": "áčďéěíňóřšťúůýž",
}
# Spelling dictionaries accept any single letter. These are the words among them, and what is left of L' and QU'.
_TINY = {
    "en": "a i",
    "es": "a e o u y",
    "fr": "a à y c d j l m n s t qu",
    "de": "",
    "it": "a e è i o c d l",
    "pt": "a à e é o",
    "nl": "u",
    "pl": "a i o u w z",
    "cs": "a i k o s u v z",
    "ru": "а в и к о с у я",
}
_VOWELS = "aeiouyаеиоуыэюя"
_JUNK = re.compile(r".*(.)\1\1.*|x{0,3}(i[ivx]|v?i{0,3})")  # SOOO, and Roman numerals
_TWO_LETTERS = 4.0
"""The Zipf frequency below which a word of two letters is mostly an abbreviation."""
_BORROWED = 1.5
"""A word whose Zipf frequency is this much higher in English is English, even if the dictionary accepts it."""
_INFLECTED_NAME = 2.75
"""The Zipf frequency from which a name is kept in its other cases too, for messages."""
_SHARED = 0.75
"""A German word whose Zipf frequency is within this of its English one is used in both, as names are."""
_RARER_STEM = 0.3
"""In Zipf frequency: a stem is at least half as frequent as a form of it."""
_STEP = 0.25
"""Frequencies are rounded to this, so that the words come in long sorted runs, which compress well."""


class _Sorter:
    """Tells the kinds of word apart."""

    def __init__(self, code: str, spellers: Path) -> None:
        self._code = code
        self._own, self._english = (
            Hunspell("index", hunspell_data_dir=str(spellers / f"dictionary-{name}")) for name in (code, "en")
        )
        # The English speller is American, and SCOWL has the other spellings.
        self._extra = {word for tier, words in BuiltIn().tiers().items() if tier <= 50 for word in words}

    def kind(self, word: str, zipf: float) -> str | None:
        code = self._code
        if word in _TINY[code].split():
            return BASE
        vowels = _VOWELS + "lr" * (code == "cs" and len(word) > 2)  # VLK and PRST are words
        if len(word) < 2 or set(vowels).isdisjoint("".join(map(letters.without_accent, word))):
            return None
        is_lower = self._own.spell(word) or (code == "en" and word in self._extra)
        if len(word) == 2:
            return BASE if is_lower and zipf >= _TWO_LETTERS and not self._is_english(word, zipf, 1) else None
        if _JUNK.fullmatch(word) and not (code == "de" and len(word) > 7):  # SCHIFFFAHRT
            return None
        if is_lower:
            return OTHER if self._is_english(word, zipf, _BORROWED) else self._form(word)
        if self._own.spell(word.capitalize()):
            form = self._form(word.capitalize())
            if code == "de" and self._is_german_noun(word, zipf):
                return form
            return NAME if form == BASE or zipf >= _INFLECTED_NAME else None
        if len(word) < 4 or self._is_english(word, zipf, 0):
            return None
        return NAME if self._english.spell(word.capitalize()) and not self._english.spell(word) else OTHER

    def _form(self, word: str) -> str:
        stems = [stem.lower() for stem in self._own.stem(word)]
        if self._code == "de":
            # This speller lists many plurals as stems, and derives KATZE from KATZ. A true stem is not much rarer.
            stems += [word.lower().removesuffix(ending) for ending in ("n", "en", "e", "s", "es")]
            least = wordfreq.zipf_frequency(word, "de") - _RARER_STEM
            stems = [stem for stem in stems if stem != word.lower() and self._own.spell(stem.capitalize())]
            return INFLECTED if any(wordfreq.zipf_frequency(stem, "de") >= least for stem in stems) else BASE
        return BASE if not stems or word.lower() in stems else INFLECTED

    def _is_german_noun(self, word: str, zipf: float) -> bool:
        """Nouns have capitals too. A name is one that English has as a name, or uses about as much."""
        if self._english.spell(word):
            return not self._is_english(word, zipf, 1)
        return not self._english.spell(word.capitalize()) and _english_zipf(word) < zipf - _SHARED

    def _is_english(self, word: str, zipf: float, margin: float) -> bool:
        return self._code != "en" and _english_zipf(word) > zipf + margin and self._english.spell(word)

    def spellings(self, word: str) -> list[str]:
        """wordfreq writes ß as ss."""
        if self._code != "de" or "ss" not in word:
            return [word]
        each = [word, *(f"{word[: ss.start()]}ß{word[ss.end() :]}" for ss in re.finditer("ss", word))]
        return [one for one in each if self._own.spell(one) or self._own.spell(one.capitalize())] or [word]


@cache
def _english() -> dict[str, float]:
    return dict(wordfreq.get_frequency_dict("en"))


def _english_zipf(word: str) -> float:
    return 9 + log10(_english().get(word, 1e-9))


def _entries(code: str, spellers: Path) -> Iterator[tuple[str, str, float]]:
    sorter, shares = _Sorter(code, spellers), wordfreq.get_frequency_dict(code)
    alphabet = re.compile("[а-яё]+" if code == "ru" else f"[a-z{_ACCENTED[code]}]+")
    kept: Counter[str] = Counter()
    for rank, token in enumerate(wordfreq.top_n_list(code, max(_RANKS.values()))):
        zipf = 9 + log10(shares[token])
        if alphabet.fullmatch(token):
            for word in sorter.spellings(token):
                if (kind := sorter.kind(word, zipf)) and rank < _RANKS[kind] and kept[kind] < _MOST[kind]:
                    kept[kind] += 1
                    yield word, kind, zipf
        elif re.fullmatch(r"[a-z]+'(t|ll|re|ve|m)|(it|that|let|what|there)'s|aujourd'hui", token) and zipf >= 4:
            yield token.replace("'", ""), OTHER, zipf  # a message has no apostrophes


def write(code: str, spellers: Path) -> None:
    """One word a line, under headings "# kind zipf", the most frequent first."""
    entries = list(_entries(code, spellers))
    known = {outline(word) for word, kind, _ in entries if kind != OTHER}
    sections, seen = defaultdict(list), set()
    for word, kind, zipf in entries:
        # An unknown word that differs from a known one only in its accents is a misspelling.
        if word not in seen and (kind != OTHER or code == "en" or outline(word) not in known):
            seen.add(word)
            sections[-round(zipf / _STEP) * _STEP, kind].append(word)
    lines = [line for (zipf, kind), words in sorted(sections.items()) for line in (f"# {kind} {-zipf}", *sorted(words))]
    (PACKAGE / "data" / f"words-{code}.txt").write_bytes(("\n".join(lines) + "\n").encode())


if __name__ == "__main__":
    write(sys.argv[1], Path(sys.argv[2]))
