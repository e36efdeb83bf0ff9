"""Whether the texts along a grid's edge are labels of its rows or columns."""

from collections.abc import Sequence

FEWEST = 3
"""Two things in order are an accident."""
_MOST = 20
"""So many are proof, and letters start again after Z."""
_COUNTS = [
    "0123456789" * 3,
    "1234567890" * 3,
    *("".join(chr(ord(first) + at) for at in range(_MOST + 1)) for first in "AАΑ"),  # Latin, Cyrillic and Greek
]


def count_up(texts: Sequence[str], misread: int = 0) -> bool:
    """True of 1 2 3, 0 1 2 and a b c. Only last digits count, since narrow columns go on 8 9 0 1.

    Where some may be `misread`, the first may also have been missed, or have the corner before it.
    """
    read, counts = [text[-1:].upper() for text in texts[:_MOST]], _COUNTS
    if misread:
        counts = [shifted for count in counts for shifted in (count, count[1:], " " + count)]
    return len(read) >= FEWEST and any(sum(map(str.__ne__, read, count)) <= misread for count in counts)
