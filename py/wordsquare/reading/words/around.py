"""Find the word list among the rows around a grid."""

from collections.abc import Sequence
from itertools import pairwise

from ...model.errors import PuzzleError
from ...sources import Row
from .blocks import title_among
from .list_lines import TITLE_LINES
from .wordlist import NONE, ListReader, WordList


def list_around(reader: ListReader, above: Sequence[Row], below: Sequence[Row]) -> WordList:
    """A side is the list if its words are found. If none are, five lines above beat "Good luck" below."""
    if any(row.block for row in [*above, *below]):
        return reader.read([*above, *below])
    top, bottom = _side(reader, above, ends_at_grid=True), _side(reader, below, ends_at_grid=False)
    if not top.words:
        return bottom
    up = reader.count(top.words)
    is_headed = any(row.text.endswith(":") or (row.line in top.lines and ":" in row.text) for row in above)
    is_longer = len(top.words) > len(bottom.words) and (len(top.words) > TITLE_LINES or is_headed)
    down = reader.count(bottom.words) if up or is_longer else 1
    is_footer = not down and len(bottom.words) <= TITLE_LINES
    if not (up > 1 or (is_longer and not down) or (up and is_footer)):
        return bottom._replace(doubted=bottom.doubted | (top.lines if len(top.words) > TITLE_LINES else set()))
    if is_footer:
        return top._replace(doubted=top.doubted | bottom.lines)
    both = (top.words + bottom.words, top.directions + bottom.directions, top.lines | bottom.lines)
    return WordList(
        *both, top.doubted | bottom.doubted, top.notes + bottom.notes, [*top.word_lines, *bottom.word_lines]
    )


def own_share(
    reader: ListReader, above: list[Row], below: list[Row], *, is_first: bool, is_last: bool
) -> tuple[list[Row], list[Row]]:
    """Between two grids lie one's list and the other's title. A list follows its grid unless words say no."""
    if not below or reader.count_in(above[::-1]) > reader.count_in(below):
        return above, below if is_last else []
    starts = [at for at, pair in enumerate(pairwise(below), 1) if pair[1].gap or pair[0].block != pair[1].block]
    for start in [] if is_last else reversed(starts):  # back past any instructions, as far as the title
        own, heading = below[:start], below[start:]
        if len(heading) > TITLE_LINES or len(reader.read(own).words) < 2:
            break
        if reader.count_in(heading) and reader.count(_side(reader, heading, ends_at_grid=True).words):
            break
        below = own
        if title_among([row.text for row in heading]):
            break
    if above and len(below) == 1 and not (is_last or reader.count_in(below) or "," in below[0].text):
        below = []  # titled grids with no lists
    return above if is_first else [], below


def _side(reader: ListReader, rows: Sequence[Row], *, ends_at_grid: bool) -> WordList:
    try:
        return reader.read(rows, ends_at_grid=ends_at_grid)
    except PuzzleError:
        if reader.count_in(rows):
            raise
        return NONE  # "Copyright 2020" is no word with bad directions
