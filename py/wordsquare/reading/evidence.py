"""Where shape leaves two readings open, the right one is the one in which the words can be found."""

import re
from collections.abc import Callable, Collection, Iterable
from itertools import islice

from ..grid import Grid

Present = Callable[[Grid, Collection[str]], set[str]]
"""Which of some texts are in a grid. Reading is handed this, so that it need not know how to search."""

_SAMPLE = 200
_TOKEN = re.compile(r"[^\s,;|/:\"'()\[\].]{3,}")


def clues(texts: Iterable[str]) -> list[str]:
    """A sample of the possible words in some lines. Shorter ones are found by chance, and prove nothing."""
    return list(islice((token[0] for text in texts for token in _TOKEN.finditer(text)), _SAMPLE))


def merit(size: float, found: int) -> float:
    """How well a possible grid does. Found words outweigh size, but one stray find does not."""
    return size * (found + 1) ** 2
