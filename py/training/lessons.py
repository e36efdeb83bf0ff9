"""What each network is taught. A lesson yields its loss at every step, and saves its weights at the end."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

import cv2
import numpy as np
import torch
from torch.nn import functional

from wordsquare.pictures.alphabets import CELL_SHAPES
from wordsquare.pictures.patches import LINE, LINE_STEP, TURNS
from wordsquare.pictures.pixels import Array, Pyramid

from . import samples
from .labels import Labels
from .networks import Network
from .pages import Page

Sample = tuple[Any, ...]
_HARDEST, _ANY = 96, 32
"""Of each batch of cells, the large network gets those that the small one is least sure of, and some others."""
_ILLEGIBLE = 0.3
"""Most cells that the small network is less sure of than this are past reading, and teach nothing."""
_SAME_LETTER = torch.tensor([[float(one.lower() == other.lower()) for one in CELL_SHAPES] for other in CELL_SHAPES])
_RESOLVED = float(np.log(0.75))
"""The letters of a text cannot be told apart below this log of their height in tens of pixels."""


def finder(pages: Sequence[Page], steps: int, is_for_lines: bool = False) -> Iterator[float]:
    """The finder also learns roughly where text is. The liner has the same outputs, and learns only lines."""
    network, cut = (
        Network("liner" if is_for_lines else "finder", steps),
        partial(samples.finder_samples, is_for_lines=is_for_lines),
    )
    of_grid, of_letters, of_lines = (0, 0, 2) if is_for_lines else (2, 0.3, 0.5)
    for views, targets in map(_stacked, islice(_batches(pages, cut, 16, 8), steps)):
        scores = functional.pixel_shuffle(network(views), 2)
        odds = functional.binary_cross_entropy_with_logits(scores[:, :3], targets[:, :3], reduction="none")
        is_resolved = (targets[:, 2] == 0) | (targets[:, 5] > _RESOLVED)
        finding = of_grid * odds[:, 0] + of_letters * odds[:, 1] * is_resolved + of_lines * odds[:, 2]
        right, down, height = functional.smooth_l1_loss(
            scores[:, 3:], targets[:, 3:], reduction="none", beta=0.05
        ).unbind(1)
        if is_for_lines:
            placing = (0.2 * right + 0.7 * down + 2 * height) * targets[:, 2]
        else:
            placing = (right + down) * (targets[:, 0] + 0.3 * targets[:, 1] * is_resolved)
            placing += height * (2 * targets[:, 0] + 0.6 * targets[:, 2])
        yield network.learn(5 * (finding + placing).mean())
    network.save()


def liner(pages: Sequence[Page], steps: int) -> Iterator[float]:
    return finder(pages, steps, is_for_lines=True)


def cells(pages: Sequence[Page], steps: int) -> Iterator[float]:
    def learn(network: Network, patches: torch.Tensor, shapes: torch.Tensor, turns: torch.Tensor) -> tuple[float, Any]:
        scores, is_upright = network(patches)[..., 0, 0], turns == 0
        reading, turning = scores[:, : -len(TURNS)], scores[:, -len(TURNS) :]
        loss = functional.cross_entropy(reading[is_upright], shapes[is_upright])
        loss = loss + 0.3 * functional.cross_entropy(turning, turns)
        sureness = (reading.detach().softmax(1) @ _SAME_LETTER).amax(1)
        is_wanted = is_upright & ((sureness > _ILLEGIBLE) | (torch.rand(len(turns)) < 0.3))
        return network.learn(loss), torch.where(is_wanted, sureness, 2)

    small, large = Network("glance", steps), Network("cells", steps)
    for batch in map(_stacked, islice(_batches(pages, samples.cell_samples, 320, 60), steps)):
        sureness = learn(small, *batch)[1]
        chosen = torch.cat([torch.arange(_ANY), _ANY + sureness[_ANY:].argsort()[:_HARDEST]])
        yield learn(large, *(part[chosen] for part in batch))[0]
    small.save()
    large.save()


def lines(pages: Sequence[Page], steps: int) -> Iterator[float]:
    network = Network("lines", steps)
    for batch in islice(_batches(pages, samples.line_samples, 40, 60, lambda one: one[0].shape[2]), steps):
        widths, texts = [patch.shape[2] for patch, _ in batch], [text for _, text in batch]
        patches = np.zeros((len(batch), 3, LINE, -(-max(widths) // 12) * 12), np.float32)
        for row, (patch, _) in zip(patches, batch, strict=True):
            row[..., : patch.shape[2]] = patch
        odds = network(torch.from_numpy(patches))[:, :, 0].permute(2, 0, 1).log_softmax(2)
        lengths = [width // LINE_STEP for width in widths], list(map(len, texts))
        shapes = torch.tensor([shape for text in texts for shape in text])
        yield network.learn(functional.ctc_loss(odds, shapes, *lengths, zero_infinity=True))
    network.save()


def marks(pages: Sequence[Page], steps: int) -> Iterator[float]:
    network = Network("marks", steps)
    for strips, kinds, is_marked in map(_stacked, islice(_batches(pages, samples.mark_samples, 96, 40), steps)):
        scores = network(strips)[torch.arange(len(kinds)), kinds, 0, 0]
        yield network.learn(functional.binary_cross_entropy_with_logits(scores, is_marked.float()))
    network.save()


def _batches(
    pages: Sequence[Page],
    cut: Callable[[Pyramid, Labels], Iterator[Sample]],
    size: int,
    mixed: int,
    order: Callable[[Sample], int] | None = None,
) -> Iterator[list[Sample]]:
    """For ever. The samples of `mixed` batches are shuffled together, or put in an order, so that like go with like."""
    pool: list[Sample] = []
    while True:
        for file, labels in random.sample(pages, len(pages)):
            pixels: Array = cv2.imdecode(np.frombuffer(file, np.uint8), cv2.IMREAD_COLOR_RGB)
            pool += cut(Pyramid(cv2.cvtColor(pixels, cv2.COLOR_RGB2RGBA)), labels)
            if len(pool) >= size * mixed:
                random.shuffle(pool)
                ready, pool = pool[: size * mixed], pool[size * mixed :]
                if order:
                    ready.sort(key=order)
                for at in random.sample(range(mixed), mixed):
                    yield ready[at * size : (at + 1) * size]


def _stacked(batch: list[Sample]) -> list[torch.Tensor]:
    return [torch.from_numpy(np.array(part)) for part in zip(*batch, strict=True)]
