// Changes that Python writes into Grid and Words: a mended letter, a word more or less, a repair.
/** @import { Choice, Flaw, Match, Point } from "../types.js" */
import { cellsOf, placeOf } from "../board/matches.js";
import { messageOf } from "../dom.js";
import { Refusal } from "../runtime/python.js";
import { isCurrent } from "../state/derived.js";
import { edit, setOptions } from "../state/edit.js";
import { notify } from "../state/notices.js";
import { state, update } from "../state/store.js";
import { perform } from "../state/tasks.js";

/**
 * @param {string} method @param {unknown} change As web/edits.py takes it.
 * @param {{message?: string, isPlaced?: boolean}} how A change that names a place suits only the answer on show.
 */
function correct(method, change, { message, isPlaced = true } = {}) {
  const asked = state.question;
  if (isPlaced && !isCurrent(state)) return;
  perform(
    async (task) => {
      if (isPlaced && state.question !== asked) return;
      try {
        apply(await task.ask(method, state.question, JSON.stringify(change)), message);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        notify(messageOf(error));
      }
    },
    ["grid", "words", "puzzle"],
  );
}

/** @param {any} edited @param {string} [message] */
function apply({ grid, words, isInPlace, choice, rules, settled, repaired, ...said }, message = said.message) {
  const { options, photo, changed } = state.puzzle;
  // A grid that is written afresh has lost its title and its other puzzles, so the old text is kept too.
  const isNew = !isInPlace && grid !== state.puzzle.grid && !state.puzzle.book;
  const title = options.title || state.shown?.solved?.title || "";
  const next = { ...options, ...(isNew && { puzzle: 1, title }), ...rules };
  if (choice) next.choose = choosing(choice[0], choice[1]);
  const changes = { grid, words, options: next, borrowed: undefined, ...(isNew && { others: undefined }) };
  const scan = photo && settled && { ...photo.scan, doubts: settled };
  const marks = repaired && { changed: [...changed, ...repaired] };
  edit({ ...changes, ...marks, ...(scan && { photo: { ...photo, scan } }) }, { isNew, message });
}

/** @param {string} word @param {Choice[1] | null} match @returns {Choice[]} */
function choosing(word, match) {
  const others = state.puzzle.options.choose.filter(([other]) => other.toLowerCase() !== word.toLowerCase());
  return match === null ? others : [...others, [word, match]];
}

/** Lets one match of a word count, none (0), or all (null). @param {string} word @param {Match | 0 | null} match */
export function chooseMatch(word, match) {
  const placed = (/** @type {number} */ cell) => placeOf(cell, state.shown?.solved?.columns ?? 0).map((at) => at + 1);
  setOptions({ choose: choosing(word, match && /** @type {Point[]} */ (cellsOf(match).map(placed))) });
}

/** @param {number} cell @param {string} letter */
export const retype = (cell, letter) => correct("edit", { mend: [[cell, letter]] }, { isPlaced: false });

/** @param {[cell: number, letter: string][]} mend @param {string} change The same in words. */
export const mendGrid = (mend, change) => correct("edit", { mend }, { message: `Changed ${change} in Grid.` });

/** @param {number} place @param {string} spelling */
export const respell = (place, spelling) =>
  correct("edit", { respell: place, spelling }, { message: `Listed it as "${spelling}".` });

/** @param {string[]} add */
export const addWords = (add) => correct("edit", { add }, { isPlaced: false });

/** @param {number} drop @param {string} word */
export function dropWord(drop, word) {
  update({ focus: undefined });
  correct("edit", { drop }, { message: `Took "${word}" off the list.` });
}

/** @param {number} keep @param {string} text */
export const keepLine = (keep, text) => correct("edit", { keep }, { message: `Made "${text}" a word.` });

/** @param {{columns?: number, swap?: true, rival?: true}} change @param {string} message */
export const reshape = (change, message) => correct("edit", change, { message });

/** Marks the word that lies along a line, and adds it if it is not listed. @param {Match} line */
export const trace = (line) => correct("trace", cellsOf(line));

/** @param {Flaw} [fault] Nothing, for all. */
export function repair(fault) {
  update({ focus: undefined });
  correct("repair", fault ? [fault.kind, fault.word] : null);
}
