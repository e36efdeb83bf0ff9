"""The words that tell a sentence or a heading from an entry of a list."""

import re

WORDS = r"words?|w[öo]rter|wortliste|palabras|mots|parole|palavras|woorden|słowa|slova|слова"
ABOUT_WORDS = re.compile(rf"(?i)\b(?:{WORDS})(?:\b|bank|list|search)")
GLUE = re.compile(r"(?i)\b(?:[^\W\d]{1,2}|the|and|for|you|all|are|der|die|das|und|les|las|los)\b")


def has_glue(text: str, least: int = 1) -> bool:
    """Whether it has the little words that hold a phrase or a sentence together."""
    return len(GLUE.findall(text)) >= least
