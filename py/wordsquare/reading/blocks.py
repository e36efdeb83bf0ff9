"""Which part of some data is the grid, and which the list. Shape decides, never the names of keys."""

from collections.abc import Sequence

from ..errors import PuzzleError
from ..grid import Grid
from .cells import split
from .data import Block, as_entries, is_list
from .evidence import Present, clues, merit
from .lines import split_lines
from .rows import bare_rectangle, build_grid, commonest, rectangle, uneven

_RIVALS = 6


def choose_grid(name: str, blocks: list[Block], listed: Sequence[str], present: Present) -> Block:
    """The block that is most like a rectangle, and that holds most of the other blocks' words."""
    if not blocks:
        raise PuzzleError(f"{name} has no grid: it holds no list of rows.")

    def size(block: Block) -> int:
        width = commonest(map(len, block))
        return sum(sum(map(str.isalnum, row)) for row in block if len(row) == width) * (1 if is_list(block) else 2)

    def rating(block: Block) -> float:
        rows = [split(row).cells if isinstance(row, str) else row for row in block]
        width = commonest(map(len, rows))
        others = (text for other in blocks if other is not block and is_list(other) for text in as_entries(other))
        grid = Grid([[cell or " " for cell in [*row, *[""] * width][:width]] for row in rows]) if width else None
        return merit(size(block), len(present(grid, clues(listed or others))) if grid else 0)

    rivals = sorted(blocks, key=size, reverse=True)[:_RIVALS]
    rivals = [block for block in rivals if not is_list(block) or len(block) * len(block[0]) < 50 * size(block)]
    return max(rivals, key=rating) if len(rivals) > 1 else (rivals or blocks)[0]


def choose_list(blocks: list[Block], grid: Grid, present: Present) -> list[str]:
    lists = [as_entries(block) for block in blocks[:50] if is_list(block) or len(blocks) == 1]
    if len(lists) < 2:
        return lists[0] if lists else []
    return max(lists, key=lambda entries: len(present(grid, clues(entries))))


def grid_of(name: str, block: Block, notes: list[str]) -> Grid:
    """A grid from rows that are all known to be rows."""
    if is_list(block):
        if grid := bare_rectangle(name, as_entries(block)):
            return grid
        lines = split_lines(as_entries(block))
        if not any(any(map(str.isalnum, line.text)) or not line.text.isascii() for line in lines):
            raise PuzzleError(f"{name} has no letters.")
        return build_grid(name, lines, notes)
    width = commonest(map(len, block))
    for place, row in enumerate(block, 1):
        if len(row) != width or not row:
            raise PuzzleError(f"{name}: {uneven(place, len(row), width) if width else 'its rows are empty.'}")
    return rectangle(name, block, lambda row: f"row {row + 1}")
