"""What the page says beyond the matches: why a word is missing, the message, candidates and the language."""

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

# The second OWL is there by chance, in the middle of the message.
SPOILED = "OWLTHETREA\nSUREISBURI\nEDBELOWLAR\nGEROCKSFOX"


def swipe(app, start, end, rest=0):
    session, (first, last) = app.page.context.new_cdp_session(app.page), (app.at(*start), app.at(*end))
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [first]})
    app.page.wait_for_timeout(rest)
    for step in range(1, 5):
        point = {axis: first[axis] + (last[axis] - first[axis]) * step / 4 for axis in "xy"}
        session.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_choice_frees_the_message_and_is_kept(new_app):
    app = new_app().enter(SPOILED, "OWL\nFOX").choose("OWL")
    app.page.get_by_label("Which match counts").select_option("Only no. 1")
    message = "the treasure is buried below large rocks"
    expect(app["#message"]).to_have_text(message)
    expect(app.reload()["#message"]).to_have_text(message)
    other = new_app().visit(app.copied("Copy link").removeprefix(app.url))
    expect(other["#message"]).to_have_text(message)

    app.drag((3, 8), (3, 6))
    expect(app["#board [role=row]"].first).to_have_text("owlthetrea")
    app.undo()
    expect(app["#message"]).to_have_text(message)
    app.drag((4, 3), (4, 7))
    app.holds(SPOILED, "OWL\nFOX\nROCKS").word("OWL").click()
    app.page.get_by_label("Which match counts").select_option("Mark none")
    assert "OWL" not in "".join(app.until("solved").board)

    # A link of an earlier release has the match's number. An edit that adds a match before it does not move it.
    app.visit(
        link(json.dumps({"grid": "owxq\nqzjk\nowlq", "words": "owl", "options": {"choose": [["owl", 1]]}}).encode())
    )
    expect(app["#board"]).to_have_text("owxqqzjkOWLq")
    expect(app.until("solved").retype(1, 3, "l")["#board"]).to_have_text("owlqqzjkOWLq")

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
    app.page.touchscreen.tap(**app.at(4, 9))
    expect(app["#detail"]).to_have_text("Row 4, column 9, in FOX.")
    before = app.page.evaluate("scrollY")
    swipe(app, (4, 2), (1, 2))
    assert app.page.evaluate("scrollY") > before
    assert app.settled().texts == (SPOILED, "FOX\nROCKS\nOSEG")


def test_a_language_is_fetched_when_chosen_and_then_works_offline(new_app, site):
    app = cached(new_app).options()
    options = app["#language option"].evaluate_all("(all) => all.map(({ value, text }) => [value, text])")
    assert dict(options[1:]) == LANGUAGES
    assert {name for path in site.asked for name in re.findall(r"words-\w+", path)} == {"words-en"}
    app.enter("QFIETSX\nZJQXKQZ\nXKONIJN\nQZXQJZQ\nKOEXQZX")["#language"].select_option("Dutch")
    expect(app.word("konijn")).to_be_visible()
    expect(app.word("koe")).to_have_count(0)
    app["#shortest"].select_option("3")
    expect(app.word("koe")).to_have_count(1)

    site.broken[""] = b""
    app.page.context.set_offline(True)
    expect(app.reload().word("koe")).to_have_count(1)
    app.enter("katjes", "kat").options().page.get_by_label("Language").select_option("Polish")
    expect(app.alert).to_contain_text("words could not be downloaded")


def test_the_language_is_told_and_the_board_stays_without_its_words(app, site):
    grid, words = (
        "CABALLOX\nQZJKWQZJ\nCONEJOQZ\nPAJAROXW\nARDILLAQ\nTORTUGAZ",
        "caballo, conejo, pájaro, ardilla, tortuga",
    )
    site.broken["words-es.zip"] = b""
    expect(app.enter(grid, words, state="error").alert).to_contain_text("could not be downloaded")
    expect(app["#status"]).to_have_text("Found all 5 words")
    assert app.board[0] == "CABALLOx"
    site.broken.clear()
    app.button("Try again").click()
    assert "built-in Spanish" in app.until("solved").report
    assert {name for path in site.asked for name in re.findall(r"words-\w+", path)} <= {"words-en", "words-es"}


def test_the_report_does_not_wait_for_the_message(new_app, site):
    site.broken["words-en.txt"] = b""
    app = new_app(wait=False).until("error").enter(SPOILED, "FOX", state="error")
    assert 'The word "FOX" was found' in app.copied("Copy report")
    site.broken.clear()
    app.button("Try again").click()
    app.until("solved")


def test_a_pattern_and_a_clue_show_their_candidates(app):
    app.enter("WCLSXRQ\nQZJKVXZ\nWALRUSQ\nZEBRAXJ", "W?????\nStriped horse (5)").choose("W?????")
    expect(app["#detail"]).to_have_text("WALRUS, at row 3, column 1, Right.")
    app["#clues .word"].click()
    expect(app.button("ZEBRA")).to_be_visible()
    assert app.outlined(".lit") == [(4, column) for column in range(1, 6)]


def test_a_game_board_is_offered_bending_and_draws_one_path_at_a_time(app):
    app.enter("SERS\nPATG\nQINE\nSETS").button("Let words bend").click()
    expect(app["#status"]).to_contain_text("words on the board")
    lengths = list(map(len, app.until("solved")[".word b"].all_text_contents()))
    assert lengths == sorted(lengths, reverse=True) and lengths[0] > 6
    app["#find"].fill("pear")
    expect(app["#detail"]).to_contain_text("Row 2, column 1")
    assert app.outlined(".match") == [(1, 2), (1, 3), (2, 1), (2, 2)]
    assert app.outlined(".start") == [(2, 1)]
    assert app["#outlines .arrows"].get_attribute("d").count("Z") == 3


def test_each_near_match_has_its_own_mend_and_the_focus_stays(app):
    grid = "WALRUXQZ\nQZJKVXZJ\nWILRUSQK\nJXQZVKJQ"
    app.enter(grid, "WALRUS").choose("WALRUS").button("Next near match").click()
    expect(app[".stepper"]).to_contain_text("2 of")
    mends = {"Change X to S": grid.replace("RUX", "RUS"), "Change I to A": grid.replace("WIL", "WAL")}
    wanted = mends.pop(app["#mend-near"].inner_text())
    app["#mend-near"].press("Enter")
    expect(app.holds(wanted, "WALRUS")["#caption"]).to_be_focused()
    expect(app[".card"]).to_contain_text("WALRUS")
    expect(app.undo().holds(grid, "WALRUS")["#mend-near"]).to_have_text(*mends)


def test_a_slip_is_marked_and_mended_on_a_photo(app):
    image, _, words = photo(1)
    word = max(words, key=len).upper()
    app.upload("Photo", "puzzle.jpg", file_of(image))
    expect(app["#photo"]).to_be_visible()
    slipped = f"{word[:2]}Q{word[3:]}"
    app.words.fill(slipped)
    expect(app["#outlines .differs"]).to_have_count(1)
    app.until("solved").word(slipped).click()
    app["#mend-near"].click()
    expect(app["#status"]).to_contain_text("Found the word")
    expect(app["#photo"]).to_be_visible()


def test_a_possible_slip_is_mended_in_the_list(app):
    grid = "WOLFDPXWWCGC\nKKQJWFCKBZXJ\nRABBITWWBVKG\nFPCZHBBBQMBZ\nSEALIONJQFJV\nVBMFWKKMFHFQ"
    app.enter(grid, "wolg, Rabit, Sea Lian")
    expect(app.choose("wolg")["#detail"]).to_contain_text("row 1, column 1, Right reads WOLF")
    assert app.outlined(".near.lit") == [(1, 1), (1, 2), (1, 3), (1, 4)]
    app["#caption"].get_by_role("button", name="List it as wolf").click()
    app.holds(grid, "wolf, Rabit, Sea Lian").choose("Rabit").button("List it as Rabbit").dblclick()
    app.holds(grid, "wolf, Rabbit, Sea Lian").choose("Sea Lian").button("List it as Sea Lion").click()
    app.holds(grid, "wolf, Rabbit, Sea Lion").undo()
    app.holds(grid, "wolf, Rabbit, Sea Lian")

    app.enter(f"Animals\n\n{grid}\n\nWOLF  RABBET").choose("RABBET").button("List it as RABBIT").click()
    app.holds(f"Animals\n\n{grid}\n\nWOLF  RABBIT", "")
    expect(app.enter(grid, "rabbit 2").choose("rabbit")["#detail"]).to_contain_text("not allowed")
    expect(app[".card"]).not_to_contain_text("List it as")  # it is spelt right, and only runs another way


@pytest.mark.usefixtures("each_font")
def test_a_long_caption_is_whole_on_a_phone_and_moves_no_word(new_app):
    app = new_app(**PHONE | {"viewport": {"width": 360, "height": 700}})
    app.enter("HIPPAPOTEMUSQ\nOWLQZJVKXOWLB\nQZOWLJVKXQZJC", "hippopotamus\nowl").page.evaluate("scrollTo(0, 0)")
    for word, end in ("hippopotamus", "it takes two slips."), ("owl", "3 times"):
        before = app.word(word).bounding_box()["y"]
        app.word(word).tap()
        expect(app["#detail"]).to_contain_text(end)
        expect(app[".card"]).to_be_in_viewport(ratio=0.98)
        assert abs(app.word(word).bounding_box()["y"] - before) <= 1


def test_discoveries_keep_their_marks_after_a_drag_and_end_with_their_grid(app):
    grid = "QSUNSETZX\nJKVWQZXJK\nXGARDENZV\nQZXJKVWQZ"
    app.enter(grid)
    app.drag((2, 1), (2, 4))
    expect(app["#board [role=row]"]).to_have_text(["qSUNSETzx", "JKVWqzxjk", "xGARDENzv", "qzxjkvwqz"])
    app.settled().undo()
    expect(app["#board [role=row]"]).to_have_text(["qSUNSETzx", "jkvwqzxjk", "xGARDENzv", "qzxjkvwqz"])

    expect(app.enter(SPOILED, "FOX")["#discovered"]).to_be_hidden()
    app.enter(grid).choose("sunset").button("Add to the list").click()
    expect(app.holds(grid, "sunset").word("garden")).to_be_visible()
    expect(app.enter(SPOILED, "OWL")["#options-in-use"]).to_have_text("")


def test_the_discoveries_lead_to_their_language(new_app):
    app = new_app(**PHONE).enter("QFIETSX\nZJQXKQZ\nXKONIJN\nQZXQJZQ\nKOEXQZX")
    app["#sought"].tap()
    expect(app["#language"]).to_be_focused()
    expect(app["#shortest"]).to_be_in_viewport()
    app["#language"].select_option("Dutch")
    app["#shortest"].select_option("3")
    expect(app["#sought"]).to_have_text("Dutch, 3 letters or more")


def test_a_drag_along_a_photo_adds_a_word(app):
    image, _, words = photo(1)
    app.upload("Photo", "puzzle.jpg", file_of(image))
    expect(app["#photo"]).to_be_visible()
    word = max(words, key=len).upper()
    ends = []
    for slipped in f"Q{word[1:]}", f"{word[:-1]}Q":  # a ring shows where each end is in the picture
        app.words.fill(slipped)
        expect(app.word(slipped)).to_be_visible()
        box = app.until("solved")["#outlines .differs"].bounding_box()
        ends.append((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    app.page.mouse.move(*ends[0])
    app.page.mouse.down()
    app.page.mouse.move(*ends[1], steps=4)
    app.page.mouse.up()
    expect(app.words).to_have_value(f"{slipped}\n{word}")
    expect(app["#photo"]).to_be_visible()
    expect(app["#mend-letter"]).to_be_hidden()
