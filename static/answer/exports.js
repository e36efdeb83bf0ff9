// Taking the answer away: copy, save, print and share.

import { byId, element, messageOf } from "../dom.js";
import { form, readForm } from "../input/form.js";
import { linkTo } from "../keeping/share.js";
import { call } from "../runtime/python.js";
import { toast } from "../toast.js";
import { answer } from "./answer.js";
import { boardPicture, toPng, toSvg, withKey } from "./drawing.js";

function current() {
  const { view, details } = answer;
  if (!view || !details || document.documentElement.dataset.state !== "solved")
    throw new Error("There is no answer yet.");
  return { view, details };
}

/** @param {string} text @param {string} message */
async function copy(text, message) {
  try {
    await navigator.clipboard.writeText(text);
    toast(message);
  } catch {
    prompt("The browser does not allow copying here. Copy this yourself:", text);
  }
}

/** @param {BlobPart} content @param {string} name @param {string} type */
function save(content, name, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const table = () => current() && call("table");
const picture = (inColour = true) => boardPicture(current().view.scene(undefined), inColour);

/** The printed page is one picture, so that it always fits one sheet. */
function fillPaper() {
  try {
    const { view } = current();
    const lines = Array.from({ length: Math.min(view.main.shown, 5000) }, (_, place) => {
      const row = view.row(view.main, place);
      const where = row.kind === "missing" ? "" : row.place.replace(/row (\d+), column (\d+),?/, "$1, $2");
      const count = row.count === "1 time" ? "" : row.count.replace(/^(.*) times$/, "×$1");
      return /** @type {[string, string]} */ ([row.word, `${where} ${count}`.trim()]);
    });
    const title = readForm().options.hide
      ? ["Word search"]
      : ["Answer key ", element("small", {}, "(row, column, direction)")];
    byId("paper").replaceChildren(element("h2", {}, ...title), toSvg(withKey(picture(false), lines)));
  } catch (error) {
    byId("paper").replaceChildren(messageOf(error));
  }
}

const ACTIONS = {
  "copy-unused": () => copy(current().details.unused, "Copied the unused letters."),
  "copy-report": () => copy(current().details.report, "Copied the report."),
  "save-report": () => save(current().details.report, "report.txt"),
  "copy-table": async () => copy(await table(), "Copied the answers table."),
  "save-table": async () => save(await table(), "answers.txt"),
  "save-svg": () => save(new XMLSerializer().serializeToString(toSvg(picture())), "board.svg", "image/svg+xml"),
  "save-png": async () => save(await toPng(picture()), "board.png", "image/png"),
  print: () => picture() && print(),
  async share() {
    const without = form.dictionary.name ? " Your dictionary is not in it." : "";
    await copy(await linkTo(readForm()), `Copied a link that holds the puzzle.${without}`);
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
addEventListener("beforeprint", fillPaper);
matchMedia("print").addEventListener("change", ({ matches }) => matches && fillPaper());
