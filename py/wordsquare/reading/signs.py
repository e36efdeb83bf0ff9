"""Signs of what an entry is. `found` is always the texts that are in the grid."""

from .items import Item


def is_several(text: str, found: set[str]) -> bool:
    """Single-spaced parts are separate words if the phrase is not in the grid and most of the parts are."""
    if " " not in text or text in found:
        return False
    # Short parts turn up by chance, so the longer ones decide.
    parts, shortest = text.split(), 4 if is_prose(text) else 3
    parts = [part for part in parts if len(part) >= shortest] or parts
    return 2 * sum(part in found for part in parts) > len(parts)


def has_word(item: Item, found: set[str]) -> bool:
    entries = [entry for entry in item.entries if len(entry.text) > 2] or item.entries
    return any(entry.text in found or is_several(entry.text, found) for entry in entries)


def is_prose(text: str) -> bool:
    parts = text.split()
    return 2 * sum(map(str.islower, parts)) >= len(parts) > 1 and (parts[0].istitle() or min(map(len, parts)) < 3)


def case_of(text: str) -> tuple[bool, bool]:
    return text.isupper(), text.islower()
