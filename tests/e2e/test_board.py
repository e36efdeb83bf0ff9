import random
import re
import time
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


def test_the_list_gives_count_and_place_and_names_what_is_missing(animals):
    expect(animals.word("HERON")).to_have_text("HERON 1 time row 2, column 3, Down-Right")
    expect(animals.word("ZEBRA")).to_have_text("ZEBRA not found")
    expect(animals["#missing"]).to_have_text("Not found: ZEBRA")
    assert animals["#row-numbers span"].all_text_contents() == list("1234567")
    assert animals["#column-numbers span"].all_text_contents() == list("1234567")


def test_pointing_at_a_word_or_a_cell(animals):
    animals.word("HERON").hover()
    assert animals.outlined(".lit") == HERON
    animals["#board [role=row]"].nth(3).locator("span").nth(4).hover()
    expect(animals["#detail"]).to_have_text("Row 4, column 5: R, in HERON.")
    animals["h1"].hover()
    assert animals.outlined(".lit") == []


def test_by_keyboard_alone(animals):
    keyboard = animals.page.keyboard
    animals["#hide"].focus()
    keyboard.press("Tab")
    expect(animals["#verdict-line"]).to_be_focused()
    for key in "Tab", "ArrowDown", "ArrowRight", "ArrowRight":
        keyboard.press(key)
    expect(animals["#detail"]).to_have_text("Row 2, column 3: H, in HERON.")
    expect(animals["#" + animals["#board"].get_attribute("aria-activedescendant")]).to_have_text("H")
    for key in "Escape", "Tab", "ArrowDown", "ArrowDown", "ArrowDown":
        keyboard.press(key)
    expect(animals.word("HERON")).to_be_focused()
    assert animals.outlined(".lit") == HERON


@pytest.mark.usefixtures("each_font")
def test_on_a_phone(new_app):
    app = new_app(viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True).enter(PACKED, LIST).options()
    app.word("HERON").evaluate("(word) => word.scrollIntoView()")
    app.word("HERON").tap()
    expect(app["#board"]).to_be_in_viewport(ratio=0.9)
    assert app.outlined(".lit") == HERON
    app.enter("\n".join(["abcdefg" * 7] * 25), "x" * 300)
    assert app.page.evaluate("document.documentElement.scrollWidth") == 360


def test_right_to_left_rows_keep_their_columns(app):
    cells = app.enter("אבג\nדהו", "אב")["#board span"]
    assert cells.nth(0).text_content() == "א"
    assert cells.nth(0).bounding_box()["x"] < cells.nth(1).bounding_box()["x"]


def test_hints_give_a_word_away_step_by_step(animals):
    animals.enter(PACKED, LIST + "\nBADGAR").tick("Hide the answer")
    assert animals.board == PACKED.lower().split()
    assert animals.outlined("path") == []
    assert not re.search(r"(?i)found|row \d|\d time|nearly|not there", animals["#result"].text_content())
    animals.button("Hint: HERON").click()
    expect(animals.word("HERON")).to_have_text("HERON row 2, column 3")
    assert animals.outlined("path") == HERON[:1]
    animals.button("Direction: HERON").click()
    expect(animals.word("HERON")).to_have_text("HERON row 2, column 3, Down-Right")
    assert "".join(animals.board).islower()
    animals.button("Reveal: HERON").click()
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
    for step in "Hint", "Direction", "Reveal":
        app.button(f"{step}: HERON").click()
    app.button("Hint: OTTER").click()
    app.page.pdf()
    assert app["#paper path"].count() == 0
    texts = app["#paper text"].all_text_contents()
    assert [text for text in texts if len(text) > 1] == LIST.split()
    assert app["#paper text[font-weight='700']"].count() == len(LIST.split())


@pytest.mark.parametrize("side", [9, 18, 40])
@pytest.mark.usefixtures("each_font")
def test_on_a_phone_nothing_moves_under_a_hint(new_app, side):
    grid, words = puzzle_texts(1, side, 14)
    app = new_app(**PHONE).enter(grid, words).tick("Hide the answer")
    word = words.split()[-1]
    hint = app["#listed .action"].last
    hint.evaluate("(button) => button.scrollIntoView({ block: 'end' })")
    box = hint.bounding_box()
    for _ in range(3):
        app.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        app.page.wait_for_timeout(600)  # or it would be a double tap
        assert hint.bounding_box() == box
    assert sorted(filter(str.isupper, "".join(app.board))) == sorted(word.upper())
    for cell in app["#board .marked"].all():
        expect(cell).to_be_in_viewport(ratio=0.9)


def test_a_long_list_has_a_filter(app):
    grid, words = puzzle_texts(1, 30, 40)
    expect(app.page.get_by_label("Filter the list")).to_be_hidden()
    wanted = words.split()[30]
    app.enter(grid, words).page.get_by_label("Filter the list").fill(wanted.upper())
    expect(app["#listed b"]).to_have_text([wanted])
    app.word(wanted).click()
    expect(app["#detail"]).to_contain_text(f"{wanted}: 1 time")
    app.page.get_by_label("Filter the list").fill("qqq")
    expect(app["#listed-part"].get_by_text("No word here")).to_be_visible()


def test_stepping_through_the_matches_of_a_word(app):
    app.enter("owlx\nqzjk\nxlwo", "owl").word("owl").click()
    first, second = [(1, 1), (1, 2), (1, 3)], [(3, 2), (3, 3), (3, 4)]
    for name, cells in ("Next", first), ("Next", second), ("Next", first), ("Previous", second):
        app.button(f"{name} match").click()
        assert app.outlined(".lit") == cells
    expect(app["#detail"]).to_have_text("owl: match 2 of 2, at row 3, column 4, Left.")


def test_a_large_puzzle_draws_only_what_is_in_view(app):
    rng = random.Random(1)
    rows, words = plant(400, 300, rng.sample(common_words(), 1000), rng, ascii_lowercase)
    rows[-1] = rows[-1][:-8] + "zyzzyvas"
    app.paste("\n".join(rows), "\n".join([*words, "zyzzyvas"])).until("solved")
    assert app["#board span"].count() < 2000
    assert app["#listed li"].count() < 20
    assert app.report.count("The word") == len(words) + 1
    app["#listed .word"].first.press("End")
    app.word("zyzzyvas").click()
    assert "ZYZZYVAS" in app.board[-1]
    expect(app["#row-numbers span"].last).to_have_text("400")
    app["#frame"].evaluate("(frame) => frame.scrollTo(0, 0)")
    expect(app["#row-numbers span"].first).to_have_text("1")
    assert rows[0].startswith(app.board[0].lower())


def test_ten_thousand_cells_are_real_text(app):
    assert app.paste("\n".join(["ab" * 50] * 100), "ab 6").until("solved").board == ["AB" * 50] * 100


def test_long_work_can_be_cancelled_and_is_superseded(app):
    app.tick("Bend at any letter").enter(*SLOW, state="solving")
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
    app.tick("Hide the answer")
    assert violations() == []
    app.button("Sample").click()
    app.enter("abc\nab", "abc", state="error")
    assert violations() == []


def test_a_double_tap_takes_one_hint(new_app):
    app = new_app(**PHONE).enter(PACKED, LIST).tick("Hide the answer")
    app.button("Hint: HERON").dblclick()
    expect(app.button("Direction: HERON")).to_be_visible()
    app.button("Hint: OTTER").scroll_into_view_if_needed()
    box = app.button("Hint: OTTER").bounding_box()
    session, start = app.page.context.new_cdp_session(app.page), time.time()
    for at, (kind, points) in enumerate(
        [("touchStart", [{"x": box["x"] + 20, "y": box["y"] + 20}]), ("touchEnd", [])] * 2
    ):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": start + at * 0.06})
    expect(app.button("Direction: OTTER")).to_be_visible()
