import re

import pytest
from playwright.sync_api import expect

from cases import LIST, PACKED, TOGETHER
from generate import puzzle_texts
from wordsquare import solve
from wordsquare.output import reports


def add(app, word):
    app.choose(word).button("Add to the list").click()
    return app.until("solved")


def test_it_opens_on_a_solved_sample(app):
    expect(app["#status"]).to_have_text("Found all 11 words")
    expect(app["#unused"]).to_have_text("lookupatthestarstonight")
    expect(app["#message"]).to_have_text("look up at the stars tonight")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_pasting_gives_red_capitals_and_the_report(new_app, scheme):
    app = new_app(color_scheme=scheme).enter("cat\nxqo", "cat\ndog")
    assert app.board == ["CAT", "xqo"]
    assert app.report == reports.report(solve("cat\nxqo", "cat\ndog"))
    styles = app["#board [role=gridcell]"].evaluate_all(
        "(all) => all.map((one) => [getComputedStyle(one).color, one.innerText, one.offsetWidth - one.offsetHeight])"
    )
    colours = [list(map(int, re.findall(r"\d+", colour))) for colour, _, _ in styles]
    assert [red > 190 and green < 100 and blue < 100 for red, green, blue in colours] == [True] * 3 + [False] * 3
    assert [(text, excess) for _, text, excess in styles] == [(letter, 0) for letter in "CATxqo"]


def test_it_solves_as_you_type(app):
    app.enter("catx\ndogq", "cat")
    app.words.press_sequentially("\ndog")
    assert app.until("solved").board == ["CATx", "DOGq"]


def test_what_is_typed_before_python_is_ready_is_solved(app):
    held = []
    app.page.context.route("**/python.zip", lambda route: held.append(route))  # noqa: PLW0108 - no built-ins
    app.visit(wait=False).begun().enter("owl\nxyz", "owl", state="loading")
    expect(app["#progress"]).to_be_visible()
    while not held:
        app.page.wait_for_timeout(50)
    held[0].continue_()
    assert app.until("solved").board == ["OWL", "xyz"]


def test_the_sample_and_the_last_puzzle_are_shown_before_python_has_started(new_app):
    app = new_app().enter("owlx\nqzjk", "owl")
    app.keeps(app.texts).page.wait_for_timeout(200)
    fresh = new_app(wait=False)
    for one, status in (app, "Found the word"), (fresh, "Found all 11 words"):
        one.page.context.route("**/python.zip", lambda route: None)
        one.visit(wait=False)
        expect(one["#status"]).to_have_text(status)
        one.until("loading")
    assert app.board == ["OWLx", "qzjk"]


def test_the_three_uploads(app):
    app.upload("Grid file", "grid.txt", b"owlt\nswea\nrnlm\n")
    app.upload("Words file", "words.txt", "owl 6\r\nowl 3\r\n".encode("utf-16"))
    app.upload("Dictionary file", "mine.txt", b"tea\nMaster\nstream\n")
    assert app.board == ["OWLt", "sWea", "rnLm"]
    assert app.report.endswith("in 'mine.txt' using the pattern 'tsearnm' is: Master.\n")
    app.options().button("Use built-in").click()
    assert "'built-in English'" in app.until("solved").report


def test_an_error_and_the_recovery(app):
    app.enter("cat\ndo\nowl", "cat", state="error")
    expect(app.alert).to_have_text("Grid, line 2: row 2 has 2 cells, but the other rows have 3.")
    expect(app.grid).to_have_value("cat\ndo\nowl")
    assert (app.board, app.report) == ([], "")
    app.enter("cat\ndog\nowl", "cat")
    expect(app.alert).to_have_count(0)
    assert app.board == ["CAT", "dog", "owl"]


def test_a_whole_worksheet_pasted_over_the_sample(app):
    app.grid.fill(TOGETHER["worksheet"])
    assert app.until("solved").report == reports.report(solve(PACKED, LIST))
    expect(app["#notes"]).to_contain_text("Read a 7 × 7 grid from lines 6-12 and 6 words; skipped lines 1, 3-4")


def test_a_list_in_the_grids_text_can_be_used_instead_of_a_typed_one(app):
    app.enter(TOGETHER["worksheet"], "cat")
    app.button("Use the list that is in the grid's text").click()
    expect(app["#status"]).to_have_text("Found 5 of 6 words")


def test_a_windows_1252_sheet_and_another_encoding(app):
    app.upload("Grid file", "sheet.csv", "É;T;É\r\nX;Q;Z\r\n;;\r\nété;;\r\n".encode("cp1252"))
    assert app.board == ["ÉTÉ", "xqz"]
    expect(app["#notes"]).to_contain_text("Read sheet.csv as Windows-1252")
    app.options()["#encoding"].select_option("cp1251")
    expect(app["#board"]).to_have_text("ЙTЙxqz")
    expect(app["#notes"]).not_to_contain_text("Windows-1252")


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"%PDF-1.4 abc", "scan.pdf is damaged or cut short"), (65 << 20, "scan.pdf is larger than 64 MiB")],
)
def test_a_file_that_cannot_be_read_loses_nothing(app, tmp_path, data, message):
    app.enter("cat", "cat")
    (tmp_path / "scan.pdf").write_bytes(bytes(data))
    app.page.get_by_label("Grid file").set_input_files(tmp_path / "scan.pdf")
    expect(app.alert).to_contain_text(message)
    app.button("Back to the puzzle").click()
    assert app.until("solved").board == ["CAT"]


def test_directions_are_chosen_on_the_pad_and_digits_win(app):
    app.enter("cat\naxa\ntac", "cat\ncat 4").options()
    app.button("All directions").click()
    app.button("Down").click()
    app.button("Right").click()  # the last arrow stays on
    expect(app.button("Right")).to_have_attribute("aria-pressed", "true")
    expect(app.button("Down")).to_have_attribute("aria-pressed", "false")
    assert re.findall(r"directions (\d+)", app.until("solved").report) == ["6", "4"]
    assert app.board == ["CAT", "axa", "TAC"]


def test_a_near_match_is_explained_and_drawn_unlike_a_match(app):
    app.enter("qkzpmvtgh\njwirelesc\nxbnydfuoa", "Wireless\nfuo")
    sentence = "is not there, but row 2, column 2, Right reads WIRELESC: one letter differs."
    expect(app.choose("Wireless")["#detail"]).to_have_text(sentence)
    assert app.outlined(".near.lit") == [(2, column) for column in range(2, 10)]
    expect(app["#outlines .near"]).not_to_have_css("stroke-dasharray", "none")
    expect(app["#outlines .match"]).to_have_css("stroke-dasharray", "none")
    assert app.board[1] == "jwirelesc"


def test_a_discovered_word_is_moved_onto_the_list(app):
    app.enter("qsunsetzx\njkvwqzxjk\nxelppaqzv")
    assert app.board == ["qSUNSETzx", "jkvwqzxjk", "xELPPAqzv"]
    add(app, "apple")
    expect(app.words).to_have_value("apple")
    assert app.until("solved")["#discovered > ul b"].all_text_contents() == ["sunset"]
    app.enter("qsunsetzx\njkvwqzxjk\nxelppaqzv\n\nFind: apple").tick("Discover extras")
    add(app, "sunset")
    app.holds("qsunsetzx\njkvwqzxjk\nxelppaqzv\n\nFind: apple\nsunset", "")


def test_all_likely_words_can_be_added_at_once(app):
    app.enter("qsunsetzx\njkvwqzxjk\nxelppaqzv").button("Add all likely").press("Enter")
    expect(app.words).to_have_value("sunset\napple")
    expect(app["#side"]).to_be_focused()


def test_adding_keeps_the_rest_of_the_discoveries_as_they_were(app):
    app.enter("qsunsetzx\njkvwqzxjk\nxelppaqzv\n" + "\n".join(puzzle_texts(seed)[0] for seed in range(3)))
    doubted = set(app["#chance b"].all_text_contents())
    app.choose("sunset").button("Add to the list").dblclick(delay=150)
    expect(app.until("solved").words).to_have_value("sunset")
    expect(app.button("Add all likely")).to_be_visible()
    assert doubted and doubted <= set(app["#chance b"].all_text_contents())


def test_adding_under_strict_writes_a_strict_line(app):
    app.enter("qsunsetzx\njkvwqzxjk\nxelppaqzv").tick("Strict classic format")
    add(add(app, "apple"), "sunset")
    expect(app.until("solved").words).to_have_value("apple 5\nsunset 5")


def test_the_hidden_message(app):
    app.enter("sunsethi\nnusthere", "sunset\nsun").tick("Mark each word once")
    expect(app["#unused"]).to_have_text("hithere")
    assert app.copied("Copy the unused letters") == "hithere"
    assert len(app.outlined(".match")) == 9


def test_wildcards_wrapping_and_bending(app):
    assert app.enter("wlxo\nqzjk\nvbnm", "w?x").board[0] == "WLXo"
    app.enter("wlxo\nqzjk\nvbnm", "owl").tick("Wrap over the edges")
    assert app.outlined(".match") == [(1, 1), (1, 2), (1, 4)]
    app.tick("Wrap over the edges").enter("wlxo\nqzjk\nvbnm", "wlzbnk").tick("Bend at any letter")
    assert app.outlined(".match") == [(1, 1), (1, 2), (2, 2), (2, 4), (3, 2), (3, 3)]
    app.enter("aaaaaaaaaaaa\n" * 11 + "aaaaaaaaaaab", "a" * 40 + "b").tick("Bend at any letter")
    expect(app["#status"]).to_contain_text("capped")
    expect(app["#side"]).not_to_contain_text(re.compile("not found", re.IGNORECASE))
