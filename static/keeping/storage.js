// What is kept on this device, in IndexedDB. The formats are in docs/page.md. Solving never depends on any of it.
import { createStore, promisifyRequest } from "idb-keyval";
import { toast } from "../toast.js";

export const VERSION = 1;
export const NOTHING_KEPT = "Storage is blocked or full, so nothing is kept once you leave this page.";
const connect = () => createStore("wordsquare", "kept");

let store = connect();
/** Records that the store has not taken, so that there is a way back for as long as the tab lives. */
const unwritten = /** @type {Map<string, object>} */ (new Map());
export const storage = { isFailing: false };

/**
 * @template T
 * @param {IDBTransactionMode} mode @param {(records: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T | undefined>} Nothing, if it failed.
 */
async function use(mode, work) {
  try {
    return await store(mode, work);
  } catch {
    store = connect(); // the next try may be luckier
    if (!storage.isFailing) toast(NOTHING_KEPT, { slot: "storage" });
    storage.isFailing = true;
    return undefined;
  }
}

/**
 * Puts and deletes in one step, which is committed at once: one that waited for this page would be lost with it.
 * @param {Record<string, object>} records @param {string[]} deleted
 */
export async function write(records, deleted = []) {
  const entries = Object.entries(records).map(([key, record]) => ({ key, record: { ...record, version: VERSION } }));
  for (const { key, record } of entries) unwritten.set(key, record);
  for (const key of deleted) unwritten.delete(key);
  const isWritten = await use("readwrite", (kept) => {
    for (const { key, record } of entries) kept.put(record, key);
    for (const key of deleted) kept.delete(key);
    kept.transaction.commit();
    return promisifyRequest(kept.transaction).then(() => true);
  });
  if (!isWritten) return false;
  for (const { key, record } of entries) if (unwritten.get(key) === record) unwritten.delete(key);
  storage.isFailing = false;
  return true;
}

/**
 * The records whose keys begin so. One of an unknown version is a later release's, and is left alone.
 * @param {string} prefix @returns {Promise<Map<string, any>>}
 */
export async function readAll(prefix, last = `${prefix}\uffff`) {
  const [keys, records] = (await use("readonly", (kept) => {
    const range = IDBKeyRange.bound(prefix, last);
    return Promise.all([promisifyRequest(kept.getAllKeys(range)), promisifyRequest(kept.getAll(range))]);
  })) ?? [[], []];
  const all = new Map(keys.map((key, at) => [String(key), records[at]]));
  for (const [key, record] of unwritten) if (key >= prefix && key <= last) all.set(key, record);
  return new Map([...all].filter(([, record]) => record?.version === VERSION));
}

/** @param {string} key */
export const read = async (key) => (await readAll(key, key)).get(key);

/** Notes what this tab shows, for its own reload. @param {string} name @param {object} value */
export function pin(name, value) {
  try {
    sessionStorage.setItem(`wordsquare-${name}`, JSON.stringify(value));
  } catch {
    // Blocked along with the store, which has said so.
  }
}

/** @param {string} name */
export function pinned(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`wordsquare-${name}`) ?? "null");
  } catch {
    return null;
  }
}

let hasAsked = false;

/** Asks the browser not to clear the store when space is short. Firefox asks the user, so this waits for a reason. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
