// A grid or a list that arrives whole, by a paste or from a file, begins a puzzle. Its other half is borrowed from the
// puzzle before, until that arrives too. So grid and list can come in either order, and the one before stays whole.
/** @import { Photo, Solved } from "../types.js" */
import * as drafts from "../keeping/drafts.js";
import { call } from "../runtime/python.js";
import { queueBeforeSolve } from "../runtime/solving.js";
import { readForm, SAMPLE, texts, UNCHOSEN } from "./form.js";

/** @typedef {"grid" | "words"} Half */

/** @type {{id: string, borrowed?: Half, formerGrid?: string, hasOwnList?: boolean}} */
let known = { id: "" };
const aboutHand = () => (known.id === drafts.inHand().id ? known : { id: drafts.inHand().id });

/** Whether the puzzle in hand has no such half of its own. @param {Half} half */
function lacks(half) {
  const [text, { borrowed, hasOwnList }] = [drafts.inHand().puzzle[half], aboutHand()];
  return borrowed === half || text === SAMPLE[half] || (!text.trim() && !(half === "words" && hasOwnList));
}

/** The list in hand, if it is waiting for its grid. */
export const waitingList = () => (lacks("grid") && !lacks("words") ? drafts.inHand().puzzle.words : "");

/**
 * @param {{grid?: string, words?: string}} halves @param {string} message @param {Photo} [photo] The grid's picture.
 * @returns {boolean} Whether a puzzle began.
 */
export function arrive(halves, message, photo) {
  const before = drafts.inHand().puzzle;
  const puzzle = { ...readForm(), grid: before.grid, words: before.words, ...halves };
  const brought = /** @type {Half[]} */ (Object.keys(halves));
  if (halves.grid !== undefined) Object.assign(puzzle.options, halves.grid === before.grid ? { puzzle: 1 } : UNCHOSEN);
  if (halves.words === undefined && puzzle.words === SAMPLE.words) puzzle.words = "";
  const completes = brought.every((half) => lacks(half) || before[half] === halves[half]);
  if (completes) {
    drafts.edit(puzzle, photo ?? (puzzle.grid === before.grid ? undefined : null));
    for (const half of brought) own(half);
  } else {
    drafts.begin(puzzle, message, { photo });
    const borrowed = brought.length > 1 ? undefined : brought[0] === "grid" ? "words" : "grid";
    known = { id: drafts.inHand().id, borrowed, formerGrid: before.grid };
  }
  if (halves.grid && puzzle.words && lacks("words")) queueBeforeSolve(dropStrayList);
  return !completes;
}

/** The user has made this half their own. @param {Half} half */
export function own(half) {
  if (aboutHand().borrowed === half) known.borrowed = undefined;
}

/** A list that is found in its grid has no other half to wait for. @param {Solved} solved */
export function noteSolved({ listFits, listIsInGrid }) {
  known = { ...aboutHand(), hasOwnList: listIsInGrid, ...(listFits && { borrowed: undefined }) };
}

async function dropStrayList() {
  const { formerGrid = "" } = aboutHand();
  const isStray = lacks("words") && (await call("is_stray", [texts.words.value, formerGrid, texts.grid.value]));
  if (isStray && lacks("words")) drafts.edit({ words: "" });
}
