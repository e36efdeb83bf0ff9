"""How often the message is split exactly right, and how often filler is taken for no message."""

import random
import re

from wordsquare.answer.message import message_of
from wordsquare.language.languages import LANGUAGES, language_of

from .lab import heading, row
from .sentences import sentence
from .vocabulary import dataset, fillers, plain

SENTENCES, FILLERS = 300, 1000
ENOUGH = 100
"""Mimesis has everyday sentences for some languages. For English it has questions from a forum."""


def run(lab):
    rng = random.Random(lab.seed)
    heading("Language", "Generated", "Followed by filler", "Everyday", "Null: even", "Null: language-like")
    for code, name in LANGUAGES.items():
        language, alphabets = language_of(code), fillers(code)
        made = [sentence(code, rng) for _ in range(SENTENCES)]
        everyday = [text for text in dataset(code, "text")["questions" if code == "en" else "text"] if len(text) >= 20]
        rates = [
            _right(made, language, lambda: ""),
            _right(made, language, lambda letters=alphabets[0]: _filler(letters, rng)),
            _right(rng.choices(everyday, k=SENTENCES), language, lambda: "") if len(everyday) > ENOUGH else None,
            *(
                sum(message_of(_filler(letters, rng), language) is None for _ in range(FILLERS)) / FILLERS
                for letters in alphabets
            ),
        ]
        row(name, *("" if rate is None else f"{rate:.1%}" for rate in rates))


def _filler(letters, rng):
    """Half of it short, as that is the most easily taken for a word."""
    return "".join(rng.choices(letters, k=rng.randint(5, rng.choice([15, 150]))))


def _right(texts, language, filler):
    """Every other sentence is without its accents."""
    right = 0
    for number, text in enumerate(texts):
        words = re.findall(
            r"\w+",
            (plain if number % 2 else str)(re.sub("['’]", "", text.lower()) if language.code == "en" else text.lower()),
        )
        right += message_of("".join(words) + filler(), language) == " ".join(words)
    return right / len(texts)
