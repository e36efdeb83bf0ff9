"""The built site, served under a subpath, in Chromium. `python build.py test` builds it and finds the browser."""

import os
import shutil
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from app import App
from sitebuild import server
from sitebuild.tools import DIST

expect.set_options(timeout=30_000)
os.environ["FONTCONFIG_FILE"] = str(Path(__file__).with_name("fonts.conf"))  # every browser inherits it

# Otherwise every new profile draws an address bar that nobody sees, and draws it on an emulated graphics card.
_LEAN = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PaintHolding"]
# A test is over before it gains from Python being compiled a second time, for speed.
_LEAN += ["--js-flags=--liftoff-only --wasm-lazy-validation"]
_FONTS = {
    "usual": "",
    "tall": '{ sizeAdjust: "90%", ascentOverride: "150%", descentOverride: "70%" }',
    "wide": '{ sizeAdjust: "115%" }',
}
_RESHAPE = """document.fonts.add(new FontFace("Other", "local('DejaVu Sans')", %s));
addEventListener("DOMContentLoaded", () => { document.documentElement.style.fontFamily = "Other, system-ui" });"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        program = os.environ.get("CHROMIUM") or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=program, args=_LEAN)


@pytest.fixture
def site(tmp_path):
    """A copy of the site on a server of its own. `site.broken` maps the end of a path to what is sent instead.

    `site.asked` lists the paths that were asked for. The readers are held back while `site.flowing` is not set.
    """
    broken, asked, flowing = {}, [], threading.Event()
    flowing.set()

    class Handler(server.Handler):
        def do_GET(self):
            asked.append(self.path)
            if "/readers/" in self.path:
                flowing.wait(60)
            replies = [reply for ending, reply in broken.items() if self.path.endswith(ending)]
            if not replies:
                return super().do_GET()
            self.close_connection = True
            return self.wfile.write(replies[0])

    folder = tmp_path / "www" / "games" / "solver"
    shutil.copytree(DIST, folder)
    running = server.make(tmp_path / "www", handler=Handler)
    threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
    running.url, running.folder, running.broken = (
        f"http://localhost:{running.server_port}/games/solver/",
        folder,
        broken,
    )
    running.asked, running.flowing = asked, flowing
    yield running
    running.shutdown()
    running.server_close()
    shutil.rmtree(folder)


@pytest.fixture(params=_FONTS)
def each_font(request):
    """Runs a test of the layout again as if the system's font had another shape. This is the script for that."""
    shape = _FONTS[request.param]
    return _RESHAPE % shape if shape else ""


@pytest.fixture
def new_app(browser, site, request):
    """Opens the page in a new profile. Every test fails on a script error or a request to another origin."""
    apps = []

    def open_app(*, script="", wait=True, **options):
        options = {"service_workers": "block", "viewport": {"width": 1280, "height": 800}} | options
        options.setdefault("reduced_motion", "reduce")
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
        context.add_init_script(script)
        if "each_font" in request.fixturenames:
            context.add_init_script(request.getfixturevalue("each_font"))
        apps.append(App(context.new_page(), site.url))
        return apps[-1].visit(wait=wait)

    yield open_app
    for app in apps:
        app.page.context.close()
    assert [problem for app in apps for problem in app.problems] == []


@pytest.fixture
def app(new_app):
    return new_app()
