"""Pictures and documents in the page. Each test is a whole errand, since starting a reader takes a while."""

import base64
import gzip
import io
import json
import re

import docx
import openpyxl
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

import papers
from app import FIXTURES, PHONE
from photos import CELL, photo
from sitebuild.tools import DIST

ROWS, OTHER_ROWS = (
    ["OWLXQZ", "JKVBQX", "WRENZK", "QXJVKB", "ZCROWJ"],
    ["FOXQZJ", "KVBQXZ", "HAREJK", "ZQXJVK", "QMOLEZ"],
)


def file_of(image, kind="JPEG", **options):
    image.convert("RGB").save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def list_of(words):
    sheet = Image.new("L", (700, 80 * len(words)), "white")
    ImageDraw.Draw(sheet).text((40, 20), "\n".join(words), font_size=44, spacing=24)
    return sheet


def reads(app, rows, words):
    assert [row.upper() for row in app.until("solved").board] == [row.upper() for row in rows]
    assert sorted(app.words.input_value().upper().split("\n")) == sorted(word.upper() for word in words)
    return app


def drag(app, selector, start, end):
    box = app[selector].bounding_box()
    for (x, y), act in (start, app.page.mouse.down), (end, app.page.mouse.up):
        app.page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
        act()


def saved_pictures(app):
    app.earlier()
    records = json.loads(app.saved("Save all"))["records"]
    return [Image.open(io.BytesIO(base64.b64decode(one["jpeg"]))) for one in records.values() if "jpeg" in one]


def test_a_photo_is_chosen_mended_hinted_and_kept(new_app):
    image, rows, words = photo(1)
    # As a phone stores it: large, on its side, and with a note of the turn and of the camera.
    exif = Image.Exif()
    exif.update({0x112: 6, 0x110: "A camera"})
    large = image.resize((3000, 3000 * image.height // image.width)).rotate(90, expand=True)
    app = reads(new_app(**PHONE).upload("Photo", "IMG.txt", file_of(large, exif=exif)), rows, words)
    expect(app["#photo"]).to_be_in_viewport(ratio=0.99)

    # The middle of a word's outline on the photo is one of that word's cells.
    app.word(words[0]).tap()
    lit = app["#outlines .lit"].first.bounding_box()
    assert lit["width"] + lit["height"] > 150
    app.button("Close").tap()
    app.page.evaluate("scrollTo(0, 0)")
    lit = app["#outlines .match"].first.bounding_box()
    app.page.touchscreen.tap(lit["x"] + lit["width"] / 2, lit["y"] + lit["height"] / 2)
    expect(app["#detail"]).to_contain_text(app[".word b"].first.text_content())
    expect(app["#piece"]).to_be_visible()
    app.page.get_by_label("The right letter").fill("é")
    expect(app["#board"]).to_contain_text("é", ignore_case=True)
    assert app.until("solved").grid.input_value().upper().count("É") == 1

    app.page.get_by_label("Hide the answer").click()
    expect(app["#outlines .match"]).to_have_count(0)
    app.choose(words[1]).button("Hint").tap()
    expect(app.reload()["#outlines .hint"]).to_be_visible()
    app.button("Board").tap()
    expect(app["#photo"]).to_be_hidden()
    expect(app["#outlines .hint"]).to_be_visible()

    (kept,) = saved_pictures(app)
    assert max(kept.size) == 2000 and not kept.getexif()
    assert (kept.width > kept.height) == (image.width > image.height)
    assert len(app.copied("Copy link")) < 1000


def test_a_stored_picture_with_doubts_through_removal_and_undo(app):
    asked = []
    app.page.context.on("request", lambda request: asked.append(request.url))
    app.upload("File of saved puzzles", "all.json", (FIXTURES / "picture-v1.json").read_bytes())
    app.earlier().click()
    expect(app["#outlines .doubt"]).to_have_count(2)
    app.button("Check 2 letters").click()
    app.button("Make it O").click()
    expect(app["#status"]).to_have_text("Found the word")
    app.until("solved").button("Next doubtful letter").click()
    app.button("Keep Z").click()
    expect(app["#outlines .doubt"]).to_have_count(0)
    assert app.until("solved").board == ["OWL", "xyz"]

    app.button("Sample").click()
    expect(app["#photo"]).to_be_hidden()
    app["#drafts .round"].click()
    app.keeps(app.texts)
    assert app.page.evaluate(PICTURES) == 0
    app["#drafts"].get_by_text("Undo").click()
    app.earlier().click()
    expect(app["#photo:visible ~ #outlines .match"]).to_have_count(1)
    assert len(saved_pictures(app)) == 1
    assert not [url for url in asked if "/readers/" in url]


PICTURES = """() => new Promise((resolve) => {
  indexedDB.open("wordsquare").onsuccess = ({ target: { result: database } }) => {
    const count = database.transaction("kept").objectStore("kept").count(IDBKeyRange.bound("picture-", "picture."));
    count.onsuccess = () => resolve(count.result, database.close());
  };
})"""
COPY = """(bytes) => navigator.clipboard.write([
  new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) }),
])"""


def test_pictures_are_pasted_dropped_and_cropped(app):
    (first, rows, words), (second, other_rows, other_words) = photo(2), photo(3)
    app.page.evaluate(COPY, list(file_of(first.convert("L"), "PNG")))
    app.grid.press("ControlOrMeta+v")
    expect(app["#photo"]).to_be_visible()
    reads(app, rows, words)

    both = Image.new("RGB", (2 * max(first.width, second.width), max(first.height, second.height)), "white")
    both.paste(first)
    both.paste(second, (both.width // 2, 0))
    app.drop("header", {"both": file_of(both, "WEBP", quality=90)}).until("solved")
    for start, end, wanted in ((0.99, 0.99), (0.5, 0), other_rows), ((0.01, 0.01), (0.5, 1), rows):
        app.button("Crop").click()
        expect(app["#stage"]).to_be_visible()
        drag(app, "#stage-picture", start, end)
        assert [row.upper() for row in app.until("solved").board] == [row.upper() for row in wanted]

    reads(app.upload("Words file", "list.gif", file_of(list_of(other_words), "GIF")), rows, other_words)
    expect(app["#photo"]).to_be_visible()


def test_pictures_that_cannot_be_read_lose_nothing(app):
    app.enter("cat\nxyz", "cat")
    message = Image.new("L", (800, 600), "white")
    ImageDraw.Draw(message).text((40, 40), "See you at the station at six.\nBring the tickets, please!", font_size=40)
    app.upload("Photo", "message.png", file_of(message, "PNG"), state="error")
    expect(app.alert).to_contain_text("message.png")
    expect(app["#status"]).to_have_text("Drag a box round the grid")
    drag(app, "#stage-picture", (0.1, 0.02), (0.9, 0.5))
    expect(app.until("error")["#stage-box"]).to_be_visible()

    Image.new("1", (10_001, 10_000)).save(huge := io.BytesIO(), "PNG")
    expect(app.upload("Photo", "huge.png", huge.getvalue(), state="error").alert).to_contain_text("100 megapixels")
    expect(app.upload("Photo", "cut.jpg", b"\xff\xd8\xff\xe0", state="error").alert).to_contain_text("damaged")
    app.button("Back to the puzzle").click()
    assert app.until("solved").board == ["CAT", "xyz"]


def test_the_reader_is_cancelled_fails_is_retried_and_then_works_offline(new_app, site):
    (image, rows, words), (other, other_rows, other_words) = photo(4), photo(5)
    app = new_app(service_workers="allow")
    app.page.wait_for_function("() => navigator.serviceWorker.controller")
    assert not [path for path in site.asked if "/readers/" in path]

    site.broken["pictures.zip"] = b"HTTP/1.1 200 OK\r\n\r\n<p>Log in to use this network."
    app.upload("Photo", "a.jpg", file_of(image), state="error")
    assert app.enter("cat\nxyz", "cat").board == ["CAT", "xyz"]  # text does not wait for it
    site.flowing.clear()
    app.upload("Photo", "a.jpg", file_of(image), state="solving")
    expect(app["#stage-picture"]).to_be_visible()
    app.button("Cancel").click()
    assert app.until("solved").board == ["CAT", "xyz"]
    site.flowing.set()

    expect(app.upload("Photo", "a.jpg", file_of(image), state="error").alert).to_contain_text("could not be downloaded")
    site.broken.clear()
    app.button("Try again").click()
    reads(app, rows, words)

    site.broken[""] = b""
    app.page.context.set_offline(True)
    reads(app.reload().upload("Photo", "b.jpg", file_of(other)), other_rows, other_words)


def test_a_picture_is_read_once_the_worker_that_decodes_it_has_come(app, site):
    image, rows, words = photo(4)
    site.broken["darkroom.js"] = b""
    expect(app.upload("Photo", "a.jpg", file_of(image), state="error").alert).to_contain_text("could not be downloaded")
    site.broken.clear()
    app.button("Try again").click()
    reads(app, rows, words)


def test_a_list_that_comes_first_is_the_photos(app):
    image, rows, words = photo(8)
    app.button("New").click()
    app.words.fill(words[0])
    reads(app.upload("Photo", "a.jpg", file_of(image)), rows, words[:1])

    image, rows, words = photo(9)
    grid = image.crop((0, 0, image.width, 130 + len(rows) * CELL + 15))
    reads(app.drop("header", {"list": file_of(list_of(words)), "grid": file_of(grid)}), rows, words)


def test_a_list_that_does_not_fit_gives_way_to_the_photos_own(app):
    image, rows, words = photo(8)
    typed = app.type(app.words, "x").words.input_value()
    expect(reads(app.upload("Photo", "a.jpg", file_of(image)), rows, words)["#photo"]).to_be_visible()
    app.undo()
    expect(app.words).to_have_value(typed)


# Types into Words at the moment when the grid is on show and the list is not yet read.
TYPE_MEANWHILE = """() => new MutationObserver((_, observer) => {
  const [status, words, result] = ["status", "words", "result"].map((id) => document.getElementById(id));
  if (status.textContent !== "Reading the list…" || !result.querySelector("#answer:not(.outdated)")) return;
  observer.disconnect();
  window.shown = result.innerText + document.getElementById("notes").innerText;
  words.value = "zebra";
  words.dispatchEvent(new InputEvent("input", { inputType: "insertText", bubbles: true }));
}).observe(document.getElementById("result"), { subtree: true, childList: true, attributes: true })"""


def test_while_the_list_is_read_the_last_answer_is_gone_and_typing_stands(app):
    image, rows, words = photo(8)
    app.page.evaluate(TYPE_MEANWHILE)
    reads(app.upload("Photo", "a.jpg", file_of(image)), rows, ["zebra"])
    assert not re.search("(?i)comet|faults|unused|9 × 9", app.page.evaluate("shown"))
    app.button("Use it").click()
    expect(reads(app, rows, words)["#photo"]).to_be_visible()


def test_documents(app):
    book = Canvas(pdf := io.BytesIO())
    for rows, words in (ROWS, ["owl", "wren", "crow"]), (OTHER_ROWS, ["fox", "hare", "mole"]):
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                book.drawCentredString(100 + 24 * x, 700 - 24 * y, letter)
        for y, word in enumerate(words):
            book.drawString(100, 500 - 16 * y, word)
        book.showPage()
    book.save()
    reads(app.upload("Grid file", "book.pdf", pdf.getvalue()), ROWS, ["owl", "wren", "crow"])
    app.button("Next puzzle").click()
    reads(app, OTHER_ROWS, ["fox", "hare", "mole"])

    sheets = openpyxl.Workbook()
    for word in "hare", "vole":
        sheets.active.append([word])
    sheets.save(xlsx := io.BytesIO())
    reads(app.upload("Words file", "list.xlsx", xlsx.getvalue()), OTHER_ROWS, ["hare", "vole"])

    image, rows, words = photo(6)
    scan = Canvas(pdf := io.BytesIO(), image.size)
    scan.drawImage(ImageReader(image), 0, 0)
    scan.save()
    expect(reads(app.drop("header", {"scan": pdf.getvalue()}), rows, words)["#photo"]).to_be_visible()
    expect(app["#book"]).to_be_hidden()

    image, rows, words = photo(7)
    letter = docx.Document()
    letter.add_picture(io.BytesIO(file_of(image)))
    letter.save(word_file := io.BytesIO())
    expect(reads(app.upload("Grid file", "a.docx", word_file.getvalue()), rows, words)["#photo"]).to_be_visible()


def test_a_pdf_whose_font_swaps_letters_is_read_as_it_is_shown(app):
    app.upload("Open", "a.pdf", papers.with_false_font("LX", "XL", "Vera"), state="solving").settled()
    assert [row.upper() for row in app.board] == papers.GRID


@pytest.mark.parametrize(("reader", "most"), [("pictures", 4_500_000), ("pdf", 3_000_000)])
def test_a_reader_is_small(reader, most):
    (archive,) = DIST.glob(f"static-*/readers/{reader}.zip")
    assert len(gzip.compress(archive.read_bytes())) <= most
