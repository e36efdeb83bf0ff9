"""Tell the words of a list from the headings, instructions, clues and answer keys around them.

Nothing that is in the grid is taken for a heading, and neither is a missing word that is written like its neighbours.
"""

import re
from collections.abc import Iterator, Sequence

from .clues import with_labels_resolved, without_clue_columns
from .items import Block, Item
from .keys import without_keys
from .signs import case_of, has_word, is_prose, is_several

_MOST_HEADINGS = 3
_SENTENCE_PARTS = 7
# A marked-up heading, a blank to fill in, a credit, or "Page 1 of 2".
_NEVER_A_WORD = re.compile(r"^#+ |^[-=~]{2}.*[-=~]{2}$|\w:? ?_{3}|://|\w\.(?:com|org|net)\b|©|^\w+ \d+ \w\w \d+$")


def doubts(items: Sequence[Item]) -> Iterator[str]:
    """The texts whose presence in the grid has a bearing on how the list is read."""
    for block in _blocks(items):
        for place, item in enumerate(block):
            if item.label:
                yield item.label.text
            for entry in item.entries:
                if " " in entry.text:
                    yield from (entry.text, *entry.text.split())
                elif place < _MOST_HEADINGS or (item.text != entry.text and not entry.number):
                    yield entry.text


def words_only(items: Sequence[Item], found: set[str], notes: list[str]) -> list[Item]:
    """The items that hold words, each with just those entries."""
    blocks = [[item for item in block if not _is_remark(item, found)] for block in without_keys(_blocks(items), found)]
    blocks = list(filter(None, with_labels_resolved(blocks, found)))
    kept: list[Item] = []
    for at, block in enumerate(blocks):
        following = blocks[at + 1] if at + 1 < len(blocks) else []
        kept += _without_headings(without_clue_columns(block, found, notes), following, kept[-1:], found)
    return [item for item in kept if item.entries[0].text]


def could_be_heading(kept: Sequence[Item], found: set[str]) -> bool:
    """Whether the list begins with one bare word that is missing, unlike the next two."""
    is_bare = len(kept) > 2 and kept[0].opens_block and kept[0].text == kept[0].entries[0].text
    return is_bare and [has_word(item, found) for item in kept[:3]] == [False, True, True]


def _blocks(items: Sequence[Item]) -> list[Block]:
    """A blank line begins a block, and so does a line that ends in a colon."""
    blocks: list[Block] = []
    for item in items:
        if item.opens_block or not blocks or (item.label and not item.entries):
            blocks.append([])
        blocks[-1].append(item)
    return blocks


def _is_remark(item: Item, found: set[str]) -> bool:
    """An instruction, an underlined heading, or something that only a form or a footer has."""
    if not item.entries or not (item.opens_block or " " in item.text or ":" in item.text):
        return False
    first = item._replace(entries=item.entries[:1])
    if item.text[0] != "#" and (has_word(first, found) or (item.label and item.label.text in found)):
        return False
    text, ending = first.entries[0].text, item.text.rstrip('"*_')[-1:]
    parts = len(text.split())
    is_sentence = (ending == "!" and parts > 1) or (ending == "." and parts > 2) or parts >= _SENTENCE_PARTS
    stands_out = (is_prose(text) and not item.label) or (item.opens_block and not item.is_bulleted and ending in ".!")
    return (is_sentence and stands_out) or item.is_underlined or bool(_NEVER_A_WORD.search(item.text))


def _without_headings(block: Block, following: Block, preceding: Block, found: set[str]) -> Block:
    """The first lines of a block are headings if they are not in the grid and are unlike the lines that follow."""
    doubtful = 0
    for item in block[:_MOST_HEADINGS]:
        if item.label or item.is_bulleted or has_word(item, found):
            break
        doubtful += 1
    if doubtful == len(block):  # a title, a footer, or words that are all missing
        texts = [item.entries[0].text for item in block]
        other = (following or preceding)[:1]
        is_unlike = bool(other) and all(case_of(text) != case_of(other[0].entries[0].text) for text in texts)
        words_below = sum(len(entry.text.split()) for item in following[:2] for entry in item.entries)
        is_set_apart = len(block) == 1 < words_below and not texts[0].islower()
        if following and (is_unlike or is_set_apart):
            return []
        if is_unlike and " " in block[0].text:
            return []
    for count in range(doubtful, 0, -1):
        if _is_unlike(block[count - 1], block[count : count + 200], found):
            return block[count:]
    return block


def _is_unlike(item: Item, rest: Block, found: set[str]) -> bool:
    text = item.entries[0].text
    entries = [entry.text for other in rest for entry in other.entries]
    words = [word for entry in entries for word in (entry.split() if is_several(entry, found) else [entry])]
    if len(words) < 2 or (item.entries[0].number and rest[0].entries[0].number):
        return False
    cases = set(map(case_of, words))
    in_order = len(set(words)) > 4 and sorted(words, key=str.lower) == words
    return (
        all(other.is_bulleted for other in rest)
        or (len(cases) == 1 and case_of(text) not in cases)
        or (len(words) > 2 and {len(other.entries) == 1 for other in rest} == {len(item.entries) > 1})
        or (len(words) > 2 and " " in text and not text.islower() and " " not in "".join(words) and item.opens_block)
        or (in_order and item.opens_block and text.lower() > words[len(words) // 2].lower())
    )
