// Where a grid lies in its picture, and the part of the picture that is shown: the grid, the right way up.
/** @import { Point } from "../types.js" */
import { contextOf } from "../canvas.js";
import { scaled } from "../pixels.js";

/** In cells: what is shown round the grid, and the width of a cell's piece. */
const [MARGIN, PIECE] = [0.4, 1.7];
const [DARK, PIECE_PIXELS] = [0.33, 160];

export class Sheet {
  /** @param {ImageBitmap} picture @param {Point[][]} corners As shares of its width and height. */
  constructor(picture, corners) {
    this.picture = picture;
    this.corners = corners.map((row) => row.map(([x, y]) => [x * picture.width, y * picture.height]));
    this.rows = corners.length - 1;
    this.columns = corners[0].length - 1;

    const [[x, y], [endX, endY]] = [this.#inPicture(0, this.rows / 2), this.#inPicture(this.columns, this.rows / 2)];
    this.cellSize = Math.hypot(endX - x, endY - y) / this.columns;
    const turn = new DOMMatrix().rotate(-90 * Math.round(Math.atan2(endY - y, endX - x) / (Math.PI / 2)));
    const bounds = (/** @type {number[][]} */ points, /** @type {"x" | "y"} */ axis) => {
      const all = points.map(([x, y]) => turn.transformPoint({ x, y })[axis]);
      return [Math.min(...all), Math.max(...all)];
    };
    const [[left, right], [top, bottom]] = /** @type {const} */ (["x", "y"]).map((axis) => {
      const [low, high] = bounds(this.corners.flat(), axis);
      const [first, last] = bounds(
        [
          [0, 0],
          [picture.width, picture.height],
        ],
        axis,
      );
      return [Math.max(first, low - MARGIN * this.cellSize), Math.min(last, high + MARGIN * this.cellSize)];
    });
    this.width = Math.max(1, Math.round(right - left));
    this.height = Math.max(1, Math.round(bottom - top));
    this.toView = new DOMMatrix().translate(-Math.round(left), -Math.round(top)).multiply(turn);

    this.canvas = Object.assign(document.createElement("canvas"), { width: this.width, height: this.height });
    const context = this.canvas.getContext("2d");
    context?.setTransform(this.toView);
    context?.drawImage(picture, 0, 0);
    // Dim paper is brightened, so that the pens stand out. A ground that is meant to be dark gets light pens instead.
    const [middling, brightest] = levels(this);
    this.isDark = middling < DARK;
    this.canvas.style.filter = this.isDark ? "" : `brightness(${Math.max(1, 0.96 / brightest)})`;
  }

  /** From a place on the board, in cells, to the same place in the view, also in cells. @param {Point} place @returns {Point} */
  place = ([across, down]) => {
    const [[x, y], { a, b, c, d, e, f }] = [this.#inPicture(across, down), this.toView];
    return [(a * x + c * y + e) / this.cellSize, (b * x + d * y + f) / this.cellSize];
  };

  /** The cell that is nearest to a place in the view, or -1 if that is off the grid. @param {number} x @param {number} y */
  cellAt(x, y) {
    let [nearest, least] = [-1, 1];
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        const [centreX, centreY] = this.place([column + 0.5, row + 0.5]);
        const distance = Math.hypot(centreX - x, centreY - y);
        if (distance < least) [nearest, least] = [row * (this.columns + 1) + column, distance];
      }
    }
    return nearest;
  }

  /** One cell, straightened, with a little of its neighbours. @param {number} row @param {number} column */
  piece(row, column) {
    const canvas = Object.assign(document.createElement("canvas"), { width: PIECE_PIXELS, height: PIECE_PIXELS });
    const [across, down] = [column + 0.5, row + 0.5];
    const [x, y] = this.#inPicture(across, down);
    const [[rightX, rightY], [belowX, belowY]] = [this.#inPicture(across + 1, down), this.#inPicture(across, down + 1)];
    const steps = new DOMMatrix([rightX - x, rightY - y, belowX - x, belowY - y, x, y]);
    const centred = new DOMMatrix().translate(canvas.width / 2, canvas.height / 2).scale(canvas.width / PIECE);
    const context = contextOf(canvas);
    context.setTransform(centred.multiply(steps.inverse()));
    context.imageSmoothingQuality = "high";
    context.drawImage(this.picture, 0, 0);
    return canvas;
  }

  /** Between the four corners of the cell that it is in, or is nearest to. @param {number} across @param {number} down */
  #inPicture(across, down) {
    const column = Math.max(0, Math.min(this.columns - 1, Math.floor(across)));
    const row = Math.max(0, Math.min(this.rows - 1, Math.floor(down)));
    const mix = (/** @type {number[][]} */ [from, to], /** @type {number} */ share) =>
      from.map((value, axis) => value + (to[axis] - value) * share);
    const edges = [row, row + 1].map((at) => mix(this.corners[at].slice(column, column + 2), across - column));
    return mix(edges, down - row);
  }
}

/** How light the grid's ground is, from 0 to 1: its middling level, and its brightest. @param {Sheet} sheet */
function levels({ picture, toView, width, height }) {
  // Averaging every pixel of a large picture would freeze the page, so they are sampled first.
  const samples = new OffscreenCanvas(96, 96);
  contextOf(samples).setTransform(new DOMMatrix().scale(96 / width, 96 / height).multiply(toView));
  contextOf(samples).drawImage(picture, 0, 0);
  const { data } = contextOf(scaled(samples, 12, 12)).getImageData(2, 2, 8, 8);
  const all = Array.from({ length: 64 }, (_, at) => Math.max(...data.subarray(4 * at, 4 * at + 3)) / 255).sort();
  return [all[32], all[63]];
}
