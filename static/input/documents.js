// PDFs and office files. Python reads them, the browser decodes their pictures, and a book offers its other puzzles.
/** @import { Task } from "../runtime/tasks.js" */
import { byId, element, inputById, setText } from "../dom.js";
import * as drafts from "../keeping/drafts.js";
import { keepPicture } from "../keeping/pictures.js";
import { asImage, pixelsOf } from "../photo/decoding.js";
import { openPicture, scanPuzzle, useList } from "../photo/scanning.js";
import { askForArea, hideStage, showStage } from "../photo/stage.js";
import { Refusal } from "../runtime/python.js";
import { showOutcome } from "../runtime/solving.js";
import { perform } from "../runtime/tasks.js";
import { toast } from "../toast.js";
import { arrive, waitingList } from "./arrivals.js";
import { texts } from "./form.js";

/** @typedef {{id: string, name: string, data: Uint8Array}} Book */
/** @typedef {{book: Book, number: number, count: number, isExact: boolean, grid?: string, notes?: string[]}} Origin */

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

/** @param {Task} task @param {Book} book @param {Uint8Array<ArrayBuffer>} data */
async function canvasOf(task, book, data) {
  const file = new File([data], book.name);
  const image = await asImage(file);
  return image && (await openPicture(task, file, image)).canvas;
}

/** Calls until Python has all the pictures that it wants decoded. @param {Task} task @param {string} method @param {Book} book @param {unknown[]} args */
async function callWithPictures(task, method, book, args) {
  task.say("Reading the file…");
  let reply = await task.call(method, [book, undefined, ...args]);
  while (reply.undecoded) {
    const canvas = await canvasOf(task, book, reply.files[0]);
    const image = { ...(canvas ? pixelsOf(book.name, canvas) : { width: 0 }), id: reply.undecoded };
    reply = await task.call(method, [book, image, ...args]);
  }
  return reply;
}

/** @param {Task} task @param {Book} book @param {boolean} mustFit @returns {Promise<string>} */
const readList = async (task, book, mustFit) =>
  (await callWithPictures(task, "read_document_list", book, [texts.grid.value, mustFit])).words;

/** @param {Task} task @param {Book} book @param {number} number @param {string} typed */
async function readPuzzle(task, book, number, typed) {
  hideStage();
  const read = await callWithPictures(task, "read_document", book, [number, typed]);
  const origin = { book, number, count: read.puzzles, isExact: read.isExact };
  const canvas = read.files[0] && (await canvasOf(task, book, read.files[0]));
  if (read.fault) {
    offer(origin);
    if (canvas) {
      showStage(canvas);
      askForArea((area) => perform((task) => scanPuzzle(task, { name: book.name, canvas }, { area, words: typed })));
    }
    throw new Refusal(read.fault);
  }
  const photo = canvas && { key: keepPicture(canvas), scan: read.scan };
  const message = read.puzzles > 1 ? `Opened puzzle ${number} of ${book.name}.` : `Opened ${book.name}.`;
  if (!arrive({ grid: read.grid, words: read.words }, message, photo)) toast(message);
  origins.set(drafts.inHand().id, { ...origin, grid: texts.grid.value, notes: read.notes });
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
  setText(byId("book-name"), `of ${origin.isExact ? "" : "about "}${origin.count} in ${origin.book.name}`);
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
