"""Find the word list in the lines around a grid."""

from itertools import pairwise

from ..errors import PuzzleError
from .evidence import clues
from .items import has_letters
from .sheet import Located
from .wordlist import Finder, WordList, read_lines

Numbered = list[tuple[int, str]]
_TITLE_LINES = 3


def list_around(name: str, located: Located, find: Finder, *, is_needed: bool) -> WordList:
    """The list is on the side whose words are in the grid. If it is not needed, every line counts as skipped."""
    before = [(line.number, line.text) for line in located.before]
    after = [(line.number, line.aside) for line in located.rows if line.aside]
    after += [(line.number, line.text) for line in located.after]
    words_before = clues(text for _, text in before)
    above, below = len(find(words_before)), len(find(clues(text for _, text in after)))

    # A title can hold a word of the puzzle, so the lines above need more to show than the lines below.
    is_mostly_found = 2 * above > len(words_before)
    is_list_above = (above > max(below, 1)) or (is_mostly_found and (above > 2 or not below))
    is_list_above = is_list_above or (not after and len(before) > _TITLE_LINES + 1)
    chosen = _without_title(before, find) if is_list_above else []
    chosen += after if below or not chosen else []
    listing = WordList([], [], [], [])
    try:
        if is_needed or above or below:
            listing = read_lines(name, chosen, find, digits_are_cells=located.grid.has_digits)
    except PuzzleError:
        if is_needed and (above or below):
            raise
    used = {number for number, _ in chosen} - {number for number, _ in listing.skipped}
    skipped = [line for line in before + after if not (is_needed and listing.words and line[0] in used)]
    return listing._replace(skipped=[line for line in skipped if has_letters(line[1])])


def _without_title(lines: Numbered, find: Finder) -> Numbered:
    """Drop the last few lines above the grid, if a blank line parts them from the list and they are not words."""
    steps = [below[0] - above[0] for above, below in pairwise(lines)]
    usual = min(steps) if len(steps) > _TITLE_LINES + 1 else 1
    starts = [at for at, step in enumerate(steps, 1) if step > usual and at >= len(lines) - _TITLE_LINES - 1]
    for start in reversed(starts):
        words = clues(text for _, text in lines[start:])
        found = find(words)
        if 2 * len(found) > len(words) or any(len(word) > 3 for word in found):  # THE can be there by chance
            break
        lines = lines[:start]
    return lines
