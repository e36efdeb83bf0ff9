"""A repair as its user sees it: the changed cells, what each was for, what remains, and the puzzle as text."""

from functools import cached_property
from typing import NamedTuple

from ..answer.repair import MAX_FAULTS, Fault, Mended, repair
from ..answer.repair.plan import Step
from ..answer.solution import Answer
from ..answer.words import match_of
from ..editing.changes import Edited, Mend, Respell, edit, in_case_of
from ..editing.rewriting import puzzle_text
from ..editing.spellings import misspelt
from ..editing.texts import Texts
from ..model import letters
from ..model.grid import grid_of
from ..model.phrasing import plural, quote
from ..sources import Source, is_file, is_html, text_of
from . import reports
from .json import Json

_CASE_SAMPLE = 10_000
"""So many cells show whether a grid is in capitals."""
_ACTIONS = {
    "mended": "Mended {word} at {at}, which read {old}.",
    "placed": "Placed {word} at {at}.",
    "moved": "Moved {word} to {at}.",
    "broken": "Broke a repeat of {word} at {at}.",
    "defaced": "Broke the rude word {word} at {at}.",
    "cleared": "Took {word} away from {at}.",
}
_STATES = {
    "missing": "is still missing",
    "repeated": "is still repeated",
    "nested": "is still only inside another word",
    "rude": "is a rude word that is still there",
}


class Change(NamedTuple):
    row: int
    column: int
    old: str
    new: str


class Fixed(NamedTuple):
    fault: str
    word: str
    changes: tuple[Change, ...]
    sentence: str


class Remaining(NamedTuple):
    fault: str
    word: str
    why: str

    @property
    def sentence(self) -> str:
        return f"{self.word} {_STATES[self.fault]}: {self.why}."


class Repair:
    def __init__(self, answer: Answer, source: Source | None, only: Fault | None = None, *, move: bool = False) -> None:
        """`source` is what the whole puzzle was read from, if that is one thing."""
        self._spellings, words = _spellings(answer, only), answer.puzzle.words
        self.respelled = {words[place]: text for place, text in self._spellings.items()}
        if self.respelled:
            words = [self._spellings.get(place, word) for place, word in enumerate(words)]
            chosen = [(word, cells) for word, cells in answer.chosen.items() if cells]
            answer = answer.with_puzzle(answer.puzzle._replace(words=words), chosen)
        mended = Mended([], {}) if only and self.respelled else repair(answer, only, move=move)
        self._answer, self._source = answer, source
        grid = answer.puzzle.grid
        sample = [list(map(grid.cell, range(min(len(grid.flat), _CASE_SAMPLE))))]
        self._in_case = letters.lower if in_case_of(sample, "a") == "a" else letters.capital
        self.fixed = [
            Fixed("missing", old, (), f"Listed {quote(old)} as {quote(new)}, as the grid and the dictionary spell it.")
            for old, new in self.respelled.items()
        ]
        self.fixed += map(self._fixed, mended.steps)
        self.changes = sorted(change for one in self.fixed for change in one.changes)
        self.remaining = [Remaining(*fault, why) for fault, why in mended.remaining.items()]
        self.ok = not self.remaining

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Repair(changes={self.changes}, remaining={self.remaining})"

    @property
    def summary(self) -> str:
        if not (self.fixed or self.remaining):
            return "The puzzle has no faults, so nothing was changed."
        left = f" {plural(len(self.remaining), 'fault')} could not be mended." if self.remaining else ""
        listed = f" and {plural(len(self.respelled), 'word')} of the list" if self.respelled else ""
        return f"Changed {plural(len(self.changes), 'cell')}{listed}.{left}"

    @cached_property
    def text(self) -> str:
        """What `solve` reads. A text that held just this puzzle keeps its title and layout."""
        if (source := self._typed()) and self._answer.puzzles == 1:
            texts, is_in_place = self.applied_to(Texts(source, options=self._answer.options))
            if is_in_place:
                return texts.grid.rstrip("\r\n") + ("\r\n" if "\r\n" in source else "\n")
        cells = self._answer.puzzle.grid.cells()
        for row, column, _, letter in self.changes:
            cells[row - 1][column - 1] = letter
        return puzzle_text(self._answer.puzzle._replace(grid=grid_of(cells))) + "\n"

    def applied_to(self, texts: Texts) -> Edited:
        """The texts that the puzzle was read from, mended."""
        changes: list[Mend | Respell] = [Respell(place, text) for place, text in self._spellings.items()]
        if self.changes:
            changes.append(Mend({(one.row, one.column): one.new for one in self.changes}))
        is_in_place = True
        for change in changes:
            texts, was_spliced = edit(texts, change)
            is_in_place &= was_spliced
        return Edited(texts, is_in_place)

    def to_dict(self) -> Json:
        """What the command prints as JSON."""
        return {
            "ok": self.ok,
            "text": self.text,
            "changes": [
                change._asdict() | {"fault": one.fault, "word": one.word}
                for one in self.fixed
                for change in one.changes
            ],
            "respelled": self.respelled,
            "remaining": [one._asdict() for one in self.remaining],
        }

    def _typed(self) -> str | None:
        """The source, if it is plain text that reads the same with no options. What is printed is UTF-8."""
        source, options = self._source, self._answer.options
        if not source or not isinstance(source.content, str | bytes) or is_file(source.content) or options.columns:
            return None
        text = text_of(source, options.encoding, [])
        return None if is_html(text) else text

    def _fixed(self, step: Step) -> Fixed:
        grid, match = self._answer.puzzle.grid, match_of(self._answer.search, step.hit)
        changes = tuple(
            Change(*grid.place(cell), grid.cell(cell), self._in_case(grid.text_of(code)))
            for cell, code in step.changes.items()
        )
        done = _ACTIONS[step.action].format(word=step.word, at=reports.place(match), old=letters.capital(match.reads))
        cells = [f"Row {row}, column {column} was {old} and is now {new}." for row, column, old, new in changes]
        return Fixed(*step.fault, changes, " ".join([done, *cells]))


def _spellings(answer: Answer, only: Fault | None) -> dict[int, str]:
    """A word that the list misspells is mended there. With too many faults none is, since the repair is refused."""
    missing = [place for place, word in enumerate(answer.words) if not word.count]
    if len(missing) > MAX_FAULTS:
        return {}
    return misspelt(answer, (at for at in missing if not only or only.is_like(Fault("missing", answer.words[at].word))))
