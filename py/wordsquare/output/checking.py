"""A verdict on every puzzle in a file."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ..answer.verdict import Verdict
from ..language.languages import Language
from ..model.errors import PuzzleError
from ..model.phrasing import plural, printable
from ..model.puzzle import Options
from ..solver import solve_each
from ..sources import Source
from . import reports


class Outcome(NamedTuple):
    file: str
    puzzle: int
    verdict: Verdict | None = None
    error: str = ""
    is_one_of_several: bool = False
    unsure: str = ""
    """What was left in doubt when it was read."""

    def as_json(self) -> dict[str, Any]:
        result = reports.verdict_json(self.verdict) if self.verdict else {"ok": False, "error": self.error}
        return {"file": self.file, "puzzle": self.puzzle, **result}

    def __str__(self) -> str:
        name = printable(self.file) + f", puzzle {self.puzzle}" * self.is_one_of_several
        return f"{name}: {reports.verdict_line(self.verdict) if self.verdict else self.error}{self.unsure}"


def outcomes(
    path: str, read: Callable[[str], Source], options: Options, encoding: str | None, language: Language
) -> Iterator[Outcome]:
    try:
        source = read(path)
    except PuzzleError as error:
        yield Outcome(path, 1, error=str(error))
        return
    for number, solution in enumerate(solve_each(source, options, encoding, language), 1):
        if isinstance(solution, PuzzleError):
            yield Outcome(path, number, None, str(solution), number > 1)
        elif not solution.words:
            yield Outcome(path, number, None, "It has no word list to check.", solution.puzzles > 1)
        else:
            lines, cells = sum(one.could_be_word for one in solution.skipped), len(solution.doubts)
            unsure = f" Skipped {plural(lines, 'line')} that could be a word." * bool(lines)
            unsure += f" Unsure of {plural(cells, 'cell')}." * bool(cells)
            yield Outcome(path, number, solution.verdict, "", solution.puzzles > 1, unsure)
