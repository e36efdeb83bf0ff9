"""The user has the last word on how a puzzle is read."""

import pytest
from playwright.sync_api import expect

from app import PHONE
from cases import LIST, PACKED, ROWS, apart
from generate import puzzle_texts


def drop(app, word):
    app.choose(word).button(f"Remove {word} from the list").click()
    return app.until("solved")


def test_a_skipped_line_becomes_a_word_and_a_word_none(app):
    app.enter(PACKED, "SEA LOIN\n\nOTTER\nWREN\nHERON\nGood luck!")
    expect(app["#status"]).to_have_text("Found 3 of 3 words, and skipped 2 lines that could be more")
    app.button("Make it a word: SEA LOIN").click()
    expect(app["#status"]).to_have_text("Found 3 of 4 words, and skipped 1 line that could be more")
    app.button("Make it a word: Good luck!").click()
    expect(app["#status"]).to_have_text("Found 3 of 5 words")
    drop(drop(app, "Good luck"), "SEA LOIN")
    expect(app["#status"]).to_have_text("Found all 3 words")
    app.holds(PACKED, "\nOTTER\nWREN\nHERON\n# SEA LOIN\n# Good luck")


def test_a_correction_to_a_worksheet_can_be_undone(app):
    sheet = f"Zoo\n\n{PACKED}\n\n{LIST}"
    drop(app.enter(sheet), "ZEBRA").holds(sheet.replace("ZEBRA", "# ZEBRA"), "")["#toast"].get_by_text("Undo").click()
    app.holds(sheet, "")


def test_a_close_second_reading_is_offered(app):
    rows = len(app.enter(f"Animals\n{PACKED.lower()}", LIST).board)
    app["#rival"].click()
    expect(app["#board [role=row]"]).to_have_count(15 - rows)


def test_folding_and_swapping(app):
    assert len(app.enter("".join(ROWS[:6]), LIST).board) == 6
    app.page.get_by_label("Columns", exact=True).fill("14")
    app.button("Fold").click()
    expect(app["#board [role=row]"]).to_have_count(3)
    app.options().button("Swap rows and columns").click()
    expect(app["#board [role=row]"]).to_have_count(14)
    assert app.grid.input_value().startswith("O A G\n")


def test_choosing_among_several_puzzles(app):
    puzzles = [puzzle_texts(seed) for seed in range(2)]
    app.enter("\n\n".join("{}\n\n{}".format(*puzzle) for puzzle in puzzles))
    app.page.get_by_label("Puzzle", exact=True).and_(app["select"]).select_option("2")
    expect(app[".word b"]).to_have_text(puzzles[1][1].split())
    assert "".join(app.reload().board).lower() == "".join(puzzles[1][0].split())


def test_a_pasted_table_is_read_from_its_html(app):
    copy = """([html, plain]) => navigator.clipboard.write([new ClipboardItem({
      "text/html": new Blob([html], { type: "text/html" }), "text/plain": new Blob([plain], { type: "text/plain" }),
    })])"""
    rows = ROWS[:6]
    html = f"<table>{apart('</p></td><td><p>', '<tr><td><p>', '</p></td></tr>', rows)}</table>"
    app.page.evaluate(copy, [html, "\n".join("".join(rows))])
    app.grid.press("ControlOrMeta+v")
    app.holds(apart("\t", rows=rows), "")


@pytest.mark.usefixtures("each_font")
def test_a_message_keeps_clear_of_the_work(new_app):
    grid, words = "owlx\nqzjk\nvbqz", "owl, heron, otter, badger"
    wide = new_app().enter(grid, words)
    expect(drop(wide, "heron")["#toast"]).to_contain_text("Undo")
    answer = wide["#result"].bounding_box()
    assert answer["x"] + answer["width"] <= wide["#toast"].bounding_box()["x"]

    phone = new_app(**PHONE).enter(grid, words)
    expect(drop(phone, "badger").choose("owl")["#toast"]).to_contain_text("badger")
    assert phone["#toast"].bounding_box()["y"] < 100
    phone.grid.fill(PACKED)
    expect(phone["#toast"]).to_contain_text("new puzzle")
    phone.settled().page.evaluate("scrollTo(0, 1e6)")
    last = phone["footer a"].bounding_box()
    assert last["y"] + last["height"] <= phone["#toast"].bounding_box()["y"]
