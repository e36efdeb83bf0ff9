// PDFs and office files. Python reads them, the browser decodes their pictures, and a book offers its other puzzles.
/** @import { Area } from "../types.js" */
/** @import { Task } from "../runtime/tasks.js" */
import { byId, element, inputById, setText } from "../dom.js";
import * as drafts from "../keeping/drafts.js";
import { keepPicture } from "../keeping/pictures.js";
import { asImage, pixelsOf } from "../photo/decoding.js";
import { openPicture, useList } from "../photo/scanning.js";
import { askForArea, hideStage, showStage } from "../photo/stage.js";
import { Refusal } from "../runtime/python.js";
import { showOutcome } from "../runtime/solving.js";
import { perform } from "../runtime/tasks.js";
import { toast } from "../toast.js";
import { arrive, waitingList } from "./arrivals.js";
import { texts } from "./form.js";

/** @typedef {{id: string, name: string, data: Uint8Array}} Book */
/** @typedef {{book: Book, number: number, count: number, grid?: string, notes?: string[]}} Origin */

/** Where the puzzles that this tab has opened came from, by their ids. @type {Map<string, Origin>} */
const origins = new Map();
/** @type {Origin | undefined} */
let offered;

/** @param {Task} task @param {File} file @param {"grid" | "words" | ""} field */
export async function readDocument(task, file, field) {
  const book = { id: String(Math.random()), name: file.name, data: new Uint8Array(await file.arrayBuffer()) };
  if (field === "words") return useList(book.name, await readList(task, book, false));
  try {
    await readPuzzle(task, book, 1, waitingList());
  } catch (error) {
    const list = !field && error instanceof Refusal && (await readList(task, book, true).catch(() => ""));
    task.check();
    if (!list) throw error;
    useList(book.name, list);
  }
}

/** @param {Task} task @param {Book} book @param {number} number 0 for a file of only words. */
async function open(task, book, number) {
  task.say("Reading the file…");
  const { puzzles, files } = await task.call("open_document", [book, number]);
  const canvases = [];
  for (const data of files) {
    const file = new File([data], book.name);
    const image = await asImage(file);
    if (image) canvases.push((await openPicture(task, file, image)).canvas);
  }
  if (files.length && !canvases.length) throw new Error(`This browser cannot open the pictures in ${book.name}.`);
  return { puzzles, canvases, images: canvases.map((canvas) => pixelsOf(book.name, canvas)) };
}

/** @param {Task} task @param {Book} book @param {boolean} mustFit @returns {Promise<string>} */
async function readList(task, book, mustFit) {
  const { images } = await open(task, book, 0);
  return task.call("read_document_list", [book, images, texts.grid.value, mustFit]);
}

/** @param {Task} task @param {Book} book @param {number} number @param {string} typed @param {Area} [area] */
async function readPuzzle(task, book, number, typed, area) {
  if (!area) hideStage();
  const { puzzles, canvases, images } = await open(task, book, number);
  if (puzzles) offer({ book, number, count: puzzles }); // now, so that a page with no grid can be passed over
  if (canvases.length === 1) showStage(canvases[0], area);
  const read = await task
    .call("read_document", [book, number, images, JSON.stringify(area ?? null), typed])
    .catch((error) => {
      if (error instanceof Refusal)
        askForArea((area) => perform((task) => readPuzzle(task, book, number, typed, area)));
      throw error;
    });
  const photo = read.scan ? { key: keepPicture(canvases[read.picture]), scan: read.scan } : undefined;
  const message = read.puzzles > 1 ? `Opened puzzle ${number} of ${book.name}.` : `Opened ${book.name}.`;
  if (!arrive({ grid: read.grid, words: read.words }, message, photo)) toast(message);
  origins.set(drafts.inHand().id, { book, number, count: read.puzzles, grid: texts.grid.value, notes: read.notes });
  showOutcome();
}

/** @param {Origin | undefined} origin */
function offer(origin) {
  offered = origin;
  byId("book").hidden = !origin || origin.count < 2;
  if (!origin) return;
  const numbers = Array.from({ length: origin.count }, (_, at) => element("option", {}, String(at + 1)));
  if (byId("book-number").childElementCount !== origin.count) byId("book-number").replaceChildren(...numbers);
  inputById("book-number").value = String(origin.number);
  setText(byId("book-name"), `of ${origin.count} in ${origin.book.name}`);
}

/** Shows the picker, if the puzzle in hand is from a book. */
export const offerBook = () => offer(origins.get(drafts.inHand().id));

export function documentNotes() {
  const origin = origins.get(drafts.inHand().id);
  return (origin?.grid === texts.grid.value && origin.notes) || [];
}

byId("book-number").addEventListener("input", () => {
  const [book, number] = [offered?.book, Number(inputById("book-number").value)];
  if (book) perform((task) => readPuzzle(task, book, number, ""));
  showOutcome();
});
