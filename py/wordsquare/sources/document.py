"""What a PDF, an office file or a picture holds of one puzzle."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ..model.errors import PuzzleError
from ..model.scan import Point
from .row import Row

if TYPE_CHECKING:
    from numpy import uint8
    from numpy.typing import NDArray

    Pixels = NDArray[uint8]
else:
    Pixels = Any


class Block(NamedTuple):
    """Lines that stand together, in one font."""

    rows: list[Row]
    font: str = ""
    size: float = 0


class Document(NamedTuple):
    """The grid is in `cells`, or else in one of the `pictures`, or else among the text."""

    blocks: Sequence[Block] = ()
    pictures: Sequence[bytes | Pixels] = ()
    """A picture file's bytes, or a rendered page."""
    cells: Sequence[Sequence[str]] = ()
    puzzles: int = 0
    """0 if only reading can tell. Otherwise, this is the one that was asked for."""
    page: int = 0
    corners: Sequence[Sequence[Point]] = ()
    """Where the `cells` lie on the page, as in a Scan."""
    worded: Sequence[Point] = ()
    """Where a rendered page has letters that are known to be in words, and so are no cells."""

    @property
    def rows(self) -> list[Row]:
        return [row for block in self.blocks for row in block.rows]


def damaged(name: str) -> PuzzleError:
    return PuzzleError(f"{name} is damaged or cut short. Download or save it again.")


def encrypted(name: str) -> PuzzleError:
    return PuzzleError(f"{name} is encrypted. Open it with its password, and save a copy without one.")
