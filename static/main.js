// Starts the page, and connects its parts.
import { answer, paint } from "./answer/answer.js";
import { byId, inputById, messageOf } from "./dom.js";
import * as drafts from "./keeping/drafts.js";
import "./answer/exports.js";
import { fileNotes, readAgain, takeChosenFiles } from "./input/files.js";
import {
  asPuzzle,
  BUILT_IN,
  form,
  readForm,
  SAMPLE,
  setDictionary,
  solverArguments,
  texts,
  wordsFor,
} from "./input/form.js";
import { puzzleIn } from "./keeping/share.js";
import { load } from "./keeping/storage.js";
import { workOffline } from "./runtime/offline.js";
import { call } from "./runtime/python.js";
import { hold, solve, solving } from "./runtime/solving.js";
import { toast } from "./toast.js";

const STORAGE_PATIENCE_MS = 5000;

async function openLink() {
  try {
    const puzzle = await puzzleIn(location.hash);
    if (!puzzle) return;
    // The link is now a draft. Left in the address, it would undo later changes at every reload.
    history.replaceState(null, "", location.pathname + location.search);
    drafts.open(puzzle, "Opened the link.");
  } catch (error) {
    toast(messageOf(error), { isError: true });
  }
}

/** @param {string[]} added */
async function addWords(added) {
  const { grid, words, options } = readForm();
  const longer = await call("with_words", [...solverArguments({ grid, words, options }), added.join("\n")]);
  // Without this, the first word on the list would end the discovery.
  inputById("discover").checked = true;
  if (longer.startsWith(words.trimEnd())) {
    texts.words.value = longer;
    texts.words.dispatchEvent(new Event("input"));
  } else {
    drafts.open({ grid, words: longer, options: { ...options, discover: true } }, "Rewrote the list, one word a line.");
  }
}

answer.moreNotes = fileNotes;
answer.onAdd = (words) => hold(() => addWords(words));
solving.onSettled = () => {
  solving.onSettled = () => {};
  workOffline();
};
byId("sample").addEventListener("click", () => drafts.open(SAMPLE, "Opened the sample."));
byId("new").addEventListener("click", () => {
  drafts.open(asPuzzle({}), "Started a new puzzle.");
  texts.grid.focus();
});
byId("own-list").addEventListener("click", () => drafts.open({ ...readForm(), words: "" }, "Cleared Words."));
// A button that hides itself would drop the keyboard back to the top of the page.
addEventListener("focusout", ({ target, relatedTarget }) => {
  if (relatedTarget || !(target instanceof HTMLButtonElement)) return;
  const home = /** @type {HTMLElement} */ (target.closest("main > section") ?? byId("result"));
  setTimeout(
    () => !target.offsetParent && document.activeElement === document.body && home.focus({ preventScroll: true }),
  );
});
addEventListener("hashchange", () => hold(openLink));

hold(async () => {
  const dictionary = await Promise.race([load(), new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS))]);
  if (dictionary && form.dictionary === BUILT_IN) setDictionary(dictionary);
  texts.words.value = wordsFor(texts.grid.value, texts.words.value);
  drafts.resume();
  form.onChange = (field) => {
    drafts.save();
    if (field === "hide" || field === "puzzle") paint();
    if (field === "encoding") readAgain();
    else if (field !== "hide") solve();
  };
  await openLink();
});
takeChosenFiles();
