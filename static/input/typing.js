// Typing and pasting in Grid and Words. What the user did is known from the event, not guessed from the text.
/** @import { Half } from "../types.js" */
import { amend } from "../keeping/drafts.js";
import { edit } from "../state/edit.js";
import { SAMPLE } from "../state/puzzle.js";
import { state } from "../state/store.js";
import { overrule, perform } from "../state/tasks.js";
import { arrive } from "./arrivals.js";

const NEW_PUZZLE = "Began a new puzzle, and kept the one before.";
const SEVERAL = /\S[\s,;]+\S/;

/**
 * @typedef {object} Typed
 * @property {string} text The field's new text.
 * @property {number} head How much of the old text stands before what was put in.
 * @property {number} tail And after it.
 * @property {boolean} isPaste
 * @property {string} html What was pasted, if that holds a table.
 */

/** @param {Half} half @param {Typed} typed */
export function enter(half, { text, head, tail, isPaste, html }) {
  const before = state.puzzle;
  const inserted = text.slice(head, text.length - tail);
  // Nobody means to paste into the middle of the sample.
  if (isPaste && before[half] === SAMPLE[half] && inserted.length > 1) [text, head, tail] = [inserted, 0, 0];
  const isRest = before[half].slice(0, head).trim() || before[half].slice(before[half].length - tail).trim();
  const isWhole = !isRest && !isMended(before[half], text);
  const kind = isPaste ? "arrival" : `typing ${half}`;
  overrule(isWhole && half === "grid" ? "puzzle" : half);

  if (isWhole && half === "grid") replaceGrid(text, kind, extension());
  else if (isWhole && isPaste && SEVERAL.test(inserted)) replaceList(text);
  else change(half, text, isPaste ? inserted : "", !text.slice(text.length - tail).trim());
  if (html) useTable(half, html, text, head, tail);
}

/** @param {Half} half @param {string} text @param {string} pasted @param {boolean} isAtEnd */
function change(half, text, pasted, isAtEnd) {
  const [before, extended] = [state.puzzle, extension()];
  // The sample's list is of no use once its grid is gone, and would hide a list that comes with the next.
  const isSampleGone =
    half === "grid" && before.words === SAMPLE.words && !SAMPLE.grid.split("\n").some((row) => text.includes(row));
  const borrowed = before.borrowed?.half === half ? undefined : before.borrowed;
  const kind = pasted ? `pasting ${half}` : text ? `typing ${half}` : `clearing ${half}`;
  const isTypingRow = half === "grid" && !pasted && isAtEnd;
  edit({ [half]: text, borrowed, ...(isSampleGone && { words: "" }) }, { kind, pasted, isTypingRow });
  if (half !== "grid" || !pasted.includes("\n")) return;
  // A puzzle that was pasted into the middle of another was meant to replace it.
  perform(async (task) => {
    if (!(await task.call("is_another_puzzle", pasted, text))) return;
    edit({ grid: before.grid }, { joins: true });
    replaceGrid(pasted, "arrival", extended);
  });
}

/** The words that the last edit pasted into the list, and the puzzle without them. */
function extension() {
  const [{ kind, pasted }, turn] = [state.lastEdit, state.past.at(-1)];
  return kind === "pasting words" && pasted && turn ? { pasted, without: turn.puzzle } : undefined;
}

/**
 * Words that were pasted into the list just before a new grid came are that grid's, if they are found in it.
 * @param {string} grid @param {string} kind @param {ReturnType<typeof extension>} extended
 */
function replaceGrid(grid, kind, extended) {
  const { place } = state;
  if (!arrive({ grid }, { message: NEW_PUZZLE, kind }) || !extended) return;
  perform(async (task) => {
    if (!(await task.call("belongs_with", extended.pasted, grid, extended.without.grid))) return;
    amend(place, extended.without);
    edit({ words: extended.pasted, borrowed: undefined }, { joins: true });
  });
}

/** A list that was cleared to make room for this one goes back to its puzzle. @param {string} words */
function replaceList(words) {
  const cleared = state.lastEdit.kind === "clearing words" && state.past.at(-1)?.puzzle;
  if (cleared) edit({ words: cleared.words, borrowed: cleared.borrowed }, { joins: true });
  arrive({ words }, { message: NEW_PUZZLE });
}

/** Whether a text was replaced by itself with a letter or two mended. @param {string} before @param {string} after */
function isMended(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const changed = Math.max(before.length, after.length) - head - tail;
  return changed <= 2 && changed < shorter / 8;
}

/**
 * The plain text of a copied table has often lost its rows. It stands in the field only until Python has read the HTML.
 * @param {Half} half @param {string} html @param {string} text @param {number} head @param {number} tail
 */
function useTable(half, html, text, head, tail) {
  perform(
    async (task) => {
      const rows = await task.call("read_html", `<div>${html}`);
      if (!rows) return;
      // The field may hold only what was pasted, if that has become a puzzle of its own.
      const [start, end] =
        state.puzzle[half] === text ? [text.slice(0, head), text.slice(text.length - tail)] : ["", ""];
      edit({ [half]: start + rows + end }, { joins: true });
    },
    [half, "puzzle"],
  );
}

/**
 * Whether a paste belongs on a line of its own, and not at the cursor: it is several lines or words, or a further row.
 * @param {Half} half @param {string} line The one that has the cursor. @param {string} pasted
 */
export function needsOwnLine(half, line, pasted) {
  const [old, fresh] = [line.trim(), pasted.trim()];
  const cellsIn = (/** @type {string} */ row) => (/\s/.test(row) ? row.split(/\s+/) : [...row]).length;
  const isRow = half === "grid" && cellsIn(fresh) > 2 && cellsIn(fresh) === cellsIn(old);
  return Boolean(old) && !/^\n/.test(pasted) && (isRow || /\S\s*[\n,]\s*\S/.test(fresh));
}
