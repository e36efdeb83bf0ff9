"""The networks' layers, and how they are taught and saved."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from wordsquare import pictures
from wordsquare.pictures.alphabets import CELL_SHAPES, LINE_SHAPES
from wordsquare.pictures.patches import TURNS

Pair = tuple[int, int]


class Layer(NamedTuple):
    channels: int
    kernel: Pair
    stride: Pair = (1, 1)
    padding: Pair = (0, 0)
    dilation: int = 1


def _halving(channels: int) -> Layer:
    return Layer(channels, (4, 4), (2, 2), (1, 1))


def _keeping(channels: int, dilation: int = 1) -> Layer:
    return Layer(channels, (3, 3), padding=(dilation, dilation), dilation=dilation)


_CELL_SCORES = Layer(len(CELL_SHAPES) + len(TURNS), (1, 1))
# Each square of 8 x 8 pixels gives the six outputs of its four quarters.
_FINDING = [_halving(12), _halving(24), _halving(48), _keeping(48), _keeping(48, 2), _keeping(48), Layer(24, (1, 1))]
LAYERS = {
    "finder": _FINDING,
    "liner": _FINDING,
    "glance": [_halving(16), _halving(32), Layer(48, (3, 3)), Layer(112, (5, 5)), _CELL_SCORES],
    "cells": [
        _halving(32),
        _keeping(32),
        _halving(64),
        _keeping(64),
        Layer(80, (3, 3)),
        Layer(96, (3, 3)),
        Layer(224, (3, 3)),
        _CELL_SCORES,
    ],
    "lines": [
        Layer(16, (4, 5), (2, 1), (1, 2)),
        Layer(48, (4, 5), (2, 3), (1, 1)),
        _keeping(48),
        Layer(128, (6, 3), padding=(0, 1)),
        Layer(128, (1, 3), padding=(0, 1)),
        Layer(128, (1, 3), padding=(0, 2), dilation=2),
        Layer(len(LINE_SHAPES), (1, 1)),
    ],
    "marks": [_halving(16), _halving(24), _halving(48), _keeping(48), Layer(64, (4, 10)), Layer(2, (1, 1))],
}
_RATE = 0.007
_HAS_HALF_FLOATS = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class Network(nn.Module):  # type: ignore[misc]
    """Convolutions in a row. One that keeps its input's shape adds to it, as in `pictures/network.py`."""

    def __init__(self, name: str, steps: int) -> None:
        super().__init__()
        self._name, self._layers = name, LAYERS[name]
        inputs = [3, *(layer.channels for layer in self._layers[:-1])]
        sizes = [
            (one.channels, one.kernel[0] * one.kernel[1] * count)
            for one, count in zip(self._layers, inputs, strict=True)
        ]
        # As matrices, which is how Muon wants them.
        self.weights = nn.ParameterList(torch.randn(size) / size[1] ** 0.5 for size in sizes)
        self.norms = nn.ModuleList(nn.BatchNorm2d(count) for count in inputs[1:])
        self.bias = nn.Parameter(torch.zeros(sizes[-1][0]))
        hidden, rest = list(self.weights)[:-1], [self.weights[-1], self.bias, *self.norms.parameters()]
        self._optimisers = [
            torch.optim.Muon(hidden, _RATE, weight_decay=0.03, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(rest, _RATE / 2, weight_decay=0.01, fused=True),
        ]
        self._schedules = [
            torch.optim.lr_scheduler.LambdaLR(one, lambda step: min((step + 1) / 50, 1 - step / steps))
            for one in self._optimisers
        ]

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        values = values.contiguous(memory_format=torch.channels_last)
        with torch.autocast("cpu", enabled=_HAS_HALF_FLOATS):
            for at, norm in enumerate(self.norms):
                result = norm(self._convolved(at, values))
                values = (result + values if result.shape == values.shape else result).relu_()
        return self._convolved(-1, values.float()) + self.bias[:, None, None]

    def learn(self, loss: torch.Tensor) -> float:
        self.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self.parameters(), 2)
        for part in *self._optimisers, *self._schedules:
            part.step()
        return float(loss.item())

    def save(self) -> None:
        """A byte for each weight, with each normalisation folded into the convolution before it."""
        arrays = {"steps": np.array([[*one.stride, *one.padding, one.dilation] for one in self._layers])}
        gains = [norm.weight / (norm.running_var + norm.eps).sqrt() for norm in self.norms]
        biases = [norm.bias - norm.running_mean * gain for norm, gain in zip(self.norms, gains, strict=True)]
        for at, (gain, bias) in enumerate(zip([*gains, torch.ones(1)], [*biases, self.bias], strict=True)):
            weights = (self.weights[at] * gain[:, None]).detach().numpy()
            units = np.abs(weights).max(1) / 127 + 1e-12
            arrays[f"weights{at}"] = (
                (weights / units[:, None]).round().astype(np.int8).reshape(len(units), *self._layers[at].kernel, -1)
            )
            arrays[f"units{at}"], arrays[f"bias{at}"] = units, bias.detach().numpy()
        np.savez(Path(pictures.__file__).with_name("weights") / f"{self._name}.npz", allow_pickle=False, **arrays)

    def _convolved(self, at: int, values: torch.Tensor) -> torch.Tensor:
        layer = self._layers[at]
        weights = self.weights[at].view(layer.channels, *layer.kernel, -1).permute(0, 3, 1, 2)
        return functional.conv2d(values, weights, None, layer.stride, layer.padding, layer.dilation)
