// Dragging along the board or its picture. A finger that moves up or down scrolls, unless it has first rested.
/** @import { Match } from "../types.js" */
import { byId } from "../dom.js";
import { cellUnder } from "./board.js";
import { placeOf } from "./matches.js";

const REST_MS = 300;
/** In pixels: a press that moves less is a tap. */
const SLOP = 10;
const frame = byId("frame");

export const dragging = {
  /** The board's width, or 0 while it takes no drags. */
  columns: () => 0,
  onMove: (/** @type {Match | undefined} */ _) => {},
  onEnd: (/** @type {Match} */ _) => {},
};

/** @typedef {{clientX: number, clientY: number}} Spot */
/** @type {{cell: number, from: Spot, isSure: boolean, line?: Match} | undefined} */
let drag;
let resting = 0;
let wasDragged = false;

/** @param {Spot} spot @param {EventTarget | null} target @param {boolean} isSure Whether it cannot be a scroll. */
function begin({ clientX, clientY }, target, isSure) {
  const isOnCells = target instanceof Element && target.closest("#board, #photo") && dragging.columns();
  const cell = isOnCells ? cellUnder({ clientX, clientY }) : -1;
  drag = cell < 0 ? undefined : { cell, from: { clientX, clientY }, isSure };
}

/** @param {Spot} spot */
function move(spot) {
  const [cell, columns] = [cellUnder(spot), dragging.columns()];
  if (!drag || cell < 0) return;
  if (!drag.line && Math.hypot(spot.clientX - drag.from.clientX, spot.clientY - drag.from.clientY) < SLOP) return;
  const [[row, column], [endRow, endColumn]] = [placeOf(drag.cell, columns), placeOf(cell, columns)];
  // The nearest of the eight directions, and no further than the pointer, so that it stays on the board.
  const spans = [endRow - row, endColumn - column];
  const [down, right] = spans.map((span, at) => (2 * Math.abs(span) > Math.abs(spans[1 - at]) ? span : 0));
  const steps = down && right ? Math.min(Math.abs(down), Math.abs(right)) : Math.abs(down + right);
  drag.line = steps ? ["", drag.cell, Math.sign(down) * (columns + 1) + Math.sign(right), steps + 1] : undefined;
  dragging.onMove(drag.line ?? ["", [drag.cell]]);
}

/** @param {boolean} isMeant */
function end(isMeant) {
  clearTimeout(resting);
  if (!drag) return;
  const { line } = drag;
  [drag, wasDragged] = [undefined, Boolean(line)];
  dragging.onMove(undefined);
  if (line && isMeant) dragging.onEnd(line);
}

frame.addEventListener("pointerdown", (event) => {
  wasDragged = false;
  if (event.pointerType === "mouse" && !event.button) begin(event, event.target, true);
});
addEventListener("pointermove", (event) => drag && event.pointerType === "mouse" && move(event));
addEventListener("pointerup", (event) => event.pointerType === "mouse" && end(true));
addEventListener("keydown", ({ key }) => key === "Escape" && end(false));

// Touch events, since only they can decide against scrolling once the finger is down.
frame.addEventListener(
  "touchstart",
  ({ touches, target }) => {
    end(false);
    if (touches.length === 1) begin(touches[0], target, false);
    resting = window.setTimeout(() => {
      if (!drag) return;
      drag.isSure = true;
      dragging.onMove(["", [drag.cell]]);
    }, REST_MS);
  },
  { passive: true },
);
frame.addEventListener(
  "touchmove",
  (event) => {
    if (!drag) return;
    const [touch] = event.touches;
    const [across, down] = [touch.clientX - drag.from.clientX, touch.clientY - drag.from.clientY].map(Math.abs);
    if (!drag.isSure && Math.hypot(across, down) < SLOP / 2) return;
    clearTimeout(resting);
    const scrollsSideways = frame.scrollWidth > frame.clientWidth + 1 || (visualViewport?.scale ?? 1) > 1.05;
    drag.isSure ||= !scrollsSideways && across > 0.8 * down;
    if (!drag.isSure || !event.cancelable) return end(false);
    event.preventDefault();
    move(touch);
  },
  { passive: false },
);
frame.addEventListener("touchend", () => end(true));
frame.addEventListener("touchcancel", () => end(false));
frame.addEventListener("contextmenu", (event) => drag && event.preventDefault());
// The click that ends a drag chooses no cell.
frame.addEventListener("click", (event) => wasDragged && event.stopPropagation(), { capture: true });
