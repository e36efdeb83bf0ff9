// Keeps the answer in step with the form. Only the newest input is solved and painted.
/** @import { Solved } from "../types.js" */
/** @import { Where } from "../input/problem.js" */
import * as answer from "../answer/answer.js";
import { byId, messageOf, setText } from "../dom.js";
import { BUILT_IN, form, readForm, solverArguments } from "../input/form.js";
import { scrollToLine, showProblem } from "../input/problem.js";
import { hideStage } from "../photo/stage.js";
import { call, Fault, Interrupted, interrupt, python, Refusal } from "./python.js";

const SOLVING = ["use_dictionary", "solve", "details", "review"];
const PARTS = ["status", "board-and-lists", "near-part", "unused-part", "report", "notes", "verdict"];
// About what a new worker costs: work that ends sooner is better waited for.
const PATIENCE_MS = 600;
const RETRY = "Try again";

let isRunning = false;
let isStale = false;
let isTypingRow = false;
let isOutcomeWanted = false;
let impatience = 0;
let onStale = () => {};
/** Work that will change the form, such as reading a file. It comes before solving. @type {(() => Promise<void>)[]} */
const preparations = [];
/** What a task is doing. */
let activity = "";
export const solving = {
  onSettled: () => {},
  onSolved: (/** @type {Solved} */ _) => {},
  /** Preparations that Cancel ends. @type {Set<{cancel: () => void}>} */
  tasks: new Set(),
};

/** @param {() => Promise<void>} preparation */
export function queueBeforeSolve(preparation) {
  preparations.push(preparation);
  solve();
}

/** @param {string} message What a task is doing now, or nothing when it has ended. */
export function say(message) {
  activity = message;
  byId("result").classList.toggle("has-task", Boolean(message));
  if (!message) return;
  showProblem("", "");
  setText(byId("status"), message);
  byId("status").classList.remove("outdated");
}

/** Paints the board alone, in the middle of a task. */
export async function preview() {
  setFresh();
  const board = await solveBoard().catch((error) => {
    if (error instanceof Fault) throw error;
  });
  if (!board || isStale) return;
  answer.clear(); // the rest of the last puzzle's answer would pass for this one's
  showBoard(board, true);
  say(activity);
  bringIntoView();
}

/** Brings the next answer or error into view: on a phone, both are below the fields. */
export function showOutcome() {
  isOutcomeWanted = true;
}

/** @param {boolean} isUnfinished Whether the user is typing the grid's last row, which may then be short. */
export async function solve(isUnfinished = false) {
  [isStale, isTypingRow, isOutcomeWanted] = [true, isUnfinished, isOutcomeWanted && preparations.length > 0];
  answer.answer.isCurrent = false;
  onStale();
  showWorking();
  if (isRunning) return;
  isRunning = true;
  while (isStale) {
    let wayOut = "Back to the puzzle"; // a file that is refused leaves the puzzle as it was
    try {
      await prepare();
      wayOut = "";
      await solveOnce();
    } catch (error) {
      if (isStale || error instanceof Interrupted) continue;
      if (!wayOut) hideStage();
      const where = /** @type {{cause?: Where}} */ (error).cause;
      showError(messageOf(error), error instanceof Fault ? RETRY : wayOut, wayOut ? undefined : where);
    }
  }
  if (isOutcomeWanted) bringIntoView();
  isRunning = false;
  solving.onSettled();
}

/** Runs every preparation, and then throws if one failed. One that met a fault is kept for the retry. */
async function prepare() {
  const errors = [];
  while (preparations.length && !(errors[0] instanceof Fault)) {
    try {
      await preparations[0]();
      preparations.shift();
    } catch (error) {
      if (!(error instanceof Fault)) preparations.shift();
      errors.unshift(error);
    }
  }
  setFresh();
  if (errors.length) throw errors[0];
}

async function solveOnce() {
  while ((python.dictionary ?? BUILT_IN) !== form.dictionary) {
    python.dictionary = form.dictionary;
    await call("use_dictionary", [form.dictionary.name, form.dictionary.text]);
  }
  if (preparations.length) return;
  setFresh();
  const { language } = readForm().options;
  const board = await solveBoard();
  if (isStale) return;
  showBoard(board, false);
  const details = await call("details", [], form.dictionary.name || language !== "en" ? undefined : "english.txt");
  if (isStale) return;
  answer.showDetails(details);
  for (const id of PARTS.slice(0, -1)) byId(id).classList.remove("outdated");
  await review(language);
}

/** The verdict and the message need more data. A new input does not wait for it, and the answer outlives its failure. @param {string} language */
async function review(language) {
  try {
    const stale = new Promise((resolve) => {
      onStale = () => resolve(undefined);
    });
    await Promise.race([call("stock", ["rude.txt", `words-${language}.txt`]), stale]);
  } catch (error) {
    if (!(error instanceof Refusal) || isStale) throw error;
    answer.showReview(undefined);
    showProblem(error.message, RETRY);
    return setState("error");
  }
  const reviewed = isStale || (await call("review"));
  if (isStale) return;
  answer.showReview(reviewed);
  setState("solved");
}

function solveBoard() {
  const [puzzle, scan] = [readForm(), form.photo ? JSON.stringify(form.photo.scan) : ""];
  return call("solve", [...solverArguments(puzzle), isTypingRow, scan, JSON.stringify(puzzle.options.choose)]);
}

/** @param {Solved} board @param {boolean} isAll */
function showBoard(board, isAll) {
  hideStage();
  showProblem("", "");
  solving.onSolved(board);
  answer.showBoard(board, isAll);
  for (const id of PARTS.slice(0, 2)) byId(id).classList.remove("outdated");
}

function setFresh() {
  isStale = false;
  clearTimeout(impatience);
  impatience = 0;
}

function showWorking() {
  if (isStale && python.isReady) impatience ||= window.setTimeout(() => interrupt(SOLVING), PATIENCE_MS);
  setState(python.isReady ? "solving" : "loading");
  if (activity) return;
  if (!python.isReady) setText(byId("status"), "Starting Python…");
  else if (byId("answer").hidden) setText(byId("status"), "Solving…");
}

function bringIntoView() {
  isOutcomeWanted = false;
  scrollToLine();
  // A picture's answer is all that is wanted, so the fields go out of sight.
  if (form.photo && byId("result").offsetTop > innerHeight / 3 && byId("problem").hidden)
    return byId("result").scrollIntoView();
  const parts = byId("problem").hidden ? ["frame", "headline"] : ["problem"];
  for (const id of parts) byId(id).scrollIntoView({ block: "nearest" });
}

/** @param {string} message @param {string} wayOut @param {Where} [where] */
function showError(message, wayOut, where) {
  answer.clear();
  showProblem(message, wayOut, where);
  setState("error");
}

/** @param {"loading" | "solving" | "solved" | "error"} state */
function setState(state) {
  document.documentElement.dataset.state = state;
  const isWorking = state === "loading" || state === "solving";
  for (const id of PARTS) byId(id).classList.toggle("outdated", isWorking && !activity && !byId("answer").hidden);
}

python.onReady = () => isRunning && showWorking();
python.onDownload = (bytes) => {
  const progress = bytes === undefined ? activity : `Downloading… ${(bytes / 1e6).toFixed(1)} MB`;
  if (activity) setText(byId("status"), progress);
};
python.onFault = (message) => showError(message, RETRY);
byId("retry").addEventListener("click", () => solve());
byId("cancel").addEventListener("click", () => {
  if (solving.tasks.size || !byId("stage").hidden) {
    for (const task of solving.tasks) task.cancel();
    hideStage();
    return solve();
  }
  setFresh();
  interrupt(SOLVING);
  showError("Solving was cancelled.", RETRY);
  byId("retry").focus();
});
