"""From the lines of a list to its words and their directions."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ..directions import are_digits
from ..errors import PuzzleError, fault
from ..phrasing import quote, some
from . import headings, items
from .items import Item
from .signs import is_several

_OPENING, _LONG = 10, 500
Finder = Callable[[Collection[str]], set[str]]


class WordList(NamedTuple):
    words: list[str]
    directions: list[str]
    """Empty for a word that names none."""
    skipped: list[tuple[int, str]]
    notes: list[str]


def read_lines(name: str, lines: Sequence[tuple[int, str]], find: Finder, *, digits_are_cells: bool) -> WordList:
    """Read text that may have headings, bullets, columns and an answer key."""
    body = [text for _, text in lines[_OPENING:]] if len(lines) > _LONG else []
    if "".join(body).isalpha() and all(body[:-1]):
        # After its beginning, a long list of bare words has nothing left to decide.
        head = read_lines(name, lines[:_LONG], find, digits_are_cells=digits_are_cells)
        rest = [text for _, text in lines[_LONG:] if text]
        return head._replace(words=head.words + rest, directions=head.directions + [""] * len(rest))
    everything = items.split_items(lines, digits_are_cells=digits_are_cells)
    found = find(set(headings.doubts(everything)))
    notes: list[str] = []
    kept = headings.words_only(everything, found, notes)
    used = {item.line for item in kept}
    skipped = [(item.line, item.text) for item in everything if item.line not in used]
    if headings.could_be_heading(kept, found):
        advice = "If it is a heading, end it with a colon."
        notes.append(f"{quote(kept[0].text)} on line {kept[0].line} was read as a word. {advice}")
    listing = _words(name, kept, found)
    return listing._replace(skipped=skipped, notes=notes + listing.notes)


def read_entries(name: str, entries: Sequence[str], find: Finder, *, digits_are_cells: bool) -> WordList:
    """Read strings that are all known to be entries."""
    if "".join(entries).isalpha():
        words = list(filter(None, entries))
        return WordList(words, [""] * len(words), [], [])
    kept = items.split_entries(entries, digits_are_cells=digits_are_cells)
    return _words(name, kept, find(set(headings.doubts(kept))))


def _words(name: str, kept: Sequence[Item], found: set[str]) -> WordList:
    words, directions, separated = [], [], []
    is_directed = 2 * sum(bool(item.entries[-1].number) for item in kept) >= len(kept) > 1
    for item in kept:
        for text, number in item.entries:
            if not text and len(item.entries) > 1:
                raise fault(name, item.line, f"{quote(item.text)} has two numbers. Write a word's directions as one.")
            if number and not are_digits(number):
                raise _bad_directions(name, item, text, number)
            parts = [text] if text else []
            if " " in text and text not in found:
                if is_directed and not number and (mistyped := re.search(r" (\W?\d\S*)$", text)):
                    raise _bad_directions(name, item, text[: mistyped.start()], mistyped[1])
                if is_several(text, found):
                    parts = [items.bare(part.strip(",;.")) for part in text.split() if items.has_letters(part)]
                    separated.append(quote(text))
            if text.endswith(".") and text.count(".") == 1 and (len(item.entries) + len(parts) > 2 or " " not in text):
                parts[-1] = parts[-1][:-1]  # the end of a sentence
            words += parts
            directions += [number] * len(parts)
    notes = [f"Read as separate words, not as a phrase: {some(separated, 3)}."] if separated else []
    return WordList(words, directions, [], notes)


def _bad_directions(name: str, item: Item, word: str, typed: str) -> PuzzleError:
    problem = "is not a set of directions. Use the keypad digits 1 to 9; 5 is all eight."
    return fault(name, item.line, f"{quote(typed)} after {quote(word)} {problem}")
