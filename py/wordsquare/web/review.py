"""The verdict and the message, which come last because they need data that the first answer does without."""

from typing import Any

from ..answer.near import BATCH
from ..answer.solution import Answer
from ..answer.verdict import FAULTS
from ..editing.changes import respelled
from ..model import letters
from ..model.phrasing import plural
from ..search import MAX_MATCHES, Hit

Json = dict[str, Any]
MOST_MATCHES = 100_000
_MOST_RUDE_MATCHES = 100
_HEADINGS = {
    "missing": "Missing",
    "repeated": "More than once",
    "nested": "Only inside another word",
    "doubled": "Listed twice",
}


def review(solution: Answer) -> Json:
    missing = [(place, word) for place, word in enumerate(solution.words) if not word.count][:BATCH]
    spellings = {place: text for place, word in missing if (text := respelled(word))}
    return {"verdict": _verdict(solution), "message": solution.message, "spellings": spellings}


def as_match(hit: Hit) -> list[object]:
    """The direction and the cells. A straight line is only its start, stride and length."""
    direction, path = hit
    return [direction.name, path.start, path.step, len(path)] if isinstance(path, range) else [direction.name, path]


def _verdict(solution: Answer) -> Json:
    if sum(min(word.count, MAX_MATCHES) for word in solution.words) > MOST_MATCHES:
        line = "Not checked for faults: there are too many matches"
        return {"line": line, "but": "", "faults": [], "rude": [], "directions": ""}
    verdict = solution.verdict
    counts = {fault: len(getattr(verdict, fault)) for fault in FAULTS}
    faults = ", ".join(f"{count:,} {fault}" for fault, count in counts.items() if count)
    ways = verdict.directions
    line = faults
    if solution.words and not faults:  # without a list, an absence of faults says little
        line = "No faults in the puzzle"
    if verdict.doubled:
        line += f"; {plural(len(verdict.doubled), 'word')} listed twice"
    places = verdict.places | {"doubled": verdict.doubled}
    return {
        "line": line,
        "but": f", but with {plural(sum(counts.values()), 'fault')}" if faults else "",
        "faults": [{"heading": _HEADINGS[fault], "places": at} for fault, at in places.items() if at],
        "rude": [
            {
                "word": letters.capital(word),
                "masked": "•" * len(word),
                "count": len(hits),
                "matches": list(map(as_match, hits[:_MOST_RUDE_MATCHES])),
            }
            for word, hits in verdict.rude_hits.items()
        ],
        "directions": f"Uses {plural(len(ways), 'direction')}: {', '.join(ways)}." if ways else "",
    }
