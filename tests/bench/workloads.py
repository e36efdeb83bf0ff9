"""The puzzles that are timed."""

import gzip
import json
import random
import subprocess
import sys
from functools import cache

from generate import plant
from sitebuild.tools import ROOT
from wordsquare.language.dictionary import BuiltIn

SHARED = ROOT.parent / "shared"
# The side of the grid, how many words are listed, and how many of them are planted.
SIZES = {
    "newspaper": (15, 20, 16),
    "poster": (100, 500, 450),
    "few-words": (1000, 10, 10),
    "contest": (1000, 1000, 1000),
    "many-words": (1000, 20_000, 20_000),
    "whole-dictionary": (30, 100_000, 60),
}


@cache
def lexicon():
    return [
        word
        for tier in BuiltIn().tiers().values()
        for word in tier
        if len(word) >= 4 and word.isascii() and word.islower()
    ]


def puzzle(side, listed, planted, rng, letters=None, words=None):
    """A square grid whose letters are as frequent as in the words, and its list."""
    words = words or rng.sample([word for word in lexicon() if len(word) <= side], listed)
    letters = letters or "".join(rng.sample(lexicon(), 2000))
    return plant(side, side, words[:planted], rng, letters)[0], words


def search_workloads(seed):
    """The published figures use the generator beside the checkout. Without it, puzzles of like sizes are made here."""
    if (generator := SHARED / "bench" / "workloads.py").exists():
        made = json.loads(
            subprocess.run([sys.executable, generator, str(seed)], capture_output=True, check=True).stdout
        )
        return {name: (workload["rows"], workload["words"]) for name, workload in made.items()}
    print("Using workloads made from the built-in dictionary.")
    return {name: puzzle(*size, random.Random(seed)) for name, size in SIZES.items()}


def large_dictionary():
    if (web2 := SHARED / "examples" / "web2.txt.gz").exists():
        return gzip.decompress(web2.read_bytes()).decode()
    return "\n".join(word + ending for word in lexicon() for ending in ("", "ish"))
