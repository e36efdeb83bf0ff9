"""How often the message is split exactly right, and how often filler is taken for no message."""

import random
import re

from wordsquare.answer.message import message_of
from wordsquare.language.dictionary import DATA
from wordsquare.language.languages import LANGUAGES, Language, language_of

from .lab import heading, row
from .sentences import sentence
from .vocabulary import dataset, fillers, plain

SENTENCES, FILLERS, QUESTIONS = 300, 1000, 1500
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
    print()
    _pairs(rng)


def _pairs(rng):
    """Pairs cannot help with a name that no list has, so these questions have only known words."""
    english, unpaired = language_of("en"), Language("en", DATA)
    unpaired.pairs = None
    known = {word for section in english.frequencies.sections for word in section.words}
    texts = [text for text in dataset("en", "text")["questions"] if known.issuperset(_words(text, english))]
    texts = rng.sample(texts, QUESTIONS)
    heading("English questions", "With pairs", "Without")
    row(f"{QUESTIONS:,}", *(f"{_right(texts, language, lambda: ''):.1%}" for language in (english, unpaired)))


def _words(text, language):
    """The list has DONT as one word, but L EAU as two."""
    return re.findall(r"\w+", re.sub("['’]", "", text.lower()) if language.code == "en" else text.lower())


def _filler(letters, rng):
    """Half of it short, as that is the most easily taken for a word."""
    return "".join(rng.choices(letters, k=rng.randint(5, rng.choice([15, 150]))))


def _right(texts, language, filler):
    """Every other sentence is without its accents."""
    right = 0
    for number, text in enumerate(texts):
        words = _words((plain if number % 2 else str)(text), language)
        right += message_of("".join(words) + filler(), language) == " ".join(words)
    return right / len(texts)
