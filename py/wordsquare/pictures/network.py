"""Small convolutional networks, run with NumPy. py/training makes their weights."""

import os
import sys
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .pixels import Floats

_NAMES = "finder", "liner", "glance", "cells", "lines", "marks"
_AT_ONCE = 2**18
"""Numbers in one product. More would leave the processor's cache, and take memory."""


class _Layer(NamedTuple):
    weights: Floats
    """Outputs, rows, columns, inputs."""
    bias: Floats
    down: int
    across: int
    above: int
    beside: int
    dilation: int


def run(name: str, patches: Floats) -> Floats:
    """From (patch, colour, row, column) to (patch, row, column, score)."""
    values, (*hidden, last) = np.stack(list(patches.swapaxes(0, 1)), -1), _layers(name)
    for layer in hidden:
        result = _convolved(values, layer)
        if result.shape == values.shape:
            result += values
        values = np.maximum(result, 0, out=result)
    return _convolved(values, last)


def load() -> None:
    """Read the weights now, so that the first picture need not."""
    for name in _NAMES:
        _layers(name)


def log_softmax(scores: Floats) -> Floats:
    shifted = scores - scores.max(axis=-1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True)), np.float32)


def products(left: Floats, right: Floats) -> Floats:
    """Of each row of one with each of the other. Pyodide has no BLAS, and there einsum is twice as fast as `@`."""
    return np.asarray(np.einsum("ik,jk->ij", left, right) if sys.platform == "emscripten" else left @ right.T)


def _convolved(values: Floats, layer: _Layer) -> Floats:
    weights, bias, down, across, above, beside, dilation = layer
    count, height, width, inputs = values.shape
    padded = np.zeros((count, height + 2 * above, width + 2 * beside, inputs), np.float32)
    padded[:, above : above + height, beside : beside + width] = values
    reach = [(side - 1) * dilation + 1 for side in weights.shape[1:3]]
    windows = sliding_window_view(padded, (*reach, inputs), (1, 2, 3))[:, ::down, ::across, 0, ::dilation, ::dilation]
    result, weights = np.empty((*windows.shape[:3], len(bias)), np.float32), weights.reshape(len(bias), -1)
    sources, targets = (windows, result) if count > 1 else (windows[0], result[0])
    step = max(_AT_ONCE, 4 * weights.size) // sources[0].size + 1
    for at in range(0, len(sources), step):
        flat = products(sources[at : at + step].reshape(-1, weights.shape[1]), weights)
        np.add(flat, bias, out=targets[at : at + step].reshape(flat.shape))
    return result


@cache
def _layers(name: str) -> list[_Layer]:
    with np.load(os.path.join(os.path.dirname(__file__), "weights", f"{name}.npz")) as file:
        return [
            _Layer(file[f"weights{at}"] * file[f"units{at}"][:, None, None, None], file[f"bias{at}"], *steps)
            for at, steps in enumerate(file["steps"].tolist())
        ]
