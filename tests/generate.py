"""Random puzzles, for tests and benchmarks."""

import random
from functools import cache
from string import ascii_lowercase

from wordsquare.language.dictionary import BuiltIn
from wordsquare.model.directions import ALL


@cache
def common_words():
    return [word for tier, words in BuiltIn().tiers().items() if tier <= 35 for word in words if 4 <= len(word) <= 12]


def plant(height, width, words, rng, letters):
    """Rows of random letters with the words written in, and the words for which there was room."""
    grid = [rng.choices(letters, k=width) for _ in range(height)]
    taken, planted = set(), []
    for word in words:
        for _ in range(100):
            row, column, way = rng.randrange(height), rng.randrange(width), rng.choice(ALL)
            path = [(row + way.down * at, column + way.right * at) for at in range(len(word))]
            if 0 <= path[-1][0] < height and 0 <= path[-1][1] < width and taken.isdisjoint(path):
                taken.update(path)
                planted.append(word)
                for (r, c), letter in zip(path, word, strict=True):
                    grid[r][c] = letter
                break
    return ["".join(row) for row in grid], planted


def puzzle_texts(seed, side=9, count=6):
    """The text of a grid and of its list."""
    rng = random.Random(seed)
    rows, words = plant(side, side, rng.sample([w for w in common_words() if len(w) < 7], count), rng, ascii_lowercase)
    return "\n".join(rows), "\n".join(words)


def set_puzzle(side, words, rng, letters, directions=ALL, tries=1):
    """As a setter does it: words may cross, and of so many places each takes the one that crosses most.

    Gives the rows as lists, and each planted word's cells, counted from 0.
    """
    taken, paths = {}, {}
    for word in words:
        places = []
        for _ in range(300):
            row, column, way = rng.randrange(side), rng.randrange(side), rng.choice(directions)
            path = [(row + way.down * at, column + way.right * at) for at in range(len(word))]
            is_inside = min(path[-1]) >= 0 and max(path[-1]) < side
            if is_inside and all(taken.get(cell, letter) == letter for cell, letter in zip(path, word, strict=True)):
                places.append(path)
                if len(places) == tries:
                    break
        if places:
            paths[word] = max(places, key=lambda path: sum(cell in taken for cell in path))
            taken |= dict(zip(paths[word], word, strict=True))
    rows = [[taken.get((row, column)) or rng.choice(letters) for column in range(side)] for row in range(side)]
    return rows, paths


@cache
def short_words():
    return [word for tier, words in BuiltIn().tiers().items() if tier <= 35 for word in words if len(word) == 3]
