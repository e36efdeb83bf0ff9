"""The page's side of an edit: its arguments as `editing` takes them, and the result as the page does."""

import re
from typing import Any

from ..editing.changes import Add, Change, Drop, Keep, Mend, Reshape, Respell, edit
from ..editing.texts import Texts
from ..model.puzzle import Options

Json = dict[str, Any]


def edited(grid: str, words: str, rules: Json, change: Change) -> Json:
    options = Options(rules.get("directions", "5"), strict=rules.get("strict", False))
    texts, is_in_place = edit(Texts(grid, words, options, rules.get("puzzle", 1)), change)
    # A word that has only gained or lost its "#" needs no Undo.
    is_lossless = texts.grid == grid and len({re.sub(r"(?m)^#\?? ", "", one) for one in (words, texts.words)}) == 1
    return {"grid": texts.grid, "words": texts.words, "isInPlace": is_in_place, "isLossless": is_lossless}


def change_of(asked: Json) -> Change:
    match asked:
        case {"mend": letters}:
            return Mend({(row, column): letter for row, column, letter in letters})
        case {"respell": place, "spelling": spelling}:
            return Respell(place, spelling)
        case {"add": words}:
            return Add(words)
        case {"keep": place}:
            return Keep(place)
        case {"drop": place}:
            return Drop(place)
    return Reshape(**asked)
