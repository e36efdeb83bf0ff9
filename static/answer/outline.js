// The line that a pen would draw round a match, as SVG path data with one unit to a cell.
/** @import { Match, Outline, Point } from "../types.js" */
import { resize, svgElement } from "../dom.js";
import { cellsOf, cornersOf, placeOf } from "./matches.js";

/** @typedef {(point: Point) => Point} Warp From the board to a picture of it. */

// Neighbouring diagonals are 0.71 apart, and their outlines should not cross.
const [LEVEL_RADIUS, SLANTED_RADIUS] = [0.4, 0.33];
/** In radians: a warped arc is drawn as lines. */
const ARC_STEP = 0.25;

/**
 * @param {Element} svg @param {Outline[]} outlines @param {(match: Match) => string} pathOf
 * @param {{d: string, class: string}[]} marks Further paths, which go on top.
 */
export function paintPaths(svg, outlines, pathOf, marks = []) {
  const paths = outlines.map(({ match, kind, pen, isLit }) => ({
    d: pathOf(match),
    class: `${kind} pen-${pen}${isLit ? " lit" : ""}`,
  }));
  svg.classList.toggle(
    "has-lit",
    outlines.some(({ isLit }) => isLit),
  );
  resize(svg, paths.length + marks.length, () => svgElement("path"));
  for (const [at, wanted] of [...paths, ...marks].entries()) {
    for (const [name, value] of Object.entries(wanted)) {
      if (svg.children[at].getAttribute(name) !== value) svg.children[at].setAttribute(name, value);
    }
  }
}

/** @param {number} cell @param {number} columns @param {Warp} warp */
export function squareOf(cell, columns, warp) {
  const [y, x] = placeOf(cell, columns);
  return polygon(
    [
      [x, y],
      [x + 1, y],
      [x + 1, y + 1],
      [x, y + 1],
    ],
    warp,
  );
}

/** @param {Point[]} points @param {Warp} warp */
const polygon = (points, warp) =>
  `M${points
    .map((point) =>
      warp(point)
        .map((value) => value.toFixed(1))
        .join(" "),
    )
    .join("L")}Z`;

/** @param {Match} match @param {number} columns @param {Point} origin The cell at the picture's top left. @param {Warp} [warp] */
export function outlineOf(match, columns, [left, top] = [0, 0], warp = undefined) {
  // A page may be curved, so a warped line is led past every cell.
  const points = (warp ? cellsOf : cornersOf)(match).map((cell) => {
    const [row, column] = placeOf(cell, columns);
    return /** @type {Point} */ ([column - left + 0.5, row - top + 0.5]);
  });
  const isStraight = match.length === 4;
  if (isStraight) return around(points.slice(0, match[3]), warp);
  // Where a path turns or wraps, its first letter gets a ring of its own.
  return [...piecesOf(points), ...(match[0] && points.length > 2 ? [[points[0]]] : [])]
    .map((piece) => around(piece, warp))
    .join("");
}

/** A path that wraps is drawn in pieces, each running out over the edge. @param {Point[]} points */
function piecesOf(points) {
  const pieces = [[points[0]]];
  for (const [at, [x, y]] of points.slice(1).entries()) {
    const [lastX, lastY] = points[at];
    const [right, down] = [x - lastX, y - lastY].map((step) => (Math.abs(step) > 1 ? -Math.sign(step) : step));
    if (right !== x - lastX || down !== y - lastY) {
      pieces[pieces.length - 1].push([lastX + right, lastY + down]);
      pieces.push([[x - right, y - down]]);
    }
    pieces[pieces.length - 1].push([x, y]);
  }
  return pieces;
}

/** Goes out along one side and back along the other, with an arc at each outer corner. @param {Point[]} points @param {Warp} [warp] */
function around(points, warp) {
  const walk = points.length > 1 ? [...points, ...points.slice(1, -1).reverse()] : [points[0], points[0]];
  const isLevel = walk.every(([x, y], at) => !at || x === walk[at - 1][0] || y === walk[at - 1][1]);
  const radius = isLevel ? LEVEL_RADIUS : SLANTED_RADIUS;
  const heading = (/** @type {number} */ from) => {
    const [[x, y], [nextX, nextY]] = [walk[from % walk.length], walk[(from + 1) % walk.length]];
    return points.length > 1 ? Math.atan2(nextY - y, nextX - x) : from * Math.PI;
  };
  const corners = walk.map(([x, y], at) => {
    const [into, out] = [heading(at + walk.length - 1), heading(at)];
    const beside = (/** @type {number} */ angle, distance = radius) =>
      /** @type {Point} */ ([x + Math.sin(angle) * distance, y - Math.cos(angle) * distance]);
    const isEnd = at === 0 || at === points.length - 1 || points.length === 1;
    const turn = isEnd ? Math.PI : Math.atan2(Math.sin(out - into), Math.cos(out - into));
    if (turn <= 0.01) return [beside(into + turn / 2, radius / Math.cos(turn / 2))];
    const steps = warp ? Math.ceil(turn / ARC_STEP) : 1;
    return Array.from({ length: steps + 1 }, (_, step) => beside(into + (turn * step) / steps));
  });
  if (warp) return polygon(corners.flat(), warp);
  const text = (/** @type {Point} */ [x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`;
  return `M${corners.map((ends) => ends.map(text).join(`A${radius} ${radius} 0 0 1 `)).join("L")}Z`;
}
