// A browser takes many seconds to lay out a text area of a million lines, and in Chromium 161 the time grows with the
// square of the lines. So a long text is veiled until the user asks to see it.
import { button } from "../dom.js";

/** So many take up to half a second. */
const MOST_LINES = 10_000;

/** @param {string} text */
const isLong = (text) => text.length > MOST_LINES && text.split("\n", MOST_LINES + 1).length > MOST_LINES;

/** A veiled field takes no focus, and so no input that it would lose. @param {HTMLInputElement} field @param {string} text */
export function fill(field, text) {
  if (field.value === text) return;
  field.inert = isLong(text);
  field.value = text;
}

/** @param {HTMLInputElement} field */
export function enter(field) {
  field.inert = false;
  field.focus();
}

/** @param {HTMLInputElement} field */
export function veilLongTexts(field) {
  field.after(button("Show this very long text, which can take minutes", () => enter(field), { class: "veil" }));
  field.addEventListener("paste", (event) => pasteIfLong(field, event));
  field.addEventListener("input", () => {
    if (document.activeElement !== field) field.inert = isLong(field.value);
  });
}

/** Stands in for the browser, which would lay a long text out as it pasted it. @param {HTMLInputElement} field @param {ClipboardEvent} event */
function pasteIfLong(field, event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (event.defaultPrevented || !isLong(text)) return;
  event.preventDefault();
  const announce = (/** @type {string} */ type) =>
    field.dispatchEvent(new InputEvent(type, { inputType: "insertFromPaste", bubbles: true }));
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  announce("beforeinput");
  field.blur();
  field.value = field.value.slice(0, start) + text + field.value.slice(end);
  announce("input");
}
