// The puzzles that are kept on this device.
/** @import { Row } from "../types.js" */
/** @import { State } from "../state/store.js" */
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { saveAll } from "../keeping/backup.js";
import { removePuzzle } from "../keeping/shelf.js";
import { reopen } from "../state/edit.js";
import { button, fold, iconButton, upload, when } from "./parts.js";

/** @param {State} state */
export function earlier(state) {
  const rows = state.folds.includes("earlier") ? state.earlier : [];
  const none = rows
    ? "None yet. A puzzle is kept here when you begin another."
    : "Reading what is kept on this device…";
  const content = html`<ul id="drafts" tabindex="-1">${repeat(rows ?? [], ({ keys }) => keys[0], row)}</ul>
    ${when(!rows?.length, () => html`<p id="shelf-state" class="soft">${none}</p>`)}
    <div class="bar">
      <span class="soft">Back them up:</span>
      ${button("Save all", saveAll, { kind: "quiet" })}
      ${upload("Open…", "backup-file", "File of saved puzzles")}
    </div>`;
  return fold(state, "earlier", "Earlier puzzles", content);
}

/** A removed row keeps its place, and the second click of a double click presses nothing. @param {Row} row */
function row(row) {
  const { draft, saved, cover, restore } = row;
  const { options, book, words, grid } = draft.puzzle;
  const title = book?.name || options.title || cover?.title || (words.trim() || grid).slice(0, 60);
  if (restore)
    return html`<li class="bar"><s dir="auto">${title}</s>${button("Undo", restore, { name: `Undo removing ${title}`, once: true })}</li>`;
  const letters = cover?.rows.flatMap((cells) => cells.map((cell) => html`<i>${cell}</i>`));
  const time = new Date(saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const text = html`<span class="thumbnail" aria-hidden="true">${cover?.picture ?? letters}</span><b dir="auto">${title}</b><small>${time}</small>`;
  return html`<li class="bar">
    ${button(text, () => reopen(draft), { kind: "draft", once: true })}
    ${iconButton("close", `Remove ${title}`, () => removePuzzle(row), { once: true })}
  </li>`;
}
