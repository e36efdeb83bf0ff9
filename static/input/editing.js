// Typing and pasting in Grid and Words. What the user did is known from the event, not guessed from the text.
/** @import { Half } from "./arrivals.js" */
/** @import { Puzzle } from "../types.js" */
import * as drafts from "../keeping/drafts.js";
import { call } from "../runtime/python.js";
import { hold, showOutcome } from "../runtime/solving.js";
import { arrive, own } from "./arrivals.js";
import { form, SAMPLE, texts } from "./form.js";

const NEW_PUZZLE = "Began a new puzzle, and kept the one before.";

/** How much of the field the edit under way leaves standing, before and after it. */
let left = { head: 0, tail: 0 };
/** The puzzle whose list was cleared by the last edit, perhaps to make room for the next puzzle's. @type {Puzzle | undefined} */
let cleared;

/** @param {Half} half @param {InputEvent} event */
function onInput(half, { inputType = "insertFromPaste", data }) {
  const [field, before, wasCleared, { head, tail }] = [texts[half], drafts.inHand().puzzle, cleared, left];
  if (field.value === before[half]) return; // Chromium reports some insertions once for each line
  const inserted = field.value.slice(head, field.value.length - tail);
  // A phone's keyboard delivers its clipboard as if it were typed.
  const isPaste = inputType.startsWith("insertFrom") || /\S[\s,;]+\S/.test(data ?? "");
  const isRest = before[half].slice(0, head).trim() || before[half].slice(before[half].length - tail).trim();
  const isWhole = !isRest && !inputType.startsWith("history") && !isMended(before[half], field.value);
  [left, cleared] = [{ head: 0, tail: 0 }, undefined];

  if (isWhole && (half === "grid" || (isPaste && /\S[\s,;]+\S/.test(inserted)))) {
    if (half === "words" && wasCleared?.grid === before.grid) drafts.save({ ...before, words: wasCleared.words });
    arrive({ [half]: field.value }, NEW_PUZZLE);
  } else {
    if (half === "words" && isWhole && !field.value) cleared = before;
    // The sample's list is of no use once its grid is gone, and would hide a list that comes with the next.
    const isSampleGone = half === "grid" && !SAMPLE.grid.split("\n").some((row) => field.value.includes(row));
    if (isSampleGone && before.words === SAMPLE.words) texts.words.value = "";
    own(half);
    form.onChange(half === "grid" && !isPaste && isAtEnd(field) ? "last row" : half);
    if (half === "grid" && isPaste && !isWhole && inserted.includes("\n")) hold(() => splitOff(inserted, before));
  }
  if (isPaste) showOutcome();
}

/** A puzzle that was pasted into the middle of another was meant to replace it. @param {string} pasted @param {Puzzle} before */
async function splitOff(pasted, before) {
  const both = texts.grid.value;
  if (!(await call("is_another_puzzle", [pasted, both])) || texts.grid.value !== both) return;
  drafts.edit({ grid: before.grid });
  arrive({ grid: pasted }, NEW_PUZZLE);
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

const isAtEnd = (/** @type {HTMLInputElement} */ field) => !field.value.slice(field.selectionEnd ?? 0).trim();

for (const half of /** @type {Half[]} */ (["grid", "words"])) {
  const field = texts[half];
  // Nobody means to paste into the middle of the sample.
  field.addEventListener("paste", ({ clipboardData }) => {
    if (field.value === SAMPLE[half] && (clipboardData?.getData("text/plain").trim().length ?? 0) > 1) field.select();
  });
  field.addEventListener("beforeinput", () => {
    left = { head: field.selectionStart ?? 0, tail: field.value.length - (field.selectionEnd ?? 0) };
  });
  field.addEventListener("input", (event) => onInput(half, /** @type {InputEvent} */ (event)));
}
