import argparse
import random

from . import (
    detection,
    discovery,
    features,
    files,
    games,
    hints,
    keystrokes,
    languages,
    message,
    phone,
    pictures,
    repair,
    scaling,
    search,
    startup,
)
from .lab import Lab, heading, row

MODULES = [pictures, startup, phone, search, keystrokes, scaling, features, files]
MODULES += hints, repair, games, discovery, detection, languages, message
SECTIONS = {module.__name__.rpartition(".")[2]: module for module in MODULES}

parser = argparse.ArgumentParser(prog="python build.py bench")
parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)}; default: all")
parser.add_argument("--seed", type=int, default=random.randrange(10_000), help="default: a new one each time")
parser.add_argument("--runs", type=int, default=7, help="how many runs a median is taken of")
parser.add_argument("--only", default="", help="just the features, workloads or pictures whose names hold this text")
parser.add_argument("--release", metavar="COMMIT", help="also time this commit's pictures, start-up, typing and books")
options = parser.parse_args()
if unknown := set(options.sections) - set(SECTIONS):
    parser.error(f"no such section: {', '.join(unknown)}")

with Lab(options) as lab:
    print(f"Seed {options.seed}, Chromium {lab.browser.version}, medians of {options.runs}")
    for name in options.sections or SECTIONS:
        print(f"\n## {name}\n", flush=True)
        SECTIONS[name].run(lab)
    if lab.targets:
        print("\n## targets\n")
        heading("Measure", "In", "Result", "Target", "Met")
        for target in lab.targets:
            row(*target)
