import random
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack, contextmanager
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reference
from generate import common_words, plant
from sitebuild.tools import ROOT
from wordsquare import PuzzleError, solve
from wordsquare.search import straight
from wordsquare.search.bitboards import Bitboards
from wordsquare.search.sieve import Sieve

# Small puzzles would never reach the sieve, so its costs are set by hand. With each go the methods that find matches.
_FREE = {"_pass_cost": lambda cells: 0, "_start_cost": lambda: 0, "_RUNS_PER_WORD": 0}
_NO_NUMPY = {"_start_cost": lambda: float("inf"), "_scan_cost": lambda cells, words: float("inf")}
METHODS = {
    "bitboards": (_NO_NUMPY | {"_RUNS_PER_WORD": 0}, {"bitboards"}),
    "bitboards, for what is among the grid's runs": (_NO_NUMPY | {"_RUNS_PER_WORD": 10**9}, {"bitboards"}),
    "scan": (_NO_NUMPY | {"_scan_cost": lambda cells, words: 0, "_RUNS_PER_WORD": 0}, {"scan", "bitboards"}),
    "sieve": (_FREE | {"_COMPARISON": 0.001}, {"sieve"}),
    "sieve with short anchors": (_FREE | {"_COMPARISON": 0.001, "_RARE": 0.3, "_FEW": 1000}, {"sieve"}),
    "sieve that leaves common words": (_FREE | {"_COMPARISON": 100}, {"sieve", "bitboards"}),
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
        listed = [(*path[0], way, path[-1], path if any(rules.values()) else None) for way, path in expected]
        matches = [(one.row, one.column, one.direction, one.end, one.path) for one in answer.matches]
        if rules.get("bend"):  # paths with the same first step come in no set order
            assert [match[:3] for match in matches] == [match[:3] for match in listed[:1000]]
            assert len(set(matches) & set(listed)) == len(listed[:1000])
        else:
            assert matches == listed[:1000]
        marked.update(cell for _, path in expected for cell in path)
    cells = [(row, column, cell) for row, line in enumerate(grid, 1) for column, cell in enumerate(line, 1)]
    assert "".join(solution.mask) == "".join(str(int((row, column) in marked)) for row, column, _ in cells)
    assert solution.unused == "".join(cell for *place, cell in cells if tuple(place) not in marked and cell != ".")


@contextmanager
def watched(costs=None):
    """How many matches each method has found."""
    found, tally, counts, scan = Counter(), Bitboards.tally, Sieve.counts, straight.scan

    def on_boards(*arguments):
        found["bitboards"] += sum((result := tally(*arguments)).values())
        return result

    def in_sieve(sieve):
        result = list(counts(sieve))
        found["sieve"] += sum(sum(own.values()) for _, own in result)
        return result

    def in_scan(*arguments):
        found["scan"] += sum(map(len, ((result := scan(*arguments)) or {}).values()))
        return result

    with ExitStack() as patches:
        changes = [(Bitboards, "tally", on_boards), (Sieve, "counts", in_sieve), (straight, "scan", in_scan)]
        for change in changes + [(straight, *cost) for cost in (costs or {}).items()]:
            patches.enter_context(mock.patch.object(*change))
        yield found


@pytest.mark.parametrize("method", METHODS)
def test_straight_search_equals_the_reference(method):
    costs, meant = METHODS[method]
    with watched(costs) as found:
        given(puzzles(), st.booleans())(lambda puzzle, wrap: check(*puzzle, wrap=wrap))()
    assert all(found[name] > 50 for name in meant)
    assert "sieve" in meant or not found["sieve"]


@given(puzzles(longest=4, sides=4), st.booleans())
def test_bent_search_equals_the_reference(puzzle, wrap):
    check(*puzzle, wrap=wrap, bend=True)


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("letters", ["ab", "abcd", "etaoinshrdlu", "".join(map(chr, range(0x4E00, 0x4F00)))])
@pytest.mark.parametrize("method", ["bitboards", "sieve"])
def test_a_long_list_equals_the_reference(letters, wrap, method):
    rng = random.Random(letters)
    grid = [rng.choices(letters, k=24) for _ in range(7)]
    words = []
    for _ in range(200):
        start = rng.randrange(20)
        words.append(("".join(rng.choice(grid)[start : start + rng.randint(2, 24)])[:: rng.choice([1, -1])], "5"))
    with watched(METHODS[method][0]) as found, mock.patch("wordsquare.search.sieve._BATCH", 500):
        check(grid, words, wrap=wrap)
    assert +found == {method: found[method]}


@pytest.mark.parametrize("letters", ["abc", "abcd.", "aɡbɢ", "".join(map(chr, range(0x4E00, 0x4E08)))])
def test_the_scan_equals_the_reference(letters):
    rng = random.Random(letters)
    with watched(METHODS["scan"][0]) as found:
        for height, width in (1, 40), (40, 1), (2, 9), (4, 4), (9, 5), (8, 13):
            grid = [rng.choices(letters, k=width) for _ in range(height)]
            words = ["".join(rng.choices(letters.strip("."), k=rng.randint(4, 5))) for _ in range(40)]
            for start in range(0, min(height, 12), 2):
                words += ["".join(grid[start][:6]), "".join(row[0] for row in grid[start : start + 5])[::-1]]
            check(grid, [(word, rng.choice(["5", "5", "617"])) for word in words if word.isalpha()])
    assert found["scan"] > 10


@pytest.mark.parametrize("wrap", [False, True])
def test_a_large_puzzle_goes_through_the_sieve_and_bitboards_agree(wrap):
    rng = random.Random(3)
    words = [*rng.sample(common_words(), 3000), "e", "ab", "t?e", "s??e?", "abcd" * 12, "abcd" * 3 + "?"]
    rows = plant(150, 160, words[:1500], rng, "".join(words))[0] + ["abcd" * 40] * 150  # whose letters mislead
    words = [f"{word} {rng.choice(['5', '5', '26', '149'])}" for word in words + words[:5]] + ["abcdabcd"]
    answers = []
    for costs, most in ({}, "sieve"), (_NO_NUMPY, "bitboards"):
        with watched(costs) as found:
            solution = solve(rows, words, wrap=wrap)
        assert found[most] > 1000
        answers.append((solution.mask, [(word.count, word.matches[:50]) for word in solution.words]))
    assert answers[0] == answers[1]


def test_an_ordinary_puzzle_never_waits_for_numpy():
    script = """if True:
        import random, sys, generate, wordsquare
        for side, count in (15, 20), (40, 100), (100, 500):
            words = random.Random(side).sample(generate.common_words(), count)
            rows = generate.plant(side, side, words[: count * 3 // 4], random.Random(1), "".join(words))[0]
            for listed in [words, None][: 1 + (side < 100)]:
                wordsquare.solve(rows, listed).to_dict()
        assert "numpy" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", f"import sys; sys.path += ['py', 'tests']\n{script}"], cwd=ROOT, check=True)


def test_counts_stay_exact_past_the_listed_matches():
    side = 300
    solution = solve(["a" * side] * side, ["a", "aa", "a" * 150])
    lines = [side * side] + [4 * (side - n + 1) * (2 * side - n + 1) for n in (2, 150)]
    assert [word.count for word in solution.words] == lines
    assert [len(word.matches) for word in solution.words] == [1000] * 3
    assert solution.words[0].matches[-1].end == (4, 100)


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
