// Each puzzle is a draft of its own, so opening another never overwrites it.
/** @import { Puzzle } from "../types.js" */
import { button, byId, element } from "../dom.js";
import { form, readForm, SAMPLE, writeForm } from "../input/form.js";
import { toast } from "../toast.js";
import { allDrafts, removeDraft, saveDraft } from "./storage.js";

const newId = () => `draft-${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
const otherTabs = new BroadcastChannel("wordsquare");
const isSame = (/** @type {Puzzle} */ a, /** @type {Puzzle} */ b) => a.grid === b.grid && a.words === b.words;
const isWorthKeeping = (/** @type {Puzzle} */ puzzle) =>
  Boolean(puzzle.grid || puzzle.words) && !isSame(puzzle, SAMPLE);
let current = newId();
let hasNewGrid = false;

/** Typing leaves one half of a text as it was. Pasting over it does not. @param {string} before @param {string} after */
function isReplaced(before, after) {
  const half = (before.length - 1) >> 1;
  return half > 1 && !after.startsWith(before.slice(0, half)) && !after.endsWith(before.slice(-half));
}

/** Whether nothing is lost when one puzzle becomes the other. @param {Puzzle} part @param {Puzzle} whole */
function isPartOf(part, whole) {
  const filled = { grid: part.grid || whole.grid, words: part.words || whole.words, options: part.options };
  return JSON.stringify(filled) === JSON.stringify(whole);
}

/** Picks up this tab's draft after a reload, and otherwise the newest. What was typed meanwhile comes first. */
export function resume() {
  const draft = allDrafts().find(({ id }) => id === history.state?.draft) ?? allDrafts()[0];
  if (JSON.stringify(readForm()) !== JSON.stringify(SAMPLE)) save();
  else if (draft) {
    current = draft.id;
    writeForm(draft.puzzle);
  }
  list();
}

export function save() {
  const [puzzle, before] = [readForm(), allDrafts().find(({ id }) => id === current)?.puzzle];
  // Pasting over a puzzle begins another. Its list is usually replaced next, which is part of the same change.
  const isNewGrid = Boolean(before && isReplaced(before.grid, puzzle.grid));
  if (before && isWorthKeeping(before) && (isNewGrid || (!hasNewGrid && isReplaced(before.words, puzzle.words)))) {
    current = newId();
    list();
  }
  hasNewGrid = isNewGrid || (hasNewGrid && before?.words === puzzle.words);
  saveDraft(current, puzzle);
  otherTabs.postMessage(current);
  if (history.state?.draft !== current) history.replaceState({ draft: current }, "");
}

/** Replaces the puzzle, and leaves a way back. @param {Puzzle} puzzle @param {string} message @param {string} id */
export function open(puzzle, message, id = newId()) {
  const before = { id: current, puzzle: readForm() };
  const isKept = isWorthKeeping(before.puzzle) && !isPartOf(before.puzzle, puzzle);
  if (isKept) saveDraft(before.id, before.puzzle);
  else removeDraft(before.id);
  current = id;
  // Only the user shows a hidden answer.
  writeForm({ ...puzzle, options: { ...puzzle.options, hide: puzzle.options.hide || before.puzzle.options.hide } });
  form.onChange("puzzle");
  list();
  if (isKept) toast(message, { label: "Undo", run: () => open(before.puzzle, "Went back.", before.id) });
}

function list() {
  const earlier = allDrafts().filter(({ id, puzzle }) => id !== current && isWorthKeeping(puzzle));
  byId("earlier").hidden = !earlier.length;
  if (!byId("earlier").hasAttribute("open")) return;
  const items = earlier.map(({ id, saved, puzzle }) => {
    const title = (puzzle.words || puzzle.grid).slice(0, 200).replace(/\s+/g, " ").trim().slice(0, 60);
    const when = new Date(saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const remove = () => {
      removeDraft(id);
      list();
      toast("Removed the puzzle.", { label: "Undo", run: () => open(puzzle, "Opened it again.", id) });
    };
    const opener = button("", () => open(puzzle, "Opened an earlier puzzle.", id));
    opener.append(element("span", {}, title), element("small", {}, when));
    return element("li", {}, opener, button("✕", remove, { "aria-label": `Remove ${title}`, class: "quiet" }));
  });
  byId("drafts").replaceChildren(...items);
}

byId("earlier").addEventListener("toggle", list);
// When another tab changes this draft, it is theirs, and this tab keeps a copy.
otherTabs.onmessage = ({ data }) => {
  if (data !== current) return;
  current = newId();
  save();
};
