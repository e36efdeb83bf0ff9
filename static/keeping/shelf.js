// A row in a list of kept things: one button opens it, and another removes it.
import { button, element } from "../dom.js";
import { read, write } from "./storage.js";

/**
 * A removed row keeps its place and offers Undo, so the second click of a double click lands on nothing.
 * @param {{title: string, detail: string, open: () => void, keys: () => Promise<string[]>}} thing
 */
export function shelfRow({ title, detail, open, keys }) {
  const opener = button("", open);
  opener.append(element("span", { dir: "auto" }, title), element("small", {}, detail));
  const remover = button("✕", remove, { "aria-label": `Remove ${title}`, class: "quiet" });
  const row = element("li", {}, opener, remover);

  function remove() {
    const removal = keys().then(async (all) => {
      const records = await Promise.all(all.map(async (key) => [key, await read(key)]));
      await write({}, all);
      return Object.fromEntries(records.filter(([, record]) => record));
    });
    const undo = button("Undo", async () => {
      await write(await removal);
      row.replaceChildren(opener, remover);
      opener.focus({ preventScroll: true });
    });
    row.replaceChildren(element("p", {}, undo, element("s", { dir: "auto" }, title)));
    undo.focus({ preventScroll: true });
  }
  return row;
}
