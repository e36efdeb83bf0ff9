// Paints the answer: the board and the counts first, and the rest when it comes.
/** @import { Details, List, Match, Near, Review, Solved } from "../types.js" */
/** @import { Focus } from "./view.js" */

import { button, byId, element, inputById, setText } from "../dom.js";
import { showChoice, trace } from "../input/choosing.js";
import { form } from "../input/form.js";
import { overrule, showReading } from "../input/overruling.js";
import { showMender } from "../photo/mending.js";
import { photo, usePhoto } from "../photo/photo.js";
import { queueBeforeSolve } from "../runtime/solving.js";
import * as painter from "./board.js";
import { dragging } from "./dragging.js";
import { HintView } from "./hints.js";
import { cellsOf } from "./matches.js";
import { forgetVerdict, reservation, showVerdict, verdict } from "./verdict.js";
import { isOn, NO_WORDS, View } from "./view.js";
import { WordList } from "./wordlist.js";

const MOST_UNUSED = 3000;
const MOST_HINTS = 30;
const REPORT_PIECE = 20_000;

export const answer = {
  /** @type {View | undefined} */
  view: undefined,
  /** @type {Details | undefined} */
  details: undefined,
  /** Whether the details are those of the puzzle in the form. */
  isCurrent: false,
  /** @type {(words: string[]) => void} */
  onAdd: () => {},
  /** Notes from outside the solver. @type {() => string[]} */
  moreNotes: () => [],
};
/** @type {Solved | undefined} */
let solved;
/** @type {Review | undefined} */
let review;
/** The line that is being dragged. @type {Match | undefined} */
let dragged;
/** The last discoveries stay until the next, so that the list neither flickers nor stops working. */
let discoveries = NO_WORDS;
/** @type {Focus} */
let chosen;
/** @type {Focus} */
let pointed;

/** While an added word is on its way, the list above the discoveries grows, and they must not move with it. */
let isAdding = false;
const topOfDiscoveries = () => byId("discovered").getBoundingClientRect().top;

const isStacked = () => byId("board-and-lists").classList.contains("stacked");
const chosenCell = () => (chosen && "cell" in chosen ? chosen.cell : -1);
const isHidden = () => inputById("hide").checked;
/** While the answer is hidden, likely words stand in for a missing list. */
const firstList = () => (answer.view instanceof HintView ? answer.view.main : answer.view?.listed);
const listed = wordList("listed", "the list", firstList);
const discovered = wordList("discovered", "the discoveries", () => answer.view?.discovered);

/** @param {Solved} next @param {boolean} isAll Whether no details will follow. */
export function showBoard(next, isAll = false) {
  // With no list the marks come with the details, and a bare board in between would only flicker.
  const isQuick = !solved?.mask && solved?.cells.length === next.cells.length && next.cells.length < 2500;
  byId("own-list").hidden = !next.hasUnusedList;
  if (solved?.cells !== next.cells) discoveries = { ...discoveries, shown: 0, matches: {}, every: {} };
  else if (next.mask) discoveries = { ...discoveries, shown: 0 };
  if (solved?.cells !== next.cells) byId("message").hidden = true;
  [solved, answer.details, review] = [next, undefined, undefined];
  if (next.mask || !isQuick || isAll || next.scan) paint();
}

/** @param {Details} details */
export function showDetails(details) {
  [answer.details, answer.isCurrent, discoveries] = [details, true, details.discovered];
  paint();
}

/** @param {typeof review} next Nothing, if it could not be had. */
export function showReview(next) {
  review = next;
  if (!next) forgetVerdict();
  if (answer.view) paintReview(answer.view);
  paintSpellings();
  if (!next) byId("verdict").hidden = byId("message").hidden = true;
  paintFocus();
}

export function clear() {
  [solved, answer.details, answer.view, discoveries] = [undefined, undefined, undefined, NO_WORDS];
  for (const id of ["answer", "own-list", "discovered-part", "near-part", "unused-part", "exports"])
    byId(id).hidden = true;
  review = undefined;
  forgetVerdict();
  painter.show(undefined);
  usePhoto(undefined);
  showReading(undefined, false);
  for (const id of ["status", "notes", "report", "unused", "message", "longest", "near", "detail"])
    byId(id).replaceChildren();
}

export function paint() {
  if (!solved) return;
  const { details } = answer;
  const view = new (isHidden() ? HintView : View)(solved, details, discoveries);
  // A cell that is being mended stays chosen, to show what came of it.
  [answer.view, chosen, pointed] = [view, chosenCell() >= 0 && solved.scan ? chosen : carried(view), undefined];
  paintReview(view);
  byId("answer").hidden = false;
  painter.show(view.scene(chosen), chosenCell() >= 0);
  usePhoto(solved.scan ? form.photo : undefined);
  paintCaption(view);
  showReading(solved, isHidden());
  if (document.activeElement !== byId("title")) inputById("title").value = form.choices.title || solved.title;
  const before = isAdding ? topOfDiscoveries() : 0;
  paintLists(view);
  if (isAdding) scrollBy(0, topOfDiscoveries() - before);
  isAdding &&= !details;
  if (details || isHidden()) paintRest(view, isHidden() ? undefined : details);
}

/** A word stays chosen while the user decides which of its matches counts. @param {View} view @returns {Focus} */
function carried(view) {
  const before = answer.view;
  if (!chosen || !("list" in chosen) || chosen.list !== before?.main || before.constructor !== view.constructor) return;
  const { list, place } = chosen;
  const isSame = before.solved.cells === view.solved.cells && list.words[place] === view.main.words[place];
  return isSame && list.counts[place] ? { list: view.main, place } : undefined;
}

/** The headline, the verdict under it, and the message. @param {View} view */
function paintReview(view) {
  if (chosen && "list" in chosen && chosen.list === view.rude) chosen = undefined;
  if (isHidden()) forgetVerdict();
  else showVerdict(view, review?.verdict);
  const summary = answer.details || view.listed.words.length ? view.summary(reservation()) : "Discovering words…";
  setText(byId("status"), view.solved.progress || summary);
  if (!review && !isHidden()) return;
  setText(byId("message"), (!isHidden() && review?.message) || "");
  byId("message").hidden = !byId("message").textContent;
}

/** @param {Near} near */
function mend({ mend, change }) {
  if (answer.isCurrent) overrule({ mend }, `Changed ${change} in Grid.`);
}

/** The slip may as well be the list's. @param {Near} near */
function respell({ word }) {
  const spelling = review?.spellings[word];
  if (answer.isCurrent && spelling) overrule({ respell: word, spelling }, `Listed it as "${spelling}".`);
}

/** @param {HTMLElement} offer @param {number} place */
function paintSpelling(offer, place) {
  const spelling = review?.spellings[place];
  offer.hidden = !spelling;
  setText(offer, spelling ? `List it as ${spelling}` : "");
}

function paintSpellings() {
  for (const offer of byId("near").querySelectorAll("button"))
    if (offer.value) paintSpelling(offer, Number(offer.value));
}

/** @param {View} view */
function paintLists(view) {
  const rowsOf = (/** @type {List} */ list) => (/** @type {number} */ place) => ({
    ...view.row(list, place, isOn(chosen, list, place)),
    isChosen: isOn(chosen, list, place),
  });
  const first = firstList() ?? view.listed;
  byId("listed-part").hidden = !first.shown;
  setText(byId("missing"), view.missing());
  listed.show(first.words, first.shown, rowsOf(first));
  const extras = isHidden() ? 0 : view.discovered.words.length;
  if (answer.details || isHidden()) byId("discovered-part").hidden = isHidden() || !answer.details?.discovers;
  byId("add-likely").hidden = !view.discovered.likely;
  setText(byId("discovered-title"), extras ? "Discovered" : "Nothing discovered");
  discovered.show(view.discovered.words, extras, rowsOf(view.discovered));
}

/** @param {View} view @param {Details | undefined} details Nothing, while the answer is hidden. */
function paintRest(view, details) {
  const scanned = (details && view.solved.scan?.notes) || []; // they may say where a word is
  const notes = [...(details?.notes ?? [view.solved.bareNote]), ...scanned, ...answer.moreNotes()];
  byId("notes").replaceChildren(...notes.map((note) => element("li", {}, note)));

  const best = view.near.filter(({ word }, at) => view.near[at - 1]?.word !== word);
  const hints = best.slice(0, MOST_HINTS).map((near) => {
    const show = () => goTo({ list: view.listed, place: near.word });
    const mends = element(
      "div",
      {},
      near.change && button(`Change ${near.change} in the grid`, () => mend(near), { "data-once": "" }),
      button("", () => respell(near), { "data-once": "", value: String(near.word) }),
    );
    return element(
      "li",
      near.likely ? {} : { class: "possible" },
      button(near.sentence, show, { class: "why" }),
      mends,
    );
  });
  if (best.length > MOST_HINTS) hints.push(element("li", {}, "Choose any missing word in the list for its hints."));
  byId("near").replaceChildren(...hints);
  paintSpellings();
  byId("near-part").hidden = !hints.length;

  const unused = details?.unused ?? "";
  const longest = details?.longest;
  byId("unused-part").hidden = byId("exports").hidden = byId("print-key").hidden = !details;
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
  const outlines = answer.view.outlines(dragged ? undefined : (pointed ?? chosen));
  if (dragged) outlines.push({ match: dragged, kind: "hint", pen: 0, isLit: true });
  painter.showOutlines(outlines, chosenCell() >= 0);
  paintCaption(answer.view);
}

/** @param {View} view */
function paintCaption(view) {
  // Over a list, it grows only for what is chosen: growing for what is pointed at would move that from under the pointer.
  const [caption, isHeld] = [byId("caption"), Boolean(pointed) && isStacked()];
  caption.style.height = isHeld ? `${caption.getBoundingClientRect().height}px` : "";
  showMender(view, chosenCell());
  setText(byId("detail"), view.detail(byId("mender").hidden ? (pointed ?? chosen) : chosen));
  const steps = chosen && "list" in chosen ? view.steps(chosen.list, chosen.place) : 0;
  byId("previous-match").hidden = byId("next-match").hidden = steps < 2;
  showChoice(view, chosen);
  const change = chosenNear()?.change;
  byId("mend-near").hidden = !change;
  setText(byId("mend-near"), change ? `Change ${change}` : "");
  paintSpelling(byId("respell"), chosenNear()?.word ?? -1);
}

const chosenNear = () => answer.view?.near.find(({ word }) => isOn(chosen, answer.view?.listed, word));

/** @param {number} by */
function step(by) {
  if (!answer.view || !chosen || !("list" in chosen)) return;
  const steps = answer.view.steps(chosen.list, chosen.place);
  choose({ ...chosen, nth: ((chosen.nth ?? Math.min(0, -by)) + by + steps) % steps });
}

/** Chooses a word, and moves the page if its place cannot be seen. @param {Focus} focus */
function goTo(focus) {
  choose(focus);
  painter.scrollToLit();
}

/** Keeps the lists under the finger, while the caption above them changes its height. @param {Focus} focus */
function chooseInPlace(focus) {
  const topOfLists = () => byId("lists").getBoundingClientRect().top;
  const before = topOfLists();
  choose(focus);
  scrollBy(0, topOfLists() - before);
}

/** @param {Focus} focus */
function choose(focus) {
  [chosen, pointed] = [focus, undefined];
  if (focus && "list" in focus) painter.reveal(answer.view?.cornersOf(focus.list, focus.place, focus.nth) ?? []);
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

/** @param {string} id @param {string} name @param {() => List | undefined} getList */
function wordList(id, name, getList) {
  const focusOn = (/** @type {number} */ place) => {
    const list = getList();
    return list && place >= 0 ? { list, place } : undefined;
  };
  return new WordList(byId(id), name, {
    onPoint: (place) => point(focusOn(place)),
    onChoose(place) {
      chooseInPlace(isOn(chosen, getList(), place) ? undefined : focusOn(place));
      painter.scrollToLit();
    },
    onAction(place) {
      if (!answer.view) return;
      if (!(answer.view instanceof HintView) && getList() === answer.view.listed) {
        return overrule({ drop: place }, `Took "${answer.view.listed.words[place]}" off the list.`);
      }
      isAdding = !(answer.view instanceof HintView) && isStacked();
      if (!(answer.view instanceof HintView)) return answer.onAdd([answer.view.discovered.words[place]]);
      answer.view.advance(place);
      form.onChange("hints");
      painter.show(answer.view.scene(undefined));
      chooseInPlace(focusOn(place));
    },
  });
}

painter.board.onCell = (cell, isChosen) => (isChosen ? choose : point)(cell < 0 ? undefined : { cell });
verdict.onChoose = goTo;
verdict.onChange = () => {
  if (answer.view) paintReview(answer.view);
  choose(undefined);
};
dragging.columns = () => (isHidden() || !answer.isCurrent || solved?.progress ? 0 : (solved?.columns ?? 0));
dragging.onMove = (line) => {
  if (String(line) === String(dragged)) return;
  dragged = line;
  paintFocus();
};
dragging.onEnd = (line) => {
  choose(undefined);
  // With no list, the marked discoveries become one. Otherwise the dragged word would take their place.
  const list = answer.view?.discovered;
  if (!list?.shown) return trace(cellsOf(line));
  answer.onAdd(list.words.slice(0, list.shown));
  queueBeforeSolve(async () => trace(cellsOf(line)));
};
for (const [id, action] of Object.entries({ "mend-near": mend, respell })) {
  byId(id).addEventListener("click", () => {
    const near = chosenNear();
    if (near) action(near);
  });
}
photo.onChange = () => {
  chosen = chosenCell() >= 0 && !photo.sheet ? undefined : chosen;
  painter.layOutAgain();
  paintFocus();
};
for (const id of ["check", "next-doubt"]) {
  byId(id).addEventListener("click", () => {
    const doubts = Object.keys(solved?.scan?.doubts ?? {}).map(Number);
    painter.choose(doubts.find((cell) => cell > chosenCell()) ?? doubts[0]);
  });
}
byId("end-mending").addEventListener("click", () => choose(undefined));
byId("add-likely").addEventListener("click", () => {
  const list = answer.view?.discovered;
  if (list) answer.onAdd(list.words.slice(0, list.likely));
});
byId("previous-match").addEventListener("click", () => step(-1));
byId("next-match").addEventListener("click", () => step(1));
byId("answer").addEventListener("keydown", ({ key }) => key === "Escape" && choose(undefined));
