// Keeps the answer in step with the form. Only the newest input is solved and painted.
import * as answer from "../answer/answer.js";
import { byId, messageOf, setText } from "../dom.js";
import { BUILT_IN, form, readForm, solverArguments } from "../input/form.js";
import { call, Fault, Interrupted, interrupt, python } from "./python.js";

const SOLVING = ["use_dictionary", "solve", "details"];
const PARTS = ["status", "board-and-lists", "near-part", "unused-part", "report"];
// About what a new worker costs: work that ends sooner is better waited for.
const PATIENCE_MS = 600;
const RETRY = "Try again";

let isRunning = false;
let isStale = false;
let impatience = 0;
/** Work that will change the form, such as reading a file. It comes before solving. @type {(() => Promise<void>)[]} */
const preparations = [];
export const solving = { onSettled: () => {} };

/** @param {() => Promise<void>} preparation */
export function hold(preparation) {
  preparations.push(preparation);
  solve();
}

export async function solve() {
  isStale = true;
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
      if (!isStale && !(error instanceof Interrupted))
        showError(messageOf(error), error instanceof Fault ? RETRY : wayOut);
    }
  }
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
  const board = await call("solve", solverArguments(readForm()));
  if (isStale) return;
  byId("problem").hidden = true;
  setText(byId("error"), "");
  answer.showBoard(board);
  for (const id of PARTS.slice(0, 2)) byId(id).classList.remove("outdated");
  const details = await call("details", [], form.dictionary.name ? undefined : "english.txt");
  if (isStale) return;
  answer.showDetails(details);
  setState("solved");
}

function setFresh() {
  isStale = false;
  clearTimeout(impatience);
  impatience = 0;
}

function showWorking() {
  if (isStale && python.isReady) impatience ||= window.setTimeout(() => interrupt(SOLVING), PATIENCE_MS);
  setState(python.isReady ? "solving" : "loading");
  if (!python.isReady) setText(byId("status"), "Starting Python…");
  else if (byId("answer").hidden) setText(byId("status"), "Solving…");
}

/** @param {string} message @param {string} wayOut The label of a button that solves again, if that could help. */
function showError(message, wayOut) {
  answer.clear();
  byId("problem").hidden = false;
  byId("retry").hidden = !wayOut;
  setText(byId("retry"), wayOut);
  setText(byId("error"), message);
  setState("error");
}

/** @param {"loading" | "solving" | "solved" | "error"} state */
function setState(state) {
  document.documentElement.dataset.state = state;
  const isWorking = state === "loading" || state === "solving";
  for (const id of PARTS) byId(id).classList.toggle("outdated", isWorking && !byId("answer").hidden);
}

python.onReady = () => isRunning && showWorking();
python.onFault = (message) => showError(message, RETRY);
byId("retry").addEventListener("click", solve);
byId("cancel").addEventListener("click", () => {
  setFresh();
  interrupt(SOLVING);
  showError("Solving was cancelled.", RETRY);
  byId("retry").focus();
});
