"""Find the word list among the blocks of a laid-out page, where fonts and gaps say what belongs together."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from ...model.errors import PuzzleError
from ...model.grid import Grid
from ...model.puzzle import Skipped
from ...sources.document import Block
from .wordlist import NONE, TELLING, Evidence, ListReader, WordList, skipped_in

_FEWEST_UNFOUND = 4
"""With no word in the grid, fewer entries are a title and a footer."""
_LARGER = 1.1
"""A font that is so much larger than the list's is a title's."""
_FOUND_IF_ALIKE, _FOUND_IF_UNLIKE = 1 / 4, 1 / 2
"""The share of found words that makes another block part of the list, in the same font and in another."""


def list_among(
    name: str, blocks: Sequence[Block], grid: Grid, evidence: Evidence, *, is_sure: bool = False
) -> tuple[WordList, list[Skipped]]:
    """The list, and what was left out. With `is_sure`, there is no list unless words of it are in the grid."""
    reader = ListReader(name, grid, evidence)
    words = [_read(reader, [block]).words for block in blocks]
    odds = evidence(grid, {word for one in words for word in one})
    found = [sum(odds.get(word, 0) > TELLING for word in one) for one in words]
    kept: list[Block] = []
    if sum(found) > 1:
        kept = list(_like_the_best(blocks, words, found, odds))
    elif blocks and not is_sure:
        longest = max(range(len(blocks)), key=lambda at: len(words[at]))
        is_list = len(words[longest]) >= _FEWEST_UNFOUND or found[longest] > 0 or len(blocks) == 1 < len(words[0])
        kept = [blocks[longest]] if is_list else []
    listing = _read(reader, kept)
    return listing, skipped_in([row for block in blocks for row in block.rows], listing)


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
            is_list = is_stray or there >= _FOUND_IF_ALIKE * len(own)
        else:
            is_list = there >= _FOUND_IF_UNLIKE * len(own)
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
