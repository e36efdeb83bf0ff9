"""Answer keys, which repeat the list and must not double it."""

from itertools import accumulate

from .items import Block, Item
from .signs import has_word


def without_keys(blocks: list[Block], found: set[str]) -> list[Block]:
    """A key is a later block that repeats the words, under a heading or with their places."""
    kept: list[Block] = []
    listed: set[str] = set()
    for block in blocks:
        repeats = [item for item in block if _repeats(item, listed, found)] if listed else []
        is_under_title = len(kept) > 1 and len(kept[-1]) == 1 and not has_word(kept[-1][0], found)
        headings = next((at for at, item in enumerate(block[:3]) if item in repeats[:1] or has_word(item, found)), 0)
        adds_places = any(
            item.label or item.has_places or item.entries[0].text.lower() not in listed for item in repeats
        )
        if 2 * len(repeats) > len(block) - headings and (is_under_title or headings or adds_places):
            del kept[len(kept) - is_under_title :]
        else:
            kept.append(block)
            listed.update(entry.text.lower() for item in block for entry in item.entries)
    return kept


def _repeats(item: Item, listed: set[str], found: set[str]) -> bool:
    """True of "CAT", "CAT: row 1" and "CAT NE" once CAT is listed, but not of the phrase "CAT FLAP" in the grid."""
    text = item.entries[0].text if item.entries else ""
    if text.lower() in listed or (item.label and item.label.text.lower() in listed):
        return True
    return text not in found and not listed.isdisjoint(accumulate(text.lower().split()[:4], "{} {}".format))
