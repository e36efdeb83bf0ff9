"""All that belongs to a puzzle stays with it, every edit can be undone, and the last act wins."""

import json
import random

import pytest
from playwright.sync_api import expect

from app import FIXTURES
from cases import LIST, PACKED, apart
from generate import puzzle_texts
from photos import CELL, photo
from test_checking import book_pdf
from test_exports import link
from test_keeping import STORE
from test_photos import drag, file_of, list_of, reads

A, B = puzzle_texts(0), puzzle_texts(1)
COPY = """([html, plain]) => navigator.clipboard.write([new ClipboardItem({
  "text/html": new Blob([html], { type: "text/html" }), "text/plain": new Blob([plain], { type: "text/plain" }),
})])"""


def test_each_puzzle_has_its_own_dictionary_also_if_they_share_a_name(app):
    app.enter("catxo", "cat").upload("Dictionary file", "mine.txt", b"xo\n")
    other = app.tab().enter("dogxo\nqzjkv", "dog")
    assert "'built-in English'" in other.report
    other.upload("Dictionary file", "mine.txt", b"ox,123\njo,45\n").kept()
    app.close()
    back = other.close().tab()
    assert back.report.endswith("is: ox.\n")
    back.earlier().click()
    assert back.holds("catxo", "cat").report.endswith("is: xo.\n")


def test_a_dictionary_that_served_all_puzzles_stays_with_those_that_were_kept_then(app):
    records = {
        "draft-1-a": {"grid": "catxo", "words": "cat", "saved": 1},
        "last-draft": {"id": "a", "key": "draft-1-a"},
    }
    records |= {"dictionary-a.txt": {"name": "a.txt", "text": "xo"}, "last-dictionary": {"key": "dictionary-a.txt"}}
    app.page.evaluate(STORE, {key: record | {"version": 1} for key, record in records.items()})
    assert app.tab().report.endswith("in 'a.txt' using the pattern 'xo' is: xo.\n")


@pytest.mark.parametrize("order", [(0, 1), (1, 0)], ids=["grid first", "list first"])
def test_a_new_puzzle_has_the_default_options(app, order):
    options = {"bend": True, "language": "de", "encoding": "cp1250", "directions": "6", "hide": True}
    app.visit(link(json.dumps({"grid": A[0], "words": A[1], "options": options}).encode())).holds(*A)
    files = ["ÉLÈVE\nXQZJK\nKJZQX".encode("cp1252"), "élève, été".encode("cp1252")]
    for half in order:
        app.upload(("Grid file", "Words file")[half], "file.txt", files[half])
    assert (app.board[0], app["#options-in-use"].text_content()) == ("ÉLÈVE", "")
    app.tick("Bend at any letter").button("Sample").click()
    expect(app["#message"]).to_have_text("look up at the stars tonight")
    app.tick("Bend at any letter").paste_over(app.grid, B[0]).holds(B[0], "")
    expect(app["#options-in-use"]).to_have_text("")


def test_a_paste_into_a_small_field_changes_only_that(app):
    app.enter(*A).check().options()
    for field, text in (app["#title"], "Night birds"), (app["#columns"], "12"), (app["#find"], "heron"):
        app.paste_at(field, text).holds(*A)
        expect(field).to_have_value(text)


@pytest.mark.parametrize("rows_at_once", [1, 6])
@pytest.mark.parametrize("separator", [" ", "\t"], ids=["spaced", "spreadsheet"])
def test_a_grid_is_pasted_in_parts(app, separator, rows_at_once):
    rows = puzzle_texts(3, 12)[0].split()
    app.button("New").click()
    for start in range(0, len(rows), rows_at_once):
        part = rows[start : start + rows_at_once]
        html = f"<table>{apart('</td><td>', '<tr><td>', '</td></tr>', part)}</table>" if separator == "\t" else "<p>"
        app.page.evaluate(COPY, [html, apart(separator, rows=part)])
        app.grid.press("ControlOrMeta+v")
        app.settled()
    assert [row.lower() for row in app.until("solved").board] == rows


def test_undo_puts_everything_back(app):
    app.enter(*A).tick("Wrap over the edges")
    for overwrite in lambda: app.paste_over(app.grid, B[0]), lambda: app.page.keyboard.type("qz"):
        app.grid.select_text()
        overwrite()
        app.settled().page.keyboard.press("ControlOrMeta+z")
        expect(app.holds(*A)["#options-in-use"]).to_have_text("wrap")
    app.page.keyboard.press("ControlOrMeta+Shift+z")
    expect(app.grid).to_have_value("qz")

    app.upload("File of saved puzzles", "all.json", (FIXTURES / "picture-v1.json").read_bytes())
    app["#drafts .draft"].last.click()
    expect(app["#outlines .doubt"]).to_have_count(2)
    app.retype(1, 1, "o").holds("O W L\nX Y Z", "owl").undo().holds("Q W L\nX Y Z", "owl")
    expect(app["#outlines .doubt"]).to_have_count(2)


def test_a_message_offers_undo_only_until_the_next_step(app):
    app.page.clock.install()
    app.page.clock.pause_at(app.page.evaluate("Date.now() / 1000") + 60)  # so that it cannot just time out
    for step in lambda: app.grid.fill(B[0]), app.earlier().first.click:
        app.drop("h1", {"grid.txt": A[0], "words.txt": A[1]}).holds(*A).button("New").click()
        expect(app["#toast"]).to_contain_text("Undo")
        step()
        expect(app["#toast"]).not_to_contain_text("Undo")


def test_a_crop_keeps_a_mended_letter_and_an_added_word(app):
    image, rows, words = photo(1)
    app.upload("Photo", "a.jpg", file_of(image)).retype(2, 2, "7").type(app.words, "\nzebra").until("solved")
    app.button("Crop").click()
    drag(app, "#stage-picture", (0.01, 0.01), (0.99, 0.99))
    rows[1] = f"{rows[1][0]}7{rows[1][2:]}"
    reads(app, rows, [*words, "zebra"])
    assert len(app.kept()) == 1


@pytest.mark.parametrize("order", ["grid one two", "one two grid", "one grid two"])
def test_a_puzzle_in_several_photos_is_one_puzzle(app, order):
    image, rows, words = photo(9)
    photos = {"one": list_of(words[:4]), "two": list_of(words[4:])}
    photos["grid"] = image.crop((0, 0, image.width, 130 + len(rows) * CELL + 15))
    app.enter(*A)
    for name in order.split():
        app.upload("Photo", f"{name}.jpg", file_of(photos[name]), state="solving").settled()
    reads(app, rows, words).keeps(A, app.texts)


def test_a_paste_wins_over_a_photo_that_is_being_read(app, site):
    site.flowing.clear()
    app.upload("Photo", "a.jpg", file_of(photo(1)[0]), state="solving")
    app.paste_over(app.grid, A[0]).holds(A[0], "")
    site.flowing.set()
    app.upload("Words file", "list.txt", A[1].encode()).holds(*A)
    expect(app["#stage, #photo"].filter(visible=True)).to_have_count(0)


@pytest.mark.parametrize("target", ["#grid", "body"])
def test_a_paste_before_the_script_has_loaded(app, target):
    held, sheet = [], f"{PACKED}\n\nWords:\n{LIST}"
    app.enter(*A).page.route("**/main.js", lambda route: held.append(route))  # noqa: PLW0108 - no built-ins
    app.page.goto(app.url, wait_until="commit")
    expect(app.words).to_be_visible()
    app.paste_at(app[target], sheet)
    held[0].continue_()
    app.holds(sheet, "").keeps(A, (sheet, ""))


def test_reading_goes_on_after_a_reload(app):
    image, rows, words = photo(8)
    app.page.evaluate("""() => {
      const send = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (request, ...rest) {
        if (request.method === "scan_list") location.reload();
        else send.call(this, request, ...rest);
      };
    }""")
    with app.page.expect_navigation():
        app.page.get_by_label("Photo", exact=True).set_input_files(
            {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": file_of(image)}
        )
    reads(app, rows, words)


def test_a_refused_file_opens_once_its_encoding_is_chosen(app):
    app.drop("h1", {"grid.txt": "コーラ\nスープ\nケーキ\n\nWords:\nコーラ\nスープ".encode("cp932")}).until("error")
    app.page.get_by_label("Read it as").last.select_option("cp932")
    assert app.until("solved").board[0] == "コーラ"


def test_full_storage_is_shown_until_it_is_mended(new_app):
    script = """const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...given) {
        if (window.isFull) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, given);
      }"""
    app = new_app(script=script).enter(*A).enter(PACKED, LIST).keeps(A, (PACKED, LIST))
    app.page.clock.install()
    app.page.evaluate("window.isFull = true")
    app.enter(*B).page.clock.fast_forward(600_000)
    expect(app["#storage"]).to_contain_text("full")
    expect(app.earlier()).to_have_count(2)
    app.page.evaluate("window.isFull = false")
    app["#drafts .round"].last.click()
    expect(app.keeps(B, (PACKED, LIST))["#storage"]).to_be_hidden()


def look(tab):
    """What a tab shows of its puzzle."""
    return tuple(
        tab.settled().page.evaluate("""() => [
          grid.value, words.value, document.getElementById("options-in-use").textContent,
          document.getElementById("book-number")?.value ?? "",
        ]""")
    )


def reopen(tab, share):
    """Opens the earlier puzzle that is so far down the list, and folds the list away."""
    rows = tab.earlier()
    expect(rows).not_to_have_count(0)
    rows.nth(int(share * rows.count())).dispatch_event("click")
    tab["#earlier summary"].dispatch_event("click")
    expect(rows).to_have_count(0)


def test_random_moves_in_two_tabs_lose_and_leak_nothing(app):
    """An edit replaces the state that it began from, and Undo restores it. Every other state must be kept.

    It goes on until there are over 40 puzzles and every move has been made three times.
    """
    rng, tabs, expected = random.Random(9), [app, app.tab()], set()
    photos, book = [photo(seed) for seed in (1, 2)], book_pdf()
    edits = {"type": 24, "option": 8, "dictionary": 6, "turn": 40}
    arrivals = {"paste": 10, "paste list first": 6, "open": 6, "photo": 3, "book": 4}
    moves = edits | arrivals | {"new": 4, "earlier": 8, "reload": 3, "close": 3}
    made = dict.fromkeys(moves, 0)
    number = 0
    while len(expected) <= 40 or min(made.values()) < 3:
        number += 1
        at, (move,) = rng.randrange(2), rng.choices(list(moves), list(moves.values()))
        tab, fresh = tabs[at], puzzle_texts(100 + number)
        before = look(tab)
        is_blank = not before[0] or before[0].startswith("L O O A")
        is_possible = {"turn": before[3], "earlier": expected - {before[:2]}}.get(move, True)
        if not is_possible or (move in edits and is_blank):
            continue
        made[move] += 1
        if move == "type":
            tab["#hide"].evaluate("(button) => (button.click(), button.click())")  # a pause in the typing
            tab.type(tab.words, f"\n{rng.choice('bcdfg')}z")
        elif move == "option":
            tab["#wrap"].dispatch_event("click")
        elif move == "dictionary":
            tab.drop("[data-drop=dictionary]", {f"{number}.txt": f"word{number}"})
            expect(tab["#options-in-use"]).to_contain_text(f"{number}.txt")
        elif move == "turn":
            tab["#book-number"].select_option(str(int(before[3]) % 3 + 1))
        elif move == "paste":
            tab.paste_over(tab.grid, fresh[0]).settled().paste_over(tab.words, fresh[1])
        elif move == "paste list first":
            tab.paste_over(tab.words, fresh[1]).settled().paste_over(tab.grid, fresh[0])
        elif move == "open":
            tab.drop("h1", {"grid.txt": fresh[0], "words.txt": fresh[1]})
        elif move in ("photo", "book"):
            tab["#new"].dispatch_event("click")
            tab.drop("h1", {"file": book if move == "book" else file_of(rng.choice(photos)[0])})
        elif move == "new":
            tab["#new"].dispatch_event("click")
        elif move == "earlier":
            reopen(tab, rng.random())
        elif move == "reload":
            tab.page.reload()
            assert look(tab) == before or before[:2] not in tab.kept(), number
        else:
            tab = tabs[at] = tab.close().tab(wait=False)
        after = look(tab)
        if move in arrivals:
            assert move in ("photo", "book") or after[:2] == fresh, (number, move)
            assert after[2] == "" or (move == "paste list first" and is_blank), (number, move)
        if move in edits:
            expected.discard(before[:2])
            if rng.random() < 0.3:
                after = look(tab.undo())
                assert after == before, (number, move)
        if move in edits | arrivals:
            expected.add(after[:2])
        assert expected <= set(tab.kept()), (number, move)
