// Paints a scene: real text or the picture, with outlines. It is too large for templates, so it keeps its own nodes.
/** @import { Match, Point } from "../types.js" */
/** @import { Letters, Outline, Scene } from "./scene.js" */
import { element, resize, setText, svgElement } from "../dom.js";
import { camera, closeIn, frame, inCells, inFrame, lookAt, reveal } from "./camera.js";
import { cornersOf, lettersIn, placeOf } from "./matches.js";
import { arrowsOf, outlineOf, squareOf, trailOf } from "./outline.js";

const [MOST_OUTLINES, MOST_FRAMED] = [3000, 50];
const SIZES = ["", "", " long", " longer", " longest"];

const unspoken = { "aria-hidden": "true" };
// A table of 10,000 cells is too slow to lay out.
export const cells = element("div", { id: "board", role: "grid", "aria-label": "Board", tabindex: "0" });
const numbers = ["column", "row"].map((name) => element("div", { id: `${name}-numbers`, ...unspoken }));
const photo = element("div", { id: "photo", role: "img", "aria-label": "Your picture, with the answer drawn on it" });
const outlines = svgElement("svg", { id: "outlines", ...unspoken });
const [veil, holes] = [svgElement("svg", { id: "veil", ...unspoken }), svgElement("g")];
const whole = { x: "0", y: "0", width: "100%", height: "100%" };
veil.append(
  svgElement(
    "mask",
    { id: "holes", maskUnits: "userSpaceOnUse", ...whole },
    svgElement("rect", { ...whole, fill: "#fff" }),
    holes,
  ),
  svgElement("rect", { ...whole, mask: "url(#holes)" }),
);
const pane = element(
  "div",
  { id: "window" },
  element("div", { id: "corner" }),
  ...numbers,
  photo,
  outlines,
  cells,
  veil,
);
frame.append(element("div", { id: "extent" }, pane));

/** @type {Scene | undefined} */
let scene;
/** The cells that are drawn: the first's column and row, and how many across and down. */
let drawn = [0, 0, 0, 0];

/** @param {Scene | undefined} next */
export function paint(next) {
  const last = scene;
  if (next === last) return;
  scene = next;
  if (!next) return cells.replaceChildren();
  const { letters, sheet, cursor, spot } = next;
  if (sheet) lookAt(sheet.width / sheet.cellSize, sheet.height / sheet.cellSize, false);
  else lookAt(letters.columns, letters.rows, true);
  if (sheet !== last?.sheet || !last) {
    photo.replaceChildren(...(sheet ? [sheet.canvas] : []));
    photo.hidden = !sheet;
    frame.classList.toggle("dark", Boolean(sheet?.isDark));
  }
  paintView(next, letters !== last?.letters);
  const centres = (/** @type {Match} */ match) => cornersOf(match).map((cell) => centreOf(cell, next));
  const isOther = String(spot) !== String(last?.spot) || (spot.length && sheet !== last?.sheet);
  if (cursor >= 0 && cursor !== last?.cursor) reveal(centreOf(cursor, next));
  else if (isOther && cursor < 0) closeIn(spot.slice(0, MOST_FRAMED).flatMap(centres));
}

/** @param {number} cell @param {Scene} scene @returns {Point} */
function centreOf(cell, { letters, sheet }) {
  const [row, column] = placeOf(cell, letters.columns);
  return sheet ? sheet.place([column + 0.5, row + 0.5]) : [column + 0.5, row + 0.5];
}

/** @param {Scene} scene @param {boolean} areLettersNew @param {boolean} isSceneNew */
function paintView(scene, areLettersNew, isSceneNew = true) {
  const { rows, columns } = scene.letters;
  const [across, down] = camera.axes;
  const next = camera.isWindowed
    ? [across.firstAt(frame.scrollLeft), down.firstAt(frame.scrollTop), across.visible, down.visible]
    : [0, 0, columns, rows];
  const hasMoved = String(next) !== String(drawn);
  drawn = next;
  for (const [axis, strip] of numbers.entries()) {
    const room = axis ? 11 : 1 + 6 * String(drawn[0] + drawn[2]).length;
    paintNumbers(strip, drawn[axis], drawn[axis + 2], camera.cell < room ? 5 : 1);
  }
  if (hasMoved || areLettersNew) paintLetters(scene.letters);
  if (hasMoved || isSceneNew) paintMarks(scene);
}

/** @param {HTMLElement} strip @param {number} first @param {number} count @param {number} every */
function paintNumbers(strip, first, count, every) {
  resize(strip, count, () => element("span"));
  for (const [at, node] of [...strip.children].entries()) {
    setText(node, (first + at + 1) % every ? "" : String(first + at + 1));
  }
}

/** @param {Letters} letters */
function paintLetters({ rows, columns, text, isMarked }) {
  const [left, top, width, height] = drawn;
  cells.setAttribute("aria-rowcount", String(rows));
  cells.setAttribute("aria-colcount", String(columns));
  resize(cells, height, () => element("div", { role: "row" }));
  for (const [y, row] of [...cells.children].entries()) {
    resize(row, width, () => element("span", { role: "gridcell" }));
    let cell = (top + y) * (columns + 1) + left;
    for (const node of row.children) {
      const letter = text(cell);
      const classes = !letter ? "hole" : (isMarked(cell) ? "marked" : "") + SIZES[Math.min(lettersIn(letter), 4)];
      setText(node, letter);
      if (node.className !== classes) node.className = classes;
      cell++;
    }
  }
}

/** @param {Outline} outline @param {number} columns */
function isInView({ match }, columns) {
  const places = cornersOf(match).map((cell) => placeOf(cell, columns).reverse());
  const isBeside = (/** @type {number} */ axis) =>
    places.every((at) => at[axis] < drawn[axis]) || places.every((at) => at[axis] >= drawn[axis] + drawn[axis + 2]);
  return !isBeside(0) && !isBeside(1);
}

/** @param {Scene} scene */
function paintMarks(scene) {
  const { letters, sheet, cursor, isBent } = scene;
  const { columns } = letters;
  const warp = sheet?.place ?? ((/** @type {Point} */ point) => point);
  const visible = camera.isWindowed ? scene.outlines.filter((one) => isInView(one, columns)) : scene.outlines;
  const lit = visible.filter(({ isLit }) => isLit).slice(-MOST_OUTLINES);
  const last = [...visible.filter(({ isLit }) => !isLit), ...lit].slice(-MOST_OUTLINES);
  // A place that several words share is drawn once.
  const all = [...new Map(last.map((one) => [one.kind + cornersOf(one.match).sort(), one])).values()];
  const isTrail = (/** @type {Outline} */ { kind }) => isBent && /match|candidate/.test(kind);
  /** @param {Outline} one */
  const pathOf = (one) => ({
    d: isTrail(one) ? trailOf(one.match, columns, warp) : outlineOf(one.match, columns, sheet?.place),
    class: `${one.kind} pen-${one.pen}${one.isLit ? " lit" : ""}${isTrail(one) ? " trail" : ""}`,
  });
  /** @param {Outline} one */
  const signsOf = ({ match, pen }) => [
    { d: trailOf(["", cornersOf(match).slice(0, 1)], columns, warp), class: `start trail pen-${pen}` },
    ...(isBent ? [{ d: arrowsOf(match, columns, warp), class: `arrows pen-${pen}` }] : []),
  ];
  const squares = (/** @type {number[]} */ some, /** @type {string} */ kind) =>
    some.map((cell) => ({ d: squareOf(cell, columns, warp), class: kind }));
  const signed = scene.isDimmed || isBent ? lit.filter(({ kind }) => /match|candidate/.test(kind)) : [];
  paintPaths(outlines, [
    ...squares(scene.changed, "changed"),
    ...squares(scene.doubts, "doubt"),
    ...all.map(pathOf),
    ...signed.slice(0, MOST_FRAMED).flatMap(signsOf),
    ...squares(cursor < 0 ? [] : [cursor], "cursor"),
  ]);
  paintPaths(holes, scene.isDimmed ? lit.map(pathOf) : scene.areLastLit ? all.map(pathOf) : []);
  const box = sheet ? [0, 0, sheet.width / sheet.cellSize, sheet.height / sheet.cellSize] : drawn;
  outlines.setAttribute("viewBox", box.join(" "));
  veil.setAttribute("viewBox", `0 0 ${box[2]} ${box[3]}`);
  holes.setAttribute("transform", `translate(${-box[0]} ${-box[1]})`);
  frame.classList.toggle("has-lit", lit.length > 0);
  frame.classList.toggle("last-lit", scene.areLastLit);
  frame.classList.toggle("dimmed", scene.isDimmed);

  cells.querySelector("#cursor")?.removeAttribute("id");
  const [row, column] = placeOf(cursor, columns);
  const node = cells.children[row - drawn[1]]?.children[column - drawn[0]];
  node?.setAttribute("id", "cursor");
  if (node) cells.setAttribute("aria-activedescendant", "cursor");
  else cells.removeAttribute("aria-activedescendant");
}

/** @param {Element} parent @param {Record<string, string>[]} paths */
function paintPaths(parent, paths) {
  resize(parent, paths.length, () => svgElement("path"));
  for (const [at, node] of [...parent.children].entries()) {
    for (const [name, value] of Object.entries(paths[at]))
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}

/** The cell at a place on the screen, or -1. @param {{clientX: number, clientY: number}} spot */
export function cellUnder(spot) {
  const pixels = inFrame(spot);
  if (!scene || Math.min(...pixels) < 0) return -1;
  if (scene.sheet) return scene.sheet.cellAt(...inCells(pixels));
  const [column, row] = inCells(pixels).map(Math.floor);
  return column < drawn[0] + drawn[2] && row < drawn[1] + drawn[3] ? row * (scene.letters.columns + 1) + column : -1;
}

camera.onMove = () => scene && paintView(scene, false, false);
frame.addEventListener("scroll", () => camera.isWindowed && camera.onMove());
