"""Mend a puzzle's faults. A plan is made and the result is judged, and steps that added a fault are planned anew."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...model.errors import PuzzleError
from ...model.phrasing import quote
from ...search import Hit
from ..solution import Answer
from .plan import Lessons, Plan, Step
from .survey import Fault, Survey, faults_of, is_open

__all__ = ["MAX_FAULTS", "Fault", "Mended", "repair"]

MAX_FAULTS = 1000
_ATTEMPTS = 20
"""So many ways to mend one fault may each add another before it is left alone."""
_MOST_MOVES, _MOVING_WORK = 60, 6_000_000
"""Each move that is tried is a whole repair, so fewer are tried as the faults times the cells grow."""
_HARMFUL = "every change that was tried adds another fault"


class Mended(NamedTuple):
    steps: list[Step]
    remaining: dict[Fault, str]
    """With the reason for each."""


def repair(answer: Answer, only: Fault | None = None, *, move: bool = False) -> Mended:
    """With `move`, a word may be given another place where nothing else helps."""
    if not answer.words:
        raise PuzzleError("There is no word list to repair the grid by.")
    missing = {word.word for word in answer.words if not word.count}
    if len(missing) > MAX_FAULTS or len(faults := faults_of(answer)) > MAX_FAULTS:
        raise PuzzleError(f"The puzzle has more than {MAX_FAULTS:,} faults, which is the limit for a repair.")
    wanted = [fault for fault in faults if only is None or fault.is_like(only)]
    if only and not wanted:
        raise PuzzleError(f"{quote(only.word)} is not among the puzzle's {quote(only.kind)} words.")
    if not wanted:
        return Mended([], {})

    survey, moved = Survey(answer, faults), dict[int, Fault]()
    best = _attempt(survey, wanted, moved)
    tries = min(_MOST_MOVES, _MOVING_WORK // (len(wanted) * (survey.grid.size + 2000))) if move else 0
    for fault, word in islice(_in_the_way(survey, list(best.remaining)), tries):
        if fault in best.remaining and word not in moved:
            other = _attempt(survey, wanted, moved | {word: fault})
            if other.remaining.keys() < best.remaining.keys():
                best, moved[word] = other, fault
    return best


def _attempt(survey: Survey, wanted: list[Fault], moved: dict[int, Fault]) -> Mended:
    answer, faults, failures = survey.answer, survey.faults, Counter[Fault]()
    lessons = Lessons(set(), {})
    while True:
        plan = Plan(survey, [fault for fault in wanted if failures[fault] < _ATTEMPTS], lessons, moved)
        if plan.loses_a_word:
            return Mended([], dict.fromkeys(wanted, _HARMFUL))
        changed = answer.puzzle._replace(grid=survey.grid.changed(plan.changes))
        after = faults_of(answer.with_puzzle(changed)) if plan.changes else faults
        if not (added := list(_added(faults, after))):
            reasons = plan.reasons | dict.fromkeys(failures, _HARMFUL)
            return Mended(plan.steps, {fault: reasons.get(fault, _HARMFUL) for fault in wanted if fault in after})
        failures.update({step.fault for fault, hits in added for step in _learn(lessons, fault, hits, plan.steps)})


def _learn(lessons: Lessons, fault: Fault, hits: list[Hit], steps: list[Step]) -> list[Step]:
    """Gives the steps that may have added this fault. A typo has one mend, so what that spells is broken first."""
    cells = {cell for hit in hits for cell in hit.path}
    blamed = [step for step in steps if not cells.isdisjoint(step.changes)]
    blamed = blamed or [step for step in steps if not cells.isdisjoint(step.hit.path)] or steps
    for step in blamed:
        if step.action == "mended" and fault.kind in ("repeated", "rude"):
            known = lessons.spelled.setdefault(step.key, [])
            if new := [(fault, hit) for hit in hits if (fault, hit) not in known and hit.path != step.hit.path]:
                known += new
                continue
        lessons.banned.add(step.key)
    return blamed


def _in_the_way(survey: Survey, faults: list[Fault]) -> Iterator[tuple[Fault, int]]:
    """For each fault, the words whose moving might help. Short ones take fewer changes."""
    words = [word for word, hits in survey.places.items() if len(hits) == 1 and not is_open(survey.answer, word)]
    words.sort(key=lambda word: len(survey.listed.keys[word]))
    for fault in faults:
        cells = {cell for hit in survey.faults[fault] for cell in hit.path}
        for word in words:
            if fault.kind in ("missing", "nested") or not cells.isdisjoint(survey.places[word][0].path):
                yield fault, word


def _added(before: dict[Fault, list[Hit]], after: dict[Fault, list[Hit]]) -> Iterator[tuple[Fault, list[Hit]]]:
    """Each fault that is new or has new places, with those places."""
    for fault, hits in after.items():
        known = {frozenset(hit.path) for hit in before.get(fault, ())}
        new = [hit for hit in hits if frozenset(hit.path) not in known]
        if fault not in before or (new and known and fault.kind != "nested"):
            yield fault, new
