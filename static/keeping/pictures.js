// The pictures of kept puzzles. Each is a record of its own, since a puzzle is written afresh at every edit.
/** @import { Photo } from "../types.js" */
import { fromJpeg, toJpeg } from "../photo/decoding.js";
import { read, readAll, write } from "./storage.js";

/** @type {{key: string, canvas?: Promise<HTMLCanvasElement | undefined>}} */
let last = { key: "" };

/** @param {HTMLCanvasElement} canvas @param {string} jpeg @returns {string} Its key. */
export function keepPicture(canvas, jpeg = toJpeg(canvas)) {
  const key = `picture-${Date.now()}-${Math.random().toString(36).slice(2, 10)}`;
  last = { key, canvas: Promise.resolve(canvas) };
  write({ [key]: { jpeg } });
  return key;
}

/** Nothing, if it is gone or damaged: the puzzle is whole without it. @param {string} key */
export function pictureAt(key) {
  if (last.key !== key) last = { key };
  last.canvas ??= read(key)
    .then(({ jpeg }) => fromJpeg(jpeg))
    .catch(() => undefined);
  return last.canvas;
}

/** The keys of some drafts, and of the pictures that no other draft has. @param {string[]} keys */
export async function withPictures(keys) {
  const drafts = await readAll("draft-");
  const pictures = new Set(keys.map((key) => asPhoto(drafts.get(key)?.photo)?.key));
  for (const [key, { photo }] of drafts) if (!keys.includes(key)) pictures.delete(photo?.key);
  return [...keys, ...[...pictures].filter((key) => key !== undefined)];
}

/** Deletes a picture that its puzzle has let go of, unless another has it too. @param {string} key */
export async function releasePicture(key) {
  const drafts = [...(await readAll("draft-")).values()];
  if (!drafts.some(({ photo }) => photo?.key === key)) await write({}, [key]);
}

/** A stored record comes from outside, so only one of the right shape is taken. @param {any} data @returns {Photo | undefined} */
export function asPhoto(data) {
  const { cells, corners, doubts, notes } = data?.scan ?? {};
  const all = (/** @type {any} */ list, /** @type {(item: any) => boolean} */ test, length = list?.length) =>
    Array.isArray(list) && list.length === length && list.every(test);
  const isText = (/** @type {unknown} */ item) => typeof item === "string";
  const [rows, columns] = [cells?.length, cells?.[0]?.length];
  const isCell = (/** @type {any} */ doubt) =>
    all(doubt?.slice?.(0, 2), Number.isInteger, 2) && isText(cells[doubt[0] - 1]?.[doubt[1] - 1]);
  const isSound =
    String(data?.key).startsWith("picture-") &&
    columns > 0 &&
    all(cells, (row) => all(row, isText, columns)) &&
    all(corners, (row) => all(row, (point) => all(point, Number.isFinite, 2), columns + 1), rows + 1) &&
    all(doubts, (doubt) => isCell(doubt) && all(doubt[2], isText) && doubt.length === 3) &&
    all(notes, isText);
  return isSound ? { key: String(data.key), scan: { cells, corners, doubts, notes } } : undefined;
}
