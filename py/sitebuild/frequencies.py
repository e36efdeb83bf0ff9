"""Make each language's word list. `wordlist.py` runs this where the "words" group is installed.

wordfreq says how frequent a word is, but has lost its capitals, and holds whatever people type. A spelling dictionary
therefore says what kind of word it is. Nothing else of that dictionary is kept. `names.py` adds more names.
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

from wordsquare.language.dictionary import BuiltIn
from wordsquare.language.frequencies import BASE, COUNTRY, GIVEN, INFLECTED, NAME, OTHER
from wordsquare.model import letters

from . import names
from .tools import DATA

# Of each kind, how many are kept, and from how far down wordfreq's list. Setters pick rare words, a message
# needs their inflections, and what no speller knows is mostly junk unless it is frequent.
_MOST = {BASE: 40_000, NAME: 16_000, INFLECTED: 80_000, OTHER: 5000}
_RANKS = {BASE: 220_000, NAME: 220_000, INFLECTED: 150_000, OTHER: 40_000}
_SLAVIC, _SLAVIC_RANK = ("pl", "cs", "ru"), 400_000
"""These have more inflected forms than there is room for, so theirs are chosen from further down."""
_STEM_WEIGHT = 0.5
"""In that choice, a form's own frequency counts twice as much as its stem's."""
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
_LOAN = 3.75
"""The Zipf frequency from which an English word is in use, whatever the dictionary says."""
_ALSO_A_WORD = 5.0
"""The Zipf frequency from which a word that the dictionary also has with a full stop is more than an abbreviation."""
_RARER_PLURAL = 1.5
"""In Zipf frequency: a noun's plural is at least a thirtieth as frequent. A name's is not."""
_PLURALS = {"es": ("s", "es"), "pt": ("s", "es"), "fr": ("s",), "nl": ("s", "en")}
"""The languages in which a plural tells a noun from a name. In the others, names take endings too."""
_MONTHS = ("april", "september", "november", "december")
"""English has these as names, and Dutch as words."""
_ABROAD = 1.75
"""A word that is this much rarer in English than in German is a noun, even if it is also a surname."""
_UNSEEN = 1.0
"""The Zipf frequency of a name that wordfreq lacks: that of its rarest words."""
_FINE = 3.0
"""Frequencies are rounded to a quarter from here up, and to a half below. Long sorted runs compress well."""


class _Sorter:
    """Tells the kinds of word apart."""

    def __init__(self, code: str, spellers: Path) -> None:
        self._code, self._stems = code, names.entries(code, spellers)
        self.names, self._international = names.of_language(code, spellers), names.international(spellers)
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
            is_short = word == "etc" or (f"{word}." in self._stems and zipf < _ALSO_A_WORD)
            if is_short or self._is_english(word, zipf, _BORROWED):
                return OTHER
            return NAME if self._is_mostly_a_name(word, zipf) else self._form(word)
        if self._own.spell(word.capitalize()):
            form = self._form(word.capitalize())
            if code == "de" and self._is_german_noun(word, zipf):
                return form
            return NAME if form == BASE or zipf >= _INFLECTED_NAME else None
        if len(word) < 4 or (zipf < _LOAN and self._is_english(word, zipf, 0)):
            return None
        return NAME if self.is_international(word) or self._is_english_name(word) else OTHER

    def is_international(self, word: str) -> bool:
        return names.spelling(word) in self._international

    def _form(self, word: str) -> str:
        stems = [stem.lower() for stem in self._own.stem(word)]
        if self._code == "de":
            # This speller lists many plurals as stems, and derives KATZE from KATZ. A true stem is not much rarer.
            stems += [word.lower().removesuffix(ending) for ending in ("n", "en", "e", "s", "es")]
            least = wordfreq.zipf_frequency(word, "de") - _RARER_STEM
            stems = [stem for stem in stems if stem != word.lower() and self._own.spell(stem.capitalize())]
            return INFLECTED if any(wordfreq.zipf_frequency(stem, "de") >= least for stem in stems) else BASE
        return BASE if not stems or word.lower() in stems else INFLECTED

    def _is_mostly_a_name(self, word: str, zipf: float) -> bool:
        """Dictionaries have many names in lower case too, for some rare sense: Polish BERLIN is a barge."""
        if self._code == "en" or len(word) < 4 or word in _MONTHS:
            return False
        is_given = word in self.names.given and self._is_english_name(names.spelling(word))
        is_local = self._code in _PLURALS and (is_given or word in self.names.towns)
        is_shared = _english_zipf(word) > zipf - _SHARED and self._is_english_name(word)
        if not (word in self.names.countries or is_local or is_shared):
            return False
        plurals = [wordfreq.zipf_frequency(word + ending, self._code) for ending in _PLURALS.get(self._code, ())]
        return all(plural < zipf - _RARER_PLURAL for plural in plurals)

    def _is_german_noun(self, word: str, zipf: float) -> bool:
        """Nouns have capitals too. Names take no ending but S, are known abroad, and seldom end a compound."""
        noun, (countries, given, towns) = word.capitalize(), self.names
        if word in countries or self._is_english(word, zipf, 1):
            return False
        is_abroad = self.is_international(word) and _english_zipf(word) > zipf - _ABROAD
        is_unusual = not self._english.spell(word) and (is_abroad or (noun in self._stems and word not in self._stems))
        if word in given or word in towns or is_unusual:
            return self._declines(word)
        if word.endswith("s") and any(word[:-1] in each for each in self.names):
            return False
        is_shared = self._english.spell(noun) or _english_zipf(word) >= zipf - _SHARED
        return self._english.spell(word) or not is_shared or self._declines(word)

    def _declines(self, word: str) -> bool:
        noun = word.capitalize()
        endings = () if word + "e" in self.names.given else ("e", "en", "n", "es")  # SIMONE is no plural of SIMON
        return any(noun in self._own.stem(noun + ending) for ending in endings)

    def usefulness(self, word: str, zipf: float) -> float:
        """Of an inflected form. Everyday speech uses any form of a common word, also those that are seldom written."""
        stems: list[float] = [wordfreq.zipf_frequency(stem, self._code) for stem in self._own.stem(word) or [word]]
        return zipf + _STEM_WEIGHT * max(stems)

    def _is_english_name(self, word: str) -> bool:
        return self._english.spell(word.capitalize()) and not self._english.spell(word)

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


def _entries(code: str, sorter: _Sorter) -> Iterator[tuple[str, str, float]]:
    shares = wordfreq.get_frequency_dict(code)
    alphabet = re.compile("[а-яё]+" if code == "ru" else f"[a-z{_ACCENTED[code]}]+")
    kept: Counter[str] = Counter()
    ranks = _RANKS | ({INFLECTED: _SLAVIC_RANK} if code in _SLAVIC else {})
    forms = []
    for rank, token in enumerate(wordfreq.top_n_list(code, max(ranks.values()))):
        zipf = 9 + log10(shares[token])
        if alphabet.fullmatch(token):
            for word in sorter.spellings(token):
                if not (kind := sorter.kind(word, zipf)) or rank >= ranks[kind]:
                    continue
                if kind == INFLECTED:
                    forms.append((word, kind, zipf))
                elif kept[kind] < _MOST[kind]:
                    kept[kind] += 1
                    yield word, kind, zipf
        elif re.fullmatch(r"[a-z]+'(t|ll|re|ve|m)|(it|that|let|what|there)'s|aujourd'hui", token) and zipf >= 4:
            yield token.replace("'", ""), OTHER, zipf  # a message has no apostrophes
    if len(forms) > _MOST[INFLECTED]:
        forms.sort(key=lambda form: -sorter.usefulness(form[0], form[2]))
    yield from forms[: _MOST[INFLECTED]]


def write(code: str, spellers: Path) -> None:
    """One word a line, under headings "# kind zipf", the most frequent first. Above them, each letter's share."""
    sorter = _Sorter(code, spellers)
    listed = dict.fromkeys(sorter.names.given, GIVEN) | dict.fromkeys(sorter.names.countries, COUNTRY)
    entries = list(_entries(code, sorter))
    known = {_outline(word) for word, kind, _ in entries if kind != OTHER}
    sections, seen = defaultdict(list), set()
    for word, kind, zipf in entries:
        # An unknown word that differs from a known one only in its accents is a misspelling.
        is_wanted = kind != OTHER or code == "en" or _outline(word) not in known
        if is_wanted and word not in seen and (word not in listed or kind in (BASE, INFLECTED)):
            seen.add(word)
            sections[_rounded(zipf), kind].append(word)
    for word, kind in listed.items():  # ROSE is there twice, as a word and as a name
        sections[_rounded(max(_UNSEEN, wordfreq.zipf_frequency(word, code))), kind].append(word)
    lines = [_letters(sections)]
    for zipf, kind in sorted(sections, key=lambda key: (-key[0], key[1])):
        lines += [f"# {kind} {zipf}", *sorted(sections[zipf, kind])]
    (DATA / f"words-{code}.txt").write_bytes(("\n".join(lines) + "\n").encode())


def _outline(word: str) -> str:
    """What the spellings of a word share: MÄDCHEN, MADCHEN and MAEDCHEN have one outline."""
    return re.sub("(?<=[aou])e", "", "".join(map(letters.without_accent, word)))


def _rounded(zipf: float) -> float:
    return round(zipf * 4) / 4 if zipf >= _FINE else round(zipf * 2) / 2


def _letters(sections: dict[tuple[float, str], list[str]]) -> str:
    """Every letter of the words, each followed by its share of running text."""
    counts: dict[str, float] = defaultdict(float)
    for (zipf, _), words in sorted(sections.items()):
        for letter, count in Counter("".join(words)).items():
            counts[letter] += count * 10**zipf
    return " ".join(f"{letter} {count / sum(counts.values()):.3g}" for letter, count in sorted(counts.items()))


if __name__ == "__main__":
    for language in sys.argv[2:]:
        write(language, Path(sys.argv[1]))
