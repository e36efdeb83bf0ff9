// The chosen cell's piece of the picture, and the letters that it can be made. Python writes the change into Grid.
/** @import { View } from "../answer/view.js" */
import { placeOf } from "../answer/matches.js";
import { button, byId, inputById, messageOf } from "../dom.js";
import { form, readForm, solverArguments } from "../input/form.js";
import { afterEdit } from "../input/overruling.js";
import * as drafts from "../keeping/drafts.js";
import { call, Fault } from "../runtime/python.js";
import { queueBeforeSolve } from "../runtime/solving.js";
import { toast } from "../toast.js";
import { photo } from "./photo.js";

const typed = inputById("mend-letter");
let [chosen, offered] = [-1, ""];

/** @param {View | undefined} view @param {number} cell -1 if none is chosen. */
export function showMender(view, cell) {
  const scan = view?.solved.scan;
  chosen = photo.sheet && scan ? cell : -1;
  byId("mender").hidden = byId("piece").hidden = chosen < 0;
  byId("check").hidden = !scan?.check;
  byId("check").textContent = byId("next-doubt").ariaLabel = scan?.check ?? "";
  if (!view || !scan || chosen < 0) return;
  byId("next-doubt").hidden = Object.keys(scan.doubts).every((doubt) => +doubt === cell);
  photo.sheet?.drawPiece(/** @type {HTMLCanvasElement} */ (byId("piece")), ...placeOf(cell, view.solved.columns));
  const letters = scan.doubts[cell] ?? [];
  // Buttons that are replaced between the press and the release of a click would swallow it.
  if (offered === JSON.stringify(letters)) return;
  offered = JSON.stringify(letters);
  const choices = letters.map((letter, at) => {
    const name = !letter ? "No letter" : at ? `Make it ${letter}` : `Keep ${letter}`;
    return button(letter || "none", () => mend(letter), { "aria-label": name, value: letter, "data-once": "" });
  });
  byId("mend-choices").replaceChildren(...choices);
}

/** @param {string} letter */
function mend(letter) {
  const [cell, key] = [chosen, form.photo?.key];
  queueBeforeSolve(async () => {
    if (!form.photo || form.photo.key !== key) return;
    const before = drafts.inHand();
    try {
      const args = [...solverArguments(readForm()), JSON.stringify(form.photo.scan), cell, letter];
      const { scan, ...edited } = await call("mend", args);
      if (drafts.inHand() === before) drafts.edit(afterEdit(readForm(), edited), { key: form.photo.key, scan });
    } catch (error) {
      if (error instanceof Fault) throw error;
      toast(messageOf(error));
    }
  });
}

typed.addEventListener("input", (event) => {
  // A dead key is still on its way to a letter, but a phone's keyboard composes even whole ones.
  if (/** @type {InputEvent} */ (event).isComposing && !/[\p{Lu}\p{Ll}\p{N}]/u.test(typed.value)) return;
  const letter = typed.value.trim();
  typed.value = "";
  if (!letter) return;
  mend(letter);
  byId("board").focus({ preventScroll: true }); // which puts a phone's keyboard away
});
byId("board").addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (chosen >= 0 && /^[\p{L}\p{N}.]$/u.test(key) && !ctrlKey && !metaKey) mend(key);
});
