// Under the fields: how the puzzle was read, and the ways to overrule that.
/** @import { State } from "../state/store.js" */
import { html } from "lit-html";
import { plural } from "../dom.js";
import { showOutcome } from "../input/arrivals.js";
import { keepLine, reshape } from "../input/corrections.js";
import { sourcesOf } from "../input/files.js";
import { isHidden } from "../state/derived.js";
import { edit } from "../state/edit.js";
import { button, fold, when } from "./parts.js";

const MOST_SKIPPED = 40;

/** @param {State} state */
export function reading(state) {
  const { shown, puzzle } = state;
  const [solved, details] = [shown?.solved, isHidden(state) ? undefined : shown?.details];
  // Notes and skipped lines may say where a word is.
  const own = details ? [...details.notes, ...(solved?.scan?.notes ?? [])] : solved ? [solved.bareNote] : [];
  const origin = details && puzzle.origin?.grid === puzzle.grid ? puzzle.origin.notes : [];
  const notes = [...own, ...origin, ...sourcesOf(puzzle).flatMap(({ notes }) => notes)];
  const skipped = isHidden(state) ? [] : (solved?.skipped ?? []).slice(0, MOST_SKIPPED);
  const lines = (/** @type {boolean} */ couldBeWord) =>
    skipped.flatMap((one, at) => {
      const keep = button("Make it a word", () => keepLine(at, one.text), {
        kind: "quiet",
        name: `Make it a word: ${one.text}`,
        once: true,
      });
      return one.couldBeWord === couldBeWord
        ? html`<li class="bar"><span dir="auto">${one.line}: ${one.text}</span>${keep}</li>`
        : [];
    });
  const [doubted, others] = [lines(true), lines(false)];
  const useOwn = () => edit({ words: "" }, { isNew: true, message: "Cleared Words." });
  return html`
    ${when(state.areFieldsFirst && solved, () => button("See the answer", showOutcome, { id: "see-answer", kind: "primary" }))}
    <ul id="notes" aria-label="What was read">${notes.map((note) => html`<li>${note}</li>`)}</ul>
    ${when(doubted.length, () => html`<ul class="skipped" aria-label="Skipped lines that could be words">${doubted}</ul>`)}
    ${when(solved?.hasLostRows, () => shape(state))}
    <div class="tools">
      ${when(solved?.rival, (label) => button(label, () => reshape({ rival: true }, "Took the other reading."), { id: "rival", once: true }))}
      ${when(solved?.hasUnusedList, () => button("Use the list that is in the grid's text", useOwn))}
    </div>
    ${when(others.length, () => fold(state, "skipped", `Skipped ${plural(others.length, "line")}`, html`<ul class="skipped">${others}</ul>`))}`;
}

/** @param {SubmitEvent & {target: HTMLFormElement}} event */
function onFold(event) {
  event.preventDefault();
  const columns = Number(new FormData(event.target).get("columns"));
  reshape({ columns }, `Folded at ${plural(columns, "column")}.`);
  event.target.reset();
}

/** @param {State} state */
export function shape({ shown }) {
  const swap = () => reshape({ swap: true }, "Swapped rows and columns.");
  return html`<div id="shape" class="bar">
    <form class="bar" @submit=${onFold}>
      <label for="columns">Columns</label>
      <input id="columns" name="columns" type="number" min="1" max="4000000" required autocomplete="off" placeholder=${shown?.solved?.columns ?? ""}>
      <button class="quiet">Fold</button>
    </form>
    ${button("Swap ⇄", swap, { kind: "quiet", name: "Swap rows and columns", once: true })}
  </div>`;
}
