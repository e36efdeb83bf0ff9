"""Near matches, discovery, the hidden message and the longest word."""

import gc
import random
import string
import weakref
from dataclasses import astuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generate import common_words, plant
from reference import STEPS
from wordsquare import solve
from wordsquare.language.dictionary import BuiltIn
from wordsquare.output import reports

DAMAGE = {
    "changed": lambda word, at: word[:at] + "z" + word[at + 1 :],
    "added": lambda word, at: word[:at] + "z" + word[at:],
    "dropped": lambda word, at: word[:at] + word[at + 1 :],
    "swapped": lambda word, at: word[:at] + word[at + 1] + word[at] + word[at + 2 :],
    "direction": lambda word, at: word,
    "wrap": lambda word, at: word,
}


@pytest.mark.parametrize("why", DAMAGE)
@given(st.integers(), st.sampled_from(STEPS))
def test_a_damaged_word_is_the_first_near_match(why, seed, step):
    rng = random.Random(seed)
    key, direction, down, right = step
    height, width = rng.randint(12, 16), rng.randint(12, 20)
    word = "".join(rng.sample("abcdefghijklm", rng.randint(7, 10)))
    # At either end a dropped letter is the same thing as a changed one.
    written = DAMAGE[why](word, rng.randrange(1, len(word) - 2))
    grid = [rng.choices("nopqrstuvwxy", k=width) for _ in range(height)]

    def start(side, step):
        low, high = (0, side - len(written)) if step > 0 else (len(written) - 1, side - 1)
        return (side - 3 if step > 0 else 2) if why == "wrap" and step else rng.randint(low, high)

    row, column = start(height, down), start(width, right)
    for at, letter in enumerate(written):
        grid[(row + down * at) % height][(column + right * at) % width] = letter
    solution = solve(grid, [word], directions="12346789".replace(key, "") if why == "direction" else "5")
    assert astuple(solution.words[0].near[0])[:5] == (row + 1, column + 1, direction, written, why)
    assert (solution.words[0].count, "1" in "".join(solution.mask)) == (0, False)


def test_a_hint_is_a_sentence():
    word = solve(["qkzpmvtgh", "jwirelesc", "xbnydfuoa"], ["Wireless"]).words[0]
    assert [reports.hint(word, near) for near in word.near] == [
        "Wireless is not there, but row 2, column 2, Right reads WIRELESC: one letter differs. "
        "Row 2, column 9 has C, not S."
    ]


def test_a_hint_that_chance_explains_is_only_possible():
    rng = random.Random(4)
    rows = ["".join(rng.choices(string.ascii_lowercase, k=30)) for _ in range(30)]
    nearly = [row[:3] + "e" for row in rows[:15]]  # three letters of each are in the grid
    missing = [word for word in solve(rows, nearly).words if not word.count]
    assert len(missing) > 10
    hints = [reports.hint(word, near) for word in missing for near in word.near]
    assert len(hints) > 10 and all("but possibly" in hint for hint in hints)


def test_at_most_three_near_matches():
    rows = [f"x{text}yzq" for text in ("pelicon", "pelikan", "pulican", "pelicin", "qwdfghj", "vbmrstw")]
    assert len(solve(rows, ["pelican"]).words[0].near) == 3


def test_a_bent_word_has_near_matches():
    near = solve(["pelqw", "xzivy", "nakjm", "bdfgh"], ["pelican"], bend=True, directions="2468").words[0].near[0]
    assert (near.why, near.reads, near.path[-1]) == ("changed", "pelikan", (3, 1))


def test_discovery_puts_planted_words_first():
    planted = among_first = 0
    for seed in range(40):
        rng = random.Random(seed)
        rows, words = plant(18, 18, rng.sample(common_words(), 12), rng, string.ascii_lowercase)
        first = [word.word for word in solve(rows).discovered[:24]]
        planted += len(words)
        among_first += len(set(words) & set(first))
    assert among_first >= 0.95 * planted


def test_with_no_list_the_likely_words_are_shown():
    solution = solve(["qsunsetzx", "jkvwqzxjk", "xelppaqzv"])
    assert [word.word for word in solution.discovered] == ["sunset", "apple"]
    assert (solution.words, solution.mask) == ([], ["011111100", "000000000", "011111000"])
    assert reports.report(solution).startswith('The word "sunset" was found 1 time')


def test_discovery_with_a_list_leaves_the_list_and_the_mask_alone():
    rows = ["qsunsetzx", "jkvwqzxjk", "xelppaqzv"]
    solution = solve(rows, ["Sunset"], discover=True)
    assert [word.word for word in solution.discovered] == ["apple"]
    assert solution.mask == solve(rows, ["Sunset"]).mask
    assert reports.report(solution).endswith("not on the list:\napple: row 3, column 6, Left\n")
    assert solve(rows, ["Sunset"]).discovered == []


def test_discovery_in_another_dictionary_and_under_other_rules():
    assert [word.word for word in solve("ECOLEX\nQZETEK", None, "été\nécole\nÉcole\ncole\nl'eco").discovered] == [
        "école"
    ]
    assert [word.word for word in solve("wo\ndr", None, ["word", "drown"], bend=True).discovered] == ["word"]
    assert [word.word for word in solve("rdxwo", None, ["word"], wrap=True, directions="6").discovered] == ["word"]
    assert "only in grids of up to 2,500 cells" in solve(["ab" * 30] * 60, bend=True).notes[-1]


def test_once_uncovers_the_message():
    rows, words = ["sunsethi", "nusredun"], ["sunset", "sun"]
    solution = solve(rows, words, once=True)
    assert (solution.unused, [word.count for word in solution.words]) == ("hiredun", [1, 2])
    assert len(solution.notes) == 1
    assert solve(["sunsethi", "xyzqkjvw"], words, once=True).unused == "hixyzqkjvw"


def test_once_names_the_words_that_left_a_choice():
    solution = solve(["catxcat", "qnoonzk"], ["cat", "noon"], once=True)
    assert solution.unused == "xcatqzk"
    assert solution.notes[-1].endswith('the first was marked: "cat".')
    assert solve(["catxcat"], ["cat", "cat"], once=True).unused == "x"


@given(st.text("abcé", min_size=1, max_size=9), st.lists(st.text("abcdABÉ'", min_size=1, max_size=6)))
def test_the_longest_word(letters, dictionary):
    fitting = [word for word in dictionary if all(word.lower().count(c) <= letters.count(c) for c in word.lower())]
    assert solve([letters], ["z"], dictionary).longest == max(fitting, key=len, default=None)


@pytest.mark.parametrize(
    "dictionary",
    [
        "3\ntea/MS\nTeam/DG\tpo:noun\nsteamer/S\n",
        "\ufeff  tea \r\n\r\nTeam\r\n[^\\\r\n",
        b"tea\n\x81\xff\0\nTeam\n",
        "tea\nTeam\n".encode("utf-16"),
    ],
)
def test_a_dictionary_is_never_refused(dictionary):
    assert solve(["meatz"], ["z"], dictionary).longest == "Team"


def test_the_dictionary_is_not_read_until_it_is_needed():
    solution = solve(["catx"], ["cat"], BuiltIn("absent.txt"), discover=True)
    assert (solution.words[0].count, solution.mask, solution.unused) == (1, ["1110"], "x")
    with pytest.raises(FileNotFoundError):
        _ = solution.longest


@pytest.mark.parametrize("options", [{}, {"once": True}, {"bend": True}, {"discover": True, "wrap": True}])
@pytest.mark.parametrize("words", ["", "otter\nzebra\nw???"])
@pytest.mark.parametrize("grid", ["otterq\nwrenzx\nkqvjbz", "Animals\n\no t t e r q\nw r e n z x\nk q v j b z"])
def test_a_solution_is_freed_without_the_collector(grid, words, options):
    """The page collects seldom, and makes a solution at every key."""
    gc.disable()
    try:
        solution = solve(grid, words, **options)
        solution.to_dict()
        parts = [weakref.ref(part) for part in (solution, solution.search, solution.puzzle.grid)]
        del solution
        assert [part() for part in parts] == [None] * 3
    finally:
        gc.enable()
