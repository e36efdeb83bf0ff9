// The view that hides the answer, and gives a word away step by step: its first cell, its direction, all of it.
/** @import { Details, List, Match, Near, Outline, Solved } from "../types.js" */
/** @import { Focus } from "./view.js" */
import { plural } from "../dom.js";
import { form } from "../input/form.js";
import { cellsOf, describe, describeCell, describeCount } from "./matches.js";
import { isOn, View } from "./view.js";

const [FIRST_CELL, DIRECTION, WHOLE_WORD] = [1, 2, 3];
const NEXT_STEP = ["Hint", "Direction", "Reveal", "Hide"];

export class HintView extends View {
  /** @type {Set<number>} */
  #revealed = new Set();

  /** @param {Solved} solved @param {Details} [details] @param {List} [discovered] @param {Map<string, number>} given */
  constructor(solved, details, discovered, given = form.hints) {
    super(solved, details, discovered);
    this.near = /** @type {Near[]} */ ([]);
    this.given = given;
    this.#reveal();
  }

  /** @param {number} place */
  advance(place) {
    const step = this.#stepOf(place);
    const next = step === WHOLE_WORD ? 0 : this.main.matches[place]?.length ? step + 1 : WHOLE_WORD;
    this.given.set(this.main.words[place], next);
    this.#reveal();
  }

  /** The places of the found words that have been asked about, each with its step. */
  #asked() {
    const steps = Object.keys(this.main.matches).map((place) => [+place, this.#stepOf(+place)]);
    return steps.filter(([, step]) => step);
  }

  #reveal() {
    const whole = this.#asked().filter(([, step]) => step === WHOLE_WORD);
    this.#revealed = new Set(whole.flatMap(([place]) => this.main.matches[place].flatMap(cellsOf)));
  }

  /** @override @param {number} cell */
  isMarked(cell) {
    return this.#revealed.has(cell);
  }

  /** @override @param {Focus} focus @returns {Outline[]} */
  outlines(focus) {
    return this.#asked().flatMap(([place, step]) => {
      const matches = this.main.matches[place];
      /** @type {Match[]} */
      const shown =
        step === WHOLE_WORD ? matches : matches.slice(0, 1).map((match) => ["", cellsOf(match).slice(0, step)]);
      const kind = step === WHOLE_WORD ? "match" : "hint";
      return shown.map((match, nth) => ({ match, kind, pen: 0, isLit: isOn(focus, this.main, place, nth) }));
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
    if (focus.nth !== undefined) return super.detail(focus);
    return `${this.main.words[focus.place]}: ${this.#told(focus.place) || describeCount(this.main, focus.place)}.`;
  }

  /** @override @param {List} list @param {number} place */
  steps(list, place) {
    return this.#stepOf(place) === WHOLE_WORD ? super.steps(list, place) : 0;
  }

  /** @override @param {List} list @param {number} place */
  cornersOf(list, place, nth = 0) {
    const step = this.#stepOf(place);
    return super.cornersOf(list, place, nth).slice(0, step === WHOLE_WORD ? undefined : Math.min(step, 1));
  }

  /** @override @param {List} list @param {number} place */
  all(list, place) {
    return list.matches[place] ?? [];
  }

  /** @override */
  choices() {
    return 0;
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
    return this.given.get(this.main.words[place]) ?? 0;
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
