"""Getting a puzzle in: pasting, typing, opening and dropping."""

from itertools import permutations

import pytest
from playwright.sync_api import expect

from app import PHONE
from cases import LIST, PACKED, TOGETHER
from generate import common_words, puzzle_texts

A, B = puzzle_texts(0), puzzle_texts(1)
SHEET = TOGETHER["worksheet"]
DICTIONARY = "\n".join(common_words()[::5])


def test_the_first_paste_replaces_the_sample(app):
    app.grid.click()
    app.paste_at(app.grid, SHEET).holds(SHEET, "")
    expect(app["#status"]).to_have_text("Found 5 of 6 words")


def test_a_worksheet_pasted_into_the_middle_of_a_puzzle_is_another_puzzle(app):
    app.enter(*A).grid.click()
    app.paste_at(app.grid, SHEET).holds(SHEET, "").keeps(A, (SHEET, ""))


def test_more_rows_can_be_pasted(app):
    app.enter(*A).type(app.grid, "\n").paste_at(app.grid, B[0]).until("solved").holds(f"{A[0]}\n{B[0]}", A[1])


def test_the_paste_and_open_buttons(app):
    app.page.evaluate("(text) => navigator.clipboard.writeText(text)", SHEET)
    app.button("Paste").click()
    app.holds(SHEET, "")
    files = [
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in zip("ab", A, strict=True)
    ]
    app.page.get_by_label("Open", exact=True).set_input_files(files)
    app.holds(*A).page.evaluate("navigator.clipboard.read = () => Promise.reject(), 0")
    app.button("Paste").click()
    expect(app.grid).to_be_focused()


def test_a_paste_needs_no_field(app):
    app.paste_at(app["body"], SHEET).holds(SHEET, "")


@pytest.mark.parametrize("how", ["file", "paste"])
def test_a_whole_worksheet_brings_its_own_list(app, how):
    app.enter(*A)
    if how == "file":
        app.upload("Grid file", "sheet.txt", SHEET.encode())
    else:
        app.paste_over(app.grid, SHEET)
    expect(app["#status"]).to_have_text("Found 5 of 6 words")
    app.keeps(A, (SHEET, "")).undo()
    app.holds(*A)


def test_a_corrected_grid_keeps_its_list(app):
    corrected = A[0].upper()
    app.enter(*A).upload("Grid file", "grid.txt", corrected.encode()).holds(corrected, A[1])


@pytest.mark.parametrize(("separator", "target"), [(",", "h1"), (" ", "#board"), ("", "h1")])
def test_a_dropped_grid_is_the_grid(app, separator, target):
    grid = "\n".join(map(separator.join, B[0].split()))
    app.enter(*A).drop(target, {"grid.csv": grid}).holds(grid, "")


def test_a_list_dropped_first_waits_for_its_grid(app):
    app.enter(*A).drop("h1", {"one.txt": B[1]}).holds(A[0], B[1])
    app.drop("h1", {"two.txt": B[0]}).holds(*B).keeps(A, B)


def test_a_dropped_dictionary(app):
    app.enter(*A).drop("h1", {"big.txt": DICTIONARY})
    expect(app["#report"]).to_contain_text("'big.txt'")
    app.holds(*A)


def test_two_or_three_files_in_any_order(app):
    small = "aardvark\nox\nzebu"
    for files in [{"a": PACKED, "b": LIST}, *({"a": PACKED, "b": LIST, "c": text} for text in (DICTIONARY, small))]:
        for order in permutations(files):
            app.button("Sample").click()
            app.drop("h1", {name: files[name] for name in order}).holds(PACKED, LIST)
            assert ("in 'c' " in app.report) == ("c" in files)


def test_several_worksheets_are_several_puzzles(app):
    other = "{}\n\nWords:\n{}".format(*A)
    app.drop("h1", {"a": SHEET, "b": other}).holds(SHEET, "").keeps((SHEET, ""), (other, ""))


def test_a_file_that_could_be_either_is_a_question(app):
    square = "heart\nember\nabuse\nresin\ntrend"
    app.enter(*A).drop("h1", {"square.txt": square}).page.get_by_label("square.txt").select_option("grid")
    expect(app.grid).to_have_value(A[0])
    app["dialog"].get_by_role("button", name="Open").click()
    app.holds(square, "")


def test_a_file_dropped_on_a_field_goes_there(app):
    app.enter(*A).drop("#words", {"d.txt": B[0]}).holds(A[0], B[0])


@pytest.mark.parametrize(
    "data", [b"PK\3\4\x14\0xzz", b"\x89PNG\r\n\x1a\nxzz", b"\xd0\xcf\x11\xe0\0\0\0xzz", b"", b" \n"]
)
def test_what_is_no_dictionary_is_refused(app, data):
    app.upload("Dictionary file", "odd", data, state="error")
    expect(app.alert).to_contain_text("odd is not a dictionary" if data.strip() else "odd is empty")
    app.button("Back to the puzzle").click()
    assert "'built-in English'" in app.until("solved").report


@pytest.mark.parametrize("separator", ["", " "])
def test_typing_a_grid_row_by_row(app, separator):
    app.button("New").click()
    app.words.fill("owl")
    app.type(app.grid, "\n".join(map(separator.join, ["qzjkv", "xbnmf", "owl"])))
    expect(app["#status"]).to_have_text("Row 3: 3 of 5")
    assert app.until("solved").board == ["qzjkv", "xbnmf", "OWL"]
    app.type(app.grid, f"{separator}p{separator}y")
    expect(app["#status"]).to_have_text("Found the word")


def test_an_error_takes_the_user_to_its_line(app):
    rows = puzzle_texts(0, 60)[0].split()
    rows[49] = rows[49][1:]
    app.paste_over(app.grid, "\n".join(rows)).until("error").button("Go to line 50").click()
    expect(app.grid).to_be_focused()
    assert app.grid.evaluate("(grid) => grid.value.slice(grid.selectionStart, grid.selectionEnd)") == rows[49]
    top, bottom = app.grid.evaluate("(g) => [g.scrollTop, g.scrollTop + g.clientHeight].map((y) => y / g.scrollHeight)")
    assert top < 49 / 60 < bottom


@pytest.mark.parametrize("how", ["file", "paste"])
@pytest.mark.usefixtures("each_font")
def test_on_a_phone_the_answer_comes_into_view(new_app, how):
    app = new_app(**PHONE)
    if how == "file":
        app.upload("Grid file", "sheet.txt", SHEET.encode())
    else:
        app.paste_at(app.grid, SHEET).until("solved")
    expect(app["#board"]).to_be_in_viewport(ratio=0.99)
    expect(app["#status"]).to_be_in_viewport()


def test_a_list_pasted_into_the_old_one_goes_with_the_grid_that_follows(app):
    app.enter(*A).words.click()
    app.paste_at(app.words, B[1]).until("solved").paste_over(app.grid, B[0]).holds(*B).keeps(A, B)


def test_a_list_pasted_after_its_grid_begins_a_line(app):
    app.button("New").click()
    app.paste_at(app.grid, A[0]).paste_at(app.grid, A[1]).holds(f"{A[0]}\n{A[1]}", "")


def test_a_pasted_link_is_opened(app):
    link = app.enter(*A).copied("Copy link")
    app.button("New").click()
    app.paste_at(app.grid, link).holds(*A)


def test_a_very_long_text_is_shown_only_once_it_is_entered(app):
    column = "c\na\nt\n" + "x\n" * 10_500
    app.enter("dog\nxyz", "cat").paste_over(app.grid, column.replace("\n", "\r\n")).holds(column, "cat")
    for _ in range(2):
        expect(app.until("solved")["#report"]).to_contain_text("was found 1 time")
        expect(app.grid).to_be_hidden()
        app.keeps(("dog\nxyz", "cat"), (column, "cat")).reload()
    app["#grid + .veil"].click()
    expect(app.grid).to_be_visible()
    app.page.keyboard.type("q")
    assert app.grid.input_value().replace("q", "", 1) == column != app.grid.input_value()
    app.page.keyboard.press("Backspace")
    app.type(app.grid, "q").holds(column + "q", "cat")


def test_a_very_long_file_is_veiled_in_the_field_that_has_the_focus(app):
    app.enter("cat\nxyz", "cat").words.focus()
    app.drop("#words", {"words.txt": b"cat\n" + b"dog\n" * 10_500})
    expect(app.words).to_be_hidden()
    expect(app.words).not_to_be_focused()
    app.settled()["#new"].click()
    expect(app.words).to_be_visible()
