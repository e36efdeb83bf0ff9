// The error under the fields, and the way to the line that it names.
import { byId, setText } from "../dom.js";
import { texts } from "./form.js";
import { enter } from "./long.js";

/** @typedef {{field: "grid" | "words", line: number}} Where */

/** @type {Where | undefined} */
let where;

/** @param {string} message @param {string} wayOut The label of a button that solves again. @param {Where} [place] */
export function showProblem(message, wayOut, place) {
  where = place;
  byId("problem").hidden = !message;
  byId("retry").hidden = !wayOut;
  byId("go-to-line").hidden = !place;
  setText(byId("retry"), wayOut);
  setText(byId("go-to-line"), place ? `Go to line ${place.line}` : "");
  setText(byId("error"), message);
}

/** Scrolls the field to the line, and leaves the cursor alone. */
export function scrollToLine() {
  if (!where) return;
  const field = texts[where.field];
  const { lineHeight } = getComputedStyle(field);
  field.scrollTo(0, (where.line - 0.5) * Number.parseFloat(lineHeight) - field.clientHeight / 2);
}

function goToLine() {
  if (!where) return;
  const field = texts[where.field];
  const lines = field.value.split("\n", where.line);
  const end = lines.join("\n").length;
  enter(field);
  field.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  scrollToLine();
}

byId("go-to-line").addEventListener("click", goToLine);
byId("error").addEventListener("click", goToLine);
