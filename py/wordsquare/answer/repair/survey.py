"""What a repair starts from: the faults, the places of the words, their typos, the message and the filler."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import accumulate, filterfalse, islice, product, takewhile
from typing import NamedTuple

from ...model import letters
from ...model.directions import Direction
from ...search import Hit
from ..message import MAX_LETTERS, message_of
from ..near import Miss
from ..nesting import Nesting, places_of
from ..solution import Answer

MOST_PLACES = 100
"""A word with more is part of the grid's fabric, and is not weeded out."""
_MOST_GUESSES = 8
"""At which occurrences of the repeated words were meant."""
_OPENING = 20
"""Unused letters that begin with the same so many as some filler are filler too."""
_FILLER_SAMPLE = 500


class Fault(NamedTuple):
    kind: str
    word: str

    def is_like(self, other: Fault) -> bool:
        return self.kind == other.kind and letters.fold(self.word) == letters.fold(other.word)


def faults_of(answer: Answer) -> dict[Fault, list[Hit]]:
    """Each with its matches, unless they are too many to weed out."""
    verdict, listed = answer.verdict, answer.listing.lookup
    faults = {
        Fault(kind, listed.words[word]): [] if is_open(answer, word) else listed.hits(word)
        for kind, words in verdict.places.items()
        for word in words
    }
    return faults | {Fault("rude", word): hits for word, hits in verdict.rude_hits.items()}


def is_open(answer: Answer, word: int) -> bool:
    """Whether an entry has so many matches, or such blanks, that more of them are to be expected."""
    listed = answer.listing.lookup
    return listed.counts[word] > MOST_PLACES or letters.WILDCARD in listed.keys[word] or listed.is_capped(word)


class Survey:
    """A word is known by the first place that it has on the list."""

    def __init__(self, answer: Answer, faults: dict[Fault, list[Hit]]) -> None:
        self.answer, self.faults, self.listed, self.grid = answer, faults, answer.listing.lookup, answer.puzzle.grid
        alike = defaultdict(list)
        for word, entry in enumerate(zip(self.listed.keys, self.listed.digits, strict=True)):
            alike[entry].append(word)
        self.times = {words[0]: len(words) for words in alike.values()}
        """How often each word is listed."""
        self.places = {word: list(places_of(self.listed.hits(word)).values()) for word in self.times}
        self.surplus = [
            word
            for word, hits in self.places.items()
            if len(hits) > self.times[word] and letters.WILDCARD not in self.listed.keys[word]
        ]
        """The words that can spare a place. Any match of an entry with blanks may be the one that was meant."""
        missing = answer.verdict.places["missing"]
        self._solved_clues = [hit for word in missing for hit in answer.words[word].candidate_hits()[:1]]
        sure = self.sure()
        self._needed = {cell for hit in sure for cell in hit.path}
        nesting = Nesting(hit for hits in self.places.values() for hit in hits)
        self.covered = nesting.cells
        free = [hit for hit in sure if len(hit.path) > 1 and not nesting.hides(hit)]
        self.ways: Counter[Direction] = Counter(hit.direction for hit in free)
        """How many words run in each direction. A second occurrence may be chance's, so it says nothing."""
        misses = {word: answer.listing.explainer.misses(word) for word in missing}
        self._near = {cell for own in misses.values() for miss in own if miss.likely for cell in miss.hit.path}
        self.typos = {word: list(filter(self._is_typo, own)) for word, own in misses.items()}
        self.message, self.pinned = self._message()
        """The cells of the hidden message, and those before its end that must stay covered for it to read."""

    def sure(self, but: Collection[int] = ()) -> list[Hit]:
        """The places that cannot be spared."""
        words = self.places.keys() - {*self.surplus, *but}
        return [*self._solved_clues, *(hit for word in words for hit in self.places[word])]

    @cached_property
    def filler(self) -> list[str]:
        """The codes of the unused cells, which are as frequent here as there."""
        return [self.grid.flat[cell] for cell in islice(self._unused(self.covered), _FILLER_SAMPLE)]

    def _is_typo(self, miss: Miss) -> bool:
        return bool(miss.line) and (miss.likely or (miss.why == "changed" and miss.hit.direction in self.ways))

    def _unused(self, covered: Collection[int]) -> Iterator[int]:
        flat, codes = self.grid.flat, self.grid.codes
        return (cell for cell in filterfalse(covered.__contains__, range(len(flat))) if flat[cell] in codes)

    def _message(self) -> tuple[set[int], set[int]]:
        """A fault may garble it, so the unused letters are read under each guess at what the setter meant."""
        rude = {cell for hits in self.answer.verdict.rude_hits.values() for hit in hits for cell in hit.path}
        message: list[int] = []
        pinned: set[int] = set()
        filler, longest = set(), 0
        for covered in self._guesses():
            cells = list(islice(self._unused(covered), MAX_LETTERS))
            texts = [letters.lower(self.grid.cell(cell)) for cell in cells]
            opening = "".join(texts[: _OPENING if len(texts) > 3 * _OPENING else None])
            if opening in filler:
                continue
            if not (text := message_of("".join(texts), self.answer.tongue)):
                filler.add(opening)
                continue
            length = len(text.replace(" ", ""))
            cells = cells[: len(list(takewhile(length.__ge__, accumulate(map(len, texts)))))]
            # A mistyped or a rude word reads as language too.
            own = len(set(cells) - self._near - rude)
            if own > longest and 2 * own > len(cells):
                longest = own
                message, pinned = cells, {cell for cell in covered if cell < cells[-1]}
        return set(message), pinned

    def _guesses(self) -> Iterator[set[int]]:
        """The cells that words cover: with the typos mended or not, and with one place of a repeated word or all."""
        firsts = [own[0] for own in self.typos.values() if own]
        lines = [[miss.line for miss in firsts if miss.likely], [miss.line for miss in firsts], []]
        singles = product(*(self.places[word] for word in self.surplus))
        every = [hit for word in self.surplus for hit in self.places[word]]
        seen = []
        for hits in [*islice(singles, _MOST_GUESSES), every]:
            for own in lines:
                if (covered := self._needed.union(*own, *(hit.path for hit in hits))) not in seen:
                    seen.append(covered)
                    yield covered
