// Puzzles in the store.
//
// Every edit is stored under a new key, in the same step that deletes the revision it started from. So a write never
// overwrites anything and needs no read, and two tabs that edit one revision leave two puzzles.
/** @import { Draft, Kept, Place, Puzzle } from "../types.js" */
import { asKeptPuzzle, isWorthKeeping, SAMPLE } from "../state/puzzle.js";
import { askToPersist, newKey, pin, pinned, read, readAll, write } from "./storage.js";

let lastSaved = 0;

/** @param {Puzzle} puzzle @returns {object} */
function asRecord({ borrowed, files, dictionary, others, ...lasting }) {
  const pages = Object.entries(others ?? {}).map(([number, one]) => [number, asRecord(one)]);
  return { ...lasting, dictionary: dictionary ?? null, others: Object.fromEntries(pages) };
}

/** Stores a puzzle, and notes it as this tab's. @param {Draft | undefined} replaced @param {Puzzle} puzzle @returns {Draft} */
export function keep(replaced, puzzle) {
  const key = newKey("draft");
  // Tabs that begin from one blank page are not working on one puzzle.
  const place = { id: replaced && isWorthKeeping(replaced.puzzle) ? replaced.place.id : key, key };
  lastSaved = Math.max(Date.now(), lastSaved + 1);
  pin("sessionStorage", "draft", place);
  const record = { ...asRecord(puzzle), id: place.id, saved: lastSaved };
  write({ [key]: record, "last-draft": place }, replaced?.place.key ? [replaced.place.key] : []);
  if (isWorthKeeping(puzzle)) askToPersist();
  return { place, puzzle };
}

/** Stores an edit of a puzzle that is no longer in hand. @param {Place} place @param {Puzzle} puzzle */
export function amend({ id, key }, puzzle) {
  write({ [newKey("draft")]: { ...asRecord(puzzle), id, saved: lastSaved - 1 } }, [key]);
}

/** Notes a kept puzzle as this tab's. @param {Draft} draft */
export function visit(draft) {
  pin("sessionStorage", "draft", draft.place);
  if (draft.place.key) write({ "last-draft": draft.place });
  return draft;
}

/** A blank page or the sample is not kept once it is left. @param {Draft} draft */
export function leave({ place, puzzle }) {
  if (place.key && !isWorthKeeping(puzzle)) write({}, [place.key]);
}

/** A draft with no `dictionary` field is from when one dictionary served all puzzles. @returns {Promise<Kept | undefined>} */
async function commonDictionary() {
  const { key } = (await read("last-dictionary")) ?? { key: "dictionary" };
  const record = key && (await read(key));
  return record ? { key, name: String(record.name) } : undefined;
}

/** @param {Map<string, any>} records @returns {Promise<(Draft & {saved: number})[]>} Newest first. */
async function asDrafts(records) {
  const common = [...records.values()].some(({ dictionary }) => dictionary === undefined) && (await commonDictionary());
  const all = [...records].map(([key, record]) => ({
    place: { id: String(record.id ?? key), key },
    puzzle: asKeptPuzzle({ dictionary: common, ...record }),
    saved: Number(record.saved) || 0,
  }));
  return all.sort((one, other) => other.saved - one.saved);
}

export const allDrafts = async () => asDrafts(await readAll("draft-"));

/** That revision, or else the one that another tab made of it. @param {Place} place @returns {Promise<Draft | undefined>} */
export async function find({ id, key }) {
  if (!key) return undefined;
  const [same] = await asDrafts(await readAll(key, key));
  return same ?? (await allDrafts()).find(({ place }) => place.id === id);
}

/** This tab's puzzle after a reload, and otherwise the last one used. @returns {Promise<Draft>} */
export async function lastUsed() {
  const last = await read("last-draft");
  const own = last && pinned("sessionStorage", "draft");
  const draft = own
    ? await find(own)
    : ((last && (await find(last))) ?? (await allDrafts()).find(({ puzzle }) => isWorthKeeping(puzzle)));
  const dictionary = draft || last ? undefined : await commonDictionary();
  return draft ?? { place: { id: "", key: "" }, puzzle: { ...SAMPLE, dictionary } };
}
