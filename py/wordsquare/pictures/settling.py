"""The list settles the cells that the pixels leave in doubt."""

from collections.abc import Callable, Sequence

from .. import letters
from ..directions import ALL_KEY
from ..grid import HOLE, Grid
from ..phrasing import some
from ..scan import Scan
from ..search import Search
from ..search.lookup import Lookup
from .board import Board

_SHORTEST = 4
"""A shorter word fits too many places to say anything about one cell."""
_POSSIBLE = 0.002
"""A letter that the network gave less than this is not what is printed, whatever the list says."""
_MOST_WORDS = 300


def grid_of(cells: list[list[str]]) -> Grid:
    return Grid([[cell or HOLE for cell in row] for row in cells])


def settle(scan: Scan, board: Board, words: Sequence[str], search: Callable[[Grid], Search]) -> Scan:
    cells = [list(row) for row in scan.cells]
    keys = [key for key in letters.search_keys(words[:_MOST_WORDS]) if len(key) >= _SHORTEST]
    places = [(row + 1, column + 1) for row, line in enumerate(cells) for column, cell in enumerate(line) if cell]
    odds = dict(zip(places, board.odds, strict=True))
    known = {letters.fold(letter): (at, letter) for at, letter in enumerate(board.alphabet.letters)}
    grid = grid_of(cells)
    lookup = Lookup(search(grid), keys, [ALL_KEY] * len(keys))
    confirmed = {grid.place(index) for word in range(len(keys)) for hit in lookup.hits(word, 3) for index in hit.path}

    gaps = [(key, at) for key, count in zip(keys, lookup.counts, strict=True) if not count for at in range(len(key))]
    guesses = Lookup(
        search(grid), [f"{key[:at]}{letters.WILDCARD}{key[at + 1 :]}" for key, at in gaps], [ALL_KEY] * len(gaps)
    )
    changes = []
    for guess, (key, at) in enumerate(gaps):
        for hit in guesses.hits(guess, 3):
            row, column = place = grid.place(hit.path[min(at, len(hit.path) - 1)])
            if key[at] in known and place not in confirmed and odds[place][known[key[at]][0]] > _POSSIBLE:
                cells[row - 1][column - 1] = known[key[at]][1]
                changes.append(f"row {row}, column {column} as {known[key[at]][1]} for {letters.capital(key)}")
                confirmed.update(map(grid.place, hit.path))
    notes = [f"The list settled what the picture left in doubt: {some(changes)}."] * bool(changes)
    return scan._replace(
        cells=cells, doubts=[one for one in scan.doubts if one[:2] not in confirmed], notes=scan.notes + notes
    )
