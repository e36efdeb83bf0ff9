"""Which blocks of a page are a grid's list. Fonts and places say what belongs together."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from ...model.errors import PuzzleError
from ...model.grid import Grid
from ...model.letters import search_keys
from ...model.puzzle import Skipped
from ...sources.page import Block, Box
from .entries import gives_places
from .list_lines import KEY_HEADING, LIST_HEADING, LONGEST_PHRASE, TITLE_LINES
from .wordlist import NONE, TELLING, Evidence, ListReader, WordList, skipped_in

_FEWEST_UNFOUND = 4
"""With no word in the grid, fewer entries are a title and a footer."""
_LARGER = 1.1
"""A font that is so much larger than the list's is a title's."""
_FOUND_IF_ALIKE, _FOUND_IF_UNLIKE = 1 / 4, 1 / 2
"""The share of found words that makes a block part of the list: in its font and on its page, and anywhere else."""
_NEAR_LINES, _NEAR_SIZES = 2, 5
"""A word that is not found is of a list within so many blank lines of it or, in print, so many font sizes."""
_NO_TITLE = re.compile(r"_{3}|^\D*:|:$|\.$|^\W*\d+\W*(?:x\W*)?\d*$")


class Part(NamedTuple):
    """A block, read as a list for one grid."""

    block: Block
    listing: WordList
    found: int
    telling: int
    """Found, and hardly by chance."""
    elsewhere: int
    """The most that any other grid has of it."""
    is_far: bool = False
    """Whether another grid on its page is nearer."""

    @property
    def is_anothers(self) -> bool:
        return self.elsewhere > 2 * self.found or (self.is_far and self.elsewhere >= self.found)

    @property
    def words(self) -> list[str]:
        return self.listing.words

    @property
    def is_decoy(self) -> bool:
        """It has words of the list, but is a key or a story."""
        is_story = not self.is_short and self.telling < _FOUND_IF_UNLIKE * len(self.words)
        return is_story or gives_places(self.block.rows)

    @property
    def name(self) -> str | None:
        """What it says, if it could be a title."""
        is_brief = len(self.block.rows) <= TITLE_LINES + 1 and len(self.listing.lines) <= TITLE_LINES
        return title_among(row.text for row in self.block.rows) if is_brief and self.found < 2 else None

    @property
    def is_short(self) -> bool:
        """Clues and prose are not."""
        entries = [len(row.text.split()) / max(1, row.text.count(",") + len(row.fields)) for row in self.block.rows]
        return bool(self.words) and 4 * sum(parts > LONGEST_PHRASE for parts in entries) <= len(entries)


class Gathering:
    """Gathers one grid's list, a page at a time."""

    def __init__(self, name: str, grid: Grid, evidence: Evidence, own: WordList = NONE) -> None:
        self._grid, self._evidence, self.reader = grid, evidence, ListReader(name, grid, evidence)
        self.listing = own
        self.doubts: list[Skipped] = []
        self._last: Part | None = None

    @property
    def size(self) -> float:
        """Of the list's font."""
        return self._last.block.size if self._last else 0

    def parts(self, blocks: Iterable[Block], rivals: Sequence[Grid] = (), *, is_shared: bool = False) -> list[Part]:
        """`is_shared` says that other grids are on their page, so that places may have to decide."""
        read = [(block, self._listing(block)) for block in blocks]
        words = {word for _, listing in read for word in listing.words}
        odds = self._evidence(self._grid, words)
        if not is_shared:  # no other grid can have a better claim to a block that is wholly found
            words = {word for _, one in read if not odds.keys() >= set(one.words) for word in one.words}
        theirs = [self._evidence(rival, words) for rival in rivals]
        parts = []
        for block, listing in read:
            found = odds.keys() & set(listing.words)
            elsewhere = max((len(other.keys() & set(listing.words)) for other in theirs), default=0)
            parts.append(Part(block, listing, len(found), sum(odds[word] > TELLING for word in found), elsewhere))
        return parts

    def likeliest(self, blocks: Sequence[Block]) -> int | None:
        """The place of the one with most words in the grid. One search serves for a whole book."""
        words = [set() if gives_places(block.rows) else _words_in(block) for block in blocks]
        found = self._evidence(self._grid, set().union(*words))
        odds = [sum(map(found.__getitem__, own & found.keys())) for own in words]
        return odds.index(max(odds)) if found else None

    def _listing(self, block: Block) -> WordList:
        try:
            return self.reader.read(block.rows)
        except PuzzleError:
            if self.reader.count_in(block.rows) > 1:
                raise
            return NONE  # "Copyright 2020" is no word with bad directions

    def chosen(self, parts: Sequence[Part], near: Box | None) -> list[Part]:
        """Those that are of the list, in reading order. `near` is where the grid is, if they are on its page."""
        parts = [part for part in parts if not (part.found and part.is_decoy)]
        share = _FOUND_IF_ALIKE if near else _FOUND_IF_UNLIKE
        fitting = [one for one in parts if one.telling and one.found >= share * len(one.words) and not one.is_anothers]
        if self._last:  # the list goes on in the size in which it began
            fitting = [part for part in fitting if part.block.size == self._last.block.size]
        goes_on = self.listing.words and any(
            part.found == len(part.words)
            or (self._last and part.block.font == self._last.block.font and not part.listing.notes)
            for part in fitting
        )
        if sum(part.telling for part in fitting) < 2 and not goes_on:
            return []
        best = max(fitting, key=lambda part: sum(one.telling for one in fitting if one.block.size == part.block.size))
        best = max((part for part in fitting if part.block.size == best.block.size), key=lambda part: part.telling)
        listed, kept = set(search_keys(self.listing.words)), list[Part]()
        # Of two copies of a list, the nearer. A title comes last, since it may repeat a word.
        for part in sorted(
            parts, key=lambda one: (len(one.words) == 1, distance(one.block.box, near or best.block.box))
        ):
            keys = search_keys(part.words)
            is_new = 2 * sum(key in listed for key in keys) < part.found
            if is_new and not part.is_anothers and _is_found_with(part, best):
                kept.append(part)
                listed.update(keys)
        return self._with_strays(kept, parts, parts[0] if best.block.size or not near else None)

    def _with_strays(self, kept: list[Part], parts: Sequence[Part], first: Part | None) -> list[Part]:
        """A missing word may stand alone, and a short last column may have no other. Only a title comes first."""
        others = [part for part in parts if part.is_anothers and len(part.words) > 1]
        cases = {_case(word) for part in kept for word in part.words}
        strays = [part for part in parts if kept and part.is_short and part.found < min(2, len(part.words))]
        strays = [part for part in strays if not part.is_anothers]
        for part in sorted(strays, key=lambda part: min(_apart(part, one) for one in kept)):
            nearest = min([*kept, *others], key=partial(_apart, part))
            is_spaced_out = not part.block.size and len(nearest.words) == len(part.words) == 1
            is_alike = is_spaced_out or cases.issuperset(map(_case, part.words))
            is_alike &= not (KEY_HEADING.match(part.block.rows[0].text) and " " in part.block.rows[0].text)
            if is_alike and part not in kept and nearest in kept and _goes_on(nearest, part, first):
                kept.append(part)
        return [part for part in parts if part in kept]

    def run_over(self, blocks: Sequence[Block], has_grid: bool) -> list[Part]:
        """The last few words may be alone at the top of the next page, and all be missing."""
        if not (self._last and self._last.block.size):
            return []
        model = self._last.block
        block, *rest = [*(block for block in blocks if block.size >= model.size), Block(())]
        is_over_a_title = rest and rest[0].size > _LARGER * model.size and abs(block.box[0] - model.box[0]) < 1
        if (block.font, block.size) != (model.font, model.size) or (has_grid and not is_over_a_title):
            return []
        (first,) = self.parts([block])
        is_alike = first.is_short and set(map(_case, self._last.words)).issuperset(map(_case, first.words))
        is_new = set(self.listing.words).isdisjoint(first.words)
        return [first] if is_alike and is_new and len(first.words) < _FEWEST_UNFOUND else []

    def guessed(self, parts: Sequence[Part]) -> list[Part]:
        """With no word in the grid, what looks most like a list."""
        own = [part for part in parts if part.is_short and not part.is_anothers]
        longest = max(own, key=lambda part: len(part.words), default=None)
        if longest and (
            len(longest.words) >= _FEWEST_UNFOUND or longest.telling or len(parts) == 1 < len(longest.words)
        ):
            return self._with_strays([longest], parts, parts[0])
        return []

    def add(self, parts: Sequence[Part], *, is_before: bool = False) -> None:
        """Down each column in turn, unless only reading across keeps the alphabet."""
        self._last = parts[-1] if parts else self._last
        columns = [list(zip(part.words, part.listing.directions, strict=True)) for part in parts]
        entries = [entry for column in columns for entry in column]
        across = [entry for row in zip_longest(*columns) for entry in row if entry]
        entries = across if _is_sorted(across) else entries
        known = list(zip(self.listing.words, self.listing.directions, strict=True))
        entries = entries + known if is_before else known + entries
        notes = self.listing.notes + [note for part in parts for note in part.listing.notes]
        self.listing = WordList([one for one, _ in entries], [one for _, one in entries], set(), set(), notes)


def left_out(parts: Sequence[Part], kept: Sequence[Part], title: str | None) -> list[Skipped]:
    """What is written like the list, and is no title, could be a word. In the list's column it may be of any size."""
    styles = {(part.block.size, _case(word)) for part in kept for word in part.words}
    keys = set(search_keys([word for part in kept for word in part.words]))
    skipped = []
    for part in parts:
        if part in kept:
            skipped += skipped_in(part.block.rows, part.listing)
        elif not part.is_anothers:
            new = [word for word, key in zip(part.words, search_keys(part.words), strict=True) if key not in keys]
            sizes = {part.block.size, *(one.block.size for one in kept if _is_in_column(part.block, one.block))}
            is_alike = part.is_short and any((size, _case(word)) in styles for word in new for size in sizes)
            skipped += skipped_in(part.block.rows, NONE._replace(doubted=part.listing.lines if is_alike else set()))
    return [one._replace(could_be_word=one.could_be_word and one.text != title) for one in sorted(skipped)]


def title_among(texts: Iterable[str]) -> str | None:
    """The first that is a name, and not a form, a sentence or a heading."""
    for text in texts:
        name = " ".join(text.strip("#=*-~,;| \t").split())
        is_heading = LIST_HEADING.match(name) and "search" not in name.lower()
        if name and not _NO_TITLE.search(text.strip()) and not is_heading:
            return name
    return None


def distance(one: Box, other: Box) -> float:
    across, down = (max(one[at] - other[at + 2], other[at] - one[at + 2], 0) for at in (0, 1))
    return abs(complex(across, down))


def _words_in(block: Block) -> set[str]:
    return set(re.findall(r"\w{3,}", " ".join([row.text for row in block.rows])))


def _is_found_with(part: Part, best: Part) -> bool:
    """A block needs less evidence the more it looks like the one with most words in the grid."""
    block, model = part.block, best.block
    if len(block.rows) <= TITLE_LINES and block.size > _LARGER * model.size:
        return False
    if part.found == 1 < len(part.words) and part is not best:  # SEA, in a title or a menu, may be there by chance
        is_apart = not block.size and _apart(part, best) > _NEAR_LINES
        if is_apart or part.listing.notes:
            return False
    if block.size != model.size:
        return part.telling > _FOUND_IF_UNLIKE * len(part.words)
    return part.found >= (_FOUND_IF_ALIKE if block.font == model.font else _FOUND_IF_UNLIKE) * len(part.words)


def _goes_on(listed: Part, part: Part, first: Part | None) -> bool:
    """A column as long as the list's, with none of it found, holds its clues or translations."""
    block, model = part.block, listed.block
    if block.size != model.size:
        return False
    if not block.size:
        return _apart(listed, part) <= _NEAR_LINES and (len(part.words) > 1 or part is not first)
    if abs(block.box[1] - model.box[1]) < block.size / 2:
        return len(part.words) < max(len(listed.words), _FEWEST_UNFOUND - 1)
    is_under = block.box[1] >= model.box[3] and block.box[0] < model.box[2] and model.box[0] < block.box[2]
    is_near = max(block.box[1] - model.box[3], model.box[1] - block.box[3]) < _NEAR_SIZES * block.size
    return len(part.words) == 1 and part is not first and is_near and (block.font == model.font or is_under)


def _is_in_column(block: Block, listed: Block) -> bool:
    """Just under the list or, in the same font, just over it. A heading has a font of its own."""
    is_next = distance(block.box, listed.box) < _NEAR_LINES * listed.size
    is_in_line = block.box[0] < listed.box[2] and listed.box[0] < block.box[2]
    return is_next and is_in_line and (block.box[1] > listed.box[1] or block.font == listed.font)


def _apart(one: Part, other: Part) -> float:
    return distance(one.block.box, other.block.box)


def _case(text: str) -> tuple[bool, ...]:
    return text.isupper(), text.islower(), text.istitle(), text.replace(" ", "").isalpha()


def _is_sorted(entries: Sequence[tuple[str, str]]) -> bool:
    keys = search_keys([word for word, _ in entries])
    return keys == sorted(keys)
