// The picture in the board's place, with the same outlines in its perspective.
/** @import { Photo, Point, Scene } from "../types.js" */
import { outlineOf, paintPaths, squareOf } from "../answer/outline.js";
import { byId } from "../dom.js";
import { pictureAt } from "../keeping/pictures.js";
import { Sheet } from "./sheet.js";

const DARK = 0.33;
const canvas = /** @type {HTMLCanvasElement} */ (byId("photo-pixels"));
const switches = [byId("show-photo"), byId("show-board")];
let [loaded, isWanted] = ["", true];

export const photo = {
  /** Once the picture of the puzzle on show has been read from the store. @type {Sheet | undefined} */
  sheet: undefined,
  /** Called when the board has to be laid out again. */
  onChange: () => {},
};

/** The sheet, if it and not the clean board is on show. */
export const shownSheet = () => (isWanted ? photo.sheet : undefined);

/** @param {Photo | undefined} next */
export async function usePhoto(next) {
  const name = next ? next.key + next.scan.corners : "";
  if (name === loaded) return;
  loaded = name;
  setSheet(undefined);
  const picture = next && (await pictureAt(next.key));
  if (!picture || name !== loaded) return;
  const sheet = new Sheet(picture, next.scan.corners);
  sheet.draw(canvas);
  // Dim paper is brightened, so that the pens stand out. A ground that is meant to be dark gets light pens instead.
  const [middling, brightest] = Sheet.levels(canvas);
  byId("photo").classList.toggle("dark", middling < DARK);
  canvas.style.filter = middling < DARK ? "" : `brightness(${Math.max(1, 0.96 / brightest)})`;
  byId("photo").style.setProperty("--cell-share", String(sheet.cellSize / sheet.width));
  byId("photo-outlines").setAttribute("viewBox", `0 0 ${sheet.width} ${sheet.height}`);
  setSheet(sheet);
}

/** @param {Sheet | undefined} sheet */
function setSheet(sheet) {
  photo.sheet = sheet;
  byId("photo-outlines").replaceChildren();
  byId("photo-tools").hidden = !sheet;
  byId("photo").hidden = !shownSheet();
  for (const [at, button] of switches.entries()) button.setAttribute("aria-pressed", String(isWanted === !at));
  photo.onChange();
}

/** @param {Scene} scene @param {Scene["outlines"]} outlines @param {number} cursor */
export function paintOnPhoto({ columns, doubts = {} }, outlines, cursor) {
  const sheet = shownSheet();
  if (!sheet) return;
  const warp = (/** @type {Point} */ point) => sheet.place(point);
  const squares = [
    ...Object.keys(doubts).map((cell) => ({ cell: +cell, class: "doubt" })),
    { cell: cursor, class: "cursor" },
  ];
  const marks = squares
    .filter(({ cell }) => cell >= 0)
    .map(({ cell, ...look }) => ({ ...look, d: squareOf(cell, columns, warp) }));
  paintPaths(byId("photo-outlines"), outlines, (match) => outlineOf(match, columns, [0, 0], warp), marks);
}

/** @param {{clientX: number, clientY: number}} event */
export function cellInPhoto({ clientX, clientY }) {
  const { left, top, width } = canvas.getBoundingClientRect();
  return photo.sheet?.cellAt(((clientX - left) * canvas.width) / width, ((clientY - top) * canvas.width) / width) ?? -1;
}

for (const [at, button] of switches.entries()) {
  button.addEventListener("click", () => {
    isWanted = !at;
    setSheet(photo.sheet);
  });
}
