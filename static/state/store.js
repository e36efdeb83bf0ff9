// The page's one state. It is replaced, never changed, and everything on screen follows from it.
/** @import { Answer, CloseUp, Draft, Entry, Focus, Kept, Match, Notice, Problem, Puzzle, Question, Row, Shown, Stage } from "../types.js" */
import { BLANK, questionOf } from "./puzzle.js";

/** @typedef {Draft & {isOther: boolean}} Turn What Undo goes back to: another puzzle, or this one as it was. */

/** What is looked at in a puzzle. It ends when another is taken in hand. */
export const FRESH_LOOK = {
  /** @type {Focus | undefined} */ focus: undefined,
  /** @type {Focus | undefined} */ pointed: undefined,
  /** @type {Match | undefined} */ dragged: undefined,
  /** What is typed in the box that finds a word. */ sought: "",
  /** How many words of each group are listed. */ room: 80,
  wantsPhoto: true,
};

const FIRST = {
  // The puzzle in hand. Only edit.js changes these.
  revision: 0,
  place: { id: "", key: "" },
  puzzle: BLANK,
  /** @type {Question} */ question: questionOf(BLANK),
  /** @type {Turn[]} */ past: [],
  /** @type {Turn[]} */ future: [],
  /** @type {{kind: string, at: number, pasted?: string}} */ lastEdit: { kind: "", at: 0 },

  // What Python has said of it so far, and the answer on screen, which may lag behind.
  /** @type {Answer | undefined} */ answer: undefined,
  /** @type {Shown | undefined} */ shown: undefined,
  /** @type {(CloseUp & {question: Question, of: string}) | undefined} */ closeUp: undefined,
  /** @type {{key: string, bitmap?: ImageBitmap} | undefined} */ picture: undefined,
  /** @type {{of: string, entries: Record<number, Entry>, extent?: {count: number, isExact: boolean}}} */ contents: {
    of: "",
    entries: {},
  },

  // Work under way.
  isPythonReady: false,
  tasks: 0,
  activity: "",
  /** @type {number | undefined} */ downloaded: undefined,
  /** @type {Problem | undefined} */ problem: undefined,
  /** @type {Stage | undefined} */ stage: undefined,

  // What is chosen and shown.
  ...FRESH_LOOK,
  /** @type {"solve" | "check"} */ mode: "solve",
  /** Whether the user wants new puzzles' answers hidden. */ hides: false,
  /** While an empty puzzle is being filled in. */ areFieldsFirst: false,
  /** Counts the times that an outcome was to be brought into view. */ outcomes: 0,
  /** @type {string[]} */ folds: [],
  /** @type {string[]} */ unveiled: [],
  isDropping: false,
  /** @type {Notice[]} */ notices: [],
  /** @type {{sheets: Shown[], isKey: boolean} | undefined} */ paper: undefined,

  // What is kept on the device.
  isStorageFailing: false,
  /** @type {Row[] | undefined} */ earlier: undefined,
  /** @type {(Kept & {restore?: () => void})[]} */ dictionaries: [],
};

/** @typedef {Readonly<typeof FIRST>} State */

/** @type {State} */
export let state = Object.freeze(FIRST);
/** @type {Set<() => void>} */
const listeners = new Set();
let isDue = false;

/** Listeners hear once of all the changes that are made in one go. @param {Partial<State>} changes */
export function update(changes) {
  state = Object.freeze({ ...state, ...changes });
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const listener of listeners) listener();
  });
}

/** @param {() => void} listener */
export const subscribe = (listener) => listeners.add(listener);

/** @param {() => unknown} test @returns {Promise<void>} */
export function until(test) {
  return new Promise((resolve) => {
    const check = () => test() && listeners.delete(check) && resolve();
    listeners.add(check);
    check();
  });
}

/**
 * Remembers the last result, so that what is worked out from the state is the same while its sources are.
 * @template {(...sources: any[]) => any} F @param {F} work @returns {F}
 */
export function memo(work) {
  /** @type {{sources: unknown[], result: unknown} | undefined} */
  let last;
  const remembering = (/** @type {unknown[]} */ ...sources) => {
    if (!last?.sources.every((one, at) => one === sources[at])) last = { sources, result: work(...sources) };
    return last.result;
  };
  return /** @type {F} */ (remembering);
}
