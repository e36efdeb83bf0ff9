import random
from contextlib import nullcontext
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reference
from wordsquare import PuzzleError, solve
from wordsquare.search import straight

# Small puzzles would never reach the sieve, so its costs are set by hand.
METHODS = {
    "as chosen": {},
    "bitboards": {"_pass_cost": lambda cells: float("inf")},
    "sieve": {"_pass_cost": lambda cells: -1e9},
    "sieve with short grams": {"_pass_cost": lambda cells: -1e9, "_RARE": 0.3},
    "after the gram filter": {"_WORDS_PER_CELL": 0, "_RARE": 0.1},
}
ALPHABETS = [["a"], ["a", "b"], ["a", "b", "c", "."], list("абв"), list("一丁七万丈三上下"), ["c", "h", "ch", "a"]]


@st.composite
def puzzles(draw, longest=9, sides=8):
    rng = random.Random(draw(st.integers()))
    alphabet = draw(st.sampled_from(ALPHABETS))
    height, width = draw(st.integers(1, sides)), draw(st.integers(1, sides))
    grid = [rng.choices(alphabet, k=width) for _ in range(height)]
    grid[0][0] = alphabet[0]
    letters = [cell for cell in alphabet if cell != "."]
    words = []
    for _ in range(draw(st.integers(1, 6))):
        row, column, (_, _, down, right) = rng.randrange(height), rng.randrange(width), rng.choice(reference.STEPS)
        cells = [
            grid[(row + down * at) % height][(column + right * at) % width] for at in range(rng.randint(1, longest))
        ]
        cells = [rng.choice([*letters, "?"]) if cell == "." or rng.random() < 0.1 else cell for cell in cells]
        cells = (cells + cells[-2::-1])[:longest] if rng.random() < 0.2 else cells  # a palindrome
        words.append(("".join(cells), draw(st.just("5") | st.text("123456789", min_size=1, max_size=5))))
    return grid, words


def check(grid, words, **rules):
    solution = solve(grid, [f"{word} {digits}" for word, digits in words], **rules)
    marked = set()
    for (word, digits), answer in zip(words, solution.words, strict=True):
        expected = reference.matches(grid, word, digits, **rules)
        assert (answer.word, answer.directions, answer.count, answer.capped) == (word, digits, len(expected), False)
        listed = [(*path[0], direction, path if any(rules.values()) else None) for direction, path in expected]
        if rules.get("bend"):  # paths with the same first step come in no set order
            assert [match[:3] for match in answer.matches] == [match[:3] for match in listed[:1000]]
            assert len(set(answer.matches) & set(listed)) == len(listed[:1000])
        else:
            assert answer.matches == listed[:1000]
        marked.update(cell for _, path in expected for cell in path)
    cells = [(row, column, cell) for row, line in enumerate(grid, 1) for column, cell in enumerate(line, 1)]
    assert "".join(solution.mask) == "".join(str(int((row, column) in marked)) for row, column, _ in cells)
    assert solution.unused == "".join(cell for *place, cell in cells if tuple(place) not in marked and cell != ".")


@pytest.mark.parametrize("method", METHODS)
@given(puzzles(), st.booleans())
def test_straight_search_equals_the_reference(method, puzzle, wrap):
    with mock.patch.multiple(straight, **METHODS[method]) if METHODS[method] else nullcontext():
        check(*puzzle, wrap=wrap)


@given(puzzles(longest=4, sides=4), st.booleans())
def test_bent_search_equals_the_reference(puzzle, wrap):
    check(*puzzle, wrap=wrap, bend=True)


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("letters", ["ab", "abcd", "etaoinshrdlu", "".join(map(chr, range(0x4E00, 0x4F00)))])
def test_a_long_list_equals_the_reference(letters, wrap):
    rng = random.Random(letters)
    grid = [rng.choices(letters, k=24) for _ in range(7)]
    words = []
    for _ in range(200):
        start = rng.randrange(20)
        words.append(("".join(rng.choice(grid)[start : start + rng.randint(2, 24)])[:: rng.choice([1, -1])], "5"))
    check(grid, words, wrap=wrap)


def test_counts_stay_exact_past_the_listed_matches():
    side = 300
    solution = solve(["a" * side] * side, ["a", "aa", "a" * 150])
    lines = [side * side] + [4 * (side - n + 1) * (2 * side - n + 1) for n in (2, 150)]
    assert [word.count for word in solution.words] == lines
    assert [len(word.matches) for word in solution.words] == [1000] * 3
    assert solution.words[0].matches[-1][:2] == (4, 100)


@pytest.mark.parametrize("grid", ["a" * 50_000, "a\n" * 50_000])
def test_one_long_line(grid):
    assert [word.count for word in solve(grid, ["a", "aa", "a" * 500]).words] == [50_000, 99_998, 99_002]


def test_a_bent_search_that_gives_up_says_so():
    rows = ["a" * 12] * 11 + ["a" * 11 + "b"]
    long, absent = solve(rows, ["a" * 40 + "b", "a" * 40 + "c"], bend=True).words
    assert long.capped
    assert (absent.count, absent.capped) == (0, False)


def test_a_long_bent_word():
    rng = random.Random(1)
    rows = ["".join(rng.choices("abcdefghijklmnop", k=10)) for _ in range(9)]
    snake = "".join(row[:: -1 if at % 2 else 1] for at, row in enumerate(rows))
    assert solve(rows, [snake], bend=True, directions="2468").unused == ""


def test_a_word_with_too_many_cuts_is_refused():
    with pytest.raises(PuzzleError, match="in more than 1,000 ways"):
        solve([["a", "aa"], ["aa", "a"]], ["a" * 40])
