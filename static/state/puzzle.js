// A puzzle, and all that belongs to it. Stored and shared ones come from outside, so only the right shapes are taken.
/** @import { Book, Choice, Kept, Options, Photo, Puzzle, Question } from "../types.js" */
import sample from "../sample.json";

export const LANGUAGES = {
  auto: "Automatic",
  en: "English",
  es: "Spanish",
  fr: "French",
  de: "German",
  it: "Italian",
  pt: "Portuguese",
  nl: "Dutch",
  pl: "Polish",
  cs: "Czech",
  ru: "Russian",
};
export const [LEAST_SHORTEST, LONGEST_TITLE] = [3, 200];
const [SHORTEST, MOST_CHOICES] = [4, 500];

const isText = (/** @type {unknown} */ value) => typeof value === "string";
const text = (/** @type {unknown} */ value) => (isText(value) ? value : "");
/** As a text area would have it. */
export const asTyped = (/** @type {unknown} */ value) => text(value).replace(/\r\n?/g, "\n");
/** @param {any} list @param {(item: any) => boolean} test @returns {any[]} */
const those = (list, test) => (Array.isArray(list) ? list.filter(test) : []);
/** @param {any} list @param {(item: any) => boolean} test */
const all = (list, test, length = list?.length) => Array.isArray(list) && list.length === length && list.every(test);
const isCount = (/** @type {any} */ value) => Number.isSafeInteger(value) && value >= 0;
const isPlace = (/** @type {any} */ pair) => all(pair, isCount, 2);

export const BLANK = asPuzzle({});
export const SAMPLE = asPuzzle(sample);

/** @param {any} data @returns {Options} */
function asOptions(data) {
  const isChoice = (/** @type {any} */ pair) =>
    /^.+$/.test(text(pair?.[0])) && (isCount(pair[1]) || (all(pair[1], isPlace) && pair[1].length > 0));
  return {
    directions: text(data.directions).match(/^[1-9]{1,9}$/)?.[0] ?? "5",
    once: data.once === true,
    wrap: data.wrap === true,
    bend: data.bend === true,
    discover: data.discover === true,
    strict: data.strict === true,
    hide: data.hide === true,
    puzzle: (isCount(data.puzzle) && data.puzzle) || 1,
    language: Object.keys(LANGUAGES).includes(data.language) ? data.language : "auto",
    shortest: isCount(data.shortest) ? Math.max(LEAST_SHORTEST, data.shortest) : SHORTEST,
    encoding: text(data.encoding),
    title: text(data.title).slice(0, LONGEST_TITLE),
    choose: those(data.choose, isChoice)
      .slice(-MOST_CHOICES)
      .map((pair) => /** @type {Choice} */ ([pair[0], pair[1]])),
  };
}

/** What a link can hold. @param {any} data @returns {Puzzle} */
export function asPuzzle(data) {
  const [grid, words] = [asTyped(data?.grid), asTyped(data?.words)];
  return { grid, words, options: asOptions(data?.options ?? {}), hints: [], done: [], changed: [] };
}

/** What a draft can hold. @param {any} data @returns {Puzzle} */
export function asKeptPuzzle(data) {
  const others = Object.entries(data?.others ?? {}).map(([at, one]) => [at, asKeptPuzzle({ ...one, others: {} })]);
  return {
    ...asPuzzle(data),
    hints: those(data?.hints, (pair) => isText(pair?.[0]) && [0, 1, 2, 3].includes(pair[1])),
    done: those(data?.done, isText),
    changed: those(data?.changed, isCount),
    origin: isText(data?.origin?.grid) && all(data.origin.notes, isText) ? data.origin : undefined,
    dictionary: asKept(data?.dictionary, "dictionary"),
    photo: asPhoto(data?.photo),
    book: asBook(data?.book),
    others: others.length ? Object.fromEntries(others) : undefined,
  };
}

/** @param {any} data @param {string} prefix @returns {Kept | undefined} */
function asKept(data, prefix) {
  return text(data?.key).startsWith(prefix) ? { key: data.key, name: text(data.name) } : undefined;
}

/** @param {any} data @returns {Book | undefined} */
function asBook(data) {
  const kept = asKept(data, "book-");
  if (!kept || !isCount(data.number) || !isCount(data.count)) return undefined;
  return { ...kept, number: data.number, count: data.count, isExact: data.isExact === true, fault: text(data.fault) };
}

/** @param {any} data @returns {Photo | undefined} */
function asPhoto(data) {
  const { cells, corners, doubts, notes } = data?.scan ?? {};
  const [rows, columns] = [cells?.length, cells?.[0]?.length];
  const isCell = (/** @type {any} */ doubt) =>
    isPlace(doubt?.slice?.(0, 2)) && isText(cells[doubt[0] - 1]?.[doubt[1] - 1]);
  const isSound =
    text(data?.key).startsWith("picture-") &&
    columns > 0 &&
    all(cells, (row) => all(row, isText, columns)) &&
    all(corners, (row) => all(row, (point) => all(point, Number.isFinite, 2), columns + 1), rows + 1) &&
    all(doubts, (doubt) => isCell(doubt) && all(doubt[2], isText) && doubt.length === 3) &&
    all(notes, isText);
  if (!isSound) return undefined;
  const area = all(data.unread?.area, Number.isFinite, 4) ? data.unread.area : undefined;
  const unread = data.unread ? { grid: text(data.unread.grid), area } : undefined;
  return { key: data.key, scan: { cells, corners, doubts, notes }, unread };
}

/** @param {Puzzle} puzzle */
export const isEmpty = ({ grid, words, book }) => !book && !/\S/.test(grid) && !/\S/.test(words);

/** @param {Puzzle} puzzle */
export const isWorthKeeping = (puzzle) =>
  !isEmpty(puzzle) && (puzzle.grid !== SAMPLE.grid || puzzle.words !== SAMPLE.words);

/** Which of its book's puzzles this is. @param {Puzzle} puzzle */
export const numberOf = ({ book, options }) => book?.number ?? options.puzzle;

/** @param {Puzzle} puzzle @returns {Question} */
export function questionOf({ grid, words, options, photo, dictionary }, isTyping = false) {
  const { hide, encoding, title, ...rules } = options;
  const scan = photo ? JSON.stringify(photo.scan) : "";
  return { id: String(Math.random()), grid, words, rules: JSON.stringify(rules), scan, isTyping, dictionary };
}

/** @param {Question} one @param {Question} other */
export const areAlike = (one, other) =>
  /** @type {const} */ (["grid", "words", "rules", "scan"]).every((part) => one[part] === other[part]) &&
  one.dictionary?.key === other.dictionary?.key;
