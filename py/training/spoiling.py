"""What cameras, printers, screens and pens do to print."""

import random

import numpy as np
import torch
from PIL import Image, ImageDraw
from torch.nn import functional

from wordsquare.pictures.network import as_ink

from .fonts import CAPITAL


def clutter(rng: random.Random, size: tuple[int, int], count: int = 1500) -> torch.Tensor:
    """Pen strokes, rings round words, highlighter, the edges of drawings, and specks. Half of the layers are clean."""
    height, width = size
    layers = np.zeros((count, height, width), np.float32)
    for layer in layers[: count // 2]:
        image = Image.new("L", (width, height))
        draw, kind = ImageDraw.Draw(image), rng.random()
        ends = [
            (rng.uniform(-1, 0) * width, rng.uniform(-0.5, 1.5) * height),
            (rng.uniform(1, 2) * width, rng.uniform(-0.5, 1.5) * height),
        ]
        ends = [(y * width / height, x * height / width) for x, y in ends] if rng.random() < 0.4 else ends
        x, y, radius = rng.uniform(0, width), rng.uniform(0, height), rng.uniform(18, 50)
        if kind < 0.45:
            draw.line(ends, rng.randrange(20, 120), rng.randrange(10, 45))
        elif kind < 0.6:
            draw.line(ends, rng.randrange(60, 220), rng.randrange(1, 3))
        elif kind < 0.7:
            draw.ellipse(
                (x - radius, y - radius, x + radius, y + radius),
                outline=rng.randrange(80, 255),
                width=rng.randrange(1, 3),
            )
        elif kind < 0.85:
            draw.ellipse((x - radius, y - radius, x + radius, y + radius), rng.randrange(20, 100))
        else:
            for _ in range(width // 10):
                x, y, radius = rng.uniform(0, width), rng.uniform(0, height), rng.uniform(0.3, 1.5)
                draw.ellipse((x - radius, y - radius, x + radius, y + radius), rng.randrange(80, 255))
        layer[:] = np.asarray(image) / 255
    return torch.from_numpy(layers)


def spoil(
    clean: torch.Tensor, layers: torch.Tensor, size: tuple[int, int], letter: float, turns: torch.Tensor | None
) -> torch.Tensor:
    """Patches as the networks get them, with capitals about `letter` high. Cells are turned by `turns` quarters."""
    count, is_cell = len(clean), turns is not None

    def spread(most: float) -> torch.Tensor:
        return (torch.rand(count) + torch.rand(count) - 1) * most

    def each(values: torch.Tensor) -> torch.Tensor:
        return values[:, None, None, None]

    ink = functional.avg_pool2d(clean[:, None].float() / 255, 3, 1, 1)
    ink = ((ink - 0.42 - each(spread(0.3))) * 1.8 + 0.5).clamp(0, 1) * (ink > 0)  # bolder or lighter
    paper = (1 - ink) * (1 - layers[torch.randint(len(layers), (count,))][:, None])

    scale = CAPITAL / letter * torch.exp(spread(0.24))
    wide = scale * torch.exp(spread(0.3)) if is_cell else (CAPITAL / letter * (1.02 + spread(0.07)))
    angle = spread(0.14 if is_cell else 0.025) + (turns * torch.pi / 2 if turns is not None else 0)
    cos, sin, slant = angle.cos(), angle.sin(), spread(0.2)
    (height, width), (rows, columns) = clean.shape[1:], size
    across = [wide * cos * columns / width, wide * (slant * cos - sin) * rows / width, spread(6) * 2 / width]
    down = [scale * sin * columns / height, scale * (cos + slant * sin) * rows / height, spread(6) * 2 / height]
    theta = torch.stack([torch.stack(across, 1), torch.stack(down, 1)], 1)
    patches = (
        functional.grid_sample(paper - 1, functional.affine_grid(theta, [count, 1, *size], False), align_corners=False)
        + 1
    )

    parts = []
    for part in patches.chunk(8):
        share = random.choice([1, 1, 1, 0.85, 0.7, 0.6, 0.5, 0.42]) * random.uniform(
            0.92, 1
        )  # small print has few pixels
        small = functional.interpolate(
            part, (round(rows * share), round(columns * share)), mode="bilinear", antialias=True
        )
        small = small + torch.randn_like(small) * (torch.rand(len(small), 1, 1, 1) ** 3 * 0.16 * share)
        parts.append(functional.interpolate(small, size, mode="bilinear"))
    shading = functional.interpolate(torch.randn(count, 1, 4, columns // 7), size, mode="bilinear") * each(
        torch.rand(count) ** 3 * 0.15
    )
    return torch.from_numpy(as_ink((torch.cat(parts) + shading)[:, 0].numpy(), 0.25))[:, None]
