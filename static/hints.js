// The view that hides the answer, and gives a word away step by step: its first cell, its direction, all of it.
/** @import { List, Match, Near, Outline } from "./types.js" */
/** @import { Focus } from "./view.js" */
import { plural } from "./dom.js";
import { cellsOf, describe, describeCell, describeCount } from "./matches.js";
import { View } from "./view.js";

const [FIRST_CELL, DIRECTION, WHOLE_WORD] = [1, 2, 3];
const NEXT_STEP = ["Hint", "Direction", "Reveal", "Hide"];

export class HintView extends View {
  /** How far each word has been given away. @type {Map<number, number>} */
  #steps = new Map();
  /** @type {Set<number>} */
  #revealed = new Set();

  /** @override @type {Near[]} */
  near = [];

  /** @param {number} place */
  advance(place) {
    const step = this.#stepOf(place);
    const next = step === WHOLE_WORD ? 0 : this.main.matches[place] ? step + 1 : WHOLE_WORD;
    this.#steps.set(place, next);
    const whole = [...this.#steps].filter(([, step]) => step === WHOLE_WORD);
    this.#revealed = new Set(whole.flatMap(([word]) => (this.main.matches[word] ?? []).flatMap(cellsOf)));
  }

  /** @override @param {number} cell */
  isMarked(cell) {
    return this.#revealed.has(cell);
  }

  /** @override @param {Focus} focus @returns {Outline[]} */
  outlines(focus) {
    return [...this.#steps].flatMap(([place, step]) => {
      const matches = step ? (this.main.matches[place] ?? []) : [];
      const isLit = Boolean(focus && "place" in focus && focus.place === place);
      /** @type {Match[]} */
      const shown =
        step === WHOLE_WORD ? matches : matches.slice(0, 1).map((match) => ["", cellsOf(match).slice(0, step)]);
      return shown.map((match) => ({ match, kind: step === WHOLE_WORD ? "match" : "hint", pen: 0, isLit }));
    });
  }

  /** @override @param {List} list @param {number} place */
  row(list, place) {
    const [word, step] = [list.words[place], this.#stepOf(place)];
    return {
      word,
      count: step === WHOLE_WORD ? describeCount(list, place) : "",
      place: this.#told(place),
      kind: step === WHOLE_WORD && !list.counts[place] ? "missing" : "",
      action: { label: NEXT_STEP[step], name: `${NEXT_STEP[step]}: ${word}` },
    };
  }

  /** @override @param {Focus} focus */
  detail(focus) {
    if (focus && "cell" in focus) return `${this.cellName(focus.cell)}.`;
    if (!focus || !this.#stepOf(focus.place))
      return "Ask for a hint: the first cell, then the direction, then the word.";
    return `${this.main.words[focus.place]}: ${this.#told(focus.place) || describeCount(this.main, focus.place)}.`;
  }

  /** @override @param {List} list @param {number} place */
  startOf(list, place) {
    return this.#stepOf(place) ? super.startOf(list, place) : undefined;
  }

  /** @override */
  missing() {
    return "";
  }

  /** @override */
  summary() {
    return `${plural(this.main.shown, "word")} to find`;
  }

  /** @param {number} place */
  #stepOf(place) {
    return this.#steps.get(place) ?? 0;
  }

  /** @param {number} place */
  #told(place) {
    const [step, match] = [this.#stepOf(place), this.main.matches[place]?.[0]];
    if (!match || step < FIRST_CELL) return "";
    return step < DIRECTION
      ? describeCell(cellsOf(match)[0], this.solved.columns)
      : describe(match, this.solved.columns);
  }
}
