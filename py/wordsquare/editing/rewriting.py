"""A puzzle written out as plain text that reads back the same. This is how a user's corrections are kept."""

import json
from collections.abc import Sequence
from contextlib import suppress

from ..model.directions import ALL_KEY
from ..model.errors import PuzzleError
from ..model.grid import HOLE, Cells
from ..model.letters import clusters
from ..model.puzzle import Puzzle, Skipped
from ..solver import solve
from ..sources import Row

Listed = tuple[str, str]
"""A word, and its directions if they are not the puzzle's own."""


def grid_text(cells: Cells) -> str:
    rows = [[cell or "." for cell in row] for row in cells]
    width = max(len(clusters(cell)) for cell in {cell for row in rows for cell in row})
    spaced = "\n".join(" ".join(cell + HOLE * (width - len(clusters(cell))) for cell in row).rstrip() for row in rows)
    # Packed rows are easier on a phone's narrow field, but only a space keeps long cells and marks apart.
    forms = ["\n".join(map("".join, rows))] * (width == 1 and len(rows[0]) > 16) + [
        spaced,
        "\n".join(map("\t".join, rows)),
    ]
    for form in forms:
        with suppress(PuzzleError):
            puzzle = solve(form, "?").puzzle
            if puzzle.grid.cells() == cells and not puzzle.rival:  # a list could tip a close call
                return form
    return "[\n" + ",\n".join(json.dumps(row, ensure_ascii=False) for row in cells) + "\n]"


def list_text(cells: Cells, entries: Sequence[Listed], left_out: Sequence[Skipped] = ()) -> str:
    """One word a line. What is left out follows as comments, so that it can still be made a word."""
    lines = [f"{word} {directions}".rstrip() for word, directions in entries]
    if not lines:
        return ""
    comments = "".join(f"\n#{'?' * one.could_be_word} {one.text.lstrip('#? ')}" for one in left_out)
    for form in "\n".join(lines), "\n".join(f"- {line}" for line in lines):
        with suppress(PuzzleError):
            if solve(cells, form + comments).puzzle.words == [word for word, _ in entries]:
                return form + comments
    return json.dumps(lines, ensure_ascii=False, indent=0) + comments


def puzzle_text(puzzle: Puzzle) -> str:
    """The grid and the list in one text."""
    cells = puzzle.grid.cells()
    entries = [(word, typed * (typed != ALL_KEY)) for word, typed in zip(puzzle.words, puzzle.directions, strict=True)]
    grid, words = grid_text(cells), list_text(cells, entries)
    for form in f"{grid}\n\n{words}".rstrip(), f"{grid}\n\nWords:\n{words}":
        with suppress(PuzzleError):
            again = solve(form).puzzle
            if (again.grid.cells(), again.words) == (cells, puzzle.words):
                return form
    return json.dumps({"grid": cells, "words": [" ".join(entry).rstrip() for entry in entries]}, ensure_ascii=False)


def rows_text(rows: Sequence[Row]) -> str:
    return "".join("\n" * (1 + bool(row.gap)) + row.text for row in rows).lstrip("\n")


def so_far(text: str) -> tuple[Cells, str] | None:
    """If only the end of the last row is still to be typed: the cells with holes in its place, and a line to say so."""
    above, _, last = text.rstrip().rpartition("\n")
    if not 0 < len(last.strip()) < len(above.rpartition("\n")[2].strip()):
        return None
    try:
        done, row = solve(above), solve(last)
    except PuzzleError:
        return None
    if done.words or row.rows > 1 or row.columns >= done.columns:
        return None
    cells = [*done.cells, row.cells[0] + [""] * (done.columns - row.columns)]
    return cells, f"Row {len(cells):,}: {row.columns:,} of {done.columns:,}"
