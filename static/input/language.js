// The language picker. A puzzle keeps its own language, and one that names none gets the last that was picked.
import { byId } from "../dom.js";

const KEY = "wordsquare-language";
export const picker = /** @type {HTMLSelectElement} */ (byId("language"));

/** @param {unknown} code */
export const known = (code) => [...picker.options].find(({ value }) => value === code)?.value ?? "";

export const languageName = () => picker.selectedOptions[0].text;

/** @param {string} code */
export function setLanguage(code) {
  picker.value = code || remembered() || "en";
}

function remembered() {
  try {
    return known(localStorage.getItem(KEY));
  } catch {
    return ""; // Blocked along with the store, which says so.
  }
}

picker.addEventListener("input", () => {
  try {
    localStorage.setItem(KEY, picker.value);
  } catch {
    // As above.
  }
});
