"""Copying, saving, printing and share links."""

import base64
import json
import re
import struct
import zlib
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from app import FIXTURES
from cases import LIST, PACKED
from wordsquare import solve
from wordsquare.output import reports, table


def link(data):
    packed = zlib.compress(data, wbits=-15)
    return "#v1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def test_report_and_table(app):
    solution = solve(PACKED, LIST)
    app.enter(PACKED, LIST)
    assert app.copied("Copy report") == app.saved("Save report").decode() == reports.report(solution)
    assert app.copied("Copy table") == app.saved("Save table").decode() == table.answers_table(solution)


def test_pictures(app):
    svg = ElementTree.fromstring(app.enter(PACKED, LIST).saved("Save SVG"))
    letters = [text.text for text in svg.findall(".//{*}text") if text.text.isalpha()]
    assert ("".join(letters), len(svg.findall(".//{*}path"))) == ("".join(app.board), 5)
    png = app.saved("Save PNG")
    assert (png[:4], struct.unpack(">II", png[16:24])) == (b"\x89PNG", (510, 510))
    assert len(png) > 10_000


@pytest.mark.parametrize(("height", "width", "words"), [(15, 15, 24), (25, 49, 60), (60, 8, 66)])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_answer_key_is_one_page_in_black_and_white(app, height, width, words, paper):
    app.enter("\n".join([("otters" * 9)[:width]] * height), "\n".join(["otter"] * words))
    assert len(re.findall(rb"/Type\s*/Page\b", app.page.pdf(format=paper))) == 1
    colours = set(re.findall(r"#(\w{3,6})\b", app["#paper"].inner_html()))
    assert colours and all(len(set(colour)) == 1 for colour in colours)
    assert "1, 1 Right" in app["#paper"].text_content()


def test_odd_words_are_just_words(app):
    words = ["<b>", "hidden", "__proto__", "constructor", "<img src=x onerror=alert(1)>", "a&amp"]
    app.enter("bhidden\nprotoxq", json.dumps(words))
    assert app[".word b"].all_text_contents() == words
    assert app["#answer img, #report *"].count() == 0
    app.page.pdf()
    for text in app.report, app.saved("Save table").decode():
        assert all(word in text for word in words)
    assert all(word.upper() in app["#paper"].text_content() for word in words)
    app.enter("bhidden\nprotoxq", "\n".join(words[:4]))
    assert app[".word b"].all_text_contents() == words[:4]


def test_a_share_link_holds_the_puzzle_and_its_options(new_app):
    sender = new_app().enter("wlxo\nñzjk", "owl").tick("Wrap over the edges")
    fragment = sender.copied("Copy link").removeprefix(sender.url)
    receiver = new_app().enter("mine", "mine").visit(fragment)
    expect(receiver["#board"]).to_have_text("WLxOñzjk")
    assert receiver.page.url == receiver.url
    receiver.undo()
    expect(receiver.grid).to_have_value("mine")


def test_a_link_of_version_1_still_opens(new_app):
    app = new_app()
    app.page.goto("about:blank")
    app.visit((FIXTURES / "link-v1.txt").read_text().strip())
    assert (app.board, app.words.input_value()) == (["WLxO", "ñzjk"], "owl")
    assert "directions 26." in app.report


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        (link(b'{"grid": "' + b"a" * 200_000_000 + b'"}'), "more than 2 MiB"),
        (link(b'{"grid": "abc"}')[:-4], "damaged"),
        ("#v1.%%%", "damaged"),
        ("#v2.abc", "newer Wordsquare"),
    ],
    ids=["bomb", "cut short", "not base64", "newer"],
)
def test_a_bad_link_is_refused_and_the_draft_stays(app, fragment, message):
    app.enter("mine", "mine").visit(fragment)
    expect(app.alert).to_contain_text(message)
    expect(app.grid).to_have_value("mine")


@pytest.mark.parametrize("after", [".", ")", ").", "%22", ",%20and"])
def test_a_link_may_stand_in_a_sentence(app, after):
    app.visit(link(b'{"grid": "cat", "words": "cat"}') + after)
    expect(app["#board"]).to_have_text("CAT")


def test_a_copy_begins_during_the_click(new_app):
    """As Safari demands."""
    app = new_app(
        script="""const write = navigator.clipboard.write.bind(navigator.clipboard);
        navigator.clipboard.write = (items) => (window.event?.type === "click" ? write(items) : Promise.reject());"""
    )
    assert "#v1." in app.copied("Copy link")
    assert app.copied("Copy table").startswith("Word")


def test_a_refused_copy_offers_the_whole_text(new_app):
    app = new_app(script="navigator.clipboard.write = () => Promise.reject()").enter(PACKED, "OTTER\n" * 100)
    app.unfold("#exports").button("Copy report").click()
    expect(app.page.get_by_label("Text to copy")).to_have_value(app.report)
    assert len(app.report) > 5000


def test_the_key_names_the_place_that_the_table_does(app):
    app.enter("oxxx\nqwxx\nqqlx\nowlx", "owl").page.pdf()
    assert app.saved("Save table").decode().split()[-3:] == ["4", "1", "Right"]
    assert "4, 1 Right ×2" in app["#paper"].text_content()


@pytest.mark.parametrize("word", ["WWWWMMMMWWWW", "一二三四五六七八九十百千"])
def test_wide_words_do_not_overprint_their_places(app, word):
    app.enter(word, word).page.emulate_media(media="print")
    expect(app["#paper"]).to_contain_text("1, 1 Right")
    name, place = app["#paper li b"].bounding_box(), app["#paper li span"].bounding_box()
    assert name["x"] + name["width"] < place["x"] or name["y"] < place["y"]
