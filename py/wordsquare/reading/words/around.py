"""Find the word list among the rows around a grid."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ...model.errors import PuzzleError
from ...sources import Row
from .blocks import Part, left_out
from .list_lines import TITLE_LINES
from .wordlist import NONE, ListReader, WordList


class Share(NamedTuple):
    rows: list[Row]
    doubted: set[int]
    """Lines near them that could be words."""

    def around(self, above: Sequence[Row]) -> tuple[list[Row], list[Row]]:
        """Those that are above the grid, and the others."""
        over = set(map(id, above))
        return [row for row in self.rows if id(row) in over], [row for row in self.rows if id(row) not in over]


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


def own_share(parts: Sequence[Part], kept: Sequence[Part]) -> Share:
    """The paragraphs of a list, with the headings and remarks that touch them."""
    places = {at for at, part in enumerate(parts) if part in kept}
    own, near = [], []
    for at, part in enumerate(parts):
        sides = len(places & {at - 1, at + 1})
        if at in places or (sides and not part.words) or (sides == 2 and len(part.words) == 1):
            own.append(part)
        elif not places.isdisjoint(range(at - 2, at + 3)):
            near.append(part)
    doubted = {one.line for one in left_out([*kept, *near], kept, None) if one.could_be_word}
    return Share([row for part in own for row in part.block.rows], doubted)


def title_in(parts: Sequence[Part], *, is_own: bool) -> Part | None:
    """Of the grid that comes after them: a heading or else the nearest name, past its list but not past another."""
    names = []
    for before, part in reversed(list(zip([None, *parts], parts, strict=False))):
        own, other = (part.found, part.elsewhere)[:: 1 if is_own else -1]
        if 2 * other > len(part.words) and other > own:
            break
        # In a list that is spaced out, the last word may be missing.
        goes_on = before and len(before.words) == 1 == (before.found if is_own else before.elsewhere)
        if part.name and 2 * own <= len(part.words) and not goes_on:
            names.append(part)
    return max(names[:TITLE_LINES], key=lambda part: part.block.rows[0].text.startswith("# "), default=None)


def without_titles(parts: Sequence[Part], title: Part | None) -> list[Part]:
    """In a section of lists, a title stands before each."""
    worded = [part for part in parts if part.words]
    heads = [one for one, two in pairwise(worded) if one.name and two.is_anothers and len(two.words) > 1]
    return [part for part in parts if part.found or not (part in heads or (title and part.name == title.name))]


def _side(reader: ListReader, rows: Sequence[Row], *, ends_at_grid: bool) -> WordList:
    try:
        return reader.read(rows, ends_at_grid=ends_at_grid)
    except PuzzleError:
        if reader.count_in(rows):
            raise
        return NONE  # "Copyright 2020" is no word with bad directions
