"""An answer as JSON."""

import json
from typing import Any

from ..answer.solution import Answer
from ..answer.verdict import FAULTS, Verdict
from ..answer.words import Match, Near, Word

Json = dict[str, Any]


def dumps(value: Json) -> str:
    """Letters stay as they are, and whatever could steer a terminal is escaped."""
    text = json.dumps(value, ensure_ascii=False)
    if text.isprintable():
        return text
    return text.translate({ord(char): json.dumps(char)[1:-1] for char in set(text) if not char.isprintable()})


def as_json(solution: Answer) -> Json:
    return {
        "rows": solution.rows,
        "columns": solution.columns,
        "cells": solution.cells,
        "mask": solution.mask,
        "words": [_word_json(word) for word in solution.words],
        "language": solution.language,
        "unused": solution.unused,
        "message": solution.message,
        "longest": solution.longest,
        "verdict": verdict_json(solution.verdict) | {"rude_matches": _rude_json(solution.verdict)},
        "discovered": [_word_json(word) for word in solution.discovered],
        "skipped": [{"line": one.line, "text": one.text} for one in solution.skipped],
        "doubts": [doubt._asdict() for doubt in solution.doubts],
        "corners": [list(map(list, row)) for row in solution.corners] if solution.corners else None,
        "title": solution.title,
        "page": solution.page,
        "puzzles": solution.puzzles,
        "notes": solution.notes,
    }


def verdict_json(verdict: Verdict) -> Json:
    return {"ok": verdict.ok, **{fault: getattr(verdict, fault) for fault in FAULTS}, "directions": verdict.directions}


def _rude_json(verdict: Verdict) -> Json:
    return {word: list(map(match_json, matches)) for word, matches in verdict.rude_matches.items()}


def match_json(match: Match) -> Json:
    result = vars(match) | {"end": list(match.end), "path": list(map(list, match.path or ()))}
    if not match.path:
        del result["path"]
    return result


def near_json(near: Near) -> Json:
    result = vars(near) | {"breaks": list(near.breaks)}
    result |= {name: [one._asdict() for one in getattr(near, name)] for name in ("differences", "mend")}
    del result["path"]
    return result


def _word_json(word: Word) -> Json:
    result = {
        "word": word.word,
        "directions": word.directions,
        "count": word.count,
        "done": word.done,
        "matches": [match_json(match) for match in word.matches],
        "candidates": [match_json(match) for match in word.candidates],
        "near": [near_json(near) for near in word.near],
    }
    return result | {"capped": True} if word.capped else result
