// A list of words, each a button that lights up its matches.
import { element, resize, setText } from "../dom.js";
import { Axis } from "./scrolling.js";

const MOST_ROWS = 300;
const MOST_UNFILTERED = 24;
const [ROW_HEIGHT, WINDOWED_ROWS] = [44, 11];

/**
 * @typedef {object} Row
 * @property {string} word
 * @property {string} count
 * @property {string} place
 * @property {string} kind Class names.
 * @property {boolean} isChosen
 * @property {{label: string, name: string, isNarrow?: boolean}} [action]
 *
 * @typedef {object} Listeners
 * @property {(place: number) => void} onPoint With -1 when nothing is pointed at.
 * @property {(place: number) => void} onChoose
 * @property {(place: number) => void} onAction
 */

export class WordList {
  #frame;
  #rows = element("ul");
  #axis = new Axis(0, 1, 1);
  #first = 0;
  #filter = /** @type {HTMLInputElement} */ (
    element("input", { type: "search", class: "filter", autocomplete: "off" })
  );
  #none = element("p", { hidden: "" }, "No word here has those letters.");
  /** @type {string[]} */
  #words = [];
  #total = 0;
  /** The places of the words that pass the filter, while there is one. @type {number[] | undefined} */
  #passed;
  /** @type {(place: number) => Row} */
  #rowAt = () => {
    throw new RangeError("the list is empty");
  };

  /** @param {HTMLElement} frame @param {string} name @param {Listeners} listeners */
  constructor(frame, name, { onPoint, onChoose, onAction }) {
    this.#frame = frame;
    frame.append(element("div", {}, this.#rows));
    frame.before(this.#filter, this.#none);
    this.#filter.placeholder = `Filter ${name}`;
    this.#filter.setAttribute("aria-label", this.#filter.placeholder);
    this.#filter.addEventListener("input", () => {
      frame.scrollTop = 0;
      this.show(this.#words, this.#total, this.#rowAt);
    });
    frame.addEventListener("scroll", () => this.#axis.hidden && this.paint());
    frame.addEventListener("pointerover", (event) => event.pointerType === "mouse" && onPoint(this.#placeOf(event)));
    frame.addEventListener("pointerleave", () => onPoint(-1));
    frame.addEventListener("focusin", (event) => onPoint(this.#placeOf(event)));
    frame.addEventListener("focusout", () => onPoint(-1));
    frame.addEventListener("click", (event) => {
      const pressed = /** @type {Element} */ (event.target).closest("button");
      if (pressed) (pressed.classList.contains("word") ? onChoose : onAction)(this.#placeOf(event));
    });
    frame.addEventListener("keydown", (event) => {
      const from = this.#rowOf(event);
      const place = { ArrowDown: from + 1, ArrowUp: from - 1, Home: 0, End: this.#count - 1 }[event.key];
      if (place === undefined || place < 0 || place >= this.#count) return;
      event.preventDefault();
      if (this.#axis.hidden) frame.scrollTop = this.#axis.showing(place, frame.scrollTop);
      this.paint();
      this.#rows.children[place - this.#first].querySelector("button")?.focus({ preventScroll: this.#axis.hidden > 0 });
      if (this.#axis.hidden) frame.scrollIntoView({ block: "nearest" });
      onPoint(this.#placeAt(place));
    });
  }

  get #count() {
    return this.#passed?.length ?? this.#total;
  }

  /** @param {string[]} words @param {number} total How many of them to show. @param {(place: number) => Row} rowAt */
  show(words, total, rowAt) {
    [this.#words, this.#total, this.#rowAt] = [words, total, rowAt];
    this.#filter.hidden = total <= MOST_UNFILTERED;
    if (this.#filter.hidden) this.#filter.value = "";
    const wanted = plain(this.#filter.value.trim());
    const passes = (/** @type {number} */ place) => place < total && plain(words[place]).includes(wanted);
    this.#passed = wanted ? [...words.keys()].filter(passes) : undefined;
    this.#none.hidden = this.#passed?.length !== 0;
    const count = this.#count;
    this.#axis = new Axis(count, ROW_HEIGHT, count > MOST_ROWS ? WINDOWED_ROWS * ROW_HEIGHT : Infinity);
    this.#frame.classList.toggle("windowed", count > MOST_ROWS);
    this.#frame.style.setProperty("--window", `${WINDOWED_ROWS * ROW_HEIGHT}px`);
    this.#frame.style.setProperty("--travel", `${this.#axis.travel}px`);
    this.paint();
  }

  paint() {
    this.#first = this.#axis.hidden ? this.#axis.firstAt(this.#frame.scrollTop) : 0;
    resize(this.#rows, this.#count && this.#axis.visible, () => {
      const word = element("button", { type: "button", class: "word" }, element("b", { dir: "auto" }), " ");
      word.append(element("span"), " ", element("small"));
      return element("li", {}, word, element("button", { type: "button", class: "action", "data-once": "" }));
    });
    for (const [at, item] of [...this.#rows.children].entries()) {
      const { word, count, place, kind, isChosen, action } = this.#rowAt(this.#placeAt(this.#first + at));
      const [wordButton, actionButton] = item.children;
      item.className = kind;
      item.setAttribute("aria-posinset", String(this.#first + at + 1));
      item.setAttribute("aria-setsize", String(this.#count));
      wordButton.setAttribute("aria-pressed", String(isChosen));
      for (const [part, text] of [word, count, place].entries()) setText(wordButton.children[part], text);
      actionButton.toggleAttribute("hidden", !action);
      actionButton.classList.toggle("narrow", Boolean(action?.isNarrow));
      actionButton.setAttribute("aria-label", action?.name ?? "");
      actionButton.setAttribute("title", action?.name ?? "");
      setText(actionButton, action?.label ?? "");
    }
  }

  /** @param {number} row */
  #placeAt(row) {
    return this.#passed?.[row] ?? row;
  }

  /** @param {Event} event */
  #placeOf(event) {
    return this.#placeAt(this.#rowOf(event));
  }

  /** @param {Event} event */
  #rowOf({ target }) {
    const item = /** @type {Element} */ (target).closest("li");
    return item ? this.#first + [...this.#rows.children].indexOf(item) : -1;
  }
}

const plain = (/** @type {string} */ text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
