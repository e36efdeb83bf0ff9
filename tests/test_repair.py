"""Repair, through the library and the command, and against brute force."""

import json
import os
import random
import subprocess
import sys
from itertools import combinations, product
from pathlib import Path

import pytest

import reference
from faulty import KINDS, newspaper, worksheet
from papers import cells, lines, pdf
from wordsquare import Change, PuzzleError, solve
from wordsquare.cli import main

FAULTS = "missing", "repeated", "nested", "rude"
SHEET = """Pets and others

S E A L I O N Q
C A T Z J K V W
Q Z T A C X J B
P E L I K A N M
J S H I T Q Z V
W Q V Z X J K B
B K X W Q Z V J

Find: sea lion, lion, cat, pelican, yak
"""


def faults(solution):
    return {(kind, word) for kind in FAULTS for word in getattr(solution.verdict, kind)}


def changed(rows, changes):
    grid = list(map(list, rows))
    for row, column, old, new in changes:
        assert grid[row - 1][column - 1] == old != new
        grid[row - 1][column - 1] = new
    return grid


def places(word):
    return {(match.row, match.column, match.end, match.path) for match in word.matches}


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(content, *arguments):
        Path("file").write_bytes(content.encode() if isinstance(content, str) else content)
        return main(["repair", "file", *arguments]), *capsys.readouterr()

    return run


def test_the_command_mends_a_worksheet_where_it_stands(command):
    status, text, told = command(SHEET)
    assert status == 0 and solve(text).verdict.ok
    assert text.startswith("Pets and others\n\nS E A L I O N") and text.endswith(SHEET[SHEET.index("\n\nFind") :])
    assert all(new.isupper() for old, new in zip(SHEET, text, strict=True) if old != new)
    assert "Mended pelican at row 4, column 1, Right, which read PELIKAN. Row 4, column 5 was K and is now C." in told
    assert "Placed yak at" in told and "Placed lion at" in told
    broken = command("catqzj\nxvwtac\nshitqz\n\ncat\n")[2]
    assert "Broke a repeat of cat at row 2, column 6, Left." in broken and "Broke the rude word shit at row 3" in broken
    assert told.endswith(f"Changed {sum(map(str.__ne__, SHEET, text))} cells.\n")
    assert solve(SHEET).repair().text == text
    assert command(text)[:2] == (0, text) and "no faults" in command(text)[2]


def test_what_cannot_be_done_is_named_and_the_rest_is_done(command):
    status, text, told = command(SHEET.replace("yak", "hippopotamus"))
    assert status == 3 and faults(solve(text)) == {("missing", "hippopotamus")}
    assert "hippopotamus is still missing: it is too long for the grid." in told
    result = json.loads(command(SHEET.replace("yak", "hippopotamus"), "--json")[1])
    assert (result["ok"], result["text"]) == (False, text)
    assert result["remaining"] == [{"fault": "missing", "word": "hippopotamus", "why": "it is too long for the grid"}]
    assert {"row": 4, "column": 5, "old": "K", "new": "C", "fault": "missing", "word": "pelican"} in result["changes"]


@pytest.mark.parametrize(
    ("rows", "words", "why"),
    [
        (["owl", "hen", "elk"], ["owl", "hen", "elk", "yak"], "no room for it without breaking another word"),
        (["owlq", "henz", "elkx"], ["owl", "hen", "elk", "yak"], "no room for it in the directions that the puzzle"),
        (["ant", "sum", "sky"], ["ant", "sum", "sky"], "each of its cells is needed by a word"),
        (["owlq", "henz"], ["owl", "??n", "?e"], "it has blanks"),
        (["ab" * 10] * 20, ["ab"], "it has over 100 matches"),
        (["owlqzxvk", "jqzxvkwb"], ["owl", "Striped horse (5)"], "it is a clue"),
    ],
)
def test_why_a_fault_remains(rows, words, why):
    repair = solve(rows, words).repair()
    assert not (repair.ok or repair.changes) and why in repair.remaining[-1].why


def test_a_word_gives_way_only_if_it_may(command):
    text = "antqzj\nsumxvk\nskyjqw\nzvxkwq\n\nant\nsum\nsky\n"
    status, same, told = command(text)
    assert (status, same) == (3, text) and "With --move" in told
    status, moved, told = command(text, "--move")
    assert status == 0 and solve(moved).verdict.ok and "Moved ant to row 1" in told


@pytest.mark.parametrize(
    ("content", "message"),
    [("owl\nhawk\npelican\nemu\n", "line"), ("qzxv\njkwb\nvbqz\n", "no word list"), ("", "empty")],
)
def test_repair_is_no_generator(command, content, message):
    status, text, told = command(content)
    assert (status, text) == (1, "") and message in told


def test_a_list_of_its_own_a_document_and_forbidden_words(command):
    Path("words").write_text("pelican\n")
    Path("forbid").write_text("bob\n")
    status, text, _ = command("pelikanq\nzbobxvjw\nqwzxvjkm\n", "words", "--forbid", "forbid")
    assert status == 0 and solve(text, forbid="bob").verdict.ok and solve(text).words[0].count == 1
    status, text, _ = command(pdf([cells(), lines(["WHALE", "SEAL", "YAK"])]))
    assert status == 0 and [word.count for word in solve(text).words] == [1, 1, 1]


def test_a_word_that_the_list_misspells_is_mended_in_the_list(command):
    typed = "Zoo\n\nELEPHANT\nPELIKANQ\nZXVJUWBM\n\nFind: elephent, pelican\n"
    status, text, told = command(typed)
    assert (status, text) == (0, typed.replace("elephent", "elephant").replace("K", "C"))
    assert 'Listed "elephent" as "elephant"' in told and "Changed 1 cell and 1 word of the list." in told
    assert json.loads(command(typed, "--json")[1])["respelled"] == {"elephent": "elephant"}
    alone = solve(typed).repair(("missing", "elephent"))
    assert (alone.changes, alone.text) == ([], typed.replace("elephent", "elephant"))
    assert not solve(typed).repair(("missing", "pelican")).respelled
    assert solve(solve(["elephant", "zxvjuwbm"], ["elephent"]).repair().text).words[0].word == "elephant"


def test_one_fault_alone():
    solution = solve(SHEET)
    for fault in faults(solution):
        repair = solution.repair(fault)
        assert repair.ok and {(one.fault, one.word) for one in repair.fixed} == {fault}
        after = solve(repair.text)
        assert faults(after) <= faults(solution) - {fault}
        assert after.words[3].count or after.words[3].near[0].reads == "pelikan"
    for wrong in ("missing", "cat"), ("odd", "yak"), "yak", ("missing", 1):
        with pytest.raises(PuzzleError, match=r"is not among|a kind and a word"):
            solution.repair(wrong)


def test_too_many_faults_are_refused():
    with pytest.raises(PuzzleError, match="more than 1,000 faults"):
        solve(["qz", "zq"], list(map("".join, product("abcdefghijk", repeat=3)))).repair()


def test_holes_accents_and_long_cells_stay():
    repair = solve([["Ž", "Á", "P", "A"], ["CH", "", "Ů", "X"], ["Q", "A", "T", "A"]], ["žába", "chata"]).repair()
    assert repair.changes == [Change(1, 3, "P", "B"), Change(3, 1, "Q", "CH")]
    assert solve(repair.text).cells == [["ž", "á", "b", "a"], ["ch", "", "ů", "x"], ["ch", "a", "t", "a"]]


@pytest.mark.parametrize("typed", ["pelcanqz", "peliccan", "peilcanq"])
def test_a_slip_of_any_kind_is_mended_where_it_stands(typed):
    repair = solve(["qzxvjkwb", typed, "bwkjvxzq"], ["pelican"]).repair()
    assert repair.ok and {change.row for change in repair.changes} == {2}


def test_a_mend_that_would_break_a_crossing_word_is_not_made():
    rows = ["pelikanq", "zxvjiwbm", "qwzxtjkm", "mjqzevxw", "owlqzxvj"]
    repair = solve(rows, ["pelican", "kite", "owl"]).repair()
    assert repair.ok and not {(1, 5)} & {change[:2] for change in repair.changes}


def test_what_a_mend_spells_by_chance_is_broken():
    repair = solve(["pelikanq", "zxvjuwbm", "qwzxpjkm", "cupzevxw"], ["pelican", "cup"]).repair()
    assert repair.ok and len(repair.changes) == 2 and Change(1, 5, "k", "c") in repair.changes


def test_the_answer_to_a_clue_stays():
    repair = solve(["zebraq", "xvjkwb"], ["Striped horse (5)", "zebus"]).repair()
    assert repair.changes and {change.row for change in repair.changes} == {2}


def test_a_word_that_a_mend_would_nest_gets_its_own_place():
    repair = solve(["sunsatqz", "zxvjkwbm", "qwzxvjkm"], ["sun", "sunset"]).repair()
    assert repair.ok and Change(1, 5, "a", "e") in repair.changes and len(repair.changes) == 4


def test_one_change_serves_two_faults():
    assert solve(["catqzj", "xvijkw", "catbqz"], ["cat"]).repair().changes[0][:2] in ((1, 3), (3, 3))
    assert len(solve(["catqzj", "xvijkw", "qztacz", "catbwv"], ["cat", "bwv"]).repair().changes) == 2


def test_the_chosen_match_is_the_one_that_stays():
    rows = ["catqz", "xvjkw", "zcatb"]
    for row, column in (1, 1), (3, 2):
        (change,) = solve(rows, ["cat"], choose={"cat": (row, column)}).repair().changes
        assert change.row != row and change.new in "qzxvjkwb"


def test_the_hidden_message_stays():
    rows = ["welldone", "pelikany", "oufounde", "verythin", "gqzxjkvw", "zqxvjwkq"]
    repair = solve(rows, ["pelican", "yak", "hen"]).repair()
    assert repair.ok and solve(repair.text).message == "well done you found everything"
    full = solve([*rows[:3], "verybird"], ["pelican", "yak"]).repair()
    assert full.remaining == [("missing", "yak", "that would change the hidden message")]
    assert solve(full.text).message == "well done you found every bird"
    # Its second OWL is no part of the message, which would not read without it.
    twice = solve(["owlwelld", "oneowlyo", "ufoundit"], ["owl"]).repair()
    assert not twice.changes and "hidden message" in twice.remaining[0].why


def test_the_same_input_gives_the_same_repair_in_any_process():
    script = "import random, faulty, wordsquare\nfor seed in range(8):\n"
    script += "    print(wordsquare.solve(*faulty.newspaper(random.Random(seed))).repair().changes)"
    paths = os.pathsep.join(str(Path(__file__).parents[1] / folder) for folder in ("py", "tests"))
    environments = [os.environ | {"PYTHONPATH": paths, "PYTHONHASHSEED": seed} for seed in "12"]
    assert len({subprocess.check_output([sys.executable, "-c", script], env=one) for one in environments}) == 1


@pytest.mark.parametrize("rules", [{}, {"wrap": True}, {"bend": True}, {"directions": "623"}], ids=str)
def test_a_repair_does_no_harm(rules):
    for seed in range(8 if "bend" in rules else 40):
        rng = random.Random(seed)
        rows, words = worksheet(rng, rng.choices(KINDS, k=3), 9, rng.randint(3, 9))
        before, move = solve(rows, words, **rules), seed % 3 == 0
        repair = before.repair(move=move)
        grid = changed(rows, repair.changes)
        after = solve(grid, [repair.respelled.get(word, word) for word in words], **rules)
        assert faults(after) == {one[:2] for one in repair.remaining} <= faults(before)
        assert solve(repair.text, **rules).cells == grid
        for old, new in zip(before.words, after.words, strict=True):
            assert not old.count or (new.count and (move or places(old) & places(new)))


def test_newspaper_puzzles_come_out_sound_in_their_own_directions():
    sound = 0
    for seed in range(50):
        solution = solve(*newspaper(random.Random(seed)))
        repair = solution.repair(move=True)
        after = solve(repair.text)
        sound += after.verdict.ok
        placed = [one.sentence for one in repair.fixed if one.sentence.startswith("Placed")]
        used = {
            match.direction
            for word in after.words
            for match in word.matches
            if f"Placed {word.word} " not in str(placed)
        }
        assert all(sentence.split(".")[0].split()[-1] in used for sentence in placed)
    assert sound >= 49


def is_sound(grid, words):
    return all(len({frozenset(path) for _, path in reference.matches(grid, word, "6")}) == 1 for word in words)


def test_no_repair_of_one_fault_has_fewer_changes():
    """Against every grid that differs in fewer cells, and keeps a place of each word that is there."""
    tried = 0
    for seed in range(200):
        rng = random.Random(seed)
        grid = [rng.choices("bcde", k=5) for _ in range(3)]
        words = ["".join(grid[0][1:4]), "".join(rng.choices("bcde", k=3))]
        solution = solve(grid, words, directions="6")
        if len(faults(solution)) != 1 or words[0] == words[1] or solution.words[1].count > 2:
            continue
        repair = solution.repair()
        assert repair.ok and is_sound(changed(grid, repair.changes), words)
        tried += len(repair.changes) > 1
        for spots in combinations(product(range(3), range(5)), len(repair.changes) - 1):
            for letters in product("bcde", repeat=len(spots)):
                other = [list(row) for row in grid]
                for (row, column), letter in zip(spots, letters, strict=True):
                    other[row][column] = letter
                assert not (other[0][1:4] == grid[0][1:4] and is_sound(other, words)), seed
    assert tried > 10
