// Pointing, tapping, dragging, pinching and keys on the board or its picture.
// A finger that moves up or down scrolls, unless it has first rested.
/** @import { Match } from "../types.js" */
import { choose, point } from "../input/choices.js";
import { retype, trace } from "../input/corrections.js";
import { chosenWord, isCurrent, isHidden } from "../state/derived.js";
import { state, update } from "../state/store.js";
import { cells, cellUnder } from "./board.js";
import { frame, inFrame, isZoomed, zoomBy } from "./camera.js";
import { placeOf } from "./matches.js";

const REST_MS = 300;
/** In pixels: a press that moves less is a tap. */
const SLOP = 10;
const ZOOM_STEP = 1.5;

/** @typedef {{clientX: number, clientY: number}} Spot */
/** @type {{cell: number, from: Spot, isSure: boolean, line?: Match} | undefined} */
let drag;
/** @type {{middle: number[], span: number} | undefined} */
let pinch;
let [resting, lastCursor, wasDragged] = [0, 0, false];

const width = () => state.shown?.solved?.columns ?? 0;

/** @param {Spot} spot @param {boolean} isSure Whether it cannot be a scroll. */
function begin({ clientX, clientY }, isSure) {
  const canDrag = isCurrent(state) && !isHidden(state) && !state.shown?.solved?.progress && !state.puzzle.options.bend;
  const cell = canDrag ? cellUnder({ clientX, clientY }) : -1;
  drag = cell < 0 ? undefined : { cell, from: { clientX, clientY }, isSure };
}

/** @param {Spot} spot */
function move(spot) {
  const cell = cellUnder(spot);
  if (!drag || cell < 0) return;
  if (!drag.line && Math.hypot(spot.clientX - drag.from.clientX, spot.clientY - drag.from.clientY) < SLOP) return;
  const [[row, column], [endRow, endColumn]] = [placeOf(drag.cell, width()), placeOf(cell, width())];
  // The nearest of the eight directions, and no further than the pointer, so that it stays on the board.
  const spans = [endRow - row, endColumn - column];
  const [down, right] = spans.map((span, at) => (2 * Math.abs(span) > Math.abs(spans[1 - at]) ? span : 0));
  const steps = down && right ? Math.min(Math.abs(down), Math.abs(right)) : Math.abs(down + right);
  drag.line = steps ? ["", drag.cell, Math.sign(down) * (width() + 1) + Math.sign(right), steps + 1] : undefined;
  show(drag.line ?? ["", [drag.cell]]);
}

/** @param {Match | undefined} dragged */
function show(dragged) {
  if (String(dragged) !== String(state.dragged)) update({ dragged });
}

/** @param {boolean} isMeant */
function end(isMeant) {
  clearTimeout(resting);
  if (!drag) return;
  const { line } = drag;
  [drag, wasDragged] = [undefined, Boolean(line)];
  show(undefined);
  if (!line || !isMeant) return;
  choose(undefined);
  trace(line);
}

/** @param {TouchList} touches */
function pinchOf(touches) {
  const [[x, y], [otherX, otherY]] = [...touches].map(inFrame);
  return { middle: [(x + otherX) / 2, (y + otherY) / 2], span: Math.hypot(x - otherX, y - otherY) || 1 };
}

/** @param {TouchEvent} event */
function onTouchMove(event) {
  if (pinch && event.touches.length === 2) {
    const last = pinch;
    pinch = pinchOf(event.touches);
    if (event.cancelable) event.preventDefault();
    return zoomBy(pinch.span / last.span, last.middle, pinch.middle);
  }
  if (!drag) return;
  const [touch] = event.touches;
  const [across, down] = [touch.clientX - drag.from.clientX, touch.clientY - drag.from.clientY].map(Math.abs);
  if (!drag.isSure && Math.hypot(across, down) < SLOP / 2) return;
  clearTimeout(resting);
  drag.isSure ||= !isZoomed() && (visualViewport?.scale ?? 1) < 1.05 && across > 0.8 * down;
  if (!drag.isSure || !event.cancelable) return end(false);
  event.preventDefault();
  move(touch);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, ctrlKey, metaKey, altKey } = event;
  const { rows = 0, columns = 0 } = state.shown?.solved ?? {};
  const cursor = state.focus && "cell" in state.focus ? state.focus.cell : -1;
  /** @type {Record<string, number[]>} */
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  Object.assign(steps, { PageUp: [-10, 0], PageDown: [10, 0], Home: [0, -columns], End: [0, columns] });
  if (ctrlKey || metaKey || altKey) return;
  if (key === "+" || key === "-") zoomBy(key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP);
  if (cursor >= 0 && /^[\p{L}\p{N}.]$/u.test(key)) retype(cursor, key);
  if (!steps[key]) return;
  event.preventDefault();
  const [row, column] = placeOf(cursor < 0 ? lastCursor : cursor, columns);
  const within = (/** @type {number} */ value, /** @type {number} */ count) => Math.max(0, Math.min(count - 1, value));
  const [down, right] = cursor < 0 ? [0, 0] : steps[key];
  lastCursor = within(row + down, rows) * (columns + 1) + within(column + right, columns);
  choose({ cell: lastCursor });
}

const cellFocus = (/** @type {Spot} */ spot) => (cellUnder(spot) < 0 ? undefined : { cell: cellUnder(spot) });

frame.addEventListener("pointerdown", (event) => {
  wasDragged = false;
  if (event.pointerType === "mouse" && !event.button && event.target !== frame) begin(event, true);
});
// Not pointerover, which also comes when the board is scrolled under a pointer at rest.
frame.addEventListener(
  "pointermove",
  (event) => event.pointerType === "mouse" && !state.focus && point(cellFocus(event)),
);
frame.addEventListener("pointerleave", () => point(undefined));
addEventListener("pointermove", (event) => drag && event.pointerType === "mouse" && move(event));
addEventListener("pointerup", (event) => event.pointerType === "mouse" && end(true));
addEventListener("keydown", ({ key }) => key === "Escape" && end(false));
frame.addEventListener("click", (event) => {
  if (wasDragged || event.target === frame) return;
  choose(chosenWord(state) ? undefined : cellFocus(event));
  cells.focus({ preventScroll: true });
});
cells.addEventListener("keydown", onKey);
// A trackpad's pinch comes as a wheel with Ctrl.
const onWheel = (/** @type {WheelEvent} */ event) => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoomBy(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), inFrame(event));
};
frame.addEventListener("wheel", onWheel, { passive: false });

// Touch events, since only they can decide against scrolling once the finger is down.
const onTouchStart = (/** @type {TouchEvent} */ { touches }) => {
  end(false);
  pinch = touches.length === 2 ? pinchOf(touches) : undefined;
  if (touches.length === 1) begin(touches[0], false);
  resting = window.setTimeout(() => {
    if (!drag) return;
    drag.isSure = true;
    show(["", [drag.cell]]);
  }, REST_MS);
};
frame.addEventListener("touchstart", onTouchStart, { passive: true });
frame.addEventListener("touchmove", onTouchMove, { passive: false });
frame.addEventListener("touchend", () => end(true));
frame.addEventListener("touchcancel", () => end(false));
frame.addEventListener("contextmenu", (event) => drag && event.preventDefault());
