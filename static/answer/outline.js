// The line that a pen would draw round a match, as SVG path data with one unit to a cell.
/** @import { Match } from "../types.js" */
import { cornersOf, placeOf } from "./matches.js";

/** @typedef {[x: number, y: number]} Point */

// Neighbouring diagonals are 0.71 apart, and their outlines should not cross.
const [LEVEL_RADIUS, SLANTED_RADIUS] = [0.4, 0.33];

/** @param {Match} match @param {number} columns @param {Point} origin The cell at the picture's top left. */
export function outlineOf(match, columns, [left, top] = [0, 0]) {
  const points = cornersOf(match).map((cell) => {
    const [row, column] = placeOf(cell, columns);
    return /** @type {Point} */ ([column - left + 0.5, row - top + 0.5]);
  });
  const isStraight = match.length === 4;
  if (isStraight) return around(points.slice(0, match[3]));
  // Where a path turns or wraps, its first letter gets a ring of its own.
  return [...piecesOf(points), ...(match[0] && points.length > 2 ? [[points[0]]] : [])].map(around).join("");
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

/** Goes out along one side and back along the other, with an arc at each outer corner. @param {Point[]} points */
function around(points) {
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
      `${(x + Math.sin(angle) * distance).toFixed(2)} ${(y - Math.cos(angle) * distance).toFixed(2)}`;
    const isEnd = at === 0 || at === points.length - 1 || points.length === 1;
    const turn = isEnd ? Math.PI : Math.atan2(Math.sin(out - into), Math.cos(out - into));
    if (turn > 0.01) return `${beside(into)}A${radius} ${radius} 0 0 1 ${beside(out)}`;
    return beside(into + turn / 2, radius / Math.cos(turn / 2));
  });
  return `M${corners.join("L")}Z`;
}
