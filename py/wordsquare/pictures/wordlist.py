"""Which entries are the word list: those that are in the grid, and those that stand with them."""

import numpy as np

from ..model import letters
from .entries import Entry
from .groups import joined
from .lines import PLAIN
from .pixels import Array

_LIKE = 1.3
"""How much the heights of two entries of one list may seem to differ."""
_HEADING = 1.2
"""A first line that is so much larger than the others, and is not in the grid, is their heading."""
_FEWEST = 4
"""Entries that make a list by themselves."""
_LEGIBLE, _CLEAR, _SURE = 0.7, 0.85, 0.9


def listed(entries: list[Entry]) -> list[Entry]:
    """Entries of one size that stand together are a list if some of them are found. A title stands alone."""
    entries = list(filter(_is_legible, entries))
    if not entries:
        return []
    left, right, middle, height = np.array([entry.line[:4] for entry in entries]).T
    apart = np.maximum(left, left[:, None]) - np.minimum(right, right[:, None])
    rise, taller = np.abs(middle - middle[:, None]), np.maximum(height, height[:, None])
    is_alike = taller < _LIKE * np.minimum(height, height[:, None])
    is_level = is_alike & (rise < 0.6 * taller)
    is_near = (is_alike & (apart < 0) & (rise < 3.6 * taller)) | (is_level & (apart < 2 * taller))
    blocks = joined(len(entries), *np.nonzero(is_near))
    is_found, is_clear = np.array([[entry.is_found, entry.seen.sureness > _CLEAR] for entry in entries]).T
    is_telling = is_found & [len(entry.word) > 3 and entry.seen.sureness > _LEGIBLE for entry in entries]
    is_telling = is_telling if is_telling.any() else is_found & is_clear

    def in_block(flags: Array | None) -> Array:
        return np.asarray(np.bincount(blocks, flags)[blocks])

    sizes, found = in_block(None), in_block(is_found)
    is_column = (sizes >= _FEWEST) & (2 * in_block(is_clear) > sizes)
    is_kept = (3 * found >= sizes) & (found > 1) & (in_block(is_telling) > 0)
    if is_scattered := 2 * (is_kept & is_telling).sum() < (is_telling & ~is_column).sum():
        is_kept |= is_telling & ~is_column
    if is_kept.sum() < _FEWEST <= is_column.sum() / 2 or (
        is_column.any() and not is_kept.any()
    ):  # the grid is another puzzle's, or its words bend
        is_kept = blocks == blocks[((sizes + 2 * found) * is_column).argmax()]
    if not is_kept.any():
        return []
    is_upper = np.array([entry.word.isupper() for entry in entries])
    is_cased = np.isin(is_upper, is_upper[is_kept & (is_telling if (is_kept & is_telling).any() else True)])
    scale = height / np.median(height[is_kept])
    is_styled = is_cased & (scale > 1 / _LIKE) & (scale < _LIKE)
    # A further column has its rows level with those of the list from the top, whether or not its words are found.
    is_beside = in_block(is_styled & is_clear & is_level[:, is_kept].any(1)) > np.maximum(0.6 * sizes, 1)
    is_beside &= in_block(np.abs(middle - middle[is_kept].min()) < 2 * height) > 0
    is_loose = is_styled & (is_telling & ~is_column | (is_clear & is_scattered & (is_kept.sum() > _FEWEST)))
    is_in_line = ((apart < 0) & (rise < 7 * taller))[:, is_kept].any(1) & (scale > 1 / _LIKE**2) & (scale < _LIKE)
    is_loose |= is_in_line & is_cased & is_found & is_clear
    is_kept = (is_kept & (is_styled | (is_found & (found > 2)))) | (is_beside & is_styled) | is_loose
    is_first = ~(is_kept & (middle < middle[:, None] - taller / 2)).any(1)
    is_kept &= is_found | ~is_first | (height < _HEADING * np.median(height[is_kept] if is_kept.any() else height))
    # Down each column in turn, and along each line of a paragraph.
    columns = np.array([left[blocks == block].min() for block in blocks])
    order = [at for at in np.lexsort((left, np.round(middle / height.mean() / 1.2), blocks, columns)) if is_kept[at]]
    inside = "\n".join(f"{entries[at].word[1:]} {entries[at].word[:-1]}" for at in order).lower()
    kept = [
        entries[at]
        for at in order
        if sizes[at] > 2 or (entries[at].word.lower() not in inside and len(entries[at].word) > 2)
    ]  # not of a title
    return list({letters.fold(entry.word): entry for entry in kept}.values())


def merit(entries: list[Entry]) -> float:
    return sum(len(entry.word) * (1 if entry.is_found else 0.5 * entry.seen.sureness**4) for entry in entries)


def _is_legible(entry: Entry) -> bool:
    """Two or three letters are in any grid, so finding them says little."""
    if len(entry.word) < 3:
        return entry.is_found and bool(entry.seen.surenesses.min() > 0.99)
    if entry.is_found:
        return len(entry.word) > 4 or entry.seen.sureness > _LEGIBLE / 1.3
    return entry.seen.sureness > (_LEGIBLE if entry.line.odds > PLAIN else _SURE)
