// The line that a pen would draw round a match, as SVG path data with one unit to a cell.
/** @import { Match, Point } from "../types.js" */
import { cellsOf, cornersOf, placeOf } from "./matches.js";

/** @typedef {(point: Point) => Point} Warp From the board to a picture of it. */

// Neighbouring diagonals are 0.71 apart, and their outlines should not cross.
const [LEVEL_RADIUS, SLANTED_RADIUS] = [0.4, 0.33];
/** In radians: a warped arc is drawn as lines. */
const ARC_STEP = 0.25;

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

const text = (/** @type {Point} */ [x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`;
/** @param {Point[]} points @param {Warp} warp */
const line = (points, warp) => `M${points.map(warp).map(text).join("L")}`;
/** @param {Point[]} points @param {Warp} warp */
const polygon = (points, warp) => `${line(points, warp)}Z`;

/** @param {number[]} cells @param {number} columns @returns {Point[]} */
const centresOf = (cells, columns) =>
  cells.map((cell) => placeOf(cell, columns)).map(([row, column]) => [column + 0.5, row + 0.5]);

/** A line through the middle of a bent word's cells. @param {Match} match @param {number} columns @param {Warp} warp */
export const trailOf = (match, columns, warp) =>
  piecesOf(centresOf(cellsOf(match), columns))
    .map((piece) => line([piece[0], ...piece], warp))
    .join("");

/** An arrowhead between each letter and the next. @param {Match} match @param {number} columns @param {Warp} warp */
export function arrowsOf(match, columns, warp) {
  const heads = piecesOf(centresOf(cellsOf(match), columns)).flatMap((piece) =>
    piece.slice(1).map(([x, y], at) => {
      const [fromX, fromY] = piece[at];
      const angle = Math.atan2(y - fromY, x - fromX);
      const corner = (/** @type {number} */ turn) =>
        /** @type {Point} */ ([
          (x + fromX) / 2 + 0.1 * Math.cos(angle + turn),
          (y + fromY) / 2 + 0.1 * Math.sin(angle + turn),
        ]);
      return polygon([corner(0), corner(2.2), corner(-2.2)], warp);
    }),
  );
  return heads.join("");
}

/** @param {Match} match @param {number} columns @param {Warp} [warp] */
export function outlineOf(match, columns, warp = undefined) {
  // A page may be curved, so a warped line is led past every cell.
  const points = centresOf((warp ? cellsOf : cornersOf)(match), columns);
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
  return `M${corners.map((ends) => ends.map(text).join(`A${radius} ${radius} 0 0 1 `)).join("L")}Z`;
}
