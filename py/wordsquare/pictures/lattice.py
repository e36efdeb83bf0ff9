"""Find blobs that stand in rows and columns. General OCR reads words, and so merges and drops loose letters."""

from collections import defaultdict, deque
from collections.abc import Iterator

import numpy as np

from .fitting import Surface
from .ink import Array, Blobs

Lattice = dict[complex, int]
"""The blob at each place: column + i row."""

_SEEDS = 160
_MOST_GROWN = 6
_SLACK = 0.3
"""How far from where it is expected a letter may be, in steps."""
_LIKE = 1.7
"""How much larger or smaller than its neighbours a letter may be: W beside I, or b beside a."""
_TRIAL, _BY_CHANCE = 30, 0.16
"""In noise some speck is always within the slack, but on average this far off. Such growth is given up early."""
_DRIFT = 0.2
FEWEST = 9
_AROUND = np.array([-1, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j, 2, -2, 2j, -2j])


def lattices(blobs: Blobs, allowed: Array) -> list[Lattice]:
    """The largest first."""
    found: list[Lattice] = []
    taken: set[int] = set()
    for seed, across, down in _seeds(blobs, allowed):
        if seed not in taken:
            found.append(_grow(blobs, allowed, seed, across, down))
            taken.update(found[-1].values())
            if len(found) == _MOST_GROWN:
                break
    tidy = [_without_strays(blobs, one) for one in found if len(one) >= FEWEST]
    return sorted((_unsheared(_closed_up(one)) for one in tidy if len(one) >= FEWEST), key=len, reverse=True)


def _seeds(blobs: Blobs, allowed: Array) -> Iterator[tuple[int, complex, complex]]:
    """Blobs whose nearest neighbour, and nearest one across that, repeat all round them. The most regular first."""
    if len(allowed) < FEWEST:
        return
    centres, sizes = blobs.centres[allowed], blobs.sizes[allowed]
    weights = np.cumsum(np.minimum(sizes, 40 * blobs.pixel) ** 2)  # specks are many, and seldom letters
    tried = np.array(sorted(set(np.searchsorted(weights, (np.arange(_SEEDS) + 0.5) / _SEEDS * weights[-1]).tolist())))
    offsets, ratios = centres - centres[tried, None], sizes / sizes[tried, None]
    distances = np.abs(offsets)
    distances[(ratios > _LIKE) | (ratios < 1 / _LIKE) | (distances < 0.45 * sizes[tried, None])] = np.inf
    nearest = np.argpartition(distances, min(40, len(allowed) - 1), axis=1)[:, :40]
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
            yield int(allowed[tried[at]]), across, down if area > 0 else -down


def _grow(blobs: Blobs, allowed: Array, seed: int, across: complex, down: complex) -> Lattice:
    """Step outwards from the seed, over one lost letter if need be, and let the steps drift."""
    centres, sizes, side = blobs.centres.tolist(), blobs.sizes.tolist(), 1.5 * max(abs(across), abs(down))
    buckets: dict[complex, list[int]] = defaultdict(list)
    alike = allowed[np.abs(np.log(blobs.sizes[allowed] / sizes[seed])) < 1]
    squares = np.floor(blobs.centres[alike].real / side) + 1j * np.floor(blobs.centres[alike].imag / side)
    for blob, square in zip(alike.tolist(), squares.tolist(), strict=True):
        for corner in square, square + 1, square + 1j, square + 1 + 1j:
            buckets[corner].append(blob)
    lattice, used, misses = {0j: seed}, {seed}, 0.0
    near, far = (
        deque([(0j, centres[seed], across, down, sizes[seed])]),
        deque[tuple[complex, complex, complex, complex, float]](),
    )
    while (near or far) and not (len(lattice) > _TRIAL and misses > _BY_CHANCE * len(lattice)):
        reach = 1 if near else 2
        place, point, across, down, size = state = (near or far).popleft()
        far += [state] * (reach == 1)
        for move in (1 + 0j, -1 + 0j, 1j, -1j) if reach == 1 else (2 + 0j, -2 + 0j, 2j, -2j):
            if place + move in lattice:
                continue
            expected, best, least = point + move.real * across + move.imag * down, -1, _SLACK
            farthest = _SLACK * (abs(across) + abs(down))
            for blob in buckets.get(complex(round(expected.real / side), round(expected.imag / side)), ()):
                if blob in used or abs(off := centres[blob] - expected) > farthest:
                    continue
                miss = max(abs((off * down.conjugate()).imag), abs((off * across.conjugate()).imag))
                miss /= abs((down * across.conjugate()).imag) or 1
                if miss < least and 1 / _LIKE < sizes[blob] / size < _LIKE:
                    best, least = blob, miss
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
            kept = {place: blob for place, blob in lattice.items() if (place / axis).real % 2 == parity}
            if len(kept) > 0.85 * len(lattice):
                return {place - axis * ((place / axis).real + parity) / 2: blob for place, blob in kept.items()}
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


def _without_strays(blobs: Blobs, lattice: Lattice) -> Lattice:
    """Drop what came from titles and lists: blobs off the fitted surface, or with others close beside them."""
    places, members = np.array(list(lattice)), np.array(list(lattice.values()))
    points, size = blobs.centres[members], np.median(blobs.sizes[members])
    keep = ~is_crowded(
        blobs, members, points, np.median(np.minimum(*map(np.abs, Surface(places, points).steps(places))))
    )
    for _ in range(2):
        if keep.sum() >= FEWEST:
            misses = np.abs(Surface(places[keep], points[keep])(places) - points)
            keep &= misses < max(0.25 * size, 4 * np.median(misses[keep]))
    return dict(zip(places[keep].tolist(), members[keep].tolist(), strict=True))


def is_crowded(blobs: Blobs, members: Array, points: Array, step: float) -> Array:
    """Whether a letter that is off the lattice stands beside each point, as in a word, and not on it."""
    size = np.median(blobs.sizes[members])
    is_other = (blobs.sizes > 0.5 * size) & (blobs.sizes < 4 * size)
    is_other[members] = False
    gaps = (np.abs(part[:, None] - blobs.centres[is_other]) for part in np.array_split(points, len(points) // 500 + 1))
    return np.concatenate([((gap < min(0.8 * step, 1.25 * size)) & (gap > 0.35 * size)).any(1) for gap in gaps])
