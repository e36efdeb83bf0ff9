"""Find the grid among titles, lists and answer keys.

Equal lines in a row make a run. The most promising runs are each grown into a whole grid, and the one in which most
of the other lines can be found wins.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..errors import PuzzleError, check_cells, fault
from .cells import HOLES, Style
from .edges import Edges
from .evidence import Present, clues, merit
from .lines import Line
from .sheet import Located, Sheet

_RIVALS = 4


def locate(name: str, lines: list[Line], listed: Sequence[str], present: Present) -> Located:
    """`listed` is the word list's lines, if it came separately."""
    sheet = Sheet(name, lines, listed, present)
    runs = {run: _promise(sheet, run) for run in _runs(sheet.lines)}
    if not runs:
        problem = (
            "has no letters"
            if not sheet.lines
            else f"has no grid: line {sheet.lines[0].number} is not a row of letters"
        )
        raise PuzzleError(f"{name} {problem}.")
    rivals = sorted(runs, key=runs.__getitem__, reverse=True)[:_RIVALS]
    check_cells(name, len(rivals[0]) * len(list(filter(None, sheet.lines[rivals[0].start].split.cells))))
    rivals = [run for run in rivals if 8 * runs[run] >= runs[rivals[0]]]

    def rating(run: range) -> float:
        try:
            span = Edges(sheet, run).grown()
        except PuzzleError:
            span = run
        usable = span if isinstance(sheet.built(span), Located) else run
        return merit(runs[run], len(sheet.found(usable, sheet.clues_outside(span))))

    seed = max(rivals, key=rating) if len(rivals) > 1 else rivals[0]
    span = Edges(sheet, seed).grown()
    located = sheet.built(span)
    if isinstance(located, PuzzleError):
        raise located
    copies = {line.number for run in runs if run.start not in span for line in _second_grid(sheet, span, seed, run)}
    if copies:
        located.notes.append(f"The grid is repeated from line {min(copies)}, as an answer key, which was not read.")
    before, after = ([line for line in side if line.number not in copies] for side in (located.before, located.after))
    return located._replace(before=before, after=after)


def _runs(lines: list[Line]) -> Iterator[range]:
    """Stretches of lines that look alike. A gap ends one, unless all its lines are spaced out like that."""
    start = 0
    for (style, _), group in groupby(lines, key=lambda line: line.look):
        gaps = [line.gap for line in group]
        usual = min(gaps[1:], default=0)
        cuts = [start, *(start + at for at, gap in enumerate(gaps) if at and gap > usual)]
        start += len(gaps)
        if style is not Style.PROSE:
            yield from map(range, cuts, [*cuts[1:], start])


def _promise(sheet: Sheet, run: range) -> float:
    """Roughly the number of letters, with less credit for whatever could as well be a title or a list."""
    sample = [line.split for line in sheet.lines[run.start : min(run.stop, run.start + 50)]]
    letters = sum(len(split.cells) - sum(map(split.letters.count, HOLES)) for split in sample) / len(sample)
    first = sample[0]
    height = min(len(run), 3 * first.width + len(run) / 1000) if sheet.expects_list else len(run)
    weight = 0.4 if first.style is Style.PACKED and first.has_gap else 1
    if first.style is Style.LETTERS:
        weight = 0.25 if first.width == 2 and "  " in first.body.strip() else 4  # the two sides of a packed ring
    if len(run) == 1:
        weight *= 0.5 if first.indent else 0.1 if first.letters.istitle() or first.letters.isdigit() else 0.25
    return letters * height * weight


def _second_grid(sheet: Sheet, span: range, seed: range, run: range) -> list[Line]:
    """The lines of a run that repeats the grid. Any other grid is an error: it could be the rest of this one."""
    lines, model = sheet.lines[run.start : run.stop], sheet.lines[seed.start]
    style = lines[0].split.style
    if style is Style.LETTERS:
        is_grid = len(lines) > 1 and not "".join(line.split.letters for line in lines).isdigit()
    else:
        is_grid = len(lines) > 2 and lines[0].look == model.look
    if not is_grid:
        return []
    if sheet.repeats(span, lines):
        return lines
    if sheet.found(span, clues(line.split.letters if style is Style.LETTERS else line.text for line in lines)):
        return []
    raise fault(sheet.name, lines[0].number, "a second grid begins here. Remove it, or what parts it from the first.")
