import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "py"
COMMAND = [sys.executable, "-m", "wordsquare"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(SOURCE), "NO_COLOR": "", "TERM": "xterm"}
REPORT = """\
The word "owl" was found 2 times using search directions 5.
The word "owl" was found 1 time using search directions 66.
The word "hawk" was NOT found using search directions 5.

OWLt
sWea
rnLm

Unused characters in the wordsquare: tsearnm.
The longest word found in 'dict.txt' using the pattern 'tsearnm' is: Master.
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("grid.txt").write_text("owlt\nswea\nrnlm\n")
    Path("words.txt").write_text("owl 5\nowl\t66\nhawk 5\n")
    Path("dict.txt").write_text("tea\nMaster\nstream\nmasters\n")


def run(*arguments, stdin=""):
    done = subprocess.run([*COMMAND, *arguments], input=stdin, capture_output=True, encoding="utf-8", env=ENVIRONMENT)
    assert "Traceback" not in done.stderr
    return done


@pytest.mark.parametrize(
    "arguments",
    [
        "grid.txt words.txt dict.txt",
        "grid.txt --strict words.txt dict.txt",
        "--dictionary dict.txt grid.txt words.txt",
        "- words.txt dict.txt",
    ],
)
def test_report(arguments):
    done = run("solve", *arguments.split(), stdin="O W L T\nS W E A\nR N L M")
    assert (done.returncode, done.stdout) == (0, REPORT)


def test_json():
    Path("grid.txt").write_text("C,A,T\nX,,O\n")
    answer = json.loads(run("solve", "grid.txt", "-", "--json", stdin="cat").stdout)
    assert answer == {
        "rows": 2,
        "columns": 3,
        "cells": [["c", "a", "t"], ["x", "", "o"]],
        "mask": ["111", "000"],
        "words": [
            {
                "word": "cat",
                "directions": "5",
                "count": 1,
                "done": False,
                "matches": [{"row": 1, "column": 1, "direction": "Right", "end": [1, 3], "reads": "cat"}],
                "candidates": [],
                "near": [],
            }
        ],
        "language": "en",
        "unused": "xo",
        "longest": "ox",
        "discovered": [],
        "message": None,
        "verdict": {
            "ok": True,
            "missing": [],
            "repeated": [],
            "nested": [],
            "rude": [],
            "directions": ["Right"],
            "rude_matches": {},
        },
        "skipped": [],
        "title": None,
        "page": 1,
        "doubts": [],
        "corners": None,
        "puzzles": 1,
        "notes": ["Read a 2 × 3 grid with 1 hole from lines 1-2 and 1 word."],
    }


def test_options_reach_the_search():
    def first(word, *options):
        return json.loads(run("solve", "grid.txt", "-", "--json", *options, stdin=word).stdout)["words"][0]

    assert first("tow", "--wrap")["matches"][0]["path"] == [[1, 4], [1, 1], [1, 2]]
    assert first("team", "--bend")["count"] == 1
    assert first("owl", "--directions", "3")["count"] == first("owl", "--directions", "Up,down-right")["count"] == 1
    assert first("owlt", "--directions", "2")["near"] == [
        {
            "row": 1,
            "column": 1,
            "direction": "Right",
            "reads": "owlt",
            "why": "direction",
            "likely": True,
            "differences": [],
            "mend": [],
            "breaks": [],
        }
    ]


def test_hints_and_notes_go_to_standard_error():
    done = run("solve", "-", stdin="Birds\n\nQKZPMVTGH\nJPELIKANC\nXBWYDFUOS\n\npelican\nfuo")
    assert "skipped line 1" in done.stderr
    assert "pelican is not there, but row 2, column 2, Right reads PELIKAN: one letter differs." in done.stderr
    assert done.stdout.startswith('The word "pelican" was NOT found')
    assert "'built-in English'" in done.stdout


def test_the_last_lines_when_nothing_is_left_or_fits():
    assert run("solve", "-", "words.txt", stdin="owl").stdout.endswith("left to spell a word of 'built-in English'.\n")
    assert run("solve", "-", "words.txt", "dict.txt", stdin="owlq").stdout.endswith(
        "No word in 'dict.txt' can be spelled using the pattern 'q'.\n"
    )


def test_a_capped_search_is_never_called_not_found():
    Path("grid.txt").write_text("aaaaaaaaaaaa\n" * 11 + "aaaaaaaaaaab\n")
    words = "a" * 40 + "b\nb" + "a" * 40
    report = run("solve", "grid.txt", "-", "--bend", stdin=words).stdout
    assert "NOT found" not in report
    assert "was found at least" in report
    assert "stopped before any match" in report
    assert report.count("was capped") == 2


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("grid.txt", "owl\noWl\n", 'grid.txt, line 2, column 2: expected a letter from a to z, but found "W".'),
        ("grid.txt", "owl\now\n", "grid.txt, line 2, column 3: this row has 2 characters, but the first has 3."),
        ("grid.txt", "owl\n\nowl\n", "grid.txt, line 2, column 1: expected a letter"),
        ("words.txt", "owl 5\nowl\n", "words.txt, line 2, column 4: expected a space or tab"),
        ("words.txt", "owl 50\n", "words.txt, line 1, column 6: expected a direction digit"),
        ("words.txt", "Owl 5\n", "words.txt, line 1, column 1: expected a lower-case word"),
        ("words.txt", "", "words.txt is empty."),
    ],
)
def test_strict(name, text, message):
    Path(name).write_text(text)
    done = run("solve", "grid.txt", "words.txt", "--strict")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert done.stderr.startswith(message)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("solve absent.txt words.txt", 1, "Cannot read absent.txt: No such file"),
        ("solve grid.txt .", 1, "Cannot read .: "),
        ("answers grid.txt words.txt absent/out.txt", 1, "Cannot write absent/out.txt"),
        ("solve grid.txt --directions 0", 2, "keypad digits"),
        ("solve grid.txt --encoding klingon", 2, "not a known text encoding"),
        ("solve grid.txt --draw key.jpg", 2, "must end in .png or .pdf"),
        ("solve - -", 2, "only one file"),
        ("solve", 2, "GRID"),
        ("", 2, "usage"),
    ],
)
def test_errors(arguments, status, message):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr


def test_a_file_past_the_limit_is_refused_unread():
    with open("grid.txt", "wb") as file:
        file.truncate(70 * 1024 * 1024)
    assert run("solve", "grid.txt").stderr == "grid.txt is larger than 64 MiB, which is the limit.\n"


def test_encoding():
    Path("grid.txt").write_bytes("кот\nдом\n\nдом".encode("koi8-r"))
    assert '"дом" was found 1 time' in run("solve", "grid.txt", "--encoding", "koi8-r").stdout


def test_answers():
    Path("grid.txt").write_text("OXQZ\nKWJV\nOWLY\n")
    Path("words.txt").write_text("OWL\nLWO 7\nHAWK\n")
    done = run("answers", "grid.txt", "words.txt", "out.txt")
    assert Path("out.txt").read_text() == (
        "Word                 Row  Col   Direction\n"
        "------------------------------------------\n"
        "OWL                    3    1   Right\n"
        "LWO                    3    3   Up-Left\n"
        "HAWK                   0    0   Not Present\n"
    )
    assert "\nOXQZ\nKWJV\nOWLY\n" in done.stdout
    assert "\nOWL\nLWO\nHAWK\n" in done.stdout


def test_answers_damages_no_file():
    before = Path("words.txt").read_text()
    os.link("words.txt", "same.txt")
    assert "one of the inputs" in run("answers", "grid.txt", "words.txt", "same.txt").stderr
    assert run("answers", "absent.txt", "dict.txt", "words.txt").returncode == 1
    assert Path("words.txt").read_text() == before
    assert len(os.listdir()) == 4


def test_words_cannot_steer_the_terminal():
    done = run("solve", "grid.txt", "-", stdin="owl\n\x1b]0;x\x07ha\u202ewk\x9b")
    assert (done.stdout + done.stderr).replace("\n", "").isprintable()


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "row"), [("", b"\x1b[1;31mOWL\x1b[0mt"), ("1", b"\nOWLt")])
def test_colour_on_a_terminal(no_color, row):
    ours, theirs = os.openpty()
    subprocess.run(
        [*COMMAND, "solve", "grid.txt", "words.txt"], stdout=theirs, env=ENVIRONMENT | {"NO_COLOR": no_color}
    )
    assert row in os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "solve", "grid.txt"], stdout=writer, stderr=subprocess.PIPE, env=ENVIRONMENT)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("platform", "status", "message"), [("win32", 0, ""), ("linux", 1, "Cannot write the output: Invalid argument.\n")]
)
def test_on_windows_a_closed_pipe_is_an_invalid_argument(platform, status, message):
    script = f"""if True:
        import errno, sys
        from wordsquare.cli import main
        def write(text):
            sys.platform = {platform!r}  # only now, since a module that is imported later would believe it
            raise OSError(errno.EINVAL, "Invalid argument")
        sys.stdout.write = write
        sys.exit(main(["solve", "grid.txt"]))"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=ENVIRONMENT)
    assert (done.returncode, done.stderr) == (status, message)


def redirected(redirection, arguments):
    if os.name == "nt":
        pytest.skip("needs a POSIX shell")
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *COMMAND, *arguments.split()]
    return subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT)


@pytest.mark.parametrize("arguments", ["solve grid.txt", "solve grid.txt --json", "answers grid.txt words.txt out.txt"])
def test_a_closed_standard_output_is_an_error(arguments):
    done = redirected(">&-", arguments)
    assert (done.returncode, done.stderr) == (1, "Cannot write the output: standard output is closed.\n")


@pytest.mark.parametrize("redirection", ["2>&-", "2</dev/null"], ids=["closed", "unwritable"])
def test_without_standard_error_the_output_keeps_its_shape(redirection):
    done = redirected(redirection, "solve grid.txt words.txt --json")
    assert done.returncode == 0
    assert json.loads(done.stdout)["notes"]
    done = redirected(redirection, "solve absent.txt")
    assert (done.returncode, done.stdout) == (1, "")


def test_help_and_version():
    assert "--discover" in run("solve", "--help").stdout
    assert run("--version").stdout.startswith("wordsquare 0.")
