// A grid or a list that arrives whole, by a paste or from a file, begins a puzzle. Its other half is borrowed from the
// puzzle before, until that arrives too. So grid and list can come in either order, and the one before stays whole.
/** @import { Half, Puzzle } from "../types.js" */
import { messageOf } from "../dom.js";
import { puzzleIn } from "../keeping/share.js";
import { apart, edit } from "../state/edit.js";
import { notify } from "../state/notices.js";
import { BLANK, SAMPLE } from "../state/puzzle.js";
import { state, update } from "../state/store.js";
import { overrule, perform } from "../state/tasks.js";

/** Whether the puzzle in hand has no such half of its own. @param {Half} half */
export function lacks(half) {
  const { puzzle, answer, question } = state;
  const solved = answer?.question === question ? answer.solved : undefined;
  // A list that is found in its grid has no other half to wait for.
  if (puzzle.borrowed?.half === half && !solved?.listFits) return true;
  const isInGrid = half === "words" && solved?.listed.words.length;
  return puzzle[half] === SAMPLE[half] || (!puzzle[half].trim() && !isInGrid);
}

/** The list in hand, if it is waiting for its grid. */
export const waitingList = () => (lacks("grid") && !lacks("words") ? state.puzzle.words : "");

/** Options are the grid's, so another grid has none, unless they were set while there was no grid. @param {string} grid */
function basisFor(grid) {
  const { puzzle, lastEdit } = state;
  if (grid === puzzle.grid) return puzzle;
  if (!puzzle.grid.trim() && !puzzle.book) return { ...puzzle, options: { ...puzzle.options, puzzle: 1 } };
  const isReadied = puzzle.grid === SAMPLE.grid || (lacks("grid") && lastEdit.kind === "dictionary");
  const [words, dictionary] = [puzzle.words === SAMPLE.words ? "" : puzzle.words, isReadied && puzzle.dictionary];
  return apart({ ...BLANK, words, dictionary: dictionary || undefined, files: puzzle.files });
}

/**
 * @param {Partial<Puzzle>} brought A grid, a list or both, and what comes with them.
 * @param {{message?: string, kind?: string, encoding?: string, title?: string, isNew?: boolean}} how
 * @returns {boolean} Whether a puzzle began.
 */
export function arrive(brought, { message, kind = "arrival", isNew, ...options } = {}) {
  const before = state.puzzle;
  const halves = /** @type {Half[]} */ (["grid", "words"]).filter((half) => half in brought);
  const basis = basisFor(brought.grid ?? before.grid);
  const puzzle = { ...basis, ...brought, options: { ...basis.options, ...options } };
  puzzle.files = { ...basis.files, ...brought.files };
  isNew ||= !halves.every((half) => lacks(half) || before[half] === brought[half]);
  const other = /** @type {Half} */ (halves[0] === "grid" ? "words" : "grid");
  const stillBorrowed = before.borrowed?.half === other ? before.borrowed : undefined;
  const borrowed = halves.length > 1 ? undefined : isNew ? { half: other, formerGrid: before.grid } : stillBorrowed;
  edit({ ...puzzle, borrowed }, { isNew, kind, message: isNew ? message : "" });
  if (brought.grid && borrowed && puzzle.words) dropStrayList(borrowed.formerGrid);
  if (kind === "arrival") showOutcome();
  return isNew;
}

/** @param {string} formerGrid */
function dropStrayList(formerGrid) {
  const { grid, words } = state.puzzle;
  perform(
    async (task) => {
      const isSame = () => state.puzzle.grid === grid && state.puzzle.words === words;
      if ((await task.call("is_stray", words, formerGrid, grid)) && isSame()) edit({ words: "" }, { joins: true });
    },
    ["words", "puzzle"],
  );
}

/** Brings the answer into view. An empty grid has none, so its field stays first. */
export const showOutcome = () =>
  update({ outcomes: state.outcomes + 1, areFieldsFirst: state.areFieldsFirst && !state.puzzle.grid.trim() });

/** @param {Puzzle} puzzle @param {string} message */
export function begin(puzzle, message) {
  overrule("puzzle");
  edit(apart(puzzle), { isNew: true, kind: "arrival", message });
  showOutcome();
}

/** @param {string} fragment */
export function openLink(fragment) {
  if (!/^#v\d+\./.test(fragment)) return;
  overrule("puzzle");
  perform(async (task) => {
    const puzzle = await task.wait(puzzleIn(fragment).catch((error) => notify(messageOf(error), { isError: true })));
    if (!puzzle) return;
    // The link is now a draft. Left in the address, it would undo later changes at every reload.
    history.replaceState(null, "", location.pathname + location.search);
    edit(apart(puzzle), { isNew: true, kind: "arrival", message: "Opened the link." });
    showOutcome();
  });
}

/** The fragment of a pasted text that is a share link. @param {string} text */
export const linkIn = (text) => text.trim().match(/^https?:\S+(#v\d+\.\S+)$/)?.[1];
