// Which match of a word counts: picked under the board, or by dragging along it.
/** @import { Focus, View } from "../answer/view.js" */
import { byId, element, inputById, messageOf } from "../dom.js";
import * as drafts from "../keeping/drafts.js";
import { call, Fault } from "../runtime/python.js";
import { queueBeforeSolve } from "../runtime/solving.js";
import { toast } from "../toast.js";
import { readForm, solverArguments } from "./form.js";
import { afterEdit } from "./overruling.js";

const picker = inputById("counting");
let [word, offered] = ["", ""];

/** @param {View} view @param {Focus} focus */
export function showChoice(view, focus) {
  const matches = focus && "list" in focus ? view.choices(focus.list, focus.place) : 0;
  picker.hidden = !matches;
  if (!matches || !focus || !("list" in focus)) return;
  word = focus.list.words[focus.place];
  const usual = matches === 1 ? "Mark it" : inputById("once").checked ? "Mark one" : "Mark all";
  // Options that are replaced while the picker is open would close it.
  if (offered !== usual + matches) {
    const option = (/** @type {number | string} */ value, /** @type {string} */ label) =>
      element("option", { value: String(value) }, label);
    const each = Array.from({ length: matches > 1 ? matches : 0 }, (_, at) => option(at + 1, `Only no. ${at + 1}`));
    picker.replaceChildren(option("", usual), ...each, option(0, "Mark none"));
  }
  offered = usual + matches;
  const number = focus.list.chosen[focus.place];
  picker.value = String(number === matches && matches === 1 ? "" : (number ?? ""));
}

/** The options with another choice for a word. The last one wins. @param {string} text @param {number | null} number */
function choosing(text, number) {
  const { options } = readForm();
  const choose = options.choose.filter(([other]) => other.toLowerCase() !== text.toLowerCase());
  if (number !== null) choose.push([text, number]);
  return { ...options, choose };
}

/** Marks the word that lies on these cells, and adds it if it is not listed. @param {number[]} cells */
export function trace(cells) {
  const [before, puzzle] = [drafts.inHand(), readForm()];
  queueBeforeSolve(async () => {
    try {
      const { word, number, message, ...edited } = await call("trace", [
        ...solverArguments(puzzle),
        JSON.stringify(cells),
      ]);
      if (drafts.inHand() !== before) return;
      // Without `discover`, the first word on the list would end the discovery.
      const options = { ...choosing(word, number), discover: !byId("discovered-part").hidden };
      const traced = afterEdit({ ...puzzle, options }, edited);
      if (!edited.isInPlace) return drafts.begin(traced, message, before);
      drafts.edit(traced);
      const after = drafts.inHand();
      const undo = () => (drafts.inHand() === after ? drafts.edit(puzzle) : toast("The puzzle has changed since."));
      toast(message, { label: "Undo", run: undo });
    } catch (error) {
      if (error instanceof Fault) throw error;
      toast(messageOf(error));
    }
  });
}

picker.addEventListener("input", () => drafts.edit({ options: choosing(word, picker.value ? +picker.value : null) }));
