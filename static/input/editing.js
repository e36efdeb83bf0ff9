// Typing and pasting in Grid and Words. What the user did is known from the event, not guessed from the text.
/** @import { Half } from "./arrivals.js" */
/** @import { Puzzle } from "../types.js" */
import * as drafts from "../keeping/drafts.js";
import { call } from "../runtime/python.js";
import { queueBeforeSolve, showOutcome } from "../runtime/solving.js";
import { arrive, own } from "./arrivals.js";
import { form, SAMPLE, texts } from "./form.js";
import { veilLongTexts } from "./long.js";

const NEW_PUZZLE = "Began a new puzzle, and kept the one before.";

const LONGEST_HTML = 20_000_000;

/** The HTML of the paste under way, if it holds a table. */
let table = "";
/** How much of the field the edit under way leaves standing, before and after it. */
let left = { head: 0, tail: 0 };
/** The puzzle whose list was cleared by the last edit, perhaps to make room for the next puzzle's. @type {Puzzle | undefined} */
let cleared;
/** The same for a list that the last edit pasted more words into. @type {{before: Puzzle, pasted: string} | undefined} */
let extended;

/** @param {Half} half @param {InputEvent} event */
function onInput(half, { inputType = "insertFromPaste", data }) {
  const [field, before, wasCleared, { head, tail }] = [texts[half], drafts.inHand().puzzle, cleared, left];
  if (field.value === before[half]) return; // Chromium reports some insertions once for each line
  const inserted = field.value.slice(head, field.value.length - tail);
  // A phone's keyboard delivers its clipboard as if it were typed.
  const isPaste = inputType.startsWith("insertFrom") || /\S[\s,;]+\S/.test(data ?? "");
  const isRest = before[half].slice(0, head).trim() || before[half].slice(before[half].length - tail).trim();
  const isWhole = !isRest && !inputType.startsWith("history") && !isMended(before[half], field.value);
  const wasExtended = extended;
  [left, cleared, extended] = [{ head: 0, tail: 0 }, undefined, undefined];

  const [html, value] = [table, field.value];
  table = "";
  if (html) queueBeforeSolve(() => useTable(half, html, value, { head, tail }));
  if (isWhole && (half === "grid" || (isPaste && /\S[\s,;]+\S/.test(inserted)))) {
    if (half === "words" && wasCleared?.grid === before.grid) drafts.save({ ...before, words: wasCleared.words });
    if (half === "grid") replaceGrid(field.value, wasExtended);
    else arrive({ words: field.value }, NEW_PUZZLE);
  } else {
    if (half === "words" && isWhole && !field.value) cleared = before;
    if (half === "words" && isPaste) extended = { before, pasted: inserted };
    // The sample's list is of no use once its grid is gone, and would hide a list that comes with the next.
    const isSampleGone = half === "grid" && !SAMPLE.grid.split("\n").some((row) => field.value.includes(row));
    if (isSampleGone && before.words === SAMPLE.words) texts.words.value = "";
    own(half);
    form.onChange(half === "grid" && !isPaste && isAtEnd(field) ? "last row" : half);
    if (half === "grid" && isPaste && !isWhole && inserted.includes("\n"))
      queueBeforeSolve(() => splitOff(inserted, before, wasExtended));
  }
  if (isPaste) showOutcome();
}

/**
 * A puzzle that was pasted into the middle of another was meant to replace it.
 * @param {string} pasted @param {Puzzle} before @param {typeof extended} wasExtended
 */
async function splitOff(pasted, before, wasExtended) {
  const both = texts.grid.value;
  if (!(await call("is_another_puzzle", [pasted, both])) || texts.grid.value !== both) return;
  drafts.edit({ grid: before.grid });
  replaceGrid(pasted, wasExtended);
}

/**
 * Words that were pasted into the list just before a new grid came are that grid's, if they are found in it.
 * @param {string} grid @param {typeof extended} last
 */
function replaceGrid(grid, last) {
  const old = drafts.inHand();
  if (!arrive({ grid }, NEW_PUZZLE) || last?.before.grid !== old.puzzle.grid) return;
  queueBeforeSolve(async () => {
    if (!(await call("belongs_with", [last.pasted, grid, old.puzzle.grid])) || texts.grid.value !== grid) return;
    drafts.amend(old, last.before);
    drafts.edit({ words: last.pasted });
  });
}

/** Whether a text was replaced by itself with a letter or two mended. @param {string} before @param {string} after */
function isMended(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const changed = Math.max(before.length, after.length) - head - tail;
  return changed <= 2 && changed < shorter / 8;
}

/**
 * The plain text of a copied table has often lost its rows. It stands in the field only until Python has read the HTML.
 * @param {Half} half @param {string} html @param {string} value @param {typeof left} kept
 */
async function useTable(half, html, value, { head, tail }) {
  const text = await call("read_html", [`<div>${html}`]);
  if (!text || texts[half].value !== value) return;
  drafts.edit({ [half]: value.slice(0, head) + text + value.slice(value.length - tail) });
}

/** @param {Half} half @param {ClipboardEvent} event */
function beforePaste(half, event) {
  const [field, text] = [texts[half], event.clipboardData?.getData("text/plain").trim() ?? ""];
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  const html = event.clipboardData?.getData("text/html") ?? "";
  table = html.length < LONGEST_HTML && /<t[dh]\b/i.test(html) ? html : "";
  const link = text.match(/^https?:\S+(#v\d+\.\S+)$/);
  if (link) {
    event.preventDefault();
    location.hash = link[1];
  } else if (field.value === SAMPLE[half] && text.length > 1) {
    field.select(); // nobody means to paste into the middle of the sample
  } else if (start === end && field.value[start - 1]?.trim() && /\S\s*[\n,]\s*\S\S/.test(text)) {
    // Nor to run several lines or words into the line where the cursor happens to be.
    const lineEnd = `${field.value}\n`.indexOf("\n", start);
    field.setRangeText("\n", lineEnd, lineEnd, "end");
  }
}

const isAtEnd = (/** @type {HTMLInputElement} */ field) => !field.value.slice(field.selectionEnd ?? 0).trim();

for (const half of /** @type {Half[]} */ (["grid", "words"])) {
  const field = texts[half];
  field.addEventListener("paste", (event) => beforePaste(half, event));
  veilLongTexts(field);
  field.addEventListener("beforeinput", () => {
    left = { head: field.selectionStart ?? 0, tail: field.value.length - (field.selectionEnd ?? 0) };
  });
  field.addEventListener("input", (event) => onInput(half, /** @type {InputEvent} */ (event)));
}
