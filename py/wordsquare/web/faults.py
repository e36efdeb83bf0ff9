"""The verdict, as Check shows it."""

from collections.abc import Sequence

from ..answer.solution import Answer
from ..answer.verdict import FAULTS
from ..editing.spellings import misspelt
from ..model import letters
from ..model.phrasing import plural, some
from ..search import MAX_MATCHES, Hit
from .showing import MOST_MATCHES, Json, as_match

_MOST_FAULTS, _MOST_PLACES = 200, 100
"""Of each kind, and for each."""


def verdict(answer: Answer) -> Json:
    result: Json = {"title": answer.title or "", "count": 0, "faults": [], "remarks": []}
    if sum(min(word.count, MAX_MATCHES) for word in answer.words) > MOST_MATCHES:
        return result | {"line": "Not checked: there are too many matches"}
    found, words = answer.verdict, answer.words
    spellings = misspelt(answer, found.places["missing"][:_MOST_FAULTS])
    for kind, places in found.places.items():
        for place in places[:_MOST_FAULTS]:
            word, elsewhere = words[place], found.misdirected.get(place) if kind == "missing" else None
            why = {
                "missing": "runs in a direction that is not allowed" if elsewhere else "is missing",
                "repeated": f"is there {plural(word.count, 'time')}",
                "nested": "is only inside another word",
            }[kind]
            if place in spellings:
                why = f"is spelt {spellings[place]} in the grid"
            result["faults"].append(_fault(kind, word.word, place, word.word[:40], why, word.hits(_MOST_PLACES)))
    for text, hits in list(found.rude_hits.items())[:_MOST_FAULTS]:
        result["faults"].append(_fault("rude", text, -1, masked(text), "is a rude word", hits))

    counts = {fault: len(getattr(found, fault)) for fault in FAULTS}
    line = ", ".join(f"{count:,} {fault}" for fault, count in counts.items() if count)
    if doubled := [words[place].word for place in found.doubled]:
        result["remarks"].append(f"Listed twice: {some(doubled)}.")
    if found.directions:
        result["remarks"].append(f"Uses {plural(len(found.directions), 'direction')}: {', '.join(found.directions)}.")
    doubts = sum(one.could_be_word for one in answer.skipped)
    usual = f"No faults, but skipped {plural(doubts, 'line')}" if doubts else "No faults"
    return result | {"line": line or (usual if words else "No list to check"), "count": sum(counts.values())}


def masked(word: str) -> str:
    return letters.capital(word[0]) + "•" * (len(word) - 1)


def _fault(kind: str, word: str, place: int, label: str, why: str, hits: Sequence[Hit]) -> Json:
    matches = list(map(as_match, hits[:_MOST_PLACES]))
    return {"kind": kind, "word": word, "place": place, "label": label, "why": why, "matches": matches}
