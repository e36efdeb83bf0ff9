// What the user chooses to look at, and the marks that are the user's own: words done, and hints taken.
/** @import { Focus, WordFocus } from "../types.js" */
import { pin } from "../keeping/storage.js";
import { chosenWord, hintsOf, isHidden, listsOf, nthOf, stepsOf, WHOLE_WORD } from "../state/derived.js";
import { edit, setOptions } from "../state/edit.js";
import { state, update } from "../state/store.js";

/** @param {Focus | undefined} focus */
export const choose = (focus) => update({ focus, pointed: undefined });

/** @param {Focus | undefined} pointed */
export function point(pointed) {
  if (JSON.stringify(pointed) !== JSON.stringify(state.pointed)) update({ pointed });
}

/** @param {Focus | undefined} focus @param {WordFocus["list"]} list @param {number} place */
export const isOn = (focus, list, place) =>
  Boolean(focus && "list" in focus && focus.list === list && focus.place === place);

/** Chooses a word, or lets go of it. @param {WordFocus} word */
export const toggle = (word) => choose(isOn(state.focus, word.list, word.place) ? undefined : word);

/** @param {number} by */
export function step(by) {
  const focus = chosenWord(state);
  if (!focus) return;
  const { length } = stepsOf(state, focus);
  choose({ ...focus, nth: ((nthOf(state, focus) ?? Math.min(0, -by)) + by + length) % length });
}

/** @param {string} sought */
export function seek(sought) {
  const [word, { listed }] = [sought.trim(), listsOf(state.shown)];
  const place = listed.words.findIndex((one) => one.toLowerCase() === word.toLowerCase());
  /** @type {WordFocus} */
  const focus = place < 0 ? { list: "typed", place, word } : { list: "listed", place, word: listed.words[place] };
  const isWord = place >= 0 || (word.length > 1 && !isHidden(state));
  update({ sought, focus: isWord ? focus : undefined });
}

export function nextDoubt() {
  const doubts = Object.keys(state.shown?.solved?.scan?.doubts ?? {}).map(Number);
  const last = state.focus && "cell" in state.focus ? state.focus.cell : -1;
  choose(doubts.length ? { cell: doubts.find((cell) => cell > last) ?? doubts[0] } : undefined);
}

/** @param {string} word */
export function tick(word) {
  const { done } = state.puzzle;
  edit({ done: done.includes(word) ? done.filter((other) => other !== word) : [...done, word] });
  if (!done.includes(word)) update({ focus: undefined, sought: "" });
}

/** Gives away a word's first cell, then its direction, then all of it, and then hides it again. @param {WordFocus} focus */
export function hint(focus) {
  const given = hintsOf(state).get(focus.word) ?? 0;
  const next = given === WHOLE_WORD ? 0 : stepsOf(state, focus).length ? given + 1 : WHOLE_WORD;
  edit({ hints: [...new Map(state.puzzle.hints).set(focus.word, next)] });
}

/** @param {boolean} hides */
export function hide(hides) {
  pin("sessionStorage", "hides", hides);
  setOptions({ hide: hides });
  update({ hides, focus: undefined, sought: "" });
}

/** @param {"solve" | "check"} mode */
export function setMode(mode) {
  pin("localStorage", "mode", mode);
  update({ mode, focus: undefined });
}

/** @param {string} name @param {boolean} isOpen */
export function setFold(name, isOpen) {
  if (isOpen === state.folds.includes(name)) return;
  update({ folds: isOpen ? [...state.folds, name] : state.folds.filter((other) => other !== name) });
}
