"""Split the unused letters into words, if they read as language.

A reading is weighed by its gain: the log odds of its letters as words of the language, against the same letters as
filler. Filler reaches a gain of g less than once in e**g times, whatever its length.
"""

from itertools import accumulate
from math import inf, log

from .. import letters
from ..languages import Language

MAX_LETTERS = 10_000
"""No more are read. A puzzle's message is a few sentences at most."""
_LONGEST_WORD = 24
_WHOLE = 3.0
"""The gain that a message needs if it uses every letter. A common word of five letters has more."""
_BEFORE_FILLER = 9.0
"""The gain that it needs if filler follows, as chance then has a try at every length."""
_SPLIT = 1.0
"""What each word costs when readings are compared. Frequencies alone make EL LA of ELLA, as both parts are common."""
_ELIDED = {"fr": {*"cdjlmnst", "qu"}, "it": {*"cdl"}}
"""These lost an apostrophe, and are words only before a vowel or H."""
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


def message_of(unused: str, language: Language) -> str | None:
    """The words in lower case, spelled as the grid spells them. Filler after the last word is left out."""
    cells = letters.clusters(letters.lower(unused[:MAX_LETTERS]))
    if len(set(cells)) < _FEWEST_DISTINCT:
        return None
    plain = {cell: letters.without_accent(letters.fold(cell)) for cell in set(cells)}
    keys = [plain[cell] for cell in cells]
    shares = language.frequencies.of_letters
    as_filler = {key: sum(shares.get(char, _FOREIGN) for char in key) for key in plain.values()}
    like_language = [0.0, *accumulate(map(as_filler.__getitem__, keys))]
    gains, starts = _readings(keys, like_language, language)

    def words_to(end: int) -> list[str]:
        words = []
        while end:
            words.append("".join(cells[starts[end] : end]))
            end = starts[end]
        return words[::-1]

    def is_sure(end: int, bar: float) -> bool:
        """Against filler with the language's letters, and against filler in which all letters are as common."""
        gain = gains[end] + _SPLIT * len(words_to(end))
        return gain + min(0.0, like_language[end] + end * log(len(shares))) >= bar

    best = max(range(len(gains)), key=gains.__getitem__)
    if gains[-1] >= gains[best] - _ENDING and is_sure(len(keys), _WHOLE):
        return " ".join(words_to(len(keys)))
    return " ".join(words_to(best)) if is_sure(best, _BEFORE_FILLER) else None


def _readings(keys: list[str], as_filler: list[float], language: Language) -> tuple[list[float], list[int]]:
    """For each length, the gain of the best reading of that many cells, and where its last word starts."""
    words, elided = language.frequencies.of_words, _ELIDED.get(language.code, ())
    gains, starts = [0.0] + [-inf] * len(keys), [0] * (len(keys) + 1)
    best, hopeful = 0.0, 0
    for start in range(len(keys)):
        if gains[start] < best - _HOPELESS:
            if start > hopeful + _LONGEST_WORD:
                break
            continue
        best, hopeful, word = max(best, gains[start]), start, ""
        for end, key in enumerate(keys[start : start + _LONGEST_WORD], start + 1):
            word += key
            if word in words and (word not in elided or (end < len(keys) and keys[end][:1] in "aeiouyh")):
                gain = words[word] - (as_filler[end] - as_filler[start])
            elif word.isdigit():
                gain = _NUMBER
            elif len(word) <= _LONGEST_UNKNOWN:
                gain = _UNKNOWN + _UNKNOWN_LETTER * len(word)
            else:
                continue
            if (total := gains[start] + gain - _SPLIT) > gains[end]:
                gains[end], starts[end] = total, start
    return gains, starts
