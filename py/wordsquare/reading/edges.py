"""Decide where a grid begins and ends: whether each line next to a run is a row, a title or a word.

Three things speak for a row: it is written like the other rows, it is about as long, and words can be found
through it. A probable row is taken even if its length is wrong, so that it is reported and never dropped.
"""

from ..errors import fault
from ..phrasing import line_ranges, quote
from .cells import HOLES, SIZE, Style
from .evidence import clues
from .lines import Line
from .manner import Manner
from .sheet import Sheet

UP, DOWN = -1, 1
_MOST_WORDS_GIVEN_BACK = 5


class Edges:
    def __init__(self, sheet: Sheet, run: range) -> None:
        self.sheet, self.lines, self.span = sheet, sheet.lines, run
        self.manner = Manner([self.lines[at] for at in (run[1:-1] if len(run) > 3 else run[1:] or run)[:200]])
        self.notes: list[str] = []
        self.spacing = self.lines[run[1]].gap if len(run) > 1 else 0

    def grown(self) -> range:
        for step in UP, DOWN:
            while len(self.span) > 2 and not self.manner.suits(self.lines[self._edge(step)]):
                self._move(step, -1)
        if declared := self._declared():
            return declared
        self._take_shape()
        joined = []
        for step in UP, DOWN:
            self._take_neighbours(step)
            while self._goes_on_after_break(step):
                self._move(step, 1)
                joined.append(self.lines[self._edge(step)].number)
                self._take_neighbours(step)
        if joined:
            self.notes.append(f"The grid was read on across a blank or ruled line, to {line_ranges(sorted(joined))}.")
        return self.span

    def _declared(self) -> range | None:
        """Where a list follows packed rows with no break, a size line says where they end."""
        size = SIZE.match(self.lines[self.span.start - 1].text) if self.span.start else None
        if not (size and self.manner.look == (Style.PACKED, int(size[2])) and 0 < int(size[1]) <= len(self.span)):
            return None
        rows = self.span[: int(size[1])]
        words = clues(line.text for line in self.lines[rows.stop : rows.stop + 50])
        return rows if self.sheet.expects_list and self.sheet.found(rows, words) else None

    def _take_shape(self) -> None:
        """Rows that are indented unevenly are a shape. Take them as far as the indents go."""
        block = list(self.span)
        for step in UP, DOWN:
            for at in self._block(self._edge(step), step):
                if not self.manner.could_be_in_shape(self.lines[at]):
                    break
                block.append(at)
        # The margin is where the widest row starts, so a title or list further left makes no shape.
        margin = self.lines[max(block, key=lambda at: self.lines[at].split.width)].split.indent
        indented = [at for at in block if self.lines[at].split.indent > margin]
        is_centred_title = indented == [self.span.start - 1] and self.manner.could_be_title(self.lines[indented[0]])
        if indented and not (is_centred_title and len(self.span) > 2):
            self.span = range(min(*indented, self.span.start), max(*indented, self.span.stop - 1) + 1)
            self.manner.is_shape = True

    def _take_neighbours(self, step: int) -> None:
        """Take the rows among the lines that touch the span. If most are found in it, they are the list."""
        block = [self.lines[at] for at in self._block(self._edge(step), step)]
        words = set(clues(line.text for line in block))
        found = self.sheet.found(self.span, words)
        is_list = 3 * len(found) >= len(words) and len(found) >= (1 if self.sheet.expects_list else 2)
        before = self.span
        for place, line in enumerate(block):
            if is_list and found.intersection(clues([line.text])):
                break
            is_inside = not is_list and self._grid_resumes(line, block[place + 1 : place + 21])
            if not (is_inside or self._is_row(line, step, is_list=is_list)):
                break
            self._move(step, 1)
            self.manner.has_gaps |= line.split.has_gap and self.manner.is_exact(line)
        if is_list and self.span == before and self.manner.is_packed:
            self._give_back_words(step)
            if self.sheet.expects_list:
                self.notes.append("No blank line parts the grid from the list, so check which lines were read as rows.")

    def _is_row(self, line: Line, step: int, *, is_list: bool) -> bool:
        manner = self.manner
        if manner.is_header(line):
            return False
        # Titles stand above a grid. Below it, a line that is not part of a list has little else to be.
        is_last = step == DOWN and not is_list
        if manner.suits(line):
            is_letters = line.split.style is Style.LETTERS and not line.split.is_spread_out
            return manner.is_close(line) or is_letters or is_last or (manner.is_shape and not is_list)
        if not manner.is_close(line):
            return False
        if self._helps(step) or (is_last and not manner.is_titled(line) and line.split.style is not Style.PROSE):
            return True
        if manner.differs_only_in_case(line) and not is_list:
            advice = "Put a blank line after a title, or type a row in the same case as the others."
            raise fault(self.sheet.name, line.number, f"{quote(line.text)} could be a title or a row. {advice}")
        return False

    def _grid_resumes(self, line: Line, following: list[Line]) -> bool:
        """Whether rows follow an odd line, which then is a damaged row and not the heading of something else."""
        if not following or not self.manner.is_exact(following[0]) or line.text.rstrip().endswith(":"):
            return False
        if self.manner.is_header(line) or not (self.manner.suits(following[0]) or self.manner.is_exact(line)):
            return False
        could_be_key = len(following) >= min(len(self.span), 20) and self.manner.is_varied
        return self.manner.suits(line) or not (could_be_key and self.sheet.repeats(self.span, following))

    def _goes_on_after_break(self, step: int) -> bool:
        """Whether the line beyond a blank one is a row."""
        first = self._edge(step) + step
        if not 0 <= first < len(self.lines) or not self._is_break(first - step, step):
            return False
        block = [self.lines[at] for at in [first, *self._block(first, step)[:200]]]
        if not (self.manner.suits(block[0]) and self.manner.is_close(block[0])):
            return False
        exact = list(filter(self.manner.is_exact, block))
        if len(exact) == len(self.span) > 1 and self.manner.is_varied and self.sheet.repeats(self.span, exact):
            return False
        if block[0].split.style is Style.LETTERS:
            return bool(exact) or step == DOWN or len(block) > 1
        if self.sheet.found(self.span, clues(line.text for line in block)):
            return False
        if len(block) > 1:
            return 2 * len(exact) > len(block)
        # One packed line on its own is a title or a word, unless something shows that it is a row.
        beyond = self.lines[first + step].look if 0 <= first + step < len(self.lines) else None
        is_between_rows = step == UP and beyond == self.manner.look
        has_holes = bool(exact) and self.manner.has_holes and not set(block[0].split.letters).isdisjoint(HOLES)
        return (step == DOWN and not self.sheet.expects_list) or is_between_rows or has_holes or self._helps(step)

    def _give_back_words(self, step: int) -> None:
        """A list that touches the grid can begin with words that are exactly as long as a row."""
        for _ in range(min(_MOST_WORDS_GIVEN_BACK, len(self.span) - 2) if self.manner.is_varied else 0):
            word = self.lines[self._edge(step)].text
            self._move(step, -1)
            if not self.sheet.found(self.span, [word]):
                self._move(step, 1)
                return

    def _helps(self, step: int) -> bool:
        """Whether more words are found with one more line than without it. A title's own words do not count."""
        wider = range(self.span.start - (step == UP), self.span.stop + (step == DOWN))
        own = self.lines[self._edge(step) + step].text.lower().split()
        words = [word for word in self.sheet.clues_outside(wider) if word.lower() not in own]
        return len(self.sheet.found(wider, words)) > len(self.sheet.found(self.span, words))

    def _edge(self, step: int) -> int:
        return self.span[0 if step == UP else -1]

    def _move(self, step: int, count: int) -> None:
        self.span = range(self.span.start - count * (step == UP), self.span.stop + count * (step == DOWN))

    def _is_break(self, at: int, step: int) -> bool:
        return self.lines[max(at, at + step)].gap > self.spacing

    def _block(self, at: int, step: int) -> range:
        """The lines from the one after `at` up to the next blank line."""
        start = at
        while 0 <= at + step < len(self.lines) and not self._is_break(at, step):
            at += step
        return range(start + step, at + step, step)
