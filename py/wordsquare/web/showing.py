"""An answer as data that is ready to paint. static/types.js has the shapes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..answer.near import BATCH
from ..answer.solution import Answer
from ..answer.words import Near, Word
from ..editing import roles
from ..editing.spellings import respelled
from ..language.languages import LANGUAGES
from ..model import letters
from ..model.grid import BORDER
from ..model.phrasing import a_grid, plural, some
from ..output import reports, table
from ..reading import Book
from ..search import MAX_MATCHES, Hit
from ..sources import Source

Json = dict[str, Any]
MOST_MATCHES = 100_000
_MOST_EARLY_MATCHES = 2000
_MOST_PRINTED_CELLS = 40_000
_MOST_CANDIDATES = 50
_COVER = 5
"""So many rows and columns fit a thumbnail."""


def board(answer: Answer) -> Json:
    """The board and the counts, which need no language's data."""
    puzzle, cells, listed = answer.puzzle, answer.puzzle.grid, answer.words
    is_light = sum(word.count for word in listed) <= _MOST_EARLY_MATCHES
    return {
        "rows": answer.rows,
        "columns": answer.columns,
        "cells": BORDER.join(cells.stored()),
        "lower": cells.spelling(letters.lower),
        "capitals": cells.spelling(letters.capital),
        "mask": BORDER.join(answer.mask) if listed else "",
        "listed": _list(answer, listed, len(listed), len(listed), with_matches=is_light),
        "hasUnusedList": puzzle.has_unused_list,
        "listFits": roles.list_fits(answer),
        "bareNote": f"Read {a_grid(answer.rows, answer.columns)} and {plural(len(listed), 'word')}.",
        "title": (answer.title or "")[:200],
        "skipped": [
            {"line": one.line, "text": one.text[:80], "couldBeWord": one.could_be_word} for one in answer.skipped[:1000]
        ],
        "rival": puzzle.rival and f"Read line {puzzle.rival.line} as {'a' if puzzle.rival.is_row else 'no'} row",
        "puzzles": answer.puzzles,
        "hasLostRows": puzzle.is_folded or min(cells.rows, cells.columns) == 1 < cells.size // 8,
        "chosen": list(answer.chosen.items()),
    }


def details(answer: Answer) -> Json:
    missing = [(place, word) for place, word in enumerate(answer.words) if not word.count][:BATCH]
    clues = [place for place, word in missing if letters.clue_length(word.word)]
    key = table.key(answer) if answer.rows * answer.columns <= _MOST_PRINTED_CELLS else []
    nears = ((place, word.near) for place, word in missing if place not in clues)
    return {
        "mask": BORDER.join(answer.mask),
        "matches": _matches(answer, answer.words, len(answer.words)),
        "discovered": _list(answer, answer.discovered, 0 if answer.words else answer.likely, answer.likely),
        "discovers": answer.discovers,
        "isGame": answer.is_game,
        "shouldBend": answer.should_bend,
        "near": {place: _near_place(answer, near[0]) for place, near in nears if near},
        "clues": clues,
        "unused": answer.unused,
        "unusedCount": len(letters.clusters(answer.unused)),
        "longest": answer.longest,
        "language": LANGUAGES[answer.language],
        "key": [("".join(map(letters.capital, letters.clusters(word))), place) for word, place in key],
        "report": reports.report(answer),
        "notes": answer.notes,
    }


def close_up(answer: Answer, kind: str, place: int, text: str) -> Json:
    """Every place that one word has, could have, or nearly has. A typed word is sought as if it were the only one."""
    if kind == "typed":
        answer, place = _with_only(answer, text), 0
    words = answer.discovered if kind == "discovered" else answer.words
    if place >= len(words):
        return {"steps": []}
    word, cell = words[place], answer.puzzle.grid.cell
    hits, is_open = word.hits(), letters.has_blanks(word.word)

    def step(hit: Hit, kind: str) -> Json:
        reads = "".join(letters.capital(cell(at)) for at in hit.path) if is_open or kind == "candidate" else ""
        return {"match": as_match(hit), "kind": kind, "reads": reads}

    if candidates := word.candidate_hits()[:_MOST_CANDIDATES]:
        steps = [step(hit, "candidate") for hit in candidates]
        hits = candidates
    else:
        steps = [step(hit, "match") for hit in hits] or [_near(answer, word, near) for near in word.near]
    result: Json = {"steps": steps, "count": word.count}
    chosen = answer.chosen_hits.get(word._place)
    is_choice = word.count > 1 or chosen is not None or kind == "discovered"
    if is_choice and hits and kind != "typed" and word in answer.shown and not answer.is_game:
        result["chosen"] = -1 if chosen is None else hits.index(chosen[0]) + 1 if chosen and chosen[0] in hits else 0
    return result


def cover(answer: Answer) -> Json:
    """What a kept puzzle is known by."""
    grid = answer.puzzle.grid
    rows, columns = range(min(_COVER, grid.rows)), range(_COVER)
    cells = [
        [letters.capital(grid.cell(y * grid.width + x)) if x < grid.columns else "" for x in columns] for y in rows
    ]
    words = some([word.word for word in answer.words[:100]], 4) if answer.words else ""
    return {"title": answer.title or words or f"{answer.rows} × {answer.columns}, with no list", "rows": cells}


def as_match(hit: Hit) -> list[object]:
    """The direction and the cells. A straight line is only its start, stride and length."""
    direction, path = hit
    return [direction.name, path.start, path.step, len(path)] if isinstance(path, range) else [direction.name, path]


def cell_at(answer: Answer, row: int, column: int) -> int:
    return (row - 1) * answer.puzzle.grid.width + column - 1


def _with_only(answer: Answer, text: str) -> Answer:
    """It is read as a list's entry is, so that the same characters are refused."""
    entry = Book(Source("Grid", ["ab", "cd"]), Source("Words", [text])).puzzle(1)
    puzzle = answer.puzzle._replace(words=entry.words, directions=entry.directions)
    return Answer(puzzle, answer.given, answer.options._replace(choose=(), once=False), answer.tongue)


def _near_place(answer: Answer, near: Near) -> Json:
    return {
        "match": [near.direction, [cell_at(answer, *place) for place in near.path]],
        "kind": "near" if near.likely else "near possible",
        "differs": [cell_at(answer, one.row, one.column) for one in near.differences],
    }


def _near(answer: Answer, word: Word, near: Near) -> Json:
    changes = [f"{letters.capital(one.has)} to {letters.capital(one.wanted)}" for one in near.mend]
    return _near_place(answer, near) | {
        "sentence": reports.hint(word, replace(near, differences=())).removeprefix(f"{word.word} "),
        "mend": [[cell_at(answer, one.row, one.column), one.wanted] for one in near.mend],
        "change": " and ".join(changes) if len(changes) < 3 else plural(len(changes), "letter"),
        "spelling": respelled(word, near),
    }


def _list(answer: Answer, words: Sequence[Word], shown: int, likely: int, *, with_matches: bool = True) -> Json:
    """A list by columns. Its first `shown` words are in the mask."""
    return {
        "words": [word.word for word in words],
        "counts": [word.count for word in words],
        "capped": [place for place, word in enumerate(words) if word.capped] if answer.options.bend else [],
        "shown": shown,
        "likely": likely,
        "matches": _matches(answer, words, shown) if with_matches else {},
    }


def _matches(answer: Answer, words: Sequence[Word], shown: int) -> dict[int, list[list[object]]]:
    found = {place: word for place, word in enumerate(words) if word.count}
    is_heavy = sum(min(word.count, MAX_MATCHES) for word in found.values()) > MOST_MATCHES
    limit = 1 if answer.is_game else max(1, MOST_MATCHES // len(found)) if is_heavy else MAX_MATCHES
    return {
        place: list(map(as_match, answer.marked(word, limit) if place < shown else word.hits(limit)))
        for place, word in found.items()
    }
