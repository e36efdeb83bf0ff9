// Files that are chosen, dropped or pasted. Python turns their bytes into text, and says what each one holds.
/** @import { Half } from "../types.js" */
/** @import { Task } from "../state/tasks.js" */
import { html } from "lit-html";
import { askUser } from "../dialog.js";
import { isBackup, openBackup } from "../keeping/backup.js";
import { keepDictionary } from "../keeping/files.js";
import { asImage } from "../pixels.js";
import { Refusal } from "../runtime/python.js";
import { edit, setOptions } from "../state/edit.js";
import { notify } from "../state/notices.js";
import { asTyped, BLANK, isWorthKeeping } from "../state/puzzle.js";
import { state } from "../state/store.js";
import { perform } from "../state/tasks.js";
import { arrive, lacks, linkIn, openLink } from "./arrivals.js";
import { readDocument } from "./books.js";
import { announce, openPicture, scanList, scanPuzzle } from "./scanning.js";

/** @typedef {Half | "dictionary" | ""} Field Nothing, for a file that was put in none in particular. */
/** @typedef {{file: File, field: Field, text: string, notes: string[]}} Read */

const ROLES = { grid: "Grid, or whole puzzle", words: "Word list", dictionary: "Dictionary", "": "Leave it out" };
const LONGEST_HTML = 20_000_000;

/** The encoding that was chosen for the puzzle in hand is not for the next. @param {Field} field */
function usualEncoding(field) {
  const { puzzle } = state;
  const isForHand = field === "dictionary" || (field === "words" ? lacks("words") : !puzzle.grid.trim());
  return (isForHand || !isWorthKeeping(puzzle) ? puzzle : BLANK).options.encoding;
}

/** @param {Task} task @param {File} file @param {Field} field @param {string} encoding @returns {Promise<Read>} */
async function read(task, file, field, encoding) {
  const data = new Uint8Array(await task.wait(file.arrayBuffer()));
  const { text, notes } = await task.call("read_file", file.name, data, encoding, field === "dictionary");
  return { file, field, text: asTyped(text), notes };
}

/** @param {File[]} files @param {Field} field @param {string} [chosen] An encoding. */
export function open(files, field = "", chosen = undefined) {
  const images = files.map((file) => (field === "dictionary" ? undefined : asImage(file)));
  /** @param {Task} task */
  async function work(task) {
    const encoding = chosen ?? usualEncoding(field);
    const [texts, readers] = [/** @type {Read[]} */ ([]), /** @type {(() => Promise<void>)[]} */ ([])];
    for (const [at, file] of files.entries()) {
      const image = await task.wait(images[at]);
      if (image && !readers.length) announce(task, image);
      await task.call("check_size", file.name, file.size);
      const reader = field !== "dictionary" && (await readerOf(task, file, image, field));
      if (reader) readers.push(reader);
      else if (await task.wait(isBackup(file))) await openBackup(file);
      else {
        const own = field || (file.name.endsWith(".dic") ? "dictionary" : "");
        const reread = (/** @type {string} */ another) => open(files, field, another);
        const refuse = (/** @type {Error} */ error) => Promise.reject(Object.assign(error, { reread }));
        texts.push(await read(task, file, own, encoding).catch(refuse));
      }
    }
    // Texts come first: one may be a picture's list.
    if (texts.length) await use(task, field ? texts : await sorted(task, texts), encoding);
    await inAnyOrder(readers);
  }
  perform(work, field === "dictionary" ? [] : field === "words" ? ["words"] : ["grid", "puzzle"]);
}

/**
 * How to read a picture or a document. Nothing, for text.
 * @param {Task} task @param {File} file @param {HTMLImageElement | undefined} image @param {Half | ""} field
 */
async function readerOf(task, file, image, field) {
  if (image) {
    return async () => {
      const picture = await openPicture(task, file, image);
      await (field === "words" ? scanList(task, picture) : scanPuzzle(task, picture));
    };
  }
  const kind = await task.call("kind_of", file.name, new Uint8Array(await file.slice(0, 2000).arrayBuffer()));
  return kind === "document" ? () => readDocument(task, file, field) : undefined;
}

/** A list may be known for one only once its grid is there, so the first to be refused gets a second turn. @param {(() => Promise<void>)[]} readers */
async function inAnyOrder(readers) {
  let refused;
  for (const reader of readers) {
    try {
      await reader();
    } catch (error) {
      if (refused || reader === readers.at(-1) || !(error instanceof Refusal)) throw error;
      refused = reader;
    }
  }
  await refused?.();
}

/** Gives each file its field, and asks if that is in doubt. @param {Task} task @param {Read[]} files @returns {Promise<Read[]>} */
async function sorted(task, files) {
  const named = JSON.stringify(files.map(({ file, text }) => [file.name, text]));
  const { roles, isSure } = await task.call("sort_files", named, state.puzzle.grid);
  const rows = files.map(({ file }, at) => {
    const choose = (/** @type {{target: HTMLSelectElement}} */ { target }) => roles.splice(at, 1, target.value);
    const options = Object.entries(ROLES).map(
      ([value, label]) => html`<option value=${value} ?selected=${value === roles[at]}>${label}</option>`,
    );
    return html`<label class="bar"><b>${file.name}</b><select @change=${choose}>${options}</select></label>`;
  });
  const title = files.length > 1 ? "Which file is which?" : "What does this hold?";
  if (!isSure && !(await task.wait(askUser(title, html`${rows}`, ["Open"])))) return [];
  return files.map((one, at) => ({ ...one, field: roles[at] })).filter(({ field }) => field);
}

/** Several grids are several puzzles, of which the first is shown. @param {Task} task @param {Read[]} files @param {string} encoding */
async function use(task, files, encoding) {
  const of = (/** @type {Field} */ field) => files.filter((one) => one.field === field);
  const [[grid, ...otherGrids], lists] = [of("grid"), of("words")];
  let dictionary;
  for (const { file, text } of of("dictionary")) dictionary = await task.wait(keepDictionary(file.name, text));
  for (const { text } of otherGrids.reverse()) arrive({ grid: text, words: "" }, { encoding });
  const words = lists.map(({ text }) => text).join("\n");
  const halves = { ...(grid && { grid: grid.text }), ...((words || otherGrids.length > 0) && { words }) };
  const names = files.map(({ file }) => file.name).join(" and ");
  const message = otherGrids.length ? `Opened ${names}. See Earlier puzzles for all but the first.` : "";
  const sources = { ...(grid && { grid }), ...(lists.length === 1 && { words: lists[0] }) };
  if (grid || words) arrive({ ...halves, files: sources }, { message, ...(encoding && { encoding }) });
  if (dictionary) edit({ dictionary }, { kind: "dictionary", joins: Boolean(grid || words) });
  if (dictionary && !grid && !words) notify(`Using ${names} as this puzzle's dictionary.`);
}

/** The files that the texts came from, where those have not been edited. @param {typeof state.puzzle} puzzle */
export const sourcesOf = (puzzle) =>
  /** @type {Half[]} */ (["grid", "words"]).flatMap((half) => {
    const source = puzzle.files?.[half];
    return source?.text === puzzle[half] ? [{ ...source, half }] : [];
  });

/** Reads a refused file again, or else the open ones. @param {string} encoding */
export function chooseEncoding(encoding) {
  if (state.problem?.reread) return state.problem.reread(encoding);
  setOptions({ encoding });
  for (const { file, half } of sourcesOf(state.puzzle)) {
    perform(async (task) => {
      const again = await read(task, file, half, encoding);
      edit({ [half]: again.text, files: { ...state.puzzle.files, [half]: again } }, { joins: true });
    });
  }
}

/** What a paste holds: files, or else text, which is HTML if it has a table. @param {File[]} files @param {string} plain @param {string} markup */
export function contentOf(files, plain, markup) {
  const table = markup.length < LONGEST_HTML && /<t[dh]\b/i.test(markup) ? markup : "";
  // An office program copies a picture of the text along with it, and a file manager the file's name.
  const isFile = files.length > 0 && (!plain.trim() || !markup || files.some(({ name }) => plain.includes(name)));
  return { files: isFile ? files : [], plain, table };
}

/** A paste that was aimed at no field. @param {ReturnType<typeof contentOf>} content */
export function openPasted({ files, plain, table }) {
  const link = linkIn(plain);
  if (files.length) open(files);
  else if (link) openLink(link);
  else if (table || plain.trim()) open([new File([table ? `<div>${table}` : plain], "what you pasted")], "", "");
  else notify("There is no text or picture on the clipboard.");
}

/** @returns {Promise<boolean>} Whether the browser allowed it. */
export async function pasteFromClipboard() {
  try {
    const [item] = await navigator.clipboard.read();
    const blobOf = (type = "") => (item?.types.includes(type) ? item.getType(type) : new Blob());
    const types = ["text/plain", "text/html", item?.types.find((type) => type.startsWith("image/"))];
    const [plain, markup, image] = await Promise.all(types.map(blobOf));
    const files = image.size ? [new File([image], "what you pasted")] : [];
    openPasted(contentOf(files, await plain.text(), await markup.text()));
    return true;
  } catch {
    notify("The browser keeps the clipboard to itself. Paste into Grid instead.");
    return false;
  }
}
