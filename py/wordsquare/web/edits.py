"""What the page's corrections mean. Each gives the new texts, and what else of the puzzle changes with them."""

import json
from typing import Any

from ..answer.repair import Fault
from ..answer.solution import Answer
from ..editing.changes import Add, Change, Drop, Keep, Mend, Reshape, Respell, edit
from ..editing.texts import Texts
from ..model import letters
from ..model.directions import ALL, from_digits
from ..model.errors import PuzzleError
from ..model.phrasing import plural, quote
from ..output.repair import Repair
from .faults import masked
from .showing import Json, cell_at


def corrected(texts: Texts, answer: Answer, scan: str, asked: Json) -> Json:
    match asked:
        case {"mend": typed}:
            cells = {answer.puzzle.grid.place(cell): _letter(letter) for cell, letter in typed}
            # That settles any doubt about a cell, also if the letter is the same.
            doubts = [one for one in json.loads(scan)["doubts"] if tuple(one[:2]) not in cells] if scan else None
            return _edited(texts, Mend(cells)) | {"settled": doubts}
        case {"respell": place, "spelling": spelling}:
            return _edited(texts, Respell(place, spelling))
        case {"add": words}:
            return _added(texts, answer, words)
        case {"keep": place}:
            return _edited(texts, Keep(place))
        case {"drop": place}:
            return _edited(texts, Drop(place))
    return _edited(texts, Reshape(**asked))


def repaired(texts: Texts, answer: Answer, fault: Any) -> Json:
    """All faults, or one."""
    done = Repair(answer, None, fault and Fault(*fault))
    left = [one._replace(word=masked(one.word)) if one.fault == "rude" else one for one in done.remaining]
    reasons = [one.sentence for one in left[:2]] + [f"More faults remain: {len(left) - 2:,}."] * (len(left) > 2)
    if not done.fixed:
        raise PuzzleError(" ".join(reasons) or "There is nothing to repair.")
    said = [one.sentence for one in done.fixed if not one.changes]
    if done.changes:
        said.append(f"Changed {plural(len(done.changes), 'cell')}.")
    new, is_in_place = done.applied_to(texts)
    result = {"grid": new.grid, "words": new.words, "isInPlace": is_in_place, "message": " ".join(said + reasons)}
    return result | {"repaired": [cell_at(answer, one.row, one.column) for one in done.changes]}


def traced(texts: Texts, answer: Answer, cells: list[int]) -> Json:
    """A drag along the board: that match of a listed word counts, or else the letters are one more word."""
    grid = answer.puzzle.grid
    for word in answer.words:
        for path in (list(hit.path) for hit in (word.hits() if word.count else [])):
            if path in (cells, cells[::-1]):  # it may be dragged from either end
                choice = [word.word, list(map(grid.place, path)) if word.count > 1 else None]
                same = {"grid": texts.grid, "words": texts.words, "isInPlace": True}
                return same | {"choice": choice, "message": f"Marked {quote(word.word)} there."}
    if not all(map(grid.cell, cells)):
        raise PuzzleError("A word cannot cross an empty cell.")
    is_lower = answer.shown and not any(word.word.isupper() for word in answer.shown)
    text = "".join(map(letters.lower if is_lower else letters.capital, map(grid.cell, cells)))
    way = next(way for way in ALL if way.down * grid.width + way.right == cells[1] - cells[0])
    if way not in from_digits(texts.options.directions):
        raise PuzzleError(f"{quote(text)} runs {way.name}, and that direction is switched off under Options.")
    # With no list, the marked discoveries become one. Otherwise the dragged word would take their place.
    words = list(dict.fromkeys([*([] if answer.words else (word.word for word in answer.shown)), text]))
    return _added(texts, answer, words) | {
        "choice": [text, list(map(grid.place, cells))],
        "message": f"Added {quote(text)} to the list.",
    }


def _added(texts: Texts, answer: Answer, words: list[str]) -> Json:
    """The first word on a list would otherwise end the discovery, and be too little to tell the language by."""
    rules: Json = {"discover": answer.discovers}
    if not answer.words and answer.language != "en":
        rules["language"] = answer.language
    return _edited(texts, Add(words)) | {"rules": rules}


def _edited(texts: Texts, change: Change) -> Json:
    new, is_in_place = edit(texts._replace(options=texts.options._replace(choose=())), change)
    return {"grid": new.grid, "words": new.words, "isInPlace": is_in_place}


def _letter(typed: str) -> str:
    if typed in letters.HOLES:
        return ""
    if len(letters.clusters(typed)) > 2 or not letters.has_letters(typed):
        raise PuzzleError(f"{quote(typed)} is not a letter. Type one letter, or a full stop for an empty cell.")
    return typed
