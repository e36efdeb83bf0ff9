"""An edit is a splice: it changes the characters of a cell or a word, and titles, layout and other puzzles stay."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..model import letters
from ..model.errors import PuzzleError
from ..model.grid import Cells
from ..model.puzzle import Puzzle, Skipped
from ..reading.words.entries import bare
from .rewriting import Directed, entries_of, grid_text, list_text
from .texts import Span, Texts, Typed, Unplaced

_COMMENT = re.compile(r"\s*#\?? ")
_BULLET = r"(?:[(\[]?\d+[.)\]] *|[-*+•☐□] +)"
_BULLETED = re.compile(rf"[ \t]*{_BULLET}?")
_BEFORE = re.compile(rf"""{_BULLET}?["'“*]*$""")
_AFTER = re.compile(r"""(?:[ \t][1-9]+(?![\w.)]))?["'”*]*""")
_NEXT_IN_DATA = re.compile(r"""["']\s*[]),]""")
_LAST_IN_DATA = re.compile(r"""(?: \d+)?(["'])(?=,?\s*[])])""")


class Mend(NamedTuple):
    letters: Mapping[tuple[int, int], str]
    """By row and column, counted from 1. A hole is ""."""


class Respell(NamedTuple):
    place: int
    spelling: str


class Add(NamedTuple):
    words: Sequence[str]


class Keep(NamedTuple):
    """Make a word of the skipped line at this place."""

    place: int


class Drop(NamedTuple):
    """The word stays in the text as a comment."""

    place: int


class Reshape(NamedTuple):
    """Fold the grid, swap its rows and columns, or take the rival reading. The grid is then written afresh."""

    columns: int | None = None
    swap: bool = False
    rival: bool = False


Change = Mend | Respell | Add | Keep | Drop | Reshape


class Edited(NamedTuple):
    texts: Texts
    is_in_place: bool
    """If not, a text was written afresh, and has lost its title, its layout and its other puzzles."""


def edit(texts: Texts, change: Change) -> Edited:
    """Where no splice can say it, as for a letter in a hole that is a blank, the text is written afresh."""
    if texts.options.strict and isinstance(change, Add):
        change = Add([word.lower() for word in change.words])
    columns = change.columns if isinstance(change, Reshape) else None
    puzzle = texts._replace(options=texts.options._replace(columns=columns or texts.options.columns)).read()
    cells, entries, left_out = _wanted(puzzle, change, texts.options.directions)
    with suppress(Unplaced, PuzzleError):
        spliced = _spliced(texts, puzzle, change, cells)
        # The reader weighs a text as a whole, so one word more or less can change how it takes another line.
        again = spliced.read()
        now = Counter(entries_of(again, texts.options.directions))
        is_right = now > Counter(entries[:-1]) if isinstance(change, Keep) else now == Counter(entries)
        if is_right and again.grid.cells() == cells:
            return Edited(spliced, True)
    is_of_grid, has_list = isinstance(change, Mend | Reshape), bool(texts.words.strip())
    leaves_grid = isinstance(change, Keep) and not puzzle.skipped[change.place].is_of_list
    if is_of_grid or leaves_grid or (puzzle.words and not has_list) or puzzle.has_unused_list:
        texts = texts._replace(grid=grid_text(cells), options=texts.options._replace(columns=None), number=1)
    if not (is_of_grid and has_list):
        texts = texts._replace(words=list_text(cells, entries, left_out))
    return Edited(texts, False)


def _wanted(puzzle: Puzzle, change: Change, usual: str) -> tuple[Cells, list[Directed], list[Skipped]]:
    """The cells, the words and the comments that the change should leave."""
    read = puzzle.rival if isinstance(change, Reshape) and change.rival and puzzle.rival else puzzle
    cells, entries = read.grid.cells(), entries_of(read, usual)
    left_out = [one for one in puzzle.skipped if one.could_be_word or one.is_of_list]
    match change:
        case Mend(mended):
            for (row, column), letter in mended.items():
                cells[row - 1][column - 1] = in_case_of(cells, letter)
        case Respell(place, spelling):
            entries[place] = spelling, entries[place][1]
        case Add(words):
            entries += [(word, "") for word in words if word not in puzzle.words]
        case Keep(place):
            entries.append((_as_word(puzzle.skipped[place]), ""))
            left_out = [one for one in left_out if one is not puzzle.skipped[place]]
        case Drop(place):
            left_out.append(Skipped(0, " ".join(entries.pop(place)).rstrip()))
        case Reshape(swap=True):
            cells = list(map(list, zip(*cells, strict=True)))
    return cells, entries, left_out


def _spliced(texts: Texts, puzzle: Puzzle, change: Change, cells: Cells) -> Texts:
    grid, words = Typed(texts.grid), Typed(texts.words if texts.words.strip() else "")
    is_in_grid = bool(puzzle.words) and not texts.words.strip()
    listed = grid if is_in_grid else words
    splices: dict[Typed, list[tuple[Span, str]]] = {grid: [], words: []}
    rows = puzzle.typed_rows()
    grid_lines = range(rows[0].line, rows[-1].line + 1) if rows else range(0)
    taken = set(grid_lines if is_in_grid else ())
    match change:
        case Mend(mended):
            for row, column in mended:
                splices[grid].append((grid.cell(puzzle, row - 1, column - 1), cells[row - 1][column - 1] or "."))
        case Respell(place, spelling):
            splices[listed].append((listed.word(puzzle, place), spelling))
        case Add(added):
            new = [word for word in added if word not in puzzle.words]
            if texts.options.strict:
                new = [f"{word} {texts.options.directions}" for word in new]
            splices[listed].append(_appended(listed, puzzle, taken, new))
        case Keep(place):
            skipped = puzzle.skipped[place]
            home = words if skipped.is_of_list else grid
            start, stop = home.line(skipped.line)
            is_near = home is listed and (
                home is words or any(abs(line - skipped.line) < 2 for line in puzzle.word_lines)
            )
            if is_near and (mark := _COMMENT.match(home.plain, start, stop)):
                splices[home].append((mark.span(), ""))
            else:
                is_beside = home is grid and skipped.line in grid_lines
                span = home.find(re.escape(skipped.text), start).span() if is_beside else (start, stop + 1)
                splices[home].append((span, ""))
                splices[listed].append(_appended(listed, puzzle, taken, [_as_word(skipped)]))
        case Drop(place):
            splices[listed] += _dropped(listed, puzzle, taken, place, is_strict=texts.options.strict)
        case _:
            raise Unplaced
    return texts._replace(grid=grid.spliced(splices[grid]), words=words.spliced(splices[words]))


def _appended(text: Typed, puzzle: Puzzle, taken: set[int], words: Sequence[str]) -> tuple[Span, str]:
    """After the list's last word, and written like it. `taken` are the lines that have rows of the grid."""
    if not puzzle.words:
        return (0, 0), "\n".join(words)
    start, stop = text.word(puzzle, max(range(len(puzzle.words)), key=lambda at: (puzzle.word_lines[at], at)))
    if data := _LAST_IN_DATA.match(text.plain, stop):
        return (data.end(), data.end()), "".join(f", {data[1]}{word}{data[1]}" for word in words)
    bullet = _BULLETED.fullmatch(text.plain, text.line_at(start)[0], start)
    parts = re.split(r"(\d+)", bullet[0] if bullet and not taken.intersection(puzzle.word_lines) else "")
    if len(parts) > 1:
        return _below(
            text, puzzle, taken, [f"{parts[0]}{at}{parts[2]}{word}" for at, word in enumerate(words, int(parts[1]) + 1)]
        )
    return _below(text, puzzle, taken, [parts[0] + word for word in words])


def _below(text: Typed, puzzle: Puzzle, taken: set[int], lines: Sequence[str]) -> tuple[Span, str]:
    """New lines under the list, or under the grid if the list is beside it."""
    last, gap = max(puzzle.word_lines), ""
    if last in taken:
        last, gap = max(taken), "\n"
    end = text.line(last)[1]
    return (end, end), gap + "".join(f"\n{line}" for line in lines)


def _dropped(text: Typed, puzzle: Puzzle, taken: set[int], place: int, *, is_strict: bool) -> list[tuple[Span, str]]:
    start, stop = text.word(puzzle, place)
    line, (first, last) = puzzle.word_lines[place], text.line_at(start)
    if is_strict:  # it has no comments
        return [((first, last + 1), "")]
    before, after = _BEFORE.search(text.plain, first, start), _AFTER.match(text.plain, stop, last)
    assert before and after  # both may be empty
    is_data = _NEXT_IN_DATA.match(text.plain, after.end() - 1) and "[" in text.plain[:start]
    if puzzle.word_lines.count(line) == 1 and line not in taken and not is_data:
        return [((first, first), "# ")]
    comment = "# " + text.plain[start : after.end()].rstrip("\"'”*")
    start, stop = before.start(), after.end()
    left, right = text.plain[first:start], text.plain[stop:last]
    if comma := re.match(r"[,;] *", right):
        gone = (start, stop + comma.end()), ""
    elif right.startswith("  "):  # the next column stays where it is
        gone = (start, stop), " " * (stop - start)
    else:
        gone = (first + len(left.rstrip(" ,;")), stop), ""
    end = len(text.plain.rstrip())
    return [gone, ((end, end), f"\n{comment}") if is_data else _below(text, puzzle, taken, [comment])]


def _as_word(skipped: Skipped) -> str:
    """Without the marks that made it a heading or a remark. The search would ignore them."""
    return bare(" ".join(skipped.text.lstrip("#? ").split())).strip(":,;|.!?=_ ")


def in_case_of(cells: Cells, letter: str) -> str:
    """A letter in the case of the grid's others."""
    text = "".join(map("".join, cells))
    is_lower = sum(map(str.islower, text)) > sum(map(str.isupper, text))
    return letters.lower(letter) if is_lower else letters.capital(letter)
