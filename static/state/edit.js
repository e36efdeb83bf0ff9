// Every change to the puzzle in hand is an `edit`: it makes the next revision, keeps it, and can be undone.
/** @import { Draft, Options, Puzzle } from "../types.js" */
/** @import { Turn } from "./store.js" */
import * as drafts from "../keeping/drafts.js";
import { notify } from "./notices.js";
import { areAlike, isEmpty, isWorthKeeping, numberOf, questionOf } from "./puzzle.js";
import { FRESH_LOOK, state, update } from "./store.js";
import { overrule, perform } from "./tasks.js";

/** Keys that come closer together than this are undone together. */
const PAUSE_MS = 2000;
const MOST_TURNS = 100;

/**
 * @param {Partial<Puzzle>} changes
 * @param {object} how
 * @param {boolean} [how.isNew] Whether this begins another puzzle, and the one in hand is kept as it is.
 * @param {boolean} [how.joins] Whether it only finishes the last edit.
 * @param {string} [how.kind] Edits of a kind that begins with "typing" join one another.
 * @param {string} [how.pasted]
 * @param {boolean} [how.isTypingRow]
 * @param {string} [how.message] To show, with Undo.
 */
export function edit(changes, { isNew = false, joins, kind = "", pasted, isTypingRow, message } = {}) {
  const { place, puzzle: before, lastEdit } = state;
  const puzzle = { ...before, ...((changes.grid ?? before.grid) !== before.grid && { changed: [] }), ...changes };
  // A match that an earlier release stored by its number has to be known by its place before the grid changes.
  const chosen = state.answer?.question === state.question && state.answer.solved?.chosen;
  if (chosen && puzzle.options.choose === before.options.choose && puzzle.grid !== before.grid)
    puzzle.options = { ...puzzle.options, choose: chosen };
  const goesOn = kind.startsWith("typing") && kind === lastEdit.kind && performance.now() - lastEdit.at < PAUSE_MS;
  const isJoined = !isNew && (joins || goesOn);
  if (!isJoined) withdrawUndo();
  if (message && (!isNew || isWorthKeeping(before))) notify(message, { label: "Undo", run: undo });
  if (isNew) drafts.leave({ place, puzzle: before });
  const next = drafts.keep(isNew ? undefined : { place, puzzle: before }, puzzle);
  take(next, isNew, isTypingRow);
  update({
    past: isJoined ? state.past : [...state.past, { place, puzzle: before, isOther: isNew }].slice(-MOST_TURNS),
    future: [],
    lastEdit: joins ? lastEdit : { kind, at: performance.now(), pasted },
  });
}

/** After another step, a message's Undo would take back that one, and not the one that it names. */
const withdrawUndo = () => update({ notices: state.notices.filter(({ slot }) => slot !== "Undo") });

/** @param {Partial<Options>} changes */
export const setOptions = (changes, kind = "") => edit({ options: { ...state.puzzle.options, ...changes } }, { kind });

/** A puzzle with nothing of the one in hand, but that a hidden answer stays hidden. @param {Puzzle} puzzle */
export function apart(puzzle) {
  const nothing = Object.fromEntries(Object.keys(state.puzzle).map((name) => [name, undefined]));
  return { ...nothing, ...puzzle, options: { ...puzzle.options, hide: puzzle.options.hide || state.hides } };
}

/** Takes a draft in hand as it is. @param {Draft} draft @param {boolean} isOther Whether it is another puzzle. */
export function take({ place, puzzle }, isOther, isTypingRow = false) {
  const asked = questionOf(puzzle, isTypingRow);
  const question = areAlike(asked, state.question) ? state.question : asked;
  const { shown, revision, tasks, problem, stage } = state;
  const isElsewhere = isOther || numberOf(puzzle) !== numberOf(state.puzzle);
  update({
    ...(isElsewhere && { ...FRESH_LOOK, unveiled: [] }),
    revision: revision + 1,
    place,
    puzzle,
    question,
    shown: shown?.question === question ? { ...shown, puzzle } : shown,
    areFieldsFirst: isEmpty(puzzle) || (state.areFieldsFirst && !isOther),
    // One file's refusal outlasts the next file of the same batch.
    problem: tasks ? problem : undefined,
    stage: tasks ? stage : undefined,
  });
}

/** Goes to a kept puzzle, as the store has it now. @param {Draft} draft */
export function reopen(draft) {
  overrule("puzzle");
  perform(async () => {
    const past = [...state.past, { place: state.place, puzzle: state.puzzle, isOther: true }];
    await turnTo(draft);
    update({ past, future: [], outcomes: state.outcomes + 1 });
  }, []);
}

/** @param {Draft} draft @returns {Promise<boolean>} Whether it is still as it was. */
async function turnTo(draft) {
  const found = await drafts.find(draft.place);
  const isSame = !found || found.place.key === draft.place.key;
  withdrawUndo();
  drafts.leave({ place: state.place, puzzle: state.puzzle });
  take(found ? drafts.visit(isSame ? draft : found) : drafts.keep(undefined, draft.puzzle), true);
  update({ lastEdit: { kind: "", at: 0 } });
  return isSame;
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/** @param {"past" | "future"} from @param {"past" | "future"} to */
function travel(from, to) {
  overrule("puzzle");
  perform(async () => {
    const [{ place, puzzle }, turn] = [state, state[from].at(-1)];
    if (!turn) return;
    /** @type {Turn} */
    const back = { place, puzzle, isOther: turn.isOther };
    let rest = state[from].slice(0, -1);
    if (!turn.isOther) take(drafts.keep(back, turn.puzzle), false);
    else if (!(await turnTo(turn))) rest = []; // going on would undo what another tab has done
    withdrawUndo();
    update({ [from]: rest, [to]: [...state[to], back], lastEdit: { kind: "", at: 0 } });
  }, []);
}

/** Takes up what another tab has made of the puzzle in hand. */
export async function catchUp() {
  const [{ revision, place }, draft] = [state, await drafts.find(state.place)];
  if (state.revision !== revision || !draft || draft.place.key === place.key) return;
  take(drafts.visit(draft), false);
  update({ past: [], future: [] });
}
