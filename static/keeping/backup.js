// Everything that is kept, as one file. Safari clears a site that goes unused for a week.
import { byId, download, plural } from "../dom.js";
import { asPuzzle } from "../input/form.js";
import { toast } from "../toast.js";
import { listDictionaries } from "./dictionaries.js";
import { isWorthKeeping } from "./drafts.js";
import { listEarlier } from "./earlier.js";
import { readAll, VERSION, write } from "./storage.js";

const BEGINNING = /^\s*\{\s*"wordsquare"\s*:/;
const isDraft = (/** @type {string} */ key) => key.startsWith("draft-");
/** @param {[string, any]} entry */
const belongs = ([key, record]) =>
  record?.version === VERSION && (isDraft(key) ? isWorthKeeping(asPuzzle(record)) : /^(dictionary|picture-)/.test(key));

/** @param {File} file */
export const isBackup = async (file) => BEGINNING.test(await file.slice(0, 40).text());

/** Adds what the store lacks, and changes nothing that it has. @param {File} file */
export async function openBackup(file) {
  if (!(await isBackup(file))) throw new Error(`${file.name} is not a file of saved puzzles. "Save all" makes one.`);
  const backup = await new Response(file).json().catch(() => ({}));
  if (backup.wordsquare > VERSION) throw new Error(`${file.name} is from a newer Wordsquare. Reload the page first.`);
  if (!backup.records) throw new Error(`${file.name} is damaged or was cut short.`);
  const kept = await readAll("");
  const added = Object.entries(backup.records).filter((entry) => belongs(entry) && !kept.has(entry[0]));
  await write(Object.fromEntries(added));
  const count = new Set(
    added.filter(([key]) => isDraft(key)).map(([, one]) => JSON.stringify([asPuzzle(one), one.hints])),
  ).size;
  toast(count ? `Added ${plural(count, "puzzle")} to Earlier puzzles.` : "Every puzzle in that file is here already.");
  byId("earlier").setAttribute("open", "");
  await Promise.all([listEarlier(), listDictionaries()]);
}

byId("save-all").addEventListener("click", async () => {
  const records = Object.fromEntries([...(await readAll(""))].filter(belongs));
  if (!Object.keys(records).length) return toast("There is no puzzle to save yet.");
  download(JSON.stringify({ wordsquare: VERSION, records }), "wordsquare-puzzles.json", "application/json");
});
