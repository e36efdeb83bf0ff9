"""What `check` says of one puzzle, and of them all."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..answer.solution import Answer
from ..answer.words import Match, Near, match_of
from ..model.phrasing import plural, printable, quote, some
from . import reports
from .json import Json, match_json, near_json, verdict_json

_STATUSES = {"sound": "sound", "unsure": "unsure", "faulty": "with faults", "error": "not checked"}
_PREDICATES = {
    "misdirected": reports.MISDIRECTED,
    "repeated": "is in more places than it is listed",
    "nested": "is only inside another word",
    "rude": "is a rude word",
}
_MOST_MATCHES = 100


class Finding(NamedTuple):
    fields: Json
    lines: list[str]
    """A summary, and then the details."""


class _Fault(NamedTuple):
    kind: str
    word: str
    sentences: list[str]
    matches: Sequence[Match] = ()
    near: Sequence[Near] = ()


def finding(answer: Answer, name: str, is_alone: bool) -> Finding:
    """`name` is that of the file, and of the puzzle unless it is alone there."""
    about = {"title": answer.title, "page": answer.page}
    if answer.puzzle.origin and (answer.page > 1 or not is_alone):
        name += f", {answer.puzzle.origin}"
    if answer.title:
        name += f", {quote(answer.title)}"
    if not answer.words:
        fields, lines = failure(name, "It has no word list to check.")
        return Finding(fields | about, lines)

    faults, skipped = list(_faults(answer)), [one for one in answer.skipped if one.could_be_word]
    capped = [word.word for word in answer.words if word.capped]
    kinds = groupby(faults, lambda fault: "wrong direction for" if fault.kind == "misdirected" else fault.kind)
    summary = [f"{kind} {some([fault.word for fault in alike])}" for kind, alike in kinds]
    doubts = {"skipped line": len(skipped), "cell": len(answer.doubts), "word": len(capped)}
    if unsure := [plural(count, noun) for noun, count in doubts.items() if count]:
        summary.append(f"unsure of {' and '.join(unsure)}")
    ways = f" Directions: {', '.join(answer.verdict.directions)}." if answer.verdict.directions else ""
    lines = [
        f"{name}: {'; '.join(summary) or 'sound'}.{ways}",
        *(sentence for fault in faults for sentence in fault.sentences),
        *(f"{quote(one.text)} was skipped, but could be a word." for one in skipped),
        *reports.doubt_lines(answer.puzzle),
        *answer.puzzle.cautions,
        *(f"The search for {word} stopped at its work limit." for word in capped),
    ]
    status = "faulty" if faults else "unsure" if unsure else "sound"
    fields = (
        about
        | {"language": answer.language, "status": status}
        | verdict_json(answer.verdict)
        | {"ok": status == "sound"}
    )
    fields |= {
        "faults": list(map(_fault_json, faults)),
        "skipped": [{"line": one.line, "text": one.text} for one in skipped],
        "doubts": [doubt._asdict() for doubt in answer.doubts],
        "capped": capped,
        "cautions": list(answer.puzzle.cautions),
    }
    return Finding(fields, lines)


def failure(name: str, error: str, page: int | None = None) -> Finding:
    return Finding({"title": None, "page": page, "status": "error", "ok": False, "error": error}, [f"{name}: {error}"])


def as_text(found: Finding) -> str:
    return "\n  ".join(map(printable, found.lines))


def totals(statuses: Counter[str], files: int) -> str:
    counts = ", ".join(f"{statuses[status]:,} {said}" for status, said in _STATUSES.items() if statuses[status])
    return f"{plural(statuses.total(), 'puzzle')} in {plural(files, 'file')}: {counts}."


def _faults(answer: Answer) -> Iterator[_Fault]:
    verdict, words = answer.verdict, answer.words
    for word in (words[at] for at in verdict.places["missing"] if at not in verdict.misdirected):
        near = word.near
        hints = [reports.hint(word, one) for one in near] or [
            reports.candidates_line(word) or f"{word.word} is not there, and nothing comes close."
        ]
        yield _Fault("missing", word.word, hints, near=near)
    placed = [("misdirected", words[at].word, hits) for at, hits in verdict.misdirected.items()]
    for kind in "repeated", "nested":
        placed += [(kind, words[at].word, words[at].hits(_MOST_MATCHES)) for at in verdict.places[kind]]
    placed += [("rude", word, hits) for word, hits in verdict.rude_hits.items()]
    for kind, text, hits in placed:
        matches = [match_of(answer.search, hit) for hit in hits[:_MOST_MATCHES]]
        places = "; ".join(map(reports.place, matches[:4])) + ("; and elsewhere" if len(matches) > 4 else "")
        yield _Fault(kind, text, [f"{text} {_PREDICATES[kind]}: {places}."], matches)


def _fault_json(fault: _Fault) -> Json:
    matches, near = list(map(match_json, fault.matches)), list(map(near_json, fault.near))
    return {"fault": fault.kind, "word": fault.word, "matches": matches, "near": near}
