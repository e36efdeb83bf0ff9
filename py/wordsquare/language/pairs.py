"""Which words go together, as `sitebuild/pairs.py` writes them."""

from functools import cached_property
from math import log

LEVELS, LOWEST = 8, -2
"""A lift is stored as one of so many whole numbers, from this one up."""
FIRST = 0x21
"""The character that stands for the number 0."""
_UNRANKED = 20_000
_SURELY_LISTED = 20_000
"""Where two words' ranks multiply to less than this, chance alone would have put the pair on the list."""
_UNLISTED = -0.5


def unlisted_lift(first: int, second: int) -> float:
    """Of a pair that is not listed, by the ranks of its words. The commoner they are, the more its absence says."""
    return _UNLISTED - log(1 + _SURELY_LISTED / ((first + 3) * (second + 3)))


class Pairs:
    def __init__(self, path: str) -> None:
        self._path = path
        self._followers: dict[int, dict[int, int]] = {}

    def lift(self, first: str, second: str) -> float:
        """The log of how much likelier the second word is after the first than anywhere."""
        before, after = self._ranks.get(first, _UNRANKED), self._ranks.get(second, _UNRANKED)
        listed = self._after(before) if before < _UNRANKED else {}
        return listed[after] if after in listed else unlisted_lift(before, after)

    def _after(self, word: int) -> dict[int, int]:
        if word not in self._followers:
            lifts, rank = {}, 0
            for char in self._lines[word][1]:
                gap, level = divmod(ord(char) - FIRST, LEVELS)
                rank += gap
                lifts[rank] = LOWEST + level
            self._followers[word] = lifts
        return self._followers[word]

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {word: rank for rank, (word, _) in enumerate(self._lines)}

    @cached_property
    def _lines(self) -> list[tuple[str, str]]:
        with open(self._path, encoding="utf-8") as file:
            return [line.rstrip("\r\n").partition(" ")[::2] for line in file]
