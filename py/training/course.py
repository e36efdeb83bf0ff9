"""Draw the pages, and then give each lesson a core."""

import pickle
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

import cv2
import torch

from . import chance, lessons
from .fonts import Fonts
from .pages import draw_page

_PAGES, _IN_A_FILE = 28_000, 500
STEPS = {"cells": 26_000, "lines": 42_000, "liner": 17_000, "finder": 27_000, "marks": 18_000}
"""In an order in which two cores finish together."""
_REPORTS = 20


def give(fonts: Path, names: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(2, initializer=_use_one_core) as pool:
        files = list(pool.map(partial(_draw, fonts, Path(folder)), range(0, _PAGES, _IN_A_FILE)))
        list(pool.map(partial(_teach, files), names))


def _use_one_core() -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(1)


_fonts = cache(Fonts)


def _draw(fonts: Path, folder: Path, first: int) -> Path:
    file = folder / str(first)
    file.write_bytes(pickle.dumps([draw_page(_fonts(fonts), first + at) for at in range(_IN_A_FILE)]))
    return file


def _teach(files: list[Path], name: str) -> None:
    pages = [page for file in files for page in pickle.loads(file.read_bytes())]
    chance.seed(1)
    torch.manual_seed(1)
    total, every, started = 0.0, STEPS[name] // _REPORTS, time.process_time()
    for step, loss in enumerate(getattr(lessons, name)(pages, STEPS[name]), 1):
        total += loss
        if not step % every:
            minutes = (time.process_time() - started) / 60
            print(f"{name}: step {step:,} of {STEPS[name]:,}, loss {total / every:.3f}, {minutes:.0f} min", flush=True)
            total = 0.0
