// Grid and Words. They are in index.html, so that they take input before any script has run.
/** @import { Half } from "../types.js" */
/** @import { State } from "../state/store.js" */
import { byId, element } from "../dom.js";
import { linkIn, openLink } from "../input/arrivals.js";
import { contentOf, open, openPasted } from "../input/files.js";
import { enter, needsOwnLine } from "../input/typing.js";
import { redo, undo } from "../state/edit.js";
import { SAMPLE } from "../state/puzzle.js";
import { state, update } from "../state/store.js";

/** A browser takes many seconds to lay out a text area of a million lines, so a longer text is veiled until it is asked for. */
const MOST_LINES = 10_000;
/** @type {Half[]} */
const HALVES = ["grid", "words"];
export const fields = /** @type {Record<Half, HTMLTextAreaElement>} */ ({ grid: byId("grid"), words: byId("words") });

/** The text that each field is known to hold, which spares reading a long one back. */
const held = { grid: "", words: "" };
/** About the edit under way: how much of the field it leaves standing, and the table that it pastes. */
let [head, tail, table] = [0, 0, ""];

/** @param {string} text */
const isLong = (text) => text.length > MOST_LINES && text.split("\n", MOST_LINES + 1).length > MOST_LINES;

/** @param {State} state */
export function paintFields({ puzzle, unveiled }) {
  for (const half of HALVES) {
    if (held[half] === puzzle[half]) continue;
    // A veiled field takes no focus, and so no input that it would lose.
    fields[half].inert = isLong(puzzle[half]) && !unveiled.includes(half);
    fields[half].value = held[half] = puzzle[half];
  }
}

/** @param {Half} half */
function unveil(half) {
  update({ unveiled: [...state.unveiled, half] });
  fields[half].inert = false;
  fields[half].focus();
}

/** @param {{field: Half, line: number}} where */
export function goToLine({ field: half, line }) {
  const [field, lines] = [fields[half], state.puzzle[half].split("\n", line)];
  const end = lines.join("\n").length;
  unveil(half);
  field.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  field.scrollTo(0, (line - 0.5) * Number.parseFloat(getComputedStyle(field).lineHeight) - field.clientHeight / 2);
}

/** @param {Half} half @param {ClipboardEvent} event */
function onPaste(half, event) {
  const [field, text] = [fields[half], held[half]];
  const { files, plain, table: markup } = pastedIn(event);
  const link = linkIn(plain);
  if (files.length || link) {
    event.preventDefault();
    return link ? openLink(link) : open(files, half === "words" && files.length === 1 ? half : "");
  }
  let { selectionStart: start, selectionEnd: end } = field;
  const [lineStart, lineEnd] = [text.lastIndexOf("\n", start - 1) + 1, `${text}\n`.indexOf("\n", start)];
  const isApart =
    start === end &&
    start > lineStart &&
    text !== SAMPLE[half] &&
    needsOwnLine(half, text.slice(lineStart, lineEnd), plain);
  table = markup;
  if (!isApart && !isLong(plain)) return;
  // Standing in for the browser also keeps it from laying a long text out.
  event.preventDefault();
  if (isApart) start = end = lineEnd;
  const [before, pasted] = [text.slice(0, start) + (isApart ? "\n" : ""), plain.replace(/\r\n?/g, "\n")];
  table = "";
  enter(half, {
    text: before + pasted + text.slice(end),
    head: before.length,
    tail: text.length - end,
    isPaste: true,
    html: markup,
  });
  paintFields(state);
  field.setSelectionRange(before.length + pasted.length, before.length + pasted.length);
}

/** @param {ClipboardEvent} event */
export const pastedIn = ({ clipboardData: data }) =>
  contentOf([...(data?.files ?? [])], data?.getData("text/plain") ?? "", data?.getData("text/html") ?? "");

/** @param {Half} half @param {InputEvent} event */
function onInput(half, { inputType = "insertFromPaste", data }) {
  const text = fields[half].value;
  if (text === held[half]) return; // Chromium reports some insertions once for each line
  // A phone's keyboard delivers its clipboard as if it were typed.
  const isPaste = inputType.startsWith("insertFrom") || /\S[\s,;]+\S/.test(data ?? "");
  const typed = { text, head, tail, isPaste, html: table };
  [held[half], head, tail, table] = [text, 0, 0, ""];
  if (document.activeElement !== fields[half]) fields[half].inert = isLong(text);
  enter(half, typed);
  paintFields(state);
}

for (const half of HALVES) {
  const field = fields[half];
  const veil = element("button", { class: "veil" }, "Show this very long text, which can take minutes");
  field.after(veil);
  veil.addEventListener("click", () => unveil(half));
  field.addEventListener("paste", (event) => onPaste(half, event));
  field.addEventListener("beforeinput", (event) => {
    [head, tail] = [field.selectionStart, held[half].length - field.selectionEnd];
    // The browser's own Undo, as from a menu or a shake, knows only this field.
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    (event.inputType === "historyUndo" ? undo : redo)();
  });
  field.addEventListener("input", (event) => onInput(half, /** @type {InputEvent} */ (event)));
}

/** Takes up what was entered before the script ran. */
export function takeEarlyTexts() {
  Object.assign(held, { grid: fields.grid.value, words: fields.words.value });
  return { ...held };
}

addEventListener("paste", (event) => {
  const isTyping =
    event.target instanceof Element && event.target.matches("textarea, input:not([type=file], [type=checkbox])");
  if (isTyping || document.querySelector("dialog")) return;
  event.preventDefault();
  openPasted(pastedIn(event));
});
