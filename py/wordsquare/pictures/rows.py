"""A grid that was typed in a proportional font has rows of equally many letters, but no columns."""

from collections import Counter

import numpy as np

from . import cells
from .board import Board, finish
from .cells import Frames
from .ink import Array, Blobs, Grey, Inking
from .lines import Line, lines_in

_FEWEST = 5
_WIDEST_SPACE = 2.2


def board_of_rows(grey: Grey, inking: Inking, allowed: Array) -> Board | None:
    blobs = grey.blobs(inking)
    if len(allowed) < _FEWEST**2:
        return None
    level = level_of(blobs, allowed)
    for _ in range(2):
        boxes = blobs.boxes(lambda points: points / level)  # noqa: B023 - called at once
        if not (rows := _rows(boxes, allowed)):
            return None
        height = float(np.median([line.height for line, _ in rows]))
        page = np.array([row for _, row in rows])
        frames = Frames.of(
            page.ravel() * level, np.full(page.size, height * level), np.full(page.size, height * level * 1j)
        )
        if (turns := cells.quarter_turns(grey, frames, inking.is_light)) is None:
            return None
        if not turns:
            break
        level /= 1j**turns
    odds = cells.shapes(grey, frames, inking.is_light)
    corners = _between(_between(page).T).T * level
    board = finish(grey, inking, frames, odds, np.ones(page.shape, bool), corners, page.ravel() / height, False)
    is_guessed = np.repeat([len(line.members) != page.shape[1] for line, _ in rows], page.shape[1])
    return board._replace(is_faint=board.is_faint | is_guessed)


def level_of(blobs: Blobs, allowed: Array) -> complex:
    """The direction in which letters have their nearest neighbours, but for a quarter turn to the left."""
    centres = blobs.centres[allowed[blobs.sizes[allowed] >= np.median(blobs.sizes[allowed])]]
    offsets = centres[:: len(centres) // 200 + 1, None] - centres
    distances = np.abs(offsets)
    nearest = np.take_along_axis(offsets, np.where(distances > 0, distances, np.inf).argmin(1)[:, None], 1)
    doubled = (nearest / (np.abs(nearest) + 1e-6)) ** 2
    agreeing = doubled[np.abs(np.angle(doubled / (doubled.mean() + 1e-6))) < 0.5]
    return complex(np.exp(0.5j * np.angle(agreeing.mean()))) if len(agreeing) else 1 + 0j


def _rows(boxes: Array, allowed: Array) -> list[tuple[Line, Array]]:
    """The longest stack of lines with equally many letters, each with its letters' centres."""
    lines = lines_in(boxes, allowed, _WIDEST_SPACE, _FEWEST)
    if len(lines) < _FEWEST:
        return []
    counts = Counter(len(line.members) for line in lines)
    width = max(counts, key=lambda count: (counts[count] - 1) * count)
    model = [line for line in lines if len(line.members) == width][counts[width] // 2]
    stack = [
        line
        for line in lines
        if abs(len(line.members) - width) <= 2
        and abs(line.height / model.height - 1) < 0.35
        and line.left < model.right
        and line.right > model.left
    ]
    gaps = np.diff([line.middle for line in stack])
    parts = np.split(np.arange(len(stack)), np.flatnonzero(gaps > 1.35 * np.median(gaps)) + 1) if len(gaps) else []
    stack = [stack[at] for at in max(parts, key=len, default=range(0))]
    while stack and len(stack[0].members) != width:
        del stack[0]
    if len(stack) < _FEWEST or 4 * sum(len(line.members) == width for line in stack) < 3 * len(stack):
        return []
    return [(line, _centres(boxes[:, line.members], width)) for line in stack]


def _centres(boxes: Array, count: int) -> Array:
    """Letters that touch are halved, and pieces of one are joined, until the count is right."""
    letters = boxes.T.tolist()
    while len(letters) < count:
        at = max(range(len(letters)), key=lambda at: letters[at][2] - letters[at][0])
        left, top, right, bottom = letters[at]
        letters[at : at + 1] = [[left, top, (left + right) / 2, bottom], [(left + right) / 2, top, right, bottom]]
    while len(letters) > count:
        at = min(range(len(letters) - 1), key=lambda at: letters[at + 1][2] - letters[at][0])
        letters[at : at + 2] = [[*letters[at][:2], *letters[at + 1][2:]]]
    return np.array([complex(left + right, top + bottom) / 2 for left, top, right, bottom in letters])


def _between(points: Array) -> Array:
    padded = np.vstack([2 * points[:1] - points[1:2], points, 2 * points[-1:] - points[-2:-1]])
    return np.asarray((padded[:-1] + padded[1:]) / 2)
