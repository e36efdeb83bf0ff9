// What the board shows, worked out from the state.
/** @import { Match, Shown, Solved, WordFocus } from "../types.js" */
/** @import { State } from "../state/store.js" */
import {
  chosenWord,
  doneOf,
  hintsOf,
  isChecking,
  isHidden,
  listsOf,
  nthOf,
  stepsOf,
  WHOLE_WORD,
} from "../state/derived.js";
import { memo } from "../state/store.js";
import { cellsOf, holds } from "./matches.js";
import { Sheet } from "./sheet.js";

/**
 * @typedef {{rows: number, columns: number, text: (cell: number) => string, capital: (cell: number) => string, isMarked: (cell: number) => boolean}} Letters
 * @typedef {{match: Match, kind: string, pen: number, isLit?: boolean}} Outline
 * @typedef {NonNullable<ReturnType<typeof workOut>>} Scene
 */

const [PENS, LAST_FEW] = [7, 8];
/** With more, the pens simply take turns. */
const MOST_COLOURED = 300;

/** @param {Solved} solved @param {string | Set<number>} marks The mask, or the cells that are marked. @returns {Letters} */
export function lettersOf({ rows, columns, cells, lower, capitals }, marks) {
  const characters = /[\ud800-\udfff]/.test(cells) ? Array.from(cells) : cells;
  const isMarked = (/** @type {number} */ cell) => (marks instanceof Set ? marks.has(cell) : marks[cell] === "1");
  const capital = (/** @type {number} */ cell) => capitals[characters[cell]];
  return { rows, columns, isMarked, capital, text: (cell) => (isMarked(cell) ? capitals : lower)[characters[cell]] };
}

/** Each word gets the pen that is used least on and around its cells, and then least in all. */
export const pensOf = memo((/** @type {Shown} */ answer) => {
  const [lists, columns, done] = [listsOf(answer), answer.solved?.columns ?? 0, new Set(answer.puzzle.done)];
  const { words, matches, shown } = lists[lists.main];
  if (shown > MOST_COLOURED) return (/** @type {number} */ place) => place % PENS;
  /** @type {Map<number, number[]>} */
  const inked = new Map();
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => down * (columns + 1) + right));
  const totals = Array(PENS).fill(0);
  const pens = Array.from({ length: shown }, (_, place) => {
    if (done.has(words[place])) return place % PENS;
    const cells = (matches[place] ?? []).slice(0, 3).flatMap((match) => cellsOf(match).slice(0, 30));
    const uses = totals.map((total) => total / (shown + 1));
    for (const cell of cells) for (const step of around) for (const pen of inked.get(cell + step) ?? []) uses[pen]++;
    const pen = uses.indexOf(Math.min(...uses));
    for (const cell of cells) inked.set(cell, [...(inked.get(cell) ?? []), pen]);
    totals[pen]++;
    return pen;
  });
  return (/** @type {number} */ place) => pens[place] ?? 0;
});

/** An outline for each match in the mask. @param {Shown} shown @returns {(Outline & {place: number})[]} */
export function markedIn(shown) {
  const lists = listsOf(shown);
  const [list, penOf] = [lists[lists.main], pensOf(shown)];
  return Object.entries(list.matches).flatMap(([place, matches]) =>
    +place < list.shown ? matches.map((match) => ({ match, kind: "match", pen: penOf(+place), place: +place })) : [],
  );
}

/** A game board has too many words to draw at once. @param {Shown} shown */
export const isOneAtATime = ({ details }) =>
  Boolean(details?.isGame && details.discovered.shown === details.discovered.words.length);

const letters = memo(lettersOf);
const marked = memo(markedIn);
const sheet = memo((/** @type {ImageBitmap} */ picture, /** @type {any} */ corners) => new Sheet(picture, corners));
const revealed = memo((/** @type {Shown} */ shown, /** @type {Map<string, number>} */ hints) => {
  const { words } = listsOf(shown)[listsOf(shown).main];
  const whole = marked(shown).filter(({ place }) => hints.get(words[place]) === WHOLE_WORD);
  return new Set(whole.flatMap(({ match }) => cellsOf(match)));
});

/** The picture that the grid on screen was read from, if it is at hand. @param {State} state */
export function sheetOf({ shown, picture }) {
  const photo = shown?.solved?.scan && shown.puzzle.photo;
  return photo && picture?.bitmap && picture.key === photo.key ? sheet(picture.bitmap, photo.scan.corners) : undefined;
}

const sameFor = memo((/** @type {unknown[]} */ ..._) => /** @type {{scene?: Scene}} */ ({}));

/** It is the same scene until something that it shows has changed. @param {State} state */
export function sceneOf(state) {
  const { shown, focus, pointed, dragged, closeUp, mode, picture, wantsPhoto } = state;
  const parts = [shown?.solved, shown?.details, shown?.verdict, shown?.puzzle, isHidden(state)];
  const kept = sameFor(...parts, focus, pointed, dragged, closeUp, mode, picture, wantsPhoto);
  kept.scene ??= workOut(state);
  return kept.scene;
}

/** @param {State} state */
function workOut(state) {
  const { shown, focus, pointed, dragged } = state;
  if (!shown?.solved) return undefined;
  const { solved, details, puzzle } = shown;
  const chosen = chosenWord(state);
  const lit = dragged ? [] : litBy(state, pointed ?? focus);
  const rest = isHidden(state) ? hinted(state, shown) : standing(state, shown, lit.length > 0);
  const cell = pointed && "cell" in pointed ? pointed.cell : focus && "cell" in focus && !pointed ? focus.cell : -1;
  const litMatches = new Set(lit.map(({ match }) => String(match)));
  const outlines = [
    ...rest
      .filter(({ match, kind }) => !lit.length || kind === "fault" || !litMatches.has(String(match)))
      .map((one) => (cell >= 0 && holds(one.match, cell) ? { ...one, isLit: true } : one)),
    ...lit,
    ...(dragged ? [{ match: dragged, kind: "hint", pen: 0, isLit: true }] : []),
  ];
  return {
    letters: letters(solved, isHidden(state) ? revealed(shown, hintsOf(state)) : (details?.mask ?? solved.mask)),
    outlines,
    /** What is brought up large. */
    spot: chosen && !dragged ? (pointed ? litBy(state, chosen) : lit).map(({ match }) => match) : [],
    isDimmed: Boolean(chosen && !pointed && lit.length),
    /** On a photo that is full of marks, the last few words stand out only if the rest is dimmed. */
    areLastLit: !focus && !isHidden(state) && doneOf(state).size > 0 && rest.length > 0 && rest.length <= LAST_FEW,
    isBent: puzzle.options.bend,
    cursor: focus && "cell" in focus ? focus.cell : -1,
    doubts: Object.keys(solved.scan?.doubts ?? {}).map(Number),
    changed: isChecking(state) ? puzzle.changed : [],
    sheet: state.wantsPhoto ? sheetOf(state) : undefined,
  };
}

/** What is drawn whatever is chosen. @param {State} state @param {Shown} shown @param {boolean} isAnyLit @returns {Outline[]} */
function standing(state, shown, isAnyLit) {
  const [lists, done] = [listsOf(shown), doneOf(state)];
  const { words } = lists[lists.main];
  if (isOneAtATime(shown))
    return isAnyLit
      ? []
      : marked(shown)
          .slice(0, 1)
          .map((one) => ({ ...one, isLit: true }));
  const left = done.size ? marked(shown).filter(({ place }) => !done.has(words[place])) : marked(shown);
  const near = Object.entries(shown.details?.near ?? {}).filter(
    ([place, { kind }]) => !done.has(words[+place]) && (kind === "near" || isChecking(state)),
  );
  const faults = isChecking(state) ? (shown.verdict?.faults ?? []).flatMap(({ matches }) => matches) : [];
  return [
    ...left,
    ...near.flatMap(([, step]) => outlinesOf(step, 0, false)),
    ...faults.map((match) => ({ match, kind: "fault", pen: 0 })),
  ];
}

/** @param {import("../types.js").Step} step @param {number} pen @param {boolean} isLit @returns {Outline[]} */
const outlinesOf = ({ match, kind, differs = [] }, pen, isLit) => [
  { match, kind, pen, isLit },
  ...differs.map((cell) => ({ match: /** @type {Match} */ (["", [cell]]), kind: "differs", pen, isLit })),
];

/** @param {State} state @param {State["focus"]} focus @returns {Outline[]} */
function litBy(state, focus) {
  if (!focus || "cell" in focus || !state.shown?.solved) return [];
  if (isHidden(state)) return givenAway(state, focus).map((one) => ({ ...one, isLit: true }));
  const [lists, steps, nth] = [listsOf(state.shown), stepsOf(state, focus), nthOf(state, focus)];
  const pen = focus.list === lists.main ? pensOf(state.shown)(focus.place) : 0;
  return (nth === undefined ? steps : steps.slice(nth, nth + 1)).flatMap((step) => outlinesOf(step, pen, true));
}

/** @param {State} state @param {Shown} shown */
function hinted(state, shown) {
  const [{ main, ...lists }, hints] = [listsOf(shown), hintsOf(state)];
  const { words } = lists[main];
  return [...hints.keys()].flatMap((word) => givenAway(state, { list: main, place: words.indexOf(word), word }));
}

/** As much of a word as its hints have shown. @param {State} state @param {WordFocus} focus @returns {Outline[]} */
function givenAway(state, focus) {
  const [step, steps] = [hintsOf(state).get(focus.word), stepsOf(state, focus)];
  if (!step) return [];
  if (step === WHOLE_WORD) return steps.map(({ match }) => ({ match, kind: "match", pen: 0 }));
  return steps.slice(0, 1).map(({ match }) => ({ match: ["", cellsOf(match).slice(0, step)], kind: "hint", pen: 0 }));
}
