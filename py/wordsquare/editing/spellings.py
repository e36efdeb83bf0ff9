"""How a missing word would be spelled if the grid is right, and when that is the likelier slip."""

from collections.abc import Iterable

from ..answer.solution import Answer
from ..answer.words import Near, Word
from ..model import letters


def misspelt(answer: Answer, missing: Iterable[int]) -> dict[int, str]:
    """Those of these places whose slip is the list's: the dictionary lacks the entry, and has what the grid reads."""
    words = {place: answer.words[place] for place in missing}
    nears = {place: word.near[0] for place, word in words.items() if word.near and word.near[0].likely}
    spellings = {place: text for place, near in nears.items() if (text := respelled(words[place], near))}
    if not spellings:
        return {}
    asked = {letters.fold(text) for place in spellings for text in (spellings[place], words[place].word)}
    known = {word for group in answer.dictionary.groups for word in asked.intersection(group.words)}
    listed = {letters.fold(word.word) for word in answer.words}
    return {
        place: text
        for place, text in spellings.items()
        if letters.fold(text) in known - listed
        and letters.fold(words[place].word) not in known
        and text not in answer.rude
    }


def respelled(word: Word, near: Near) -> str | None:
    """A missing word as a near match spells it, in its own case and with its spaces, if that differs."""
    typed, reads = letters.clusters(word.word), letters.clusters(near.reads)
    keys = {at: key for at, key in enumerate(letters.search_keys(typed)) if key}
    places, cells = list(keys), letters.search_keys(reads)

    def agrees(at: int) -> bool:
        return letters.without_accent(keys[places[at]]) in (letters.without_accent(cells[at]), letters.WILDCARD)

    most = min(len(places), len(cells))
    head = next((at for at in range(most) if not agrees(at)), most)
    tail = next((at for at in range(most - head) if not agrees(-1 - at)), most - head)
    if head == len(places) == len(cells):
        return None
    wrong = places[head : len(places) - tail]
    start = wrong[0] if wrong else places[head - 1] + 1 if head else 0
    right = [letters.capital(cell) if word.word.isupper() else cell for cell in reads[head : len(reads) - tail]]
    text = "".join([*typed[:start], *right, *typed[wrong[-1] + 1 if wrong else start :]]).strip()
    return letters.capital(text[0]) + text[1:] if word.word[0].isupper() else text
