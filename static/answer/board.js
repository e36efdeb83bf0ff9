// Paints a scene as real text, with outlines over it, and lets a pointer or the arrow keys pick a cell.
/** @import { Outline, Scene } from "../types.js" */
import { byId, element, resize, setText } from "../dom.js";
import { cellInPhoto, paintOnPhoto, shownSheet } from "../photo/photo.js";
import { cornersOf, lettersIn, placeOf } from "./matches.js";
import { outlineOf, paintPaths } from "./outline.js";
import { Axis } from "./scrolling.js";

const MOST_CELLS = 10_000;
const MOST_OUTLINES = 3000;
const [SMALLEST_CELL, WINDOWED_CELL, LARGEST_CELL] = [17, 24, 46];
const SIZES = ["", "", " long", " longer", " longest"];
const LIST_WIDTH = 300;
const STACKED_SHARE = 0.56; // as in board.css
/** @type {Record<string, number[]>} */
const ARROW_KEYS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

const [frame, cells] = [byId("frame"), byId("board")];
/** @type {Scene | undefined} */
let scene;
let [down, across] = [new Axis(1, 1, 1), new Axis(1, 1, 1)];
let [top, left, cellSize, cursor, pointed] = [0, 0, 0, -1, -1];
let laidOutFor = "";
let isCellChosen = false;

export const board = {
  /** Called with a cell, or with -1 when the pointer leaves. @type {(cell: number, isChosen: boolean) => void} */
  onCell: () => {},
};

/** @param {Scene | undefined} next @param {boolean} hasCell Whether the cell under the cursor is chosen. */
export function show(next, hasCell = false) {
  [scene, isCellChosen] = [next, hasCell];
  if (!scene) return cells.replaceChildren();
  if (laidOutFor !== `${scene.rows} ${scene.columns}`) layOut();
  paint();
}

/** @param {Outline[]} outlines @param {boolean} hasCell Whether the cell under the cursor is chosen. */
export function showOutlines(outlines, hasCell) {
  if (!scene) return;
  isCellChosen = hasCell;
  scene.outlines = outlines;
  paintOutlines(scene);
}

/** Scrolls the frame, but not the page, to the first of some cells and all others that fit. @param {number[]} wanted */
export function reveal(wanted) {
  if (!scene || !wanted.length || shownSheet()) return;
  const places = wanted.map((cell) => placeOf(cell, scene?.columns ?? 0));
  const [ys, xs] = [places.map(([row]) => row), places.map(([, column]) => column)];
  const margin = byId("corner").offsetWidth;
  const [rows, columns] = isWindowed(scene)
    ? [down, across]
    : [
        new Axis(scene.rows, cellSize, frame.clientHeight - byId("corner").offsetHeight),
        new Axis(scene.columns, cellSize, frame.clientWidth - margin),
      ];
  frame.scrollTo(columns.showing(xs[0], frame.scrollLeft, xs), rows.showing(ys[0], frame.scrollTop, ys));
  if (isWindowed(scene)) paint();
}

/** Scrolls the page no further than it takes to show the lit outlines. */
export function scrollToLit() {
  const [lit, box] = [frame.querySelector(".lit")?.getBoundingClientRect(), frame.getBoundingClientRect()];
  if (lit && (Math.max(lit.top, box.top) < 0 || Math.min(lit.bottom, box.bottom) > innerHeight)) {
    frame.scrollIntoView({ block: "nearest" });
  }
}

export function layOutAgain() {
  layOut();
  paint();
}

const isWindowed = (/** @type {Scene} */ { rows, columns }) => rows * columns > MOST_CELLS;

function layOut() {
  if (!scene) return;
  const { rows, columns } = scene;
  if (laidOutFor !== `${rows} ${columns}`) cursor = -1;
  laidOutFor = `${rows} ${columns}`;
  const margin = 10 + 7 * String(rows).length;
  const width = byId("result").clientWidth - margin - 8;
  // Leave room for the word list beside the board, if the cells can spare it.
  const windowed = isWindowed(scene);
  const beside = (width - LIST_WIDTH) / columns;
  const isStacked = windowed ? width < 2.5 * LIST_WIDTH : beside < 22 || width < 2 * LIST_WIDTH;
  // Above the list, the board shares the screen's height with it.
  const height = isStacked ? innerHeight * STACKED_SHARE - 28 : innerHeight - 190;
  const fitting = Math.min(isStacked ? width / columns : beside, Math.max(isStacked ? 20 : 24, height / rows));
  cellSize = windowed ? WINDOWED_CELL : Math.floor(Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fitting)));
  down = new Axis(rows, cellSize, windowed ? height - 18 : Infinity);
  across = new Axis(columns, cellSize, windowed ? width - 16 - (isStacked ? 0 : LIST_WIDTH) : Infinity);
  byId("board-and-lists").classList.toggle("stacked", isStacked);

  const { style } = byId("board-side");
  const sheet = shownSheet();
  const photoWidth = sheet
    ? Math.min(width + margin + 6 - (isStacked ? 0 : LIST_WIDTH), ((height + 26) * sheet.width) / sheet.height)
    : 0;
  const pixels = {
    cell: cellSize,
    margin,
    "photo-width": Math.floor(photoWidth),
    "travel-x": across.travel,
    "travel-y": down.travel,
  };
  for (const [name, value] of Object.entries(pixels)) style.setProperty(`--${name}`, `${value}px`);
  style.setProperty("--rows", String(down.visible));
  style.setProperty("--columns", String(across.visible));
  frame.classList.toggle("windowed", windowed);
  cells.setAttribute("aria-rowcount", String(rows));
  cells.setAttribute("aria-colcount", String(columns));
}

function paint() {
  if (!scene) return;
  [top, left] = isWindowed(scene) ? [down.firstAt(frame.scrollTop), across.firstAt(frame.scrollLeft)] : [0, 0];
  paintNumbers(byId("row-numbers"), top, down.visible, 1);
  const digits = String(left + across.visible).length;
  paintNumbers(byId("column-numbers"), left, across.visible, digits * 6.5 > cellSize ? 5 : 1);
  resize(cells, down.visible, () => element("div", { role: "row" }));
  for (const [y, row] of [...cells.children].entries()) {
    resize(row, across.visible, () => element("span", { role: "gridcell" }));
    let cell = (top + y) * (scene.columns + 1) + left;
    for (const node of row.children) {
      const text = scene.text(cell);
      const kind = !text ? "hole" : (scene.isMarked(cell) ? "marked" : "") + SIZES[Math.min(lettersIn(text), 4)];
      const classes = scene.doubts?.[cell] ? `${kind} doubt` : kind;
      setText(node, text);
      if (node.className !== classes) node.className = classes;
      cell++;
    }
  }
  paintCursor(scene);
  paintOutlines(scene);
}

/** @param {HTMLElement} strip @param {number} first @param {number} count @param {number} every */
function paintNumbers(strip, first, count, every) {
  resize(strip, count, () => element("span"));
  for (const [at, node] of [...strip.children].entries()) {
    setText(node, (first + at + 1) % every ? "" : String(first + at + 1));
  }
}

/** @param {Scene} scene */
function paintOutlines({ outlines, columns }) {
  const isInView = (/** @type {Outline} */ { match }) => {
    let [above, below, before, after] = [true, true, true, true];
    for (const cell of cornersOf(match)) {
      const [row, column] = placeOf(cell, columns);
      above &&= row < top;
      below &&= row >= top + down.visible;
      before &&= column < left;
      after &&= column >= left + across.visible;
    }
    return !(above || below || before || after);
  };
  const visible = outlines.filter(isInView);
  const lit = visible.filter(({ isLit }) => isLit);
  // A place that several words share is drawn once.
  const last = [...visible.filter(({ isLit }) => !isLit), ...lit].slice(-MOST_OUTLINES);
  const drawn = [...new Map(last.map((one) => [one.kind + cornersOf(one.match).sort(), one])).values()];
  const svg = byId("outlines");
  svg.setAttribute("viewBox", `0 0 ${across.visible} ${down.visible}`);
  frame.classList.toggle("has-cell", isCellChosen);
  paintPaths(svg, drawn, (match) => outlineOf(match, columns, [left, top]));
  if (scene) paintOnPhoto(scene, drawn, isCellChosen ? cursor : -1);
}

/** @param {Scene} scene */
function paintCursor({ columns }) {
  document.getElementById("cursor")?.removeAttribute("id");
  const [row, column] = placeOf(cursor, columns);
  const node = cells.children[row - top]?.children[column - left];
  if (node) {
    node.id = "cursor";
    cells.setAttribute("aria-activedescendant", "cursor");
  } else {
    cells.removeAttribute("aria-activedescendant");
  }
}

/** @param {number} cell */
export function choose(cell) {
  if (!scene) return;
  cursor = cell;
  reveal([cell]);
  paintCursor(scene);
  board.onCell(cell, true);
}

/** @param {number} cell */
function pointAt(cell) {
  if (cell !== pointed) board.onCell(cell, false);
  pointed = cell;
}

/** The cell at a place on the screen, or -1. @param {{clientX: number, clientY: number}} spot */
export function cellUnder(spot) {
  if (shownSheet()) return cellInPhoto(spot);
  const { x, y } = cells.getBoundingClientRect();
  const [row, column] = [spot.clientY - y, spot.clientX - x].map((pixels) => Math.floor(pixels / cellSize));
  if (!scene || row < 0 || row >= down.visible || column < 0 || column >= across.visible) return -1;
  return (top + row) * (scene.columns + 1) + left + column;
}

/** @param {Event} event */
function cellAt({ target }) {
  if (!scene || !(target instanceof HTMLSpanElement) || !target.parentElement) return -1;
  const row = top + [...cells.children].indexOf(target.parentElement);
  return row * (scene.columns + 1) + left + [...target.parentElement.children].indexOf(target);
}

// Not pointerover, which also comes when the board is scrolled under a pointer at rest.
cells.addEventListener("pointermove", (event) => event.pointerType === "mouse" && pointAt(cellAt(event)));
cells.addEventListener("pointerleave", () => pointAt(-1));
cells.addEventListener("click", (event) => cellAt(event) >= 0 && choose(cellAt(event)));
byId("photo").addEventListener("pointermove", (event) => event.pointerType === "mouse" && pointAt(cellInPhoto(event)));
byId("photo").addEventListener("pointerleave", () => pointAt(-1));
byId("photo").addEventListener("click", (event) => {
  if (cellInPhoto(event) < 0) return board.onCell(-1, true);
  choose(cellInPhoto(event));
  cells.focus({ preventScroll: true });
});
cells.addEventListener("focus", () => scene && cells.matches(":focus-visible") && choose(Math.max(cursor, 0)));
cells.addEventListener("keydown", (event) => {
  if (!scene) return;
  const { rows, columns } = scene;
  const step = { ...ARROW_KEYS, Home: [0, -columns], End: [0, columns] }[event.key];
  if (!step) return;
  event.preventDefault();
  const [row, column] = placeOf(Math.max(cursor, 0), columns);
  const within = (/** @type {number} */ value, /** @type {number} */ count) => Math.max(0, Math.min(count - 1, value));
  choose(within(row + step[0], rows) * (columns + 1) + within(column + step[1], columns));
});
frame.addEventListener("scroll", () => scene && isWindowed(scene) && paint());
// A phone's address bar comes and goes as the page scrolls, and the board must not change size with it.
let [lastWidth, lastHeight] = [innerWidth, innerHeight];
addEventListener("resize", () => {
  if (innerWidth === lastWidth && Math.abs(innerHeight - lastHeight) < 150) return;
  [lastWidth, lastHeight] = [innerWidth, innerHeight];
  layOutAgain();
});
