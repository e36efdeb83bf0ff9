"""Check: faults, their repair, the printed sheet, and books."""

import io
import re

from playwright.sync_api import expect
from reportlab.pdfgen.canvas import Canvas

from app import PHONE
from generate import puzzle_texts

FAULTY = "SEALIONQ\nCATQZJVK\nQSHITXZJ\nZJVKQCAT\nDONCEYQX"
FAULTY_LIST = "SEA LION\nLION\nCAT\nDONKEY"
PRINTS = "window.print = () => { dispatchEvent(new Event('beforeprint')); window.wasPrinted = true }"
BOOK = {
    "Birds": (["OWLXQZ", "JKVBQX", "WRENZK", "QXJVKB", "ZCROWJ"], ["owl", "wren", "crow"]),
    "Mammals": (["FOXQZJ", "KVBQXZ", "HAREJK", "ZQXJVK", "QMOLEZ"], ["fox", "hare", "mole", "badger"]),
    "Fish": (["CODQZJ", "KVBQXZ", "PIKEJK", "ZQXJVK", "QTROUT"], ["cod", "pike", "trout"]),
}


def book_pdf():
    book = Canvas(pdf := io.BytesIO())
    for title, (rows, words) in BOOK.items():
        book.setFontSize(22)
        book.drawString(100, 760, title)
        book.setFontSize(12)
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                book.drawCentredString(100 + 24 * x, 700 - 24 * y, letter)
        for y, word in enumerate(words):
            book.drawString(100, 500 - 16 * y, word)
        book.showPage()
    book.save()
    return pdf.getvalue()


def printed(app):
    app.page.wait_for_function("() => window.wasPrinted")
    return app["#paper"]


def test_only_check_names_faults_and_it_is_remembered(app):
    app.enter(FAULTY, FAULTY_LIST)
    assert not re.search("(?i)fault|rude|repeat|nested|inside", app["main"].text_content())
    assert app.outlined(".fault") == []
    expect(app.check().tab()["#verdict-line"]).to_have_text("1 missing, 1 repeated, 1 nested, 1 rude")
    assert {(1, 4), (2, 1), (3, 2), (4, 6)} <= set(app.outlined(".fault"))
    assert app.outlined(".differs") == [(5, 4)]
    assert "shit" not in app["#verdict"].inner_html().lower()
    app.page.get_by_text("is a rude word").click()
    assert app.outlined(".lit") == [(3, 2), (3, 3), (3, 4), (3, 5)]
    app.enter(FAULTY, "SEA LION\nsea lion")
    expect(app["#verdict"]).to_contain_text("Listed twice: SEA LION.")


def test_one_fault_is_repaired_and_undone_and_a_cell_is_retyped(app):
    sheet = f"Zoo animals\n\n{FAULTY}"
    app.enter(sheet, FAULTY_LIST).check().button("Repair DONKEY").dblclick()
    app.holds(sheet.replace("DONCEY", "DONKEY"), FAULTY_LIST)
    assert app.reload().outlined(".changed") == [(5, 4)]
    app.retype(3, 3, "x").holds(sheet.replace("DONCEY", "DONKEY").replace("SHIT", "SXIT"), FAULTY_LIST)
    expect(app["#verdict-line"]).to_have_text("1 repeated, 1 nested")
    app.undo().holds(sheet.replace("DONCEY", "DONKEY"), FAULTY_LIST)
    assert app.outlined(".changed") == [(5, 4)]


def test_a_word_that_the_list_misspells_is_repaired_in_the_list(app):
    grid = "RABBITQZ\nQZJVKXJQ\nDONCEYXZ\nJQXZVKQJ"
    expect(app.enter(grid, "rabit, donkey").check()["#faults"]).to_contain_text("rabit is spelt rabbit in the grid")
    app.button("Repair all").click()
    app.holds(grid.replace("DONCEY", "DONKEY"), "rabbit, donkey").undo().holds(grid, "rabit, donkey")


def test_a_fault_that_cannot_be_repaired_says_why(app):
    app.enter("owlx\nqzjk\nvbqz", "owl, hippopotamus").check().button("Repair hippopotamus").click()
    expect(app["#toast"]).to_contain_text("hippopotamus is still missing")


def test_from_a_worksheet_with_three_faults_to_a_sound_sheet_in_three_taps(new_app):
    title = "The animals that we saw on our long and rainy trip to the zoo, with Class 4"
    app = new_app(**PHONE, script=PRINTS)
    app.upload("Open", "zoo.txt", f"{title}\n\n{FAULTY}\n\nWords:\nSEA LION\nCAT\nDONKEY".encode())
    app.button("Check").tap()
    expect(app["#verdict-line"]).to_have_text("1 missing, 1 repeated, 1 rude")
    app.button("Repair all").tap()
    expect(app["#verdict-line"]).to_have_text("No faults")
    app.button("Print puzzle").tap()
    expect(printed(app).locator("h2")).to_have_text(title)
    assert "".join(app["#paper text"].all_text_contents()) == "".join(app.board).upper()
    assert app["#paper path"].count() == 0
    expect(app["#paper .blanks span"]).to_have_text(["Name", "Date"])
    app.page.emulate_media(media="print")
    expect(app["#paper li"].first).to_have_css("font-size", "20px")
    assert len(re.findall(rb"/Type\s*/Page\b", app.page.pdf())) == 1


def test_printing_a_faulty_puzzle_says_so_first_and_the_title_is_kept(new_app):
    app = new_app(script=PRINTS).enter(FAULTY, FAULTY_LIST)
    app.unfold("#exports").button("Print the puzzle").click()
    expect(app["dialog"]).to_contain_text("This puzzle has 4 faults")
    app.button("Check it").click()
    app.page.get_by_label("Title to print").fill("<b>Class 4</b>")
    assert app.page.evaluate("window.wasPrinted") is None
    app.reload().button("Print key").click()
    app.button("Print anyway").click()
    expect(printed(app).locator("h2")).to_have_text("<b>Class 4</b>")
    expect(app["#paper"]).to_contain_text("1, 1 Right")
    expect(app.enter("catx\nqzjk", "cat").page.get_by_label("Title to print")).to_have_value("")


def test_a_book_lists_its_verdicts_keeps_each_puzzles_edits_and_prints_all_keys(new_app):
    app = new_app(script=PRINTS).upload("Open", "book.pdf", book_pdf()).check()
    expect(app["#contents li span"]).to_have_text(["No faults", "1 missing", "No faults"])
    expect(app["#contents li b"]).to_have_text(list(BOOK))
    app["#contents li button"].nth(1).click()
    app.button("Repair badger").click()
    expect(app["#contents h2"]).to_have_text("3 puzzles, none with faults")
    repaired = app.texts
    app.button("Next puzzle").click()
    expect(app.word("trout")).to_be_visible()
    app.until("solved").upload("Words file", "list.txt", b"cod\npike").tick("Hide the answer")
    app.choose("cod").button("Hint").click()

    assert app.reload().outlined(".hint") == [(1, 1)]
    app.button("Previous puzzle").click()
    assert app.holds(*repaired).outlined(".hint") == []
    app.tick("Hide the answer").button("Print all keys").click()
    expect(printed(app).locator("h2")).to_have_text([f"Puzzle {at}: {title}" for at, title in enumerate(BOOK, 1)])
    keys = " ".join(app["#paper li"].all_text_contents())
    assert "BADGER" in keys and not re.search("TROUT|not found", keys)
    assert len(re.findall(rb"/Type\s*/Page\b", app.page.pdf())) == 3

    app.earlier()
    other = new_app().upload("File of saved puzzles", "all.json", app.saved("Save all"))
    other.earlier().first.click()
    other.holds(*repaired).button("Previous puzzle").click()
    expect(other.word("wren")).to_be_visible()


def test_a_text_of_several_puzzles_is_a_book_too(app):
    puzzles = [puzzle_texts(seed) for seed in range(3)]
    app.enter("\n\n".join("{}\n\n{}".format(*puzzle) for puzzle in puzzles))
    app.choose(puzzles[0][1].split()[0]).button("Done").click()
    app.button("Next puzzle").click()
    expect(app["#status"]).to_contain_text("Found all")
    app.reload().button("Previous puzzle").click()
    expect(app["#status"]).to_contain_text("left of")
    expect(app.check()["#contents h2"]).to_contain_text("3 puzzles, ")
