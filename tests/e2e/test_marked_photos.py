"""Half-solved and awkward pictures in the page."""

import pytest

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
