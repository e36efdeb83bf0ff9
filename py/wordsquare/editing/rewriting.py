"""A whole puzzle written out as text. Each function takes the plainest form that is known to read back the same."""

import json
import re
from collections.abc import Sequence

from ..language.likeness import LIKE_A_WORD, Likeness
from ..language.phrases import ABOUT_WORDS
from ..model.directions import ALL_KEY
from ..model.errors import PuzzleError
from ..model.grid import Cells, grid_of
from ..model.labels import count_up
from ..model.letters import clusters
from ..model.puzzle import Puzzle, Rival, Skipped
from ..reading.grid.seeds import SMALLEST
from ..reading.grid.traits import NAMES_ITSELF
from ..reading.words.list_lines import LONGEST_PHRASE, NUMBERED, TITLE_LINES, is_mostly_found
from ..search import Search
from ..search.lookup import evidence
from ..sources import Row
from .texts import Texts

Directed = tuple[str, str]
"""A word, and its directions if they are not the puzzle's own."""

_LETTER = r"(?:[^\W\d_]|[?\u0300-\u036f\u0591-\u05bd\u064b-\u0652\u0900-\u0e4e])"
"""A letter, the wildcard, or a mark of Hebrew, Arabic, an Indic script or Thai."""
_PLAIN_WORD = re.compile(rf"(?!o ){_LETTER}+(?:[ '’-]{_LETTER}+)*")
_SURE_SIDE = 6
"""Beside a smaller grid, a list of longer words may be taken for the grid."""
_WIDEST_SPACED = 16
"""Wider rows are packed, to fit a phone's field."""
_LIKE_A_TITLE = 7.0
"""A row that reads more like words than this may pass for a title even with tabs between its letters."""


def entries_of(read: Puzzle | Rival, usual: str = ALL_KEY) -> list[Directed]:
    return [(word, "" if own == usual else own) for word, own in zip(read.words, read.directions, strict=True)]


def grid_text(cells: Cells) -> str:
    between = _between(cells)
    if between is None:
        return "[\n" + ",\n".join(json.dumps(row, ensure_ascii=False) for row in cells) + "\n]"
    if between == " " and len(cells[0]) > _WIDEST_SPACED and _joined(cells, "").replace("\n", "").isalpha():
        between = ""
    return _joined(cells, between)


def list_text(cells: Cells, entries: Sequence[Directed], left_out: Sequence[Skipped] = ()) -> str:
    """One word a line. What is left out follows as comments, so that it can still be made a word."""
    lines, bullet = _lines(entries), _bullet(cells, entries)
    if not lines:
        return ""
    comments = "".join(f"\n{'#?' if one.could_be_word else '#'} {one.text.lstrip('#? ')}" for one in left_out)
    if bullet is None:
        return json.dumps(lines, ensure_ascii=False, indent=0) + comments
    return "\n".join(bullet + line for line in lines) + comments


def puzzle_text(puzzle: Puzzle) -> str:
    """The grid and the list in one text."""
    cells, entries = puzzle.grid.cells(), entries_of(puzzle)
    if not entries:
        return grid_text(cells)
    between, side, lengths = _between(cells), min(len(cells), len(cells[0])), [len(word) for word, _ in entries]
    list_looks_like_grid = min(lengths) < SMALLEST or (side < _SURE_SIDE and max(lengths) > side + 2)
    if between is None or list_looks_like_grid or _bullet(cells, entries) is None:
        return json.dumps({"grid": cells, "words": _lines(entries)}, ensure_ascii=False)
    return f"{_joined(cells, between)}\n\n{list_text(cells, entries)}"


def _between(cells: Cells) -> str | None:
    """A space, a tab if the first row could pass for a title, or None if only JSON is sure."""
    rows = list(map("".join, cells))
    if min(len(cells), len(cells[0])) < SMALLEST or not all(rows):
        return None
    text = "".join(row.replace("ß", "", 1) for row in rows)
    longest = max(len(clusters(cell)) for cell in {cell for row in cells for cell in row})
    firsts, likeness = [row[0] for row in rows], Likeness(rows[max(0, len(rows) // 2 - 6) :][:12])
    doubts = {
        "syllables": longest > 2,
        "both cases": text not in (text.lower(), text.upper()),
        "a heading": any(count_up(row) or NAMES_ITSELF.fullmatch(row) for row in [*rows[:2], *rows[-2:]]),
        "row letters": any(count_up(firsts[at : at + 4]) for at in range(len(rows) - 3)),
        "row numbers": any(map(str.isdecimal, firsts)) and not (text.isdecimal() and all(map(all, cells))),
        "a title": max(map(likeness.of, rows[:2])) > _LIKE_A_TITLE,
    }
    if any(doubts.values()):
        return None
    is_wordy = likeness.of(rows[0]) >= LIKE_A_WORD or likeness.of(rows[0] + rows[1]) >= 2 * LIKE_A_WORD
    return "\t" if longest > 1 or is_wordy else " "


def _bullet(cells: Cells, entries: Sequence[Directed]) -> str | None:
    """What must begin each line to keep a missing phrase whole, or None if only JSON is sure."""
    grid, words = grid_of(cells), [word for word, _ in entries]
    if grid.has_digits and any(own for _, own in entries):
        return None
    if grid.has_digits and all(word.isdecimal() and len(word) > 2 for word in words):
        return ""
    if not all(map(_PLAIN_WORD.fullmatch, words)) or any(map(NUMBERED.match, _lines(entries))):
        return None
    judged = {*words[: TITLE_LINES + 1], *(word for word in words if " " in word)}
    found = evidence(Search(grid, wrap=False, bend=False), judged.union(*map(str.split, judged)))
    missing = [word.split() for word in judged if word not in found]
    phrases = [parts for parts in missing if len(parts) > 1]
    if ABOUT_WORDS.search("\n".join(map(" ".join, missing))) or any(
        len(parts) > LONGEST_PHRASE or is_mostly_found(parts, found) or max(map(len, parts)) < 2 for parts in phrases
    ):
        return None
    return "- " if any(len(parts) > 2 or not found.keys().isdisjoint(parts) for parts in phrases) else ""


def _joined(cells: Cells, between: str) -> str:
    return "\n".join(between.join(cell or "." for cell in row) for row in cells)


def _lines(entries: Sequence[Directed]) -> list[str]:
    return [f"{word} {directions}".rstrip() for word, directions in entries]


def rows_text(rows: Sequence[Row]) -> str:
    return "".join(("\n\n" if row.gap else "\n") + row.text for row in rows).lstrip("\n")


def so_far(text: str) -> tuple[Cells, str] | None:
    """If only the end of the last row is still to be typed: the cells with holes in its place, and a line to say so."""
    above, _, last = text.rstrip().rpartition("\n")
    if not 0 < len(last.strip()) < len(above.rpartition("\n")[2].strip()):
        return None
    try:
        done, row = Texts(above).read(), Texts(last).read().grid
    except PuzzleError:
        return None
    width = done.grid.columns
    if done.words or row.rows > 1 or row.columns >= width:
        return None
    cells = [*done.grid.cells(), row.cells()[0] + [""] * (width - row.columns)]
    return cells, f"Row {len(cells):,}: {row.columns:,} of {width:,}"
