// Starts the page, and connects its parts.
import { answer, paint } from "./answer/answer.js";
import "./answer/exports.js";
import { byId, inputById, messageOf } from "./dom.js";
import { noteSolved } from "./input/arrivals.js";
import { documentNotes, offerBook } from "./input/documents.js";
import "./input/editing.js";
import { fileNotes, readAgain, takeChosenFiles } from "./input/files.js";
import { asPuzzle, form, readForm, SAMPLE, solverArguments, texts } from "./input/form.js";
import { afterEdit } from "./input/overruling.js";
import { resumeDictionary } from "./keeping/dictionaries.js";
import * as drafts from "./keeping/drafts.js";
import { listEarlier } from "./keeping/earlier.js";
import { pictureAt } from "./keeping/pictures.js";
import { puzzleIn } from "./keeping/share.js";
import { workOffline } from "./runtime/offline.js";
import { call } from "./runtime/python.js";
import { queueBeforeSolve, solve, solving } from "./runtime/solving.js";
import { toast } from "./toast.js";

const STORAGE_PATIENCE_MS = 2000;

async function openLink() {
  try {
    const puzzle = await puzzleIn(location.hash);
    if (!puzzle) return;
    // The link is now a draft. Left in the address, it would undo later changes at every reload.
    history.replaceState(null, "", location.pathname + location.search);
    drafts.begin(puzzle, "Opened the link.");
  } catch (error) {
    toast(messageOf(error), { isError: true });
  }
}

/** @param {string[]} added */
async function addWords(added) {
  const before = readForm();
  const edited = await call("edit", [...solverArguments(before), JSON.stringify({ add: added })]);
  if (texts.grid.value !== before.grid) return;
  if (texts.words.value !== before.words) return addWords(added);
  // Without `discover`, the first word on the list would end the discovery.
  const puzzle = afterEdit({ ...before, options: { ...before.options, discover: true } }, edited);
  if (edited.isInPlace) drafts.edit(puzzle);
  else drafts.begin(puzzle, "Rewrote the list, one word a line.");
}

/** Solving goes on without a slow store, and what is kept is taken up when it comes. */
async function resume() {
  const resumed = Promise.all([drafts.resume(), resumeDictionary()]);
  const late = new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS));
  if (!(await Promise.race([resumed, late]))) toast("Still reading the puzzles that are kept on this device…");
}

form.onChange = (what) => {
  if (what !== "puzzle" && what !== "dictionary") drafts.save();
  if (what === "puzzle") listEarlier();
  if (what === "puzzle" && form.photo) pictureAt(form.photo.key); // now, so that it comes with the answer
  // The answer on show is still the last puzzle's, so another puzzle may hide it, but not uncover it.
  if (what === "hide" || (what === "puzzle" && inputById("hide").checked)) paint();
  if (what === "encoding") readAgain();
  else if (!["hide", "hints", "title"].includes(what)) solve(what === "last row");
};
answer.moreNotes = () => [...fileNotes(), ...documentNotes()];
answer.onAdd = (words) => queueBeforeSolve(() => addWords(words));
solving.onSolved = (solved) => {
  noteSolved(solved);
  offerBook();
};
solving.onSettled = () => {
  solving.onSettled = () => {};
  workOffline();
};

byId("sample").addEventListener("click", () => drafts.begin(SAMPLE, "Opened the sample."));
byId("new").addEventListener("click", () => {
  drafts.begin(asPuzzle({}), "Started a new puzzle.");
  texts.grid.focus();
});
byId("own-list").addEventListener("click", () => drafts.begin({ ...readForm(), words: "" }, "Cleared Words."));
// A button that hides itself would drop the keyboard back to the top of the page.
addEventListener("focusout", ({ target, relatedTarget }) => {
  if (relatedTarget || !(target instanceof HTMLButtonElement)) return;
  const home = /** @type {HTMLElement} */ (target.closest("main > section") ?? byId("result"));
  setTimeout(
    () => !target.offsetParent && document.activeElement === document.body && home.focus({ preventScroll: true }),
  );
});
// Such a button gives its place to another, which the second click of a double click must not press.
addEventListener(
  "click",
  (event) =>
    event.detail > 1 && /** @type {Element} */ (event.target).closest("[data-once]") && event.stopPropagation(),
  { capture: true },
);
addEventListener("hashchange", () => queueBeforeSolve(openLink));
addEventListener("focus", () => drafts.catchUp().then(listEarlier));

queueBeforeSolve(async () => {
  await resume();
  await openLink();
});
takeChosenFiles();
