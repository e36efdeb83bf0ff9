// From a picture to Grid and Words. The grid is shown as soon as it is known, and the list follows.
/** @import { Area, Photo } from "../types.js" */
/** @import { Pixels } from "../pixels.js" */
/** @import { Task } from "../state/tasks.js" */
import { keepPicture, pictureAt } from "../keeping/files.js";
import { decode, pixelsOf, toJpeg } from "../pixels.js";
import { fetchReader, Refusal } from "../runtime/python.js";
import { edit } from "../state/edit.js";
import { notify } from "../state/notices.js";
import { SAMPLE } from "../state/puzzle.js";
import { state, until, update } from "../state/store.js";
import { perform } from "../state/tasks.js";
import { arrive, lacks, showOutcome, waitingList } from "./arrivals.js";

/** @typedef {{name: string, canvas: HTMLCanvasElement, key?: string}} Picture It has a key once it is kept. */

/** A larger picture is not drawn until Python has accepted its size. */
const MOST_SHOWN_AT_ONCE = 64e6;

/** Shows a picture that is about to be read, without waiting for Python. @param {Task} task @param {HTMLImageElement} picture */
export function announce(task, picture) {
  fetchReader();
  task.say("Opening…");
  if (picture.width * picture.height <= MOST_SHOWN_AT_ONCE) update({ stage: { picture } });
  showOutcome();
}

/** @param {Task} task @param {File} file @param {HTMLImageElement} image @returns {Promise<Picture>} */
export async function openPicture(task, file, { width, height }) {
  const size = /** @type {[number, number]} */ (await task.call("size_to_read", file.name, width, height));
  const decoded = decode(file, ...size, (thumbnail) => task.call("ground_for", thumbnail));
  const canvas = await task.wait(decoded.catch(() => undefined));
  if (!canvas) throw new Error(`${file.name} is damaged, or too large for this browser.`);
  return { name: file.name, canvas };
}

/** Lets the user mark the grid. @param {Picture} picture @param {Area} [area] */
export function askForArea(picture, area) {
  const onArea = (/** @type {Area} */ area) => perform((task) => scanPuzzle(task, picture, area));
  update({ stage: { picture: picture.canvas, area, onArea } });
  showOutcome();
}

export async function crop() {
  const key = state.puzzle.photo?.key;
  const canvas = key && (await pictureAt(key));
  if (!canvas) return;
  fetchReader();
  askForArea({ name: "the marked area", canvas, key });
}

/** @param {Task} task @param {Picture} picture @param {Area} [area] */
export async function scanPuzzle(task, picture, area) {
  const image = pixelsOf(picture.name, picture.canvas);
  const scanned = task.call("scan_grid", image, JSON.stringify(area ?? null));
  // The page has time for these while Python works.
  update({ stage: { picture: state.stage && !area ? state.stage.picture : picture.canvas, area } });
  task.say("Finding the grid…");
  const jpeg = picture.key ? "" : toJpeg(picture.canvas);
  let read;
  try {
    read = await scanned;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const list = !area && (await task.call("scan_words", image, ownGrid(), true));
    if (list) return useList(task, picture.name, list);
    askForArea(picture, area);
    throw error;
  }
  if (read.isList) {
    const list = await task.call("scan_words", image, ownGrid(), false);
    return useList(task, picture.name, list, () => askForArea(picture));
  }
  const before = state.puzzle;
  const isAgain = Boolean(picture.key) && picture.key === before.photo?.key;
  const mended = isAgain && (await task.ask("with_mends", state.question, JSON.stringify(read.scan)));
  const key = picture.key ?? keepPicture(picture.canvas, jpeg);
  const photo = { key, scan: read.scan, unread: { grid: read.grid, area } };
  // A book's puzzle stays in its book, however it is cropped.
  if (mended || (before.book && (isAgain || (area && before.book.fault)))) {
    const book = before.book && { ...before.book, fault: "" };
    edit({ grid: mended || read.grid, photo, book }, { kind: "arrival" });
  } else {
    const hasOwnList = isAgain && (await task.call("fits", read.grid, before.words));
    arrive({ grid: read.grid, words: hasOwnList ? before.words : waitingList(), photo });
  }
  update({ stage: undefined });
  await readList(task, image, photo);
}

/** @type {Photo["unread"]} */
let begun;

/** Reading goes on after a reload. It runs after every change of the state. */
export function keepReading() {
  const { photo } = state.puzzle;
  if (!photo?.unread || photo.unread === begun || state.tasks) return;
  begun = photo.unread;
  perform(async (task) => {
    const canvas = await task.wait(pictureAt(photo.key));
    if (canvas) await readList(task, pixelsOf("the picture", canvas), photo);
  });
}

/** @param {Task} task @param {Pixels} image @param {Photo} photo */
async function readList(task, image, { key, scan, unread }) {
  [begun, task.yieldsTo] = [unread, ["puzzle"]];
  const given = state.puzzle.words;
  task.say(given ? "Checking letters…" : "Reading the list…");
  await task.wait(until(() => state.answer?.question === state.question || !state.puzzle.photo?.unread));
  const read = await task.call("scan_list", image, JSON.stringify(unread?.area ?? null), given).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    notify(error.message);
    return { grid: unread?.grid, scan, words: given, done: [] };
  });
  const { grid, words, photo, done } = state.puzzle;
  if (photo?.key !== key) return;
  // What the user has changed meanwhile stands.
  const settled = grid === unread?.grid ? { grid: read.grid, scan: read.scan } : { grid, scan: photo.scan };
  const isTyped = words !== given && words.trim();
  const found = { words: read.words, done: [...new Set([...done, ...read.done])] };
  const noted = isTyped ? { ...settled.scan, notes: photo.scan.notes } : settled.scan;
  edit(
    { grid: settled.grid, photo: { key, scan: noted }, ...((!words.trim() || read.words === words) && found) },
    { joins: true },
  );
  if (!read.words || read.words === state.puzzle.words) return;
  const useRead = () =>
    state.puzzle.photo?.key === key && edit(found, { isNew: true, message: "Used the picture's own list." });
  if (isTyped) notify("The picture has a list too.", { label: "Use it", run: useRead });
  else useRead();
}

/** The grid says which script to expect, but the sample is nobody's grid. */
export const ownGrid = () => (state.puzzle.grid === SAMPLE.grid ? "" : state.puzzle.grid);

/** @param {Task} task @param {Picture} picture */
export async function scanList(task, { name, canvas }) {
  task.say("Reading the list…");
  await useList(task, name, await task.call("scan_words", pixelsOf(name, canvas), ownGrid(), false));
}

/**
 * A list may come in several pictures: one that suits the grid as the list in hand does, or that also has no grid yet, is added.
 * @param {Task} task @param {string} name @param {{words: string, done: string[], fits: boolean, isWhole?: boolean}} list
 * @param {() => void} [seekGrid] If it was only a guess that the picture holds a list.
 */
export async function useList(task, name, { words, done, fits, isWhole }, seekGrid) {
  const before = state.puzzle;
  const isWaiting = lacks("grid") && !fits;
  const isMore =
    !isWhole &&
    !lacks("words") &&
    before.words &&
    (isWaiting || (fits && (await task.call("fits", before.grid, before.words))));
  if (isMore) {
    const lines = new Set(before.words.toLowerCase().split("\n"));
    const more = words.split("\n").filter((line) => !lines.has(line.toLowerCase()));
    const longer = { words: [before.words.trimEnd(), ...more].join("\n"), done: [...before.done, ...done] };
    edit({ ...longer, borrowed: fits ? undefined : before.borrowed }, { kind: "arrival" });
  } else if (fits && before.book) {
    edit({ words, done }, { kind: "arrival" });
  } else {
    arrive({ words, done, ...(seekGrid && !fits && { grid: "" }) });
  }
  if (seekGrid && !fits) notify(`Read ${name} as a word list.`, { label: "It has a grid", run: seekGrid });
  showOutcome();
}
