import pytest
from playwright.sync_api import expect

NOT_FOUND = b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n"
SCRIPT = b"HTTP/1.1 200 OK\r\nContent-Type: text/javascript\r\n\r\n"
CUT_SHORT = b"HTTP/1.1 200 OK\r\nContent-Type: application/wasm\r\nContent-Length: 99999\r\n\r\n\0asm\1\0\0\0"


@pytest.mark.parametrize(
    ("ending", "reply"),
    [
        (".wasm", NOT_FOUND),
        (".wasm", CUT_SHORT),
        (".wasm", b""),
        ("python.zip", NOT_FOUND),
        ("pyodide.asm.js", b""),
        ("pyodide-lock.json", b""),
        ("worker.js", NOT_FOUND),
        ("english.txt", NOT_FOUND),
        ("main.js", NOT_FOUND),
    ],
    ids=lambda value: value if isinstance(value, str) else f"{len(value)} bytes",
)
def test_a_failed_download_offers_a_retry_that_keeps_the_input(new_app, site, ending, reply):
    site.broken[ending] = reply
    app = new_app(wait=False).until("error").enter("cat\nxyz", "cat", state="error")
    expect(app.alert).to_contain_text("could not be downloaded")
    site.broken.clear()
    app.button("Try again").click()
    assert app.until("solved").board == ["CAT", "xyz"]
    app.problems.clear()  # Pyodide also reports some of these as uncaught errors


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("throw new Error('broken');", ""),
        ("const broken = ;", ""),
        ("await Promise.reject(new Error('broken'));", ""),
        ("", "\nthrow new Error('broken')"),  # by then it has begun to solve
    ],
)
def test_an_exception_while_the_modules_start_is_shown(new_app, site, before, after):
    (file,) = site.folder.glob("*/main.js")
    site.broken["main.js"] = SCRIPT + before.encode() + file.read_bytes() + after.encode()
    app = new_app(wait=False).begun() if after else new_app(wait=False)
    app.until("error").enter("cat\nxyz", "cat", state="error")
    if after:
        expect(app["#report"]).to_contain_text('"cat"')
    expect(app.until("error").alert).to_contain_text("The page could not start.")
    expect(app.alert).to_be_visible()
    site.broken.clear()
    with app.page.expect_navigation():
        app.button("Try again").click()
    assert app.until("solved").board == ["CAT", "xyz"]
    app.problems.clear()


def test_a_rejection_that_stops_the_start_is_shown(new_app, site):
    site.broken["main.js"] = SCRIPT + b"Promise.reject(new Error('broken'))"
    app = new_app(wait=False).until("error")
    expect(app.alert).to_have_text("The page could not start. Error: broken")
    app.problems.clear()


def test_a_rejection_that_the_page_gets_over_leaves_it_working(new_app):
    app = new_app(script="addEventListener('DOMContentLoaded', () => Promise.reject(new Error('passing')))")
    expect(app.alert).to_have_count(0)
    assert set(app.problems) == {"passing"}
    app.problems.clear()


def test_a_file_waits_for_the_retry(app, site):
    site.broken["decoding.zip"] = b""
    app.upload("Grid file", "grid.txt", b"cats\n\ncat", state="error")
    site.broken.clear()
    app.button("Try again").click()
    assert app.until("solved").board == ["CATs"]


def test_a_server_that_does_not_know_wasm(new_app, site):
    (wasm,) = site.folder.glob("*/*/pyodide*.wasm")
    site.broken[".wasm"] = b"HTTP/1.1 200 OK\r\nContent-Type: application/octet-stream\r\n\r\n" + wasm.read_bytes()
    expect(new_app()["#status"]).to_contain_text("Found all")


def test_a_crashed_worker(app):
    app.enter("cat\nxyz", "cat")
    app.page.workers[0].evaluate("setTimeout(() => { throw new Error('crash') })")
    expect(app.until("error").alert).to_contain_text("crashed")
    app.button("Try again").click()
    assert app.until("solved").board == ["CAT", "xyz"]
    app.problems.clear()


def test_adding_a_word_does_not_need_the_worker_that_discovered_it(app):
    app.enter("qsunsetzx\njkvwqzxjk\nxelppaqzv")
    crash_once = """() => {
      const send = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function () {
        Worker.prototype.postMessage = send;
        setTimeout(() => this.dispatchEvent(new Event("error")));
      };
    }"""
    expect(app.choose("apple")["#counting"]).to_be_visible()
    app.page.evaluate(crash_once)
    app.button("Add to the list").click()
    app.until("error").button("Try again").click()
    expect(app.until("solved").words).to_have_value("apple")


def test_from_a_file_it_says_how_to_serve_it(browser, site):
    page = browser.new_page()
    page.goto((site.folder / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("python build.py serve")
    page.close()


def test_the_policy_blocks_other_origins_and_inline_scripts(app, site):
    attempt = """(other) => new Promise((resolve) => {
      const blocked = [];
      document.onsecuritypolicyviolation = (event) => blocked.push(event.effectiveDirective) > 1 && resolve(blocked);
      document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
      fetch(other).catch(() => {});
    })"""
    assert sorted(app.page.evaluate(attempt, site.url.replace("localhost", "127.0.0.1"))) == [
        "connect-src",
        "script-src-elem",
    ]
    app.problems.clear()
