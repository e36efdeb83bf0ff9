"""Half-solved and awkward pictures in the page."""

import pytest
from playwright.sync_api import expect

from app import PHONE
from pen import half_solved
from photos import encoded, photo, white_on_transparent


def holds(app, rows, words):
    grid, listing = (text.upper() for text in app.texts)
    assert grid.replace(" ", "").split() == rows
    assert sorted(listing.splitlines()) == sorted(words)


@pytest.mark.parametrize(
    ("seed", "grid", "listing"), [(71, "ballpoint loop", "ballpoint strike"), (72, "capsule", "greyed")]
)
def test_a_half_solved_page_fills_grid_and_words(app, seed, grid, listing):
    image, rows, words, _ = half_solved(seed, grid, listing)
    holds(app.upload("Photo", "page.jpg", encoded(image)), rows, words)


def test_white_letters_on_a_transparent_ground_are_read(app):
    image, rows, words = photo(73)
    holds(app.upload("Photo", "clear.png", encoded(white_on_transparent(image), "PNG")), rows, words)


def test_on_a_phone_the_words_that_are_left_are_on_screen_and_one_tap_shows_one_large(new_app):
    image, _, _, left = half_solved(71, "ballpoint loop", "ballpoint strike")
    app = new_app(**PHONE).upload("Photo", "page.jpg", encoded(image))
    shown = app["#words-found > ul .word"]
    assert sorted(map(str.upper, shown.locator("b").all_text_contents())) == sorted(left)
    for part in app["#photo"], *shown.all():
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(app["#outlines .match"]).to_have_count(len(left))
    shown.first.tap()
    expect(app["#outlines .lit"].first).to_be_in_viewport(ratio=0.9)
    expect(app["#veil"]).to_have_css("opacity", "0.6")
