"""Split the unused letters into words, if they read as language.

A reading is weighed by its gain: the log odds of its letters as words of the language, against the same letters as
filler. Filler reaches a gain of g less than once in e**g times, whatever its length.
"""

from collections.abc import Sequence
from itertools import accumulate, chain
from math import inf, log

from ..language.frequencies import OTHER, Section
from ..language.languages import Language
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
_ELIDED = {"fr": {*"cdjlmnst", "qu"}, "it": {*"cdl"}}
"""These lost an apostrophe, and are words only before a vowel or H."""
_ELIDING = {"fr": {"le", "la", "de", "je", "me", "te", "se", "ne", "que"}}
"""These lose their vowel before another, so LEAU is not LE AU."""
_MISSPELLED = 6.0
"""What a word costs if it has an accent where the list has none. A missing accent is free, as many grids have none."""
_UNATTESTED = 3.0
"""What a word costs that no spelling dictionary knows. Many are two words run together, like Italian DACCORDO."""
# Articles and prepositions, and after the bar conjunctions. The lists are model-written.
_GRAMMAR = {
    "en": "a an the | and or but",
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
    gains, starts = _readings(cells, keys, like_language, language)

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


def _readings(
    cells: Sequence[str], keys: list[str], as_filler: list[float], language: Language
) -> tuple[list[float], list[int]]:
    """For each length, the gain of the best reading of that many cells, and where its last word starts."""
    elided, folded = _ELIDED.get(language.code, ()), {cell: letters.fold(cell) for cell in set(cells)}
    eliding = _ELIDING.get(language.code, ())
    leaning, joining = (part.split() for part in _GRAMMAR[language.code].split("|"))
    gains, starts = [0.0] + [-inf] * len(keys), [0] * (len(keys) + 1)
    last = [""] * (len(keys) + 1)
    best, hopeful, looked_up = 0.0, 0, 0
    for start in range(len(keys)):
        if gains[start] < best - _HOPELESS:
            if start > hopeful + _LONGEST_WORD:
                break
            continue
        if start >= looked_up:
            looked_up = start + _BLOCK
            runs = (accumulate(keys[at : at + _LONGEST_WORD]) for at in range(start, looked_up))
            words = language.frequencies.among(set(chain.from_iterable(runs)))
        best, hopeful, word, spelled = max(best, gains[start]), start, "", ""
        for end, key in enumerate(keys[start : start + _LONGEST_WORD], start + 1):
            word, spelled = word + key, spelled + folded[cells[end - 1]]
            if word in words and (word not in elided or (end < len(keys) and keys[end][:1] in "aeiouyh")):
                gain = _share(words[word], spelled if spelled != word else None) - (as_filler[end] - as_filler[start])
                is_stranded = spelled in leaning if end == len(keys) else spelled in eliding and keys[end] in "aeiou"
                if is_stranded or (spelled in joining and last[start] in leaning):
                    gain -= _DANGLING
            elif word.isdigit():
                gain = _NUMBER
            elif len(word) <= _LONGEST_UNKNOWN:
                gain = _UNKNOWN + _UNKNOWN_LETTER * len(word)
            else:
                continue
            if (total := gains[start] + gain - _SPLIT) > gains[end]:
                gains[end], starts[end], last[end] = total, start, spelled
    return gains, starts


def _share(sections: list[Section], accented: str | None) -> float:
    """The log of a word's share of running text. `accented` is how the grid spells it, if that is with an accent."""
    return max(
        (section.zipf - 9) * log(10)
        - (_UNATTESTED if section.kind == OTHER else 0)
        - (_MISSPELLED if accented is not None and accented not in section else 0)
        for section in sections
    )
