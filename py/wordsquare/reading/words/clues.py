"""The lines of a list that give a clue and a length, and not the word: Striped horse (5)."""

from collections.abc import Sequence

from ...language.phrases import ABOUT_WORDS
from ...model.letters import clue_length
from .entries import Item
from .list_lines import InGrid


def with_clues(items: Sequence[Item], found: InGrid) -> list[Item]:
    """Each clue becomes one entry, whatever commas and colons it has. SEA LION (7) is a word if it is in the grid."""
    is_alone = sum(len(item.clues) for item in items) == 1

    def has_clues(item: Item) -> bool:
        # Over a list, "Word bank (12)" and "Animals (12)" say how long it is.
        if is_alone and item is items[0] and len(items) > 1:
            count = sum(len(other.entries) for other in items[1:])
            if item.clues[0].endswith(f"({count})") or ABOUT_WORDS.search(item.clues[0]):
                return False
        return item.label not in found and 2 * sum(entry in found for entry in item.entries) <= len(item.entries)

    def entry(clue: str) -> str:
        text = clue.rpartition("(")[0].strip()
        return clue if clue_length(clue) and text not in found else text

    return [
        item._replace(entries=list(map(entry, item.clues)), label="", is_clue=True)
        if item.clues and has_clues(item)
        else item
        for item in items
    ]
