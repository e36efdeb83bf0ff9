// The user's dictionaries. Each tab chooses its own, and choosing another deletes none.
/** @import { Dictionary } from "../types.js" */
import { byId } from "../dom.js";
import { BUILT_IN, form, setDictionary } from "../input/form.js";
import { shelfRow } from "./shelf.js";
import { askToPersist, pin, pinned, read, readAll, write } from "./storage.js";

/** The key that is in use until the user has chosen one. */
const FIRST = "dictionary";
let current = "";
let hasChosen = false;

/** @param {any} record @returns {Dictionary} */
const asDictionary = (record) => (record ? { name: String(record.name), text: String(record.text) } : BUILT_IN);

/** @param {string} key @param {Dictionary} dictionary */
function use(key, dictionary) {
  current = key;
  pin("dictionary", { key });
  setDictionary(dictionary);
  form.onChange("dictionary");
  listDictionaries();
}

/** @param {string} key @param {Dictionary} dictionary */
function choose(key, dictionary) {
  hasChosen = true;
  write({ "last-dictionary": { key } });
  use(key, dictionary);
}

/** A file takes the place of an earlier one of its name. @param {Dictionary} dictionary */
export function addDictionary(dictionary) {
  const key = `dictionary-${dictionary.name}`;
  write({ [key]: dictionary });
  askToPersist();
  choose(key, dictionary);
}

export async function resumeDictionary() {
  const last = await read("last-dictionary");
  const { key } = last ? (pinned("dictionary") ?? last) : { key: FIRST };
  const record = key && (await read(key));
  if (hasChosen) return;
  if (record) use(key, asDictionary(record));
  else pin("dictionary", { key: "" });
}

export async function listDictionaries() {
  if (!byId("options").hasAttribute("open")) return;
  const others = [...(await readAll("dictionary"))].filter(([key]) => key !== current);
  const rows = others.map(([key, record]) =>
    shelfRow({
      title: `Use ${record.name}`,
      detail: "A dictionary that you opened earlier",
      open: () => choose(key, asDictionary(record)),
      keys: async () => [key],
    }),
  );
  byId("dictionaries").replaceChildren(...rows);
}

byId("built-in").addEventListener("click", () => choose("", BUILT_IN));
byId("options").addEventListener("toggle", listDictionaries);
