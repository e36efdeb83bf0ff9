// The whole picture, in the answer's place: while it is read, if it cannot be, and while the user marks the grid in it.
/** @import { Area, Stage } from "../types.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { scaled } from "../pixels.js";
import { memo, state, update } from "../state/store.js";
import { button, fold, when, withValue } from "./parts.js";

/** A smaller box, as a share of the picture's side, is a tap. */
const SMALLEST = 0.04;
const EDGES = ["Left", "Top", "Right", "Bottom"];
/** @type {number[] | undefined} */
let anchor;

const nodeOf = memo((/** @type {Stage["picture"]} */ picture) =>
  picture instanceof ImageBitmap ? scaled(picture, picture.width, picture.height) : picture,
);
/** @param {Stage["picture"]} picture */
const aspectOf = (picture) =>
  picture instanceof ImageBitmap ? picture.width / picture.height : picture.naturalWidth / picture.naturalHeight;

/** @param {Area | undefined} area */
const mark = (area) => state.stage && update({ stage: { ...state.stage, area } });
/** @param {number[]} from @param {number[]} to @returns {Area} */
const between = ([x, y], [toX, toY]) => [Math.min(x, toX), Math.min(y, toY), Math.max(x, toX), Math.max(y, toY)];

/** @param {Area} area */
function read(area) {
  if (Math.min(area[2] - area[0], area[3] - area[1]) < SMALLEST) mark(undefined);
  else state.stage?.onArea?.(area);
}

/** @param {PointerEvent & {currentTarget: HTMLElement}} event */
function onPointer({ type, isPrimary, button, pointerId, clientX, clientY, currentTarget }) {
  if (!isPrimary || !state.stage?.onArea) return;
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const shares = [(clientX - left) / width, (clientY - top) / height].map((share) => Math.max(0, Math.min(1, share)));
  if (type === "pointerdown" && !button) {
    anchor = shares;
    currentTarget.setPointerCapture(pointerId);
  } else if (anchor && type === "pointermove") {
    mark(between(anchor, shares));
  } else if (anchor) {
    read(between(anchor, type === "pointerup" ? shares : anchor));
    anchor = undefined;
  }
}

/** @param {Stage} stage */
export function stage({ picture, area, onArea }) {
  const edges = area ?? [0, 0, 1, 1];
  const inset = [edges[1], 1 - edges[2], 1 - edges[3], edges[0]].map((share) => `${100 * share}%`).join(" ");
  const sliders = EDGES.map((name, at) => {
    const move = (/** @type {string} */ value) =>
      mark(/** @type {Area} */ (edges.map((old, edge) => (edge === at ? +value / 100 : old))));
    return html`<label class="bar"><span>${name}</span><input type="range" .value=${live(String(Math.round(100 * edges[at])))} @input=${withValue(move)}></label>`;
  });
  return html`<div id="stage" class=${onArea ? "marking" : ""}>
    <div id="stage-picture" role="img" aria-label="Your picture" .style=${`--aspect: ${aspectOf(picture)}`}
      @pointerdown=${onPointer} @pointermove=${onPointer} @pointerup=${onPointer} @pointercancel=${onPointer}>
      ${nodeOf(picture)}${when(area, () => html`<div id="stage-box" .style=${`inset: ${inset}`}></div>`)}
    </div>
    ${when(onArea, () => fold(state, "edges", "Set the edges one by one", html`${sliders}${button("Read this area", () => read(edges))}`))}
  </div>`;
}
