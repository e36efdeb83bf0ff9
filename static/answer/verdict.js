// The line under the headline that says whether the puzzle is sound, and opens to name each fault.
/** @import { List, Verdict } from "../types.js" */
/** @import { Focus, View } from "./view.js" */
import { button, byId, element, plural, setText } from "../dom.js";
import { NO_WORDS } from "./view.js";

const MOST_NAMED = 30;
const fold = /** @type {HTMLDetailsElement} */ (byId("verdict"));
/** It stays until the next comes, so that the board does not jump at each key. @type {Verdict | undefined} */
let last;
let isUnmasked = false;

export const verdict = {
  /** Called when it opens or closes, and when rude words are shown or masked. */
  onChange: () => {},
  onChoose: (/** @type {Focus} */ _) => {},
};

/** What the headline must add. */
export const reservation = () => last?.but ?? "";

export function forgetVerdict() {
  [last, isUnmasked, fold.hidden] = [undefined, false, true];
  for (const id of ["verdict-line", "faults"]) byId(id).replaceChildren();
}

/** Also tells the view which faults to outline. @param {View} view @param {Verdict | undefined} next */
export function showVerdict(view, next) {
  last = next ?? last;
  const line = last?.line ?? (view.listed.words.length ? "Checking the puzzle…" : "");
  setText(byId("verdict-line"), line);
  fold.hidden = !line;
  fold.classList.toggle("faulty", Boolean(last?.but));
  byId("faults").inert = !next; // its buttons are those of the last puzzle
  if (!next) return;
  const { faults, rude, directions } = fold.open ? next : { faults: [], rude: [], directions: "" };
  view.faulty = new Set(faults.flatMap(({ places }) => places));
  view.isUnmasked = isUnmasked;
  view.rude = {
    ...NO_WORDS,
    words: rude.map(({ word, masked }) => (isUnmasked ? word : masked)),
    counts: rude.map(({ count }) => count),
    matches: { ...rude.map(({ matches }) => matches) },
  };
  const rows = faults.map(({ heading, places }) => row(heading, view.listed, places));
  if (rude.length) {
    rows.push(row("Rude", view.rude, [...rude.keys()], !isUnmasked));
    rows.at(-1)?.append(button(isUnmasked ? "Mask them" : "Spell them out", unmask, { id: "unmask", class: "quiet" }));
  }
  byId("faults").replaceChildren(...rows, ...(directions ? [element("li", {}, directions)] : []));
}

/** @param {string} heading @param {List} list @param {number[]} places */
function row(heading, list, places, isMasked = false) {
  const words = places.slice(0, MOST_NAMED).map((place) => {
    const name = isMasked ? { "aria-label": `Rude word ${place + 1}` } : undefined;
    return button(list.words[place].slice(0, 40), () => verdict.onChoose({ list, place }), name);
  });
  const more = places.length - words.length;
  return element("li", {}, element("b", {}, heading), ...words, more ? `and ${plural(more, "other")}` : "");
}

function unmask() {
  isUnmasked = !isUnmasked;
  verdict.onChange();
  byId("unmask").focus();
}

fold.addEventListener("toggle", () => {
  isUnmasked = false;
  verdict.onChange();
});
