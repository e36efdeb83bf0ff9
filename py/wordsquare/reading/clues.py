"""Lists that pair each word with a clue, or group the words under labels."""

from itertools import chain

from .items import Block, Entry, Item
from .rows import commonest
from .signs import case_of, has_word


def with_labels_resolved(blocks: list[Block], found: set[str]) -> list[Block]:
    """Decide for all lines at once between "word: clue" and "Heading: words"."""
    items = list(chain.from_iterable(blocks))
    labelled = [(item.label, item) for item in items if item.label and item.entries]
    in_labels = sum(label.text in found for label, _ in labelled)
    in_entries = sum(all(entry.text in found for entry in item.entries) for _, item in labelled)
    labels_are_words = 2 * in_labels >= len(labelled) and in_labels > in_entries
    sure = [item for item in items if item.entries and (not item.label or has_word(item, found))]
    case = commonest(case_of(item.entries[0].text) for item in sure) if sure else None

    def resolved(item: Item, block: Block) -> list[Entry]:
        if not item.label or not item.entries:
            return item.entries
        if labels_are_words and (item.label.text in found or len(item.entries) < 3 or not has_word(item, found)):
            number = "" if item.entries[0].text else item.entries[0].number
            return [Entry(item.label.text, item.label.number or number)]
        if has_word(item, found):
            return [item.label, *item.entries] if ":" not in item.text and len(item.entries) == 1 else item.entries
        # "Bonus: TIGER" is part of the list. "Level: easy" is not, if it comes first or is in another case.
        is_preamble = block is blocks[0] and len(blocks) > 1 and not any(other in sure[:50] for other in block[:50])
        return item.entries if case is None or (case_of(item.entries[0].text) == case and not is_preamble) else []

    resolved_blocks = [
        [item._replace(entries=resolved(item, block)) if item.label else item for item in block] for block in blocks
    ]
    return [[item for item in block if item.entries] for block in resolved_blocks]


def without_clue_columns(items: list[Item], found: set[str], notes: list[str]) -> list[Item]:
    """A column of a table holds clues or categories if none of it is in the grid and it is unlike the words."""
    if len(items) < 3 or len(items[0].entries) < 2 or len({len(item.entries) for item in items}) > 1:
        return items
    columns = [[entry.text for entry in column] for column in zip(*(item.entries for item in items), strict=True)]
    words = max(columns, key=lambda column: len(found.intersection(column)))

    def is_clues(column: list[str]) -> bool:
        is_wordy = 2 * sum(" " in text for text in column) > len(column)
        is_unlike = is_wordy or len(set(column)) < len(column) or case_of(column[-1]) != case_of(words[-1])
        return is_unlike and found.isdisjoint(column) and not found.isdisjoint(words)

    keep = [at for at, column in enumerate(columns) if not is_clues(column)]
    if len(keep) == len(columns):
        return items
    notes.append(f"A column of the list from line {items[0].line} has nothing in the grid, and was taken for clues.")
    has_header = not has_word(items[0], found) and " " not in items[0].text and " " in items[1].text
    return [item._replace(entries=[item.entries[at] for at in keep]) for item in items[has_header:]]
