// The puzzle as the user has entered it: two texts, the options and a dictionary.
/** @import { Dictionary, Photo, Puzzle } from "../types.js" */
import { byId, inputById, setText } from "../dom.js";
import { known, languageName, picker, setLanguage } from "./language.js";
import { fill } from "./long.js";

const SWITCHES = /** @type {const} */ (["once", "wrap", "bend", "discover", "strict", "hide"]);
const ALL = "5";
const [LEAST_SHORTEST, SHORTEST, LONGEST_TITLE, MOST_CHOICES] = [3, 4, 80, 500];
const NO_CHOICES = { puzzle: 1, title: "", choose: /** @type {Puzzle["options"]["choose"]} */ ([]) };
/** What a new grid begins with. Adding a discovery switches `discover` on for its own grid, but a tick lasts. */
export const UNCHOSEN = { ...NO_CHOICES, discover: false };
const pad = [...byId("pad").querySelectorAll("button")];
const arrows = pad.filter((key) => key.value !== ALL);
const isOn = (/** @type {Element} */ key) => key.getAttribute("aria-pressed") === "true";

export const BUILT_IN = { name: "", text: "" };
export const texts = { grid: inputById("grid"), words: inputById("words") };
export const SAMPLE = asPuzzle({ grid: texts.grid.defaultValue, words: texts.words.defaultValue });

export const form = {
  /** @type {Dictionary} */
  dictionary: BUILT_IN,
  /** The options that have no control of their own until the answer offers one. */
  choices: { ...NO_CHOICES },
  /** How far each word has been given away, while the answer is hidden. @type {Map<string, number>} */
  hints: new Map(),
  /** The picture that the grid was read from. @type {Photo | undefined} */
  photo: undefined,
  /** Called when the user changes something, or with "puzzle" when another is shown. @type {(what: string) => void} */
  onChange: () => {},
};

/** Stored and shared puzzles come from outside, so only fields of the right type are taken. @param {any} data @returns {Puzzle} */
export function asPuzzle(data) {
  const options = data?.options ?? {};
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");
  const isChoice = (/** @type {any} */ pair) =>
    /^.+$/.test(text(pair?.[0])) && Number.isSafeInteger(pair[1]) && pair[1] >= 0;
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, options[name] === true]));
  return {
    grid: text(data?.grid),
    words: text(data?.words),
    options: /** @type {Puzzle["options"]} */ ({
      directions: text(options.directions).match(/^[1-9]{1,9}$/)?.[0] ?? ALL,
      encoding: text(options.encoding),
      ...switches,
      puzzle: Number.isInteger(options.puzzle) && options.puzzle > 0 ? options.puzzle : 1,
      language: known(options.language),
      shortest: Number.isSafeInteger(options.shortest) ? Math.max(LEAST_SHORTEST, options.shortest) : SHORTEST,
      title: text(options.title).slice(0, LONGEST_TITLE),
      choose: (Array.isArray(options.choose) ? options.choose : [])
        .filter(isChoice)
        .slice(-MOST_CHOICES)
        .map((/** @type {any} */ pair) => [pair[0], pair[1]]),
    }),
  };
}

export function readForm() {
  const chosen = arrows.filter(isOn).map((key) => key.value);
  const options = {
    directions: chosen.length === arrows.length ? ALL : chosen.sort().join(""),
    encoding: inputById("encoding").value,
    language: picker.value,
    shortest: inputById("shortest").valueAsNumber,
    ...form.choices,
    ...Object.fromEntries(SWITCHES.map((name) => [name, inputById(name).checked])),
  };
  return asPuzzle({ grid: texts.grid.value, words: texts.words.value, options });
}

/** What Python takes: the two texts, and the options that are not the page's own. @param {Puzzle} puzzle */
export function solverArguments({ grid, words, options: { hide, encoding, title, choose, ...rules } }) {
  return [grid, words, JSON.stringify(rules)];
}

/** @param {Puzzle} puzzle */
export function writeForm({ grid, words, options }) {
  fill(texts.grid, grid);
  fill(texts.words, words);
  inputById("encoding").value = options.encoding;
  setLanguage(options.language);
  inputById("shortest").value = String(options.shortest);
  form.choices = { puzzle: options.puzzle, title: options.title, choose: options.choose };
  for (const name of SWITCHES) inputById(name).checked = options[name];
  setDirections(options.directions);
}

/** @param {Dictionary} dictionary */
export function setDictionary(dictionary) {
  form.dictionary = dictionary;
  byId("built-in").hidden = !dictionary.name;
  summarise();
}

/** @param {string} digits */
function setDirections(digits) {
  for (const key of pad) key.setAttribute("aria-pressed", String(digits.includes(ALL) || digits.includes(key.value)));
  summarise();
}

/** Options are folded away, so the fold says which ones are in force. */
function summarise() {
  const shortest = Math.max(LEAST_SHORTEST, inputById("shortest").valueAsNumber || SHORTEST);
  setText(byId("dictionary-name"), form.dictionary.name || `built-in ${languageName()}`);
  setText(byId("sought"), `${form.dictionary.name || languageName()}, ${shortest} letters or more`);
  const inUse = [
    arrows.every(isOn) ? "" : arrows.map((key) => (isOn(key) ? key.textContent : "")).join(""),
    ...SWITCHES.filter((name) => name !== "hide" && inputById(name).checked),
    picker.value === "en" ? "" : languageName(),
    shortest === SHORTEST ? "" : `from ${shortest} letters`,
    form.dictionary.name,
    inputById("encoding").value,
  ];
  setText(byId("options-in-use"), inUse.filter(Boolean).join(", "));
}

for (const key of pad) {
  key.addEventListener("click", () => {
    // "All" switches between all eight and the two of the simplest puzzles. The last arrow stays on.
    const chosen = arrows.filter((arrow) => isOn(arrow) !== (arrow === key)).map((arrow) => arrow.value);
    if (key.value === ALL) setDirections(isOn(key) ? "26" : ALL);
    else if (chosen.length) setDirections(chosen.length === arrows.length ? ALL : chosen.join(""));
    form.onChange("directions");
  });
}

for (const name of ["encoding", "language", "shortest", ...SWITCHES]) {
  byId(name).addEventListener("input", () => {
    summarise();
    form.onChange(name);
  });
}

byId("discover").addEventListener("input", () => {
  UNCHOSEN.discover = inputById("discover").checked;
});
byId("change-language").addEventListener("click", () => {
  byId("options").setAttribute("open", "");
  picker.scrollIntoView({ block: "center" });
  picker.focus();
});
byId("title").addEventListener("input", () => {
  form.choices.title = inputById("title").value;
  form.onChange("title");
});
setLanguage("");
summarise();
