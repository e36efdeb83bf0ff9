"""The page, as the tests use it."""

import re
import time
from pathlib import Path

from playwright.sync_api import expect

FIXTURES = Path(__file__).parents[1] / "fixtures"
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
_DROP = """([selector, files]) => {
  const dataTransfer = new DataTransfer();
  for (const [name, content] of Object.entries(files)) {
    dataTransfer.items.add(new File([Array.isArray(content) ? new Uint8Array(content) : content], name));
  }
  document.querySelector(selector).dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
_KEPT = """() => new Promise((resolve) => {
  indexedDB.open("wordsquare").onsuccess = ({ target: { result: database } }) => {
    const drafts = database.transaction("kept").objectStore("kept").getAll(IDBKeyRange.bound("draft-", "draft."));
    drafts.onsuccess = () => resolve(drafts.result.map(({ grid, words }) => [grid, words]), database.close());
  };
})"""


class App:
    def __init__(self, page, url, problems=None):
        self.page, self.url, self.problems = page, url, [] if problems is None else problems
        self.grid, self.words = page.get_by_label("Grid", exact=True), page.get_by_label("Words", exact=True)
        self.alert = page.get_by_role("alert")
        origin = "/".join(url.split("/")[:3])
        page.on("pageerror", lambda error: self.problems.append(error.message))
        page.on("console", lambda message: "Content Security Policy" in message.text and self.problems.append(message))
        page.context.on("request", lambda request: origin + "/" in request.url or self.problems.append(request.url))

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def visit(self, fragment="", *, wait=True):
        self.page.goto(self.url + fragment)
        return self.until("solved") if wait else self

    def reload(self):
        self.page.reload()
        return self.until("solved")

    def until(self, state):
        expect(self["html"]).to_have_attribute("data-state", state)
        return self

    def begun(self):
        """Until the first puzzle is in its fields. If it came in the middle of a fill(), that would add to it."""
        expect(self.grid).not_to_have_value("")
        return self

    def settled(self):
        expect(self["html"]).to_have_attribute("data-state", re.compile("solved|error"))
        return self

    def tab(self, *, wait=True):
        """Another tab of the same profile."""
        return App(self.page.context.new_page(), self.url, self.problems).visit(wait=wait)

    def close(self):
        self.page.close()
        return self

    def enter(self, grid, words="", state="solved"):
        self.grid.fill(grid)
        self.words.fill(words)
        return self.until(state)

    def paste(self, grid, words=""):
        """For texts that are too large for fill()."""
        paste = "(field, text) => { field.value = text; field.dispatchEvent(new Event('input')) }"
        self.words.evaluate(paste, words)
        self.grid.evaluate(paste, grid)
        return self

    def paste_at(self, field, text):
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        field.press("ControlOrMeta+v")
        return self

    def paste_over(self, field, text):
        field.select_text()
        return self.paste_at(field, text)

    def type(self, field, text):
        field.press("ControlOrMeta+End")
        field.press_sequentially(text)
        return self

    def drop(self, selector, files):
        files = {name: list(content) if isinstance(content, bytes) else content for name, content in files.items()}
        self.page.evaluate(_DROP, [selector, files])
        return self

    def holds(self, grid, words):
        expect(self.grid).to_have_value(grid)
        expect(self.words).to_have_value(words)
        return self.settled()

    def earlier(self):
        return self.unfold("#earlier")["#drafts b"]

    def unfold(self, selector):
        self[selector].evaluate_all("(folds) => folds.forEach((fold) => { fold.open = true })")
        return self

    def undo(self):
        self["#undo"].click()
        return self

    def check(self):
        self.button("Check").click()
        return self.settled()

    def kept(self):
        """The grid and words of every draft in the store."""
        return sorted(map(tuple, self.page.evaluate(_KEPT)))

    def keeps(self, *puzzles):
        deadline = time.monotonic() + 10
        while self.kept() != sorted(puzzles) and time.monotonic() < deadline:
            self.page.wait_for_timeout(50)
        assert self.kept() == sorted(puzzles)
        return self

    def upload(self, label, name, data, state="solved"):
        self.page.get_by_label(label, exact=True).set_input_files(
            {"name": name, "mimeType": "text/plain", "buffer": data}
        )
        return self.until(state)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def options(self):
        return self.unfold("#options, #rare")

    def tick(self, label):
        self.options().page.get_by_label(label).click()
        return self.until("solved")

    def word(self, text):
        return self[".word"].filter(has=self.page.get_by_text(text, exact=True))

    def choose(self, text):
        self.word(text).click()
        return self

    def copied(self, name):
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.unfold("#exports, #leftovers").button(name).click()
        self["#toast div"].filter(has_text="Copied").get_by_label("Dismiss").click()
        return self.page.evaluate("navigator.clipboard.readText()")

    def saved(self, name):
        with self.page.expect_download() as download:
            self.unfold("#exports").button(name).click()
        return Path(download.value.path()).read_bytes()

    def at(self, row, column):
        """The middle of a cell of the board, on the screen."""
        box = self["#board [role=row]"].nth(row - 1).locator("span").nth(column - 1).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def drag(self, start, end):
        self.page.mouse.move(**self.at(*start))
        self.page.mouse.down()
        self.page.mouse.move(**self.at(*end), steps=4)
        self.page.mouse.up()
        return self

    def retype(self, row, column, letter):
        self["#board"].focus()
        for key in (
            ["Escape", "Home", "Home", "PageUp", "PageUp"] + ["ArrowDown"] * (row - 1) + ["ArrowRight"] * (column - 1)
        ):
            self.page.keyboard.press(key)
        self.page.keyboard.press(letter)
        return self.until("solved")

    def zoom(self):
        """How many times the board or its picture is as wide as its frame."""
        return self["#frame"].evaluate("(frame) => frame.scrollWidth / frame.clientWidth")

    @property
    def texts(self):
        return self.grid.input_value(), self.words.input_value()

    @property
    def board(self):
        return self["#board [role=row]"].all_text_contents()

    @property
    def report(self):
        return self["#report"].text_content()

    def outlined(self, selector):
        """The cells, as (row, column), whose centres lie inside the outlines that a selector picks."""
        inside = """(paths) => {
          const { width, height } = document.getElementById("outlines").viewBox.baseVal;
          const holds = (path, at) => (path.matches(".trail") ? path.isPointInStroke(at) : path.isPointInFill(at));
          const cells = Array.from({ length: width * height }, (_, at) => [Math.floor(at / width) + 1, at % width + 1]);
          return cells.filter(([y, x]) => paths.some((path) => holds(path, new DOMPoint(x - 0.5, y - 0.5))));
        }"""
        return [tuple(cell) for cell in self[f"#outlines {selector}"].evaluate_all(inside)]
