import random
import re
import time
from itertools import pairwise
from string import ascii_lowercase

import pytest
from playwright.sync_api import expect

from app import PHONE
from cases import LIST, PACKED
from generate import common_words, plant, puzzle_texts
from sitebuild.tools import NODE_MODULES

HERON = [(2, 3), (3, 4), (4, 5), (5, 6), (6, 7)]
SLOW = "\n".join(["a" * 12] * 11 + ["a" * 11 + "b"]), "\n".join("a" * n + "b" for n in range(20, 140) for _ in "12")


@pytest.fixture
def animals(app):
    return app.enter(PACKED, LIST)


def test_words_are_compact_and_the_missing_ones_stand_apart(app):
    app.enter("owlx\nqzjk\nxlwo", "owl, zebra, jk")
    expect(app[".word"]).to_have_text(["owl×2", "jk", "zebra"])
    expect(app["#missing .word"]).to_have_text("zebra")
    assert app["#row-numbers span"].all_text_contents() == list("123")
    assert app["#column-numbers span"].all_text_contents() == list("1234")


def test_pointing_at_a_word_or_a_cell(animals):
    animals.word("HERON").hover()
    assert animals.outlined(".lit") == HERON
    animals.page.mouse.move(**animals.at(4, 5))
    assert animals.outlined(".lit") == HERON
    animals["h1"].hover()
    assert animals.outlined(".lit") == []
    animals.page.mouse.click(**animals.at(4, 5))
    expect(animals["#detail"]).to_have_text("Row 4, column 5, in HERON.")


def test_neighbouring_words_have_different_pens(app):
    rows = ["owl", "cat", "dog", "hen", "pig", "fox", "ant", "bee", "elk", "yak"]
    app.enter("\n".join(rows), "\n".join(rows[::7] + rows[1:7] + rows[8:]))
    pens = "(all) => all.sort((a, b) => a.getBBox().y - b.getBBox().y).map((one) => getComputedStyle(one).stroke)"
    colours = app["#outlines .match"].evaluate_all(pens)
    assert len(colours) == len(rows) and all(one != other for one, other in pairwise(colours))


def test_by_keyboard_alone(animals):
    keyboard = animals.page.keyboard
    animals["#hide"].focus()
    for key in "Tab", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight":
        keyboard.press(key)
    expect(animals["#detail"]).to_have_text("Row 2, column 3, in HERON.")
    expect(animals["#" + animals["#board"].get_attribute("aria-activedescendant")]).to_have_text("H")
    keyboard.press("+")
    assert animals.zoom() > 1.3
    for key in "Escape", "Tab", "ArrowRight", "ArrowRight", "ArrowRight", "Enter":
        keyboard.press(key)
    expect(animals.word("HERON")).to_be_focused()
    assert animals.outlined(".lit") == HERON


def test_tab_reaches_every_control(animals):
    animals.check().choose("HERON").unfold("details").earlier()
    expect(animals["#shelf-state"]).to_contain_text("None yet")
    controls = "button:not(.word, .veil), input, select, textarea, summary, a, #board, .word[tabindex='0']"
    animals.page.evaluate("addEventListener('focusin', ({ target }) => { target.dataset.reached = 1 })")
    for _ in range(animals[controls].count() + 10):
        animals.page.keyboard.press("Tab")
    assert (
        animals[f":is({controls}):not([data-reached])"].evaluate_all("(all) => all.map((one) => one.outerHTML)") == []
    )


@pytest.mark.usefixtures("each_font")
def test_a_phones_first_screen_is_the_ways_in_the_board_and_the_first_words(new_app):
    grid, words = puzzle_texts(1, 15, 20)
    app = new_app(**PHONE | {"viewport": {"width": 360, "height": 640}}).drop("h1", {"grid": grid, "words": words})
    app.holds(grid, words).button("Dismiss").evaluate_all("(all) => all.forEach((one) => one.click())")
    for part in app["#ways-in"], app["#board"], app[".word"].first:
        expect(part).to_be_in_viewport(ratio=0.99)
    assert app.zoom() == 1
    assert app.grid.bounding_box()["y"] > app["#find"].bounding_box()["y"]

    app.choose(min(words.split(), key=len))
    expect(app["#veil"]).to_have_css("opacity", "0.6")
    assert app.zoom() > 1.4
    expect(app["#outlines .lit"].first).to_be_in_viewport(ratio=0.9)
    app.button("Close").tap()
    assert app.zoom() == 1

    app.button("New").tap()
    app.type(app.grid, "owl\nxyz").until("solved")
    assert app.grid.bounding_box()["y"] < app["#board"].bounding_box()["y"]
    app.button("See the answer").tap()
    expect(app["#board"]).to_be_in_viewport(ratio=0.99)


@pytest.mark.usefixtures("each_font")
def test_nothing_scrolls_sideways_or_inside_the_page_at_320_pixels(new_app):
    app = new_app(**PHONE | {"viewport": {"width": 320, "height": 600}})
    app.enter(*puzzle_texts(2)).enter("\n".join(["abcdefg" * 4] * 25), "\n".join(["x" * 300, "bcd", "bcx"] * 40))
    scrolling = """() => [...document.querySelectorAll("html, main *:not(textarea)")].filter((one) =>
      one.scrollWidth > 320 && one === document.documentElement
      || /auto|scroll/.test(getComputedStyle(one).overflowY) && one.scrollHeight > one.clientHeight + 1
    ).map((one) => one.id || one.tagName)"""
    assert app.unfold("details").page.evaluate(scrolling) == []
    assert app.check().unfold("details").page.evaluate(scrolling) == []


def test_two_fingers_zoom_the_board(new_app):
    app = new_app(**PHONE).enter(*puzzle_texts(1, 15, 20))
    app.page.evaluate("scrollTo(0, 0)")
    session, middle = app.page.context.new_cdp_session(app.page), app.at(8, 8)
    for kind, reach in ("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchMove", 90), ("touchEnd", 0):
        points = [{"x": middle["x"] + side * reach, "y": middle["y"], "id": side + 1} for side in (-1, 1) if reach]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert 1.8 < app.zoom() < 3.1
    assert app.page.evaluate("visualViewport.scale") == 1
    assert all(abs(app.at(8, 8)[axis] - middle[axis]) < 6 for axis in "xy")


def test_a_word_is_ticked_off_and_back_on(animals):
    animals.choose("HERON").button("Done").click()
    expect(animals.reload()["#status"]).to_have_text("5 words left of 6")
    expect(animals.word("HERON")).to_be_hidden()
    assert HERON[1] not in animals.outlined(".match") and animals.board[2][3] == "E"
    animals.page.get_by_text("1 done").click()
    animals.choose("HERON").button("Not done").click()
    expect(animals["#status"]).to_have_text("Found 5 of 6 words")


def test_right_to_left_rows_keep_their_columns(app):
    cells = app.enter("אבג\nדהו", "אב")["#board span"]
    assert cells.nth(0).text_content() == "א"
    assert cells.nth(0).bounding_box()["x"] < cells.nth(1).bounding_box()["x"]


def test_hints_give_a_word_away_step_by_step(animals):
    animals.enter(PACKED, LIST + "\nBADGAR").tick("Hide the answer")
    assert animals.board == PACKED.lower().split()
    assert animals.outlined("path") == []
    assert not re.search(r"(?i)found|row \d|\d time|nearly|not there", animals["#result"].text_content())
    animals.choose("HERON").button("Hint").click()
    expect(animals["#detail"]).to_have_text("Begins at row 2, column 3.")
    assert animals.outlined("path") == HERON[:1]
    animals.button("Direction").click()
    expect(animals["#detail"]).to_have_text("Begins at row 2, column 3, Down-Right.")
    assert "".join(animals.board).islower()
    animals.button("Reveal").click()
    assert "".join(filter(str.isupper, "".join(animals.board))) == "HERON"
    animals.words.press("Enter")
    assert "".join(filter(str.isupper, "".join(animals.until("solved").board))) == "HERON"
    animals.grid.evaluate("(grid) => grid.setSelectionRange(0, 1)")
    animals.grid.press("Q")
    assert "".join(filter(str.isupper, "".join(animals.until("solved").reload().board))) == "HERON"
    animals.button("Sample").click()
    assert "".join(animals.until("solved").board).islower()
    assert not "".join(animals.tick("Hide the answer").board).islower()


def test_nothing_gives_a_hidden_answer_away(app):
    app.enter(PACKED, LIST + "\n\nAnswer key:\nHERON (2,3) SE\nOTTER (1,1) E").tick("Hide the answer")
    expect(app["#notes"]).to_have_text("Read a 7 × 7 grid and 6 words.")
    app.choose("HERON")
    for step in "Hint", "Direction", "Reveal":
        app.button(step).click()
    app.choose("OTTER").button("Hint").click()
    expect(app.check()["#verdict"]).to_have_count(0)
    app.page.pdf()
    assert app["#paper path"].count() == 0
    assert [text.strip() for text in app["#paper li"].all_text_contents()] == LIST.split()
    assert app["#paper text[font-weight='700']"].count() == 0


@pytest.mark.parametrize("side", [9, 40])
@pytest.mark.usefixtures("each_font")
def test_on_a_phone_nothing_moves_under_a_hint(new_app, side):
    grid, words = puzzle_texts(1, side, 14)
    app = new_app(**PHONE).enter(grid, words).tick("Hide the answer")
    word = words.split()[-1]
    hint = app.choose(word)["#hint"]
    box = hint.bounding_box()
    for _ in range(3):
        app.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        app.page.wait_for_timeout(600)  # or it would be a double tap
        assert [hint.bounding_box()[axis] for axis in "xy"] == [box["x"], box["y"]]
    assert sorted(filter(str.isupper, "".join(app.board))) == sorted(word.upper())
    for cell in app["#board .marked"].all():
        expect(cell).to_be_in_viewport(ratio=0.9)


def test_one_box_finds_any_word_and_clears_with_the_puzzle(app):
    grid, words = puzzle_texts(1, 30, 40)
    *listed, unlisted = words.split()
    app.enter(grid, "\n".join(listed))["#find"].fill(listed[30].upper())
    expect(app[".word b"]).to_have_text([listed[30]])
    app["#find"].fill(unlisted)
    expect(app["#detail"]).to_contain_text("Row ")
    assert len(app.outlined(".lit")) == len(unlisted)
    for text, detail in ("qqqqqq", "Not in the grid"), ("wal*", "has a * in it"):
        app["#find"].fill(text)
        expect(app["#detail"]).to_contain_text(detail)
    app.holds(grid, "\n".join(listed)).button("Sample").click()
    expect(app["#find"]).to_have_value("")


def test_stepping_through_the_matches_of_a_word(app):
    app.enter("owlx\nqzjk\nxlwo", "owl").word("owl").click()
    first, second = [(1, 1), (1, 2), (1, 3)], [(3, 2), (3, 3), (3, 4)]
    for name, cells in ("Next", first), ("Next", second), ("Next", first), ("Previous", second):
        app.button(f"{name} match").click()
        assert app.outlined(".lit") == cells
    expect(app["#detail"]).to_have_text("Row 3, column 4, Left.")
    expect(app[".stepper"]).to_have_text("2 of 2")


def test_a_large_puzzle_draws_only_what_is_in_view(app):
    rng = random.Random(1)
    rows, words = plant(400, 300, rng.sample(common_words(), 1000), rng, ascii_lowercase)
    rows[-1] = rows[-1][:-8] + "zyzzyvas"
    app.paste("\n".join(rows), "\n".join([*words, "zyzzyvas"])).until("solved")
    assert app["#board span"].count() < 2000
    assert app[".word"].count() < 200
    assert app.report.count("The word") == len(words) + 1
    app["#find"].fill("zyzzyvas")
    expect(app["#detail"]).to_contain_text("Row 400")
    assert "ZYZZYVAS" in app.board[-1]
    expect(app["#row-numbers span"].last).to_have_text("400")
    app["#frame"].evaluate("(frame) => frame.scrollTo(0, 0)")
    expect(app["#row-numbers span"].first).to_have_text("1")
    assert rows[0].startswith(app.board[0].lower())


def test_ten_thousand_cells_are_real_text(app):
    assert app.paste("\n".join(["ab" * 50] * 100), "ab 6").until("solved").board == ["AB" * 50] * 100


def test_long_work_can_be_cancelled_and_is_superseded(app):
    app.button("New").click()
    app.options()["#bend"].click()
    app.enter(*SLOW, state="solving")
    expect(app["#progress"]).to_be_visible()
    app.button("Cancel").click()
    expect(app.until("error").alert).to_have_text("Solving was cancelled.")
    app.button("Try again").click()
    app.until("solving")
    assert app.enter("cat\nxyz", "cat").board == ["CAT", "xyz"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation(new_app, scheme):
    app = new_app(color_scheme=scheme).options()
    app.page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))

    def violations():
        found = app.page.evaluate("axe.run()")["violations"]
        return [(violation["id"], [node["html"][:80] for node in violation["nodes"][:3]]) for violation in found]

    app.enter(PACKED, "OTTER\nHERON\nBADGAR").tick("Discover extras").word("HERON").click()
    assert violations() == []
    app.choose("BADGAR").check().unfold("details").page.mouse.click(**app.at(1, 1))
    assert violations() == []
    app.tick("Hide the answer").choose("HERON")
    assert violations() == []
    app.button("Sample").click()
    expect(app.earlier()).to_have_count(1)
    app.enter("abc\nab", "abc", state="error")
    assert violations() == []


def test_a_double_tap_takes_one_hint(new_app):
    app = new_app(**PHONE).enter(PACKED, LIST).tick("Hide the answer")
    app.choose("HERON").button("Hint").dblclick()
    expect(app.button("Direction")).to_be_visible()
    box = app.choose("OTTER").button("Hint").bounding_box()
    session, start = app.page.context.new_cdp_session(app.page), time.time()
    for at, (kind, points) in enumerate(
        [("touchStart", [{"x": box["x"] + 20, "y": box["y"] + 20}]), ("touchEnd", [])] * 2
    ):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": start + at * 0.06})
    expect(app.button("Direction")).to_be_visible()
