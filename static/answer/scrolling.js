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

  /** The scroll position, as near to this one as can be, that shows an item. @param {number} item @param {number} scroll */
  showing(item, scroll) {
    const first = this.firstAt(scroll);
    if (item >= first && item < first + this.visible) return scroll;
    const isNext = item === first - 1 || item === first + this.visible;
    const wanted = isNext ? item - (item > first ? this.visible - 1 : 0) : item - (this.visible >> 1);
    return (wanted / this.hidden) * this.travel;
  }
}
