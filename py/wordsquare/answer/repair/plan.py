"""One attempt at a repair: mend the typos, settle which places stay, place what lacks one, and break the rest."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ...model import letters
from ...model.directions import ALL, Directions
from ...search import Hit
from ..nesting import Nesting
from .placing import Room
from .survey import MOST_PLACES, Fault, Survey, is_open

_SCATTER = 7919
"""A prime. Equally good cells and letters are taken in its order, and not always from the top left corner."""
_MESSAGE = "that would change the hidden message"
_MOST_OFFERS = 200
Key = tuple[tuple[int, str], ...]


class Step(NamedTuple):
    fault: Fault
    action: str
    """Of the word at `hit`: "mended", "placed" or "moved"; "broken" if a repeat, "defaced" if rude, or "cleared"."""
    hit: Hit
    changes: dict[int, str]
    word: str
    """The fault's, or another that mending it would have nested or repeated."""

    @property
    def key(self) -> Key:
        return tuple(self.changes.items())


class Lessons(NamedTuple):
    """From earlier attempts, by the key of a step."""

    banned: set[Key]
    spelled: dict[Key, list[tuple[Fault, Hit]]]
    """The repeated and rude words that a mend spells."""


class _Unwanted(NamedTuple):
    fault: Fault
    action: str
    word: str
    hit: Hit
    made_by: Collection[int] = ()
    """The changed cells that are part of it."""

    def is_broken_by(self, changes: Collection[int]) -> bool:
        return any(cell not in self.made_by for cell in self.hit.path if cell in changes)


class Plan:
    def __init__(self, survey: Survey, wanted: Sequence[Fault], lessons: Lessons, moved: Mapping[int, Fault]) -> None:
        """`moved` are the words that give way, each for a fault's sake."""
        self._survey, self._listed, self._wanted, self._lessons = survey, survey.listed, set(wanted), lessons
        self._moved = moved
        self.steps: list[Step] = []
        self.changes: dict[int, str] = {}
        self.reasons: dict[Fault, str] = {}
        self.loses_a_word = False
        self._held = {cell for hit in survey.sure(but=moved) for cell in hit.path}
        self._room = Room(survey.answer.search, self.changes, self._held, survey.message)
        self._ways = survey.ways.copy()
        self._staying = Nesting()
        rude = survey.answer.verdict.rude_hits
        self._unwanted = [
            _Unwanted(one, "defaced", one.word, hit) for one in wanted if one.kind == "rude" for hit in rude[one.word]
        ]

        homeless = [(word, self._fault("missing", word)) for word in survey.typos if not self._mend(word)]
        for word in sorted(survey.places, key=self._length, reverse=True):
            if word in moved:
                self.loses_a_word |= self._is_pinned(survey.places[word][0])
                homeless.append((word, moved[word]))
                self._unwanted.append(
                    _Unwanted(moved[word], "cleared", self._listed.words[word], survey.places[word][0])
                )
            elif survey.places[word] and not self._settle(word) and (fault := self._cause("nested", word)):
                homeless.append((word, fault))
        for word, fault in sorted(homeless, key=lambda pair: self._length(pair[0]), reverse=True):
            if not (fault in self._wanted and self._place(word, fault)) and word in moved:
                self.loses_a_word = True
        self._break_all()

    def _fault(self, kind: str, word: int) -> Fault:
        return Fault(kind, self._listed.words[word])

    def _length(self, word: int) -> int:
        return len(self._listed.keys[word])

    def _cause(self, kind: str, word: int) -> Fault | None:
        """The wanted fault for whose sake this one is to be mended: itself, or one whose mending would bring it on."""
        if (fault := self._fault(kind, word)) in self._survey.faults:
            return fault if fault in self._wanted else None
        cells = {cell for hit in self._survey.places[word] for cell in hit.path}
        others: list[Step | _Unwanted] = [*self.steps, *self._unwanted]
        return next((one.fault for one in others if len(one.hit.path) > 1 and not cells.isdisjoint(one.hit.path)), None)

    def _take(self, step: Step) -> None:
        self.steps.append(step)
        self.changes |= step.changes
        self._held.update(step.changes)
        if step.action in ("mended", "placed", "moved"):
            self._keep(step.hit)

    def _keep(self, hit: Hit) -> None:
        self._held.update(hit.path)
        self._staying.add([hit])
        self._ways[hit.direction] += 0 if self._staying.hides(hit) else 1

    def _is_allowed(self, changes: dict[int, str] | None) -> bool:
        return bool(changes) and tuple((changes or {}).items()) not in self._lessons.banned

    def _intact(self, word: int, more: Collection[int] = ()) -> list[Hit]:
        places = self._survey.places[word]
        return [hit for hit in places if not any(cell in self.changes or cell in more for cell in hit.path)]

    def _mend(self, word: int) -> bool:
        """Whether a missing word's typo could be mended where it stands."""
        survey, fault = self._survey, self._fault("missing", word)
        for miss in survey.typos[word]:
            if fault not in self._wanted:
                self._held.update(miss.line if miss.likely else ())  # for a later repair
                continue
            changes = self._room.changes_for(miss.wanted, miss.line)
            if not (changes and self._is_allowed(changes)):
                continue
            if all(len(self._intact(other, changes)) >= survey.times[other] for other in survey.surplus):
                self._take(Step(fault, "mended", Hit(miss.hit.direction, miss.line), changes, fault.word))
                for other, hit in self._lessons.spelled.get(self.steps[-1].key, ()):
                    if not changes.keys().isdisjoint(hit.path):
                        action = "defaced" if other.kind == "rude" else "broken"
                        self._unwanted.append(_Unwanted(fault, action, other.word, hit, changes))
                return True
        return False

    def _settle(self, word: int) -> bool:
        """Keep as many of a word's places as it is listed. False if all lie inside other words."""
        survey, intact = self._survey, self._intact(word)
        free = [hit for hit in intact if not self._staying.hides(hit)]
        chosen = [hit.path for hit in survey.answer.chosen_hits.get(word, ())]

        def worth(hit: Hit) -> tuple[bool, bool, bool, int]:
            is_pinned = self._is_pinned(hit) and survey.message.isdisjoint(hit.path)
            return hit.path in chosen, is_pinned, not self._open_cells(hit), survey.ways[hit.direction]

        free.sort(key=worth, reverse=True)
        for hit in free[: survey.times[word]]:
            self._keep(hit)
        fault = self._cause("repeated", word) if free[survey.times[word] :] else None
        if fault and is_open(survey.answer, word):
            has_blanks = letters.WILDCARD in self._listed.keys[word]
            self.reasons[fault] = "it has blanks" if has_blanks else f"it has over {MOST_PLACES} matches"
            fault = None
        for hit in free[survey.times[word] :]:
            if fault:
                self._unwanted.append(_Unwanted(fault, "broken", self._listed.words[word], hit))
            else:
                self._staying.add([hit])
        if not free:
            self._held.update(*(hit.path for hit in intact[:1]))
        return bool(free)

    def _directions(self, word: int) -> Directions:
        allowed = self._listed.directions(word)
        if self._listed.search.bend:
            return allowed
        used = tuple(way for way in allowed if self._ways[way])
        return used or tuple(way for way in allowed if way in ALL[:2]) or allowed

    def _place(self, word: int, fault: Fault) -> bool:
        text, directions = self._listed.words[word], self._directions(word)
        if letters.clue_length(text):
            self.reasons[fault] = "it is a clue, and not a word"
            return False
        unwanted = [one for one in self._unwanted if not one.is_broken_by(self.changes)]
        doomed = {cell for one in unwanted for cell in one.hit.path}
        offers: list[tuple[tuple[int, bool, int], Hit, dict[int, str]]] = []
        for pattern in self._listed.patterns(word):
            fewest = len(pattern)
            for hit in self._room.places(pattern, directions):
                changes = self._room.changes_for(pattern, hit.path) or {}
                # One more change pays only if it breaks something that has to go anyway.
                if (offers and len(changes) > fewest + bool(unwanted)) or len(offers) > _MOST_OFFERS:
                    break
                if self._is_allowed(changes) and not self._nests(hit):
                    fewest = min(fewest, len(changes))
                    broken = 0 if doomed.isdisjoint(changes) else sum(one.is_broken_by(changes) for one in unwanted)
                    shared = sum(cell in self._held for cell in hit.path)
                    offers.append(((len(changes) - broken, shared > 1, hit.path[0] * _SCATTER % 101), hit, changes))
        if offers:
            _, hit, changes = min(offers, key=lambda offer: offer[0])
            self._take(Step(fault, "moved" if word in self._moved else "placed", hit, changes, text))
        else:
            self.reasons[fault] = self._why_homeless(word, directions)
        return bool(offers)

    def _nests(self, hit: Hit) -> bool:
        """Whether a new match would lie inside a word, or a word inside it."""
        if self._staying.hides(hit):
            return True
        own = Nesting([hit])
        return any(own.hides(Hit(hit.direction, path)) for cell in hit.path for path in self._staying.through(cell))

    def _why_homeless(self, word: int, directions: Directions) -> str:
        search, pattern = self._listed.search, min(self._listed.patterns(word), key=len)

        def fits(held: Collection[int], ways: Directions) -> bool:
            return not all(map(self._nests, Room(search, self.changes, held, ()).places(pattern, ways)))

        if not any(Room(search, {}, (), ()).places(pattern, self._listed.directions(word))):
            return "it is too long for the grid"
        if self._survey.message and fits(self._held, directions):
            return _MESSAGE
        if fits(self._held, self._listed.directions(word)):
            return "there is no room for it in the directions that the puzzle uses"
        return "there is no room for it without breaking another word"

    def _is_pinned(self, hit: Hit) -> bool:
        """Whether letters would stray into the hidden message without this match."""
        return any(cell in self._survey.pinned and cell not in self._held for cell in hit.path)

    def _open_cells(self, hit: Hit) -> list[int]:
        """Where a match can be broken."""
        return [cell for cell in hit.path if cell not in self._held and cell not in self._survey.message]

    def _break_all(self) -> None:
        """Where unwanted matches cross, one change serves them all."""
        left = [one for one in self._unwanted if not one.is_broken_by(self.changes)]
        through = Counter(cell for one in left for cell in self._open_cells(one.hit))
        for one in sorted(left, key=lambda one: -max(map(through.__getitem__, one.hit.path))):
            if not one.is_broken_by(self.changes):
                self._break(one, through)
            through.subtract(one.hit.path)

    def _break(self, one: _Unwanted, through: Counter[int]) -> None:
        survey, path = self._survey, one.hit.path
        is_pinned = one.action != "defaced" and self._is_pinned(one.hit)
        # A gap in the middle leaves less for a reader to recognise.
        cells = sorted(self._open_cells(one.hit), key=lambda at: (-through[at], abs(2 * path.index(at) - len(path))))
        changes = ({cell: code} for cell in cells for code in self._stand_ins(cell))
        if not is_pinned and (allowed := next(filter(self._is_allowed, changes), None)):
            self._take(Step(one.fault, one.action, one.hit, allowed, one.word))
        elif is_pinned or not survey.message.isdisjoint(path):
            self.reasons[one.fault] = _MESSAGE
        else:
            self.reasons[one.fault] = "no other letter will do" if cells else "each of its cells is needed by a word"

    def _stand_ins(self, cell: int) -> list[str]:
        """A few letters for a cell, drawn from the filler if that has any other."""
        grid = self._survey.grid
        for codes in self._survey.filler, sorted(grid.codes):
            if others := [code for code in codes if code != grid.flat[cell]]:
                start = cell * _SCATTER % len(others)
                return list(dict.fromkeys(others[start:] + others[:start]))[:6]
        return []
