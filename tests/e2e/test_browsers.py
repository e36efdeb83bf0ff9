"""What must hold in every engine. `python build.py test` installs the browsers where it can."""

import contextlib
import os
import re
import threading

import pytest

import stock
from photos import photo
from sitebuild import browsers, server

in_both = pytest.mark.parametrize("engine", ["firefox", "webkit"])


@pytest.fixture
def launch(tmp_path_factory):
    def start(engine, preferences=None):
        program = browsers.find(engine)
        if not program:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{engine} is not installed")
        home = tmp_path_factory.mktemp(engine)
        if engine == "webkit":
            return running.enter_context(stock.webkit(program, home))
        return running.enter_context(stock.firefox(program, home, preferences or {}))

    with contextlib.ExitStack() as running:
        yield start


def type_a_puzzle(page):
    page.click("#new")
    page.until("document.getElementById('grid').value === ''")
    page.type("#grid", "owl\nxyz")
    page.type("#words", "owl")
    return page.solved("OWLxyz")


@in_both
def test_solve_open_a_file_reload_and_copy_a_link(launch, site, tmp_path, engine):
    page = type_a_puzzle(launch(engine).visit(site.url))
    assert page.evaluate("getComputedStyle(document.querySelector('#board span')).color") == "rgb(196, 22, 28)"

    (tmp_path / "puzzle.txt").write_bytes("cafés\nowlxy\n\ncafé\nowl".encode("cp1252"))
    page.type("#grid-file", str(tmp_path / "puzzle.txt"))
    board = page.until("/caf/i.test(document.getElementById('board').textContent)").solved().read("#board")
    assert board.lower() == "cafésowlxy"
    assert page.reload().read("#board") == board

    page.click("#exports summary")
    page.click("#exports button")
    page.says("/Copied/").click("#new")
    page.until("document.getElementById('grid').value === ''").type("#words", stock.CONTROL + "v")
    assert page.solved(board).read("#grid", "value").startswith("cafés")  # a pasted link opens its puzzle


def test_firefox_keeps_the_puzzle_and_its_option_over_a_reload(launch, site):
    page = type_a_puzzle(launch("firefox").visit(site.url))
    page.click("#options > summary")
    page.click("#wrap")
    page.solved().reload()
    assert (page.read("#grid", "value"), page.read("#words", "value")) == ("owl\nxyz", "owl")
    assert (page.read("#board"), page.read("#wrap", "checked")) == ("OWLxyz", True)


def test_firefox_solves_with_cookies_blocked(launch, site):
    page = launch("firefox", {"network.cookie.cookieBehavior": 2}).visit(site.url)
    page.until("/nothing is kept/.test(document.getElementById('storage').textContent)")
    assert type_a_puzzle(page).has_no_error()


@in_both
def test_it_works_offline(launch, site, tmp_path, engine):
    page = launch(engine).visit(site.url).until("navigator.serviceWorker.controller")
    site.broken[""] = b""
    (tmp_path / "puzzle.txt").write_bytes("cafés\nowlxy\n\nowl\nhawk\nwren\nwhale".encode("cp1252"))
    page.reload().type("#grid-file", str(tmp_path / "puzzle.txt"))
    assert page.until("/caf/i.test(document.getElementById('board').textContent)").solved().has_no_error()


@in_both
def test_a_photo_is_read_and_kept(launch, site, tmp_path, engine):
    image, rows, _ = photo(1)
    image.convert("RGB").save(tmp_path / "photo.jpg")
    page = launch(engine).visit(site.url)
    page.type("#photo-file", str(tmp_path / "photo.jpg"))
    is_drawn = "document.querySelector('#photo:not([hidden]) ~ #outlines .match')"
    assert page.until(is_drawn).solved().read("#board").upper() == "".join(rows).upper()
    assert page.reload().until(is_drawn).has_no_error()


@pytest.fixture
def other_origin(tmp_path):
    """A second server. `asked` lists the paths that reached it."""

    class Handler(server.Handler):
        def do_GET(self):
            running.asked.append(self.path)
            self.send_error(404)

    with server.make(tmp_path, handler=Handler) as running:
        running.asked = []
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


@pytest.mark.parametrize("engine", ["chromium", "firefox", "webkit"])
def test_the_policy_holds_in_the_worker(launch, request, site, other_origin, engine):
    # This request is synchronous, so it is over before the first answer.
    attempt = f"""try {{
      const request = new XMLHttpRequest();
      request.open("GET", "http://127.0.0.1:{other_origin.server_port}/leak", false);
      request.send();
    }} catch {{}}"""
    (worker,) = site.folder.glob("*/runtime/worker.js")
    worker.write_text(worker.read_text("utf-8") + attempt, "utf-8")
    unguarded, count = re.subn("Content-Security-Policy", "none", (site.folder / "index.html").read_text("utf-8"))
    assert count == 1
    (site.folder / "unguarded.html").write_text(unguarded, "utf-8")

    def visit(name):
        if engine != "chromium":
            return page.visit(site.url + name)
        page.goto(site.url + name)
        return page.wait_for_selector("[data-state=solved]")

    if engine == "chromium":
        page = request.getfixturevalue("browser").new_page()
        request.addfinalizer(page.close)
    else:
        page = launch(engine)
    visit("")
    assert other_origin.asked == []
    visit("unguarded.html")
    assert "/leak" in other_origin.asked
