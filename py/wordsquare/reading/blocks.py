"""Find the word list among the blocks of a laid-out page, where fonts and gaps say what belongs together."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial

from ..errors import PuzzleError
from ..grid import Grid
from ..letters import has_letters
from ..puzzle import Skipped
from ..sources.document import Block
from .around import ListReader
from .readings import Evidence
from .wordlist import NONE, WordList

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
    kept: list[Block] = []
    if sum(found) > 1:
        kept = list(_like_the_best(blocks, words, found, odds))
    elif blocks and not is_sure:
        longest = max(range(len(blocks)), key=lambda at: len(words[at]))
        is_list = len(words[longest]) >= _FEWEST_UNFOUND or found[longest] > 0 or len(blocks) == 1 < len(words[0])
        kept = [blocks[longest]] if is_list else []
    listing = _read(reader, kept)
    rows = [row for block in blocks for row in block.rows if row.line not in listing.lines and has_letters(row.text)]
    return listing, [Skipped(row.line, row.text.strip(), row.line in listing.doubted) for row in rows]


def _like_the_best(
    blocks: Sequence[Block], words: list[list[str]], found: list[int], in_grid: Collection[str]
) -> Iterator[Block]:
    """The block with most words in the grid is of the list. Another needs less evidence the more it looks the same."""
    top = found.index(max(found))
    best, listed = blocks[top], set[str]()
    for at, (block, own) in enumerate(zip(blocks, words, strict=True)):
        there = sum(word in in_grid for word in own) if block.size == best.size else found[at]
        is_title = len(own) == 1 and (block.size > _LARGER * best.size or own[0].lower() in map(str.lower, words[top]))
        if (block.font, block.size) == (best.font, best.size):
            # A missing word may stand alone. Only a title comes first, and a sentence is not written like the words.
            is_stray = len(own) == 1 and at > 0 and _case(own[0]) in map(_case, words[top])
            is_list = is_stray or 4 * there >= len(own)
        else:
            is_list = 2 * there >= len(own)
        is_key = listed.issuperset(map(str.lower, own))
        if at == top or (is_list and not is_title and not is_key):
            listed.update(map(str.lower, own))
            yield block


def _case(text: str) -> tuple[bool, ...]:
    return text.isupper(), text.islower(), text.istitle(), text.replace(" ", "").isalpha()


def _read(reader: ListReader, blocks: Sequence[Block]) -> WordList:
    with suppress(PuzzleError):  # "Copyright 2020" is no word with bad directions
        return reader.read([row for block in blocks for row in block.rows])
    return NONE
