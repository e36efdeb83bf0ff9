"""Hints for short words, their mends, and a choice that is a place."""

import json
import random
from pathlib import Path

import pytest

from bench.hints import KINDS, trial
from wordsquare import PuzzleError, solve
from wordsquare.cli import main
from wordsquare.output import reports


@pytest.mark.parametrize(("kind", "least"), [*zip(KINDS.values(), (30, 75, 92, 95), strict=True)], ids=list(KINDS))
def test_a_typo_is_located(kind, least):
    rng = random.Random(1)
    first, _, misled, _ = map(sum, zip(*(trial(rng, *kind) for _ in range(100)), strict=True))
    assert first >= least and misled <= 6


def test_a_typo_in_three_letters_is_possible_and_chance_is_no_likelier():
    rows = ["gqzxvjdo", "wbkdugmq", "horsezxv", "jqwbkmzx", "vmxjqbwk", "rabbitzq"]
    word = solve(rows, ["dog", "horse", "rabbit"]).words[0]
    assert ("dug", "changed") in [(near.reads, near.why) for near in word.near]
    assert all("but possibly" in reports.hint(word, near) for near in word.near)


def test_a_mend_says_which_words_it_would_break():
    rows = ["pelikanq", "zxvjiwbm", "qwzxtjkm", "mjqzevxw"]
    solution = solve(rows, ["pelican", "Kite", "?ite"])
    near = solution.words[0].near[0]
    assert (near.mend, near.breaks) == (((1, 5, "k", "c"),), ("Kite",))
    assert reports.hint(solution.words[0], near).endswith("has K, not C. Mending it there would break Kite.")
    assert solution.to_dict()["words"][0]["near"][0]["breaks"] == ["Kite"]
    assert solve([*rows, "kitezxvj"], ["pelican", "kite"]).words[0].near[0].breaks == ()


@pytest.mark.parametrize(("typed", "cells"), [("qpelicnz", 2), ("qpeelican", 1), ("qplicanz", 2)])
def test_a_letter_too_many_or_too_few_has_a_mend(typed, cells):
    near, row = solve([typed], ["pelican"]).words[0].near[0], list(typed)
    for _, column, _, wanted in near.mend:
        row[column - 1] = wanted
    assert "pelican" in "".join(row) and len(near.mend) == cells


def test_a_chosen_place_stays_when_the_grid_is_edited():
    before, after = ["xwlhi", "nowlw", "qzowl"], ["owlhi", "nowlw", "qzowl"]
    first = solve(before, ["owl"], choose={"OWL": 2})
    assert first.chosen == {"OWL": ((3, 3), (3, 4), (3, 5))}
    stored = json.loads(json.dumps(first.chosen))["OWL"]
    for place in stored, (3, 3), [(3, 3), (3, 5)], first.words[0].matches[1]:
        assert solve(after, ["owl"], choose={"owl": place}).mask == ["00000", "00000", "00111"]
    assert solve(after, ["owl"], choose={"owl": 0}).chosen == {"owl": 0}
    with pytest.raises(PuzzleError, match="no match on the chosen cells, from row 3, column 3 to row 3, column 5"):
        solve(after[:2], ["owl"], choose={"owl": stored})


def test_a_bent_choice_is_its_whole_path():
    for middle, mask in ((1, 2), ["11", "01"]), ((2, 1), ["10", "11"]):
        assert solve(["ow", "wl"], ["owl"], bend=True, choose={"owl": [(1, 1), middle, (2, 2)]}).mask == mask


@pytest.mark.parametrize("place", [[], "1,1", (1, 1, 1), [(1, "1")], 1.0, None, [(0, 0)], (9, 9), [(1, 1), (1, 2)]])
def test_a_bad_place_is_refused(place):
    with pytest.raises(PuzzleError, match='"owl"'):
        solve(["owlhi"], ["owl"], choose={"owl": place})


def test_the_command_takes_a_place(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("grid").write_text("owlhi\nnowlw")
    for place in "2,2", "2,2-2,4":
        assert main(["solve", "grid", "--word", "owl", "--choose", f"owl={place}"]) == 0
        assert "wordsquare: owlhinw." in capsys.readouterr().out
    with pytest.raises(SystemExit):
        main(["solve", "grid", "--word", "owl", "--choose", "owl=2,2-"])
