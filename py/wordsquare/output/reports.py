"""A solution in words: the report, the hints, the answers table and JSON."""

from typing import Any

from ..answer.solution import Answer
from ..answer.verdict import FAULTS, Verdict
from ..answer.words import Match, Near, Word
from ..model import letters
from ..model.directions import from_digits
from ..model.grid import BORDER, HOLE
from ..model.phrasing import plural, printable, some
from ..model.puzzle import Puzzle
from ..search import MAX_MATCHES, Hit
from ..search.lookup import Lookup

_RED, _PLAIN = "\x1b[1;31m", "\x1b[0m"
_CAPPED = "The search was capped at its work limit."
_MOST_KEY_LINES = 400
_MOST_SHOWN_CELLS = 10_000
_REASONS = {
    "direction": "that direction is not allowed",
    "wrap": "it runs over the edge",
    "changed": "one letter differs",
    "added": "the grid has one letter more",
    "dropped": "the grid has one letter fewer",
    "swapped": "two neighbouring letters are exchanged",
    "twice": "it takes two slips",
}


def report(solution: Answer, *, colour: bool = False) -> str:
    lines = [_count_line(word) for word in solution.shown] or ["No word of the dictionary stands out in the grid."]
    lines += ["", board(solution, colour=colour), "", *_leftover_lines(solution)]
    if solution.words and solution.discovers:
        lines += ["", f"Words of '{solution.dictionary.name}' that are in the grid but not on the list:"]
        lines += [_discovery_line(word) for word in solution.discovered] or ["None."]
    return "\n".join(lines) + "\n"


def hint(word: Word, near: Near) -> str:
    place = f"row {near.row}, column {near.column}, {near.direction}"
    but = "but" if near.likely else "but possibly"
    sentence = f"{word.word} is not there, {but} {place} reads {letters.capital(near.reads)}: {_REASONS[near.why]}."
    cells = [
        f"Row {row}, column {column} has {letters.capital(has)}, not {letters.capital(wanted)}."
        for row, column, has, wanted in near.differences
    ]
    return " ".join([sentence, *cells])


def verdict_line(verdict: Verdict) -> str:
    faults = [f"{fault} {some(list(map(printable, words)))}" for fault in FAULTS if (words := getattr(verdict, fault))]
    directions = f" Directions: {', '.join(verdict.directions)}." * bool(verdict.directions)
    return f"{'; '.join(faults) or 'sound'}.{directions}"


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    return {"ok": verdict.ok, **{fault: getattr(verdict, fault) for fault in FAULTS}, "directions": verdict.directions}


def as_html(solution: Answer) -> str:
    """The board and a line of counts, for a notebook."""
    from html import escape  # noqa: PLC0415 - the page has no use for it

    found = (
        f"<p>Found {sum(bool(word.count) for word in solution.shown):,} of {plural(len(solution.shown), 'word')}.</p>"
    )
    if solution.rows * solution.columns > _MOST_SHOWN_CELLS:
        return f"{found}<p>The board of {solution.rows:,} × {solution.columns:,} cells is too large to show.</p>"
    marked = '<td style="text-align:center;color:#c4161c;font-weight:bold">{}</td>'
    rows = (
        "".join(
            marked.format(escape(letters.capital(cell)))
            if mark == "1"
            else f'<td style="text-align:center">{escape(cell)}</td>'
            for cell, mark in zip(row, marks, strict=True)
        )
        for row, marks in zip(solution.cells, solution.mask, strict=True)
    )
    return f"{found}<table><tr>{'</tr><tr>'.join(rows)}</tr></table>"


def doubt_lines(puzzle: Puzzle) -> list[str]:
    lines = []
    for row, column, others in puzzle.doubts:
        cell = puzzle.grid.cell((row - 1) * puzzle.grid.width + column - 1) or "a hole"
        lines.append(f"Row {row}, column {column} was read as {cell}, but may be {' or '.join(others) or 'wrong'}.")
    return lines


def answers_table(solution: Answer) -> str:
    """Each word's first horizontal or vertical match, else its first diagonal one."""
    lines = [f"{'Word':<20} {'Row':>3} {'Col':>4}   Direction", "-" * 42]
    for word, hit in zip(solution.shown, _answers(solution, solution.shown), strict=True):
        row, column = solution.puzzle.grid.place(hit.path[0]) if hit else (0, 0)
        absent = "Search Stopped" if word.capped else "Not Present"
        lines.append(f"{word.word:<20} {row:>3} {column:>4}   {hit.direction.name if hit else absent}")
    return "\n".join(lines) + "\n"


def key(solution: Answer) -> list[tuple[str, str]]:
    """The lines of a printed key: each word, and the place that the answers table gives for it."""
    words, lines = solution.shown[:_MOST_KEY_LINES], []
    for word, hit in zip(words, _answers(solution, words), strict=True):
        place = "{}, {} {}".format(*solution.puzzle.grid.place(hit.path[0]), hit.direction.name) if hit else "not found"
        times = f" ×{word.count:,}{'+' * word.capped}" if word.count > 1 else ""
        lines.append((word.word[:40], "search stopped" if word.capped and not hit else place + times))
    more = len(solution.shown) - len(words)
    return lines + [(f"and {more:,} more", "")] * bool(more)


def as_json(solution: Answer) -> dict[str, Any]:
    return {
        "rows": solution.rows,
        "columns": solution.columns,
        "cells": solution.cells,
        "mask": solution.mask,
        "words": [_word_json(word) for word in solution.words],
        "unused": solution.unused,
        "message": solution.message,
        "longest": solution.longest,
        "verdict": verdict_json(solution.verdict),
        "discovered": [_word_json(word) for word in solution.discovered],
        "skipped": [{"line": one.line, "text": one.text} for one in solution.skipped],
        "doubts": [doubt._asdict() for doubt in solution.doubts],
        "corners": [list(map(list, row)) for row in solution.corners] if solution.corners else None,
        "title": solution.title,
        "page": solution.page,
        "puzzles": solution.puzzles,
        "notes": solution.notes,
    }


def board(solution: Answer, *, colour: bool = False, as_typed: bool = False) -> str:
    """The grid with its marked cells in capitals. A hole is a dot, and long cells are set apart by spaces."""
    grid = solution.puzzle.grid
    width = max((len(letters.clusters(cell)) for cell in grid.spelling().values()), default=1)
    tables = {}
    for mark, case in ("0", letters.lower), ("1", letters.capital):
        spelling = grid.spelling(str if as_typed else case) | {HOLE: "."}
        if width > 1:
            spelling = {char: cell + " " * (width + 1 - len(letters.clusters(cell))) for char, cell in spelling.items()}
        tables[mark] = str.maketrans(spelling)
    cells, marks = BORDER.join(grid.stored()), "0".join(solution.mask)
    parts, at = [], 0
    for run in marks.replace("01", "0 1").replace("10", "1 0").split():
        text = cells[at : at + len(run)].translate(tables[run[0]])
        parts.append(_RED + text + _PLAIN if colour and run[0] == "1" else text)
        at += len(run)
    return "\n".join(map(str.rstrip, "".join(parts).split(BORDER))) if width > 1 else "".join(parts)


def _count_line(word: Word) -> str:
    using = f"using search directions {word.directions}."
    if word.capped and not word.count:
        return f'The search for the word "{word.word}" stopped before any match {using} {_CAPPED}'
    times = f"{word.count} time{'' if word.count == 1 else 's'}"
    if word.capped:
        return f'The word "{word.word}" was found at least {times} {using} {_CAPPED}'
    outcome = f"found {times}" if word.count else "NOT found"
    return f'The word "{word.word}" was {outcome} {using}'


def _discovery_line(word: Word) -> str:
    first = word.matches[0]
    times = f" ({plural(word.count, 'time')})" if word.count > 1 else ""
    return f"{word.word}: row {first.row}, column {first.column}, {first.direction}{times}"


def _leftover_lines(solution: Answer) -> list[str]:
    name, unused = solution.dictionary.name, solution.unused
    if not unused:
        return [
            "There are no unused characters in the wordsquare.",
            f"No letters are left to spell a word of '{name}'.",
        ]
    longest = (
        f"The longest word found in '{name}' using the pattern '{unused}' is: {solution.longest}."
        if solution.longest
        else f"No word in '{name}' can be spelled using the pattern '{unused}'."
    )
    return [f"Unused characters in the wordsquare: {unused}.", longest]


def _answers(solution: Answer, words: list[Word]) -> list[Hit | None]:
    if (
        solution.options.once
        or solution.options.bend
        or solution.options.choose
        or all(word.count <= MAX_MATCHES for word in words)
    ):
        return [min(solution.marked(word) or word.hits(), key=_is_diagonal, default=None) for word in words]
    # A search of its own, because the first straight match can come after the thousand that a word lists.
    level = ["".join(way.key for way in from_digits(word.directions) if not (way.down and way.right)) for word in words]
    straight = Lookup(solution.search, [word.word for word in words], level)
    return [next(iter(straight.hits(place, 1) or word.hits(1)), None) for place, word in enumerate(words)]


def _is_diagonal(hit: Hit) -> bool:
    return bool(hit.direction.down and hit.direction.right)


def _word_json(word: Word) -> dict[str, Any]:
    result = {
        "word": word.word,
        "directions": word.directions,
        "count": word.count,
        "done": word.done,
        "matches": [_match_json(match) for match in word.matches],
        "near": [_near_json(near) for near in word.near],
    }
    return result | {"capped": True} if word.capped else result


def _match_json(match: Match) -> dict[str, Any]:
    result: dict[str, Any] = {
        "row": match.row,
        "column": match.column,
        "direction": match.direction,
        "reads": match.reads,
    }
    return result | {"path": list(map(list, match.path))} if match.path else result


def _near_json(near: Near) -> dict[str, Any]:
    fields = {field: value for field, value in near._asdict().items() if field != "path"}
    return fields | {"likely": near.likely, "differences": [one._asdict() for one in near.differences]}
