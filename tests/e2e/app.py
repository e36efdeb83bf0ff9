"""The page, as the tests use it."""

from pathlib import Path

from playwright.sync_api import expect


class App:
    def __init__(self, page, url):
        self.page, self.url, self.problems = page, url, []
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

    def upload(self, label, name, data, state="solved"):
        self.page.get_by_label(label).set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
        return self.until(state)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def options(self):
        self["#options"].evaluate("(fold) => { fold.open = true }")
        return self

    def tick(self, label):
        self.options().page.get_by_label(label).click()
        return self.until("solved")

    def word(self, text):
        return self[".word"].filter(has=self.page.get_by_text(text, exact=True))

    def copied(self, name):
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.button(name).click()
        expect(self["#toast"]).to_contain_text("Copied")
        self.button("Dismiss").click()
        return self.page.evaluate("navigator.clipboard.readText()")

    def saved(self, name):
        with self.page.expect_download() as download:
            self.button(name).click()
        return Path(download.value.path()).read_bytes()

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
          const cells = Array.from({ length: width * height }, (_, at) => [Math.floor(at / width) + 1, at % width + 1]);
          return cells.filter(([y, x]) => paths.some((path) => path.isPointInFill(new DOMPoint(x - 0.5, y - 0.5))));
        }"""
        return [tuple(cell) for cell in self[f"#outlines {selector}"].evaluate_all(inside)]
