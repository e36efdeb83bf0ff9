"""Which files `check` hands to other processes."""

import os
from collections.abc import Sequence

from ..sources import kind_of

_SMALL, _MANY = 2000, 40
"""Any file costs as much as so many bytes more. It takes so many of those to outlast the start of a process."""
_LARGE = 1 << 20


def are_worth_sharing(paths: Sequence[str]) -> bool:
    """A few small files are done before a process has started."""
    return sum(_SMALL + os.path.getsize(path) for path in paths if os.path.isfile(path)) > _MANY * _SMALL


def is_one_piece(path: str) -> bool:
    """A pipe can be read only once. A large document has its pages shared out instead, and answers as it goes."""
    if path == "-" or not os.path.isfile(path) or path.startswith("/dev/"):
        return False
    with open(path, "rb") as file:
        return kind_of(file.read(1024)) != "document" or os.path.getsize(path) < _LARGE
