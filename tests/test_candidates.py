"""Entries with blanks, and clues with a length."""

import random
from string import ascii_lowercase

import pytest

from generate import plant
from wordsquare import solve
from wordsquare.cli import main

GRID = ["wclsxrqpt", "jwalrusmb", "zebrakvho", "sealionqx", "ottertgjk", "horsexcat", "tigerqpfm", "vbnmkjhgd"]


def reads(matches):
    return [match.reads for match in matches]


def test_the_matches_that_are_words_are_the_candidates():
    pattern, plain = solve(GRID, ["W?????", "walrus"]).words
    assert (pattern.count, reads(pattern.matches)[0], reads(pattern.candidates)) == (6, "wclsxr", ["walrus"])
    assert pattern.candidates[0] in pattern.matches and plain.candidates == []


def test_a_candidate_keeps_to_the_rules_of_its_entry():
    assert [reads(word.candidates) for word in solve(GRID, ["z???? 6", "z???? 2"]).words] == [["zebra"], []]
    assert reads(solve(["ruswal", "qqqqqq"], ["w?????"], wrap=True).words[0].candidates) == ["walrus"]
    assert "walrus" in reads(solve(["wal", "sur"], ["w?????"], bend=True).words[0].candidates)
    assert reads(solve([["QU", "E", "E", "N"]], ["qu???"]).words[0].candidates) == ["queen"]
    assert reads(solve(["qniñoz"], ["n___"], language="es").words[0].candidates) == ["niño"]
    assert reads(solve(GRID, ["w?????"], ["wclsxr"]).words[0].candidates) == ["wclsxr"]


def test_a_candidate_may_lie_past_the_matches_that_are_kept():
    rows = [*plant(29, 30, [], random.Random(1), ascii_lowercase)[0], "q" * 22 + "elephant"]
    word = solve(rows, ["????????"]).words[0]
    assert "elephant" not in reads(word.matches) and reads(word.candidates)[0] == "elephant"


def test_no_candidate_is_rude():
    assert reads(solve(["shitq", "qshop"], ["sh??"]).words[0].candidates) == ["shop"]


@pytest.mark.parametrize("pattern", ["Z _ _ _ _", "Z____", "Z ____", "_ E B _ _", "___RA", "ze_ra", "ZEB__"])
def test_an_underscore_is_a_blank(pattern):
    count = solve(GRID, [pattern.replace("_", "?")]).words[0].count
    texts = [(GRID, [pattern]), (GRID, pattern), (GRID, f"1. {pattern}\n2. otter")]
    for grid, words in [*texts, ("\n".join([*GRID, "", pattern, "otter"]), None)]:
        word = solve(grid, words).words[0]
        assert (word.word, word.count, reads(word.candidates)[0]) == (pattern, count, "zebra")


def test_a_lone_letter_does_not_fill_a_pattern():
    assert solve(["zq", "xk"], "Z _ _ _ _").words[0].count == 0


@pytest.mark.parametrize(
    "words",
    [
        "otter____\nsea lion____",
        "otter __\nsea lion",
        "___otter\n___sea lion",
        "_otter_\n_sea lion_",
        "otter\nsea_lion",
        "Name________ Date______\n\notter\nsea lion",
        "Name: _ _ _ _\n\notter\nsea lion\n\n_ _ _ _ _ _",
    ],
)
def test_other_underscores_are_no_letters(words):
    assert [(word.word, word.count) for word in solve(GRID, words).words] == [("otter", 1), ("sea lion", 1)]


CLUES = ["Striped horse (5)", "Big, tusked seal that lives on the ice of the Arctic (6)", "Who purrs? (3)"]


@pytest.mark.parametrize(
    "words",
    [CLUES, "\n".join(CLUES), "\t".join(CLUES), "Clues\n\n" + "\n".join(map("{}. {}".format, (1, 2, 3), CLUES))],
)
def test_a_clue_gets_the_likely_words_of_its_length(words):
    found = solve(GRID, words).words
    assert [(word.word, word.count) for word in found] == [(clue, 0) for clue in CLUES]
    for word, answer in zip(found, ["zebra", "walrus", "cat"], strict=True):
        assert answer in reads(word.candidates) and set(map(len, reads(word.candidates))) == {len(answer)}


def test_a_listed_word_is_no_answer_to_a_clue():
    offered = reads(solve(GRID, "otter\nStriped horse (5)\ntiger").words[1].candidates)
    assert "zebra" in offered and {"otter", "tiger"}.isdisjoint(offered)


@pytest.mark.parametrize("join", [list, "\n".join])
def test_a_word_with_its_length_is_no_clue(join):
    found = solve(GRID, join(["ZEBRA (5)", "SEA LION (3,4)", "WALRUZ (6)"])).words
    assert [(word.count, word.candidates) for word in found] == [(1, []), (1, []), (0, [])]
    assert found[2].near[0].reads == "walrus"


def test_a_heading_with_a_count_is_no_clue():
    assert [word.word for word in solve(GRID, "Word bank (3)\notter\nzebra\ncat").words] == ["otter", "zebra", "cat"]


def test_the_command_and_the_json_have_them(tmp_path, capsys):
    (path := tmp_path / "puzzle").write_text("\n".join([*GRID, "", "Z _ _ _ _", "Tusked seal (6)", "otter"]))
    assert [[one["reads"] for one in word["candidates"]] for word in solve(path).to_dict()["words"]] == [
        ["zebra"], ["walrus"], []
    ]  # fmt: skip
    main(["solve", str(path)])
    assert "Tusked seal (6) may be WALRUS (row 2, column 2, Right).\n" in capsys.readouterr().err
    main(["read", str(path)])
    assert [word.word for word in solve(capsys.readouterr().out).words] == ["Z _ _ _ _", "Tusked seal (6)", "otter"]
