// What is kept on this device, in IndexedDB. The formats are in docs/page.md. Solving never depends on any of it.
/** @import { Dictionary, Puzzle } from "../types.js" */
import { createStore, del, get, keys, promisifyRequest } from "idb-keyval";
import { asPuzzle } from "../input/form.js";
import { toast } from "../toast.js";

const VERSION = 1;
const MOST_DRAFTS = 30;
const store = createStore("wordsquare", "kept");

/** @typedef {{id: string, saved: number, puzzle: Puzzle}} Draft */

// Drafts also stay in memory, so that there is a way back when storage is blocked.
/** @type {Map<string, Draft>} */
const drafts = new Map();
let hasWarned = false;

/**
 * Commits at once. Left to itself, a write waits for this page, and is lost if the page is closing.
 * @param {string} key @param {object} record
 */
function put(key, record) {
  return store("readwrite", (records) => {
    records.put(record, key);
    records.transaction.commit();
    return promisifyRequest(records.transaction);
  });
}

/** @param {() => Promise<unknown>} write */
async function tryTo(write) {
  try {
    await write();
    hasWarned = false;
  } catch {
    if (!hasWarned) toast("Storage is blocked or full, so this puzzle will not be here after a reload.");
    hasWarned = true;
  }
}

/** @returns {Promise<Dictionary | undefined>} The stored dictionary. Drafts are then in `allDrafts`. */
export async function load() {
  try {
    const ids = (await keys(store)).map(String);
    const records = await Promise.all(ids.map((id) => get(id, store)));
    let dictionary;
    for (const [at, record] of records.entries()) {
      if (record?.version !== VERSION) continue; // a later release wrote it, and will want it back
      if (ids[at] === "dictionary") dictionary = { name: String(record.name), text: String(record.text) };
      else drafts.set(ids[at], { id: ids[at], saved: Number(record.saved), puzzle: asPuzzle(record) });
    }
    return dictionary;
  } catch {
    return undefined;
  }
}

/** Newest first. */
export const allDrafts = () => [...drafts.values()].sort((a, b) => b.saved - a.saved);

/** @param {string} id @param {Puzzle} puzzle */
export function saveDraft(id, puzzle) {
  const saved = Date.now();
  drafts.set(id, { id, saved, puzzle });
  tryTo(() => put(id, { version: VERSION, saved, ...puzzle }));
  for (const old of allDrafts().slice(MOST_DRAFTS)) removeDraft(old.id);
}

/** @param {string} id */
export function removeDraft(id) {
  drafts.delete(id);
  tryTo(() => del(id, store));
}

/** @param {Dictionary} dictionary */
export function saveDictionary({ name, text }) {
  return tryTo(() => (name ? put("dictionary", { version: VERSION, name, text }) : del("dictionary", store)));
}
