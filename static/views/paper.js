// The printed sheet: a puzzle to hand out, its key, or all the keys of a book.
/** @import { Shown } from "../types.js" */
import { html, render } from "lit-html";
import { boardPicture, toSvg } from "../board/drawing.js";
import { isOneAtATime, lettersOf, markedIn } from "../board/scene.js";
import { askUser } from "../dialog.js";
import { byId, messageOf, plural } from "../dom.js";
import { allAnswers } from "../input/books.js";
import { hide, setMode } from "../input/choices.js";
import { isCurrent, isHidden } from "../state/derived.js";
import { numberOf } from "../state/puzzle.js";
import { state, update } from "../state/store.js";
import { perform } from "../state/tasks.js";
import { when } from "./parts.js";

/** From so many words on, the list is in smaller type and the board makes room. */
const [MANY, VERY_MANY] = [25, 61];

/** @param {boolean} isKey */
export function printSheet(isKey) {
  perform(async (task) => {
    const { question, puzzle } = state;
    const [solved, details] = [await task.ask("solved", question), await task.ask("details", question)];
    const { count } = await task.ask("verdict", question);
    if (!count || (await task.wait(isWantedWith(`This puzzle has ${plural(count, "fault")}`)))) {
      print([{ question, puzzle, solved, details }], isKey);
    }
  });
}

export function printKeys() {
  perform(async (task) => {
    const sheets = await allAnswers(task);
    const faulty = sheets.filter(({ error, verdict }) => error || verdict?.count).length;
    const title = `${plural(faulty, "puzzle")} of this book ${faulty > 1 ? "have" : "has"} faults`;
    if (!faulty || (await task.wait(isWantedWith(title)))) print(sheets, true);
  });
}

/** @param {string} title */
async function isWantedWith(title) {
  const answers = state.mode === "check" && !isHidden(state) ? ["Print anyway"] : ["Print anyway", "Check it"];
  const answer = await askUser(title, html`<p>Check shows each one, and can repair it.</p>`, answers);
  if (answer === "Check it" && isHidden(state)) hide(false);
  if (answer === "Check it") setMode("check");
  return answer === "Print anyway";
}

/** @param {Shown[]} sheets @param {boolean} isKey */
function print(sheets, isKey) {
  update({ paper: { sheets, isKey } });
  setTimeout(() => window.print());
}

/** @param {Shown} shown @param {boolean} isKey @param {boolean} isOfMany */
function sheet(shown, isKey, isOfMany) {
  const { solved, details, puzzle, error } = shown;
  const own = puzzle.options.title.trim() || solved?.title;
  const title = isOfMany ? `Puzzle ${numberOf(puzzle)}${own ? `: ${own}` : ""}` : own || "Word search";
  let board;
  try {
    if (!solved || !details) throw new Error(error?.message ?? "There is no answer yet.");
    const letters = lettersOf(solved, isKey ? details.mask : "");
    const outlines = isKey && !isOneAtATime(shown) ? markedIn(shown) : [];
    board = toSvg(boardPicture({ ...letters, text: letters.capital }, outlines, isKey ? "key" : "puzzle"));
  } catch (error) {
    board = messageOf(error);
  }
  const lines = details?.key ?? [];
  const size = lines.length >= VERY_MANY ? "very-many" : lines.length >= MANY ? "many" : "";
  return html`<article class="${isKey ? "key" : "puzzle"} ${size}">
    ${when(!isKey, () => html`<p class="blanks"><span>Name</span><span>Date</span></p>`)}
    <h2 dir="auto">${title}</h2>
    ${when(isKey, () => html`<p>Answer key (row, column, direction)</p>`)}
    ${board}
    <ul>${lines.map(([word, place]) => html`<li><b dir="auto">${word}</b> ${when(isKey, () => html`<span>${place}</span>`)}</li>`)}</ul>
  </article>`;
}

/** The browser's own Print gives the key, unless that is hidden. */
function fillPaper() {
  const usual = { sheets: state.shown && isCurrent(state) ? [state.shown] : [], isKey: !isHidden(state) };
  const { sheets, isKey } = state.paper ?? usual;
  const all = sheets.map((one) => sheet(one, isKey, sheets.length > 1));
  render(all.length ? all : "There is no answer yet.", byId("paper"));
}

addEventListener("beforeprint", fillPaper);
matchMedia("print").addEventListener("change", ({ matches }) => matches && fillPaper());
// What was asked for holds until the user does something else: a phone lays it out long after `print` has returned.
for (const type of ["pointerdown", "keydown"])
  addEventListener(type, () => state.paper && update({ paper: undefined }));
