// Pictures, dictionaries and documents. Each is a record of its own, since a puzzle is written afresh at every edit.
/** @import { Kept } from "../types.js" */
import { fromBase64, toBase64 } from "../dom.js";
import { fromJpeg } from "../pixels.js";
import { askToPersist, newKey, read, readAll, write } from "./storage.js";

/**
 * Holds on to the last one that was used. It gives nothing for one that is gone or damaged.
 * @template T @param {(record: any, key: string) => T | Promise<T>} open
 */
function shelf(open) {
  /** @type {{key: string, file?: Promise<T | undefined>}} */
  let last = { key: "" };
  /** @param {string} key @param {T} [fresh] The file itself, when it has only just been kept. */
  return (key, fresh) => {
    if (last.key !== key) last = { key, file: fresh && Promise.resolve(fresh) };
    last.file ??= read(key)
      .then((record) => open(record, key))
      .catch(() => undefined);
    return last.file;
  };
}

export const pictureAt = shelf(({ jpeg }) => fromJpeg(jpeg));
export const dictionaryAt = shelf(({ name, text }, id) => ({ id, name: String(name), text: String(text) }));
export const documentAt = shelf(({ name, base64 }, id) => ({ id, name: String(name), data: fromBase64(base64) }));

/** @param {ImageBitmap} bitmap @param {string} jpeg @returns {string} Its key. */
export function keepPicture(bitmap, jpeg) {
  const key = newKey("picture");
  write({ [key]: { jpeg } });
  pictureAt(key, bitmap);
  return key;
}

/** One that is there already is not kept twice. @param {string} name @param {string} text @returns {Promise<Kept>} */
export async function keepDictionary(name, text) {
  const same = [...(await readAll("dictionary"))].find(([, one]) => one.name === name && one.text === text);
  const key = same?.[0] ?? newKey("dictionary");
  if (!same) write({ [key]: { name, text } });
  askToPersist();
  return { key, name };
}

/** @param {{id: string, name: string, data: Uint8Array<ArrayBuffer>}} file */
export async function keepDocument(file) {
  documentAt(file.id, file);
  write({ [file.id]: { name: file.name, base64: await toBase64(new Blob([file.data])) } });
}

/** The keys of the pictures and the document that a stored draft refers to. @param {any} record @returns {string[]} */
export const filesOf = (record) =>
  [record?.photo?.key, record?.book?.key, ...Object.values(record?.others ?? {}).map((one) => one?.photo?.key)].filter(
    (key) => typeof key === "string",
  );
