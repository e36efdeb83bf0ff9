"""The two small convolutional networks, run with NumPy. py/training makes their weights."""

import os
import sys
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]

CELL, CELL_LETTER = 28, 14.5
"""The side of the patch that a cell is read from, and the height of a capital in it."""
LINE, LINE_LETTER = 24, 13.0
TURNS = 4
"""After the shapes, the cell network says by how many quarters the letter is turned."""
_BATCH = 128
_LEVELS = 4096


def as_ink(patches: Floats, least: float = 0.02) -> Floats:
    """Grey patches as 0 for paper and 1 for ink. `least` keeps the grain of bare paper from becoming ink."""
    # As short integers they are sorted by radix, which is several times faster in the page.
    values = np.sort((patches.reshape(len(patches), -1) * _LEVELS).astype(np.int16), axis=1, kind="stable")
    paper, ink = (values[:, int(values.shape[1] * share)] / np.float32(_LEVELS) for share in (2 / 3, 1 / 50))
    contrast = np.maximum(paper - ink, least)
    return np.asarray(np.clip((paper[:, None, None] - patches) / contrast[:, None, None], -1, 1.5), np.float32)


def run(name: str, patches: Floats) -> Floats:
    """The scores of each shape, for each patch and each step along it."""
    return np.concatenate([_run(name, patches[at : at + _BATCH]) for at in range(0, len(patches), _BATCH)])


def load() -> None:
    """Read the weights now, so that the first picture need not."""
    for name in "cells", "lines":
        _layers(name)


def log_softmax(scores: Floats) -> Floats:
    shifted = scores - scores.max(axis=-1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True)), np.float32)


def _run(name: str, patches: Floats) -> Floats:
    values = patches[..., None]
    for at, (weights, bias, (down, across, above, beside)) in enumerate(_layers(name)):
        values = np.maximum(values, 0) if at else values
        padded = np.pad(values, ((0, 0), (above, above), (beside, beside), (0, 0)))
        windows = sliding_window_view(padded, weights.shape[:3], axis=(1, 2, 3))[:, ::down, ::across, 0]
        flat = product(windows.reshape(-1, weights[..., 0].size), weights.reshape(-1, len(bias))) + bias
        values = flat.reshape(*windows.shape[:3], -1)
    return values[:, 0]


def product(left: Floats, right: Floats) -> Floats:
    """Pyodide's NumPy has no BLAS, and there einsum along rows is over twice as fast as `@`."""
    return np.asarray(np.einsum("ik,jk->ij", left, right.T.copy()) if sys.platform == "emscripten" else left @ right)


@cache
def _layers(name: str) -> list[tuple[Floats, Floats, list[int]]]:
    with np.load(os.path.join(os.path.dirname(__file__), f"{name}.npz")) as file:
        return [
            (file[f"weights{at}"].astype(np.float32), file[f"bias{at}"], steps)
            for at, steps in enumerate(file["steps"].tolist())
        ]
