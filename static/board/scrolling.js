// A large board draws only what is in view, in a window that stays put while its frame scrolls.

// Browsers cap the size of an element, so past this the scroll bar stands for a proportion.
const LONGEST = 8_000_000;

/** One axis of a frame: `count` cells of `size` pixels, of which those that fit `room` pixels are drawn. */
export class Axis {
  /** @param {number} count @param {number} size @param {number} room */
  constructor(count, size, room) {
    this.visible = Math.min(count, Math.max(1, Math.floor(room / size)));
    this.hidden = count - this.visible;
    /** How far the frame scrolls to pass the cells that are not drawn. */
    this.travel = Math.min(this.hidden * size, LONGEST);
    /** How far it scrolls for each cell. */
    this.pace = this.hidden ? this.travel / this.hidden : size;
  }

  /** The first cell that is drawn. @param {number} scroll */
  firstAt(scroll) {
    return Math.max(0, Math.min(this.hidden, Math.round(scroll / this.pace)));
  }
}
