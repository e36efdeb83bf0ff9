// What is kept on this device, in IndexedDB. The formats are in docs/page.md. Solving never depends on any of it.
import { createStore, promisifyRequest } from "idb-keyval";
import { state, update } from "../state/store.js";

export const VERSION = 1;
const connect = () => createStore("wordsquare", "kept");

let store = connect();
/** What the store has not taken yet. It is read from here, and tried again. Nothing is a deletion. */
const unwritten = /** @type {Map<string, object | undefined>} */ (new Map());

/** @param {string} prefix */
export const newKey = (prefix) => `${prefix}-${Date.now()}-${Math.random().toString(36).slice(2, 10)}`;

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
    update({ isStorageFailing: true });
    return undefined;
  }
}

/**
 * Puts and deletes in one step, which is committed at once: one that waited for this page would be lost with it.
 * @param {Record<string, object>} records @param {string[]} deleted
 */
export function write(records, deleted = []) {
  for (const [key, record] of Object.entries(records)) unwritten.set(key, { ...record, version: VERSION });
  for (const key of deleted) unwritten.set(key, undefined);
  // While puts fail, a draft must not be deleted apart from the put that replaces it.
  const isRemoval = deleted.length > 0 && !Object.keys(records).length;
  return commit(state.isStorageFailing && !isRemoval ? [...unwritten.keys()] : [...Object.keys(records), ...deleted]);
}

/** @param {string[]} keys @returns {Promise<void>} */
async function commit(keys) {
  const records = keys.map((key) => unwritten.get(key));
  const isWritten = await use("readwrite", (kept) => {
    for (const [at, key] of keys.entries()) records[at] ? kept.put(records[at], key) : kept.delete(key);
    kept.transaction.commit();
    return promisifyRequest(kept.transaction).then(() => true);
  });
  if (!isWritten) return;
  for (const [at, key] of keys.entries()) if (unwritten.get(key) === records[at]) unwritten.delete(key);
  if (state.isStorageFailing)
    return unwritten.size ? commit([...unwritten.keys()]) : update({ isStorageFailing: false });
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

/** @param {string} prefix */
export async function keysOf(prefix) {
  const range = () => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return ((await use("readonly", (kept) => promisifyRequest(kept.getAllKeys(range())))) ?? []).map(String);
}

/**
 * Notes something small: for this tab's own reload, or for every tab.
 * @param {"sessionStorage" | "localStorage"} where @param {string} name @param {unknown} value
 */
export function pin(where, name, value) {
  try {
    window[where].setItem(`wordsquare-${name}`, JSON.stringify(value));
  } catch {
    // Blocked along with the store, which says so.
  }
}

/** @param {"sessionStorage" | "localStorage"} where @param {string} name */
export function pinned(where, name) {
  try {
    return JSON.parse(window[where].getItem(`wordsquare-${name}`) ?? "null");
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
