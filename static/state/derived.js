// What follows from the state, and is needed in more than one place.
/** @import { Answer, List, Shown, Step, WordFocus } from "../types.js" */
/** @import { State } from "./store.js" */
import { memo } from "./store.js";

/** A hint gives a word away step by step. */
export const [FIRST_CELL, DIRECTION, WHOLE_WORD] = [1, 2, 3];
/** @type {List} */
const NO_WORDS = { words: [], counts: [], capped: [], shown: 0, likely: 0, matches: {} };

/** Until a new puzzle's answer comes, the last one's is on screen, and must not be uncovered. @param {State} state */
export const isHidden = ({ puzzle, shown }) => puzzle.options.hide || Boolean(shown?.puzzle.options.hide);

/** @param {State} state */
export const isChecking = (state) => state.mode === "check" && !isHidden(state);

/** Whether the answer on screen is that of the puzzle in hand. @param {State} state */
export const isCurrent = ({ shown, question }) => shown?.question === question;

/** @param {Answer} answer @param {State} state */
export const isWhole = (answer, { mode }) => Boolean(answer.review && (answer.verdict || mode !== "check"));

/** @param {State} state */
export const problemOf = ({ problem, answer, question, tasks }) =>
  problem ?? (answer?.question === question && !tasks ? answer.error : undefined);

/** The value of `<html data-state>`. @param {State} state */
export function phaseOf(state) {
  const { tasks, answer, question } = state;
  if (!tasks && problemOf(state)) return "error";
  if (!tasks && answer?.question === question && isWhole(answer, state)) return "solved";
  return state.isPythonReady ? "solving" : "loading";
}

const lists = memo((/** @type {Shown["solved"]} */ solved, /** @type {Shown["details"]} */ details) => {
  const listed = solved ? { ...solved.listed, matches: details?.matches ?? solved.listed.matches } : NO_WORDS;
  const main = /** @type {"listed" | "discovered"} */ (listed.words.length ? "listed" : "discovered");
  return { listed, discovered: details?.discovered ?? NO_WORDS, main };
});

/** `main` names the list whose words are in the mask. @param {Answer | undefined} answer */
export const listsOf = (answer) => lists(answer?.solved, answer?.details);

const asSet = memo((/** @type {string[] | undefined} */ words) => new Set(words));
const asMap = memo((/** @type {[string, number][] | undefined} */ pairs) => new Map(pairs));

/** Check is about the whole puzzle, so there no word is done. @param {State} state */
export const doneOf = (state) => asSet(isChecking(state) ? undefined : state.shown?.puzzle.done);

/** @param {State} state */
export const hintsOf = ({ shown }) => asMap(shown?.puzzle.hints);

/** @param {State} state @returns {WordFocus | undefined} */
export const chosenWord = ({ focus }) => (focus && "list" in focus ? focus : undefined);

/** The chosen word, as Python's `close_up` takes it. @param {State} state */
export function subjectOf(state) {
  const focus = chosenWord(state);
  if (!focus || focus.list === "rude" || isHidden(state) || !isCurrent(state)) return "";
  return JSON.stringify([focus.list, focus.place, focus.word]);
}

/** @param {State} state */
export const closeUpOf = (state) =>
  state.closeUp?.question === state.question && state.closeUp.of === subjectOf(state) ? state.closeUp : undefined;

/** The places of a word. Python adds to those of the chosen one. @param {State} state @param {WordFocus} focus @returns {Step[]} */
export function stepsOf(state, focus) {
  const { list, place } = focus;
  const closeUp = focus === state.focus && closeUpOf(state);
  if (closeUp) return closeUp.steps;
  if (list === "typed") return [];
  const near = list === "listed" && !isHidden(state) && state.shown?.details?.near[place];
  const matches =
    list === "rude" ? state.shown?.verdict?.faults[place]?.matches : listsOf(state.shown)[list].matches[place];
  return near ? [near] : (matches ?? []).map((match) => ({ match, kind: "match" }));
}

/** Which of a word's steps is on show. Nothing means all, which suits only plain matches. @param {State} state @param {WordFocus} focus */
export function nthOf(state, focus) {
  const steps = stepsOf(state, focus);
  const isOneAtATime = steps[0]?.kind !== "match" || state.shown?.puzzle.options.bend || steps.length === 1;
  return focus.nth !== undefined && focus.nth < steps.length ? focus.nth : isOneAtATime ? 0 : undefined;
}

/** How many puzzles the book has. A puzzle on its own is a book of one. @param {State} state */
export function extentOf({ puzzle: { book, options }, shown, contents }) {
  if (!book) return { count: shown?.solved?.puzzles ?? options.puzzle, isExact: true };
  return (!book.isExact && contents.of === book.key && contents.extent) || book;
}

/** @param {State} state */
export const countOf = (state) => extentOf(state).count;
