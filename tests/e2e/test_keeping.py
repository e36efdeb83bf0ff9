"""Exports, share links, drafts and the offline copy."""

import base64
import json
import re
import struct
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from app import App
from cases import LIST, PACKED
from sitebuild import tools
from wordsquare import reports, solve

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORE = """(records) => new Promise((resolve) => {
  indexedDB.open("wordsquare").onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction("kept", "readwrite");
    for (const [key, value] of Object.entries(records)) transaction.objectStore("kept").put(value, key);
    transaction.oncomplete = () => resolve(database.close());
  };
})"""


def link(data):
    packed = zlib.compress(data, wbits=-15)
    return "#v1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def test_report_and_table(app):
    solution = solve(PACKED, LIST)
    app.enter(PACKED, LIST)
    assert app.copied("Copy report") == app.saved("Save report").decode() == reports.report(solution)
    assert app.copied("Copy table") == app.saved("Save table").decode() == reports.answers_table(solution)


def test_pictures(app):
    svg = ElementTree.fromstring(app.enter(PACKED, LIST).saved("Save SVG"))
    letters = [text.text for text in svg.findall(".//{*}text") if text.text.isalpha()]
    assert ("".join(letters), len(svg.findall(".//{*}path"))) == ("".join(app.board), 5)
    png = app.saved("Save PNG")
    assert (png[:4], struct.unpack(">II", png[16:24])) == (b"\x89PNG", (510, 510))
    assert len(png) > 10_000


@pytest.mark.parametrize(("height", "width", "words"), [(15, 15, 20), (25, 49, 120), (60, 8, 500)])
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
    assert app["#listed b"].all_text_contents() == words
    assert app["#answer img, #report *"].count() == 0
    app.page.pdf()
    for text in app.report, app.saved("Save table").decode(), app["#paper"].text_content():
        assert all(word in text for word in words)
    app.enter("bhidden\nprotoxq", "\n".join(words[:4]))
    assert app["#listed b"].all_text_contents() == words[:4]


def test_a_share_link_holds_the_puzzle_and_its_options(new_app):
    sender = new_app().enter("wlxo\nñzjk", "owl").tick("Wrap over the edges")
    fragment = sender.copied("Copy link").removeprefix(sender.url)
    receiver = new_app().enter("mine", "mine").visit(fragment)
    expect(receiver["#board"]).to_have_text("WLxOñzjk")
    assert receiver.page.url == receiver.url
    receiver.button("Undo").click()
    expect(receiver.grid).to_have_value("mine")


def test_a_link_of_version_1_still_opens(new_app):
    app = new_app()
    app.page.goto("about:blank")
    app.visit((FIXTURES / "link-v1.txt").read_text().strip())
    assert (app.board, app.words.input_value()) == (["WLxO", "ñzjk"], "owl")
    assert "directions 26." in app.report


def test_records_of_version_1_still_open(app):
    app.page.evaluate(STORE, json.loads((FIXTURES / "storage-v1.json").read_bytes()))
    assert app.reload().board == ["WLxO", "ñzjk"]
    assert "directions 26." in app.report
    assert app.report.endswith("in 'mine.txt' using the pattern 'xñzjk' is: Ñk.\n")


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


def test_text_options_and_dictionary_survive_a_reload(app):
    app.enter("wlxo\nteaq", "owl").tick("Wrap over the edges").upload("Dictionary file", "mine.txt", b"tax\n")
    before = app.report
    assert app.reload().report == before
    assert before.endswith("is: tax.\n")
    expect(app["#options-in-use"]).to_have_text("wrap, mine.txt")


def test_the_last_key_before_a_reload_is_kept(app):
    leave = """(text) => {
      grid.value = text;
      grid.dispatchEvent(new Event("input"));
      queueMicrotask(() => location.reload());
    }"""
    app.enter("cat", "cat")
    for text in "cats", "catsu", "catsup":
        with app.page.expect_navigation():
            app.page.evaluate(leave, text)
        expect(app.until("solved").grid).to_have_value(text)


def test_there_is_a_way_back_from_a_sample_a_file_and_a_new_puzzle(app):
    app.enter("first", "first").button("Sample").click()
    app.enter("second", "second").upload("Grid file", "grid.txt", b"third")
    app.button("New").click()
    app.until("error").page.reload()
    app.page.get_by_text("Earlier puzzles").click()
    expect(app["#drafts span"]).to_have_text(["second", "second", "first"])
    app["#drafts span"].last.click()
    assert app.until("solved").board == ["FIRST"]


def test_pasting_over_a_puzzle_keeps_it_and_typing_does_not_multiply_it(app):
    app.enter(PACKED, LIST).grid.press_sequentially("abc")
    for _ in "abc":
        app.grid.press("Backspace")
    app.enter("other\nwords", "other").reload().page.get_by_text("Earlier puzzles").click()
    expect(app["#drafts span"]).to_have_text([" ".join(LIST.split())])
    app["#drafts span"].click()
    expect(app.grid).to_have_value(PACKED)


def test_two_tabs_do_not_overwrite_each_other(app):
    app.enter("first", "first")
    other = App(app.page.context.new_page(), app.url).visit().enter("second", "second")
    assert (other.reload().board, app.reload().board) == (["SECOND"], ["FIRST"])
    third = App(app.page.context.new_page(), app.url).visit()
    shared = other.page.evaluate("history.state.draft")
    third.grid.press("x")
    other.page.wait_for_function("(shared) => history.state.draft !== shared", arg=shared, polling=50)
    assert (other.reload().board, app.reload().board) == (["SECOND"], ["FIRST"])


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('', 'SecurityError') } })",
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
def test_solving_does_not_need_storage(new_app, script):
    app = new_app(script=script).enter("cat", "cat")
    expect(app["#toast"]).to_contain_text("Storage is blocked or full")
    app.button("Sample").click()
    app.button("Undo").click()
    assert app.until("solved").board == ["CAT"]


def cached(new_app):
    app = new_app(service_workers="allow")
    app.page.evaluate(
        "async () => { while (!navigator.serviceWorker.controller) await new Promise((r) => setTimeout(r, 50)) }"
    )
    return app


def test_after_one_visit_it_works_offline(new_app, site):
    app = cached(new_app)
    site.broken[""] = b""
    app.page.context.set_offline(True)
    app.reload().upload("Grid file", "grid.txt", "cafés\n\ncafé".encode("cp1252"))
    assert app.board == ["CAFÉs"]


def test_it_can_be_installed(app):
    session = app.page.context.new_cdp_session(app.page)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], app.url)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_an_update_comes_whole(new_app, site):
    app = cached(new_app).enter("cat", "cat")
    (old,) = site.folder.glob("static-*")
    old.rename(site.folder / "static-next")
    page = site.folder / "index.html"
    page.write_text(page.read_text(encoding="utf-8").replace(old.name, "static-next"), encoding="utf-8")
    (site.folder / "sw.js").unlink()
    tools.run("node", tools.ROOT / "py" / "sitebuild" / "offline.js", site.folder)

    def versions():
        names = app.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
        return set(re.findall(r"static-\w+", " ".join(names)))

    assert app.reload().board == ["CAT"]
    assert versions() == {old.name}
    app.page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})")
    with app.page.expect_navigation():
        app.button("Reload").click()
    assert app.until("solved").board == ["CAT"]
    assert versions() == {"static-next"}
