// The whole picture, in the answer's place: while it is read, if it cannot be, and while the user marks the grid in it.
/** @import { Area } from "../types.js" */
import { byId } from "../dom.js";
import { contextOf } from "./decoding.js";

const SHOWN_SIDE = 1200;
/** A smaller box, as a share of the picture's side, is a tap. */
const SMALLEST = 0.04;
const [canvas, box] = [/** @type {HTMLCanvasElement} */ (byId("stage-pixels")), byId("stage-box")];
/** @type {((area: Area) => void) | undefined} */
let onArea;
/** @type {number[] | undefined} */
let anchor;

/** @param {HTMLImageElement | HTMLCanvasElement} picture @param {Area} [area] */
export function showStage(picture, area) {
  const scale = Math.min(1, SHOWN_SIDE / Math.max(picture.width, picture.height));
  Object.assign(canvas, { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) });
  Object.assign(contextOf(canvas), { imageSmoothingQuality: "high" }).drawImage(
    picture,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  byId("stage-picture").style.setProperty("--aspect", String(picture.width / picture.height));
  askForArea(undefined);
  showBox(area);
  byId("stage").hidden = false;
  byId("stage").prepend(byId("problem")); // an error belongs with the picture
  byId("result").scrollIntoView({ block: byId("result").offsetTop > innerHeight / 3 ? "start" : "nearest" });
}

export function hideStage() {
  if (byId("stage").hidden) return;
  byId("stage").hidden = true;
  byId("notes").before(byId("problem"));
}

/** @param {typeof onArea} action */
export function askForArea(action) {
  onArea = action;
  byId("stage").classList.toggle("marking", Boolean(action));
}

/** @param {Area | undefined} area */
function showBox(area) {
  box.hidden = !area;
  const [left, top, right, bottom] = area ?? [0, 0, 0, 0];
  box.style.inset = [top, 1 - right, 1 - bottom, left].map((share) => `${100 * share}%`).join(" ");
}

/** @param {PointerEvent} event */
function shares({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height].map((share) => Math.max(0, Math.min(1, share)));
}

/** @param {number[]} from @param {number[]} to @returns {Area} */
const between = ([x, y], [toX, toY]) => [Math.min(x, toX), Math.min(y, toY), Math.max(x, toX), Math.max(y, toY)];

canvas.addEventListener("pointerdown", (event) => {
  if (!onArea || !event.isPrimary || event.button) return;
  anchor = shares(event);
  canvas.setPointerCapture(event.pointerId);
});
canvas.addEventListener("pointermove", (event) => anchor && event.isPrimary && showBox(between(anchor, shares(event))));
canvas.addEventListener("pointerup", (event) => {
  if (!anchor || !event.isPrimary) return;
  const area = between(anchor, shares(event));
  anchor = undefined;
  if (Math.min(area[2] - area[0], area[3] - area[1]) < SMALLEST) showBox(undefined);
  else onArea?.(area);
});
canvas.addEventListener("pointercancel", () => {
  anchor = undefined;
  showBox(undefined);
});
