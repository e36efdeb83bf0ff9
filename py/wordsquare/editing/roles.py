"""What a text holds, when nobody has said: a grid, a word list or a dictionary."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Literal

from ..answer.solution import Answer
from ..answer.words import Word
from ..model.errors import PuzzleError
from ..reading import Book
from ..sources import Source
from .texts import Texts, answer_to

Role = Literal["grid", "words", "dictionary"]

_SAMPLE = 4000
"""Characters that are looked at: a screenful says what a text is."""
_FITS = 1 / 3
"""A list is a grid's own if this much of it is found. Chance finds far less, and a faulty puzzle still has more."""
_SHORTEST = 3
"""Shorter words are found in any grid."""
_MOST_LISTED = 1000
"""A longer list that is not found in the grid is a dictionary."""
_SURE_ROWS = 5
"""So many lines of one length, and no English words, are no accident."""


def sort(files: Sequence[tuple[str, str]], grid_in_hand: str, english: Collection[str]) -> tuple[list[Role], bool]:
    """The likeliest role of each file, given as its name and text, and whether all are beyond doubt."""
    texts = [text for _, text in files]
    possible = [_possible_roles(name, text, english) for name, text in files]
    grids = [text for text, roles in zip(texts, possible, strict=True) if "grid" in roles]
    for at, text in enumerate(texts):
        homes = [grid for grid in (*grids, grid_in_hand) if grid != text]
        if "words" in possible[at] and (home := next((grid for grid in homes if fits(grid, text)), None)):
            possible[at] = ["words"]
            if home in texts:
                possible[texts.index(home)] = ["grid"]
        elif possible[at] == ["dictionary", "words"]:
            possible[at] = ["dictionary"]
    roles = [roles[0] for roles in possible]
    lists = [at for at, role in enumerate(roles) if role == "words"]
    if len(lists) == 2 and "dictionary" not in roles and grids:  # the classic three files
        roles[min(lists, key=lambda at: (_share(solved(grids[0], texts[at])), -len(texts[at])))] = "dictionary"
    is_one_puzzle = roles.count("words") <= 1 and ("words" not in roles or roles.count("grid") <= 1)
    return roles, is_one_puzzle and all(len(roles) == 1 for roles in possible)


def is_stray(words: str, former_grid: str, grid: str) -> bool:
    """Whether a list that was left over from the former grid has no business with the new one."""
    alone = solved(grid)
    if alone is None:
        return False
    return len(alone.words) > 1 or list_fits(alone) or belongs_with(words, former_grid, grid)


def belongs_with(words: str, grid: str, other_grid: str) -> bool:
    return not fits(other_grid, words) and fits(grid, words)


def is_another_puzzle(pasted: str, whole: str) -> bool:
    """Whether what was pasted into a grid's text is a puzzle by itself, and makes none together with the rest."""
    alone = solved(pasted)
    if alone is None or min(alone.rows, alone.columns) < _SHORTEST:
        return False
    together = solved(whole)
    return list_fits(alone) or (
        alone.rows >= _SURE_ROWS and not alone.words and (together is None or together.puzzles > 1)
    )


def is_whole_puzzle(source: Source) -> bool:
    """Whether a file holds a grid and that grid's own list."""
    try:
        alone = answer_to(Book(source).puzzle(1))
    except PuzzleError:
        return False
    return min(alone.rows, alone.columns) >= _SHORTEST and len(alone.words) > 1 and list_fits(alone)


def list_fits(solution: Answer) -> bool:
    return _share(solution) >= _FITS


def _possible_roles(name: str, text: str, english: Collection[str]) -> list[Role]:
    """Going by its form alone. The likelier comes first."""
    lines = text[:_SAMPLE].lower().split("\n")
    runs = re.findall(r"[^\W\d_]+", text[:_SAMPLE])
    packed = [line.strip(" \r\t\"',[]") for line in lines if line.strip()]
    rows = max((list(run) for _, run in groupby(packed, len)), key=len, default=[])
    are_words = 2 * sum(row.split()[0] in english for row in rows if row.split()) > len(rows)
    if name.endswith(".dic"):
        return ["dictionary"]
    if 2 * sum(len(run) == 1 for run in runs) > len(runs) or fits(text, None):
        return ["grid"]
    if (
        text.count("\n") > _MOST_LISTED
        and len(rows) > _SURE_ROWS * len(rows[0])
        and len(set(map(len, text.split()))) > 1
    ):
        return ["dictionary", "words"]
    if not are_words and (len(rows) >= _SURE_ROWS or len(rows) == len(packed)) and 3 * len(rows) > len(packed):
        is_sure = len(rows) >= _SURE_ROWS or len(lines[0]) > _SAMPLE / _SURE_ROWS
        return ["grid"] if is_sure else ["grid", "words"] if len(rows) > 1 else ["words", "grid"]
    if text.count("\n") > _MOST_LISTED:
        return ["dictionary", "words"]
    return ["words", "grid"] if len(rows) == len(packed) > 1 else ["words"]


def fits(grid: str, words: str | None) -> bool:
    return _share(solved(grid, words)) >= _FITS


def solved(grid: str, words: str | None = None) -> Answer | None:
    try:
        return answer_to(Texts(grid, (words or "")[:_SAMPLE]).read())
    except PuzzleError:
        return None


def _share(solution: Answer | None) -> float:
    listed: list[Word] = solution.words[:_MOST_LISTED] if solution else []
    return sum(word.count > 0 and len(word.word) >= _SHORTEST for word in listed) / max(len(listed), 1)
