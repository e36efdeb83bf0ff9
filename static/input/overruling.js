// How the puzzle was read, and the ways to overrule that. Python writes each correction into Grid and Words.
/** @import { Puzzle, Solved } from "../types.js" */
import { button, byId, element, inputById, plural, setText } from "../dom.js";
import * as drafts from "../keeping/drafts.js";
import { call } from "../runtime/python.js";
import { queueBeforeSolve } from "../runtime/solving.js";
import { form, readForm, solverArguments, UNCHOSEN } from "./form.js";

const MOST_SKIPPED = 40;

/**
 * The puzzle after an edit. A grid that is written afresh has lost its other puzzles, and its title.
 * @param {Puzzle} puzzle @param {{ grid: string, words: string, isInPlace: boolean }} edited
 */
export function afterEdit(puzzle, { grid, words, isInPlace }) {
  const isSame = isInPlace || grid === puzzle.grid;
  return {
    grid,
    words,
    options: isSame ? puzzle.options : { ...puzzle.options, puzzle: 1, title: inputById("title").value },
  };
}

/** @param {object} change As web/edits.py takes it. @param {string} message */
export function overrule(change, message) {
  // A change names a place in the answer on show, so it only applies to the texts that gave that answer.
  const puzzle = readForm();
  const isStale = () => readForm().grid !== puzzle.grid || readForm().words !== puzzle.words;
  queueBeforeSolve(async () => {
    if (isStale()) return;
    const edited = await call("edit", [...solverArguments(puzzle), JSON.stringify(change)]);
    if (isStale()) return;
    if (edited.isLossless) drafts.edit(afterEdit(puzzle, edited));
    else drafts.begin(afterEdit(puzzle, edited), message, drafts.inHand());
  });
}

/** @param {Solved | undefined} solved @param {boolean} isHidden A skipped line may be the answer key. */
export function showReading(solved, isHidden) {
  const { skipped = [], rival = "", puzzles = 1, hasLostRows = false } = solved ?? {};
  const rows = skipped.slice(0, MOST_SKIPPED).map(({ line, text }, at) => {
    const keep = () => overrule({ keep: at }, `Made "${text}" a word.`);
    const named = { class: "quiet", "aria-label": `Make ${text} a word`, "data-once": "" };
    return element(
      "li",
      { class: "bar" },
      element("span", { dir: "auto" }, `${line}: ${text}`),
      button("Make it a word", keep, named),
    );
  });
  byId("skipped").hidden = isHidden || !skipped.length;
  byId("skipped-lines").replaceChildren(...(isHidden ? [] : rows));
  setText(byId("skipped-title"), `Skipped ${plural(skipped.length, "line")}`);
  if (skipped.some(({ couldBeWord }) => couldBeWord)) byId("skipped").setAttribute("open", "");

  byId("rival").hidden = !rival;
  setText(byId("rival"), rival);

  if (solved) {
    const numbers = Array.from({ length: puzzles }, (_, at) => element("option", {}, String(at + 1)));
    if (inputById("puzzle-number").childElementCount !== puzzles)
      inputById("puzzle-number").replaceChildren(...numbers);
    inputById("puzzle-number").value = String(readForm().options.puzzle);
    setText(byId("puzzle-count"), `of ${puzzles}`);
    byId("picker").hidden = puzzles < 2;
  }
  if (document.activeElement !== byId("columns")) inputById("columns").value = solved ? String(solved.columns) : "";
  const home = byId(hasLostRows ? "shape-shown" : "shape-folded");
  if (!home.contains(byId("shape"))) home.append(byId("shape"));
}

byId("rival").addEventListener("click", () => overrule({ rival: true }, "Took the other reading."));
byId("swap").addEventListener("click", () => overrule({ swap: true }, "Swapped rows and columns."));
byId("fold").addEventListener("click", fold);
byId("columns").addEventListener("keydown", ({ key }) => key === "Enter" && fold());
byId("puzzle-number").addEventListener("input", () => {
  form.choices = { ...UNCHOSEN, puzzle: Number(inputById("puzzle-number").value) };
  form.onChange("puzzle number");
});

function fold() {
  const columns = inputById("columns").valueAsNumber;
  if (inputById("columns").reportValidity() && columns)
    overrule({ columns }, `Folded at ${plural(columns, "column")}.`);
}
