// Paints the answer: the board and the counts first, and the rest when it comes.
/** @import { Details, List, Solved } from "../types.js" */
/** @import { Focus } from "./view.js" */

import { button, byId, element, inputById, setText } from "../dom.js";
import * as painter from "./board.js";
import { HintView } from "./hints.js";
import { isOn, View } from "./view.js";
import { WordList } from "./wordlist.js";

const MOST_UNUSED = 3000;
const MOST_HINTS = 30;
const REPORT_PIECE = 20_000;

export const answer = {
  /** @type {View | undefined} */
  view: undefined,
  /** @type {Details | undefined} */
  details: undefined,
  /** @type {(words: string[]) => void} */
  onAdd: () => {},
  /** Notes from outside the solver. @type {() => string[]} */
  moreNotes: () => [],
};
/** @type {Solved | undefined} */
let solved;
/** @type {Focus} */
let chosen;
/** @type {Focus} */
let pointed;

const isHidden = () => inputById("hide").checked;
/** While the answer is hidden, likely words stand in for a missing list. */
const firstList = () => (isHidden() ? answer.view?.main : answer.view?.listed);
const listed = wordList("listed", firstList);
const discovered = wordList("discovered", () => answer.view?.discovered);

/** @param {Solved} next */
export function showBoard(next) {
  // With no list the marks come with the details, and a bare board in between would only flicker.
  const isQuick = !solved?.mask && solved?.cells.length === next.cells.length && next.cells.length < 2500;
  byId("own-list").hidden = !next.hasUnusedList;
  [solved, answer.details] = [next, undefined];
  if (next.mask || !isQuick) paint();
}

/** @param {Details} details */
export function showDetails(details) {
  answer.details = details;
  paint();
}

export function clear() {
  [solved, answer.details, answer.view] = [undefined, undefined, undefined];
  byId("answer").hidden = byId("own-list").hidden = true;
  painter.show(undefined);
  for (const id of ["status", "notes", "report", "unused", "longest", "near", "detail"]) byId(id).replaceChildren();
}

export function paint() {
  if (!solved) return;
  const { details } = answer;
  const view = new (isHidden() ? HintView : View)(solved, details);
  [answer.view, chosen, pointed] = [view, undefined, undefined];
  byId("answer").hidden = false;
  painter.show(view.scene(undefined));
  setText(byId("detail"), view.detail(undefined));
  setText(byId("status"), details || view.listed.words.length ? view.summary() : "Discovering words…");
  paintLists(view);
  if (details || isHidden()) paintRest(view, isHidden() ? undefined : details);
}

/** @param {View} view */
function paintLists(view) {
  const rowsOf = (/** @type {List} */ list) => (/** @type {number} */ place) => ({
    ...view.row(list, place),
    isChosen: isOn(chosen, list, place),
  });
  const first = firstList() ?? view.listed;
  byId("listed-part").hidden = !first.shown;
  setText(byId("missing"), view.missing());
  listed.show(first.shown, rowsOf(first));
  if (!answer.details && !isHidden()) return; // the last discoveries stay until the next, and so does the focus
  const extras = isHidden() ? 0 : view.discovered.words.length;
  byId("discovered-part").hidden = isHidden() || !answer.details?.discovers;
  byId("add-likely").hidden = !view.discovered.shown;
  setText(byId("discovered-title"), extras ? "Discovered" : "Nothing discovered");
  discovered.show(extras, rowsOf(view.discovered));
}

/** @param {View} view @param {Details | undefined} details Nothing, while the answer is hidden. */
function paintRest(view, details) {
  const notes = [...(details?.notes ?? view.solved.readingNotes.slice(0, 1)), ...answer.moreNotes()];
  byId("notes").replaceChildren(...notes.map((note) => element("li", {}, note)));

  const best = view.near.filter(({ word }, at) => view.near[at - 1]?.word !== word);
  const hints = best.slice(0, MOST_HINTS).map(({ word, sentence }) => {
    const show = () => choose({ list: view.listed, place: word });
    return element("li", {}, button(sentence, show));
  });
  if (best.length > MOST_HINTS) hints.push(element("li", {}, "Choose any missing word in the list for its hints."));
  byId("near").replaceChildren(...hints);
  byId("near-part").hidden = !hints.length;

  const unused = details?.unused ?? "";
  const longest = details?.longest;
  byId("unused-part").hidden = byId("exports").hidden = !details;
  setText(byId("unused"), unused.length > MOST_UNUSED ? `${unused.slice(0, MOST_UNUSED)}…` : unused);
  byId("unused").classList.toggle("many", unused.length > 400);
  byId("longest").replaceChildren(
    ...(longest
      ? ["The longest word that they spell: ", element("b", {}, longest)]
      : [unused ? "They spell no word." : ""]),
    details && !unused ? "Every letter is used." : "",
  );
  paintReport(details?.report ?? "The report is hidden with the answer.");
}

/** A long report goes in pieces, of which the browser lays out only those in view. @param {string} text */
function paintReport(text) {
  if (text.length <= REPORT_PIECE) return setText(byId("report"), text);
  const pieces = document.createDocumentFragment();
  for (let start = 0; start < text.length; ) {
    const piece = text.slice(start, start + REPORT_PIECE);
    const length = piece.lastIndexOf("\n") + 1 || piece.replace(/[\ud800-\udbff]$/, "").length || 1;
    pieces.append(element("span", {}, piece.slice(0, length)));
    start += length;
  }
  byId("report").replaceChildren(pieces);
}

function paintFocus() {
  if (!answer.view) return;
  painter.showOutlines(answer.view.outlines(pointed ?? chosen));
  setText(byId("detail"), answer.view.detail(pointed ?? chosen));
  byId("detail").classList.toggle("whole", Boolean(chosen && !pointed));
}

/** @param {Focus} focus */
function choose(focus) {
  [chosen, pointed] = [focus, undefined];
  const cells = (focus && "list" in focus && answer.view?.cornersOf(focus.list, focus.place)) || [];
  for (const cell of cells.reverse()) painter.reveal(cell);
  if (cells.length) byId("frame").scrollIntoView({ block: "nearest" });
  listed.paint();
  discovered.paint();
  paintFocus();
}

/** @param {Focus} focus */
function point(focus) {
  if (!focus && !pointed) return;
  pointed = focus;
  paintFocus();
}

/** @param {string} id @param {() => List | undefined} getList */
function wordList(id, getList) {
  const focusOn = (/** @type {number} */ place) => {
    const list = getList();
    return list && place >= 0 ? { list, place } : undefined;
  };
  return new WordList(byId(id), {
    onPoint: (place) => point(focusOn(place)),
    onChoose(place) {
      choose(isOn(chosen, getList(), place) ? undefined : focusOn(place));
    },
    onAction(place) {
      if (!answer.details) return;
      if (!(answer.view instanceof HintView)) return answer.onAdd([answer.details.discovered.words[place]]);
      answer.view.advance(place);
      painter.show(answer.view.scene(undefined));
      choose(focusOn(place));
    },
  });
}

painter.board.onCell = (cell, isChosen) => (isChosen ? choose : point)(cell < 0 ? undefined : { cell });
byId("add-likely").addEventListener("click", () => {
  const list = answer.details?.discovered;
  if (list) answer.onAdd(list.words.slice(0, list.shown));
});
byId("answer").addEventListener("keydown", ({ key }) => key === "Escape" && choose(undefined));
