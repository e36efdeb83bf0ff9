// Files that are chosen, dropped or pasted. Python turns their bytes into text, and says what each one holds.
/** @import { Task } from "../runtime/tasks.js" */
import { ask } from "../dialog.js";
import { element, inputById } from "../dom.js";
import { isBackup, openBackup } from "../keeping/backup.js";
import { addDictionary } from "../keeping/dictionaries.js";
import * as drafts from "../keeping/drafts.js";
import { asImage } from "../photo/decoding.js";
import { announce, openPicture, scanList, scanPuzzle } from "../photo/scanning.js";
import { call, Refusal } from "../runtime/python.js";
import { queueBeforeSolve, showOutcome } from "../runtime/solving.js";
import { perform } from "../runtime/tasks.js";
import { toast } from "../toast.js";
import { arrive } from "./arrivals.js";
import { readDocument } from "./documents.js";
import { form, texts } from "./form.js";

/** @typedef {"grid" | "words" | "dictionary"} Field */
/** @typedef {{file: File, field: Field, text: string, notes: string[]}} Read */

const ROLES = { grid: "Grid, or whole puzzle", words: "Word list", dictionary: "Dictionary", "": "Leave it out" };

/** The last file for each field, and the text that it left there. @type {Map<Field, Read & {isUsed: boolean}>} */
const opened = new Map();
const textOf = (/** @type {Field} */ field) => (field === "dictionary" ? form.dictionary.text : texts[field].value);
const unedited = () => [...opened.values()].filter(({ field, text }) => textOf(field) === text);

/** @param {File} file @param {Field} field @returns {Promise<Read>} */
async function read(file, field) {
  await call("check_size", [file.name, file.size]);
  const data = new Uint8Array(await file.arrayBuffer());
  const args = [file.name, data, inputById("encoding").value, field === "dictionary"];
  return { file, field, ...(await call("read_file", args)) };
}

/** Several grids are several puzzles, of which the first is shown. @param {Read[]} files */
function use(files) {
  const of = (/** @type {Field} */ field) => files.filter((one) => one.field === field);
  const [[grid, ...otherGrids], lists] = [of("grid"), of("words")];
  for (const { file, text } of of("dictionary")) addDictionary({ name: file.name, text });
  for (const { file, text } of otherGrids.reverse()) arrive({ grid: text, words: "" }, `Opened ${file.name}.`);
  const words = lists.map(({ text }) => text).join("\n");
  const halves = { ...(grid && { grid: grid.text }), ...((words || otherGrids.length > 0) && { words }) };
  const names = files.map(({ file }) => file.name).join(" and ");
  if (!names) return;
  const message = `Opened ${names}.${otherGrids.length ? " See Earlier puzzles for all but the first." : ""}`;
  if (!Object.keys(halves).length || !arrive(halves, message)) toast(message);
  for (const one of files.reverse()) remember(one, true);
}

/** A text area changes line ends, so the text is taken back from it. @param {Read} one @param {boolean} isUsed */
const remember = (one, isUsed) => opened.set(one.field, { ...one, text: textOf(one.field), isUsed });

/** Begins at once, so that a picture is on show while Python is busy or starting. @param {File} file */
async function lookAt(file) {
  const image = await asImage(file);
  announce(image);
  return image;
}

/**
 * How to read a picture or a document. Nothing, for text.
 * @param {Task} task @param {File} file @param {HTMLImageElement | undefined} image
 * @returns {Promise<((field: "grid" | "words" | "") => Promise<void>) | undefined>}
 */
async function readerOf(task, file, image) {
  if (image) task.say("Opening…");
  await task.call("check_size", [file.name, file.size]);
  if (image) {
    return async (field) => {
      const picture = await openPicture(task, file, image);
      await (field === "words" ? scanList(task, picture) : scanPuzzle(task, picture, { mayBeList: !field }));
    };
  }
  const kind = await task.call("kind_of", [file.name, new Uint8Array(await file.slice(0, 2000).arrayBuffer())]);
  return kind === "document" ? (field) => readDocument(task, file, field) : undefined;
}

/** @param {File} file @param {Field | "photo"} place */
function open(file, place) {
  const [field, image] = [place === "photo" ? "grid" : place, place === "dictionary" ? undefined : lookAt(file)];
  perform(async (task) => {
    if (await isBackup(file)) return openBackup(file);
    if (field !== "dictionary") {
      const reader = await readerOf(task, file, await image);
      if (reader) return reader(place === "photo" ? "" : field);
    }
    // Remembered even if it cannot be read, so that choosing an encoding tries it again.
    remember({ file, field, text: "", notes: [] }, false);
    use([await read(file, field)]);
  });
  showOutcome();
}

/** Files that were put in no field in particular. Texts come first: one may be a picture's list. @param {File[]} files */
function openUnsorted(files) {
  const images = files.map((file, at) => (at ? asImage(file) : lookAt(file)));
  perform(async (task) => {
    /** @type {Read[]} */
    const all = [];
    const readers = [];
    for (const [at, file] of files.entries()) {
      const reader = await readerOf(task, file, await images[at]);
      if (reader) readers.push(reader);
      else if (await isBackup(file)) await openBackup(file);
      else all.push(await read(file, file.name.endsWith(".dic") ? "dictionary" : "grid"));
    }
    if (all.length) await sort(all);
    // A picture of a list is known for one only once its grid is there, so the first to be refused gets a second turn.
    let refused;
    for (const reader of readers) {
      try {
        await reader("");
      } catch (error) {
        if (refused || reader === readers.at(-1) || !(error instanceof Refusal)) throw error;
        refused = reader;
      }
    }
    await refused?.("");
  });
  showOutcome();
}

/** @param {Read[]} all */
async function sort(all) {
  const named = JSON.stringify(all.map(({ file, text }) => [file.name, text]));
  const { roles, isSure } = await call("sort_files", [named, texts.grid.value], "english.txt");
  const sorted = all.map((one, at) => ({ ...one, field: roles[at] }));
  if (isSure) use(sorted);
  else askRoles(sorted);
}

/** @param {Read[]} files Each with the likeliest field. */
async function askRoles(files) {
  const choices = files.map(({ field }) => {
    const options = Object.entries(ROLES).map(([value, label]) => element("option", { value }, label));
    return Object.assign(element("select", {}, ...options), { value: field });
  });
  const rows = files.map(({ file }, at) =>
    element("label", { class: "bar" }, element("b", {}, file.name), choices[at]),
  );
  if (!(await ask(files.length > 1 ? "Which file is which?" : "What does this hold?", rows, "Open"))) return;
  use(files.map((one, at) => ({ ...one, field: choices[at].value })).filter(({ field }) => field));
  showOutcome();
}

export const fileNotes = () => unedited().flatMap(({ notes }) => notes);

/** Reads the open files again, in the encoding that is now chosen. */
export function readAgain() {
  for (const { file, field, isUsed } of unedited()) {
    if (!isUsed || field === "dictionary") open(file, field);
    else {
      queueBeforeSolve(async () => {
        const again = await read(file, field);
        drafts.edit({ [field]: again.text });
        remember(again, true);
      });
    }
  }
}

export function takeChosenFiles() {
  for (const field of /** @type {const} */ (["photo", "grid", "words", "dictionary", "backup"])) {
    const input = inputById(`${field}-file`);
    const file = input.files?.[0];
    if (file && field === "backup") queueBeforeSolve(() => openBackup(file));
    else if (file && field !== "backup") open(file, field);
    input.value = "";
  }
}

addEventListener("change", takeChosenFiles);
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  document.body.classList.remove("dropping");
  if (!files.length) return;
  event.preventDefault();
  const field = event.target instanceof Element && event.target.closest("[data-drop]")?.getAttribute("data-drop");
  if (field && files.length === 1) open(files[0], /** @type {Field} */ (field));
  else openUnsorted(files);
});
addEventListener("paste", (event) => {
  const { target, clipboardData } = event;
  if (!clipboardData) return;
  const [html, files] = [clipboardData.getData("text/html"), [...clipboardData.files]];
  const text = /<t[dh]\b/i.test(html) ? `<div>${html}` : clipboardData.getData("text/plain");
  // An office program copies a picture of the text along with it, and a file manager the file's name.
  const isFile = files.length > 0 && (!text.trim() || !html || files.some(({ name }) => text.includes(name)));
  if (isFile) event.preventDefault();
  else if (target instanceof Element && target.matches("textarea, input[type=search], #mend-letter")) return;
  if (isFile && files.length === 1 && target === texts.words) open(files[0], "words");
  else if (isFile) openUnsorted(files);
  else if (text.trim()) openUnsorted([new File([text], "what you pasted")]);
});
