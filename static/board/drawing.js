// The board as a picture. One list of strokes and texts is drawn as SVG or on a canvas.
/** @import { Letters, Outline } from "./scene.js" */
import { svgElement } from "../dom.js";
import { lettersIn } from "./matches.js";
import { outlineOf } from "./outline.js";

/**
 * Lengths are in cells.
 * @typedef {{text: string, x: number, y: number, size: number, colour: string, isBold?: boolean}} Label
 * @typedef {{width: number, height: number, box: number[], strokes: {d: string, pen: string}[], labels: Label[]}} Picture
 */

const MOST_CELLS = 40_000;
const PENS = ["#1f66d1", "#17894a", "#9038cf", "#c9740a", "#0d8f9c", "#cf3a8c", "#6d8410"];
const FONT = "system-ui, Helvetica, Arial, sans-serif";
const [LINE_WIDTH, PIXELS, MOST_PIXELS] = [0.05, 40, 4000];

/**
 * @param {Letters} letters @param {Outline[]} outlines
 * @param {"colour" | "key" | "puzzle"} look A puzzle to hand out has no numbers, and larger letters.
 * @returns {Picture}
 */
export function boardPicture({ rows, columns, text, isMarked }, outlines, look) {
  const [inColour, isBare] = [look === "colour", look === "puzzle"];
  if (rows * columns > MOST_CELLS) throw new Error("A picture can hold up to 40,000 cells. Save the report instead.");
  const [margin, top] = isBare ? [0.5, 0.5] : [Math.max(1, 0.4 + 0.22 * String(rows).length), 1];
  /** @type {Label[]} */
  const labels = [];
  const number = (/** @type {number} */ at) => ({ text: String(at + 1), size: 0.34, colour: "#555" });
  for (let column = 0; column < columns && !isBare; column++)
    labels.push({ ...number(column), x: margin + column + 0.5, y: 0.55 });
  for (let row = 0; row < rows; row++) {
    if (!isBare) labels.push({ ...number(row), x: margin / 2, y: row + 1.5 });
    for (let column = 0; column < columns; column++) {
      const cell = row * (columns + 1) + column;
      const [letter, isBold] = [text(cell), isMarked(cell)];
      const colour = isBare ? "#000" : !isBold ? "#444" : inColour ? "#c4161c" : "#000";
      const size = Math.min(isBare ? 0.66 : 0.56, 0.9 / lettersIn(letter));
      if (letter) labels.push({ text: letter, x: margin + column + 0.5, y: top + row + 0.5, size, colour, isBold });
    }
  }
  const strokes = outlines.map(({ match, pen }) => ({
    d: outlineOf(match, columns),
    pen: inColour ? PENS[pen] : "#000",
  }));
  return {
    width: margin + columns + 0.5,
    height: top + rows + 0.5,
    box: [margin, top, columns, rows],
    strokes,
    labels,
  };
}

/** @param {Picture} picture */
export function toSvg({ width, height, box: [x, y, columns, rows], strokes, labels }) {
  const pixels = (/** @type {number} */ length) => (length * PIXELS).toFixed(1);
  const size = { width: pixels(width), height: pixels(height) };
  const svg = svgElement("svg", { ...size, viewBox: `0 0 ${size.width} ${size.height}`, "font-family": FONT });
  const place = { x: pixels(x), y: pixels(y), width: pixels(columns), height: pixels(rows) };
  // An inner svg clips the outlines that run over the edge.
  const pens = svgElement("svg", {
    ...place,
    viewBox: `0 0 ${columns} ${rows}`,
    fill: "none",
    "stroke-width": LINE_WIDTH,
  });
  for (const { d, pen } of strokes) pens.append(svgElement("path", { d, stroke: pen }));
  svg.append(
    svgElement("rect", { ...size, fill: "#fff" }),
    svgElement("rect", { ...place, fill: "none", stroke: "#999" }),
    pens,
  );
  for (const label of labels) {
    const look = { "font-size": pixels(label.size), "font-weight": label.isBold ? 700 : 400, fill: label.colour };
    const where = { x: pixels(label.x), y: pixels(baseline(label)), "text-anchor": "middle" };
    svg.append(svgElement("text", { ...where, ...look }, label.text));
  }
  return svg;
}

/** @param {Picture} picture @returns {Promise<Blob>} */
export function toPng({ width, height, box: [x, y, columns, rows], strokes, labels }) {
  const scale = Math.min(1.5 * PIXELS, MOST_PIXELS / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const label of labels) {
    context.font = `${label.isBold ? 700 : 400} ${label.size * scale}px ${FONT}`;
    context.fillStyle = label.colour;
    context.textAlign = "center";
    context.fillText(label.text, label.x * scale, baseline(label) * scale);
  }
  context.setTransform(scale, 0, 0, scale, x * scale, y * scale);
  Object.assign(context, { lineWidth: LINE_WIDTH / 2, strokeStyle: "#999" });
  context.rect(0, 0, columns, rows);
  context.stroke();
  context.clip();
  for (const { d, pen } of strokes)
    Object.assign(context, { lineWidth: LINE_WIDTH, strokeStyle: pen }).stroke(new Path2D(d));
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The browser could not make the picture."))));
  });
}

const baseline = (/** @type {Label} */ { y, size }) => y + 0.35 * size;
