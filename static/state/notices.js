/** @import { Notice } from "../types.js" */
import { state, update } from "./store.js";

/**
 * Shows a passing message. One with an action stays for longer, and an error stays until it is dismissed.
 * It replaces only a message in the same slot, so that news never wipes out an error or an Undo.
 * @param {string} message @param {Partial<Notice>} options
 */
export function notify(message, { label, run, isError } = {}) {
  const notice = { message, label, run, isError, slot: label ?? (isError ? "error" : "news") };
  update({ notices: [...state.notices.filter(({ slot }) => slot !== notice.slot), notice] });
  if (!isError) setTimeout(dismiss, (run ? 8000 : 3000) + 60 * message.length, notice);
}

/** @param {Notice} notice */
export const dismiss = (notice) => update({ notices: state.notices.filter((other) => other !== notice) });
