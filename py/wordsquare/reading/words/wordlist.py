"""From the rows of a list to its words and their directions."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from ...language.phrases import has_glue
from ...model.directions import are_digits
from ...model.errors import fault
from ...model.grid import Grid
from ...model.letters import BLANK, WILDCARD, clue_length, has_letters, is_alphabetic, search_keys, without_accent
from ...model.phrasing import quote, some
from ...model.puzzle import Skipped
from ...model.typos import SLIPS
from ...sources import Row
from ...sources.row import GLANCE
from .clues import with_clues
from .entries import Item, bare, is_entry, items_of
from .list_lines import LONGEST_PHRASE, MOST_PARTS, NUMBERED, TITLE_LINES, InGrid, is_mostly_found, is_prose, sift

Evidence = Callable[[Grid, Collection[str]], dict[str, float]]
"""Those of some texts that are in a grid, each with the log odds against its being there by chance."""

_JUDGED = 200
"""Past so many lines, a list of bare words has nothing left to decide."""
_FIRST = 20
"""So many lines get past any headings, and hold some found words even if most are missing."""
_COLUMNS = 5
"""The first so many entries of a line are enough to tell words from a heading or from clues."""
TELLING = 2.0
"""Odds against chance that make a found word a sign of a list."""
_LIKELY = 1.5
"""Odds against chance that make a part of a phrase a word. Three letters have them in a newspaper's grid."""
_GLUE_EVERY = 5
"""Prose has a little word among so many parts. A list has one only by accident."""
_LONGEST_MISTYPED = 64
"""The slips of a text grow with the square of its length, and no phrase is this long."""
_NUMBER = re.compile(r"\d[\d.eE+-]*$")
_DIRECTED = re.compile(r"(.*\S)(?:\t(.+)| +(\W?\d\S*))$")
_SEVERAL_DIRECTED = re.compile(r"(?:\D+ \d+(?: |$)){2,}$")
_EMPHASIS = re.compile(r"(?<![\w?])\*+(?=\S)[^*]*[^\s*]\*+(?![\w?])")
_STARRED = re.compile(r"[\w?]{1,80}\*[\w?*]*|\*[\w?][\w?*]*")
_JOINED = re.compile(r"[^\W_]{2,}(?:_[^\W_]{2,})+")
_NUMBERING = re.compile(r"(?<!\w)(\d{1,6})[.):\]]?\s*(?=[^\W\d])")


class WordList(NamedTuple):
    words: list[str]
    directions: list[str]
    """Empty for a word that names none."""
    lines: set[int]
    doubted: set[int]
    """Lines that were left out, but could be words."""
    notes: list[str]
    word_lines: Sequence[int] = ()
    """The line of each word."""


NONE = WordList([], [], set(), set(), [])


class ListReader:
    """Reads lists for one grid."""

    def __init__(self, name: str, grid: Grid, evidence: Evidence) -> None:
        self._name, self._find, self._has_digits = name, partial(evidence, grid), grid.has_digits

    def read(self, rows: Sequence[Row], *, ends_at_grid: bool = False) -> WordList:
        """Text that may have headings, bullets, columns and a key. Of several lists in data, the one most found."""
        if len({row.block for row in rows}) > 1:
            blocks = [list(block) for _, block in groupby(rows, lambda row: row.block)][:_JUDGED]
            rows = max(blocks, key=lambda block: (self.count_in(block), bool(block[0].block), len(block)))
        rest = [row.text for row in rows[_JUDGED:]]
        if "".join(rest).isalpha() and (rows[0].block or rows[-1].line - rows[_FIRST].line < len(rows) - _FIRST):
            head = self.read(rows[:_JUDGED])
            lines = head.lines.union(range(rows[_JUDGED].line, rows[-1].line + 1))
            return head._replace(
                words=head.words + rest,
                directions=head.directions + [""] * len(rest),
                lines=lines,
                word_lines=[*head.word_lines, *(row.line for row in rows[_JUDGED:])],
            )
        items, has_digits = items_of(rows), self._has_digits
        found = self._find(set(_doubts(items, has_digits)))
        items = [item for item in items if not _is_count(item, item is items[0], len(items), found, has_digits)]
        kept, doubted = sift(with_clues(items, found), found, ends_at_grid=ends_at_grid)
        listing = _words(self._name, kept, found, _several(kept, found, self._find), has_digits)
        return listing._replace(words=self._unjoined(listing.words), doubted={item.row.line for item in doubted})

    def take(self, entries: list[str]) -> WordList:
        """One word for each entry, as it is but for its directions."""
        if is_alphabetic("".join(entries).replace(WILDCARD, "")):
            return WordList(entries, [""] * len(entries), set(), set(), [], range(1, len(entries) + 1))
        items = [Item(Row(at, text, block=1), [text.strip()]) for at, text in enumerate(entries, 1)]
        found = self._find(set(_doubts(items, True))) if self._has_digits else {}
        listing = _words(self._name, items, found, {}, self._has_digits)
        return listing._replace(words=self._unjoined(listing.words))

    def _unjoined(self, words: list[str]) -> list[str]:
        """The underscore of SEA_LION is a space, if only that is in the grid."""
        spaced = {word: word.replace(BLANK, " ") for word in words if BLANK in word and _JOINED.fullmatch(word)}
        found = self._find({*spaced, *spaced.values()}) if spaced else {}
        return [spaced[word] if word not in found and spaced.get(word) in found else word for word in words]

    def count(self, words: Sequence[str]) -> int:
        """How many of the first words are in the grid, and hardly by chance."""
        return sum(odds > TELLING for odds in self._find(set(words[:_FIRST])).values())

    def count_in(self, rows: Sequence[Row]) -> int:
        words = {word for row in rows[:_FIRST] for word in re.findall(r"[^\s,;|]+", row.text[:GLANCE])}
        return sum(odds > TELLING for odds in self._find(words).values())


def skipped_in(rows: Sequence[Row], listing: WordList) -> list[Skipped]:
    left_out = [row for row in rows if not row.block and row.line not in listing.lines and has_letters(row.text)]
    return sorted(
        Skipped(row.line, row.text.strip().removeprefix("#? "), row.line in listing.doubted) for row in left_out
    )


def _doubts(items: Sequence[Item], has_digits: bool) -> Iterator[str]:
    """The texts whose presence has a bearing on how the list is read. To seek every word would double the work."""
    for at, item in enumerate(items):
        is_edge = at <= TITLE_LINES or item.row.gap > items[at - 1].row.gap or not items[at - 1].entries
        is_table = at < _FIRST and len(item.entries) > 1 and not item.entries[-1].isdecimal()
        is_judged = (
            is_edge or is_table or item.clues or item.label or NUMBERED.match(item.row.text)
        ) and not item.row.block
        yield from filter(None, [item.label])
        for place, entry in enumerate(item.entries):
            parts = entry.split()
            if len(parts) > 1 + (len(parts) > 1 and parts[-1].isdecimal() and not has_digits):
                yield from (entry, entry.rpartition(" ")[0], *parts[:MOST_PARTS])
                yield from map(" ".join, pairwise(parts if len(parts) <= MOST_PARTS else ()))
            elif (is_judged and place < (_JUDGED if item.label else _COLUMNS)) or (has_digits and entry.isdecimal()):
                yield from parts[:1]


def _is_count(item: Item, is_first: bool, lines: int, found: InGrid, has_digits: bool) -> bool:
    """A line of numbers is a count, a size or a page's number, but for one like 1984, or those of a number search."""
    text = "".join(item.entries)
    if item.label or item.is_bulleted or not text.replace(" ", "").isdecimal():
        return False
    if has_digits:
        return is_first and text == str(lines - 1) and found.get(text, 0) < _LIKELY
    return len(text) < 3 or not text.isdecimal() or len(item.entries) > 1 or (is_first and text == str(lines - 1))


def _several(items: Sequence[Item], found: InGrid, find: Callable[[Collection[str]], InGrid]) -> dict[str, list[str]]:
    """The entries that are several words with single spaces between, each with those words."""
    entries = [entry for item in items if not item.is_clue for entry in item.entries]
    spaced = {entry: entry.split() for entry in entries if " " in entry and entry not in found}
    spaced = {entry: parts for entry, parts in spaced.items() if parts[0].isdecimal() or not parts[-1][0].isdecimal()}
    spaced = {entry: parts for entry, parts in spaced.items() if len(entry) >= 2 * len(parts) or not entry.isascii()}
    if not spaced or items[0].row.block:
        return {}
    lines = {item.entries[0] for item in items if len(item.entries) == 1 and not item.is_bulleted} & spaced.keys()
    several = {entry for entry, parts in spaced.items() if is_mostly_found(parts[:MOST_PARTS], found)}
    several |= {
        line
        for line in lines
        if len(spaced[line]) > LONGEST_PHRASE and not has_glue(line, 1 + len(spaced[line]) // _GLUE_EVERY)
    }

    # POLAR BAER is one mistyped phrase if the grid nearly has it. Otherwise POLAR is a word, and must not be hidden.
    others = "\n".join(search_keys([entry for entry in entries if entry not in spaced]))
    for line in sorted(lines - several):
        key, *keys = search_keys([line, *spaced[line]])
        if any(
            found.get(part, 0) > _LIKELY and not has_glue(part) and own not in others
            for part, own in zip(spaced[line], keys, strict=True)
        ):
            is_mistyped = len(lines) < _JUDGED and find(
                {slip for slips in SLIPS.values() for slip in slips(key[:_LONGEST_MISTYPED])}
            )
            several |= set() if is_mistyped else {line}

    # Columns that were copied with single spaces: what holds for most lines holds for all.
    is_wide = len(items) > 1 and sum(len(spaced[line]) > 2 and not has_glue(line) for line in lines) >= len(items) - 1
    if 2 * len(lines) > len(items) and (is_wide or 2 * len(several & lines) >= len(lines)):
        several |= {line for line in lines if not is_prose(line)}
    return {entry: list(_parts(spaced[entry], found)) for entry in several}


def _parts(parts: list[str], found: InGrid) -> Iterator[str]:
    at = 0
    while at < len(parts):
        length = 2 if " ".join(parts[at : at + 2]) in found else 1
        if is_entry(word := bare(" ".join(parts[at : at + length]).strip(",;."))):
            yield word
        at += length


def _words(
    name: str, items: Sequence[Item], found: InGrid, several: dict[str, list[str]], has_digits: bool
) -> WordList:
    lines = [" ".join(item.entries).split() for item in items]
    numbered = [parts for parts in lines if len(parts) > 1 and parts[-1].isdecimal()]
    # In a number search, "1234 6" has directions, and "1234 5678" is two numbers to find.
    are_pairs = len(numbered) == len(lines) and all(
        len(one) == 2 and (one[0].isalpha() or len(one[1]) < len(one[0])) for one in lines
    )
    is_directed = are_pairs or (not has_digits and 2 * len(numbered) >= len(lines) > 1)
    is_directed &= len(lines) > 1
    words, directions, word_lines = [], [], []
    starred = sum(item.row.text.lstrip().startswith("*") for item in items)
    for item in items:
        if "*" in item.row.text:
            _check_stars(name, item.row, has_bullet=2 * starred > len(items) > 1)
        for entry in _with_numbers(item, {} if are_pairs else several, is_directed or not has_digits):
            text, typed = entry, ""
            if not (entry.isalpha() or entry in found or clue_length(entry)) and (split := _DIRECTED.match(entry)):
                is_number = (split[3] or "").isdecimal() and (not has_digits or split[1] in found)
                text, typed = (split[1], split[2] or split[3]) if split[2] or is_number or is_directed else (entry, "")
            _check(name, item, text, typed)
            is_full_stop = text.endswith(".") and text.count(".") == 1 and (len(item.entries) > 1 or " " not in text)
            words.append(text[:-1] if is_full_stop and not item.row.block else text)
            directions.append(typed)
            word_lines.append(item.row.line)
    if 1 < len(items) < len(words) and (order := _down_the_columns(items, words, word_lines)):
        words, directions = [words[at] for at in order], [directions[at] for at in order]
        word_lines = [word_lines[at] for at in order]
    notes = []
    if several and not are_pairs:
        notes.append(f"Read as separate words, not as a phrase: {some(list(map(quote, sorted(several))), 3)}.")
    return WordList(words, directions, {item.row.line for item in items}, set(), notes, word_lines)


def _down_the_columns(items: Sequence[Item], words: list[str], lines: list[int]) -> list[int] | None:
    """The words' places, column by column, if that and not row by row puts their numbers or their letters in order."""
    columns = [column for _, same in groupby(lines) for column, _ in enumerate(same)]
    down = sorted(range(len(words)), key=columns.__getitem__)

    def says_down(keys: Sequence[Any]) -> bool:
        return not all(a <= b for a, b in pairwise(keys)) and all(keys[a] <= keys[b] for a, b in pairwise(down))

    numbers = [int(number) for item in items for number in _NUMBERING.findall(item.row.text)]
    if len(numbers) == len(words):
        return down if says_down(numbers) else None
    # SEA LION comes before SEAGULL in some lists, and after it in others.
    spellings = (list(map(without_accent, keys)) for keys in (search_keys(words), map(str.lower, words)))
    return down if any(map(says_down, spellings)) else None


def _with_numbers(item: Item, several: dict[str, list[str]], joins: bool) -> list[str]:
    """A line's entries, each with a tab and the number from the next field, where that is its directions."""
    entries: list[str] = []
    for entry in item.entries:
        if joins and entries and _NUMBER.match(entry):
            entries[-1] += f"\t{entry}"
        elif joins and entry[-1:].isdecimal() and not item.row.block and _SEVERAL_DIRECTED.match(entry):
            entries += re.split(r"(?<=\d) ", entry)
        else:
            entries += several.get(entry, [entry])
    return entries


def _check_stars(name: str, row: Row, *, has_bullet: bool) -> None:
    """wal*, *rus and w*s are patterns. *wal* is emphasis, and *wal has a bullet if most lines begin so."""
    text = _EMPHASIS.sub("", row.text)
    if word := _STARRED.search(text.lstrip(" \t*") if has_bullet else text):
        raise fault(name, row.line, f"{quote(word[0])} has a * in it. Write ? for each letter that is not known.")


def _check(name: str, item: Item, word: str, typed: str) -> None:
    if typed and re.search(r"\D[ \t]\d+$", word) and not item.row.block:
        problem = f"{quote(item.row.text)} has two numbers. Write a word's directions as one."
    elif typed and not are_digits(typed):
        advice = "Use the keypad digits 1 to 9; 5 is all eight."
        problem = f"{quote(typed)} after {quote(word)} is not a set of directions. {advice}"
    else:
        return
    raise fault(name, item.row.line, problem)
