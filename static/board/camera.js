// How large the board or its picture is, and which part of it is in the frame. Panning is the browser's own scrolling.
/** @import { Point } from "../types.js" */
import { element } from "../dom.js";
import { Axis } from "./scrolling.js";

const MOST_CELLS = 10_000;
/** In pixels. A chosen word is brought up to CLOSE. */
const [SMALLEST, WINDOWED, LARGEST, CLOSE, CLOSEST] = [8, 22, 64, 56, 110];
const [GLIDE_MS, MOST_GLIDED] = [260, 1700];
/** As in styles/answer.css: from this width the words are beside the board, and they take so much of it. */
const [SIDE_BY_SIDE, SIDE] = [640, 310];

export const frame = element("div", { id: "frame" });

/** What is looked at: its size in cells, and the width and height of its row and column numbers in pixels. */
let [size, margins] = [
  [1, 1],
  [0, 0],
];
let [room, zoom, glide] = [[0, 0], 1, 0];
export const camera = {
  /** In pixels. */
  cell: 0,
  axes: [new Axis(1, 1, 1), new Axis(1, 1, 1)],
  isWindowed: false,
  onMove: () => {},
};

/** The size of a cell at which all of the board fits. */
function fitting() {
  const cell = Math.min(...size.map((cells, axis) => (room[axis] - margins[axis]) / cells));
  return camera.isWindowed ? WINDOWED : Math.max(SMALLEST, Math.min(LARGEST, Math.floor(4 * cell) / 4));
}

/** In pixels, without the numbers. */
const view = () => size.map((cells, axis) => Math.min(room[axis] - margins[axis], cells * fitting()));

function layOut() {
  camera.cell = Math.round(4 * fitting() * zoom) / 4;
  camera.axes = size.map(
    (cells, axis) => new Axis(cells, camera.cell, camera.isWindowed ? view()[axis] - 14 : Infinity),
  );
  const pixels = { cell: camera.cell };
  for (const [axis, name] of ["x", "y"].entries()) {
    const { travel, visible } = camera.axes[axis];
    const drawn = (camera.isWindowed ? visible : size[axis]) * camera.cell;
    const lengths = { margin: margins[axis], view: view()[axis], drawn, travel };
    for (const [part, length] of Object.entries(lengths)) Object.assign(pixels, { [`${part}-${name}`]: length });
  }
  for (const [name, value] of Object.entries(pixels)) frame.style.setProperty(`--${name}`, `${value}px`);
  frame.classList.toggle("windowed", camera.isWindowed);
}

/** @param {number} width @param {number} height In cells. @param {boolean} hasNumbers */
export function lookAt(width, height, hasNumbers) {
  const next = hasNumbers ? [8 + 6 * String(height).length, 16] : [0, 0];
  if (String([width, height, next]) === String([size, margins])) return;
  cancelAnimationFrame(glide);
  [size, margins, zoom, camera.isWindowed] = [[width, height], next, 1, width * height > MOST_CELLS];
  layOut();
  frame.scrollTo(0, 0);
}

/** @param {number} width That of the whole answer. */
export function fitInto(width) {
  // Above the words, the board shares the screen's height with them.
  const next =
    width < SIDE_BY_SIDE ? [width, Math.max(0.5 * innerHeight, innerHeight - 310)] : [width - SIDE, innerHeight - 150];
  // A phone's address bar and keyboard come and go, and the board must not change size with them.
  if (next[0] === room[0] && (Math.abs(next[1] - room[1]) < 100 || matchMedia("(pointer: coarse)").matches)) return;
  room = [next[0], Math.max(200, next[1])];
  layOut();
  camera.onMove();
}

const scrolls = () => [frame.scrollLeft, frame.scrollTop];

/** Where a place on the screen is, in pixels from the first cell in view. @param {{clientX: number, clientY: number}} spot */
export function inFrame({ clientX, clientY }) {
  const { x, y } = frame.getBoundingClientRect();
  return [clientX - x - margins[0], clientY - y - margins[1]];
}

/** The same in cells, from the board's corner. @param {number[]} pixels */
export function inCells(pixels) {
  const first = camera.axes.map((axis, at) =>
    camera.isWindowed ? axis.firstAt(scrolls()[at]) : scrolls()[at] / axis.pace,
  );
  return /** @type {Point} */ (first.map((cells, axis) => cells + pixels[axis] / camera.cell));
}

/** Zooms, and puts a point of the board at a place in the frame. @param {number} level @param {number[]} point @param {number[]} pixels */
function aim(level, point, pixels) {
  zoom = Math.max(1, Math.min(level, CLOSEST / fitting()));
  layOut();
  const [left, top] = camera.axes.map(({ pace }, axis) => (point[axis] - pixels[axis] / camera.cell) * pace);
  frame.scrollTo(left, top);
  camera.onMove();
}

const middle = () => view().map((length) => length / 2);

/** @param {number} factor @param {number[]} from The place in the frame that is held on to. @param {number[]} to Where it goes. */
export function zoomBy(factor, from = middle(), to = from) {
  cancelAnimationFrame(glide);
  aim(zoom * factor, inCells(from), to);
}

export const isZoomed = () => frame.scrollWidth > frame.clientWidth + 1 || frame.scrollHeight > frame.clientHeight + 1;

/** @param {number} level @param {number[]} point */
function glideTo(level, point) {
  cancelAnimationFrame(glide);
  const [from, start, began] = [zoom, inCells(middle()), performance.now()];
  const isStill = size[0] * size[1] > MOST_GLIDED || matchMedia("(prefers-reduced-motion)").matches;
  const move = () => {
    const share = isStill ? 1 : 1 - (1 - Math.min(1, (performance.now() - began) / GLIDE_MS)) ** 3;
    const mix = (/** @type {number} */ one, /** @type {number} */ other) => one + (other - one) * share;
    aim(mix(from, level), [mix(start[0], point[0]), mix(start[1], point[1])], middle());
    if (share < 1) glide = requestAnimationFrame(move);
  };
  move();
}

/** Brings some points up large, or the first of them if they do not fit. With none, all of the board is shown. @param {Point[]} points */
export function closeIn(points) {
  if (!points.length) return zoom > 1 ? glideTo(1, inCells(middle())) : cancelAnimationFrame(glide);
  const spans = [0, 1].map((axis) => {
    const all = points.map((point) => point[axis]);
    return [Math.min(...all) - 0.9, Math.max(...all) + 0.9];
  });
  const cell = Math.min(CLOSE, ...spans.map(([low, high], axis) => view()[axis] / (high - low)));
  const fits = !isZoomed() || zoom > 1 || cell > 0.8 * fitting();
  const centre = fits ? spans.map(([low, high]) => (low + high) / 2) : points[0];
  glideTo(cell < 1.2 * fitting() ? 1 : cell / fitting(), centre);
}

/** Scrolls the frame only if a point is not well inside it. @param {Point} point */
export function reveal(point) {
  const [first, last] = [inCells([0, 0]), inCells(view().map((length) => length - 14 * +camera.isWindowed))];
  if (point.some((at, axis) => at < first[axis] + 0.4 || at > last[axis] - 0.4)) aim(zoom, point, middle());
}
