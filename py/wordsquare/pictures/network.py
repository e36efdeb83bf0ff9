"""Small convolutional networks. py/training makes their weights.

NumPy runs them, but in the page it has no vector instructions, so there static/runtime/convolutions.js does.
"""

import os
import sys
from collections.abc import Callable
from functools import cache, partial, reduce
from importlib import import_module
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .pixels import Floats

_NAMES = "finder", "liner", "glance", "cells", "lines", "marks"
_IN_PAGE = sys.platform == "emscripten"
_PATCHES, _AT_ONCE = 128, 2**18
"""Patches in one run, and numbers in one product. More would leave the processor's cache, and take memory."""

_Network = Callable[[Floats], Floats]


class _Layer(NamedTuple):
    weights: Floats
    """Rows, columns, inputs, outputs."""
    bias: Floats
    down: int
    across: int
    above: int
    beside: int
    dilation: int
    is_rectified: bool


def run(name: str, patches: Floats) -> Floats:
    """From (patch, colour, row, column) to (patch, row, column, score)."""
    parts = (patches[at : at + _PATCHES] for at in range(0, len(patches), _PATCHES))
    return np.concatenate([_network(name)(np.stack(list(part.swapaxes(0, 1)), -1)) for part in parts])


def load() -> None:
    """Read the weights now, so that the first picture need not."""
    for name in _NAMES:
        _network(name)


def log_softmax(scores: Floats) -> Floats:
    shifted = scores - scores.max(axis=-1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True)), np.float32)


def products(left: Floats, right: Floats) -> Floats:
    """Of each row of one with each of the other. Pyodide has no BLAS, and there einsum is twice as fast as `@`."""
    return np.asarray(np.einsum("ik,jk->ij", left, right) if _IN_PAGE else left @ right.T)


@cache
def _network(name: str) -> _Network:
    layers = []
    with np.load(os.path.join(os.path.dirname(__file__), "weights", f"{name}.npz")) as file:
        for at, (down, across, above, beside, dilation) in enumerate(steps := file["steps"].tolist()):
            weights = np.moveaxis(file[f"weights{at}"], 0, -1).astype(np.float32, order="C") * file[f"units{at}"]
            rows, columns, inputs, outputs = weights.shape
            is_hidden = at < len(steps) - 1
            keeps_size = (down, across, 2 * above, 2 * beside) == (
                1,
                1,
                dilation * (rows - 1),
                dilation * (columns - 1),
            )
            if is_hidden and keeps_size and inputs == outputs:  # such a layer adds to its input
                weights[rows // 2, columns // 2] += np.eye(inputs, dtype=np.float32)
            layers.append(_Layer(weights, file[f"bias{at}"], down, across, above, beside, dilation, is_hidden))
    return _in_page(layers) if _IN_PAGE else partial(reduce, _convolved, layers)


def _convolved(values: Floats, layer: _Layer) -> Floats:
    weights, bias, down, across, above, beside, dilation, is_rectified = layer
    count, height, width, inputs = values.shape
    padded = np.zeros((count, height + 2 * above, width + 2 * beside, inputs), np.float32)
    padded[:, above : above + height, beside : beside + width] = values
    reach = [(side - 1) * dilation + 1 for side in weights.shape[:2]]
    windows = sliding_window_view(padded, (*reach, inputs), (1, 2, 3))[:, ::down, ::across, 0, ::dilation, ::dilation]
    result, weights = np.empty((*windows.shape[:3], len(bias)), np.float32), weights.reshape(-1, len(bias))
    sources, targets = (windows, result) if count > 1 else (windows[0], result[0])
    step = max(_AT_ONCE, 4 * weights.size) // sources[0].size + 1
    for at in range(0, len(sources), step):
        flat = sources[at : at + step].reshape(-1, len(weights)) @ weights
        np.add(flat, bias, out=targets[at : at + step].reshape(flat.shape))
    return np.maximum(result, 0, out=result) if is_rectified else result


def _in_page(layers: list[_Layer]) -> _Network:
    network = import_module("convolutions").Network.new()
    for layer in layers:
        network.add(**layer._asdict())

    def scores_of(values: Floats) -> Floats:
        result = network.run(values)
        scores = np.empty(list(result.shape), np.float32)
        result.scores.assign_to(scores.reshape(-1))
        return scores

    return scores_of
