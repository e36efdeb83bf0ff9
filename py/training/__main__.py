"""Train the cell network, the line network or both: python -m training FONTS [cells|lines]."""

import random
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from wordsquare import pictures
from wordsquare.pictures.alphabets import CELL_SHAPES, LINE_SHAPES, PUNCTUATION, SCRIPTS
from wordsquare.pictures.network import CELL, CELL_LETTER, LINE, LINE_LETTER, TURNS

from . import drawing, fonts
from .spoiling import clutter, spoil

Pair = tuple[int, int]
Layer = tuple[int, Pair, Pair, Pair]
"""Channels, kernel, stride and padding."""

_CELL_LAYERS: list[Layer] = [
    (20, (5, 5), (2, 2), (2, 2)),
    (40, (3, 3), (2, 2), (1, 1)),
    (64, (3, 3), (1, 1), (0, 0)),
    (144, (5, 5), (1, 1), (0, 0)),
    (len(CELL_SHAPES) + TURNS, (1, 1), (1, 1), (0, 0)),
]
_LINE_LAYERS: list[Layer] = [
    (16, (5, 5), (2, 1), (2, 2)),
    (40, (3, 4), (2, 3), (1, 1)),
    (96, (6, 3), (1, 1), (0, 1)),
    (96, (1, 3), (1, 1), (0, 1)),
    (96, (1, 5), (1, 1), (0, 2)),
    (len(LINE_SHAPES), (1, 1), (1, 1), (0, 0)),
]
_STEPS = {"cells": 9000, "lines": 11000}
_LINE_WIDTH = 126


def train(name: str, layers: list[Layer], loss: Callable[[nn.Module], torch.Tensor]) -> None:
    modules: list[nn.Module] = []
    for before, (channels, kernel, stride, padding) in zip([1, *(layer[0] for layer in layers)], layers, strict=False):
        modules += [nn.Conv2d(before, channels, kernel, stride, padding), nn.BatchNorm2d(channels), nn.ReLU()]
    network = nn.Sequential(*modules[:-2]).to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=_STEPS[name], pct_start=0.1)
    total = 0.0
    for step in range(1, _STEPS[name] + 1):
        optimiser.zero_grad()
        (value := loss(network)).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
        schedule.step()
        total += value.item()
        if not step % 500:
            print(f"{name}: step {step:,} of {_STEPS[name]:,}, loss {total / 500:.3f}", flush=True)
            total = 0.0
            _save(name, network, layers)


def _save(name: str, network: nn.Sequential, layers: list[Layer]) -> None:
    """With each normalisation folded into the convolution before it."""
    arrays = {"steps": np.array([[*stride, *padding] for _, _, stride, padding in layers])}
    network.eval()
    for at in range(len(layers)):
        layer = nn.utils.fuse_conv_bn_eval(*network[3 * at : 3 * at + 2]) if at < len(layers) - 1 else network[3 * at]
        arrays[f"weights{at}"] = np.ascontiguousarray(layer.weight.detach().permute(2, 3, 1, 0).numpy(), np.float16)
        arrays[f"bias{at}"] = layer.bias.detach().numpy()
    network.train()
    np.savez(Path(pictures.__file__).with_name(f"{name}.npz"), allow_pickle=False, **arrays)


def main(folder: Path, names: list[str]) -> None:
    letters = "0123456789" + PUNCTUATION + "".join(case for cases in SCRIPTS.values() for case in cases)
    faces, foreign, rng = fonts.faces(folder, letters), fonts.foreign_glyphs(folder), random.Random(1)
    cell_clutter, line_clutter = clutter(rng, drawing.CELL_CANVAS), clutter(rng, drawing.LINE_CANVAS)
    cell_places, line_places = ({shape: at for at, shape in enumerate(shapes)} for shapes in (CELL_SHAPES, LINE_SHAPES))

    def cell_loss(network: nn.Module) -> torch.Tensor:
        canvases, shapes = zip(*(drawing.cell(rng, faces, foreign) for _ in range(128)), strict=True)
        turns = torch.randint(1, TURNS, (len(shapes),)) * (torch.rand(len(shapes)) < 0.12)
        scores = network(spoil(torch.from_numpy(np.stack(canvases)), cell_clutter, (CELL, CELL), CELL_LETTER, turns))[
            ..., 0, 0
        ]
        labels = torch.tensor([cell_places[shape] for shape in shapes])
        shape_loss = functional.cross_entropy(scores[turns == 0, :-TURNS], labels[turns == 0])
        return shape_loss + 0.5 * functional.cross_entropy(scores[:, -TURNS:], turns)

    def line_loss(network: nn.Module) -> torch.Tensor:
        canvases, texts = zip(*(drawing.line(rng, faces) for _ in range(24)), strict=True)
        scores = network(
            spoil(torch.from_numpy(np.stack(canvases)), line_clutter, (LINE, _LINE_WIDTH), LINE_LETTER, None)
        )
        steps = scores[:, :, 0].permute(2, 0, 1).log_softmax(2)
        labels = torch.tensor([line_places[shape] for text in texts for shape in text])
        return functional.ctc_loss(steps, labels, [len(steps)] * len(texts), list(map(len, texts)), zero_infinity=True)

    for name, layers, loss in ("cells", _CELL_LAYERS, cell_loss), ("lines", _LINE_LAYERS, line_loss):
        if name in (names or _STEPS):
            for seed in rng.seed, random.seed, torch.manual_seed:
                seed(1)
            train(name, layers, loss)


torch.set_num_threads(1)
main(Path(sys.argv[1]), sys.argv[2:])
