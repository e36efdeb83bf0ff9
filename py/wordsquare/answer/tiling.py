"""Exact cover: choose pieces that share no item, and hold every required one between them.

This is Knuth's Algorithm X, with a set of pieces as the bits of an integer. It can take any time, so it has a limit.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from math import inf
from operator import or_

_WORK = 1_500_000
"""How often the pieces of an item may be counted: about a second."""
_PIECES_PER_COUNT = 4000
"""With so many more pieces, a count takes as long again."""
_PRICE_ROUNDS = 10


class Tiling:
    """A piece is the items that it holds, and is known by its place."""

    def __init__(self, pieces: Sequence[Sequence[int]], required: Iterable[int]) -> None:
        self._pieces, self._required = pieces, list(required)
        self._work = _WORK // (1 + len(pieces) // _PIECES_PER_COUNT)

    @property
    def gave_up(self) -> bool:
        return self._work < 0

    def covers(self) -> Iterator[list[int]]:
        """All of them. Earlier pieces are tried first."""
        order = range(len(self._pieces))
        return self._search(order, [0.0] * len(order), inf)

    def cheapest(self, costs: Sequence[float]) -> list[int]:
        """The cover that costs least, or the best so far when the work runs out. Empty if there is none."""
        extra = self._beyond_prices(costs)
        order = sorted(range(len(extra)), key=extra.__getitem__)
        ordered, best = [extra[piece] for piece in order], []
        # A tight budget is searched quickly, and whatever it allows is cheaper than all that it does not.
        for budget in 2, 4, 6, 9, 13, 18, 25, inf:
            for cover in self._search(order, ordered, budget, is_improving=True):
                best = cover
            if best or self.gave_up:
                break
        return best

    def _beyond_prices(self, costs: Sequence[float]) -> list[float]:
        """What each piece costs more than its items' prices. Every cover pays those once, so they can be left out.

        The prices rise together, each as far as its tightest piece allows. The higher they end, the more is pruned.
        """
        required, extra = set(self._required), list(costs)
        holders: dict[int, list[int]] = defaultdict(list)
        for at, piece in enumerate(self._pieces):
            for item in required.intersection(piece):
                holders[item].append(at)
        for rounds_left in range(_PRICE_ROUNDS, 0, -1):
            for own in sorted(holders.values(), key=len):
                rise = min(map(extra.__getitem__, own)) / rounds_left
                for at in own:
                    extra[at] -= rise
        return extra

    def _search(
        self, order: Sequence[int], costs: Sequence[float], budget: float, *, is_improving: bool = False
    ) -> Iterator[list[int]]:
        """The covers that cost less than the budget. `costs` ascend, and are those of the pieces in `order`."""
        order = order[: bisect_left(costs, budget)]
        holding: dict[int, int] = defaultdict(int)
        for bit, piece in enumerate(order):
            for item in self._pieces[piece]:
                holding[item] |= 1 << bit

        def choices(alive: int, left: list[int]) -> int:
            """The pieces for the item that has fewest."""
            self._work -= len(left) + 8
            return min([alive & holding[item] for item in left], key=int.bit_count)

        everything = (1 << len(order)) - 1
        stack = [(choices(everything, self._required), everything, self._required, 0.0, list[int]())]
        while stack and not self.gave_up:
            untried, alive, left, spent, taken = stack.pop()
            bit = (untried & -untried).bit_length() - 1
            if not untried or spent + costs[bit] >= budget:
                continue
            stack.append((untried & untried - 1, alive, left, spent, taken))
            items, spent, taken = self._pieces[order[bit]], spent + costs[bit], [*taken, order[bit]]
            if left := [item for item in left if item not in items]:
                affordable = (1 << bisect_left(costs, budget - spent)) - 1
                alive &= affordable & ~reduce(or_, map(holding.__getitem__, items))
                stack.append((choices(alive, left), alive, left, spent, taken))
            else:
                yield taken
                if is_improving:
                    budget = spent
