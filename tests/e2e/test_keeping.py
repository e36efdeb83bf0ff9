"""No puzzle is lost, and the page comes back to the right one."""

import json

import pytest
from playwright.sync_api import expect

from app import FIXTURES
from cases import LIST, PACKED
from generate import puzzle_texts

STORE = """(records) => new Promise((resolve) => {
  indexedDB.open("wordsquare").onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction("kept", "readwrite");
    for (const [key, value] of Object.entries(records)) transaction.objectStore("kept").put(value, key);
    transaction.oncomplete = () => resolve(database.close());
  };
})"""


A, B, C = (puzzle_texts(seed) for seed in range(3))


def sheet(puzzle):
    return "Mrs Finch's class: the weekly word search\n\nName: ________\n\n{}\n\nWords:\n{}".format(*puzzle)


def test_records_of_version_1_still_open(app):
    app.page.evaluate(STORE, json.loads((FIXTURES / "storage-v1.json").read_bytes()))
    assert app.reload().board == ["WLxO", "ñzjk"]
    assert "directions 26." in app.report
    assert app.report.endswith("in 'mine.txt' using the pattern 'xñzjk' is: Ñk.\n")
    app.words.press_sequentially("s")
    assert app.reload().kept() == [("wlxo\nñzjk", app.words.input_value())]


def test_a_record_of_a_later_version_is_left_alone(app):
    app.page.evaluate(STORE, {"draft-9": {"version": 99, "grid": "next", "words": ""}})
    assert app.reload().enter(*A).kept() == sorted([A, ("next", "")])


def test_text_options_and_dictionary_survive_a_reload(app):
    app.enter("wlxo\nteaq", "owl").tick("Wrap over the edges").upload("Dictionary file", "mine.txt", b"tax\n")
    before = app.report
    assert app.reload().report == before
    assert before.endswith("is: tax.\n")
    expect(app["#options-in-use"]).to_have_text("wrap, mine.txt")


def test_the_last_key_before_a_reload_is_kept(app):
    leave = """(text) => {
      grid.value = text;
      grid.dispatchEvent(new InputEvent("input", { inputType: "historyRedo" }));
      queueMicrotask(() => location.reload());
    }"""
    app.enter("cat", "cat")
    for text in "cats", "catsu", "catsup":
        with app.page.expect_navigation():
            app.page.evaluate(leave, text)
        expect(app.until("solved").grid).to_have_value(text)


def test_there_is_a_way_back_from_a_sample_a_file_and_a_new_puzzle(app):
    app.enter(*A).button("Sample").click()
    app.enter(*B).upload("Grid file", "grid.txt", sheet(C).encode())
    app.button("New").click()
    app.until("error").page.reload()
    expect(app.until("error").earlier()).to_have_count(3)
    app.earlier().last.click()
    app.holds(*A)


def test_an_earlier_puzzle_opens_with_what_another_tab_added(app):
    app.enter(*A)
    other = app.tab().enter(*B)
    expect(other.earlier()).to_have_count(1)
    app.type(app.words, "\nzebra").close()
    other.earlier().click()
    other.holds(A[0], A[1] + "\nzebra")
    assert other.kept() == sorted([(A[0], A[1] + "\nzebra"), B])


def test_going_back_to_the_page_with_an_option_ticked(app):
    app.enter(*A).tick("Wrap over the edges").page.get_by_text("Licences and credits").click()
    app.page.wait_for_url("**/licences.txt")
    app.page.go_back()
    expect(app.until("solved").holds(*A)["#wrap"]).to_be_checked()
    assert app.kept() == [A]


@pytest.mark.parametrize("how", ["file", "link", "earlier"])
def test_it_comes_back_to_the_puzzle_that_was_opened(new_app, how):
    app = new_app(script="Date.now = () => 1800000000000").enter(*B)
    fragment = app.copied("Copy link").removeprefix(app.url)
    app.enter(*A)
    if how == "file":
        app.drop("h1", {"grid.txt": B[0], "words.txt": B[1]})
    elif how == "link":
        app.visit(fragment)
    else:
        app.earlier().click()
    app.holds(*B).close().tab().holds(*B)


def test_an_idle_tab_writes_nothing(app):
    idle = app.enter(*A).tab()
    app.type(app.words, "\nzebra").close()
    back = idle.close().tab().holds(A[0], A[1] + "\nzebra")
    assert len(back.kept()) == 1


def test_two_edits_of_one_revision_are_both_kept(app):
    other = app.enter(*A).tab()
    app.type(app.words, "\nzebra")
    other.type(other.words, "\nyak")
    both = [(A[0], A[1] + "\nyak"), (A[0], A[1] + "\nzebra")]
    assert app.reload().holds(*both[1]).kept() == other.reload().holds(*both[0]).kept() == both


def test_a_tab_catches_up_when_the_user_returns_to_it(app):
    other = app.enter(*A).tab()
    other.type(other.words, "\nyak").kept()
    app.page.evaluate("dispatchEvent(new Event('focus'))")
    app.holds(A[0], A[1] + "\nyak")


def test_typing_over_the_list_makes_no_drafts_and_no_number_of_puzzles_deletes_one(app):
    app.enter(*A).enter(*B)
    for number in range(36):
        app.words.select_text()
        app.page.keyboard.type(("otter", "badger")[number % 2])
    assert app.kept() == sorted([A, (B[0], "badger")])
    for seed in range(3, 40):
        app.paste(*puzzle_texts(seed))
    assert len(app.kept()) == 39


def test_worksheets_with_one_header_are_kept_whole_and_can_be_told_apart(app):
    for puzzle in A, B, C:
        app.paste_over(app.grid, sheet(puzzle)).until("solved")
    assert app.kept() == sorted((sheet(puzzle), "") for puzzle in (A, B, C))
    expect(app.earlier()).to_have_count(2)
    corners = ["".join(row[:5] for row in grid.upper().split()[:5]) for grid, _ in (B, A)]
    expect(app["#drafts .thumbnail"]).to_have_text(corners)
    expect(app.earlier()).to_contain_text([words.split()[0] for _, words in (B, A)])
    app.enter("Night birds\n\nowlx\nqzjk\nvbqz", "owl").button("Sample").click()
    expect(app.earlier().first).to_have_text("Night birds")


@pytest.mark.parametrize("order", [(0, 1), (1, 0)], ids=["grid first", "list first"])
@pytest.mark.parametrize("clears", [False, True], ids=["pasted over", "cleared first"])
def test_grid_and_list_stay_paired(app, order, clears):
    for puzzle in A, B, C:
        for half in order:
            field = (app.grid, app.words)[half]
            if clears:
                field.clear()
            app.paste_over(field, puzzle[half]).settled()
    assert app.kept() == sorted([A, B, C])


def test_a_dictionary_that_is_put_aside_is_not_deleted(app):
    app.enter("catxo", "cat").upload("Dictionary file", "mine.txt", b"xo\n")
    other = app.tab().options()
    other.button("Use built-in").click()
    assert other.reload().report.endswith("is: ox.\n")
    other.options().page.get_by_text("Use mine.txt").click()
    expect(other["#report"]).to_contain_text("is: xo.")


def test_an_unedited_tab_reloads_to_its_own_puzzle_and_hints(app):
    sample = app.tab()
    app.enter(PACKED, LIST).tick("Hide the answer").choose("HERON").button("Hint").click()
    app.kept()
    idle = app.tab()
    app.enter(*B).kept()
    expect(idle.reload().holds(PACKED, LIST).choose("HERON")["#detail"]).to_have_text("Begins at row 2, column 3.")
    expect(sample.reload()["#status"]).to_have_text("Found all 11 words")


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('', 'SecurityError') } })",
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
def test_solving_does_not_need_storage(new_app, script):
    app = new_app(script=script).enter(*A)
    expect(app["#storage"]).to_contain_text("nothing is kept")
    app.button("Sample").click()
    app.undo()
    app.holds(*A).enter(*B).earlier().click()
    app.holds(*A)


def test_slow_storage_says_so_and_recovers(app):
    app.enter(*A).enter(*B).kept()
    app.page.add_init_script("""const open = indexedDB.open.bind(indexedDB);
      indexedDB.open = (...names) => {
        const request = open(...names);
        const released = new Promise((resolve) => { window.release = resolve });
        const set = (then) => request.addEventListener("success", () => released.then(then));
        return Object.defineProperty(request, "onsuccess", { set });
      }""")
    app.reload().earlier()
    expect(app["#shelf-state"]).to_contain_text("Reading what is kept")
    app.page.evaluate("release()")
    expect(app.holds(*B).earlier()).to_have_count(1)


def test_undo_restores_the_options(app):
    fragment = app.enter(*B).tick("Hide the answer").copied("Copy link").removeprefix(app.url)
    app.enter(*A).tick("Hide the answer").visit(fragment).holds(*B).undo()
    expect(app.holds(*A)["#hide"]).to_have_attribute("aria-pressed", "false")


def test_a_double_click_removes_one_puzzle_and_undo_leaves_the_one_in_hand(app):
    expect(app.enter(*A).enter(*B).enter(*C).earlier()).to_have_count(2)
    app["#drafts .round"].first.dblclick()
    expect(app.earlier()).to_have_count(1)
    app.keeps(A, C)["#drafts"].get_by_text("Undo").click()
    expect(app.earlier()).to_have_count(2)
    app.holds(*C).keeps(A, B, C)


def test_all_puzzles_go_into_a_file_and_come_back(new_app):
    app = new_app(script="navigator.storage.persist = async () => { window.wasAsked = true }")
    app.enter(*A).enter(*B).upload("Dictionary file", "mine.txt", b"xo\n").earlier()
    assert app.page.evaluate("window.wasAsked")
    saved = app.saved("Save all")
    fresh = new_app().enter(*C).upload("File of saved puzzles", "saved.json", saved)
    expect(fresh.earlier()).to_have_count(2)
    fresh.drop("h1", {"saved.json": saved.decode()})
    expect(fresh["#toast"]).to_contain_text("here already")
    expect(fresh.holds(*C).keeps(A, B, C).options()["#dictionaries"]).to_contain_text("mine.txt")
    fresh.upload("File of saved puzzles", "cut.json", saved[:-9], state="error")
    expect(fresh.alert).to_contain_text("cut short")
