// Taking the answer away: copy, save, print and share.

import { ask } from "../dialog.js";
import { byId, download, element, inputById, messageOf } from "../dom.js";
import { form, readForm } from "../input/form.js";
import { linkTo } from "../keeping/share.js";
import { call } from "../runtime/python.js";
import { toast } from "../toast.js";
import { answer } from "./answer.js";
import { boardPicture, toPng, toSvg, withKey } from "./drawing.js";
import { HintView } from "./hints.js";

function current() {
  const { view, details } = answer;
  if (!view || !details || !answer.isCurrent) throw new Error("There is no answer yet.");
  return { view, details };
}

/** Safari allows a write only during the click, so a text that takes time goes in as a promise.
 * @param {string | Promise<string>} text @param {string} message */
async function copy(text, message) {
  const blob = Promise.resolve(text).then((whole) => new Blob([whole], { type: "text/plain" }));
  blob.catch(() => {}); // reported below
  try {
    if (window.ClipboardItem) await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    else await navigator.clipboard.writeText(await text);
    toast(message);
  } catch {
    const field = /** @type {HTMLTextAreaElement} */ (element("textarea", { rows: "8", readonly: "" }, await text));
    field.setAttribute("aria-label", "Text to copy");
    ask("The browser does not allow copying here. Copy this yourself:", [field]);
    field.select();
  }
}

const table = () => current() && call("table");
const picture = () => boardPicture(current().view.scene(undefined), true);

/** It holds until the user does something else, since a phone lays the page out long after `print` has returned. */
let isPuzzleWanted = false;

/** The printed page is one picture, so that it always fits one sheet. */
function fillPaper() {
  try {
    const { view, details } = current();
    const isBare = isPuzzleWanted || view instanceof HintView;
    const scene = (isBare ? new HintView(view.solved, details, view.discovered, new Map()) : view).scene(undefined);
    const lines = details.key.map(([word, place]) => /** @type {[string, string]} */ ([word, isBare ? "" : place]));
    const title = element("h2", { dir: "auto" }, inputById("title").value.trim() || view.solved.title || "Word search");
    const legend = isBare ? "" : element("small", {}, "Answer key (row, column, direction)");
    const sheet = withKey(boardPicture({ ...scene, text: (cell) => view.letterAt(cell) }, false), lines);
    byId("paper").replaceChildren(title, legend, toSvg(sheet));
  } catch (error) {
    byId("paper").replaceChildren(messageOf(error));
  }
}

const ACTIONS = {
  "copy-unused": () => copy(current().details.unused, "Copied the unused letters."),
  "copy-report": () => copy(current().details.report, "Copied the report."),
  "save-report": () => download(current().details.report, "report.txt"),
  "copy-table": () => copy(table(), "Copied the answers table."),
  "save-table": async () => download(await table(), "answers.txt"),
  "save-svg": () => download(new XMLSerializer().serializeToString(toSvg(picture())), "board.svg", "image/svg+xml"),
  "save-png": async () => download(await toPng(picture()), "board.png", "image/png"),
  "print-puzzle": () => picture() && print(),
  "print-key": () => picture() && print(),
  async share() {
    const without = form.dictionary.name ? " Your dictionary is not in it." : "";
    await copy(linkTo(readForm()), `Copied a link that holds the puzzle.${without}`);
  },
};

for (const [id, action] of Object.entries(ACTIONS)) {
  byId(id).addEventListener("click", async () => {
    try {
      await action();
    } catch (error) {
      toast(messageOf(error));
    }
  });
}
for (const type of ["click", "keydown"]) {
  const note = (/** @type {Event} */ { target }) => {
    isPuzzleWanted = target === byId("print-puzzle");
  };
  addEventListener(type, note, { capture: true });
}
addEventListener("beforeprint", fillPaper);
matchMedia("print").addEventListener("change", ({ matches }) => matches && fillPaper());
