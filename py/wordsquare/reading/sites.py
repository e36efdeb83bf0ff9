"""Where a grid may be. A run of like lines is a seed, and each line near its ends has odds of being one more row.

Odds are natural logarithms, so they add up.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import groupby, pairwise

from ..errors import check_cells
from ..letters import clusters
from .cuts import TAB, Cut, Look, Manner, cut, looks_of, strangers
from .likeness import Likeness
from .lines import FIRSTS, Line, counts
from .placing import SLACK, commonest

MARGIN = 14.0
"""How far behind on form a reading can be, and still win by the words that are found in it."""
_ONE_WORD = 8.0
"""The same for a reading with a row less, which can only gain by that row being a word."""
_FITS = 4.0
"""A word is as long as a row about one time in ten, and most lines that touch a grid are rows. Narrow rows say less."""
_MISFITS = -3.0
_IN_A_SHAPE = 2.0
_LOOSE = 5.0
"""Hardly anything but a row is written a letter at a time."""
_SLIP, _LIKELY_SLIP = 5.0, 7.5
"""For a line that alone keeps a block from being regular. Likely, if it is last, one cell off, or half of a row."""
_FURTHEST_SLIP = 2
"""With no more to go by, so many cells too few or too many are still a slip."""
_ENDS_THE_BLOCK = {-1: 1.0, 1: 4.0}
"""At the top of a block a line of the right width may still be a title. At the bottom it begins no list."""
_UNLIKE = -6.0
"""For each way in which a line is written unlike the rows: case, digits, spaces, label, or cells run together."""
_SET_APART = 2.0
"""Across a blank line the right width counts for nothing, and a title is likelier than a row."""
_LEAST = 2 - MARGIN
"""No line of prose hides the rows beyond it: it is a fault among them."""
_NEVER = -2 * MARGIN
_EDGE = 12
"""So far from both ends of a run, lines are rows and need no judging."""
_TALL = 2
"""Few grids have more rows than so many times their columns."""
_FEWEST_SORTED = 6
"""So many rows are in order by chance once in 720 grids."""
_LONGEST_WORD = 36
"""A longer run of letters is a grid that has lost its rows."""
_NEARLY_SQUARE = 0.7
"""Rows for each column, from which a block could be a whole grid and not a group of its rows."""
_RIVALS = 5
"""Sites, and ends of one site, that are weighed. Each costs searches."""
_SAMPLED = 40
"""So many letters of a row, or rows of a run, show what all are like."""
_OPPOSITES = (str.isupper, str.islower), (str.islower, str.isupper), (str.isdecimal, str.isalpha)
_SPREAD_OUT = re.compile(r"\w \w  +\w \w")
_NAMES_ITSELF = re.compile(
    r"(?i)(?:hidden|findthe|circlethe)?word(?:s|search|find|hunt|bank|list|stofind)(?:puzzle)?|puzzle\d+"
)
_MARKED_TITLE = re.compile(r"#+ [A-Z][a-z]{2}")
_SIZE = re.compile(r"\W*\d{1,7} ?[xX× ] ?\d{1,7}\W*$")


class Site:
    def __init__(self, lines: Sequence[Line], run: range, look: Look) -> None:
        self.lines, self.run, self.look = lines, run, look
        self._cuts: dict[int, Cut] = {}
        self._plain = cache(lambda at: cut(lines[at], look))
        self.mended: set[int] = set()
        """The lines whose cells had run together."""
        groups = [len(list(group)) for _, group in groupby(_group_numbers(lines, run))]
        self._is_grouped = any(one == other and (one > 1 or len(groups) > 2) for one, other in pairwise(groups[:3]))
        self._spacing = commonest(lines[at].gap for at in run[1:] if lines[at].gap) if self._is_grouped else 0
        most = max(groups)
        largest = [at for at, size in enumerate(groups) if size == most]
        first = sum(groups[: largest[(len(largest) - 1) // 2]])
        self._anchor = run[first + most // 2]
        like = run if self._is_grouped else run[first : first + most]
        self._core = like[_EDGE // 3 : -_EDGE // 3] or range(self._anchor, self._anchor + 1)
        near = [at for at in self._around(touching=len(like) < 3) if len(like) < 3 or at in like]
        self._sample = [one for at in near if (one := self._plain(at)).cells] or [self._plain(self._anchor)]
        self._letters = "".join(one.letters[:_SAMPLED] for one in self._sample)
        self.likeness = Likeness(one.letters for one in self._sample)

    def cut(self, at: int) -> Cut:
        if at not in self._cuts:
            self._cuts[at] = one = self._plain(at)
            if self.look.is_loose and len(one.cells) < self.look.width and (whole := self._mend(one)):
                self._cuts[at] = whole
                self.mended.add(at)
        return self._cuts[at]

    def _mend(self, one: Cut) -> Cut | None:
        """Split letters that lost the separators between them, where that makes a short row exactly right."""
        left = [] if any(row.left for row in self._sample) else list(filter(None, one.left))
        right = [] if any(row.right for row in self._sample) else list(filter(None, one.right))
        is_kept = self._letters.__contains__ if self.look.has_syllables else lambda piece: len(piece) < 2
        pieces = [*left, *one.cells, *right]
        cells = [cell for piece in pieces for cell in ([piece] if is_kept(piece) else clusters(piece.replace(" ", "")))]
        if len(cells) != self.look.width or strangers("".join(cells)):
            return None
        return Cut(cells, self._sample[0].indent, () if left else one.left, () if right else one.right)

    @cached_property
    def extents(self) -> list[tuple[float, range]]:
        """The lines that the grid may take up, each with its odds, the best first."""
        core, odds = self._core, self._odds_of_core()
        if block := self.lines[self._anchor].row.block:
            rows = [at for at, line in enumerate(self.lines) if line.row.block == block]
            odds += sum(self._odds(at, 0) for at in rows[:_EDGE] if at not in core)
            return [(odds, range(rows[0], rows[-1] + 1))]
        tops, bottoms = self._stops(core[0], -1), self._stops(core[-1], 1)
        spans = [(odds + up + down, range(top, bottom + 1)) for up, top in tops for down, bottom in bottoms]
        # Words of one length must not win by their number.
        excess = max(0, max(odds for odds, _ in spans) - self.look.width) if self._is_list() else 0
        return sorted(((odds - excess, span) for odds, span in spans), key=lambda span: -span[0])

    def _odds_of_core(self) -> float:
        look, height, some = self.look, len(self._core), self._core[:: len(self._core) // 3 + 1]
        odds = height * sum(self._odds(at, 0) for at in some) / len(some)
        if look.is_loose:
            odds += _LOOSE * (min(len(self.run), look.width) - 1) / (1 + look.has_syllables)
        is_one_line = len(self.run) == 1 and look.width > _LONGEST_WORD and " " not in self._sample[0].cells
        return odds + MARGIN * is_one_line

    def _is_list(self) -> bool:
        """Whether the run is packed, tall or sorted, and reads like words."""
        if self.look.is_loose:
            return False
        rows = [self.lines[at].text for at in self.run[:: len(self.run) // _SAMPLED + 1]]
        is_sorted = len(rows) >= _FEWEST_SORTED and rows == sorted(rows)
        return (is_sorted or len(self._core) > _TALL * self.look.width) and sum(map(Likeness().of, rows)) > 0

    def explains(self, run: range, look: Look) -> bool:
        """Whether a smaller run within its best extent would only lead to the same grid again."""
        if look._replace(width=self.look.width) != self.look or run[-1] not in self.extents[0][1]:
            return False
        is_narrower = self._is_shaped and look.width < self.look.width
        return is_narrower or look == self.look or self.lines[run[0]].row.block > 0

    def _stops(self, at: int, step: int) -> list[tuple[float, int]]:
        """Walk outwards, and note the odds of stopping at each line."""
        stops, total, best = [(0.0, at)], 0.0, 0.0
        while 0 <= (at := at + step) < len(self.lines) and total > best - MARGIN:
            is_apart = self.gap(at, -step) > 0
            if is_apart and self._is_beyond(at, step):
                break
            total += self._odds(at, step) - (is_apart and self._stands_alone(at, step)) * (self._fits + _SET_APART)
            best = max(best, total)
            if not self.is_beside(at):
                stops.append((total, at))
        end = max(stops)[1]
        close = [stop for stop in stops if stop[0] > best - (MARGIN if (stop[1] - end) * step > 0 else _ONE_WORD)]
        return sorted(close, reverse=True)[:_RIVALS]

    def _stands_alone(self, at: int, step: int) -> bool:
        """Whether the blank line before a line is not just the grid's own spacing."""
        if self.look.manner is Manner.TABLE and len(self.lines[at].fields) >= self.look.width:
            return False
        if self._is_grouped and self.gap(at, -step) == self._spacing:
            return self._heads_a_list(at, step)
        return self.miss(at) > 0 or not any(map(self.is_beside, self._around(touching=False)))

    def _heads_a_list(self, at: int, step: int) -> bool:
        return step > 0 and not self.look.is_loose and not self.gap(at, step) and self.miss(at + step) > 0

    def _odds(self, at: int, step: int) -> float:
        """That a line is a row. `step` leads away from the grid, and is 0 within it."""
        line, one = self.lines[at], self.cut(at)
        if self.is_beside(at):
            return 0.0
        has_colon = line.text.rstrip().endswith(":") and not (one.cells and one.right)
        is_marked = self.look.is_loose and _MARKED_TITLE.match(line.text)
        if line.is_header or has_colon or is_marked or line.row.block != self.lines[self._anchor].row.block:
            return _NEVER
        touches = bool(step) and not self.gap(at, -step)
        if self.miss(at):
            odds = (_IN_A_SHAPE if self._is_shaped else _MISFITS) + (self._odds_of_slip(at, step) if touches else 0)
        else:
            odds = self._fits + (_ENDS_THE_BLOCK[step] if touches and self.gap(at, step) else 0)
            odds += _LOOSE * self._is_set_like_a_row(at, is_below=touches and step > 0)
        beside = "".join([*one.left, *one.right])
        odds += min(0.0, self.likeness.of(beside)) if beside else 0
        # Looking like filler does not excuse being written differently.
        likeness, differences = self.likeness.of(one.letters or beside), sum(self._differences(at, step))
        return max(_LEAST, odds + _UNLIKE * differences - (max(likeness, -_FITS) if differences >= 1 else likeness))

    def _odds_of_slip(self, at: int, step: int) -> float:
        """That a line of the wrong width, which touches the rows, is one of them all the same."""
        one, miss = self.cut(at), self.miss(at)
        odds = _LOOSE if self.look.is_loose and len(one.cells) > 1 and not (one.left or one.right) else 0
        if self._is_half(at, step) or self._is_half(at - step, step):
            return odds + _LIKELY_SLIP
        if self._is_shaped:
            return odds
        if not self.gap(at, step):  # a title or a heading closes a block as well, but less surely
            is_closed = self.lines[at + step].text.endswith(":") or sum(self._differences(at + step, step)) >= 1
            return odds + _SLIP * (is_closed and miss <= _FURTHEST_SLIP and not any(self._differences(at, step)))
        return odds + (_LIKELY_SLIP if miss == 1 or step > 0 else _SLIP if 2 * miss < self.look.width else 0)

    def _is_half(self, at: int, step: int) -> bool:
        """Whether this line and the next, which ends the block, are one row with a line break in it."""
        is_pair = not self.gap(at, step) and self.gap(at + step, step) > 0
        return (
            is_pair
            and 0 < len(self.cut(at + step).cells) == self.look.width - len(self.cut(at).cells) < self.look.width
        )

    def _is_set_like_a_row(self, at: int, *, is_below: bool) -> bool:
        """A title can be spread out, but hardly over a table's fields, at the rows' spacing, or directly under them."""
        is_spaced = self.look.is_loose and (self._is_grouped or is_below)
        return (self.look.manner is Manner.TABLE or is_spaced) and at not in self.mended

    def _differences(self, at: int, step: int) -> Iterator[float]:
        """The ways in which a line is written unlike the rows."""
        line, one = self.lines[at], self.cut(at)
        others = [row for row in self._sample if row is not one] or self._sample
        letters = one.letters[:_SAMPLED]
        ours = self._letters.replace(letters, "", 1) or letters
        is_same_case = (letters + ours).isupper() or (letters + ours).islower()
        for is_like, is_unlike in () if is_same_case and ours.isalpha() else _OPPOSITES:
            if (odd := sum(map(is_unlike, letters))) and 5 * sum(map(is_like, ours)) > 4 * len(ours):
                # One odd letter may be a slip of the finger, or a phone's capital. Several, but not all, are a title.
                yield 1 / 3 if odd == 1 < len(letters) else 1 if odd == len(letters) else 1.5
        is_size = _SIZE.match(line.text) and (not ours.isdecimal() or "x" in line.text)
        yield 2 * bool(not letters or is_size or (letters.isdecimal() and not any(map(str.isdecimal, ours))))
        yield not self._is_shaped and self._has_gaps(one) and not any(map(self._has_gaps, others))
        yield bool(step and self.gap(at, -step)) and ours.isalpha() and not letters.isalpha()
        yield 2 * bool(_NAMES_ITSELF.fullmatch(letters))
        is_list_on_left = self.look.manner is Manner.RIGHT or any(row.left for row in self._sample)
        yield not is_list_on_left and line.is_labelled != self.lines[self._anchor].is_labelled
        yield at in self.mended and len(self._plain(at).cells) < 2
        yield not letters.isalnum() and 3 * sum(map(letters.count, strangers(letters))) > len(letters)
        is_counting = self.look.is_loose and len(one.cells) > 5 and one.cells[0][-1:] in FIRSTS and counts(line.text)
        yield 2 * (is_counting and not any(counts(" ".join(row.cells[:20])) for row in others))

    def _has_gaps(self, one: Cut) -> bool:
        """Like the titles THE ZOO and W O R D  H U N T."""
        return " " in one.cells or (self.look.manner is Manner.SPACED and bool(_SPREAD_OUT.search(one.body)))

    def miss(self, at: int) -> int:
        """By how many cells a line is not as wide as the rows."""
        one, width = self.cut(at), self.look.width
        if self.look.manner is Manner.TABLE and one.cells and len(one.cells) < width == len(self.lines[at].fields):
            return 0
        return min(abs(len(one.cells) - width), abs(len(one.cells) - one.cells.count(" ") - width))

    def is_beside(self, at: int) -> bool:
        """Whether a line lies wholly to one side of the grid, as a list does between the rows of a PDF."""
        return self._is_outside(at) and not self._is_shaped

    def _is_outside(self, at: int) -> bool:
        text, model = self.lines[at].text.replace("\t", TAB).rstrip(), self._plain(self._anchor)
        end = model.indent + len(model.cells) if self.look.manner is Manner.LEFT else len(model.body.rstrip())
        is_outside = len(text) - len(text.lstrip()) > end or len(text) < model.indent
        return is_outside and self.look.manner is not Manner.TABLE and len(text.lstrip()) > 2

    def _is_beyond(self, at: int, step: int) -> bool:
        """Whether what follows a blank line is no part of this grid: a heading, a list or another grid."""
        if self.is_beside(at):
            return False
        likeness = self.likeness.of(self.cut(at).letters)
        is_word = likeness >= 0 and not self._is_grouped and self._heads_a_list(at, step)
        if is_word or sum(self._differences(at, step)) >= 1:
            return True
        if at in self.run:
            return False
        if self.miss(at):
            return not (self._is_grouped and (self.miss(at) <= _FURTHEST_SLIP or self._is_shaped) and likeness < _FITS)
        return at - step in self.run and not (self._is_grouped or self.gap(at, step) or self.miss(at + step))

    def gap(self, at: int, step: int) -> int:
        """The blank lines on one side of a line. The ends of the text count as one."""
        below = max(at, at + step)
        return self.lines[below].gap if 0 < below < len(self.lines) else 1

    @property
    def _fits(self) -> float:
        return min(_FITS, self.look.width)

    @cached_property
    def _is_shaped(self) -> bool:
        is_labelled = self.lines[self._anchor].is_labelled
        near = [at for at in self._around(touching=True) if self.lines[at].is_labelled == is_labelled]
        cuts = [self.cut(at) for at in near if not self._is_outside(at)]
        rows = [one for one in cuts if one.cells and not (" " in one.cells and self.likeness.of(one.letters) > 1)]
        return sum(above.indent != below.indent for above, below in pairwise(rows)) > 1

    def _around(self, *, touching: bool) -> range:
        """The lines near the middle of the run, if need be only as far as a blank line."""
        top = bottom = self._anchor
        while top > max(0, self._anchor - _EDGE // 2) and not (touching and self.gap(top, -1)):
            top -= 1
        while bottom < min(len(self.lines) - 1, self._anchor + _EDGE // 2) and not (touching and self.gap(bottom, 1)):
            bottom += 1
        return range(top, bottom + 1)


def sites_in(name: str, lines: Sequence[Line]) -> list[Site]:
    """The likeliest sites, and every large one, in the order of the text."""
    runs = sorted(_runs(name, lines), key=lambda run: -_size(*run))
    sites: list[Site] = []
    owners: dict[int, Site] = {}
    for run, look in runs:
        if len(sites) >= _RIVALS and min(len(run), look.width) < fewest(look):
            continue
        if not (run.start in owners and owners[run.start].explains(run, look)):
            sites.append(Site(lines, run, look))
            owners.update({at: sites[-1] for at in sites[-1].extents[0][1] if at not in owners})
    return sorted(sites, key=lambda site: site.run.start)


def fewest(look: Look) -> int:
    """Rows and columns that make a second grid. Packed rows need more, because words of one length look the same."""
    return 3 if look.is_loose and not look.has_syllables else 5


def _size(run: range, look: Look) -> int:
    """Only so much of a run as is roughly square counts, or a long line or column of a list would outrank a grid."""
    area = min(len(run), 4 * look.width + 8) * min(look.width, 4 * len(run) + 8)
    return 3 * area if look.is_loose and not look.has_syllables else area


def _runs(name: str, lines: Sequence[Line]) -> Iterator[tuple[range, Look]]:
    starts: dict[Look, int] = {}
    for at in range(len(lines) + 1):
        looks = list(looks_of(lines[at])) if at < len(lines) and not lines[at].is_header else []
        is_new_block = 0 < at < len(lines) and lines[at].row.block != lines[at - 1].row.block
        for look in [look for look in starts if is_new_block or look not in looks]:
            run = range(starts.pop(look), at)
            check_cells(name, len(run) * look.width // SLACK * (look.is_loose or look.manner is Manner.PACKED))
            yield from ((part, look) for part in _apart(lines, run, look) if look.width)
        for look in looks:
            starts.setdefault(look, at)


def _apart(lines: Sequence[Line], run: range, look: Look) -> Iterator[range]:
    """Two whole grids, or a grid and its key, may have only a blank line between them."""
    start = run.start
    breaks = [at for at in run[1:] if lines[at].gap]
    for at, stop in pairwise([*breaks, run.stop]):
        is_whole = look.width > 2 and min(at - start, stop - at) > _NEARLY_SQUARE * look.width
        if at - start == 5 and (look.width > 5 or len(breaks) > 1):
            break  # rows in fives
        if is_whole:
            yield range(start, at)
            start = at
    yield range(start, run.stop)


def _group_numbers(lines: Sequence[Line], span: range) -> list[int]:
    number = 0
    return [number := number + (lines[at].gap > 0) for at in span]
