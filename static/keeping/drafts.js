// The puzzle in hand, and its place in the store.
//
// Every edit is stored under a new key, in the same step that deletes the revision it started from. So a write never
// overwrites anything and needs no read, and two tabs that edit one revision leave two puzzles.
/** @import { Photo, Puzzle } from "../types.js" */
import { asPuzzle, form, readForm, SAMPLE, writeForm } from "../input/form.js";
import { queueBeforeSolve } from "../runtime/solving.js";
import { toast } from "../toast.js";
import { asPhoto, releasePicture } from "./pictures.js";
import { askToPersist, pin, pinned, read, readAll, write } from "./storage.js";

/**
 * @typedef {{id: string, key: string}} Place All revisions of a puzzle share its id. An unsaved one has no key.
 * @typedef {Place & {saved: number, puzzle: Puzzle, hints: [word: string, step: number][], photo?: Photo}} Draft
 */

const newKey = () => `draft-${Date.now()}-${Math.random().toString(36).slice(2, 10)}`;
/** @param {Puzzle} puzzle @returns {Draft} */
const unsaved = (puzzle) => ({ id: newKey(), key: "", saved: 0, puzzle, hints: [] });

let hand = unsaved(SAMPLE);
/** Revisions that the one in hand replaces, until the store has taken that in. @type {Set<string>} */
let replaced = new Set();
let lastSaved = 0;

export const inHand = () => hand;

/** @param {Puzzle} puzzle */
export const isWorthKeeping = ({ grid, words }) =>
  Boolean(grid.trim() || words.trim()) && (grid !== SAMPLE.grid || words !== SAMPLE.words);

/** @param {string} key @param {any} record @returns {Draft} */
function asDraft(key, record) {
  const hints = Array.isArray(record.hints) ? record.hints.filter(Array.isArray) : [];
  const [puzzle, photo] = [asPuzzle(record), asPhoto(record.photo)];
  return { id: String(record.id ?? key), key, saved: Number(record.saved) || 0, puzzle, hints, photo };
}

/** Newest first. */
export const allDrafts = async () =>
  [...(await readAll("draft-"))].map(([key, record]) => asDraft(key, record)).sort((a, b) => b.saved - a.saved);

/** That revision, or else the one that another tab made of it. @param {Place} place */
export async function find({ id, key }) {
  if (!key) return undefined;
  const record = await read(key);
  return record ? asDraft(key, record) : (await allDrafts()).find((draft) => draft.id === id);
}

/** Stores an edit of the puzzle in hand. */
export function save(puzzle = readForm()) {
  if (hand.key) replaced.add(hand.key);
  // Tabs that begin from one blank page are not working on one puzzle.
  const id = isWorthKeeping(hand.puzzle) ? hand.id : newKey();
  lastSaved = Math.max(Date.now(), lastSaved + 1);
  const former = hand.photo?.key;
  hand = { id, key: newKey(), saved: lastSaved, puzzle, hints: [...form.hints], photo: form.photo };
  const [{ key, saved, hints, photo }, own, deleted] = [hand, replaced, [...replaced]];
  pin("draft", { id, key });
  write({ [key]: { ...puzzle, id, saved, hints, photo }, "last-draft": { id, key } }, deleted).then((isWritten) => {
    if (isWritten) for (const old of deleted) own.delete(old);
    if (former && former !== photo?.key) releasePicture(former);
  });
  if (isWorthKeeping(puzzle)) askToPersist();
}

/** Changes the puzzle in hand, as typing would. @param {Partial<Puzzle>} changes @param {Photo | null} [photo] Null for none. */
export function edit(changes, photo = form.photo) {
  form.photo = photo ?? undefined;
  writeForm({ ...readForm(), ...changes });
  form.onChange("text");
}

/** Stores an edit of a puzzle that is no longer in hand. @param {Draft} draft @param {Puzzle} puzzle */
export function amend({ id, key, saved, hints, photo }, puzzle) {
  write({ [newKey()]: { ...puzzle, id, saved, hints, photo } }, [key]);
}

/**
 * Begins another puzzle, and leaves a way back.
 * @param {Puzzle} puzzle @param {string} message @param {Partial<Draft>} [model] The one that it is a new version of.
 */
export function begin(puzzle, message, model) {
  // Only the user shows a hidden answer.
  const hide = puzzle.options.hide || hand.puzzle.options.hide;
  // A picture goes with its grid.
  const photo = model?.photo ?? (puzzle.grid && puzzle.grid === hand.puzzle.grid ? hand.photo : undefined);
  turnTo(
    { ...unsaved({ ...puzzle, options: { ...puzzle.options, hide } }), hints: model?.hints ?? [], photo },
    message,
  );
}

/** Goes back to a puzzle as the store has it now. @param {Draft} draft @param {string} message */
export function reopen(draft, message) {
  queueBeforeSolve(async () => turnTo((await find(draft)) ?? { ...draft, key: "" }, message));
}

/** @param {Draft} draft @param {string} message */
function turnTo(draft, message) {
  const before = hand;
  if (isWorthKeeping(before.puzzle)) toast(message, { label: "Undo", run: () => reopen(before, "Went back.") });
  else if (before.key)
    write({}, [before.key, ...replaced]).then(() => before.photo && releasePicture(before.photo.key));
  show(draft);
  if (draft.key) write({ "last-draft": { id: draft.id, key: draft.key } });
  else save();
  form.onChange("puzzle");
}

/** @param {Draft} draft */
function show(draft) {
  [hand, replaced, form.hints, form.photo] = [draft, new Set(), new Map(draft.hints), draft.photo];
  writeForm(draft.puzzle);
  hand.puzzle = readForm(); // a text area changes line ends
  pin("draft", { id: draft.id, key: draft.key });
}

/** Picks up this tab's puzzle after a reload, and otherwise the last one used. What was entered meanwhile comes first. */
export async function resume() {
  const [start, last] = [hand, await read("last-draft")];
  const own = last && pinned("draft");
  const draft = own
    ? await find(own)
    : ((last && (await find(last))) ?? (await allDrafts()).find(({ puzzle }) => isWorthKeeping(puzzle)));
  if (hand !== start) return;
  if (isWorthKeeping(readForm())) return save();
  show(draft ?? hand);
  if (draft) form.onChange("puzzle");
}

/** Takes up what another tab has made of the puzzle in hand. */
export async function catchUp() {
  const [start, draft] = [hand, await find(hand)];
  if (hand !== start || !draft || draft.key === hand.key) return;
  show(draft);
  form.onChange("puzzle");
}
