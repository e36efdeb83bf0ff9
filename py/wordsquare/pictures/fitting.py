"""Smooth maps between a grid's places (column + i row) and a picture's points (x + iy)."""

import numpy as np

from .pixels import Array


class Surface:
    """A polynomial of up to the fourth degree, which absorbs perspective and a curved page."""

    def __init__(self, places: Array, points: Array) -> None:
        self._middle = places.mean()
        self._reach = np.abs(places - self._middle).max() + 1
        degree = 1 if len(places) < 16 else 2 if len(places) < 50 else 3 if len(places) < 200 else 4
        across, down = (len(set(part.tolist())) // 2 for part in (places.real, places.imag))
        self._powers = [(a, d) for a in range(max(across, 1) + 1) for d in range(max(down, 1) + 1) if a + d <= degree]
        self._weights = _least_squares(self._terms(places), points)

    def __call__(self, places: Array) -> Array:
        return np.asarray(self._terms(places) @ self._weights)

    def steps(self, places: Array) -> tuple[Array, Array]:
        """From each place to the next column, and to the next row."""
        return self(places + 0.5) - self(places - 0.5), self(places + 0.5j) - self(places - 0.5j)

    def _terms(self, places: Array) -> Array:
        scaled = (places - self._middle) / self._reach
        return np.stack([scaled.real**across * scaled.imag**down for across, down in self._powers], -1)


class Plane:
    """A perspective, which unlike a polynomial still holds far from the points that it was fitted to."""

    def __init__(self, sources: Array, targets: Array) -> None:
        self._origin, self._reach = complex(sources.mean()), float(np.abs(sources - sources.mean()).max())
        self._target, self._size = complex(targets.mean()), float(np.abs(targets - targets.mean()).max())
        known, wanted = (sources - self._origin) / self._reach, (targets - self._target) / self._size
        plain = np.stack([known.real, known.imag, np.ones(len(known))], 1)
        across = np.hstack([plain, 0 * plain, -plain[:, :2] * wanted.real[:, None]])
        down = np.hstack([0 * plain, plain, -plain[:, :2] * wanted.imag[:, None]])
        self._weights = _least_squares(np.vstack([across, down]), np.concatenate([wanted.real, wanted.imag])).tolist()

    def __call__(self, points: Array) -> Array:
        a, b, c, d, e, f, g, h = self._weights
        known = (points - self._origin) / self._reach
        x, y = known.real, known.imag
        depth = np.maximum(g * x + h * y + 1, 0.05)  # past the horizon there is no page
        return np.asarray((complex(a, d) * x + complex(b, e) * y + complex(c, f)) / depth * self._size + self._target)


def _least_squares(terms: Array, values: Array) -> Array:
    """By elimination, which spares the page NumPy's linear algebra."""
    size = terms.shape[1]
    system = np.column_stack([terms.T @ terms + 1e-7 * np.eye(size), terms.T @ values])
    for at in range(size):
        pivot = system[at] / system[at, at]
        system -= system[:, at, None] * pivot
        system[at] = pivot
    return system[:, -1]
