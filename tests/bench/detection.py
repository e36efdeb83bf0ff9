"""How often the language is recognised, and how often a pattern or a clue has its word among the candidates."""

import random
from string import ascii_lowercase

from generate import plant
from wordsquare import solve
from wordsquare.language.languages import LANGUAGES

from .lab import heading, row
from .languages import MIX
from .vocabulary import fillers, plain, vocabulary

PUZZLES = 180


def run(lab):
    rng = random.Random(lab.seed)
    heading("Language", "8 words listed", "12 listed", "No list")
    totals = [0, 0, 0]
    for code, name in LANGUAGES.items():
        right = [0, 0, 0]
        for number in range(PUZZLES):
            rows, words = _puzzle(code, number, 12, rng)
            for at, puzzle in enumerate([_puzzle(code, number, 8, rng), (rows, words), (rows, None)]):
                right[at] += solve(*puzzle).language == code
        totals = [total + count for total, count in zip(totals, right, strict=True)]
        row(name, *(f"{count / PUZZLES:.1%}" for count in right))
    shares = [100 * total / PUZZLES / len(LANGUAGES) for total in totals]
    row("All", *(f"{share:.1f}%" for share in shares))
    lab.target("The language, from eight listed words", "%", shares[0], least=98)
    lab.target("The language, with no list", "%", shares[2], least=90)
    print()
    _candidates(rng)


def _puzzle(code, number, size, rng):
    """Half are without accents. The filler is the alphabet, the letters of words, or for Latin letters A to Z."""
    spell = plain if number % 2 else str
    words = [spell(word) for kind, count in MIX.items() for word in rng.sample(vocabulary(code)[kind], count)]
    alphabets = [*fillers(code), fillers(code)[0] if code == "ru" else ascii_lowercase]
    return plant(15, 15, rng.sample(words, size), rng, spell(alphabets[number // 2 % 3]))


def _candidates(rng):
    heading("Entries", "Words", "First", "Among the candidates", "Candidates each")
    forms = {"W?????": lambda word: word[0] + "?" * (len(word) - 1), "A clue (6)": lambda word: f"A clue ({len(word)})"}
    for name, form in forms.items():
        offers = []
        for number in range(PUZZLES // 2):
            rows, words = plant(15, 15, rng.sample(vocabulary("en")["words"], 12), rng, fillers("en")[number % 2])
            entries = solve(rows, list(map(form, words)), language="en").words
            offers += [
                (word, [one.reads for one in entry.candidates]) for word, entry in zip(words, entries, strict=True)
            ]
        first, among = (sum(word in offered[:most] for word, offered in offers) / len(offers) for most in (1, None))
        each = sum(len(offered) for _, offered in offers) / len(offers)
        row(name, len(offers), f"{first:.1%}", f"{among:.1%}", f"{each:.1f}")
