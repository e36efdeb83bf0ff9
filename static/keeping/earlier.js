// The list of earlier puzzles. It is read from the store whenever it is shown.
/** @import { Draft } from "./drafts.js" */
import { byId, setText } from "../dom.js";
import { allDrafts, find, inHand, isWorthKeeping, reopen } from "./drafts.js";
import { withPictures } from "./pictures.js";
import { shelfRow } from "./shelf.js";
import { NOTHING_KEPT, storage } from "./storage.js";

// About what fits a row, and how far into a text two puzzles are compared.
const [ROOM, COMPARED] = [30, 5000];

let [lastAsked, shown] = [0, ""];

export async function listEarlier() {
  if (!byId("earlier").hasAttribute("open")) return;
  const asked = ++lastAsked;
  if (!shown) setText(byId("shelf-state"), "Reading what is kept on this device…");
  const drafts = await allDrafts();
  if (asked !== lastAsked) return;

  // A link that was opened twice is one entry.
  /** @type {Map<string, Draft[]>} */
  const twins = new Map();
  const contentOf = (/** @type {Draft} */ { puzzle, hints, photo }) => JSON.stringify([puzzle, hints, photo?.key]);
  for (const draft of drafts.filter(({ puzzle }) => isWorthKeeping(puzzle))) {
    twins.set(contentOf(draft), [...(twins.get(contentOf(draft)) ?? []), draft]);
  }
  const earlier = [...twins.values()].filter((all) => all.every(({ key }) => key !== inHand().key));
  const none = earlier.length ? "" : "None yet. A puzzle is kept here when you begin another.";
  setText(byId("shelf-state"), storage.isFailing ? NOTHING_KEPT : none);
  // Rows that are replaced between the press and the release of a click would swallow it.
  const keys = JSON.stringify(earlier.map(([{ key }]) => key));
  if (keys === shown) return;
  shown = keys;

  const titles = titlesOf(earlier.map(([{ puzzle }]) => `${puzzle.words.slice(0, COMPARED)}\n${puzzle.grid}`));
  const rows = earlier.map((all, at) =>
    shelfRow({
      title: titles[at],
      detail: new Date(all[0].saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
      open: () => reopen(all[0], "Opened an earlier puzzle."),
      keys: async () => withPictures((await Promise.all(all.map(find))).flatMap((draft) => draft?.key ?? [])),
    }),
  );
  byId("drafts").replaceChildren(...rows);
}

/** The beginning of each text and, where another begins alike, the place at which they part. @param {string[]} texts */
function titlesOf(texts) {
  const plain = (/** @type {string} */ text) => text.slice(0, 2 * COMPARED).replace(/[\s_=-]+/g, " ");
  const lines = texts.map((text) => plain(text).trim());
  const sorted = [...new Set(lines)].sort();
  return lines.map((line) => {
    const at = sorted.indexOf(line);
    const shared = Math.max(sharedLength(line, sorted[at - 1]), sharedLength(line, sorted[at + 1]));
    if (shared < ROOM - 6) return line.slice(0, 2 * ROOM);
    const from = Math.max(line.lastIndexOf(" ", shared) + 1, shared - 8);
    return `${line.slice(0, ROOM / 3)}… ${line.slice(from, from + 2 * ROOM)}`;
  });
}

/** @param {string} text */
function sharedLength(text, other = "") {
  let length = 0;
  while (length < text.length && text[length] === other[length]) length++;
  return length;
}

byId("earlier").addEventListener("toggle", () => {
  if (byId("earlier").hasAttribute("open")) return listEarlier();
  shown = "";
  byId("drafts").replaceChildren();
});
