// Files that are chosen or dropped. Python turns their bytes into text.
/** @import { Dictionary } from "../types.js" */
import { byId, inputById } from "../dom.js";
import * as drafts from "../keeping/drafts.js";
import { saveDictionary } from "../keeping/storage.js";
import { call } from "../runtime/python.js";
import { hold } from "../runtime/solving.js";
import { BUILT_IN, form, readForm, setDictionary, texts, wordsFor } from "./form.js";

/** @typedef {"grid" | "words" | "dictionary"} Field */
/** @typedef {{file: File, text: string, notes: string[]}} Read */

/** The last file for each field, and the text that it left there. @type {Map<Field, Read>} */
const opened = new Map();
const textOf = (/** @type {Field} */ field) => (field === "dictionary" ? form.dictionary.text : texts[field].value);
const unedited = () => [...opened].filter(([field, { text }]) => textOf(field) === text);

/** @param {File} file @param {Field} field @returns {Promise<Read>} */
async function read(file, field) {
  await call("check_size", [file.name, file.size]);
  const data = new Uint8Array(await file.arrayBuffer());
  const args = [file.name, data, inputById("encoding").value, field === "dictionary"];
  return { file, ...(await call("read_file", args, "decoding.zip")) };
}

/** @param {Map<Field, Read>} files */
function use(files) {
  const dictionary = files.get("dictionary");
  if (dictionary) useDictionary({ name: dictionary.file.name, text: dictionary.text });
  if (files.has("grid") || files.has("words")) {
    const puzzle = readForm();
    const grid = files.get("grid")?.text ?? puzzle.grid;
    const words = files.get("words")?.text ?? wordsFor(grid, puzzle.words);
    const names = [...files.values()].map(({ file }) => file.name);
    drafts.open({ ...puzzle, grid, words }, `Opened ${names.join(" and ")}.`);
  }
  // A text area changes line ends, so the text is taken back from it.
  for (const [field, file] of files) opened.set(field, { ...file, text: textOf(field) });
}

/** @param {Dictionary} dictionary */
function useDictionary(dictionary) {
  setDictionary(dictionary);
  saveDictionary(dictionary);
  form.onChange("dictionary");
}

/** @param {[Field, File][]} files */
function open(files) {
  return hold(async () => {
    /** @type {Map<Field, Read>} */
    const results = new Map();
    for (const [field, file] of files) {
      // Remembered even if it cannot be read, so that choosing an encoding tries it again.
      opened.set(field, { file, text: textOf(field), notes: [] });
      results.set(field, await read(file, field));
    }
    use(results);
  });
}

/** Files dropped on no field in particular: Python tells a list from a grid. @param {File[]} files */
function openUnsorted(files) {
  return hold(async () => {
    /** @type {Map<Field, Read>} */
    const results = new Map();
    const bySize = [...files].sort((a, b) => a.size - b.size);
    const dictionary = files.find(({ name }) => name.endsWith(".dic")) ?? bySize[2];
    if (dictionary) results.set("dictionary", await read(dictionary, "dictionary"));
    const [one, other] = await Promise.all(
      files.filter((file) => file !== dictionary).map((file) => read(file, "grid")),
    );
    if (one) {
      const isList = await call("is_list_for", [other?.text ?? texts.grid.value, one.text]);
      results.set(isList ? "words" : "grid", one);
      if (other) results.set(isList ? "grid" : "words", other);
    }
    use(results);
  });
}

export const fileNotes = () => unedited().flatMap(([, { notes }]) => notes);

export function readAgain() {
  const files = unedited().map(([field, { file }]) => /** @type {[Field, File]} */ ([field, file]));
  if (files.length) open(files);
}

export function takeChosenFiles() {
  for (const field of /** @type {Field[]} */ (["grid", "words", "dictionary"])) {
    const input = inputById(`${field}-file`);
    if (input.files?.length) open([[field, input.files[0]]]);
    input.value = "";
  }
}

addEventListener("change", takeChosenFiles);
byId("built-in").addEventListener("click", () => {
  opened.delete("dictionary");
  useDictionary(BUILT_IN);
});

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])].slice(0, 3);
  document.body.classList.remove("dropping");
  if (!files.length) return;
  event.preventDefault();
  const field = event.target instanceof Element && event.target.closest("[data-drop]")?.getAttribute("data-drop");
  if (field && files.length === 1) open([[/** @type {Field} */ (field), files[0]]]);
  else openUnsorted(files);
});
