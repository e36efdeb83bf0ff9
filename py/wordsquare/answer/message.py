"""Split the unused letters into words, if they read as language.

A reading is weighed by its gain: the log odds of its letters as words of the language, against the same letters as
filler. Filler reaches a gain of g less than once in e**g times, whatever its length.
"""

from bisect import insort
from collections.abc import Container, Sequence
from itertools import accumulate, chain
from math import inf, log
from operator import itemgetter
from typing import NamedTuple

from ..language.frequencies import OTHER, Section
from ..language.languages import Language
from ..language.pairs import Pairs
from ..model import letters

MAX_LETTERS = 10_000
"""No more are read. A puzzle's message is a few sentences at most."""
_LONGEST_WORD = 24
_BLOCK = 80
"""Words are looked up for this many letters at a time. Filler is given up within one block."""
_WHOLE = 3.0
"""The gain that a message needs if it uses every letter. A common word of five letters has more."""
_BEFORE_FILLER = 9.0
"""The gain that it needs if filler follows, as chance then has a try at every length."""
_SPLIT = 0.5
"""What each word costs when readings are compared. Frequencies alone make EL LA of ELLA, as both parts are common."""
_PAIRED = 0.8
"""The weight of what pairs say. They were counted in other text than messages."""
_RIVALS = 4
"""So many readings of each length are kept, as the next word may favour one that is behind."""
_ELIDED = {"fr": {*"cdjlmnst", "qu"}, "it": {*"cdl"}}
"""These lost an apostrophe, and are words only before a vowel or H."""
_ELIDING = {"fr": {"le", "la", "de", "je", "me", "te", "se", "ne", "que"}}
"""These lose their vowel before another, so LEAU is not LE AU."""
_MISSPELLED = 6.0
"""What a word costs if it has an accent where the list has none. A missing accent is free, as many grids have none."""
_RUDE = 6.0
"""What a rude word costs, so that THE PEN IS stays three words."""
_UNATTESTED = 3.0
"""What a word costs that no spelling dictionary knows. Many are two words run together, like Italian DACCORDO."""
# Articles and prepositions, and after the bar conjunctions. The lists are model-written.
_GRAMMAR = {
    "en": "a an the my your our their of at as from than | and or but",
    "es": "a de en con por para el la los las un una del al | y o pero",
    "fr": "a de en par pour sur le la les un une du des au | et ou mais",
    "de": "der die das den dem des im am zum zur von | und oder aber",
    "it": "a di da in con per il lo la i le un una del al | e o ma",
    "pt": "a o as os de em com por para um uma do da no na ao | e ou mas",
    "nl": "de het een te | en of maar",
    "pl": "w z o u do na od po za dla | i a lub ale",
    "cs": "v z s k o u do na od po za pro | a nebo ale",
    "ru": "в с к о у на из от по за для | и а или но",
}
_DANGLING = 4.0
"""What an article or preposition costs before a conjunction or the end, or unelided. A fiftieth as common."""
_ENDING = 6.0
"""How much a reading to the last letter may lose to one that stops short, and still be preferred."""
_UNKNOWN = -12.0
"""The gain of a word that is not in the list. It takes a few sure words to make up for one."""
_UNKNOWN_LETTER = -0.1
"""And for each of its letters, so that it swallows no more of them than it must."""
_LONGEST_UNKNOWN = 14
_NUMBER = -1.0
"""The gain of a run of digits, which says nothing either way, and is not worth splitting."""
_HOPELESS = 20.0
"""Reading stops once it has fallen this far behind its best, which filler does within some dozens of letters."""
_FOREIGN = log(1e-4)
"""The share of a letter that the language does not have."""
_FEWEST_DISTINCT = 3
"""AAAAAA and HAHAHA are padding."""


class _Reading(NamedTuple):
    """Of the first so many cells."""

    gain: float
    word: str = ""
    """The last one, folded."""
    start: int = 0
    before: _Reading | None = None


def message_of(unused: str, language: Language, rude: Container[str] = ()) -> str | None:
    """The words in lower case, spelled as the grid spells them. Filler after the last word is left out."""
    cells = letters.clusters(letters.lower(unused[:MAX_LETTERS]))
    if len(set(cells)) < _FEWEST_DISTINCT:
        return None
    # Most leftovers are filler, which single words can tell, and then the pairs are never read.
    message = _split(cells, language, None, ())
    if message and (language.pairs or any(word in rude for word in message.split())):
        return _split(cells, language, language.pairs, rude) or message
    return message


def _split(cells: Sequence[str], language: Language, pairs: Pairs | None, rude: Container[str]) -> str | None:
    plain = {cell: letters.without_accent(letters.fold(cell)) for cell in set(cells)}
    keys = [plain[cell] for cell in cells]
    shares = language.frequencies.of_letters
    as_filler = {key: sum(shares.get(char, _FOREIGN) for char in key) for key in plain.values()}
    as_filler |= {key: -log(len(shares)) for key in as_filler if key.isdigit()}  # a digit is no foreign letter
    like_language = [0.0, *accumulate(map(as_filler.__getitem__, keys))]
    readings = _readings(cells, keys, like_language, language, pairs, rude)
    gains = [each[0].gain if each else -inf for each in readings]

    def words_to(end: int) -> list[str]:
        words, reading = [], readings[end][0]
        while reading.before:
            words.append("".join(cells[reading.start : end]))
            end, reading = reading.start, reading.before
        return words[::-1]

    def is_sure(end: int, bar: float) -> bool:
        """Against filler with the language's letters, and against filler in which all letters are as common."""
        gain = gains[end] + _SPLIT * len(words_to(end))
        return gain + min(0.0, like_language[end] + end * log(len(shares))) >= bar

    best = max(range(len(gains)), key=gains.__getitem__)
    if gains[-1] >= gains[best] - _ENDING and is_sure(len(keys), _WHOLE):
        return " ".join(words_to(len(keys)))
    return " ".join(words_to(best)) if is_sure(best, _BEFORE_FILLER) else None


def _readings(
    cells: Sequence[str],
    keys: list[str],
    as_filler: list[float],
    language: Language,
    pairs: Pairs | None,
    rude: Container[str],
) -> list[list[_Reading]]:
    """For each length, the best reading of that many cells. With pairs, also the next best that end otherwise."""
    elided, folded = _ELIDED.get(language.code, ()), {cell: letters.fold(cell) for cell in set(cells)}
    eliding = _ELIDING.get(language.code, ())
    leaning, joining = (part.split() for part in _GRAMMAR[language.code].split("|"))
    readings: list[list[_Reading]] = [[_Reading(0.0)], *([] for _ in keys)]
    kept = _RIVALS if pairs else 1

    def gain_before(word: str, reading: _Reading) -> float:
        if pairs and reading.word:
            return reading.gain + _PAIRED * pairs.lift(reading.word, word)
        return reading.gain - _DANGLING * (word in joining and reading.word in leaning)

    best, hopeful, looked_up = 0.0, 0, 0
    for start, befores in enumerate(readings[:-1]):
        if not befores or befores[0].gain < best - _HOPELESS:
            if start > hopeful + _LONGEST_WORD:
                break
            continue
        if start >= looked_up:
            looked_up = start + _BLOCK
            runs = (accumulate(keys[at : at + _LONGEST_WORD]) for at in range(start, looked_up))
            words = language.frequencies.among(set(chain.from_iterable(runs)))
        best, hopeful, word, spelled = max(best, befores[0].gain), start, "", ""
        for end, key in enumerate(keys[start : start + _LONGEST_WORD], start + 1):
            word, spelled, before = word + key, spelled + folded[cells[end - 1]], befores[0]
            if word in words and (word not in elided or (end < len(keys) and keys[end][:1] in "aeiouyh")):
                gain, before = max(((gain_before(spelled, one), one) for one in befores), key=itemgetter(0))
                gain += _share(words[word], spelled if spelled != word else None) - (as_filler[end] - as_filler[start])
                gain -= _RUDE * (spelled in rude)
                if spelled in leaning if end == len(keys) else spelled in eliding and keys[end] in "aeiou":
                    gain -= _DANGLING
            elif word.isdigit():
                gain = before.gain + _NUMBER
            elif len(word) <= _LONGEST_UNKNOWN:
                gain = before.gain + _UNKNOWN + _UNKNOWN_LETTER * len(word)
            else:
                continue
            rivals = readings[end]
            if len(rivals) < kept or gain - _SPLIT > rivals[-1].gain:
                insort(rivals, _Reading(gain - _SPLIT, spelled, start, before), key=lambda one: -one.gain)
                del rivals[kept:]
    return readings


def _share(sections: list[Section], accented: str | None) -> float:
    """The log of a word's share of running text. `accented` is how the grid spells it, if that is with an accent."""
    return max(
        (section.zipf - 9) * log(10)
        - (_UNATTESTED if section.kind == OTHER else 0)
        - (_MISSPELLED if accented is not None and accented not in section else 0)
        for section in sections
    )
