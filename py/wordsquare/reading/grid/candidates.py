"""How far a grid reaches from its seed. Each line near the ends has odds of being one more row.

Odds are natural logarithms, so they add up.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import pairwise, takewhile
from math import inf, sqrt

from ...language.likeness import LIKE_A_WORD, Likeness
from ...sources.row import GLANCE
from .cuts import TAB, RowStyle, cut_to
from .lines import Line
from .seeds import SMALLEST, Seed, seeds_in
from .traits import UNLIKE, has_words, traits_of

UP, DOWN = -1, 1
MARGIN = 14.0
"""How far behind on form a reading can be, and still win by the words that are found in it."""
_FITS = 4.0
"""A word is as long as a row about one time in ten, and most lines that touch a grid are rows. Narrow rows say less."""
_MISFITS, _IN_A_SHAPE = -3.0, 2.0
"""For a line of another width, which in a shape is nothing odd."""
_CLOSES = {UP: 1.0, DOWN: 4.0}
"""At the top of a block a line of the right width may still be a title. At the bottom it begins no list."""
_SLIP, _SLIP_AT_A_HEADING = 7.5, 5.0
"""For OTTE as the last line under rows of five: it is a row with a slip. Less so if "Words:" follows directly."""
_FURTHEST_SLIP = 2
"""With no more to go by, so many cells too few or too many are still a slip."""
_LOOSE = 5.0
"""Hardly anything but a row is written a letter at a time."""
_BY_STYLE = {RowStyle.LOOSE: _LOOSE, RowStyle.SYLLABLES: _LOOSE / 2}
"""Syllables say less, since short words look the same."""
_SET_APART = -6.0
"""Across a blank line the right width counts for nothing, and a title is likelier than a row."""
_LEAST = 2 - MARGIN
"""No line counts for less. So ten rows, "Turn over", and ten more are a grid with a bad row, not half a grid."""
_LIKE_FILLER = -1.5
"""Rows that read this little like words are filler, and two candidates must not be ranked by how much less."""
_RARE = 1 / 4
"""A trait is odd if a smaller share of the rows have it. Those rows may include a title, so it is not 0."""
_CERTAIN = 4 * MARGIN
"""Beside a candidate with such odds, no single line is worth a look."""
_EDGE = 4
"""So far from both ends of a run, lines are rows and need no judging."""
_NEAR = 6
"""So many lines on either side of a run's middle show what its rows are like."""
_FEWEST_SORTED = 6
"""So many rows are in order by chance once in 720 grids."""
_SMALLEST_PACKED = 5
"""A second grid of packed rows must be larger, because words of one length look the same."""
_TALLEST = 3
"""Few grids have more rows than so many times their columns."""
LONGEST_WORD = 36
"""A longer run of letters is a grid that has lost its rows."""
_RIVALS = 5
"""Small candidates, and ends of one candidate, that are weighed. Each costs searches."""
_HEADING = re.compile(r"#+ [A-Z][a-z]{2}")


class GridCandidate:
    def __init__(self, lines: Sequence[Line], seed: Seed, walls: set[tuple[int, int]]) -> None:
        """`walls` are the first and last lines of whole grids, each with its width."""
        self.lines, self.seed, self._walls = lines, seed, walls
        self.run, self.style, self.width = run, style, width = seed
        self.cut = cut = cache(lambda at: cut_to(lines[at], style, width))
        self._traits = cache(lambda at: traits_of(lines[at], cut(at)))
        self._middle = seed.middle
        self._spacing = next((lines[at].gap for at in run[1:] if lines[at].gap), 0)
        near = self._touching if len(run) < SMALLEST else run[max(0, len(run) // 2 - _NEAR) :][: 2 * _NEAR]
        self._sample = [at for at in near if self.cut(at).cells]
        self._usual = Counter(trait for at in self._sample for trait in self._traits(at))
        self.likeness = Likeness(self.cut(at).letters for at in self._sample)
        self.extents = self._extents()
        """The lines that the grid may take up, the likeliest first, each with its odds against that one."""
        self.span = self.extents[0][1]

    @cached_property
    def wordiness(self) -> float:
        """The odds, for an average row, that it is a word."""
        some = [self.cut(at) for at in self.span[:: len(self.span) // _NEAR + 1]]
        # Packed letters with a wide gap may be a row and a word, which must not pass for one row.
        parts = [
            [one.letters] if self.style is RowStyle.LOOSE else "".join(one.laid[:GLANCE]).split("   ") for one in some
        ]
        return sum(max(map(Likeness().of, row)) for row in parts) / len(some)

    @cached_property
    def is_list(self) -> bool:
        """Whether it is words of one length: packed lines that are sorted, or that are many and read like words."""
        texts = [self.lines[at].text for at in self.run[:: len(self.run) // _FEWEST_SORTED // 2 + 1]]
        is_sorted = len(texts) >= _FEWEST_SORTED and texts == sorted(set(texts))
        is_tall = len(self.run) > _TALLEST * self.width and self.wordiness > 0
        return self.style is not RowStyle.LOOSE and (is_sorted or is_tall)

    @cached_property
    def odds(self) -> float:
        """That this is the grid: one row's odds times its shorter side, so that no list wins by its length."""
        model = self.cut(self._middle)
        rows = len(self.span) - sum(self.miss(at) > 0 and not self._is_shaped for at in self.span if at not in self.run)
        short, long = sorted([rows, self.width])
        if short == 1 and long > LONGEST_WORD and (self.style is RowStyle.LOOSE or not model.has_gaps):
            return sqrt(long) * (_FITS + _LOOSE)
        side = short if self.wordiness > 0 or model.has_gaps else sqrt(short * min(long, 2 * short))
        odds = _FITS + _BY_STYLE.get(self.style, 0) - max(self.wordiness, _LIKE_FILLER)
        return 0 if self.is_list else side * odds

    def miss(self, at: int) -> int:
        """By how many cells a line is not as wide as the rows."""
        one = self.cut(at)
        is_full = one.cells and one.fields == self.width
        return 0 if is_full else min(abs(one.width - self.width), abs(len(one.cells) - self.width))

    def gap(self, at: int, step: int) -> int:
        """The blank lines on one side of a line. The ends of the text count as one."""
        below = max(at, at + step)
        return self.lines[below].gap if 0 < below < len(self.lines) else 1

    def is_wordy(self, at: int) -> bool:
        return self.width <= LONGEST_WORD and self.likeness.of(self.cut(at).letters) >= LIKE_A_WORD

    def is_beside(self, at: int) -> bool:
        """Whether a line lies wholly to one side of the grid, as a list does between the rows of a PDF."""
        return self._is_outside(at) and not self._is_shaped

    def explains(self, seed: Seed) -> bool:
        """Whether another seed would only lead to the same grid again."""
        is_like = seed.width == self.width or self.lines[seed.run[0]].row.block > 0
        is_like = is_like or (seed.width < self.width and self._is_shaped)
        return seed.style is self.style and is_like and seed.middle in self.span and not self.is_beside(seed.middle)

    def _extents(self) -> list[tuple[float, range]]:
        if block := self.lines[self._middle].row.block:
            rows = [at for at, line in enumerate(self.lines) if line.row.block == block]
            return [(0.0, range(rows[0], rows[-1] + 1))]
        core = self.run[_EDGE:-_EDGE] or [self._middle]
        tops, bottoms = self._ends(core[0], UP), self._ends(core[-1], DOWN)
        spans = [(up + down, range(top, bottom + 1)) for up, top in tops for down, bottom in bottoms]
        return sorted(spans, key=lambda span: -span[0])

    def _ends(self, at: int, step: int) -> list[tuple[float, int]]:
        """Walk outwards, and note the odds of stopping at each line."""
        ends, total, best = [(0.0, at)], 0.0, 0.0
        while 0 <= (at := at + step) < len(self.lines) and total > best - MARGIN:
            if not self.is_beside(at):
                total += (self._odds_of_gap(at, step) if self.gap(at, -step) else 0) + self._odds_of_row(at, step)
                ends.append((total, at))
                best = max(best, total)
        return sorted(((odds - best, at) for odds, at in ends if odds > best - MARGIN), reverse=True)[:_RIVALS]

    def _odds_of_row(self, at: int, step: int) -> float:
        """That a line is a row: by its width, by how it is written, and by whether it reads like a word."""
        one, miss, unlike = self.cut(at), self.miss(at), sum(self._oddities(at))
        gap = self.gap(at, -step)
        odds = min(_FITS, self.width) if not miss else _IN_A_SHAPE if self._is_shaped else _MISFITS
        odds += 0 if gap else self._odds_of_closing(at, step)
        # A title can be spread out, but hardly over a table's fields, at the rows' spacing, or directly under them.
        is_set_like_a_row = one.fields or (one.is_spaced and (gap == self._spacing if gap else step == DOWN))
        if is_set_like_a_row and not (miss and (one.left or one.right or len(one.cells) < 2)):
            odds += _LOOSE
        likeness = self.likeness.of(one.letters or "".join(one.right))
        if unlike <= UNLIKE:  # looking like filler does not excuse being written differently
            likeness = max(likeness, -_FITS)
        return -inf if unlike == -inf else max(_LEAST, odds + unlike - likeness)

    def _odds_of_gap(self, at: int, step: int) -> float:
        """That the grid goes on past the blank lines on the way to this line."""
        oddities, miss = self._oddities(at), self.miss(at)
        if ((at, self.width) in self._walls and at not in self.run) or sum(oddities) <= UNLIKE:
            return -inf
        is_regular = self.gap(at, -step) == self._spacing or any(map(self.is_beside, self._touching))
        if (miss > _FURTHEST_SLIP and not self._is_shaped) if is_regular else (miss or oddities):
            return -inf
        # A list's first word may be as long as a row, but not all of its words are.
        block = takewhile(
            lambda below: not (self.gap(below, UP) or sum(self._oddities(below)) <= UNLIKE), range(at + 1, at + _NEAR)
        )
        is_list = step == DOWN and self.style is not RowStyle.LOOSE and self.width > 1 and any(map(self.miss, block))
        if is_regular:
            return _SET_APART if is_list else 0
        return 3 * _SET_APART if is_list else _SET_APART

    def _odds_of_closing(self, at: int, step: int) -> float:
        """Between rows of five and a blank line, OTTER is one more row, and OTTE is a row that has lost a letter."""
        miss, is_last = self.miss(at), self.gap(at, step) > 0
        if not miss or self._is_shaped:
            return _CLOSES[step] if is_last and not miss else 0
        if self._is_half(at, step) or self._is_half(at - step, step) or (is_last and step == DOWN):
            return _SLIP
        if is_last:  # the further off, the likelier a title
            return _SLIP * max(0, 1 - 2 * (miss - 1) / max(1, self.width - 1))
        is_closed = sum(self._oddities(at + step)) <= UNLIKE
        return _SLIP_AT_A_HEADING if is_closed and miss <= _FURTHEST_SLIP and not self._oddities(at) else 0

    def _is_half(self, at: int, step: int) -> bool:
        """Whether this line and the next, which ends the block, are one row with a line break in it."""
        is_pair = not self.gap(at, step) and self.gap(at + step, step) > 0
        return is_pair and 0 < self.cut(at + step).width == self.width - self.cut(at).width < self.width

    def _oddities(self, at: int) -> list[float]:
        """The odds of each trait that a line has, and few of the other rows."""
        line, one, is_sampled = self.lines[at], self.cut(at), at in self._sample
        has_colon = line.text.rstrip().endswith(":") and not (one.cells and one.right)
        if line.is_header or line.row.block or has_colon or (one.is_spaced and _HEADING.match(line.text)):
            return [-inf]
        return [
            odds
            for trait, odds in self._traits(at).items()
            if self._usual[trait] - is_sampled < _RARE * (len(self._sample) - is_sampled)
            and not (trait == "words" and self._is_shaped)
        ]

    def _is_outside(self, at: int) -> bool:
        model, text = self.cut(self._middle), self.lines[at].text.replace("\t", TAB).rstrip()
        if not (model.indent or text[:1].isspace()):
            return False
        end = model.indent + len(model.laid) if model.right else len(self.lines[self._middle].text.replace("\t", TAB))
        is_outside = len(text) - len(text.lstrip()) > end or len(text) < model.indent
        return is_outside and not model.fields and len(text.lstrip()) > 2

    @cached_property
    def _is_shaped(self) -> bool:
        """Whether the rows' indent keeps changing."""
        is_labelled = self.lines[self._middle].is_labelled
        near = [at for at in self._touching if self.lines[at].is_labelled == is_labelled and not self._is_outside(at)]
        cuts = [one for one in map(self.cut, near) if one.cells and not one.is_mended]
        rows = [one for one in cuts if not (has_words(one) and self.likeness.of(one.letters) > 1)]
        return sum(above.indent != below.indent for above, below in pairwise(rows)) > 1

    @property
    def _touching(self) -> range:
        """The lines near the middle of the run, as far as a blank line."""
        top = bottom = self._middle
        while top > self._middle - _NEAR and not self.gap(top, UP):
            top -= 1
        while bottom < self._middle + _NEAR and not self.gap(bottom, DOWN):
            bottom += 1
        return range(top, bottom + 1)


def candidates_in(name: str, lines: Sequence[Line]) -> list[GridCandidate]:
    """The likeliest candidates, and every large one, in the order of the text."""
    seeds = sorted(seeds_in(name, lines), key=lambda seed: -_size(seed))
    walls = {(at, seed.width) for seed in seeds if seed.is_whole for at in (seed.run[0], seed.run[-1])}
    candidates: list[GridCandidate] = []
    owners: dict[int, GridCandidate] = {}
    for seed in seeds:
        is_settled = len(candidates) >= _RIVALS or (candidates and candidates[0].odds > _CERTAIN and seed.side < 2)
        if is_settled and seed.side < fewest(seed.style):
            continue
        if seed.run.start in owners and owners[seed.run.start].explains(seed):
            continue
        candidate = GridCandidate(lines, seed, walls)
        # A title as wide as the rows is a seed too, from which it would look like one of them.
        covered = {owners[at].seed for at in candidate.span if at in owners}
        if not any(candidate.explains(other) and other.width == seed.width for other in covered):
            candidates.append(candidate)
            owners.update({at: candidate for at in candidate.span if at not in owners})
    return sorted(candidates, key=lambda candidate: candidate.run.start)


def fewest(style: RowStyle) -> int:
    """Rows and columns that make a second grid."""
    return SMALLEST if style is RowStyle.LOOSE else _SMALLEST_PACKED


def _size(seed: Seed) -> float:
    """Only so much of a run as is roughly square counts, or a long line or column of a list would outrank a grid."""
    area = seed.side * min(max(len(seed.run), seed.width), _TALLEST * (seed.side + SMALLEST))
    return area * (_FITS + _BY_STYLE.get(seed.style, 0))
