// From a picture to Grid and Words. The grid is shown as soon as it is known, and the list follows.
/** @import { Area, Photo } from "../types.js" */
/** @import { Pixels } from "../pixels.js" */
/** @import { Task } from "../state/tasks.js" */
import { keepPicture, pictureAt } from "../keeping/files.js";
import { decode } from "../pixels.js";
import { fetchReader, Refusal } from "../runtime/python.js";
import { edit } from "../state/edit.js";
import { notify } from "../state/notices.js";
import { SAMPLE } from "../state/puzzle.js";
import { state, until, update } from "../state/store.js";
import { perform } from "../state/tasks.js";
import { arrive, lacks, showOutcome, waitingList } from "./arrivals.js";

/** @typedef {import("../pixels.js").Picture & {key?: string}} Picture It has a key once it is kept. */

/** A larger picture is not drawn until Python has accepted its size. */
const MOST_SHOWN_AT_ONCE = 64e6;

/** Shows a picture that is about to be read, without waiting for Python. @param {Task} task @param {HTMLImageElement} picture */
export function announce(task, picture) {
  fetchReader();
  task.say("Opening…");
  if (picture.naturalWidth * picture.naturalHeight <= MOST_SHOWN_AT_ONCE) update({ stage: { picture } });
  showOutcome();
}

/** @param {Task} task @param {File} file @param {HTMLImageElement} image @returns {Promise<Picture>} */
export async function openPicture(task, file, { naturalWidth, naturalHeight }) {
  const size = await task.call("size_to_read", file.name, naturalWidth, naturalHeight);
  return task.wait(decode(file.name, file, size, (thumbnail) => task.call("ground_for", thumbnail)));
}

/** @param {Task} task @param {string} name @param {string} key @returns {Promise<Picture | undefined>} */
async function keptPicture(task, name, key) {
  const bitmap = await task.wait(pictureAt(key));
  return bitmap && { ...(await task.wait(decode(name, bitmap, [bitmap.width, bitmap.height]))), key };
}

/** Lets the user mark the grid. @param {Picture} picture @param {Area} [area] */
export function askForArea(picture, area) {
  const onArea = (/** @type {Area} */ area) => perform((task) => scanPuzzle(task, picture, area));
  update({ stage: { picture: picture.bitmap, area, onArea } });
  showOutcome();
}

export function crop() {
  const key = state.puzzle.photo?.key;
  fetchReader();
  perform(async (task) => {
    const picture = key && (await keptPicture(task, "the marked area", key));
    if (picture) askForArea(picture);
  });
}

/** @param {Task} task @param {Picture} picture @param {Area} [area] */
export async function scanPuzzle(task, picture, area) {
  const { image } = picture;
  const scanned = task.call("scan_grid", image, JSON.stringify(area ?? null));
  update({ stage: { picture: state.stage && !area ? state.stage.picture : picture.bitmap, area } });
  task.say("Finding the grid…");
  let read;
  try {
    read = await scanned;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const list = !area && (await task.call("scan_words", image, ownGrid(), true));
    if (list) return useList(task, image.name, list);
    askForArea(picture, area);
    throw error;
  }
  if (read.isList) {
    const list = await task.call("scan_words", image, ownGrid(), false);
    return useList(task, image.name, list, () => askForArea(picture));
  }
  const jpeg = await task.wait(picture.jpeg);
  const before = state.puzzle;
  const isAgain = Boolean(picture.key) && picture.key === before.photo?.key;
  const mended = isAgain && (await task.ask("with_mends", state.question, JSON.stringify(read.scan)));
  const key = picture.key ?? keepPicture(picture.bitmap, jpeg);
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
    const picture = await keptPicture(task, "the picture", photo.key);
    if (picture) await readList(task, picture.image, photo);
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
export async function scanList(task, { image }) {
  task.say("Reading the list…");
  await useList(task, image.name, await task.call("scan_words", image, ownGrid(), false));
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
