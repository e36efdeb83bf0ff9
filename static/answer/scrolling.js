// A long list or a large board draws only what is in view, in a window that stays put while its frame scrolls.

// Browsers cap the size of an element, so past this the scroll bar stands for a proportion.
const LONGEST = 8_000_000;

/** One axis of a frame: `count` items of `size` pixels, seen through `room` pixels. */
export class Axis {
  /** @param {number} count @param {number} size @param {number} room */
  constructor(count, size, room) {
    this.visible = Math.min(count, Math.max(1, Math.floor(room / size)));
    this.hidden = count - this.visible;
    /** How far the frame scrolls. */
    this.travel = Math.min(this.hidden * size, LONGEST);
  }

  /** @param {number} scroll */
  firstAt(scroll) {
    return this.travel ? Math.max(0, Math.min(this.hidden, Math.round((scroll / this.travel) * this.hidden))) : 0;
  }

  /**
   * The scroll position, as near to this one as can be, that shows an item, and as much as fits of its neighbours.
   * @param {number} item @param {number} scroll @param {number[]} others
   */
  showing(item, scroll, others = []) {
    const [low, high] = [Math.min(item, ...others), Math.max(item, ...others)];
    const first = this.firstAt(scroll);
    if (!this.hidden || (low >= first && high < first + this.visible && scroll === this.#scrollTo(first)))
      return scroll;
    const isNear = high >= first - 1 && low <= first + this.visible;
    const from = isNear ? first : (low + high + 1 - this.visible) >> 1;
    const holding = (/** @type {number} */ start, /** @type {number} */ one) =>
      Math.max(Math.min(start, one), one - this.visible + 1);
    return this.#scrollTo([low, high, item].reduce(holding, from));
  }

  /** @param {number} first */
  #scrollTo(first) {
    return (first / this.hidden) * this.travel;
  }
}
