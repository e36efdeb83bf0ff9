// Reading the matches that Python sends.
/** @import { List, Match } from "../types.js" */
import { plural } from "../dom.js";

/** @param {Match} match @returns {number[]} */
export function cellsOf(match) {
  if (match.length === 2) return match[1];
  const [, start, stride, length] = match;
  return Array.from({ length }, (_, step) => start + stride * step);
}

/** The cells that decide where a match lies: both ends of a straight one, and all of any other. @param {Match} match */
export const cornersOf = (match) =>
  match.length === 2 ? [...match[1]] : [match[1], match[1] + match[2] * (match[3] - 1)];

/** @param {Match} match @param {number} cell */
export function holds(match, cell) {
  if (match.length === 2) return match[1].includes(cell);
  const steps = (cell - match[1]) / match[2];
  return Number.isInteger(steps) && steps >= 0 && steps < match[3];
}

/** Counted from 0. @param {number} cell @param {number} columns @returns {[row: number, column: number]} */
export const placeOf = (cell, columns) => [Math.floor(cell / (columns + 1)), cell % (columns + 1)];

/** @param {number} cell @param {number} columns */
export function describeCell(cell, columns) {
  const [row, column] = placeOf(cell, columns);
  return `row ${row + 1}, column ${column + 1}`;
}

/** @param {Match} match @param {number} columns */
export const describe = (match, columns) => `${describeCell(cornersOf(match)[0], columns)}, ${match[0]}`;

/** @param {List} list @param {number} place */
export function describeCount(list, place) {
  const count = list.counts[place];
  if (list.capped.includes(place)) return count ? `at least ${plural(count, "time")}` : "search stopped";
  return count ? plural(count, "time") : "not found";
}

/** How many letters wide a cell's text is: marks take no room of their own. @param {string} text */
export const lettersIn = (text) => (text.length < 2 ? text.length : [...text.replace(/\p{M}/gu, "")].length);
