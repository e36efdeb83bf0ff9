"""What the page says beyond the matches: the verdict, why a word is missing, the message, and the language."""

import json
import re

import pytest
from playwright.sync_api import expect

from app import PHONE
from photos import photo
from test_exports import link
from test_offline import cached
from test_photos import file_of
from wordsquare.language.languages import LANGUAGES

FAULTY = "SEALIONQ\nCATQZJVK\nQSHITXZJ\nZJVKQCAT\nDONCEYQX"
FAULTY_LIST = "SEA LION\nLION\nCAT\nDONKEY"
# The second OWL is there by chance, in the middle of the message.
SPOILED = "OWLTHETREA\nSUREISBURI\nEDBELOWLAR\nGEROCKSFOX"


def centre(app, row, column):
    box = app["#board [role=row]"].nth(row - 1).locator("span").nth(column - 1).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(app, start, end):
    app.page.mouse.move(**centre(app, *start))
    app.page.mouse.down()
    app.page.mouse.move(**centre(app, *end), steps=4)
    app.page.mouse.up()


def swipe(app, start, end, rest=0):
    session, (first, last) = app.page.context.new_cdp_session(app.page), (centre(app, *start), centre(app, *end))
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [first]})
    app.page.wait_for_timeout(rest)
    for step in range(1, 5):
        point = {axis: first[axis] + (last[axis] - first[axis]) * step / 4 for axis in "xy"}
        session.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_the_verdict_shows_each_fault_and_a_slip_is_mended(app):
    expect(app["#verdict-line"]).to_have_text("No faults in the puzzle")
    app.enter(f"Zoo animals\n\n{FAULTY}", FAULTY_LIST)
    expect(app["#verdict-line"]).to_have_text("1 missing, 1 repeated, 1 nested, 1 rude")
    assert app.outlined(".fault") == []
    app["#verdict-line"].click()
    expect(app["#faults"]).to_contain_text("Uses 1 direction: Right.")
    assert [cell for cell in [(1, 4), (2, 1), (3, 2), (4, 6)] if cell not in app.outlined(".fault")] == [(3, 2)]
    app.button("Rude word 1").click()
    assert app.outlined(".lit") == [(3, 2), (3, 3), (3, 4), (3, 5)]
    assert "SHIT" not in app["#verdict"].inner_html() + app["#detail"].inner_html()
    app.button("Spell them out").click()
    expect(app.button("SHIT")).to_be_visible()
    assert (3, 2) in app.outlined(".fault")

    assert app.outlined(".differs") == [(5, 4)]
    app["#near"].get_by_role("button", name="Change C to K").click()
    app.holds(f"Zoo animals\n\n{FAULTY.replace('DONCEY', 'DONKEY')}", FAULTY_LIST)
    expect(app["#status"]).to_have_text("Found all 4 words, but with 3 faults")

    app.page.get_by_label("Hide the answer").check()
    expect(app["#verdict"]).to_be_hidden()
    assert (app["#status"].text_content(), app.outlined("path")) == ("4 words to find", [])


def test_a_choice_frees_the_message_and_is_kept(new_app):
    app = new_app().enter(SPOILED, "OWL\nFO?")
    expect(app.word("FO?")).to_contain_text("FOX, row 4, column 8")
    app.enter(SPOILED, "OWL\nFOX").word("OWL").click()
    app.page.get_by_label("Which match counts").select_option("Only no. 1")
    message = "the treasure is buried below large rocks"
    expect(app["#message"]).to_have_text(message)
    expect(app.reload()["#message"]).to_have_text(message)
    other = new_app().visit(app.copied("Copy link").removeprefix(app.url))
    expect(other["#message"]).to_have_text(message)

    drag(app, (3, 8), (3, 6))
    expect(app["#board [role=row]"].first).to_have_text("owlthetrea")
    app.button("Undo").click()
    expect(app["#message"]).to_have_text(message)
    drag(app, (4, 3), (4, 7))
    app.holds(SPOILED, "OWL\nFOX\nROCKS").word("OWL").click()
    app.page.get_by_label("Which match counts").select_option("Mark none")
    expect(app.word("OWL")).to_contain_text("not marked")
    assert "OWL" not in "".join(app.board)

    stale = {
        "choose": [["owl", 7], ["gone", 1], ["a\nb", 1], ["owl"], None, 3],
        "language": "xx",
        "shortest": "x",
        "title": 5,
    }
    app.visit(link(json.dumps({"grid": "owlx", "words": "owl", "options": stale}).encode()))
    expect(app["#board"]).to_have_text("OWLx")


def test_a_finger_drags_taps_and_scrolls(new_app):
    app = new_app(**PHONE).enter(SPOILED, "FOX")
    app["#frame"].evaluate("(frame) => frame.scrollIntoView({ block: 'center' })")
    swipe(app, (4, 3), (4, 7))
    app.holds(SPOILED, "FOX\nROCKS")
    swipe(app, (1, 1), (4, 1), rest=600)
    app.holds(SPOILED, "FOX\nROCKS\nOSEG")
    app.page.touchscreen.tap(**centre(app, 4, 9))
    expect(app["#detail"]).to_have_text("Row 4, column 9: O, in FOX.")
    before = app.page.evaluate("scrollY")
    swipe(app, (4, 2), (1, 2))
    assert app.page.evaluate("scrollY") > before
    assert app.settled().texts == (SPOILED, "FOX\nROCKS\nOSEG")


def test_a_language_is_fetched_when_chosen_and_then_works_offline(new_app, site):
    app = cached(new_app).options()
    options = app["#language option"].evaluate_all("(all) => all.map(({ value, text }) => [value, text])")
    assert dict(options) == LANGUAGES
    assert {name for path in site.asked for name in re.findall(r"words-\w+", path)} == {"words-en"}
    app.page.get_by_label("Language").select_option("Dutch")
    app.enter("QFIETSX\nZJQXKQZ\nXKONIJN\nQZXQJZQ\nKOEXQZX")
    expect(app.word("konijn")).to_be_visible()
    expect(app.word("koe")).to_have_count(0)
    app.page.get_by_label("Shortest to discover").fill("3")
    expect(app.word("koe")).to_be_visible()

    site.broken[""] = b""
    app.page.context.set_offline(True)
    expect(app.reload().word("koe")).to_be_visible()
    app.button("New").click()
    expect(app["#options-in-use"]).to_have_text("Dutch")
    app.enter("katjes", "kat").options().page.get_by_label("Language").select_option("Polish")
    expect(app.alert).to_contain_text("language could not be downloaded")


def test_the_first_answer_does_not_wait_for_the_verdict(new_app, site):
    site.broken["words-en.txt"] = b""
    app = new_app(wait=False).until("error")
    expect(app.alert).to_contain_text("verdict and the message")
    assert 'The word "comet" was found' in app.copied("Copy report")
    site.broken.clear()
    app.button("Try again").click()
    expect(app.until("solved")["#verdict"]).to_be_visible()


def test_the_print_is_in_capitals_under_a_title_that_is_kept(app):
    app.enter("Night birds\n\nowlx\nqzjk\nvbqz", "owl").page.pdf()
    expect(app["#paper h2"]).to_have_text("Night birds")
    assert {"O", "X", "OWL"} <= set(app["#paper text"].all_text_contents())
    app.page.get_by_label("Title to print").fill("<b>Class 4</b>")
    app.page.get_by_label("Hide the answer").check()
    app.reload().page.pdf()
    expect(app["#paper h2"]).to_have_text("<b>Class 4</b>")
    assert not re.search("[a-z]", "".join(app["#paper text"].all_text_contents()))
    expect(app.enter("catx\nqzjk", "cat").page.get_by_label("Title to print")).to_have_value("")


def test_a_slip_is_marked_and_mended_on_a_photo(app):
    image, _, words = photo(1)
    word = max(words, key=len).upper()
    app.upload("Photo", "puzzle.jpg", file_of(image))
    expect(app["#photo"]).to_be_visible()
    slipped = f"{word[:2]}Q{word[3:]}"
    app.words.fill(slipped)
    expect(app["#photo-outlines .differs"]).to_have_count(1)
    app.until("solved").word(slipped).click()
    app["#mend-near"].click()
    expect(app["#status"]).to_contain_text("Found the word")
    expect(app["#photo"]).to_be_visible()


def test_a_possible_slip_is_mended_in_the_list(app):
    grid = "WOLFDPXWWCGC\nKKQJWFCKBZXJ\nRABBITWWBVKG\nFPCZHBBBQMBZ\nSEALIONJQFJV\nVBMFWKKMFHFQ"
    app.enter(grid, "wolg, Rabit, Sea Lian")
    expect(app.word("wolg")).to_contain_text("possibly: row 1, column 1, Right")
    expect(app["#near .possible"]).to_contain_text("possibly row 1, column 1, Right reads WOLF")
    assert app.outlined(".possible") == [(1, 1), (1, 2), (1, 3), (1, 4)]
    app.word("wolg").click()
    app["#caption"].get_by_role("button", name="List it as wolf").click()
    app.holds(grid, "wolf, Rabit, Sea Lian").button("List it as Rabbit").dblclick()
    app.holds(grid, "wolf, Rabbit, Sea Lian").button("List it as Sea Lion").click()
    app.holds(grid, "wolf, Rabbit, Sea Lion").button("Undo").click()
    app.holds(grid, "wolf, Rabbit, Sea Lian")

    app.enter(f"Animals\n\n{grid}\n\nWOLF  RABBET").button("List it as RABBIT").click()
    app.holds(f"Animals\n\n{grid}\n\nWOLF  RABBIT", "")
    app.enter(grid, "rabbit 2")
    expect(app["#near button:visible"]).to_have_count(1)  # it is spelt right, and only runs another way


@pytest.mark.usefixtures("each_font")
def test_a_long_caption_is_whole_on_a_phone_and_moves_no_word(new_app):
    app = new_app(**PHONE | {"viewport": {"width": 360, "height": 700}})
    app.enter("HIPPAPOTEMUSQ\nOWLQZJVKXOWLB\nQZOWLJVKXQZJC", "hippopotamus\nowl")
    for word, end in ("hippopotamus", "has E, not A."), ("owl", "(3) row 3, column 3, Right."):
        app.word(word).evaluate("(word) => word.scrollIntoView({ block: 'center' })")
        before = app.word(word).bounding_box()["y"]
        app.word(word).tap()
        expect(app["#detail"]).to_contain_text(end)
        expect(app["#detail"]).to_be_in_viewport(ratio=0.98)
        assert abs(app.word(word).bounding_box()["y"] - before) <= 1


def test_discoveries_keep_their_marks_after_a_drag_and_end_with_their_grid(app):
    grid = "QSUNSETZX\nJKVWQZXJK\nXGARDENZV\nQZXJKVWQZ"
    app.enter(grid)
    drag(app, (2, 1), (2, 4))
    expect(app["#board [role=row]"]).to_have_text(["qSUNSETzx", "JKVWqzxjk", "xGARDENzv", "qzxjkvwqz"])
    app.settled().button("Undo").click()
    expect(app["#board [role=row]"]).to_have_text(["qSUNSETzx", "jkvwqzxjk", "xGARDENzv", "qzxjkvwqz"])

    expect(app.enter(SPOILED, "FOX")["#discovered-part"]).to_be_hidden()
    app.enter(grid).button("Add sunset to the list").click()
    expect(app.holds(grid, "sunset").word("garden")).to_be_visible()
    expect(app.enter(SPOILED, "OWL")["#options-in-use"]).to_have_text("")
    expect(app.tick("Discover extras").enter(grid, "sunset").word("garden")).to_be_visible()


def test_the_discoveries_lead_to_their_language(new_app):
    app = new_app(**PHONE).enter("QFIETSX\nZJQXKQZ\nXKONIJN\nQZXQJZQ\nKOEXQZX")
    expect(app["#sought"]).to_have_text("English, 4 letters or more")
    app.button("Change what is discovered").tap()
    expect(app["#language"]).to_be_focused()
    expect(app["#shortest"]).to_be_in_viewport()
    app["#language"].select_option("Dutch")
    app["#shortest"].fill("3")
    expect(app["#sought"]).to_have_text("Dutch, 3 letters or more")


def test_a_drag_along_a_photo_adds_a_word(app):
    image, _, words = photo(1)
    app.upload("Photo", "puzzle.jpg", file_of(image))
    expect(app["#photo"]).to_be_visible()
    word = max(words, key=len).upper()
    ends = []
    for slipped in f"Q{word[1:]}", f"{word[:-1]}Q":  # a ring shows where each end is in the picture
        app.words.fill(slipped)
        expect(app.word(slipped)).to_contain_text("nearly")
        box = app.until("solved")["#photo-outlines .differs"].bounding_box()
        ends.append((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    app.page.mouse.move(*ends[0])
    app.page.mouse.down()
    app.page.mouse.move(*ends[1], steps=4)
    app.page.mouse.up()
    expect(app.words).to_have_value(f"{slipped}\n{word}")
    expect(app["#photo"]).to_be_visible()
    expect(app["#mender"]).to_be_hidden()


def test_the_puzzle_and_its_key_each_have_a_button(new_app):
    app = new_app(script="window.print = () => dispatchEvent(new Event('beforeprint'))").enter(SPOILED, "FOX")
    app.button("Print puzzle").click()
    expect(app["#paper"]).to_contain_text("FOX")
    assert not re.search("Answer key|Right", app["#paper"].text_content())
    app.button("Print key").click()
    expect(app["#paper"]).to_contain_text("4, 8 Right")
    expect(app.tick("Hide the answer").button("Print key")).to_be_hidden()


def test_the_verdict_remarks_on_a_word_that_is_listed_twice(app):
    app.enter(SPOILED, "FOX\nOWL\nfox\nOWL")["#verdict-line"].click()
    expect(app["#verdict-line"]).to_have_text("No faults in the puzzle; 1 word listed twice")
    expect(app["#faults li"].first).to_have_text("Listed twiceFOX")
