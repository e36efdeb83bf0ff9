// Starts the page: what follows each change of the state, the events that belong to no view, and the first puzzle.
import "./board/gestures.js";
import { byId } from "./dom.js";
import { begin, openLink } from "./input/arrivals.js";
import { keepSurveying } from "./input/books.js";
import { contentOf, open, openPasted, pasteFromClipboard } from "./input/files.js";
import { keepReading } from "./input/scanning.js";
import { keptAnswer } from "./keeping/answers.js";
import { openBackup } from "./keeping/backup.js";
import { lastUsed, visit } from "./keeping/drafts.js";
import { keepListing, list } from "./keeping/shelf.js";
import { pinned } from "./keeping/storage.js";
import { workOffline } from "./runtime/offline.js";
import { fetchReader } from "./runtime/python.js";
import { phaseOf } from "./state/derived.js";
import { catchUp, edit, redo, take, undo } from "./state/edit.js";
import { notify } from "./state/notices.js";
import { BLANK, isEmpty, SAMPLE } from "./state/puzzle.js";
import { keepAnswering, keepPictureAtHand } from "./state/solving.js";
import { state, subscribe, until, update } from "./state/store.js";
import { perform } from "./state/tasks.js";
import { fields, takeEarlyTexts } from "./views/fields.js";
import { paintPage } from "./views/page.js";

const STORAGE_PATIENCE_MS = 2000;
/** @type {Record<string, import("./input/files.js").Field>} */
const INPUTS = {
  "photo-file": "",
  "any-file": "",
  "grid-file": "grid",
  "words-file": "words",
  "dictionary-file": "dictionary",
};

/** Solving goes on without a slow store, and what is kept is taken up when it comes, unless the user was first. */
async function resume() {
  const stored = lastUsed();
  const late = new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS));
  const early = await Promise.race([stored, late]);
  if (!state.revision) await show(early ? visit(early) : { place: state.place, puzzle: SAMPLE });
  if (early) return;
  notify("Still reading the puzzles that are kept on this device…");
  stored.then(async (draft) => state.place.key || show(visit(draft)));
}

/** @param {import("./types.js").Draft} draft */
async function show(draft) {
  take(draft, true);
  const { question } = state;
  const kept = await keptAnswer(question);
  if (kept && state.question === question && state.answer?.question !== question) {
    update({ shown: { ...kept, question, puzzle: state.puzzle, isKept: true } });
  }
}

/** @param {HTMLInputElement} input */
function takeFiles(input) {
  const files = [...(input.files ?? [])];
  if (!files.length) return;
  if (input.id === "backup-file") perform(() => openBackup(files[0]), []);
  else open(files, INPUTS[input.id]);
  input.value = "";
}

addEventListener("change", ({ target }) => target instanceof HTMLInputElement && takeFiles(target));
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if ([...event.dataTransfer.items].some(({ type }) => type.startsWith("image/")) && !state.isDropping) fetchReader();
  if (!state.isDropping) update({ isDropping: true });
});
addEventListener("dragleave", () => update({ isDropping: false }));
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  update({ isDropping: false });
  if (!files.length) return;
  event.preventDefault();
  const field = event.target instanceof Element && event.target.closest("[data-drop]")?.getAttribute("data-drop");
  open(files, files.length === 1 ? INPUTS[`${field}-file`] : "");
});
addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey, shiftKey, altKey, target } = event;
  if (document.querySelector("dialog")) return;
  if (key === "Escape") update({ focus: undefined, sought: "" });
  const isOwnField = target instanceof Element && target.matches("#find, #columns");
  if (!(ctrlKey || metaKey) || altKey || isOwnField || !/^[zy]$/i.test(key)) return;
  event.preventDefault();
  (shiftKey || key === "y" ? redo : undo)();
});
addEventListener("hashchange", () => openLink(location.hash));
addEventListener("focus", () => state.tasks || catchUp().then(list));
// Taking a photo lasts longer than the download.
for (const type of ["pointerdown", "click"]) byId("photo-file").addEventListener(type, fetchReader);
byId("paste").addEventListener("click", async () => (await pasteFromClipboard()) || fields.grid.select());
byId("sample").addEventListener("click", () => begin(SAMPLE, "Opened the sample."));
byId("new").addEventListener("click", () => {
  begin(BLANK, "Started a new puzzle.");
  fields.grid.focus({ preventScroll: true });
});

// Python is asked before the page is painted, so that both work at once.
for (const job of [keepAnswering, keepPictureAtHand, keepReading, keepSurveying, keepListing, paintPage])
  subscribe(job);
update({
  mode: pinned("localStorage", "mode") === "check" ? "check" : "solve",
  hides: pinned("sessionStorage", "hides") === true,
});

// What was entered before this script ran comes first.
const early = { ...BLANK, ...takeEarlyTexts() };
if (!isEmpty(early)) edit(early, { isNew: true });
perform(resume, []);
openLink(location.hash);
for (const input of document.querySelectorAll("input")) takeFiles(input);
for (const { files, plain, markup } of Reflect.get(window, "takeEarlyPastes")())
  openPasted(contentOf(files, plain, markup));
until(() => /solved|error/.test(phaseOf(state))).then(workOffline);
