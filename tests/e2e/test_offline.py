"""The offline copy, and updates to it."""

import re
import time

from playwright.sync_api import expect

from sitebuild import tools


def cached(new_app):
    app = new_app(service_workers="allow")
    app.page.evaluate(
        "async () => { while (!navigator.serviceWorker.controller) await new Promise((r) => setTimeout(r, 50)) }"
    )
    return app


def keeps_reader_of(app, version):
    kept = """async () => {
      const name = (await caches.keys()).find((name) => name.includes("readers"));
      const kept = name ? await (await caches.open(name)).keys() : [];
      return kept.map(({ url }) => url);
    }"""
    wanted, deadline = [f"{app.url}{version}/readers/pictures.zip"], time.monotonic() + 30
    while app.page.evaluate(kept) != wanted and time.monotonic() < deadline:
        app.page.wait_for_timeout(100)
    assert app.page.evaluate(kept) == wanted


def test_after_one_visit_it_works_offline(new_app, site):
    app = cached(new_app)
    site.broken[""] = b""
    app.page.context.set_offline(True)
    app.reload().upload("Grid file", "grid.txt", "owlés\nhawks\nwrens\n\nowl\nhawk\nwren\nwhale".encode("cp1252"))
    assert app.board == ["OWLés", "HAWKs", "WRENs"]


def test_it_can_be_installed(app):
    session = app.page.context.new_cdp_session(app.page)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], app.url)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_an_update_comes_whole(new_app, site):
    app = cached(new_app).enter("cat", "cat")
    (old,) = site.folder.glob("static-*")
    app.page.get_by_label("Photo", exact=True).dispatch_event("pointerdown")  # which fetches a reader
    keeps_reader_of(app, old.name)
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
    app.visit("#v1.x").button("New").click()
    app.page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})")
    expect(app.button("Reload")).to_be_visible()
    expect(app["#toast"]).to_contain_text("damaged")  # the news wipes out neither an error nor an Undo
    app["#toast"].get_by_text("Undo").click()
    app.until("solved").page.evaluate("history.replaceState(null, '', location.pathname)")
    with app.page.expect_navigation():
        app.button("Reload").click()
    assert app.until("solved").board == ["CAT"]
    assert versions() == {"static-next"}
    keeps_reader_of(app, "static-next")
