"""Find the word list among the blocks of a laid-out page, where fonts and gaps say what belongs together."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from ..errors import PuzzleError
from ..grid import Grid
from ..letters import has_letters
from ..puzzle import Skipped
from ..sources.document import Block
from .around import NONE, ListReader
from .readings import Evidence
from .wordlist import WordList

_TELLING = 2.0
"""Odds against chance that make a found word a sign of a list."""
_FEWEST_UNFOUND = 4
"""With no word in the grid, fewer entries are a title and a footer."""
_LARGER = 1.1


def list_among(
    name: str, blocks: Sequence[Block], grid: Grid, evidence: Evidence, *, is_sure: bool = False
) -> tuple[WordList, list[Skipped]]:
    """The list, and what was left out. With `is_sure`, there is no list unless words of it are in the grid."""
    reader = ListReader(name, partial(evidence, grid), grid.has_digits)
    words = [_read(reader, [block]).words for block in blocks]
    odds = evidence(grid, {word for one in words for word in one})
    found = [sum(odds.get(word, 0) > _TELLING for word in one) for one in words]
    styles: Counter[tuple[str, float]] = Counter()
    for block, count in zip(blocks, found, strict=True):
        styles[block.font, block.size] += count
    kept: list[Block] = []
    if styles.total() > 1:
        (font, size), _ = styles.most_common(1)[0]
        listed: set[str] = set()
        for block, own, count in zip(blocks, words, found, strict=True):
            is_alike = (block.font, block.size) == (font, size)
            is_title = len(own) == 1 and block.size > _LARGER * size
            is_list = any(map(odds.__contains__, own)) if is_alike else 2 * count >= len(own) > 0 and not is_title
            if is_list and not listed.issuperset(map(str.lower, own)):  # a key repeats the list
                kept.append(block)
                listed.update(map(str.lower, own))
    elif blocks and not is_sure:
        longest = max(range(len(blocks)), key=lambda at: len(words[at]))
        is_list = len(words[longest]) >= _FEWEST_UNFOUND or found[longest] > 0 or len(blocks) == 1 < len(words[0])
        kept = [blocks[longest]] if is_list else []
    listing = _read(reader, kept)
    rows = [row for block in blocks for row in block.rows if row.line not in listing.lines and has_letters(row.text)]
    return listing, [Skipped(row.line, row.text.strip(), row.line in listing.doubted) for row in rows]


def _read(reader: ListReader, blocks: Sequence[Block]) -> WordList:
    with suppress(PuzzleError):  # "Copyright 2020" is no word with bad directions
        return reader.read([row for block in blocks for row in block.rows])
    return NONE
