"""Make the profiles that tell the languages apart, from their word lists."""

from collections import Counter, defaultdict
from itertools import pairwise, product
from math import log

from wordsquare.language.languages import LANGUAGES, language_of
from wordsquare.language.profiles import EDGE, STEM, STEP, SYMBOLS
from wordsquare.model import letters

from .tools import DATA

_STEMS = 2800
"""For each language. All of them together must stay under 100 kB, compressed."""
_FLATTENED = 0.5
"""The look of words is learnt from popularity to this power, as it is the rarer words that have no stem."""
_RARE_PAIR = 5e-4
"""After a pair of letters that is rarer than this, only the second one counts. Rows that repeat compress well."""
_SMOOTHING = 1e-4
_DEAREST = 11


def write() -> None:
    """Four lines for each language: its code, its letters, the cost of each letter after each two, and its stems."""
    text = "Made from words-*.txt, and under their licence."
    text += "".join(f"\n#{code}\n{_profile(code)}" for code in LANGUAGES)
    (DATA / "profiles.txt").write_bytes(text.encode())


def _profile(code: str) -> str:
    alphabet: dict[str, float] = defaultdict(float)
    stems: dict[str, float] = defaultdict(float)
    triples: dict[str, float] = defaultdict(float)
    for group in language_of(code).dictionary.groups:
        weight = group.popularity**_FLATTENED
        for letter, count in Counter("".join(group.words)).items():
            alphabet[letter] += count * weight
        for word in ("".join(map(letters.without_accent, word)) for word in group.words):
            if len(word) >= 4 and word.isascii():
                stems[word[:STEM]] += group.popularity
                padded = EDGE * 2 + word + EDGE
                for at in range(len(word) + 1):
                    triples[padded[at : at + 3]] += weight
    total = sum(alphabet.values())
    shares = " ".join(f"{letter} {weight / total:.2g}" for letter, weight in sorted(alphabet.items()))
    popular = sorted(stems, key=lambda stem: (-stems[stem], stem))[:_STEMS]
    return "\n".join([shares, _costs(triples), _front_coded(sorted(popular))])


def _costs(triples: dict[str, float]) -> str:
    total = sum(triples.values()) or 1
    after: dict[str, dict[str, float]] = defaultdict(lambda: dict.fromkeys(SYMBOLS, 0.0))
    for triple, weight in triples.items():
        for context in triple[:2], triple[1]:
            after[context][triple[2]] += weight / total
    costs = []
    for first, second in product(SYMBOLS, repeat=2):
        row = _mixed(after[second], dict.fromkeys(SYMBOLS, 1 / len(SYMBOLS)))
        if sum(after[first + second].values()) > _RARE_PAIR:
            row = _mixed(after[first + second], row)
        costs += [min(_DEAREST, round(-log(share) / STEP)) for share in row.values()]
    return "".join(chr(ord("a") + cost) for cost in costs)


def _mixed(seen: dict[str, float], expected: dict[str, float]) -> dict[str, float]:
    total = sum(seen.values()) + _SMOOTHING
    return {symbol: (seen[symbol] + _SMOOTHING * expected[symbol]) / total for symbol in SYMBOLS}


def _front_coded(stems: list[str]) -> str:
    entries = []
    for before, stem in pairwise(["", *stems]):
        shared = max(length for length in range(len(stem)) if before.startswith(stem[:length]))
        entries.append(f"{shared}{stem[shared:]}")
    return "".join(entries)


if __name__ == "__main__":
    write()
