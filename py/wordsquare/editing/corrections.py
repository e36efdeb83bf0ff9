"""What the user of the page can overrule. Each correction gives new texts for Grid and Words."""

import re
from contextlib import suppress
from itertools import islice
from typing import Any

from ..answer.words import Word
from ..model import letters
from ..model.errors import PuzzleError
from ..model.grid import Cells
from ..model.puzzle import Puzzle, Rival, Skipped
from ..solver import solve
from .rewriting import Listed, grid_text, list_text

_MOST_TRIES = 5


def correct(grid: str, words: str, rules: dict[str, Any], change: dict[str, Any]) -> dict[str, Any]:
    """`change` has one of: `columns`, `swap`, `rival`, `keep` (a skipped line's place), `drop` or `respell` (a
    word's) and `mend` (cells, each with its new letter).
    """
    solution = solve(grid, words, **rules, columns=change.get("columns"))
    puzzle = solution.puzzle
    read = puzzle.rival if "rival" in change and puzzle.rival else puzzle
    cells = read.grid.cells()
    if "mend" in change:
        mended: str | None = grid
        for cell, letter in change["mend"]:
            row, column = (at - 1 for at in read.grid.place(cell))
            before = list(cells[row])
            cells[row][column] = in_case_of(cells, letter)
            mended = mended and _mended_in_place(mended, words, rules, before, column, cells, row)
        if mended:
            return {"grid": mended, "words": words, "isInPlace": True}
    if "swap" in change:
        cells = list(map(list, zip(*cells, strict=True)))
    has_list = bool(words.strip())
    listed = puzzle if has_list else read
    entries = _entries(listed, rules)
    left_out = list(puzzle.skipped)
    if "respell" in change:
        place = change["respell"]
        entries[place] = (respelled(solution.words[place]) or entries[place][0], entries[place][1])
        if texts := _respelled_in_place({"words": words, "grid": grid}, rules, puzzle, place, entries[place][0]):
            return texts | {"isInPlace": True}
    if "keep" in change:
        entries.append((" ".join(left_out.pop(change["keep"]).text.lstrip("#? ").split()).strip(":,;| "), ""))
    if "drop" in change:
        left_out.append(Skipped(0, entries.pop(change["drop"])[0]))
    if change.keys() & {"keep", "drop", "respell"}:
        if not has_list or puzzle.has_unused_list or not all(one.is_of_list for one in puzzle.skipped):
            return {"grid": grid_text(cells), "words": list_text(cells, entries, left_out)}
        is_lossless = bool(entries) and words.strip() == list_text(cells, _entries(puzzle, rules), puzzle.skipped)
        return {"grid": grid, "words": list_text(cells, entries, left_out), "isLossless": is_lossless}
    doubted = [one for one in left_out if one.could_be_word]
    return {"grid": grid_text(cells), "words": words if has_list else list_text(cells, entries, doubted)}


def with_words(grid: str, typed: str, rules: dict[str, Any], added: list[str]) -> str:
    """The text of Words with more lines. It is written afresh only if it cannot simply be added to."""
    puzzle = solve(grid, typed, **rules).puzzle
    known = set(puzzle.words)
    new = [word for word in added if word not in known]
    if rules.get("strict"):
        return "\n".join(typed.splitlines() + [f"{word.lower()} {rules['directions']}" for word in new])
    longer = "\n".join([typed.rstrip(), *new]).lstrip("\n")
    with suppress(PuzzleError):
        if solve(grid, longer, **rules).puzzle.words == puzzle.words + new:
            return longer
    return list_text(puzzle.grid.cells(), _entries(puzzle, rules) + [(word, "") for word in new])


def respelled(word: Word) -> str | None:
    """A missing word as its best near match spells it, in its own case and with its spaces, if that differs."""
    if not (near := word.near):
        return None
    typed, reads = letters.clusters(word.word), letters.clusters(near[0].reads)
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


def in_case_of(cells: Cells, letter: str) -> str:
    """A letter in the case of the grid's others."""
    text = "".join(map("".join, cells))
    is_lower = sum(map(str.islower, text)) > sum(map(str.isupper, text))
    return letters.lower(letter) if is_lower else letters.capital(letter)


def _mended_in_place(
    text: str, words: str, rules: dict[str, Any], before: list[str], column: int, cells: Cells, row: int
) -> str | None:
    """The text with just that letter changed, so that its title, its layout and its other puzzles stay."""
    parts = [f"({re.escape(cell)})" if at == column else re.escape(cell) for at, cell in enumerate(before) if cell]
    for found in islice(re.finditer(r"[^\w\n]*".join(parts), text), _MOST_TRIES if before[column] else 0):
        mended = text[: found.start(1)] + cells[row][column] + text[found.end(1) :]
        with suppress(PuzzleError):
            if solve(mended, words, **rules).puzzle.grid.cells() == cells:
                return mended
    return None


def _respelled_in_place(
    texts: dict[str, str], rules: dict[str, Any], puzzle: Puzzle, place: int, new: str
) -> dict[str, str] | None:
    """The texts with just that word changed, in whichever of them holds the list."""
    wanted = (puzzle.grid.cells(), [*puzzle.words[:place], new, *puzzle.words[place + 1 :]])
    for half, text in texts.items():
        for found in islice(re.finditer(re.escape(puzzle.words[place]), text), _MOST_TRIES):
            changed = texts | {half: text[: found.start()] + new + text[found.end() :]}
            with suppress(PuzzleError):
                again = solve(changed["grid"], changed["words"], **rules).puzzle
                if (again.grid.cells(), again.words) == wanted:
                    return changed
    return None


def _entries(read: Puzzle | Rival, rules: dict[str, Any]) -> list[Listed]:
    return [
        (word, typed * (typed != rules["directions"])) for word, typed in zip(read.words, read.directions, strict=True)
    ]
