"""Which of a dictionary's words a board may hold, when words bend. Only the beginnings that are there are followed."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable

from ..model import letters
from ..model.directions import Directions
from .bitboards import Bitboards
from .geometry import Geometry

_Node = tuple[list[str], dict[str, tuple[int, int]]]
"""The words that end here, and for each letter that may follow, where its entries begin and end."""


class Trie:
    """A sorted list, in which a node is worked out when a board first reaches it. Few ever are."""

    def __init__(self, entries: Iterable[str]) -> None:
        """An entry is a folded word without accents. If it is spelled otherwise, a space and that spelling follow."""
        self._entries = sorted(entries)
        self._nodes: dict[str, _Node] = {}

    def traced(self, geometry: Geometry, directions: Directions) -> list[str]:
        """The words that are on the board if a path may use a cell twice, and accents do not matter."""
        boards, cell_of = Bitboards(geometry), {code: cell for cell, code in geometry.grid.long_codes.items()}
        holding: dict[str, int] = defaultdict(int)
        for code in geometry.grid.codes:
            holding["".join(map(letters.without_accent, cell_of.get(code, code)))] |= boards.letter(code)
        long_cells = [(text, board) for text, board in holding.items() if len(text) > 1]
        step, nodes, found = boards.stepping(directions, 1), self._nodes, []
        begun = [("", 0, len(self._entries), -1)]
        while begun:
            start, first, stop, reached = begun.pop()
            words, following = nodes.get(start) or self._node(start, first, stop)
            found += words
            for letter in following:
                if letter in holding and (ends := reached & holding[letter]):
                    begun.append((start + letter, *following[letter], step(ends)))
            for text, board in long_cells:
                if text[0] in following and (ends := reached & board):
                    span = (bisect_left(self._entries, start + text + end, first, stop) for end in ("", "\U0010ffff"))
                    begun.append((start + text, next(span), next(span), step(ends)))
        return found

    def _node(self, start: str, first: int, stop: int) -> _Node:
        entries, words, following = self._entries, [], {}
        while first < stop:
            letter = entries[first][len(start) : len(start) + 1]
            if letter > " ":
                end = bisect_left(entries, start + letter + "\U0010ffff", first + 1, stop)
                following[letter] = first, end
            else:
                end = first + 1
                words.append(entries[first].rpartition(" ")[2])
            first = end
        self._nodes[start] = words, following
        return words, following
