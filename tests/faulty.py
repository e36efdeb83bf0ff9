"""Puzzles that are given faults, and game boards with a planted answer."""

from string import ascii_lowercase

from generate import common_words, set_puzzle, short_words
from wordsquare import solve
from wordsquare.model.directions import ALL, from_digits

KINDS = "typo", "absent", "repeated", "nested", "rude"
_RUDE = "shit", "fuck", "tits", "ass", "piss"


def worksheet(rng, kinds, side=15, count=20, was_sound=False):
    """The rows and the list of a puzzle that has been given these faults. Words cross, so chance may add more."""
    pool = [word for word in short_words()[:300] + common_words()[:11_000] if len(word) <= min(10, side - 1)]
    filler = rng.choice([ascii_lowercase, "".join(common_words()[::40])])
    directions = from_digits(rng.choice(["5", "5", "623", "6239", "62"]))
    rows, paths = set_puzzle(side, rng.sample(pool, count), rng, filler, directions, rng.choice([1, 10]))
    words, used = list(paths), [cell for path in paths.values() for cell in path]
    if was_sound and not solve(rows, words).verdict.ok:
        return worksheet(rng, kinds, side, count, was_sound)

    def write(word):
        """In the filler, or across a word that has the same letter there."""
        for _ in range(2000):
            row, column, way = rng.randrange(side), rng.randrange(side), rng.choice(ALL)
            path = {(row + way.down * at, column + way.right * at): letter for at, letter in enumerate(word)}
            if all(0 <= r < side and 0 <= c < side for r, c in path) and all(
                (r, c) not in used or rows[r][c] == letter for (r, c), letter in path.items()
            ):
                for (r, c), letter in path.items():
                    rows[r][c] = letter
                return used.extend(path)
        return None

    for kind, victim in zip(kinds, rng.sample(words, len(words)), strict=False):
        if kind == "typo":
            row, column = min(rng.sample(paths[victim], len(victim)), key=used.count)
            rows[row][column] = rng.choice(ascii_lowercase.replace(rows[row][column], ""))
        elif kind == "absent":
            words.append(rng.choice([word for word in pool if word not in words]))
        elif kind == "nested":
            host = max(words, key=len)
            start = rng.randrange(len(host) - 3)
            words.append(host[start : start + rng.randint(3, 4)])
        else:
            write(rng.choice(_RUDE) if kind == "rude" else victim if len(victim) < 7 else min(words, key=len))
    return ["".join(row) for row in rows], words


def newspaper(rng, was_sound=False):
    """With one to three faults."""
    while True:
        rows, words = worksheet(rng, rng.choices(KINDS, k=rng.randint(1, 3)), 15, rng.randint(12, 20), was_sound)
        verdict = solve(rows, words).verdict
        if 1 <= len(verdict.missing + verdict.repeated + verdict.nested + verdict.rude) <= 3:
            return rows, words


def given_faults(rng):
    return newspaper(rng, was_sound=True)


def strands(rng, words, height=8, width=6):
    """Rows that some of the words fill exactly, each along a bent path, and those words."""
    while sum(
        map(len, planted := rng.sample(words, rng.randint(max(2, height * width // 8), height * width // 5)))
    ) != (height * width):
        pass
    # One path through every cell, shuffled by turning its end back on itself.
    path = [(row, width - 1 - column if row % 2 else column) for row in range(height) for column in range(width)]
    for _ in range(20 * len(path)):
        path = path[:: rng.choice([1, -1])]
        row, column = path[-1]
        way = rng.choice(ALL + ALL[:4])
        if (cell := (row + way.down, column + way.right)) in path:
            at = path.index(cell) + 1
            path[at:] = path[at:][::-1]
    letters = dict(zip(path, "".join(word[:: rng.choice([1, -1])] for word in planted), strict=True))
    return ["".join(letters[row, column] for column in range(width)) for row in range(height)], planted
