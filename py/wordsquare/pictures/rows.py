"""A grid that was typed in a proportional font, or printed by hand, has rows of equally many letters but no columns."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from . import cells, groups
from .board import Board, read_board
from .finder import Letters
from .patches import Frames
from .pixels import Array, Pyramid

_FEWEST, _MOST = 4, 2500
_WIDEST_STEP = 5
"""In capitals."""
_BEYOND, _NEAREST = np.array([0.7, 0.85, 1, 1.15]), 0.5
"""In a row's usual step: how far past its end a lost letter is sought, and how close two letters may be."""
_FAINTEST = 0.3


def board_of_rows(pyramid: Pyramid, letters: Letters) -> Board | None:
    centres, sizes, _ = letters = letters.take(letters.odds > 0.35)
    if not _FEWEST**2 <= len(centres) <= _MOST:
        return None
    offsets, size = (centres - centres[:, None]).astype(np.complex64), float(np.median(sizes))
    np.fill_diagonal(offsets, 1e6)
    nearest = offsets[np.arange(len(centres)), np.abs(offsets).argmin(1)]
    level = complex(np.exp(0.25j * np.angle(((nearest / np.abs(nearest)) ** 4).sum())))
    frames = Frames(centres, np.full(len(centres), size * level), np.full(len(centres), size * level * 1j))
    if (turn := cells.turn_of(pyramid, frames)) is None:
        return None
    frames = cells.turned(frames, *turn)
    right, down = complex(frames.across[0]), complex(frames.down[0])
    page = (centres / right).real + 1j * (centres / down).real
    if not (rows := _stack(page, (offsets / right).real, (offsets / down).real)):
        return None
    width = Counter(map(len, rows)).most_common(1)[0][0]

    def legibility(places: Array) -> Array:
        steps = np.full(len(places), right), np.full(len(places), down)
        return cells.legibility_of(pyramid, Frames(places.real * right + places.imag * down, *steps))

    page, is_guessed = map(
        np.array, zip(*(_evened(page[row], letters.odds[row], width, legibility) for row in rows), strict=True)
    )
    corners = _between(_between(page).T).T
    points, corners = (part.real * right + part.imag * down for part in (page.ravel(), corners))
    frames = Frames(points, np.full(page.size, right), np.full(page.size, down))
    return read_board(
        np.ones(page.shape, bool), is_guessed, frames, cells.shapes(pyramid, frames, points), corners, page.ravel()
    )


def _stack(page: Array, across: Array, down: Array) -> list[Array]:
    """The longest stack of rows with about equally many letters, given the way from each letter to each other."""
    distances = np.where((across > 0) & (np.abs(down) < 0.4 + 0.1 * across), across, np.inf)
    ones = np.flatnonzero(distances.min(1) < min(_WIDEST_STEP, 2.6 * np.median(distances.min(1))))
    rows = list(groups.members(groups.joined(len(page), ones, distances.argmin(1)[ones]), _FEWEST))
    if len(rows) < _FEWEST:
        return []
    counts = Counter(map(len, rows))
    width = max(counts, key=lambda count: (counts[count] - 1) * count)
    rows = sorted((row[np.argsort(page[row].real)] for row in rows), key=lambda row: page[row].imag.mean())
    model = page[[row for row in rows if len(row) == width][counts[width] // 2]].real
    rows = [row for row in rows if abs(len(row) - width) <= 2 and model[0] < page[row].real.mean() < model[-1]]
    gaps = np.diff([page[row].imag.mean() for row in rows], prepend=-np.inf)
    if len(rows) < _FEWEST:
        return []
    longest = next(groups.members(np.cumsum(gaps > 1.45 * np.median(gaps)), 1))
    rows = [rows[at] for at in longest]
    return rows if len(rows) >= _FEWEST and 4 * sum(len(row) == width for row in rows) >= 3 * len(rows) else []


def _evened(row: Array, odds: Array, count: int, legibility: Callable[[Array], Array]) -> tuple[Array, list[bool]]:
    """The likeliest `count` of a row's letters and the places between and beside them, and which are a guess."""
    if len(row) == count:
        return row, [False] * count
    step = np.median(np.diff(row.real))
    tried = np.concatenate([row, (row[1:] + row[:-1]) / 2, row[0] - step * _BEYOND, row[-1] + step * _BEYOND])
    likely = legibility(tried) * (1 + np.pad(odds, (0, len(tried) - len(row)))) / 2
    chosen: list[int] = []
    for at in np.argsort(-likely).tolist():
        if np.abs(tried[chosen] - tried[at]).min(initial=step) > _NEAREST * step:
            chosen.append(at)
    chosen += np.argsort(likely).tolist()  # in case that left too few
    is_guess = likely[chosen[count - 1]] < max(_FAINTEST, 1.5 * likely[chosen[count]])
    return np.sort_complex(tried[chosen[:count]]), [bool(is_guess)] * count


def _between(points: Array) -> Array:
    padded = np.vstack([2 * points[:1] - points[1:2], points, 2 * points[-1:] - points[-2:-1]])
    return np.asarray((padded[:-1] + padded[1:]) / 2)
