"""The verdict, choosing a match, and the small things that a programmer expects."""

import json
import os
import pickle
import pty
import subprocess
import sys
from dataclasses import FrozenInstanceError, asdict
from pathlib import Path

import pytest

from generate import puzzle_texts
from wordsquare import PuzzleError, solve
from wordsquare.output import reports

GRID = ["sealionq", "catzjkvw", "qztacxjb", "levelzqm", "jshitqzv", "grasszkx"]
SOUND = "owlq\nzjkv\nhenx\n\nowl\nhen\n"
FAULTY = "\n".join(GRID) + "\n\nsea lion\nlion\ncat\nlevel\ngrass\nzebra\n"
ENVIRONMENT = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1] / "py")}


@pytest.fixture
def run(tmp_path):
    def command(*arguments, stderr=subprocess.PIPE, **files):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        line = [sys.executable, "-m", "wordsquare", *arguments]
        return subprocess.run(
            line, cwd=tmp_path, env=ENVIRONMENT, text=True, stdout=subprocess.PIPE, stderr=stderr, check=False
        )

    return command


def test_the_four_faults():
    verdict = solve(FAULTY).verdict
    assert (verdict.missing, verdict.repeated, verdict.nested, verdict.rude) == (["zebra"], ["cat"], ["lion"], ["shit"])
    assert (verdict.ok, verdict.directions) == (False, ["Right", "Left"])


def test_what_is_no_fault():
    assert solve(["levelq", "grassx", "catcat"], ["level", "grass", "cat 6", "cat 6"]).verdict.ok
    assert solve(["qssaz"], ["qs"]).verdict.rude == ["ass"]
    assert solve(["putaq"], ["aq"]).verdict.ok and solve(["putaq"], ["aq"], language="pt").verdict.rude == ["puta"]


RUDE = {"en": "shit", "es": "mierda", "fr": "merde", "de": "arsch", "it": "cazzo", "pt": "caralho", "nl": "klootzak"}
RUDE |= {"pl": "kurwa", "cs": "hovno", "ru": "говно"}


@pytest.mark.parametrize(("code", "word"), RUDE.items())
def test_each_language_has_its_own_rude_words(code, word):
    rows = [f"q{word[::-1]}q".upper()]
    assert solve(rows, ["q"], language=code).verdict.rude == [word]
    unlisted = solve(rows, language=code)
    assert unlisted.verdict.rude == [word] and word not in [one.word for one in unlisted.discovered]


def test_english_rude_words_in_another_language():
    def rude(code):
        return solve(["assqfuckqdickqnegro"], ["q"], language=code).verdict.rude

    assert (rude("en"), rude("de")) == (["ass", "dick", "fuck", "negro"], ["fuck", "negro"])
    assert rude("es") == ["dick", "fuck"] and solve(["qnegro"], language="es").discovered[0].word == "negro"


@pytest.mark.parametrize("directions", ["5", "6", "2"])
@pytest.mark.parametrize("rows", [["grapeq", "grassq"], ["eparg", "ssarg"], ["grapeqeparg", "grassqssarg"]])
def test_a_rude_word_inside_another_is_no_fault_in_any_direction(rows, directions):
    assert solve(rows, ["grape", "grass"], directions=directions).verdict.rude == []
    assert solve(rows, directions=directions).verdict.rude == []
    assert solve(rows, ["grape"], directions=directions, discover=True).verdict.rude == []
    assert solve(rows, ["grape"], directions=directions).verdict.rude == ["ass"]


def test_a_rude_words_other_forms_are_neither_offered_nor_an_excuse():
    solution = solve(["fuckersq", "qqshitty", "gardenqq"])
    assert [word.word for word in solution.discovered] == ["garden"] and {"fuck", "shit"} <= set(solution.verdict.rude)
    assert solve(["qshitq"], None, ["shit"]).discovered == []


@pytest.mark.parametrize("forbid", [["Home work", "exam"], "# ours\nHome work\n\nexam", b"Home work, exam"])
def test_forbidden_words(forbid):
    solution = solve(["homeworkq", "examplezq"], ["example"], forbid=forbid, discover=True)
    assert solution.verdict.rude == ["Home work"] and "homework" not in [word.word for word in solution.discovered]
    assert solution.to_dict()["verdict"]["rude_matches"] == {
        "Home work": [{"row": 1, "column": 1, "direction": "Right", "end": [1, 8], "reads": "homework"}]
    }


def test_a_rude_word_is_told_once():
    verdict = solve(["qshitqboobq"], ["q"], forbid=["SHIT", "shit"]).verdict
    assert {word: len(matches) for word, matches in verdict.rude_matches.items()} == {"SHIT": 1, "boob": 1}


@pytest.mark.parametrize("forbid", [5, [1, 2], [["a"]], b"\x89PNG\r\n\x1a\n\0\0", Path("gone")])
def test_forbid_must_be_words(forbid):
    with pytest.raises(PuzzleError):
        solve(SOUND, forbid=forbid)


def test_forbid_on_the_command_line(run):
    done = run("check", "a", "--forbid", "f", a=SOUND, f="zjk\n")
    assert done.returncode == 3 and "zjk is a rude word: row 2, column 1, Right." in done.stdout
    assert json.loads(run("solve", "a", "--json", "--forbid", "f").stdout)["verdict"]["rude"] == ["zjk"]
    done = run("check", "a", "--forbid", "gone")
    assert (done.returncode, done.stdout) == (1, "") and done.stderr.startswith("Cannot read gone")


def test_check_goes_through_every_puzzle_of_every_file(run):
    book = "\n\n".join("{}\n\n{}".format(*puzzle_texts(seed)) for seed in range(3))
    done = run("check", "--json", "a", "gone", "b", "book", "bare", a=SOUND, b=FAULTY, book=book, bare="qzj\nxkv")
    lines = list(map(json.loads, done.stdout.splitlines()))
    assert [(line["file"], line["puzzle"]) for line in lines] == [
        ("a", 1), ("gone", 1), ("b", 1), ("book", 1), ("book", 2), ("book", 3), ("bare", 1)
    ]  # fmt: skip
    empty = ["missing", "repeated", "nested", "rude", "faults", "skipped", "doubts", "capped", "cautions"]
    about = {"file": "a", "puzzle": 1, "title": None, "page": 1, "language": "en"}
    assert lines[0] == about | {"status": "sound", "ok": True, "directions": ["Right"]} | {name: [] for name in empty}
    assert "Cannot read gone" in lines[1]["error"] and "no word list" in lines[-1]["error"]
    assert (lines[2]["ok"], lines[2]["nested"], done.returncode) == (False, ["lion"], 1)
    assert done.stderr.startswith("7 puzzles in 5 files: ") and done.stderr.endswith(", 2 not checked.\n")


def test_check_goes_on_after_a_ragged_puzzle_in_a_book(run):
    puzzles = [puzzle_texts(seed) for seed in range(3)]
    book = "\n\n".join("{}\n\n{}".format(*puzzle) for puzzle in puzzles).replace(puzzles[0][0][30:36], "qz")
    lines = [line for line in run("check", "book", book=book).stdout.splitlines() if line[0] != " "]
    assert len(lines) == 3 and "row 4 has 5 cells" in lines[0] and lines[2].startswith("book, puzzle 3, lines ")


def test_the_exit_status_of_check(run):
    assert (done := run("check", "a", a=SOUND)).stdout == "a: sound. Directions: Right.\n" and not done.returncode
    done = run("check", "a", "b", b=FAULTY)
    assert done.stdout.splitlines()[1].startswith("b: missing zebra; repeated cat; nested lion; rude shit.")
    assert done.returncode == 3


def test_check_shows_progress_on_a_terminal(run):
    ours, theirs = pty.openpty()
    run("check", "a", "a", a=SOUND, stderr=theirs)
    assert b"1 of 2 files" in os.read(ours, 1000)


@pytest.mark.parametrize("count", [2, 3, 4])
def test_solving_several_puzzles_points_to_check(run, count):
    files = {f"p{seed}": "{}\n\n{}".format(*puzzle_texts(seed)) for seed in range(count)}
    done = run("solve", *files, **files)
    assert done.returncode and "wordsquare check" in done.stderr and not done.stdout


def test_words_and_directions_on_the_command_line(run):
    assert '"lion" was found 1 time' in run("solve", "g", "--word", "lion", "--word", "cat", g="\n".join(GRID)).stdout
    assert run("answers", "g", "w", "-", "--directions", "4", w="cat").stdout.split()[-3:] == ["3", "5", "Left"]


def test_choosing_a_match(run):
    rows = ["owlhi", "nowlw"]
    assert [solve(rows, ["owl"], choose={"OWL": nth}).unused for nth in (0, 1, 2)] == [
        "owlhinowlw",
        "hinowlw",
        "owlhinw",
    ]
    assert solve(rows, ["owl", "hi"], choose={"owl": 2}, once=True).unused == "owlnw"
    assert "wordsquare: owlhinw." in run("solve", "g", "--word", "owl", "--choose", "owl=2", g="owlhi\nnowlw").stdout
    for choose, message in [({"owl": 3}, "found 2 times"), ({"yak": 1}, "not on the list"), ({"owl": -1}, "from 0 up")]:
        with pytest.raises(PuzzleError, match=message):
            solve(rows, ["owl"], choose=choose)


def test_a_match_is_plain_data():
    found, missing = solve(["pikachuq", "wirelesc"], ["PIK????", "wireless"]).words
    match, near = pickle.loads(pickle.dumps((found.matches[0], missing.near[0])))
    assert asdict(match) == {
        "row": 1,
        "column": 1,
        "direction": "Right",
        "end": (1, 7),
        "reads": "pikachu",
        "path": None,
    }
    assert (near.reads, near.why, len({match, near, *found.matches})) == ("wirelesc", "changed", 2)
    with pytest.raises(FrozenInstanceError):
        match.row = 2
    assert (near.likely, near.differences) == (True, ((2, 8, "c", "s"),))


def test_a_found_word_is_not_blamed_for_a_typo():
    rows = ["monkeyqz", "jxvbwfgh", "doncey" + "pu"]
    assert [near.reads for near in solve(rows, ["monkey", "donkey"]).words[1].near] == ["doncey"]


def test_a_path_a_report_a_dict_and_a_notebook(tmp_path):
    (path := tmp_path / "p.txt").write_text("Birds <of> prey\n\n" + SOUND)
    solution = solve(path)
    assert (str(solution), solution.title) == (reports.report(solution), "Birds <of> prey")
    assert json.loads(json.dumps(solution.to_dict())) == solution.to_dict()
    assert solution._repr_html_().count("bold") == 6
    with pytest.raises(PuzzleError, match=r"Pass Path\("):
        solve(str(path))
    with pytest.raises(PuzzleError, match="Cannot read"):
        solve(tmp_path / "gone")
    with pytest.raises(PuzzleError) as raised:
        solve("abcde\nfghij\nklm\nopqrs", "abc")
    assert raised.value.line == 3
