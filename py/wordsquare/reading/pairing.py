"""A grid takes the list that is found in it, from its own page or from those beside it."""

from collections.abc import Iterable, Sequence
from math import inf

from ..model.grid import Grid
from ..model.phrasing import some
from ..model.puzzle import Puzzle, Skipped
from ..sources import Page
from ..sources.data import block_rows
from ..sources.page import Block, Box
from . import keys, sightings
from .sightings import Sighting
from .survey import Survey
from .words.blocks import Gathering, Part, distance, left_out, title_among
from .words.list_lines import TITLE_LINES
from .words.wordlist import NONE, WordList

_FARTHEST = 2
"""Pages between a grid and its list. A list that has begun goes on for as many as it takes."""
_MOST_LISTS = 9
"""To a page, in a section of lists."""


def paired(survey: Survey, one: Sighting, pages: range) -> Puzzle:
    """With its list and its title, from those pages."""
    puzzle, (page, beside) = one.puzzle, survey.on(one.index)
    typed = WordList(puzzle.words, puzzle.directions, set(), set(), [])
    gathering = Gathering(survey.name, puzzle.grid, survey.evidence, typed if _has_its_list(survey, puzzle) else NONE)
    rivals = _rivals(survey, one, range(one.index - 1, one.index + 2))
    anywhere = gathering.parts(page.blocks, rivals, is_shared=len(beside) > 1)
    parts = [part._replace(is_far=_nearest(beside, part.block.box, one) is not one) for part in anywhere]
    # Two grids may share one list.
    gathering.add(kept := gathering.chosen(parts, one.box) or gathering.chosen(anywhere, one.box))
    has_own = bool(gathering.listing.words)
    if one.nth is not None and not has_own and not survey.has_given_list:
        puzzle = sightings.scanned(survey.with_list(one.index, one.nth))
        if _has_its_list(survey, puzzle):
            return puzzle._replace(title=_title(survey, one, parts))
    after = _from_beside(survey, one, gathering, range(one.index + 1, pages.stop))
    before = _from_beside(survey, one, gathering, range(one.index - 1, pages.start - 1, -1))
    if not (gathering.listing.words or survey.has_given_list):
        after = _from_afar(survey, one, gathering, pages)
    if not gathering.listing.words and not puzzle.words:
        gathering.add(kept := gathering.guessed(parts))
    parts = [
        part for part in parts if part in kept or not _is_margin(survey, one, part.block, gathering.size, one.index)
    ]
    title = puzzle.title or _title(survey, one, [part for part in parts if part not in kept])
    doubts = [line for line in gathering.doubts if line.text != title]
    puzzle = puzzle._replace(title=title, skipped=[*(puzzle.skipped or left_out(parts, kept, title)), *doubts])
    if not gathering.listing.words:
        return puzzle
    words, directions, notes = gathering.listing.words, gathering.listing.directions, gathering.listing.notes
    if names := list(filter(None, before[::-1] + after)):
        notes = [*notes, f"{'Part of the' if has_own else 'The'} list is from {some(names)}."]
    return puzzle._replace(words=words, directions=directions, notes=one.puzzle.notes + notes, scan=one.puzzle.scan)


def _has_its_list(survey: Survey, puzzle: Puzzle) -> bool:
    """A title can be found by chance, but hardly two of its words."""
    found = survey.evidence(puzzle.grid, puzzle.words)
    return len(found) > 1 or len(found) == len(puzzle.words) == 1


def _nearest(grids: Sequence[Sighting], box: Box, default: Sighting) -> Sighting:
    return min(grids, key=lambda grid: (distance(grid.box, box), grid is not default), default=default)


def _from_beside(survey: Survey, one: Sighting, gathering: Gathering, indexes: range) -> list[str]:
    """Adds what the pages on one side have of the list, and gives their names."""
    names: list[str] = []
    for far, index in enumerate(indexes):
        has_list, (page, grids) = bool(gathering.listing.words), survey.text_on(index)
        if page.picture and not has_list and not survey.has_given_list:
            page, grids = survey.on(index)
        # Most often it is the next puzzle's, which one search shows.
        blocks = _text_for(one, page)
        is_idle = grids and gathering.likeliest(blocks) is None
        near = range(min(index, one.index - 1), max(index, one.index + 1) + 1)
        parts = [] if is_idle else gathering.parts(blocks, _rivals(survey, one, near), is_shared=bool(grids))
        kept = gathering.chosen([part._replace(is_far=bool(grids and has_list)) for part in parts], None)
        if not kept and index > one.index:
            kept = gathering.run_over(blocks, bool(grids))
            kept = [part for part in kept if not _is_margin(survey, one, part.block, gathering.size, index)]
        if not (kept or grids or has_list or survey.has_given_list) and page.picture:
            rows = block_rows(survey.name, survey.words_seen(index, one.grid)[0])
            kept = gathering.chosen(gathering.parts(Page(rows=rows).paragraphs()), None)
        if kept and not (has_list and any(two.grid and keys.repeats(two.rows, one.rows) for two in grids)):
            gathering.add(kept, is_before=index < one.index)
            gathering.doubts += [] if grids else _doubts(survey, one, parts, kept, index)
            names.append(page.name)
        if any(not keys.repeats(two.rows, one.rows) for two in grids) or (
            not kept and (has_list or far + 1 >= _FARTHEST)
        ):
            break
    return names


def _from_afar(survey: Survey, one: Sighting, gathering: Gathering, pages: range) -> list[str]:
    """The lists may all be in a section of their own. Only text is searched for it."""
    placed = [(at, block) for at in pages if at != one.index for block in _text_for(one, survey.text_on(at)[0])]
    if (best := gathering.likeliest([block for _, block in placed])) is None:
        return []
    index, near = placed[best][0], range(one.index - _MOST_LISTS, one.index + _MOST_LISTS)
    page = survey.text_on(index)[0]
    parts = gathering.parts(_text_for(one, page), _rivals(survey, one, near))
    gathering.add(kept := gathering.chosen(parts, None))
    gathering.doubts += _doubts(survey, one, parts, kept, index)
    return [page.name, *_from_beside(survey, one, gathering, range(index + 1, pages.stop))] if kept else []


def _doubts(survey: Survey, one: Sighting, parts: Sequence[Part], kept: Sequence[Part], index: int) -> list[Skipped]:
    """What could be words, on another printed page that has some of the list."""
    printed = [part for part in parts if part.block.size and not _is_margin(survey, one, part.block, inf, index)]
    return [line for line in left_out(printed, kept, None) if line.could_be_word]


def _text_for(one: Sighting, page: Page) -> list[Block]:
    """Without a typed key, whose rows would all be found."""
    height, width = len(one.rows), len(one.rows[0])
    return [
        block
        for block in page.paragraphs()
        if block.size or not keys.key_length([row.text for row in block.rows], 0, one.rows, height, width)
    ]


def _is_margin(survey: Survey, one: Sighting, block: Block, size: float, index: int) -> bool:
    """A running head is no larger than the list, and comes again in the same place nearby. A key repeats anything."""
    if len(block.rows) > 1 or block.size > size:
        return False
    near = [survey.text_on(at) for at in (index - 2, index - 1, index + 1) if 0 <= at < len(survey.pages)]
    pages = [page for page, grids in near if not any(keys.repeats(two.rows, one.rows) for two in grids)]
    return any((two.rows[0].text, two.box) == (block.rows[0].text, block.box) for page in pages for two in page.blocks)


def _rivals(survey: Survey, one: Sighting, indexes: Iterable[int]) -> list[Grid]:
    """The other grids that text may be for."""
    near = [other for at in indexes if 0 <= at < len(survey.pages) for other in survey.text_on(at)[1]]
    return [other.grid for other in near if other.grid and not keys.repeats(other.rows, one.rows)]


def _title(survey: Survey, one: Sighting, parts: Sequence[Part]) -> str | None:
    """The largest line that has this grid nearest under it or, for a picture, the heading before it."""
    page, beside = survey.on(one.index)
    texts = []
    for block in sorted((part.block for part in parts), key=lambda block: (-block.size, -block.box[1])):
        under = [grid for grid in beside if grid.box[1] >= block.box[3] or grid.nth is not None]
        if len(block.rows) <= TITLE_LINES and one in under and _nearest(under, block.box, one) is one:
            texts.append(block.rows[0].text)
    if one.index and not (page.blocks or page.rows):
        before = survey.text_on(one.index - 1)[0].rows[-TITLE_LINES:]
        texts += [row.text for row in before if row.text.startswith("# ")]
    return title_among(texts)
