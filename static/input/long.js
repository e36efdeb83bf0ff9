// A browser takes many seconds to lay out a text area of a million lines. So long a text is shown only once it is entered.

/** So many take most of a second. */
const MOST_LINES = 50_000;

/** @param {string} text */
const isLong = (text) => text.length > MOST_LINES && text.split("\n", MOST_LINES + 1).length > MOST_LINES;

/** Call it whenever the field's text has changed. @param {HTMLInputElement} field */
export function veilIfLong(field) {
  field.classList.toggle("veiled", document.activeElement !== field && isLong(field.value));
}

/** Stands in for the browser, which would lay a long text out as it pasted it. @param {HTMLInputElement} field @param {ClipboardEvent} event */
export function pasteIfLong(field, event) {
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
