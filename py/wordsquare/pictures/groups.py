"""Which things hang together."""

from collections.abc import Iterator

import numpy as np

from .pixels import Array


def joined(count: int, ones: Array, others: Array) -> Array:
    """For each of `count` things, the first of those that the pairs connect it to."""
    labels = np.arange(count)
    while len(ones):
        np.minimum.at(labels, np.maximum(ones, others), np.minimum(ones, others))
        while not np.array_equal(shorter := labels[labels], labels):
            labels = shorter
        differ = labels[ones] != labels[others]
        ones, others = labels[ones[differ]], labels[others[differ]]
    return labels


def touching(marked: Array) -> tuple[Array, Array]:
    """The pairs of marked places that share a side or a corner. They are numbered in reading order."""
    padded = np.pad(marked, ((0, 2), (1, 1)))
    flat, width = padded.ravel(), padded.shape[1]
    numbers, steps = np.cumsum(flat) - 1, (1, width - 1, width, width + 1)
    ones = [np.flatnonzero(flat[:-step] & flat[step:]) for step in steps]
    others = [one + step for one, step in zip(ones, steps, strict=True)]
    return numbers[np.concatenate(ones)], numbers[np.concatenate(others)]


def parts(marked: Array) -> Array:
    """A number from 1 for each marked place, the same for those that touch, and 0 for the others."""
    labels = np.zeros(marked.shape, np.intp)
    labels[marked] = 1 + joined(int(marked.sum()), *touching(marked))
    return labels


def members(labels: Array, fewest: int) -> Iterator[Array]:
    """The things that have each label, the largest group first."""
    order = np.argsort(labels, kind="stable")
    order = order[np.bincount(labels)[labels[order]] >= fewest]
    groups = np.split(order, np.flatnonzero(np.diff(labels[order])) + 1)
    return iter(sorted(filter(len, groups), key=len, reverse=True))


def crowds(points: Array, side: float, fewest: int) -> Iterator[Array]:
    """The points that lie in touching squares."""
    x, y = (((part - part.min()) / side).astype(int) for part in (points.real, points.imag))
    is_taken = np.zeros((y.max() + 1, x.max() + 1), bool)
    is_taken[y, x] = True
    return members(parts(is_taken)[y, x], fewest)
