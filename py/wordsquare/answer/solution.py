"""The answer to a puzzle. Counts are ready at once; everything else is worked out when it is first read."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from itertools import compress

from ..language.dictionary import Dictionary
from ..language.languages import Auto, Language
from ..language.rude import Rude
from ..model import letters
from ..model.directions import ALL, ALL_KEY, from_digits
from ..model.errors import BadChoice
from ..model.phrasing import plural, quote, some
from ..model.puzzle import Choice, Options, Puzzle
from ..model.scan import Point
from ..search import MAX_MATCHES, Hit, Mask, Search
from ..search.lookup import Lookup
from . import game, once
from .candidates import Candidates
from .choices import chosen_hits
from .discovery import Discovery
from .message import message_of
from .verdict import Verdict
from .vocabulary import Vocabulary
from .words import Cell, Listing, Word


class Answer:
    def __init__(self, puzzle: Puzzle, given: Dictionary | None, options: Options, choice: Language | Auto) -> None:
        """`given` is the user's own dictionary, and `choice` the language that was asked for."""
        self.puzzle, self.given, self.options, self.choice = puzzle, given, options, choice
        self.rows, self.columns = puzzle.grid.rows, puzzle.grid.columns
        self.skipped, self.title, self.page = list(puzzle.skipped), puzzle.title, puzzle.page
        self.doubts = list(puzzle.doubts)
        self.search = Search(puzzle.grid, wrap=options.wrap, bend=options.bend)
        self._mask = Mask(puzzle.grid)
        self._marks_all = bool(puzzle.words) and not (options.once or options.choose)
        self._listed = Lookup(self.search, puzzle.words, puzzle.directions, self._mask if self._marks_all else None)
        # No part refers back to the answer: in a circle, a large grid's memory would wait for the collector.
        self._vocabulary = vocabulary = Vocabulary(puzzle, given, options, choice)
        self._discover: Callable[[], Discovery] = cache(partial(_discovery, self._listed, vocabulary, options))
        self.listing = listing = Listing(self._listed, puzzle.done, Candidates(self._listed, vocabulary).of)
        self.words = [Word(listing, place, count) for place, count in enumerate(self._listed.counts)]
        self.is_game = options.bend and not self.words
        self.chosen: dict[str, tuple[Cell, ...] | int] = {}
        """Each of the user's choices as the cells of its match, or 0 for none."""
        self.chosen_hits: dict[int, list[Hit]] = {}
        if options.choose:
            self._follow_choices()

    def with_puzzle(self, puzzle: Puzzle, choose: Sequence[tuple[str, Choice]] = ()) -> Answer:
        """In the same language and by the same rules."""
        return Answer(puzzle, self.given, self.options._replace(choose=choose), self.tongue)

    @property
    def language(self) -> str:
        """The code of the language that was chosen, or else of the one that the puzzle seems to be in."""
        return self.tongue.code

    @property
    def tongue(self) -> Language:
        return self._vocabulary.language

    @property
    def dictionary(self) -> Dictionary:
        return self._vocabulary.dictionary

    @property
    def rude(self) -> Rude:
        return self._vocabulary.rude

    @cached_property
    def cells(self) -> list[list[str]]:
        """The grid in lower case. A hole is ""."""
        spelling = self.puzzle.grid.spelling(letters.lower)
        return [list(map(spelling.__getitem__, row)) for row in self.puzzle.grid.stored()]

    @cached_property
    def corners(self) -> list[list[Point]] | None:
        """Where the corners of the cells lie, if the grid came from a picture or a page."""
        return [[(round(float(x), 4), round(float(y), 4)) for x, y in row] for row in self.puzzle.corners] or None

    @cached_property
    def mask(self) -> list[str]:
        """For each row, "1" for a marked cell and "0" for any other."""
        if self.is_game and not (self.options.once or self.options.choose):
            return self._game.mask.rows()
        if not self._marks_all:
            whole = [] if self.options.once else [word for word in self.shown if word._place not in self.chosen_hits]
            Lookup(self.search, [word.word for word in whole], [word.directions for word in whole], self._mask)
            single = (
                self.shown if self.options.once else [word for word in self.shown if word._place in self.chosen_hits]
            )
            self._mask.mark(hit.path for word in single for hit in self.marked(word))
        return self._mask.rows()

    @cached_property
    def unused(self) -> str:
        grid = self.puzzle.grid
        unmarked = "".join(self.mask).encode().translate(bytes.maketrans(b"01", b"\1\0"))
        return "".join(compress("".join(grid.stored()), unmarked)).translate(
            str.maketrans(grid.spelling(letters.lower))
        )

    @cached_property
    def longest(self) -> str | None:
        return self.dictionary.longest(self.unused) if self.unused else None

    @cached_property
    def message(self) -> str | None:
        """The unused letters split into words, if they read as language."""
        return message_of(self.unused, self.tongue, self.rude)

    @cached_property
    def verdict(self) -> Verdict:
        options, discover = self.options, self._discover
        if options.wrap or options.bend or from_digits(options.directions) != ALL:
            unlisted = Lookup(Search(self.puzzle.grid, wrap=False, bend=False), [], [])
            discover = partial(_discovery, unlisted, self._vocabulary, options._replace(directions=ALL_KEY))
        return Verdict(self._listed, self._vocabulary, discover if self.discovers else None)

    @property
    def puzzles(self) -> int:
        """How many the file holds. All of it is read for this."""
        return self.puzzle.count_puzzles()

    @cached_property
    def discovered(self) -> list[Word]:
        """With no list, or with `discover`: the dictionary's words that are in the grid.

        Likely ones come first. Where words bend, every one is there, and the longest come first.
        """
        if not self.discovers:
            return []
        found, cover = self._found, self._cover
        listing = Listing(found.lookup)
        ranked = sorted(found.ranked, key=lambda word: word not in cover) if cover else found.ranked
        return [Word(listing, word, found.lookup.counts[word]) for word in ranked]

    @property
    def discovers(self) -> bool:
        return self.options.discover or not self.words

    @property
    def likely(self) -> int:
        """How many of the discovered words were probably put there on purpose. A game counts them all."""
        if self.discovers and self.options.bend:
            return len(self._cover or self._game.ranked)
        return len(self._discover().likely) if self.discovers else 0

    @cached_property
    def shown(self) -> list[Word]:
        """The words that the mask and the report show: the list or, with no list, the likely discoveries."""
        return self.words or self.discovered[: self.likely]

    def marked(self, word: Word, limit: int = MAX_MATCHES) -> list[Hit]:
        """The matches of a shown word that are in the mask."""
        if word._place in self.chosen_hits:
            return self.chosen_hits[word._place]
        return [self._choices.hits[word._place]] if self.options.once and word.count else word.hits(limit)

    @cached_property
    def should_bend(self) -> bool:
        """Whether the list is found only by bending or, with no list, the grid looks like a game's board."""
        if self.options.bend or self.words:
            return not self.options.bend and game.is_bent_list(self._listed)
        return game.is_bare_board(self.puzzle.grid, (word.hits(1)[0] for word in self.shown))

    @cached_property
    def notes(self) -> list[str]:
        """Sentences on what was assumed."""
        notes, listed = list(self.puzzle.notes), self._listed
        if self.puzzle.done and any(word.done for word in self.words):
            notes.append(_what_is_left(self.words))
        if listed.respelled:
            pairs = [
                f"{quote(listed.words[word])} as {letters.capital(spelling)}"
                for word, spelling in listed.respelled.items()
            ]
            notes.append(f"Found in another spelling: {some(pairs)}.")
        if self.options.once and (
            doubtful := [word for word in self._choices.doubtful if word not in self.chosen_hits]
        ):
            words = [quote(self._shown_lookup.words[word]) for word in doubtful]
            notes.append(f"More than one match could be the intended one, and the first was marked: {some(words, 30)}.")
        if self.options.once and self._choices.is_unsettled:
            notes.append("The search for matches that share no cell stopped at its work limit, so some may share one.")
        if self.discovers and self.options.bend and self.puzzle.grid.size > game.MAX_CELLS:
            notes.append(f"Bent words are discovered only in grids of up to {game.MAX_CELLS:,} cells.")
        elif not self.words:
            notes.append(f"There is no word list, so {self._instead()}.")
        if self.should_bend:
            why = "Most of the missing words are there if" if self.words else "This may be a game board, where"
            notes.append(f"{why} words may turn at every step. Try bend.")
        return notes

    def _instead(self) -> str:
        """What is shown in place of a list."""
        dictionary = f"the dictionary ({self.dictionary.name})"
        if not self.is_game:
            return f"the likely words of {dictionary} are shown"
        if self._cover:
            return f"the likeliest words of {dictionary} that use every cell once are shown"
        every = f"every word of {dictionary} that is on the board is shown"
        if not self.options.once:
            return every
        if self.puzzle.grid.size > game.MAX_TILED_CELLS:
            return f"{every}. A set that uses every cell once is sought only in up to {game.MAX_TILED_CELLS} cells"
        return f"{every}. No set of common words was found that uses every cell once"

    @property
    def _found(self) -> Discovery | game.Game:
        return self._game if self.options.bend else self._discover()

    @cached_property
    def _game(self) -> game.Game:
        return game.Game(self._listed, self.dictionary, self.tongue, self.rude, self.options)

    @property
    def _cover(self) -> dict[int, Hit]:
        return self._game.cover if self.is_game and self.options.once else {}

    @property
    def _shown_lookup(self) -> Lookup:
        return self._listed if self.words else self._found.lookup

    @cached_property
    def _choices(self) -> once.Choice:
        if self.is_game:
            return once.Choice(self._cover or {word._place: word.hits(1)[0] for word in self.shown}, [])
        return once.choose(self._shown_lookup, [word._place for word in self.shown], self.chosen_hits)

    def _follow_choices(self) -> None:
        grid, keys = self.puzzle.grid, letters.search_keys([word.word for word in self.shown])
        for text, choice in self.options.choose:
            key = letters.search_keys([text])[0]
            if not (words := [word for word, own in zip(self.shown, keys, strict=True) if own == key]):
                raise BadChoice(f"{quote(text)} is not on the list, so none of its matches can be chosen.", text)
            hits = chosen_hits(grid, text, words[0], choice)
            self.chosen[text] = tuple(map(grid.place, hits[0].path)) if hits else 0
            self.chosen_hits |= {word._place: hits for word in words}


def _discovery(listed: Lookup, vocabulary: Vocabulary, options: Options) -> Discovery:
    return Discovery(listed, vocabulary.dictionary, options.directions, options.shortest, vocabulary.rude)


def _what_is_left(words: list[Word]) -> str:
    left = [quote(word.word) for word in words if not word.done]
    if not left:
        return "Every word is already marked as found."
    marked = f"{len(words) - len(left):,} of {plural(len(words), 'word')}"
    return f"Already marked as found: {marked}. Left to find: {some(left, 60)}."
