// A book: turning to another of its puzzles, and in Check all of them with their verdicts.
/** @import { State } from "../state/store.js" */
import { html, nothing } from "lit-html";
import { plural } from "../dom.js";
import { bookOf, turn } from "../input/books.js";
import { countOf, extentOf, isChecking, isCurrent, problemOf } from "../state/derived.js";
import { numberOf } from "../state/puzzle.js";
import { printKeys } from "./paper.js";
import { button, icon, iconButton, select } from "./parts.js";

const numbers = (/** @type {State} */ state) => Array.from({ length: countOf(state) }, (_, at) => at + 1);

/** @param {State} state */
export function bookBar(state) {
  const [{ book }, number, count] = [state.puzzle, numberOf(state.puzzle), countOf(state)];
  if (count < 2 || state.stage) return nothing;
  const choices = numbers(state).map((one) => /** @type {[number, string]} */ ([one, `Puzzle ${one}`]));
  return html`<nav id="book" class="bar" aria-label="Book">
    ${iconButton("previous", "Previous puzzle", () => turn((now) => now - 1), { isOff: number === 1 })}
    ${select("book-number", "Puzzle", choices, number, (value) => turn(() => +value))}
    <span id="book-name">of ${extentOf(state).isExact ? "" : "about "}${count}${book ? ` in ${book.name}` : ""}</span>
    ${iconButton("next", "Next puzzle", () => turn((now) => now + 1), { isOff: number >= count })}
  </nav>`;
}

/** @param {State} state */
export function contents(state) {
  const { puzzle, shown } = state;
  if (!isChecking(state) || countOf(state) < 2 || state.stage) return nothing;
  const [entries, problem] = [state.contents.of === bookOf(puzzle) ? state.contents.entries : {}, problemOf(state)];
  const title = puzzle.options.title || shown?.solved?.title || "";
  const failed = problem && { title, line: puzzle.book?.fault || problem.message, count: 1 };
  const own = isCurrent(state) && shown?.verdict ? { ...shown.verdict, title } : failed;
  const all = numbers(state).map((number) => (number === numberOf(puzzle) ? own : entries[number]));
  const [known, faulty] = [all.filter(Boolean).length, all.filter((entry) => entry?.count).length];
  const heading =
    known < all.length
      ? `Checking puzzle ${known + 1} of ${all.length}…`
      : `${plural(known, "puzzle")}, ${faulty ? `${faulty} with faults` : "none with faults"}`;
  const rows = all.map((entry, at) => {
    const text = html`<i>${at + 1}</i><b dir="auto">${entry?.title || `Puzzle ${at + 1}`}</b><span>${entry?.line ?? "…"}</span>`;
    const kind = !entry ? "" : entry.count ? "faulty" : "sound";
    return html`<li>${button(text, () => turn(() => at + 1), { kind, isOn: at + 1 === numberOf(puzzle) })}</li>`;
  });
  return html`<section id="contents" aria-label="The book's puzzles">
    <div class="bar"><h2>${heading}</h2>${button(html`${icon("print")}Print all keys`, printKeys)}</div>
    <ul>${rows}</ul>
  </section>`;
}
