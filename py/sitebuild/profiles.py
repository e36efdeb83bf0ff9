"""Make the profiles that tell the languages apart, from their word lists."""

from collections import Counter, defaultdict
from itertools import pairwise, product
from math import log
from string import ascii_uppercase

from wordsquare.language.languages import LANGUAGES, language_of
from wordsquare.language.profiles import EDGE, STEM, STEP, SYMBOLS, Profile
from wordsquare.model import letters

from .tools import DATA

_POPULAR = 3800
"""So many stems of each language are kept for their popularity. The file must stay under 100 kB, compressed."""
_MISTAKEN, _MISTAKEN_ENGLISH = 1000, 5500
"""And so many because their words would be taken for another language's. For English that is the worse mistake."""
_TRIED = 10
"""These are chosen among so many times as many words."""
_FLATTENED = 0.5
"""The look of words is learnt from popularity to this power, as it is the rarer words that have no stem."""
_RARE_PAIR = 1e-3
"""After a pair of letters that is rarer than this, only the second one counts. Rows that repeat compress well."""
_SMOOTHING = 1e-4
_DEAREST = 8


def write() -> None:
    """For each language its code, its letters, and the cost of each letter after each two. Then all their stems."""
    heads, words, stems = {}, {}, {}
    for code in LANGUAGES:
        heads[code], words[code] = _learn(code)
        stems[code] = _best_stems(words[code], _POPULAR)
    drafts = {code: Profile(heads[code], set(stems[code]).__contains__) for code in LANGUAGES if words[code]}
    for code in drafts:
        room = _MISTAKEN_ENGLISH if code == "en" else _MISTAKEN
        rest = [word for word in words[code] if word[:STEM] not in stems[code]][: _TRIED * room]
        worth = {word: words[code][word] ** _FLATTENED * _doubt(word, code, drafts) for word in rest}
        stems[code] |= _best_stems(worth, room)
    text = "".join(f"\n#{part}" for part in [*heads.values(), _merged(stems)])
    (DATA / "profiles.txt").write_bytes(f"Made from words-*.txt, and under their licence.{text}".encode())


def _learn(code: str) -> tuple[str, dict[str, float]]:
    """A profile's three lines, and the popularity of each word of the letters a to z, the highest first."""
    alphabet: dict[str, float] = defaultdict(float)
    triples: dict[str, float] = defaultdict(float)
    words: dict[str, float] = {}
    for group in language_of(code).dictionary.groups:
        weight = group.popularity**_FLATTENED
        for letter, count in Counter("".join(group.words)).items():
            alphabet[letter] += count * weight
        for word in ("".join(map(letters.without_accent, word)) for word in group.words):
            if len(word) >= 3 and word.isascii():
                words.setdefault(word, group.popularity)
                padded = EDGE * 2 + word + EDGE
                for at in range(len(word) + 1):
                    triples[padded[at : at + 3]] += weight
    total = sum(alphabet.values())
    shares = " ".join(f"{letter} {weight / total:.2g}" for letter, weight in sorted(alphabet.items()))
    return "\n".join([code, shares, _costs(triples)]), words


def _best_stems(worth: dict[str, float], most: int) -> set[str]:
    stems: dict[str, float] = defaultdict(float)
    for word, value in worth.items():
        stems[word[:STEM]] += value
    return set(sorted(stems, key=lambda stem: (-stems[stem], stem))[:most])


def _doubt(word: str, code: str, profiles: dict[str, Profile]) -> float:
    """How strongly a word is taken for one of another language, as ZEBRA and MANGO are."""
    chances = {other: profile.chance(word) for other, profile in profiles.items()}
    return log(sum(chances.values()) / chances[code]) ** 2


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


def _merged(stems: dict[str, set[str]]) -> str:
    """For each stem: how many letters it shares with the one before, its others, and a capital for each language."""
    entries = []
    for before, stem in pairwise(["", *sorted(set().union(*stems.values()))]):
        shared = max(length for length in range(len(stem)) if before.startswith(stem[:length]))
        marks = "".join(mark for mark, own in zip(ascii_uppercase, stems.values(), strict=False) if stem in own)
        entries.append(f"{shared}{stem[shared:]}{marks}")
    return "".join(entries)


if __name__ == "__main__":
    write()
