// From a picture to Grid and Words. The grid is painted as soon as it is known, and the list follows.
/** @import { Area } from "../types.js" */
/** @import { Task } from "../runtime/tasks.js" */
import { byId } from "../dom.js";
import { arrive, waitingList } from "../input/arrivals.js";
import { form, readForm, SAMPLE, texts } from "../input/form.js";
import * as drafts from "../keeping/drafts.js";
import { keepPicture, pictureAt } from "../keeping/pictures.js";
import { fetchReader, Refusal } from "../runtime/python.js";
import { preview, showOutcome } from "../runtime/solving.js";
import { perform } from "../runtime/tasks.js";
import { toast } from "../toast.js";
import { decode, pixelsOf, toJpeg } from "./decoding.js";
import { askForArea, hideStage, showStage } from "./stage.js";

/** @typedef {{name: string, canvas: HTMLCanvasElement, key?: string}} Picture It has a key once it is kept. */

/** A larger picture is not drawn until Python has accepted its size. */
const MOST_SHOWN_AT_ONCE = 64e6;

/** Shows a picture that is about to be read, without waiting for Python. @param {HTMLImageElement | undefined} image */
export function announce(image) {
  if (image) fetchReader();
  if (image && image.width * image.height <= MOST_SHOWN_AT_ONCE) showStage(image);
  else hideStage();
}

/** @param {Task} task @param {File} file @param {HTMLImageElement} image @returns {Promise<Picture>} */
export async function openPicture(task, file, { width, height }) {
  const size = /** @type {[number, number]} */ (await task.call("size_to_read", [file.name, width, height]));
  const groundFor = (/** @type {Uint8ClampedArray} */ thumbnail) => task.call("ground_for", [thumbnail]);
  const canvas = await decode(file, ...size, groundFor).catch(() => {
    task.check();
    throw new Error(`${file.name} is damaged, or too large for this browser.`);
  });
  return { name: file.name, canvas };
}

/**
 * @param {Task} task @param {Picture} picture
 * @param {{area?: Area, words?: string, mayBeList?: boolean}} options `words` is its list, if that is known.
 */
export async function scanPuzzle(task, picture, { area, words = waitingList(), mayBeList } = {}) {
  task.check();
  const [image, box] = [pixelsOf(picture.name, picture.canvas), JSON.stringify(area ?? null)];
  const scanned = task.call("scan_grid", [image, box]);
  // The page has time for these while Python works.
  showStage(picture.canvas, area);
  task.say("Finding the grid…");
  const jpeg = picture.key ? "" : toJpeg(picture.canvas);
  let first;
  try {
    first = await scanned;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const list = mayBeList && (await task.call("scan_words", [image, texts.grid.value, true]));
    if (list) return useList(picture.name, list);
    askForArea((area) => perform((task) => scanPuzzle(task, picture, { area, words })));
    throw error;
  }
  picture.key ??= keepPicture(picture.canvas, jpeg);
  const key = picture.key;
  arrive({ grid: first.grid, words }, `Read ${picture.name}.`, { key, scan: first.scan });
  task.say(words ? "Checking letters…" : "Reading the list…");
  showOutcome();
  await preview();
  const { grid, scan, words: read } = await task.call("scan_list", [image, box, words]);
  // What the user has changed meanwhile stands.
  if (form.photo?.key !== key) return;
  const isTyped = Boolean(texts.words.value) && texts.words.value !== words;
  // The scan's notes are about the list that was read.
  const photo = { key, scan: isTyped ? { ...scan, notes: first.scan.notes } : scan };
  if (texts.grid.value === first.grid) drafts.edit({ grid }, photo);
  const useRead = () => {
    if (form.photo?.key === key) drafts.begin({ ...readForm(), words: read }, "Used the picture's own list.");
  };
  if (!texts.words.value) drafts.edit({ words: read });
  else if (read && read !== words) {
    if (isTyped) toast("The picture has a list too.", { label: "Use it", run: useRead });
    else useRead();
  }
  showOutcome();
}

/** @param {Task} task @param {Picture} picture */
export async function scanList(task, { name, canvas }) {
  task.say("Reading the list…");
  // The grid says which script to expect, but the sample is nobody's grid.
  const grid = texts.grid.value === SAMPLE.grid ? "" : texts.grid.value;
  useList(name, await task.call("scan_words", [pixelsOf(name, canvas), grid, false]));
}

/** @param {string} name @param {string} words */
export function useList(name, words) {
  if (!arrive({ words }, `Read ${name}.`)) toast(`Read ${name}.`);
  showOutcome();
}

// Taking a photo lasts longer than the download.
for (const type of ["pointerdown", "click"]) byId("photo-file").addEventListener(type, fetchReader);
addEventListener("dragenter", ({ dataTransfer }) => {
  if ([...(dataTransfer?.items ?? [])].some(({ type }) => type.startsWith("image/"))) fetchReader();
});
byId("mark-area").addEventListener("click", async () => {
  const key = form.photo?.key;
  const canvas = key && (await pictureAt(key));
  if (!canvas) return;
  fetchReader();
  showStage(canvas);
  askForArea((area) =>
    perform(async (task) => {
      const before = texts.words.value;
      await scanPuzzle(task, { name: "the marked area", canvas, key }, { area, words: "" });
      if (!texts.words.value && form.photo?.key === key) drafts.edit({ words: before });
    }),
  );
});
