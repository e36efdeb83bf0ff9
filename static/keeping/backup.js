// Everything that is kept, as one file. Safari clears a site that goes unused for a week.
import { download, plural } from "../dom.js";
import { notify } from "../state/notices.js";
import { asKeptPuzzle, isWorthKeeping } from "../state/puzzle.js";
import { state, update } from "../state/store.js";
import { filesOf } from "./files.js";
import { list } from "./shelf.js";
import { readAll, VERSION, write } from "./storage.js";

const BEGINNING = /^\s*\{\s*"wordsquare"\s*:/;

/** The puzzles among some records, and with them their files and the dictionaries. @param {[string, any][]} records */
function sifted(records) {
  const known = records.filter(([, record]) => record?.version === VERSION);
  const drafts = known.filter(([key, record]) => key.startsWith("draft-") && isWorthKeeping(asKeptPuzzle(record)));
  const used = new Set(drafts.flatMap(([, record]) => filesOf(record)).filter((key) => /^(picture|book)-/.test(key)));
  return [...drafts, ...known.filter(([key]) => used.has(key) || key.startsWith("dictionary"))];
}

/** @param {File} file */
export const isBackup = async (file) => BEGINNING.test(await file.slice(0, 40).text());

/** Adds what the store lacks, and changes nothing that it has. @param {File} file */
export async function openBackup(file) {
  if (!(await isBackup(file))) throw new Error(`${file.name} is not a file of saved puzzles. "Save all" makes one.`);
  const backup = await new Response(file).json().catch(() => ({}));
  if (backup.wordsquare > VERSION) throw new Error(`${file.name} is from a newer Wordsquare. Reload the page first.`);
  if (!backup.records) throw new Error(`${file.name} is damaged or was cut short.`);
  const kept = await readAll("");
  const added = sifted(Object.entries(backup.records)).filter(([key]) => !kept.has(key));
  await write(Object.fromEntries(added));
  const drafts = added.filter(([key]) => key.startsWith("draft-"));
  const count = new Set(drafts.map(([, record]) => JSON.stringify(asKeptPuzzle(record)))).size;
  notify(count ? `Added ${plural(count, "puzzle")} to Earlier puzzles.` : "Every puzzle in that file is here already.");
  update({ folds: [...state.folds, "earlier"] });
  list();
}

export async function saveAll() {
  const records = Object.fromEntries(sifted([...(await readAll(""))]));
  if (!Object.keys(records).length) return notify("There is no puzzle to save yet.");
  download(JSON.stringify({ wordsquare: VERSION, records }), "wordsquare-puzzles.json", "application/json");
}
