// The answer: what is going on, the board, and beside or below it the words.
/** @import { Problem, Shown, Solved } from "../types.js" */
/** @import { State } from "../state/store.js" */
import { html, nothing } from "lit-html";
import { frame } from "../board/camera.js";
import { sheetOf } from "../board/scene.js";
import { plural } from "../dom.js";
import { hide, nextDoubt } from "../input/choices.js";
import { crop } from "../input/scanning.js";
import { doneOf, isChecking, isCurrent, isHidden, listsOf, phaseOf, problemOf } from "../state/derived.js";
import { setOptions } from "../state/edit.js";
import { SAMPLE } from "../state/puzzle.js";
import { cancel } from "../state/solving.js";
import { memo, update } from "../state/store.js";
import { bookBar, contents } from "./book.js";
import { card } from "./card.js";
import { verdict } from "./check.js";
import { goToLine } from "./fields.js";
import { leftovers, takeaways } from "./more.js";
import { encodingPicker } from "./options.js";
import { button, icon, iconButton, when } from "./parts.js";
import { stage } from "./stage.js";
import { words } from "./words.js";

/** @param {State} state */
export function answer(state) {
  const { shown } = state;
  const isOnShow = Boolean(shown?.solved) && !state.stage;
  return html`
    ${bookBar(state)}
    ${headline(state, isOnShow)}
    ${when(problemOf(state), (one) => problem(state, one))}
    ${when(state.stage, stage)}
    <div id="answer" class=${isCurrent(state) ? "" : "outdated"} ?hidden=${!isOnShow}>
      <div id="board-and-words">
        <div id="board-side">${frame}</div>
        <div id="side" tabindex="-1">${when(shown?.solved && shown, (shown) => side(state, shown))}</div>
      </div>
      ${leftovers(state)}
      ${takeaways(state)}
    </div>
    ${contents(state)}`;
}

/** @param {State} state @param {Shown} shown */
function side(state, { details, review }) {
  const message = !isHidden(state) && review?.message;
  const bend = () => setOptions({ bend: true });
  return html`
    ${when(message, (text) => html`<p class="lead"><small>Hidden message</small><span id="message" dir="auto">${text}</span></p>`)}
    ${when(details?.shouldBend, () => html`<p class="offer">Words may turn corners here, as in Boggle. ${button("Let words bend", bend, { kind: "primary" })}</p>`)}
    ${when(isChecking(state), () => verdict(state))}
    ${when(isHidden(state), () => html`<p class="soft">${state.mode === "check" ? "The verdict is hidden with the answer." : "Tap a word for a hint."}</p>`)}
    ${words(state)}
    ${photoTools(state)}
    <div id="caption" aria-live="polite" tabindex="-1">${card(state)}</div>`;
}

/** @param {State} state @param {boolean} isOnShow */
function headline(state, isOnShow) {
  const { shown, activity, downloaded, tasks, stage } = state;
  const phase = phaseOf(state);
  const isWorking = phase === "loading" || phase === "solving";
  let status = isOnShow && shown?.solved ? summary(state, shown, shown.solved) : "";
  if (activity) status = downloaded === undefined ? activity : `Downloading… ${(downloaded / 1e6).toFixed(1)} MB`;
  else if (stage?.onArea) status = "Drag a box round the grid";
  else if (!status && isWorking) status = phase === "loading" ? "Starting Python…" : "Solving…";
  const canCancel = phase === "solving" || Boolean(stage) || tasks > 0;
  const { hide: isOn } = state.puzzle.options;
  return html`<div id="headline" class=${activity || stage || !isOnShow ? "busy" : ""}>
    <p id="status" role="status">${status}</p>
    ${when(isOnShow && shown?.puzzle.grid === SAMPLE.grid, () => html`<small id="sample-tag">Sample</small>`)}
    ${when(canCancel, () => button("Cancel", cancel, { id: "cancel", kind: "quiet" }))}
    ${when(!stage && !activity, () => button(html`${icon("hide")}Hide`, () => hide(!isOn), { id: "hide", kind: "quiet", name: "Hide the answer", isOn }))}
    ${isWorking ? html`<progress id="progress" aria-label="Progress"></progress>` : nothing}
  </div>`;
}

const countFound = memo((/** @type {number[]} */ counts) => counts.filter(Boolean).length);

/** @param {State} state @param {Shown} shown @param {Solved} solved */
function summary(state, shown, { progress, skipped }) {
  const [{ listed, discovered, main }, done] = [listsOf(shown), doneOf(state)];
  if (progress) return progress;
  if (main === "discovered" && !shown.details) return "Discovering words…";
  if (isHidden(state)) {
    const sought = (main === "listed" ? listed : discovered).words.slice(0, listed.shown || discovered.shown);
    return `${plural(sought.filter((word) => !done.has(word)).length, "word")} to find`;
  }
  if (main === "discovered") {
    const { shown: count } = discovered;
    return shown.details?.isGame ? `${plural(count, "word")} on the board` : `No list: ${plural(count, "likely word")}`;
  }
  const { words, counts, capped } = listed;
  const [found, doubted] = [countFound(counts), skipped.filter(({ couldBeWord }) => couldBeWord).length];
  const left = done.size ? words.filter((word) => !done.has(word)).length : words.length;
  let text = `Found ${found.toLocaleString("en")} of ${plural(words.length, "word")}`;
  if (left < words.length) text = left ? `${plural(left, "word")} left of ${words.length}` : "Every word is done";
  else if (found === left && !doubted) text = found === 1 ? "Found the word" : `Found all ${plural(found, "word")}`;
  if (doubted) text += `, and skipped ${plural(doubted, "line")} that could be more`;
  return text + (capped.length ? `; the search was capped for ${plural(capped.length, "word")}` : "");
}

/** @param {State} state @param {Problem} problem */
function problem(state, { message, where, retry, reread }) {
  const { grid, words, book } = state.puzzle;
  // An empty grid is only a beginning.
  const isCalm = !state.problem && !grid.trim() && !retry && !book?.fault;
  const calm = words.trim()
    ? "The list is here. Now photograph, paste or type its grid."
    : "Photograph a puzzle, paste it, open its file, or type it in.";
  const text = isCalm ? calm : (!state.problem && !grid && book?.fault) || message;
  const back = () => update({ problem: undefined, stage: undefined });
  return html`<div id="problem" class=${isCalm ? "calm" : ""}>
    <p id="error" role="alert">${text}</p>
    ${when(where, (where) => button(`Go to line ${where.line}`, () => goToLine(where)))}
    ${when(retry, (retry) => button("Try again", retry))}
    ${when(reread && !retry, () => encodingPicker("other-encoding", "Read it as", ""))}
    ${when(state.problem && !retry, () => button("Back to the puzzle", back))}
  </div>`;
}

/** @param {State} state */
function photoTools(state) {
  if (!sheetOf(state)) return nothing;
  const doubts = Object.keys(state.shown?.solved?.scan?.doubts ?? {}).length;
  const side = (/** @type {string} */ label, /** @type {boolean} */ wantsPhoto) =>
    button(label, () => update({ wantsPhoto }), { isOn: state.wantsPhoto === wantsPhoto });
  return html`<div id="photo-tools" class="bar">
    <span class="either">${side("Picture", true)}${side("Board", false)}</span>
    ${when(doubts, () => button(`Check ${plural(doubts, "letter")}`, nextDoubt, { kind: "quiet", once: true }))}
    ${iconButton("crop", "Crop", crop)}
  </div>`;
}
