"""Tell the words of a list from the headings, instructions, clues and answer keys around them.

`found` is the texts that are in the grid. Nothing that is in the grid is taken for a heading.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from .items import Entry, Item

_SENTENCE_PARTS = 7
_NEVER_A_WORD = re.compile(r"^#+ |\w:? ?_{3}|://|www\.|©")  # a Markdown heading, a blank to fill in, a credit


def doubts(items: Sequence[Item]) -> Iterator[str]:
    """The texts whose presence in the grid has a bearing on how the list is read."""
    for item in items:
        if item.label:
            yield item.label
        for entry in item.entries:
            if " " in entry.text:
                yield from (entry.text, *entry.text.split())
            elif item.opens_block or item.label or len(item.entries) > 1:
                yield entry.text


def is_several(text: str, found: set[str]) -> bool:
    """Single-spaced parts are separate words if the phrase is not in the grid and most of the parts are."""
    parts = text.split()
    if len(parts) > 2 and _is_prose(text):
        parts = [part for part in parts if len(part) > 3]  # short words turn up by chance
    return " " in text and text not in found and 2 * sum(part in found for part in parts) > len(parts)


def words_only(items: Sequence[Item], found: set[str]) -> list[Item]:
    """The items that hold words, each with just those entries."""
    kept = [item for item in _without_keys(items, found) if not _is_remark(item, found)]
    kept = [_resolved(item, found, alone=len(kept) == 1) if item.label else item for item in kept]
    kept = _without_clue_columns(kept, found)
    starts = [at for at, item in enumerate(kept) if item.opens_block]
    headings = {start for start, stop in pairwise([*starts, len(kept)]) if _is_heading(kept, start, stop, found)}
    return [item for at, item in enumerate(kept) if at not in headings and item.entries and item.entries[0].text]


def _is_found(entry: Entry, found: set[str]) -> bool:
    return entry.text in found or is_several(entry.text, found)


def _is_prose(text: str) -> bool:
    parts = text.split()
    return len(parts) > 1 and parts[-1].islower() and (parts[0].istitle() or min(map(len, parts)) < 3)


def _without_keys(items: Sequence[Item], found: set[str]) -> Sequence[Item]:
    """An answer key repeats the list and adds places. It is the list only where there is no other."""
    listed: set[str] = set()
    plain: list[Item] = []
    is_later_block = False
    for item in items:
        is_later_block = is_later_block or (item.opens_block and bool(listed))
        if not (item.has_places or (is_later_block and item.entries and _places_a_listed_word(item, listed, found))):
            plain.append(item)
            listed.update(entry.text.lower() for entry in item.entries)
        elif len(plain) > 1 and plain[-1].opens_block and not any(_is_found(e, found) for e in plain[-1].entries):
            plain.pop()  # the key's heading
    placed = {entry.text.lower() for item in items if item.has_places for entry in item.entries}
    return plain if 2 * len(placed & listed) >= len(placed) else items


def _places_a_listed_word(item: Item, listed: set[str], found: set[str]) -> bool:
    """True of "CAT: row 1", "CAT A1-C1" and "CAT NE", but not of the phrase "CAT FLAP" or of "CAT 6"."""
    if item.label:
        return item.label.lower() in listed
    first = item.entries[0].text
    if listed.isdisjoint(accumulate(first.lower().split()[:4], "{} {}".format)):
        return False
    has_numbers = len(re.findall(r"\d+", item.text)) > 1 + item.is_bulleted
    return has_numbers or (" " in first and first not in found and len(first.rpartition(" ")[2]) < 3)


def _is_remark(item: Item, found: set[str]) -> bool:
    """An instruction, an underlined heading, or something that only a form or a footer has."""
    if not item.entries or not (item.opens_block or " " in item.text or ":" in item.text):
        return False
    first = item.entries[0]
    if item.text[0] != "#" and (_is_found(first, found) or item.label in found):
        return False
    parts = len(first.text.split())
    is_sentence = (parts > 2 and item.text.rstrip('"*_')[-1:] in ".!") or (
        parts > 1 and item.text[-1] == "!" and item.opens_block
    )
    is_long = parts >= _SENTENCE_PARTS and _is_prose(first.text)
    return is_sentence or is_long or item.is_underlined or bool(_NEVER_A_WORD.search(item.text))


def _resolved(item: Item, found: set[str], *, alone: bool) -> Item:
    """Decide between "Heading: words", "word: clue", "word - word" and "Name: value"."""
    if not item.entries:
        return item
    first = item.entries[0]
    if not first.text:
        return item._replace(entries=[Entry(item.label, first.number)] if item.label in found else [])
    if any(entry.text in found or (_is_found(entry, found) and not _is_prose(entry.text)) for entry in item.entries):
        return item if ":" in item.text else item._replace(entries=[Entry(item.label), *item.entries])
    if item.label in found or (_is_prose(first.text) and not item.opens_block):
        return item._replace(entries=[Entry(item.label)])
    return item if alone or len(item.entries) > 2 else item._replace(entries=[])


def _without_clue_columns(items: list[Item], found: set[str]) -> list[Item]:
    """In a table, a column of which nothing is in the grid, beside one that mostly is, holds clues or categories."""
    if len(items) < 3 or len(items[0].entries) < 2 or len({len(item.entries) for item in items}) > 1:
        return items
    columns = list(zip(*(item.entries for item in items), strict=True))
    counts = [sum(entry.text in found for entry in column) for column in columns]
    if 2 * max(counts) <= len(items):
        return items
    # A short column of single words could just be missing.
    is_short = [len(items) < 5 and not any(" " in entry.text for entry in column) for column in columns]
    keep = [at for at, count in enumerate(counts) if count or is_short[at]]
    return [item._replace(entries=[item.entries[at] for at in keep]) for item in items]


def _is_heading(items: list[Item], start: int, stop: int, found: set[str]) -> bool:
    """The first line of a block is a heading if it is not in the grid and is unlike the lines that follow."""
    item, is_alone = items[start], stop == start + 1
    if item.label or item.is_bulleted or not item.entries or any(_is_found(entry, found) for entry in item.entries):
        return False
    text = item.entries[0].text
    if is_alone and stop == len(items):  # a footer, or one more word
        return start > 0 and " " in text and _case(text) != _case(items[start - 1].text)
    rest = [other for other in items[start + 1 : start + 200 if is_alone else min(stop, start + 200)] if other.entries]
    entries = [entry.text for other in rest for entry in other.entries]
    words = [word for entry in entries for word in (entry.split() if is_several(entry, found) else [entry])]
    if len(words) < 2 or (item.entries[0].number and rest[0].entries[0].number):
        return False
    if is_alone and not (text.isalpha() and text.islower()):
        return True
    is_sorted = len(set(words)) > 4 and sorted(words, key=str.lower) == words
    return (
        all(other.is_bulleted for other in rest)
        or (len(cases := set(map(_case, words))) == 1 and _case(text) not in cases)
        or (len(words) > 2 and {len(other.entries) == 1 for other in rest} == {len(item.entries) > 1})
        or (len(words) > 2 and " " in text and not text.islower() and " " not in "".join(words))
        or (is_sorted and text.lower() > words[len(words) // 2].lower())
    )


def _case(text: str) -> tuple[bool, bool]:
    return text.isupper(), text.islower()
