"""Find letters that stand in rows and columns. General OCR reads words, and so merges and drops loose letters."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator

import numpy as np

from .finder import Letters

Lattice = dict[complex, int]
"""The letter at each place: column + i row."""

_SEEDS = 60
_MOST_GROWN = 6
_SLACK = 0.33
"""How far from where it is expected a letter may be, in steps."""
_LIKE = 1.5
"""How much larger or smaller than its neighbours a letter may seem."""
_TRIAL, _BY_CHANCE = 30, 0.19
"""In noise some speck is always within the slack, but on average this far off. Such growth is given up early."""
_DRIFT = 0.2
FEWEST = 9
_AROUND = np.array([-1, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j, 2, -2, 2j, -2j])


def lattices(letters: Letters) -> Iterator[Lattice]:
    """From the most regular seed first. No seed is tried that an earlier lattice has."""
    taken: set[int] = set()
    grown = 0
    for seed, across, down in _seeds(letters):
        if seed not in taken and (grown := grown + 1) <= _MOST_GROWN:
            lattice = _grow(letters, seed, across, down)
            taken.update(lattice.values())
            if len(lattice) >= FEWEST:
                yield from _split(_unsheared(_closed_up(lattice)))


def _seeds(letters: Letters) -> Iterator[tuple[int, complex, complex]]:
    """Letters whose nearest neighbour, and nearest one across that, repeat all round them. The most regular first."""
    centres, sizes, odds = letters
    if len(tried := np.flatnonzero(odds > 0.5)) < FEWEST:
        return
    tried = tried[:: len(tried) // _SEEDS + 1]
    offsets, ratios = centres - centres[tried, None], sizes / sizes[tried, None]
    distances = np.abs(offsets)
    distances[(ratios > _LIKE) | (ratios < 1 / _LIKE) | (distances < 0.45 * sizes[tried, None])] = np.inf
    nearest = np.argpartition(distances, min(40, len(centres) - 1), axis=1)[:, :40]
    offsets, distances = np.take_along_axis(offsets, nearest, 1), np.take_along_axis(distances, nearest, 1)
    each = np.arange(len(tried))
    first = offsets[each, distances.argmin(1)]
    is_across = np.abs((offsets * first.conj()[:, None]).real) < 0.6 * np.abs(offsets * first[:, None])
    second = offsets[each, np.where(is_across, distances, np.inf).argmin(1)]
    expected = first[:, None] * _AROUND.real + second[:, None] * _AROUND.imag
    misses = np.where(np.isfinite(distances)[:, None], np.abs(offsets[:, None] - expected[..., None]), np.inf).min(2)
    faults = np.minimum(misses / np.maximum(np.abs(first), 1)[:, None], 0.6).mean(1)
    for at in np.argsort(faults, kind="stable"):
        across, down = sorted(
            map(complex, (first[at], second[at])), key=lambda step: -abs(step.real) / (abs(step) or 1)
        )
        across *= 1 if across.real > 0 else -1
        area = (down * across.conjugate()).imag
        if faults[at] < 0.45 and abs(area) > 0.5 * abs(across * down) and abs(first[at]) < 6 * sizes[tried[at]]:
            yield int(tried[at]), across, down if area > 0 else -down


def _grow(letters: Letters, seed: int, across: complex, down: complex) -> Lattice:
    """Step outwards from the seed, over one lost letter if need be, and let the steps drift."""
    centres, sizes, side = letters.centres.tolist(), letters.sizes.tolist(), 1.5 * max(abs(across), abs(down))
    buckets: dict[complex, list[int]] = defaultdict(list)
    squares = np.floor(letters.centres.real / side) + 1j * np.floor(letters.centres.imag / side)
    for letter, square in enumerate(squares.tolist()):
        for corner in square, square + 1, square + 1j, square + 1 + 1j:
            buckets[corner].append(letter)
    lattice, used, misses = {0j: seed}, {seed}, 0.0
    near, far = (
        deque([(0j, centres[seed], across, down, sizes[seed])]),
        deque[tuple[complex, complex, complex, complex, float]](),
    )
    while (near or far) and not (len(lattice) > _TRIAL and misses > _BY_CHANCE * len(lattice)):
        reach = 1 if near else 2
        place, point, across, down, size = state = (near or far).popleft()
        if reach == 1:
            far.append(state)
        for move in (1 + 0j, -1 + 0j, 1j, -1j) if reach == 1 else (2 + 0j, -2 + 0j, 2j, -2j):
            if place + move in lattice:
                continue
            expected, best, least = point + move.real * across + move.imag * down, -1, _SLACK
            farthest = _SLACK * (abs(across) + abs(down))
            for letter in buckets.get(complex(round(expected.real / side), round(expected.imag / side)), ()):
                if letter in used or abs(off := centres[letter] - expected) > farthest:
                    continue
                miss = max(abs((off * down.conjugate()).imag), abs((off * across.conjugate()).imag))
                miss /= abs((down * across.conjugate()).imag) or 1
                if miss < least and 1 / _LIKE < sizes[letter] / size < _LIKE:
                    best, least = letter, miss
            if best >= 0:
                lattice[place + move], off = best, centres[best] - expected
                used.add(best)
                misses += least
                drift = _DRIFT * off / (move.real + move.imag)
                steps = (across + drift, down) if move.real else (across, down + drift)
                usual = size + _DRIFT * (sizes[best] - size)
                near.append((place + move, expected + 0.7 * off, steps[0], steps[1], usual))
    return lattice


def _closed_up(lattice: Lattice) -> Lattice:
    """A seed that took half a step for a whole one leaves every other column or row empty."""
    for axis in 1, 1j:
        for parity in 0, 1:
            kept = {place: letter for place, letter in lattice.items() if (place / axis).real % 2 == parity}
            if len(kept) > 0.85 * len(lattice):
                return {place - axis * ((place / axis).real + parity) / 2: letter for place, letter in kept.items()}
    return lattice


def _unsheared(lattice: Lattice) -> Lattice:
    """Seen from the side, the nearest letter in the next row can be a diagonal one. A rectangle gives that away."""

    def area(places: list[complex]) -> float:
        """Of the box round all but the outermost few, which may be strays."""
        sides = (
            np.sort(part)[len(places) // 50 : len(places) - len(places) // 50]
            for part in (np.real(places), np.imag(places))
        )
        return float(np.prod([side[-1] - side[0] + 1 for side in sides]))

    plain = list(lattice)
    shears = [[place + by * (place.imag if by.real else place.real) for place in plain] for by in (1, -1, 1j, -1j)]
    best = min(shears, key=area)
    return (
        dict(zip(best, lattice.values(), strict=True))
        if area(best) < min(0.85 * area(plain), 1.3 * len(plain))
        else lattice
    )


def _split(lattice: Lattice) -> list[Lattice]:
    """Two grids may stand in line with each other, with one empty row or column between them."""
    for axis in 1, 1j:
        counts = Counter(int((place / axis).real) for place in lattice)
        for gap in range(min(counts) + 3, max(counts) - 2):
            if not counts[gap] and min(counts[gap - 1], counts[gap + 1]) >= 0.8 * max(counts.values()):
                before = {place: one for place, one in lattice.items() if (place / axis).real < gap}
                after = {place: one for place, one in lattice.items() if place not in before}
                return _split(before) + _split(after)
    return [lattice]
