// The card about the chosen word or cell: where it is, and what can be done with it.
/** @import { Solved, Step, WordFocus } from "../types.js" */
/** @import { State } from "../state/store.js" */
/** @import { Sheet } from "../board/sheet.js" */
import { html, nothing } from "lit-html";
import { cells } from "../board/board.js";
import { cellsOf, describe, describeCell, describeCount, holds, placeOf } from "../board/matches.js";
import { lettersOf, markedIn, sheetOf } from "../board/scene.js";
import { plural } from "../dom.js";
import { choose, hint, nextDoubt, step, tick } from "../input/choices.js";
import { addWords, chooseMatch, dropWord, mendGrid, respell, retype } from "../input/corrections.js";
import {
  closeUpOf,
  DIRECTION,
  hintsOf,
  isChecking,
  isHidden,
  listsOf,
  nthOf,
  stepsOf,
  WHOLE_WORD,
} from "../state/derived.js";
import { memo, update } from "../state/store.js";
import { button, icon, iconButton, select, when } from "./parts.js";

const NEXT_HINT = ["Hint", "Direction", "Reveal", "Hide it"];
const MOST_NAMED = 6;

/** @param {State} state */
export function card(state) {
  const { focus, shown } = state;
  if (!focus || !shown?.solved) return nothing;
  const { title, detail, tools, picture } = {
    picture: nothing,
    ...("cell" in focus
      ? aboutCell(state, shown.solved, focus.cell)
      : (isHidden(state) ? aboutHints : aboutWord)(state, shown.solved, focus)),
  };
  return html`<div class="card">
    ${picture}
    <p class="about"><b dir="auto">${title}</b> <span id="detail">${detail}</span></p>
    ${iconButton("close", "Close", () => update({ focus: undefined, sought: "" }))}
    <div class="tools">${tools}</div>
  </div>`;
}

/** @param {State} state @param {string} word */
function ticker(state, word) {
  const isDone = state.puzzle.done.includes(word);
  return button(html`${icon("tick")}${isDone ? "Not done" : "Done"}`, () => tick(word), { id: "tick", once: true });
}

/** @param {State} state @param {Solved} solved @param {WordFocus} focus */
function aboutWord(state, solved, focus) {
  const { list: name, place, word } = focus;
  const [steps, nth, closeUp, lists] = [
    stepsOf(state, focus),
    nthOf(state, focus),
    closeUpOf(state),
    listsOf(state.shown),
  ];
  const list = name === "listed" || name === "discovered" ? lists[name] : undefined;
  const one = steps[nth ?? 0];
  const times = list?.capped.includes(place)
    ? describeCount(list, place)
    : plural(list?.counts[place] ?? closeUp?.count ?? steps.length, "time");
  let detail = closeUp?.error ?? (closeUp || list ? "Not in the grid, and nothing comes close." : "");
  if (list?.capped.includes(place)) detail = "The search stopped at its work limit.";
  if (one)
    detail =
      nth === undefined
        ? `${times}, first at ${describe(one.match, solved.columns)}.`
        : sentence(one, solved, state.puzzle.options.bend);

  const [isShown, isFound] = [name === lists.main && place < (list?.shown ?? 0), one?.kind === "match"];
  const noun = isFound ? "match" : one?.kind === "candidate" ? "candidate" : "near match";
  const stepper = html`<span class="stepper">${iconButton("previous", `Previous ${noun}`, () => step(-1))}
    <span>${nth === undefined ? "all" : `${nth + 1} of`} ${steps.length}</span>${iconButton("next", `Next ${noun}`, () => step(1))}</span>`;
  const candidates = steps.filter(({ kind }) => kind === "candidate").slice(0, MOST_NAMED);
  const tools = html`
    ${when(steps.length > 1, () => stepper)}
    ${candidates.map(({ reads }, at) => button(reads, () => choose({ ...focus, nth: at }), { isOn: at === nth }))}
    ${when(name === "listed" && one?.mend?.length && one, ({ mend = [], change = "" }) => button(`Change ${change}`, () => mendGrid(mend, change), { id: "mend-near", once: true }))}
    ${when(name === "listed" && one?.spelling, (spelling) => button(`List it as ${spelling}`, () => respell(place, spelling), { once: true }))}
    ${when(isShown && !isChecking(state), () => ticker(state, word))}
    ${when(closeUp?.chosen !== undefined, () => counting(state, word, steps, nth ?? 0))}
    ${when(name === "listed", () => button("Remove", () => dropWord(place, word), { kind: "quiet", name: `Remove ${word} from the list`, once: true }))}
    ${when(isFound && name !== "listed" && name !== "rude" && !state.shown?.details?.isGame, () => button("Add to the list", () => addWords([word]), { once: true }))}`;
  return { title: word, detail, tools };
}

/** @param {Step} step @param {Solved} solved @param {boolean} isBent */
function sentence({ match, sentence, reads }, { columns }, isBent) {
  const where = isBent ? `${describeCell(cellsOf(match)[0], columns)}, and along the arrows` : describe(match, columns);
  return sentence ?? (reads ? `${reads}, at ${where}.` : `${where.replace("r", "R")}.`);
}

/** Which of a word's matches are in the mask. @param {State} state @param {string} word @param {Step[]} steps @param {number} nth */
function counting(state, word, steps, nth) {
  const chosen = closeUpOf(state)?.chosen ?? -1;
  const usual = steps.length === 1 ? "Mark it" : state.puzzle.options.once ? "Mark one" : "Mark all";
  const each = steps.length > 1 ? [...new Set([...steps.slice(0, 20).keys(), nth, Math.max(0, chosen - 1)])] : [];
  const choices = /** @type {[number, string][]} */ ([
    [-1, usual],
    ...each.map((at) => [at + 1, `Only no. ${at + 1}`]),
    [0, "Mark none"],
  ]);
  const pick = (/** @type {string} */ value) =>
    chooseMatch(word, +value < 0 ? null : +value ? steps[+value - 1].match : 0);
  return select("counting", "Which match counts", choices, each.length || !chosen ? chosen : -1, pick);
}

/** @param {State} state @param {Solved} solved @param {WordFocus} focus */
function aboutHints(state, { columns }, focus) {
  const [given, steps] = [hintsOf(state).get(focus.word) ?? 0, stepsOf(state, focus)];
  const match = steps[0]?.match;
  let detail = "A hint gives its first cell, then its direction, then all of it.";
  if (given && !match) detail = "Not in the grid.";
  else if (given)
    detail = `Begins at ${given < DIRECTION ? describeCell(cellsOf(match)[0], columns) : describe(match, columns)}.`;
  const next = button(NEXT_HINT[given], () => hint(focus), {
    id: "hint",
    kind: given < WHOLE_WORD ? "primary" : "",
    once: true,
  });
  return { title: focus.word, detail, tools: html`${next}${ticker(state, focus.word)}` };
}

const pieceOf = memo((/** @type {Sheet} */ sheet, /** @type {number} */ cell) =>
  sheet.piece(...placeOf(cell, sheet.columns)),
);

/** @param {State} state @param {Solved} solved @param {number} cell */
function aboutCell(state, solved, cell) {
  const { shown } = state;
  const [letter, lists, sheet] = [lettersOf(solved, "").capital(cell), listsOf(shown), sheetOf(state)];
  const through = shown && !isHidden(state) ? markedIn(shown).filter(({ match }) => holds(match, cell)) : [];
  const names = [...new Set(through.map(({ place }) => lists[lists.main].words[place]))];
  const isMarked = (shown?.details?.mask ?? solved.mask)[cell] === "1";
  const some = names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? " and more" : "");
  const use = !letter || isHidden(state) ? "" : names.length ? `, in ${some}` : isMarked ? ", in a word" : ", unused";
  const doubts = solved.scan?.doubts ?? {};
  const choices = (doubts[cell] ?? []).map((one, at) => {
    const name = !one ? "No letter" : at ? `Make it ${one}` : `Keep ${one}`;
    return button(one || "No letter", () => retype(cell, one), { kind: "letter", name, once: true });
  });
  const onInput = (/** @type {InputEvent & {target: HTMLInputElement}} */ { target, isComposing }) => {
    // A dead key is still on its way to a letter, but a phone's keyboard composes even whole ones.
    if (!target.value.trim() || (isComposing && !/[\p{Lu}\p{Ll}\p{N}]/u.test(target.value))) return;
    retype(cell, target.value.trim());
    target.value = "";
    cells.focus({ preventScroll: true }); // which puts a phone's keyboard away
  };
  const tools = html`${choices}
    <input id="mend-letter" aria-label="The right letter" placeholder="Retype" autocomplete="off" autocapitalize="characters" spellcheck="false" @input=${onInput}>
    ${when(
      Object.keys(doubts).some((other) => +other !== cell),
      () => iconButton("next", "Next doubtful letter", nextDoubt),
    )}`;
  const picture = when(
    sheet,
    (sheet) => html`<span id="piece" role="img" aria-label="The cell in your picture">${pieceOf(sheet, cell)}</span>`,
  );
  return {
    title: letter || "No letter",
    detail: `${describeCell(cell, solved.columns).replace("r", "R")}${use}.`,
    tools,
    picture,
  };
}
