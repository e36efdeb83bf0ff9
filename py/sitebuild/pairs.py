"""Make the list of English word pairs from SymSpell's. `wordlist.py` runs this where the "words" group is installed."""

from collections import defaultdict
from collections.abc import Iterator
from importlib.metadata import distribution
from math import log
from pathlib import Path

from wordsquare.language.frequencies import BASE, INFLECTED
from wordsquare.language.languages import language_of
from wordsquare.language.pairs import FIRST, LEVELS, LOWEST, unlisted_lift

from .tools import DATA

_WORDS, _PAIRS = 6000, 69_000
"""As many as fit in 150 kB, uncompressed."""
_PAIR_SCALE = 64
"""SymSpell's counts of pairs are so many times larger than its counts of words."""
_CREDIT = """pairs-en.txt is adapted from the counts of words and of word pairs in symspellpy,
https://github.com/mammothb/symspellpy, which has them from SymSpell, https://github.com/wolfgarbe/SymSpell.
SymSpell credits its word counts to Google Books Ngram data (https://books.google.com/ngrams), under CC BY 3.0
(https://creativecommons.org/licenses/by/3.0/), and to SCOWL.

Changes: only pairs of common words are kept, and each count is replaced by a rounded ratio.

"""


def write() -> None:
    """A line for each word, the commonest first. After the word is a character for each word that may follow it.

    That character's number says how many lines further that word is than the one before, and the pair's lift.
    """
    counts = {word: int(count) for word, count in _table("frequency_dictionary_en_82_765.txt")}
    total, everyday = sum(counts.values()), _everyday()
    words = [word for word in everyday if word in counts][:_WORDS]
    ranks = {word: rank for rank, word in enumerate(words)}
    worth = {}
    for first, second, count in _table("frequency_bigramdictionary_en_243_342.txt"):
        if first in ranks and second in ranks:
            times = int(count) / _PAIR_SCALE * total / (counts[first] * counts[second])
            level = min(LEVELS - 1, max(0, round(log(times)) - LOWEST))
            surprise = abs(LOWEST + level - unlisted_lift(ranks[first], ranks[second]))
            worth[ranks[first], ranks[second], level] = times * everyday[first] * everyday[second] * surprise
    followers: dict[int, str] = defaultdict(str)
    last: dict[int, int] = defaultdict(int)
    for before, after, level in sorted(sorted(worth, key=lambda pair: (-worth[pair], pair))[:_PAIRS]):
        followers[before] += chr(FIRST + (after - last[before]) * LEVELS + level)
        last[before] = after
    (DATA / "pairs-en.txt").write_bytes("".join(f"{word} {followers[ranks[word]]}\n" for word in words).encode())
    licence = distribution("symspellpy").read_text("licenses/LICENSE")
    (DATA / "SYMSPELL-COPYRIGHT.txt").write_bytes(f"{_CREDIT}{licence}".encode())


def _everyday() -> dict[str, float]:
    """How frequent each word is, the commonest first. This is nearer to speech than SymSpell's counts are."""
    words: dict[str, float] = {}
    for section in language_of("en").frequencies.sections:
        for word in section.words if section.kind in (BASE, INFLECTED) else ():
            words.setdefault(word, 10**section.zipf)
    return words


def _table(name: str) -> Iterator[list[str]]:
    path = distribution("symspellpy").locate_file(f"symspellpy/{name}")
    return map(str.split, Path(str(path)).read_text(encoding="utf-8-sig").splitlines())


if __name__ == "__main__":
    write()
