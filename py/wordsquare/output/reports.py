"""An answer in words: the report, the board and the hints."""

from ..answer.solution import Answer
from ..answer.words import Match, Near, Word
from ..model import letters
from ..model.grid import BORDER, HOLE
from ..model.phrasing import plural, some
from ..model.puzzle import Puzzle

MISDIRECTED = "is there only in a direction that is not allowed"
_RED, _PLAIN = "\x1b[1;31m", "\x1b[0m"
_CAPPED = "The search was capped at its work limit."
_MOST_SHOWN_CELLS = 10_000
_MOST_CANDIDATES = 3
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


def place(match: Match | Near) -> str:
    return f"row {match.row}, column {match.column}, {match.direction}"


def hint(word: Word, near: Near) -> str:
    if near.why == "direction" and near.likely:
        return f"{word.word} {MISDIRECTED}: {place(near)}."
    but = "but" if near.likely else "but possibly"
    sentence = (
        f"{word.word} is not there, {but} {place(near)} reads {letters.capital(near.reads)}: {_REASONS[near.why]}."
    )
    cells = [
        f"Row {row}, column {column} has {letters.capital(has)}, not {letters.capital(wanted)}."
        for row, column, has, wanted in near.differences
    ]
    harm = [f"Mending it there would break {some(near.breaks)}."] if near.breaks else []
    return " ".join([sentence, *cells, *harm])


def candidates_line(word: Word) -> str:
    """What an entry with blanks, or a clue, may stand for. Empty for any other."""
    if not (matches := word.candidates):
        return ""
    readings = [f"{letters.capital(match.reads)} ({place(match)})" for match in matches[:_MOST_CANDIDATES]]
    more = f", or {len(matches) - len(readings):,} more" if len(matches) > len(readings) else ""
    return f"{word.word} may be {' or '.join(readings)}{more}."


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
    times = f" ({plural(word.count, 'time')})" if word.count > 1 else ""
    return f"{word.word}: {place(word.matches[0])}{times}"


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
