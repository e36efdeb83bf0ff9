// Check: whether the puzzle is fit to hand out, each fault with its repair, and the printed sheet.
/** @import { Flaw } from "../types.js" */
/** @import { State } from "../state/store.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { plural } from "../dom.js";
import { isOn, toggle } from "../input/choices.js";
import { repair } from "../input/corrections.js";
import { setOptions } from "../state/edit.js";
import { LONGEST_TITLE } from "../state/puzzle.js";
import { printSheet } from "./paper.js";
import { button, icon, when, withValue } from "./parts.js";

const MOST_NAMED = 30;

/** @param {State} state */
export function verdict(state) {
  const { shown, puzzle } = state;
  const { line = "Checking the puzzle…", count = 0, faults = [], remarks = [] } = shown?.verdict ?? {};
  const canRepair = Boolean(shown?.solved?.listed.words.length);
  const more = faults.length - MOST_NAMED;
  const changed = shown?.puzzle.changed.length;
  const notes = [...(changed ? [`Repair changed ${plural(changed, "cell")}, marked in green.`] : []), ...remarks];
  const retitle = (/** @type {string} */ title) => setOptions({ title }, "typing title");
  return html`<section id="verdict" class=${count ? "faulty" : shown?.verdict && canRepair ? "sound" : ""} tabindex="-1" aria-label="Verdict">
    <div class="bar">
      <h2 id="verdict-line" aria-live="polite">${line}</h2>
      ${when(faults.length > 1 && canRepair, () => button("Repair all", () => repair(), { kind: "primary", once: true }))}
    </div>
    <ul id="faults">
      ${faults.slice(0, MOST_NAMED).map((one, at) => fault(state, one, at, canRepair))}
      ${when(more > 0, () => html`<li>And ${plural(more, "other")}.</li>`)}
    </ul>
    ${when(notes.length, () => html`<p class="soft">${notes.join(" ")}</p>`)}
    <div class="tools">
      ${button(html`${icon("print")}Print puzzle`, () => printSheet(false), { kind: count ? "" : "primary" })}
      ${button("Print key", () => printSheet(true))}
    </div>
    <label class="bar"><span class="soft">Title to print</span><input id="title" maxlength=${LONGEST_TITLE} dir="auto" autocomplete="off"
      placeholder=${shown?.solved?.title || "Word search"} .value=${live(puzzle.options.title)} @input=${withValue(retitle)}></label>
  </section>`;
}

/** A rude word is spelt out only once it is chosen. @param {State} state @param {Flaw} fault @param {number} at @param {boolean} canRepair */
function fault(state, fault, at, canRepair) {
  const { kind, word, place, label, why } = fault;
  const focus =
    kind === "rude"
      ? { list: /** @type {const} */ ("rude"), place: at, word }
      : { list: /** @type {const} */ ("listed"), place, word };
  const text = html`<b dir="auto">${label}</b> <span>${why}</span>`;
  return html`<li class="bar">
    ${button(text, () => toggle(focus), { kind: "fault", isOn: isOn(state.focus, focus.list, focus.place) })}
    ${when(canRepair, () => button("Repair", () => repair(fault), { name: `Repair ${label}`, once: true }))}
  </li>`;
}
