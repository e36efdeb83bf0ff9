// The lists of earlier puzzles and of dictionaries. They are read from the store while their folds are open.
/** @import { Cover, Kept, Puzzle, Row } from "../types.js" */
import { thumbnail } from "../pixels.js";
import { isWorthKeeping, questionOf } from "../state/puzzle.js";
import { state, update } from "../state/store.js";
import { ask } from "../state/tasks.js";
import { allDrafts, find } from "./drafts.js";
import { filesOf } from "./files.js";
import { keysOf, read, readAll, write } from "./storage.js";

/** A younger file may be about to get its puzzle, in another tab or by Redo. */
const ORPHANED_MS = 3_600_000;
let [listedFor, lastAsked] = ["", 0];

/** It runs after every change of the state. */
export function keepListing() {
  const { folds, place, puzzle } = state;
  const wanted = [folds.includes("earlier"), folds.includes("options"), place.id, puzzle.dictionary?.key].join();
  if (wanted !== listedFor) list();
  listedFor = wanted;
}

export async function list() {
  const asked = ++lastAsked;
  if (state.folds.includes("options")) {
    const kept = [...(await readAll("dictionary"))].map(([key, { name }]) => ({ key, name: String(name) }));
    update({ dictionaries: kept });
  }
  if (!state.folds.includes("earlier")) {
    // Old rows would show when the fold opens again, and then shift under the finger.
    if (state.earlier) update({ earlier: undefined });
    return;
  }
  /** A link that was opened twice is one row. @type {Map<string, Row>} */
  const rows = new Map();
  for (const { saved, ...draft } of (await allDrafts()).filter(({ puzzle }) => isWorthKeeping(puzzle))) {
    const [content, { key }] = [JSON.stringify(draft.puzzle), draft.place];
    const cover = state.earlier?.find(({ keys }) => keys.includes(key))?.cover;
    const twin = rows.get(content) ?? { keys: [], draft, saved, cover };
    rows.set(content, { ...twin, keys: [...twin.keys, key] });
  }
  if (asked !== lastAsked) return;
  update({ earlier: [...rows.values()].filter(({ keys }) => !keys.includes(state.place.key)) });
  for (const { draft, keys, cover } of state.earlier ?? []) {
    if (asked === lastAsked && !cover) change(keys[0], { cover: await coverOf(draft.puzzle) });
  }
}

/** @param {string} key @param {Partial<Row>} changes */
const change = (key, changes) =>
  update({ earlier: state.earlier?.map((row) => (row.keys[0] === key ? { ...row, ...changes } : row)) });

/** @param {Puzzle} puzzle @returns {Promise<Cover | undefined>} */
async function coverOf(puzzle) {
  const cover = await ask("cover", questionOf({ ...puzzle, dictionary: undefined })).catch(() => undefined);
  const record = puzzle.photo && (await read(puzzle.photo.key));
  const picture = record && (await thumbnail(record.jpeg, puzzle.photo?.scan.corners ?? []).catch(() => undefined));
  return cover && { ...cover, picture };
}

/** @param {string[]} keys @returns {Promise<() => Promise<void>>} The way to put them back. */
async function remove(keys) {
  const records = await Promise.all(keys.map(async (key) => [key, await read(key)]));
  await write({}, keys);
  return () => write(Object.fromEntries(records.filter(([, record]) => record)));
}

/** Its files go too, unless another puzzle has them. The row stays, and offers Undo. @param {Row} row */
export function removePuzzle({ keys: [first, ...twins], draft }) {
  const removal = (async () => {
    const keys = [(await find(draft.place))?.place.key ?? first, ...twins];
    const drafts = [...(await readAll("draft-"))];
    const filesWhere = (/** @type {boolean} */ isRemoved) =>
      drafts.filter(([key]) => keys.includes(key) === isRemoved).flatMap(([, record]) => filesOf(record));
    const [own, used] = [filesWhere(true), new Set(filesWhere(false))];
    const isOld = (/** @type {string} */ key) => Date.now() - Number(key.split("-")[1]) > ORPHANED_MS;
    const old = [...(await keysOf("picture-")), ...(await keysOf("book-"))].filter(isOld);
    return remove([...keys, "last-answer", ...[...own, ...old].filter((key) => !used.has(key))]);
  })();
  change(first, { restore: () => removal.then((restore) => restore()).then(list) });
}

/** @param {Kept} dictionary */
export function removeDictionary({ key }) {
  const removal = remove([key]);
  const restore = () => removal.then((restore) => restore()).then(list);
  update({ dictionaries: state.dictionaries.map((one) => (one.key === key ? { ...one, restore } : one)) });
}
