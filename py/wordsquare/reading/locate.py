"""Find the grid among titles, lists and answer keys.

Equal lines in a row make a run. The most promising runs are each grown into a whole grid, and the one in which most
of the other lines can be found wins.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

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
    edges = Edges(sheet, seed)
    span = edges.grown()
    located = sheet.built(span)
    if isinstance(located, PuzzleError):
        raise located
    located.notes.extend(edges.notes)
    copies = {line.number for block in _blocks(sheet, span, edges.spacing) for line in _copy(sheet, span, seed, block)}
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
    return max(letters, 0.1) * height * weight


def _blocks(sheet: Sheet, span: range, spacing: int) -> Iterator[list[Line]]:
    """The lines outside the grid, from one blank line to the next."""
    for side in sheet.lines[: span.start], sheet.lines[span.stop :]:
        starts = [at for at, line in enumerate(side) if not at or line.gap > spacing]
        yield from (side[start:stop] for start, stop in pairwise([*starts, len(side)]))


def _copy(sheet: Sheet, span: range, seed: range, block: list[Line]) -> list[Line]:
    """The block, if it repeats the grid. Any other grid is an error: it could be the rest of this one."""
    look = sheet.lines[seed.start].look
    rows = [line for line in block if line.split.style is Style.LETTERS and not line.split.letters.isdigit()]
    if len(rows) < 2:
        rows = [line for line in block if line.look == look]
        if len(rows) < max(3, len(block) - 2):
            return []
    if sheet.repeats(span, rows):
        return [line for line in block if line.number <= rows[-1].number or line.split.width == 1]
    if sheet.found(span, clues(text for line in rows for text in (line.text, line.split.letters))):
        return []
    raise fault(sheet.name, rows[0].number, "a second grid begins here. Remove it, or what parts it from the first.")
