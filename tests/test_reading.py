import codecs
import json
import random
from collections import Counter

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from cases import COUNTS, ERRORS, GRIDS, LIST, LISTS, PACKED, ROWS, SCRIPTS, SHAPES, SPACED, TOGETHER, apart
from generate import common_words, puzzle_texts
from sheets import misread
from wordsquare import PuzzleError, solve
from wordsquare.model.labels import count_up
from wordsquare.output import reports, table
from wordsquare.reading.words.entries import items_of
from wordsquare.reading.words.list_lines import RULES, rules_against
from wordsquare.sources import rows_of as rows_in


def rows_of(solution):
    return ["".join(cell or "." for cell in row) for row in solution.cells]


def counts_of(solution):
    return [(word.word.upper(), word.count) for word in solution.words]


@pytest.mark.parametrize("name", GRIDS)
def test_grid_layout(name):
    solution = solve(GRIDS[name], LIST)
    assert (solution.rows, solution.columns) == (7, 7)
    assert solution.mask == solve(ROWS, list(COUNTS)).mask
    assert counts_of(solution) == list(COUNTS.items())


@pytest.mark.parametrize("name", LISTS)
def test_list_layout(name):
    assert counts_of(solve(PACKED, LISTS[name])) == list(COUNTS.items())


@pytest.mark.parametrize("name", [name for name in LISTS if not name.startswith(("JSON", "Python"))])
@pytest.mark.parametrize("grid", ["packed", "spaced"])
@pytest.mark.parametrize("list_first", [False, True])
def test_list_layout_beside_its_grid(name, grid, list_first):
    solution = solve("\n\n".join([GRIDS[grid], LISTS[name]][:: -1 if list_first else 1]))
    assert rows_of(solution) == PACKED.lower().split()
    assert counts_of(solution) == list(COUNTS.items())


@pytest.mark.parametrize("name", TOGETHER)
def test_grid_and_list_together(name):
    for solution in solve(TOGETHER[name]), solve(TOGETHER[name], TOGETHER[name]), solve(TOGETHER[name], LIST):
        assert rows_of(solution) == PACKED.lower().split()
        assert counts_of(solution) == list(COUNTS.items())


@pytest.mark.parametrize("name", SHAPES)
def test_shape(name):
    text, rows = SHAPES[name]
    assert rows_of(solve(text, "xyz")) == rows
    assert rows_of(solve(text)) == rows


@pytest.mark.parametrize("name", SCRIPTS)
def test_script(name):
    grid, words, counts = SCRIPTS[name]
    assert [word.count for word in solve(grid, words).words] == counts


@pytest.mark.parametrize("name", ERRORS)
def test_error(name):
    grid, words, message = ERRORS[name]
    with pytest.raises(PuzzleError) as raised:
        solve(grid, words)
    assert message in str(raised.value)


@pytest.mark.parametrize(("rows", "article"), [(7, "a"), (8, "an"), (11, "an"), (18, "an"), (80, "an"), (110, "a")])
def test_the_note_has_the_right_article(rows, article):
    assert solve(["xy"] * rows, ["xy"]).notes[0] == f"Read {article} {rows} × 2 grid and 1 word."


def test_a_list_that_touches_packed_rows_may_begin_with_a_word_as_long_as_a_row():
    solution = solve("CATS\nOXQO\nWZKW\nCATS\nCOW\nSOW")
    assert (solution.rows, counts_of(solution)) == (3, [("CATS", 1), ("COW", 1), ("SOW", 1)])


def test_words_of_one_length_are_not_taken_for_the_grid():
    solution = solve("CAT\nDOG\nCOW\nHEN\nEMU\nYAK\n\nCATH\nOQZE\nWXKN\nDOGJ")
    assert (solution.columns, [word.count for word in solution.words]) == (4, [1, 1, 1, 1, 0, 0])


def test_a_last_row_that_reads_like_a_word_is_kept_above_a_heading():
    assert solve(SPACED.replace("R L E M A C U", "C H O R N I M") + f"\nLook for these:\n{LIST}").rows == 7


def test_a_row_does_not_trade_places_with_the_word_that_fills_it():
    with pytest.raises(PuzzleError, match="line 2: row 2 has 4 cells"):
        solve("tbpeb\nxord\ncibve\nnbfjo\nipqep\ncswey\nqetsb\n\nbepbt\nrvje\nqcpnb\nzebra")


def test_a_heading_is_no_evidence_for_a_title():
    assert solve(f"My Word Fun\n{apart('', after='qz').lower()}", f"Word Bank\n\n{LIST}").rows == 7


def test_a_sorted_list_of_one_length_is_not_the_grid_even_if_all_of_it_is_missing():
    grid = "tlroaet\nercierv\nkrsiuge\nnbsemkh\noairinr\nemolexm\nrcoaltp"
    solution = solve(f"{grid}\nWords:\nextols\nhanger\nleaves\nlovers\nmature\nperish\nsnared\nveiled\nvoting")
    assert (solution.columns, len(solution.words)) == (7, 9)


def test_a_list_may_touch_a_packed_shape():
    solution = solve("  C\n XAQ\nZDTOG\n HEN\n  K\nCAT\nHEN")
    assert (solution.rows, counts_of(solution)) == (5, [("CAT", 1), ("HEN", 1)])


def test_a_thousand_fresh_sheets():
    outcomes = Counter(misread(seed, solve) for seed in range(20_000, 21_000))
    assert outcomes[None] >= 970
    assert outcomes["lost"] + outcomes["grid"] <= 3


@pytest.mark.parametrize("first", ["SEA LOIN", "Animals", "zebu", "Paris", "Word play", "WORD PROCESSOR", "wordy"])
def test_neither_case_nor_order_drops_a_line(first):
    assert solve(PACKED, f"{first}\nBADGER\nCAMEL\nHERON\nOTTER\nWREN").words[0].word == first


def test_a_found_word_is_not_hidden_in_a_missing_phrase_but_a_mistyped_phrase_stays_one():
    words = solve("POLARBEAR\nQZOTTERJK\nXWRENVBFM", "wren\notter walrus\npolar baer\nyak\nemu\nfox").words
    assert [word.word for word in words[:4]] == ["wren", "otter", "walrus", "polar baer"]


def test_a_list_sorted_by_length_is_neither_the_grid_nor_more_puzzles():
    words = sorted(common_words()[::5], key=len)
    solution = solve(f"{PACKED.lower()}\n\n" + "\n".join(words))
    assert (solution.rows, solution.puzzles, len(solution.words)) == (7, 1, len(words))


def test_what_is_skipped_is_reported():
    solution = solve(f"Zoo\n\n{SPACED}\n\nBEASTS\n\n{LIST}\n\nPage 2")
    assert solution.to_dict()["skipped"] == [
        {"line": 1, "text": "Zoo"},
        {"line": 11, "text": "BEASTS"},
        {"line": 20, "text": "Page 2"},
    ]
    assert [one.could_be_word for one in solution.skipped] == [False, True, False]


def test_a_short_remark_could_be_a_word():
    assert solve(PACKED, f"Words of wisdom\n{LIST}").skipped[0].could_be_word


def test_a_close_second_reading_is_named():
    solution = solve(f"Animals\n{PACKED.lower()}", LIST)
    assert any('"Animals" on line 1 was' in note and "but may be" in note for note in solution.notes)


def test_a_chosen_width_overrules():
    letters = "".join(ROWS[:6])
    assert solve(letters, LIST).columns == solve("\n".join(letters), LIST).columns == 7
    assert solve(letters, LIST, columns=6).columns == solve(PACKED[:-8], LIST, columns=6).columns == 6
    assert solve(letters, LIST, columns=42).rows == solve(letters, "xyzzy").rows == 1
    with pytest.raises(PuzzleError, match="42 cells, which do not fill rows of 5"):
        solve(letters, LIST, columns=5)


@pytest.mark.parametrize("form", ["Sheet\n\n{0}\n\n{1}", "{1}\n\n{0}", "{0}\n\nWords:\n{1}"])
@pytest.mark.parametrize("separator", ["", " "])
def test_several_puzzles_in_one_file(form, separator):
    puzzles = [puzzle_texts(seed) for seed in range(3)]
    text = "\n\n".join(form.format("\n".join(map(separator.join, grid.split())), words) for grid, words in puzzles)
    for number, (grid, words) in enumerate(puzzles, 1):
        solution = solve(text, puzzle=number)
        assert (rows_of(solution), [word.word for word in solution.words]) == (grid.split(), words.split())
        assert solution.puzzles == 3
    with pytest.raises(PuzzleError, match="holds 3 puzzles, so it has no puzzle 4"):
        solve(text, puzzle=4)


def test_several_puzzles_in_data_and_of_unlike_sizes():
    puzzles = [puzzle_texts(0, 20), puzzle_texts(1, 7, 4), puzzle_texts(2)]
    data = json.dumps([{"rows": grid.split(), "find": words.split()} for grid, words in puzzles])
    for text in data, "\n\n".join(map("\n".join, puzzles)):
        solution = solve(text, puzzle=2)
        assert (solution.puzzles, rows_of(solution)) == (3, puzzles[1][0].split())
        assert [word.word for word in solution.words] == puzzles[1][1].split()


@pytest.mark.parametrize("blank", [".", " "])
def test_the_keys_of_several_puzzles_may_follow_them_all(blank):
    rng, puzzles = random.Random(0), [puzzle_texts(seed) for seed in range(3)]
    grids = ["\n".join(map(" ".join, grid.split())) for grid, _ in puzzles]
    keys = ["".join(blank if char.isalpha() and rng.random() < 0.6 else char for char in grid) for grid in grids]
    sheets = [f"{grid}\n\n{words}" for grid, (_, words) in zip(grids, puzzles, strict=True)]
    solution = solve("\n\n".join([*sheets, *(f"Solution\n\n{key}" for key in keys)]), puzzle=3)
    assert (solution.puzzles, [word.word for word in solution.words]) == (3, puzzles[2][1].split())


@pytest.mark.parametrize("separator", ["", "\n"])
def test_a_square_that_lost_its_rows_is_folded_without_a_search(separator, monkeypatch):
    grid, words = puzzle_texts(0, 12, 12)
    monkeypatch.setattr("wordsquare.reading.survey.evidence", None)
    assert rows_of(solve(separator.join(grid.replace("\n", "")), words)) == grid.split()


def test_lists_are_taken_literally():
    entries = ["1984", "hot dog", "Words:", "", "# cat", "cat 6"]
    solution = solve(["hotxdog", "catqzjk"], entries)
    assert [word.word for word in solution.words] == [*entries[:-1], "cat"]
    assert rows_of(solve(["c.a.t", "d.o.g"], ["cat"])) == ["c.a.t", "d.o.g"]
    assert rows_of(solve(["1abc", "2def", "3ghi"], ["abc"])) == ["1abc", "2def", "3ghi"]
    assert solve(["".join(ROWS)], list(COUNTS)).rows == 1


def test_a_line_break_in_a_quoted_field():
    words = 'word,clue\notter,"It swims, and\ncatches its fish."\nwren,It is a small bird.\nzebra,It has many stripes.'
    assert [word.word for word in solve(PACKED, words).words] == ["otter", "wren", "zebra"]


def test_a_chosen_encoding_leaves_unicode_files_alone():
    solution = solve("žlutý\nxqkůň".encode(), "žlutý".encode(), "kůň\n".encode("iso8859-2"), encoding="iso8859-2")
    assert (solution.words[0].count, solution.longest) == (1, "kůň")


def test_a_hunspell_dictionary_has_comments_and_fields():
    assert solve("catdogs", "cat", "2\n# dogs\n\tgods\ngod po:noun\ngo [verb]\n").longest == "god"


def test_huge_inputs_of_little_substance():
    assert solve(PACKED, "otter" + "\n" * 2_000_000 + "wren").words[1].count == 1
    with pytest.raises(PuzzleError, match="more than 4,000,000 cells"):
        solve("a b c\n" * 3_000_000, "abc")
    with pytest.raises(PuzzleError, match="nested too deeply"):
        solve("[" * 30_000_000)


def test_a_grid_may_equal_its_list():
    assert solve("cat", "cat").mask == ["111"]


def test_phrases():
    solution = solve("SEALION\nEMUXYAK", "sea lion\nemu yak\npolar bear\nsea-lion\nsea horse")
    assert counts_of(solution) == [
        ("SEA LION", 1),
        ("EMU", 1),
        ("YAK", 1),
        ("POLAR BEAR", 0),
        ("SEA-LION", 1),
        ("SEA HORSE", 0),
    ]


@pytest.mark.parametrize(
    "words", ["zebra\notter\nwren", "zebra 6\notter\nwren", "red fox\notter\nwren", "otter\n\nzebra"]
)
def test_a_missing_word_is_not_taken_for_a_heading(words):
    assert len(solve(PACKED, words).words) == len(list(filter(None, words.split("\n"))))


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("OTTER,ZEBRA\nWREN,LION\nHERON,BEAR\nCAMEL,WOLF\nBADGER,SEA LION", 10),
        ("1. OTTER\n2. WREN\n3. TRICK OR TREAT!\n4. Martin Luther King Jr.", 4),
        ("ZEBRA - a striped horse\nOTTER - a swimmer\nWREN - small", 3),
        ("OTTER\nGO TO BED", 2),
        ("otter - wren\nheron - zebra", 4),
        ("otter\nlost for words\nwren", 3),
        ("OTTER ____\nZEBRA ____\nWREN ____", 3),
        ("name: nombre\notter: nutria\nwren: ave\ndate: fecha", 4),
        ("otter\nwren\n\nzebra\notter\nwren", 5),
        ("OTTER\nWREN\n\nHERON\nCAMEL\n\nZEBRA", 5),
        ("otter 6 wren 2 zebra 4", 3),
        ("otter\nwren\n\notter 6\nwren 2", 4),
        ("\n".join(f"{'zq' * 3}{letter}" for letter in "abcde") + "\notter\nwren\nheron\nzebra", 9),
    ],
)
def test_missing_words_stay_on_the_list(words, count):
    assert len(solve(PACKED, words).words) == len(solve(f"{PACKED}\n\n{words}").words) == count


@pytest.mark.parametrize("length", [25, 5000])
def test_a_long_number_in_json_stays_whole(length):
    number = "12345" * (length // 5)
    assert [word.word for word in solve([number], f'{{"words": [{number}]}}').words] == [number]


@pytest.mark.parametrize(
    "form", ["{}", "- {}", "• {}", "  * {}", "[ ] {}", "☐\t{}", "___ {}", "{},", "  {}", "{1}. {0}"]
)
@pytest.mark.parametrize("rows", ["whale-qz x-coral-m sk-shark h-otter-t seal-hoe kqb-crab", "cat dog owl"])
def test_a_word_for_each_row_is_a_list_and_no_key(rows, form):
    words = [max(row.split("-"), key=len) for row in rows.split()]
    grid = "\n".join(" ".join(row.replace("-", "")) for row in rows.split())
    solution = solve(grid + "\n\n" + "\n".join(map(form.format, words, range(1, 9))))
    assert [(word.word, word.count) for word in solution.words] == [(word, 1) for word in words]


def test_a_tiny_grid_that_comes_again_under_a_heading_is_its_key():
    grid = "CATQZ\nXDOGJ\nKVWQP\nOWLZX\nJQKVB"
    assert [word.word for word in solve(f"{grid}\n\ncat\ndog\n\nSolution\n{grid}").words] == ["cat", "dog"]


def test_the_key_of_a_long_list_is_not_read_as_words():
    words = "\n".join(f"word{a}{b}" for a in "abcdefghijklmnopqrst" for b in "abcdefghijklmnopqrst")
    assert len(solve(PACKED, f"{words}\n\nAnswers:\n{words}").words) == 400


def test_records_keep_their_directions():
    words = solve(PACKED, '[{"text": "otter", "ways": "6"}, {"text": "wren", "ways": "8"}]').words
    assert [(word.word, word.directions, word.count) for word in words] == [("otter", "6", 1), ("wren", "8", 0)]


def test_numbers_after_words():
    def read(grid, words):
        return [(word.word, word.directions) for word in solve(grid, words, directions="8").words]

    assert read(PACKED, "otter 64\nwren\ncamel,4") == [("otter", "64"), ("wren", "8"), ("camel", "4")]
    assert read(PACKED, "otter 6, wren 2, camel 4") == [("otter", "6"), ("wren", "2"), ("camel", "4")]
    assert read(PACKED, "101 Dalmatians\notter") == [("101 Dalmatians", "8"), ("otter", "8")]
    assert read("12\n34", "12 6\n13 2") == read("12\n34", ["12 6", "13 2"]) == [("12", "6"), ("13", "2")]
    assert read("12\n34", "12 34\n13 24") == [("12", "8"), ("34", "8"), ("13", "8"), ("24", "8")]
    assert read("AREA51\nUFOXQZ", "Area 51\nUFO") == [("Area 51", "8"), ("UFO", "8")]
    assert read("AREA51\nUFOXQZ", "Area 51\nUFO 6") == [("Area 51", "8"), ("UFO", "6")]


def words_of(*texts, **options):
    return [word.word for word in solve(*texts, **options).words]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_each_rule_of_the_list_leaves_out_its_example(rule):
    assert rule in rules_against(items_of(rows_in("Words", rule.example))[0], True, {})
    assert words_of(PACKED, f"{rule.example}\n{LIST}") == list(COUNTS)


@pytest.mark.parametrize("word", ["PUZZLE", "PAGE", "LEVEL", "WEEK"])
@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
@pytest.mark.parametrize("at", [0, 3, 6])
def test_a_classic_list_has_no_page_headings(word, case, at):
    words = list(map(case, [*list(COUNTS)[:at], word, *list(COUNTS)[at:]]))
    listing = "\n".join(f"{one} 5" for one in words)
    assert words_of(PACKED, listing) == words_of(f"{PACKED}\n\n{listing}") == words


def test_a_page_number_is_a_word_only_if_it_is_found_or_written_like_the_others():
    assert words_of(PACKED, "OTTER 6\nWREN 2\nHERON 5\nCAMEL 4\nPage 5") == ["OTTER", "WREN", "HERON", "CAMEL"]
    assert words_of(f"{PACKED}\nQPAGEZX", f"{LIST}\nPAGE 6")[-1] == "PAGE"


def test_a_clue_may_stand_before_its_word():
    clues = ["loutre", "blaireau", "roitelet", "aigrette", "chameau", "onagre"]
    assert words_of(PACKED, "\n".join(map(" - ".join, zip(clues, COUNTS, strict=True)))) == list(COUNTS)
    assert words_of(PACKED, "zebra - otter\nwren\nheron") == ["zebra", "otter", "wren", "heron"]


@pytest.mark.parametrize(
    "form", ["{0}\n\n{1}\n\n{2}", "{0}\n{1}\n\n{2}", "{0}\n\n{2}\n\n{1}", "{0}\n\nName: ____\n\n{1}\n\nWords:\n{2}"]
)
@pytest.mark.parametrize("grid", [PACKED, SPACED])
def test_a_title_is_no_word(form, grid):
    solution = solve(form.format("Ocean Animals Word Search", grid, LIST))
    assert (solution.title, len(solution.words)) == ("Ocean Animals Word Search", 6)
    assert not any(one.could_be_word for one in solution.skipped)


@pytest.mark.parametrize(
    "form",
    [
        "{0}\n\n{1}\n\n{2}",
        "{0}\n{1}\n{2}",
        "{0}\n\n{2}\n\n{1}",
        "{0}\n\n{1}",
        "{0}\nFind all of the words.\n\n{1}\n\nWords:\n\n{2}\n\nGood luck!",
        "{0}\n\nFind all of the words.\n\n{1}\n\n{2}",
        "Name: ____\n\n# {0}\n\n{1}\n\n{2}",
        "{1}\n\n{2}",
        "{1}\n\nWords:\n\n{2}",
    ],
)
@pytest.mark.parametrize("between", ["\n", ", "])
def test_each_of_several_puzzles_has_its_own_title(form, between):
    titles, puzzles = ["On the Farm", "Ocean Animals Word Search", "Stormy Weather"], list(map(puzzle_texts, range(3)))
    text = "\n\n".join(
        form.format(title, apart(" ", rows=grid.split()), between.join(words.split()))
        for title, (grid, words) in zip(titles, puzzles, strict=True)
    )
    for number, (title, (_, words)) in enumerate(zip(titles, puzzles, strict=True), 1):
        solution = solve(text, puzzle=number)
        assert solution.title == (title if "{0}" in form else None)
        assert [word.word for word in solution.words] == (words.split() if "{2}" in form else [])
        assert not any(one.could_be_word and one.text in titles for one in solution.skipped)


@pytest.mark.parametrize(
    "words", ["wal*", "*rus", "w*s", "otter\nwal*\nwren", "otter\n*rus", "wal*, *rus", "* wal*\n* yak", ["wal*"]]
)
def test_a_star_is_no_wildcard(words):
    with pytest.raises(PuzzleError, match=r"has a \* in it"):
        solve(PACKED, words)


@pytest.mark.parametrize("form", ["* {}", "*{}", "*{}*", "**{}**", "* *{}*", "1. **{}**"])
def test_stars_may_be_bullets_and_emphasis(form):
    assert words_of(PACKED, "\n".join(map(form.format, COUNTS))) == list(COUNTS)


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("BADGER   OTTER\nCAMEL    WREN\nHERON", "BADGER CAMEL HERON OTTER WREN"),
        ("BADGER\tHERON\tWREN\nCAMEL\tOTTER\tZEBRA", "BADGER CAMEL HERON OTTER WREN ZEBRA"),
        ("BADGER   CAMEL\nHERON    OTTER\nWREN", "BADGER CAMEL HERON OTTER WREN"),
        ("1. WREN    4. CAMEL\n2. OTTER   5. HERON\n3. BADGER", "WREN OTTER BADGER CAMEL HERON"),
        ("1. BADGER   2. OTTER\n3. CAMEL    4. WREN", "BADGER OTTER CAMEL WREN"),
        ("WREN    CAMEL\nOTTER   HERON", "WREN CAMEL OTTER HERON"),
    ],
)
def test_columns_are_read_downwards_where_numbers_or_the_alphabet_say_so(words, order):
    assert words_of(PACKED, words) == words_of(f"{SPACED}\n\n{words}") == order.split()


def test_labels_count_up():
    assert all(map(count_up, ["123", "0123", "abc", "АБВ", "12345678901", list(map(str, range(1, 40)))]))
    assert not any(map(count_up, ["12", "124", "KLMN", "12З45"]))
    assert count_up("12З45", misread=1) and count_up("BCDEF", misread=1)


def test_notes_say_what_was_read_and_skipped():
    assert solve(f"Wild Animals\n\n{PACKED}\n\nWords:\n{LIST}").notes == [
        'Read a 7 × 7 grid from lines 3-9 and 6 words; skipped lines 1, 11 ("Wild Animals", "Words:").'
    ]
    assert 'Found in another spelling: "Käse" as KAESE.' in solve("KAESE", "Käse").notes


def test_right_to_left_rows_keep_their_columns():
    assert solve("אבג\nדהו", "אב").words[0].matches[0].end == (1, 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding):
    rng = random.Random(encoding)
    for size in [2, 3, 8] * 30:
        rows = ["".join(rng.choices("abcäöüßéñ", k=size)) for _ in range(size)]
        data = "\r\n".join(rows).encode(encoding)
        solution = solve(data, "xyz")
        assert rows_of(solution) == rows
        assert any("Windows-1252" in note for note in solution.notes) == (encoding == "cp1252" and not data.isascii())


def test_a_chosen_encoding():
    assert solve("кот\nдом".encode("cp1251"), "дом".encode("cp1251"), encoding="cp1251").words[0].count == 1
    with pytest.raises(PuzzleError, match="Grid is not valid utf-8"):
        solve(b"caf\xe9", encoding="utf-8")
    with pytest.raises(PuzzleError, match="not a known text encoding"):
        solve(b"cat", encoding="klingon")


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0", b"%PDF-1.7\nabc", b"PK\3\4abc", b"a\0b\0", b"\x81\x8d\xff"])
def test_binary_files(data):
    with pytest.raises(PuzzleError, match=r"is not plain text|is damaged"):
        solve(data, "cat")


@pytest.mark.parametrize("row", ["a" * 2001, "a " * 2001, "a," * 2001])
def test_too_many_cells(row):
    with pytest.raises(PuzzleError, match="more than 4,000,000 cells"):
        solve((row + "\n") * 2000, "a")


def test_a_shape_is_measured_before_it_is_padded():
    with pytest.raises(PuzzleError, match="more than 4,000,000 cells"):
        solve("a" * 100_000 + "\n a\n  b" * 5000, "a")


def test_too_many_bytes():
    with pytest.raises(PuzzleError, match="Words is larger than 64 MiB"):
        solve("abc", b"a\n" * (32 * 1024 * 1024 + 1))


@st.composite
def puzzles(draw):
    """Random rows, and words that are read out of them."""
    rng = random.Random(draw(st.integers()))
    height, width = rng.randint(4, 13), rng.randint(5, 13)
    rows = ["".join(rng.choices("abcdefghijklmnopqrstuvwxyzéñ", k=width)) for _ in range(height)]
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    words = []
    for line in rng.sample(lines, rng.randint(3, 8)):
        start = rng.randrange(len(line) - 3)
        words.append(line[start : start + rng.randint(4, 9)][:: rng.choice([1, -1])])
    return rows, [*words, "missingword"]


@given(puzzles(), st.data())
def test_any_mix_of_layouts_gives_the_clean_answer(puzzle, data):
    def pick(*choices):
        return data.draw(st.sampled_from(choices))

    rows, words = puzzle
    case, separator = pick(str.lower, str.upper), pick("", " ", "  ", "\t", ",", ", ", ";", "|", " | ")
    lines = [separator.join(case(row)) for row in rows]
    if pick(False, True):
        first, beside = pick(0, 1), separator or " "
        lines = [f"{at:>2}{beside}{line}" for at, line in enumerate(lines, first)]
        header = separator.join(str(at if separator else at % 10) for at in range(first, len(rows[0]) + first))
        lines = pick([], [f"  {beside}{header}"]) + lines
    grid = pick("", "My Word Hunt\n", "PUZZLE\n\n", "Puzzle 12\n=========\n", f"{len(rows)}x{len(rows[0])}\n")
    grid += "\n".join(lines)

    entries = list(map(pick(str.lower, str.upper, str.title), words))
    numbered = [f"{at}. {word}" for at, word in enumerate(entries, 1)]
    listing = pick("", "Words to find:\n", "Word Bank\n\n") + pick(
        *(between.join(entries) for between in ("\n", ", ", ";", "\t", " ", "   ")),
        "\n".join(numbered),
        "\n".join(f"- {word}" for word in entries),
    )
    texts = pick([grid, listing], [f"{grid}\n\n{listing}"], [f"{listing}\n\n{grid}"])
    ending, encoding = pick("\n", "\r\n", "\r"), pick("utf-8", "utf-8-sig", "utf-16", "cp1252")
    solution = solve(*((text + "\n").replace("\n", ending).encode(encoding) for text in texts))

    clean = solve(rows, words)
    assert (solution.cells, solution.mask, counts_of(solution)) == (clean.cells, clean.mask, counts_of(clean))


@given(puzzles(), st.sampled_from(["", " ", ",", "\t"]), st.booleans(), st.booleans(), st.data())
def test_a_row_that_is_a_letter_off_is_always_reported(puzzle, separator, longer, together, data):
    rows, words = puzzle
    at = data.draw(st.integers(0, len(rows) - 1))
    rows[at] = rows[at] + "x" if longer else rows[at][1:]
    texts = ["\n".join(map(separator.join, rows)), "\n".join(words)]
    with pytest.raises(PuzzleError, match=f"line {at + 1}: row {at + 1} has {len(rows[at])} cells"):
        solve(*(["\n\n".join(texts)] if together else texts))


PIECES = [
    *"aabbcAB120 \n\n\n\t,;|.-:?\"'[]{}()#_ßİ\u0301\u200dｶ½ﬁ²",
    "cat",
    "a b c\n",
    "abc\n",
    "1 ",
    "2 ",
    "---",
    "3x3\n",
    '["a"',
]
JUNK = st.one_of(
    st.text(),
    st.binary(),
    st.binary().map(codecs.BOM_UTF16_LE.__add__),
    st.lists(st.sampled_from(PIECES), max_size=40).map("".join),
    st.lists(st.lists(st.sampled_from(PIECES), max_size=4).map("".join), max_size=4),
    st.lists(st.lists(st.sampled_from([*PIECES, ""]), max_size=3), max_size=3),
)


@example("ab", "]0):#B", "", {})
@example("---B|:A", None, "", {})
@example(["|", "--|A| cat"], "a", "", {})
@given(
    JUNK,
    st.none() | JUNK,
    JUNK,
    st.fixed_dictionaries({}, optional=dict.fromkeys(["strict", "once", "wrap", "bend"], st.just(True))),
)
def test_anything_gives_a_solution_or_a_puzzle_error(grid, words, dictionary, options):
    try:
        solution = solve(grid, words, dictionary, **options)
        answer = solution.to_dict()
    except PuzzleError as error:
        assert str(error).isprintable()
    else:
        assert [len(row) for row in answer["cells"]] == [len(row) for row in answer["mask"]]
        assert reports.report(solution) and table.answers_table(solution)
