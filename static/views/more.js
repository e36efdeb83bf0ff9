// Below the words, each behind one control: the unused letters, the ways to take the answer away, and the report.
/** @import { State } from "../state/store.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { boardPicture, toPng, toSvg } from "../board/drawing.js";
import { isOneAtATime, lettersOf, markedIn } from "../board/scene.js";
import { askUser } from "../dialog.js";
import { download, messageOf, plural } from "../dom.js";
import { linkTo } from "../keeping/share.js";
import { isCurrent, isHidden } from "../state/derived.js";
import { notify } from "../state/notices.js";
import { state } from "../state/store.js";
import { ask } from "../state/tasks.js";
import { printSheet } from "./paper.js";
import { button, fold, when } from "./parts.js";

const [MOST_UNUSED, REPORT_PIECE] = [3000, 20_000];

function current() {
  const { shown } = state;
  if (!shown?.solved || !shown.details || !isCurrent(state)) throw new Error("There is no answer yet.");
  return { ...shown, solved: shown.solved, details: shown.details };
}

/**
 * Safari allows a write only during the click, so a text that takes time goes in as a promise.
 * @param {string | Promise<string>} text @param {string} message
 */
async function copy(text, message) {
  const blob = Promise.resolve(text).then((whole) => new Blob([whole], { type: "text/plain" }));
  blob.catch(() => {}); // reported below
  try {
    if (window.ClipboardItem) await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    else await navigator.clipboard.writeText(await text);
    notify(message);
  } catch {
    const selectAll = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => target.select();
    const field = html`<textarea rows="8" readonly aria-label="Text to copy" .value=${await text} @focus=${selectAll}></textarea>`;
    askUser("The browser does not allow copying here. Copy this yourself:", field);
  }
}

function picture() {
  const shown = current();
  return boardPicture(
    lettersOf(shown.solved, shown.details.mask),
    isOneAtATime(shown) ? [] : markedIn(shown),
    "colour",
  );
}

const table = () => ask("table", current().question);
const without = () => (state.puzzle.dictionary ? " Your dictionary is not in it." : "");
/** These give nothing away. */
const SHARING = {
  "Copy link": () => copy(linkTo(state.puzzle), `Copied a link that holds the puzzle.${without()}`),
  "Print the puzzle": () => printSheet(false),
};
const EXPORTS = {
  "Print the key": () => printSheet(true),
  "Save PNG": async () => download(await toPng(picture()), "board.png", "image/png"),
  "Save SVG": () => download(new XMLSerializer().serializeToString(toSvg(picture())), "board.svg", "image/svg+xml"),
  "Copy table": () => copy(table(), "Copied the answers table."),
  "Save table": async () => download(await table(), "answers.txt"),
  "Copy report": () => copy(current().details.report, "Copied the report."),
  "Save report": () => download(current().details.report, "report.txt"),
};

/** @param {[label: string, action: () => unknown]} entry */
function offer([label, action]) {
  return button(label, async () => {
    try {
      await action();
    } catch (error) {
      notify(messageOf(error));
    }
  });
}

/** @param {State} state */
export function leftovers(state) {
  const details = state.shown?.details;
  if (!details || isHidden(state) || (state.shown && isOneAtATime(state.shown))) return nothing;
  const { unused, longest, unusedCount } = details;
  const spelt = longest ? html`. Longest word from them: <b>${longest}</b>` : ", which make no word";
  const line = html`<span id="longest">${unused ? html`${plural(unusedCount, "unused letter")}${spelt}` : "Every letter is used"}</span>`;
  const letters = html`<p id="unused" dir="auto">${unused.length > MOST_UNUSED ? `${unused.slice(0, MOST_UNUSED)}…` : unused}</p>
    ${when(unused, () => html`<div class="tools">${offer(["Copy the unused letters", () => copy(unused, "Copied the unused letters.")])}</div>`)}`;
  return fold(state, "leftovers", line, letters);
}

/** @param {State} state */
export function takeaways(state) {
  const report = isHidden(state) ? "The report is hidden with the answer." : (state.shown?.details?.report ?? "");
  const offers = Object.entries({ ...SHARING, ...(!isHidden(state) && EXPORTS) }).map(offer);
  return html`${fold(state, "exports", "Share, save or print", html`<div class="tools">${offers}</div>`)}
    ${fold(state, "reporting", "Report", html`<pre id="report">${guard([report], () => inPieces(report))}</pre>`)}`;
}

/** Of a long report, the browser lays out only the pieces that are in view. @param {string} text */
function inPieces(text) {
  if (text.length <= REPORT_PIECE) return text;
  const pieces = [];
  for (let start = 0; start < text.length;) {
    const piece = text.slice(start, start + REPORT_PIECE);
    const length = piece.lastIndexOf("\n") + 1 || piece.replace(/[\ud800-\udbff]$/, "").length || 1;
    pieces.push(html`<span>${piece.slice(0, length)}</span>`);
    start += length;
  }
  return pieces;
}
