// Keeps the answer in step with the puzzle. An answer to an older question is dropped here, and nowhere else.
/** @import { Answer, Focus, Question, Shown } from "../types.js" */
import { keepAnswer } from "../keeping/answers.js";
import { pictureAt } from "../keeping/files.js";
import { call, Fault, Interrupted, python } from "../runtime/python.js";
import { isWhole, subjectOf } from "./derived.js";
import { state, update } from "./store.js";
import { ask, asProblem, overrule } from "./tasks.js";

/** While someone types in a small puzzle, the parts of its answer are shown together if they come within this time. */
const [PATIENCE_MS, SMALL] = [80, 5000];

/** @type {{question: Question, controller: AbortController} | undefined} */
let job;
let impatience = 0;

/** Asks Python for whatever is lacking, one call at a time. It runs after every change of the state. */
export function keepAnswering() {
  if (job && job.question !== state.question) job.controller.abort(new Interrupted());
  const method = !job && lacking();
  if (method) run(method);
}

function lacking() {
  const { question, puzzle, tasks, closeUp } = state;
  const answer = state.answer?.question === question ? state.answer : undefined;
  // A task is about to change the puzzle, but a photo's board is wanted while its list is read.
  if (answer?.error || (tasks && (answer || !puzzle.photo?.unread))) return "";
  const subject = subjectOf(state);
  const wantsCloseUp = subject && (closeUp?.question !== question || closeUp.of !== subject);
  if (answer && isWhole(answer, state) && !wantsCloseUp) return "";
  if (!state.isPythonReady) return "start"; // by then there may be a newer question
  if (!answer?.solved) return "solved";
  if (!answer.details) return "details";
  if (wantsCloseUp) return "close_up";
  return answer.review ? "verdict" : "review";
}

/** @param {string} method */
async function run(method) {
  const [{ question }, controller, of] = [state, new AbortController(), subjectOf(state)];
  job = { question, controller };
  /** @type {Record<string, any> | undefined} */
  let part;
  try {
    if (method === "start") await call("start");
    else part = { [method]: await ask(method, question, method === "close_up" ? [of] : [], controller.signal) };
  } catch (error) {
    const retry = error instanceof Fault ? solveAgain : undefined;
    if (!(error instanceof Interrupted)) part = { error: { ...asProblem(error), retry } };
  }
  job = undefined;
  if (!part || question !== state.question || controller.signal.aborted) update({});
  else if (part.close_up) update({ closeUp: { ...part.close_up, question, of } });
  else receive({ ...(state.answer?.question === question && state.answer), question, ...part });
}

/** @param {Answer} answer */
function receive(answer) {
  update({ answer });
  const { shown, question, lastEdit } = state;
  const isFinal = answer.error || isWhole(answer, state);
  if (isFinal && !answer.error) keepAnswer(answer);
  if (shown?.isKept && shown.question === question && !isFinal) return;
  const canWait = shown?.solved && shown.question !== question && question.grid.length < SMALL && !state.tasks;
  if (isFinal || !canWait || lastEdit.kind === "arrival") show();
  else impatience ||= window.setTimeout(show, PATIENCE_MS);
}

function show() {
  clearTimeout(impatience);
  impatience = 0;
  if (state.answer?.question !== state.question) return;
  const shown = { ...state.answer, puzzle: state.puzzle };
  update({ shown, focus: carried(state.focus, shown), pointed: undefined });
}

/** What was chosen stays chosen, to show what came of a mend. @param {Focus | undefined} focus @param {Shown} next */
function carried(focus, { question, solved, details }) {
  const before = state.shown;
  if (!focus || before?.question === question) return focus;
  if (!solved || solved.rows !== before?.solved?.rows || solved.columns !== before.solved.columns) return undefined;
  if ("cell" in focus) return focus;
  if (focus.list === "typed") return { ...focus, nth: undefined };
  const { words, counts } = solved.listed;
  const wasListed = focus.list === "listed" && words.length === before.solved.listed.words.length;
  const place = wasListed ? focus.place : words.indexOf(focus.word);
  const nth = wasListed && counts[place] === before.solved.listed.counts[place] ? focus.nth : undefined;
  if (place >= 0) return { list: /** @type {const} */ ("listed"), place, word: words[place], nth };
  return focus.list === "discovered" && details?.discovered.words[focus.place] === focus.word ? focus : undefined;
}

const solveAgain = () => update({ answer: undefined, problem: undefined });

export function cancel() {
  if (state.tasks || state.stage) return overrule();
  job?.controller.abort(new Interrupted());
  const sofar = state.answer?.question === state.question && state.answer;
  receive({ ...sofar, question: state.question, error: { message: "Solving was cancelled.", retry: solveAgain } });
}

/** Fetches the puzzle's picture from the store. It runs after every change of the state. */
export async function keepPictureAtHand() {
  const key = state.puzzle.photo?.key;
  if (!key || key === state.picture?.key) return;
  update({ picture: { key } });
  const bitmap = await pictureAt(key);
  if (key === state.picture?.key) update({ picture: { key, bitmap } });
}

python.onReady = (isPythonReady) => update({ isPythonReady });
python.onDownload = (downloaded) => update({ downloaded });
python.onCrash = (message) => update({ problem: { message, retry: solveAgain } });
