// Documents, and texts of several puzzles. A book is one draft: the puzzle in hand carries the others that were opened.
/** @import { Puzzle, Shown } from "../types.js" */
import { messageOf } from "../dom.js";
import { documentAt, keepDocument, keepPicture } from "../keeping/files.js";
import { newKey } from "../keeping/storage.js";
import { asImage } from "../pixels.js";
import { Interrupted, Refusal } from "../runtime/python.js";
import { countOf, extentOf, isChecking, phaseOf } from "../state/derived.js";
import { apart, edit } from "../state/edit.js";
import { BLANK, numberOf, questionOf } from "../state/puzzle.js";
import { state, update } from "../state/store.js";
import { perform, Task } from "../state/tasks.js";
import { arrive, showOutcome, waitingList } from "./arrivals.js";
import { askForArea, openPicture, ownGrid, useList } from "./scanning.js";

/** @typedef {{id: string, name: string, data: Uint8Array<ArrayBuffer>}} Document */

/** @param {Task} task @param {string} name @param {Uint8Array<ArrayBuffer>} data */
async function pictureOf(task, name, data) {
  const file = new File([data], name);
  const image = await task.wait(asImage(file));
  return image && openPicture(task, file, image);
}

/** Calls until Python has all the pictures that it wants decoded. @param {Task} task @param {string} method @param {Document} file @param {unknown[]} args */
async function callWithPictures(task, method, file, ...args) {
  let reply = await task.call(method, file, undefined, ...args);
  while (reply.undecoded) {
    const picture = await pictureOf(task, file.name, reply.files[0]);
    const image = { ...(picture?.image ?? { width: 0 }), id: reply.undecoded };
    reply = await task.call(method, file, image, ...args);
  }
  return reply;
}

/** One that cannot be read has no grid, and its book says why. @param {Task} task @param {Document} file @param {number} number */
async function readPuzzle(task, file, number, { typed = "", withPicture = true } = {}) {
  const read = await callWithPictures(task, "read_document", file, number, typed, withPicture);
  const { grid = "", words = typed, done = [], notes = [], title = "", fault = "", puzzles: count, isExact } = read;
  const picture = read.files[0] && (await pictureOf(task, file.name, read.files[0]));
  const key = picture && grid && keepPicture(picture.bitmap, await task.wait(picture.jpeg));
  const photo = key ? { key, scan: read.scan } : undefined;
  const book = { key: file.id, name: file.name, number, count, isExact, fault };
  const offerCrop = () => fault && picture && askForArea(picture);
  return { parts: { grid, words, done, photo, book, origin: { grid, notes } }, title, offerCrop };
}

/** @param {Task} task @param {File} chosen @param {"grid" | "words" | ""} field */
export async function readDocument(task, chosen, field) {
  task.say("Reading the file…");
  const file = { id: newKey("book"), name: chosen.name, data: new Uint8Array(await task.wait(chosen.arrayBuffer())) };
  const readList = () => callWithPictures(task, "read_document_list", file, ownGrid());
  if (field === "words") return useList(task, file.name, { ...(await readList()), isWhole: true });
  const { parts, title, offerCrop } = await readPuzzle(task, file, 1, { typed: waitingList() });
  const { fault, count } = parts.book;
  const list = fault && !field && (await task.wait(readList().catch(() => undefined)));
  if (list?.fits) return useList(task, file.name, { ...list, isWhole: true });
  if (count > 1) keepDocument(file);
  if (count > 1 || !fault) {
    arrive({ ...parts, book: count > 1 ? parts.book : undefined }, { title });
  }
  offerCrop();
  if (fault && count < 2) throw new Refusal(fault);
}

/** A puzzle of the book in hand, as the user left it or else as it is printed. @param {Task} task @param {number} number */
async function puzzleAt(task, number, withPicture = false) {
  const { others, ...own } = state.puzzle;
  const { book, grid, dictionary } = own;
  const left = number === numberOf(own) ? own : others?.[number];
  const options = { ...own.options, puzzle: book ? 1 : number, title: "", choose: [] };
  if (left) return { puzzle: { ...left, dictionary, ...(!book && { grid }) } };
  // A list that is not this puzzle's may be meant for another.
  const words = state.shown?.solved?.listFits ? "" : own.words;
  if (!book) return { puzzle: { ...BLANK, grid, words, options, dictionary } };
  const file = await task.wait(documentAt(book.key));
  if (!file) throw new Refusal(`${book.name} is no longer on this device. Open it again.`);
  const { parts, title, offerCrop } = await readPuzzle(task, file, number, { withPicture });
  return { puzzle: { ...BLANK, ...parts, options: { ...options, title }, dictionary }, offerCrop };
}

/** @param {(number: number) => number} to From the number of the puzzle in hand. */
export function turn(to) {
  perform(async (task) => {
    const number = Math.max(1, Math.min(to(numberOf(state.puzzle)), countOf(state)));
    if (state.puzzle.book) task.say("Reading the file…");
    const { puzzle, offerCrop } = await puzzleAt(task, number, true);
    const { others, ...own } = state.puzzle;
    const { [number]: _, ...rest } = { ...others, [numberOf(own)]: own.book ? own : { ...own, grid: "" } };
    const book =
      puzzle.book && own.book?.isExact ? { ...puzzle.book, count: own.book.count, isExact: true } : puzzle.book;
    const options = { ...puzzle.options, hide: own.options.hide };
    edit({ ...apart(puzzle), options, book, others: rest }, { kind: "arrival" });
    offerCrop?.();
    showOutcome();
  });
}

/** What tells one book from another. @param {Puzzle} puzzle */
export const bookOf = ({ book, grid }) => book?.key ?? grid;

let isSurveying = false;

/** In Check, works out each puzzle's verdict while nothing else is to do. It runs after every change of the state. */
export async function keepSurveying() {
  const { puzzle, contents } = state;
  if (isSurveying || !isChecking(state) || countOf(state) < 2 || !/solved|error/.test(phaseOf(state))) return;
  const [of, entries] = [bookOf(puzzle), contents.of === bookOf(puzzle) ? contents.entries : {}];
  const isLacking = (/** @type {number} */ number) =>
    number !== numberOf(puzzle) && (!entries[number] || entries[number].from !== puzzle.others?.[number]);
  const number = Array.from({ length: countOf(state) }, (_, at) => at + 1).find(isLacking);
  if (!number) return;
  isSurveying = true;
  const [task, entry] = [new Task([]), { title: "", line: "", count: 1, from: puzzle.others?.[number] }];
  let book;
  try {
    const other = (await puzzleAt(task, number)).puzzle;
    book = other.book;
    const { line, count, title } = book?.fault
      ? { ...entry, line: book.fault }
      : await task.ask("verdict", questionOf(other));
    Object.assign(entry, { line, count, title: other.options.title || title });
  } catch (error) {
    entry.line = messageOf(error);
  }
  isSurveying = false;
  // Reading on shows how many there are.
  const extent = entry.from || !book ? extentOf(state) : book;
  update({
    contents: {
      of,
      entries: { ...entries, [number]: entry },
      extent: of === bookOf(state.puzzle) ? extent : undefined,
    },
  });
}

/** The answer to each puzzle of the book that can be read. @param {Task} task @returns {Promise<Shown[]>} */
export async function allAnswers(task) {
  const answers = [];
  for (let [number, count] = [1, countOf(state)]; number <= count; number++) {
    task.say(`Solving puzzle ${number} of ${count}…`);
    const { puzzle } = await puzzleAt(task, number);
    const question = questionOf(puzzle);
    if (puzzle.book?.isExact) count = puzzle.book.count;
    try {
      const [solved, details] = [await task.ask("solved", question), await task.ask("details", question)];
      answers.push({ question, puzzle, solved, details, verdict: await task.ask("verdict", question) });
    } catch (error) {
      if (error instanceof Interrupted) throw error;
      if (number <= count)
        answers.push({ question, puzzle, error: { message: puzzle.book?.fault || messageOf(error) } });
    }
  }
  return answers;
}
