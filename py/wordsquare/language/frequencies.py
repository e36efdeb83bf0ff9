"""A language's words and how frequent each is, as `sitebuild/frequencies.py` writes them."""

from collections.abc import Callable
from functools import cached_property
from math import log

from ..model import letters
from .dictionary import respell

# The kinds of word. A spelling dictionary knows the first two in lower case, and a name with a capital.
BASE, INFLECTED, NAME, OTHER = "base", "inflected", "name", "other"
# These come from lists of names, and may also be words of another kind.
COUNTRY, GIVEN = "country", "given"
Spelling = Callable[[str], str]


class Section:
    """Words of one kind and frequency. Making a string of each is most of the cost, so it is put off."""

    def __init__(self, text: str, accented: list[str], spellings: list[Spelling]) -> None:
        self.kind, zipf, self._text = text.rstrip().split(None, 2)
        self.zipf = float(zipf)
        """log10 of how often each of the words occurs in a billion."""
        self._accented, self._spellings = accented, spellings

    def __contains__(self, word: str) -> bool:
        return f"\n{word}\n" in f"\n{self._text}\n"

    @cached_property
    def words(self) -> list[str]:
        """Folded."""
        return self._text.split("\n")

    @cached_property
    def bare(self) -> list[list[str]]:
        """The same words without accents, and in German also with the umlauts spelled out (FUER)."""
        texts = dict.fromkeys(respell(self._text, self._accented, spelling) for spelling in self._spellings)
        return [self.words if text == self._text else text.split("\n") for text in texts]


class Frequencies:
    def __init__(self, path: str, code: str) -> None:
        self._path = path
        self._spellings: list[Spelling] = [letters.without_accent]
        if code == "de":
            self._spellings.append(letters.spelled_out)

    @cached_property
    def sections(self) -> list[Section]:
        """The most frequent first."""
        accented = [letter for letter in self._alphabet if letters.without_accent(letter) != letter]
        with open(self._path, "rb") as file:  # decoded one by one, most sections take a byte a letter
            return [Section(text.decode(), accented, self._spellings) for text in file.read().split(b"#")[1:]]

    def among(self, runs: set[str]) -> dict[str, list[Section]]:
        """Those of the runs that are a word's bare spelling, each with the sections that have it."""
        found: dict[str, list[Section]] = {}
        for section in self.sections:
            for run in set().union(*map(runs.intersection, section.bare)):
                found.setdefault(run, []).append(section)
        return found

    @cached_property
    def of_letters(self) -> dict[str, float]:
        """The log of each letter's share of running text, without accents."""
        shares: dict[str, float] = {}
        for accented, share in self._alphabet.items():
            for letter in letters.without_accent(accented):
                shares[letter] = shares.get(letter, 0) + share
        return {letter: log(share) for letter, share in shares.items()}

    @cached_property
    def _alphabet(self) -> dict[str, float]:
        with open(self._path, encoding="utf-8") as file:
            fields = file.readline().split()
        return dict(zip(fields[::2], map(float, fields[1::2]), strict=True))
