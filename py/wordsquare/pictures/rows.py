"""A grid that was typed in a proportional font, or printed by hand, has rows of equally many letters but no columns."""

from collections import Counter

import numpy as np

from . import cells, groups
from .board import Board, read_board
from .finder import Letters
from .patches import Frames
from .pixels import Array, Pyramid

_FEWEST, _MOST = 4, 2500
_WIDEST_STEP = 5
"""In capitals."""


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
    page = np.array([_evened(page[row], letters.odds[row], width) for row in rows])
    corners = _between(_between(page).T).T
    points, corners = (part.real * right + part.imag * down for part in (page.ravel(), corners))
    frames = Frames(points, np.full(page.size, right), np.full(page.size, down))
    is_guessed = np.array([[len(row) != width] * width for row in rows])
    return read_board(
        np.ones(page.shape, bool), is_guessed, frames, cells.shapes(pyramid, frames), corners, page.ravel()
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


def _evened(row: Array, odds: Array, count: int) -> Array:
    """The least likely letters go, or the widest gaps are filled, until the count is right."""
    row = row[np.sort(np.argsort(-odds)[:count])]
    while len(row) < count:
        at = np.diff(row.real).argmax()
        row = np.insert(row, at + 1, row[at : at + 2].mean())
    return row


def _between(points: Array) -> Array:
    padded = np.vstack([2 * points[:1] - points[1:2], points, 2 * points[-1:] - points[-2:-1]])
    return np.asarray((padded[:-1] + padded[1:]) / 2)
