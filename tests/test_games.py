"""Game boards: every word, matches that share no cell, a set that uses every cell, and the note that says to bend."""

import random
from itertools import product

import pytest

import reference
from faulty import strands
from generate import common_words, plant
from wordsquare import solve
from wordsquare.answer import tiling
from wordsquare.language.dictionary import BuiltIn

BOARD = ["SERS", "PATG", "QINE", "SETS"]


def words_of(solution):
    return [word.word for word in solution.shown]


def marked(solution):
    return [hit.path for word in solution.shown for hit in solution.marked(word)]


def test_every_word_of_a_board_longest_first_and_then_commonest():
    solution = solve(BOARD, bend=True)
    found, grid = words_of(solution), [row.lower() for row in BOARD]
    spellable = [word for tier in BuiltIn().tiers().values() for word in tier if set(word) <= set("".join(grid))]
    expected = {word for word in spellable if len(word) > 3 and reference.matches(grid, word, "5", bend=True)}
    assert sorted(filter(str.isascii, found)) == sorted(word for word in expected if word not in solution.rude)
    assert {"pear", "rain", "ears", "rats"} < set(found) and solution.discovered == solution.shown
    assert list(map(len, found)) == sorted(map(len, found), reverse=True)
    assert found.index("rain") < found.index("pear") < found.index("tare")
    assert all(len(word.matches[0].path) == len(word.word) for word in solution.shown)


def test_no_names_abbreviations_or_rude_words():
    assert not {"paris", "govt"} & set(words_of(solve(["paris", "govtx"], bend=True)))
    assert "pair" in words_of(solve(["pa", "ri"], bend=True))
    assert words_of(solve(["sh", "ti"], bend=True, forbid="hits")) == ["this"]
    spanish = words_of(solve(["mad", "dir", "xoe"], bend=True, language="es"))
    assert "mario" not in spanish and "madrid" not in spanish and "mira" in spanish
    assert words_of(solve(["pa", "ri"], None, ["Pari", "pair", "ripa"], bend=True)) == ["pair", "ripa"]
    assert words_of(solve(["pa", "ri"], None, ["RIPA", "PAIR"], bend=True)) == ["PAIR", "RIPA"]


def test_long_cells_accents_and_three_letters():
    assert words_of(solve([["Qu", "I"], ["T", "E"]], bend=True))[:3] == ["quite", "quiet", "quit"]
    assert "después" in words_of(solve(["des", "eup", "sxx"], bend=True, language="es"))
    assert "tea" in words_of(solve(BOARD, bend=True, shortest=3))


@pytest.mark.parametrize("wrap", [False, True])
def test_a_board_equals_brute_force(wrap):
    found = 0
    for seed in range(60):
        rng = random.Random(seed)
        alphabet = rng.choice([["a", "b", "c"], ["a", "b", "c", "."], ["a", "b", "ab", "c"], list("абвг")])
        width, digits = rng.randint(1, 4), rng.choice(["5", "2468", "623", "19"])
        grid = [rng.choices(alphabet, k=width) for _ in range(rng.randint(1, 3))] + [alphabet[:1] * width]
        letters = sorted(set("".join(alphabet)) - {"."})
        dictionary = {"".join(rng.choices(letters, k=rng.randint(2, 6))) for _ in range(50)}
        rules = {"bend": True, "wrap": wrap}
        solution = solve(grid, None, sorted(dictionary), directions=digits, shortest=3, **rules)
        paths = {word: reference.matches(grid, word, digits, **rules) for word in dictionary if len(word) > 2}
        assert {word.word: word.count for word in solution.shown} == {w: len(own) for w, own in paths.items() if own}
        cells = {cell for own in paths.values() for _, path in own for cell in path}
        assert "".join(solution.mask).count("1") == len(cells)
        found += len(solution.shown)
    assert found > 150


def test_matches_share_no_cell_whenever_they_can():
    outcomes = []
    for seed in range(150):
        rng = random.Random(seed)
        grid = [rng.choices("abc", k=3) for _ in range(3)]
        words = ["".join(rng.choices("abc", k=rng.randint(2, 3))) for _ in range(rng.randint(2, 4))]
        each = [{frozenset(path) for _, path in reference.matches(grid, word, "5", bend=True)} for word in words]
        can = any(len(frozenset().union(*paths)) == sum(map(len, paths)) for paths in product(*filter(None, each)))
        solution = solve(grid, words, bend=True, once=True)
        assert len(marked(solution)) == sum(map(bool, each))
        assert ("".join(solution.mask).count("1") == sum(map(len, marked(solution)))) == can
        outcomes.append(can)
    assert 30 < sum(outcomes) < 120


def test_a_fillword_is_filled():
    for seed in range(10):
        rows, words = strands(random.Random(seed), [word for word in common_words() if len(word) < 9], 10, 10)
        assert solve(rows, words, bend=True, once=True).unused == ""


def test_others_keep_clear_of_the_users_choice():
    rows, words = ["abax", "cxcx"], ["ab", "ac"]
    for column, unused in (1, "xcxx"), (3, "xxcx"):
        assert solve(rows, words, bend=True, once=True, choose={"ab": (1, column)}).unused == unused
    assert '"ab", "ac"' in solve(rows, words, bend=True, once=True).notes[-1]


def test_a_search_for_separate_matches_that_gives_up_says_so(monkeypatch):
    monkeypatch.setattr(tiling, "_WORK", 200)
    rows = ["ababa", "babab", "ababa", "babab", "ababa"]
    assert "work limit" in solve(rows, ["ab"] * 11 + ["bab"], bend=True, once=True).notes[-1]


def test_the_fewest_words_that_use_every_cell_once():
    """The words of a dictionary that no language knows are equally likely, so the likeliest set is the smallest."""

    def fewest(cells, pieces):
        if not cells:
            return 0
        fitting = [(word, path) for word, path in pieces if min(cells) in path and path <= cells]
        rests = (fewest(cells - path, [one for one in pieces if one[0] != word]) for word, path in fitting)
        return 1 + min(rests, default=99)

    covered = 0
    for seed in range(60):
        rng = random.Random(seed)
        grid = [rng.choices("qxz", k=4) for _ in range(3)]
        dictionary = sorted({"".join(rng.choices("qxz", k=rng.randint(3, 6))) for _ in range(12)})
        pieces = {(w, frozenset(path)) for w in dictionary for _, path in reference.matches(grid, w, "5", bend=True)}
        best = fewest(frozenset(product(range(1, 4), range(1, 5))), pieces)
        solution = solve(grid, None, dictionary, bend=True, once=True, shortest=3)
        if best < 99:
            covered += 1
            assert (len(solution.shown), solution.unused, sum(map(len, marked(solution)))) == (best, "", 12), seed
        assert ("No set of common words" in solution.notes[-1]) == (best > 99)
    assert 10 < covered < 55


def test_the_planted_words_of_a_board():
    solution = solve(["gard", "flne", "ower", "seed"], bend=True, once=True)
    assert (words_of(solution), solution.unused) == (["garden", "flower", "seed"], "")
    assert solution.discovered[:3] == solution.shown and len(solution.discovered) > 50
    assert "only in up to 100 cells" in solve(["garden" * 2] * 9, bend=True, once=True).notes[-1]


def test_when_to_try_bending():
    rng = random.Random(1)
    rows, words = strands(rng, common_words()[:4000])
    for solution in solve(rows, words), solve(rows), solve(BOARD), solve(BOARD, ["pear", "rain", "strangest"]):
        assert solution.should_bend and solution.notes[-1].endswith("Try bend.")
    others = [
        solve(rows, words, bend=True),
        solve(rows, rng.sample(common_words(), 8)),
        solve(["card", "area", "rear"]),
    ]
    for _ in range(20):
        rows, words = plant(15, 15, rng.sample(common_words(), 12), rng, "".join(common_words()[::40]))
        others += solve(rows), solve(rows, words), solve(rows, rng.sample([w for w in common_words() if len(w) < 6], 8))
    assert not any(solution.should_bend or "Try bend" in solution.notes[-1] for solution in others)
