// The puzzle's options. They are folded away, so the fold says which are in force.
/** @import { Options } from "../types.js" */
/** @import { State } from "../state/store.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { byId } from "../dom.js";
import { setFold } from "../input/choices.js";
import { chooseEncoding } from "../input/files.js";
import { removeDictionary } from "../keeping/shelf.js";
import { edit, setOptions } from "../state/edit.js";
import { BLANK, LANGUAGES, LEAST_SHORTEST } from "../state/puzzle.js";
import { button, fold, iconButton, select, upload, when } from "./parts.js";
import { shape } from "./reading.js";

const ALL = "5";
/** As on a numeric keypad. */
const PAD = [
  ["7", "↖︎", "Up-Left"],
  ["8", "↑", "Up"],
  ["9", "↗︎", "Up-Right"],
  ["4", "←", "Left"],
  [ALL, "all", "All directions"],
  ["6", "→", "Right"],
  ["1", "↙︎", "Down-Left"],
  ["2", "↓", "Down"],
  ["3", "↘︎", "Down-Right"],
];
const ARROWS = PAD.filter(([key]) => key !== ALL);
const RULES = {
  once: "Mark each word once",
  wrap: "Wrap over the edges",
  bend: "Bend at any letter",
  discover: "Discover extras",
  strict: "Strict classic format",
};
const ENCODINGS = {
  "": "Automatic",
  "utf-8": "UTF-8",
  "utf-16-le": "UTF-16 LE",
  "utf-16-be": "UTF-16 BE",
  cp1252: "Western (Windows-1252)",
  "mac-roman": "Western (Mac Roman)",
  cp1250: "Central European (Windows-1250)",
  "iso8859-2": "Central European (ISO 8859-2)",
  cp1257: "Baltic (Windows-1257)",
  cp1251: "Cyrillic (Windows-1251)",
  "koi8-r": "Cyrillic (KOI8-R)",
  cp1253: "Greek (Windows-1253)",
  cp1254: "Turkish (Windows-1254)",
  cp1255: "Hebrew (Windows-1255)",
  cp1256: "Arabic (Windows-1256)",
  cp874: "Thai (Windows-874)",
  gb18030: "Chinese (GB 18030)",
  big5: "Chinese (Big5)",
  cp932: "Japanese (Shift JIS)",
  cp949: "Korean (EUC-KR)",
};

/** @param {string} id @param {string} name @param {string} chosen */
export const encodingPicker = (id, name, chosen) =>
  html`<label class="bar"><span>${name}</span>${select(id, name, Object.entries(ENCODINGS), chosen, chooseEncoding)}</label>`;

export function showLanguage() {
  setFold("options", true);
  requestAnimationFrame(() => {
    byId("language").scrollIntoView({ block: "center" });
    byId("language").focus();
  });
}

/** @param {State} state */
export function options(state) {
  const { options, dictionary } = state.puzzle;
  const { directions, language, shortest, encoding } = options;
  const rule = (/** @type {keyof typeof RULES} */ name) =>
    html`<label><input id=${name} type="checkbox" autocomplete="off" .checked=${live(options[name])}
      @change=${() => setOptions({ [name]: !options[name] })}>${RULES[name]}</label>`;
  const inUse = [
    directions === ALL ? "" : ARROWS.map(([key, arrow]) => (directions.includes(key) ? arrow : "")).join(""),
    ...Object.keys(RULES).filter((name) => options[/** @type {keyof Options} */ (name)]),
    language === "auto" ? "" : LANGUAGES[/** @type {keyof typeof LANGUAGES} */ (language)],
    shortest === BLANK.options.shortest ? "" : `from ${shortest} letters`,
    dictionary?.name,
    encoding,
  ];
  const detected = language === "auto" && state.shown?.details?.language;
  const languages = Object.entries({ ...LANGUAGES, ...(detected && { auto: `Automatic (${detected})` }) });
  const lengths = [...new Set([...Array.from({ length: 8 }, (_, at) => LEAST_SHORTEST + at), shortest])];
  const rare = html`<div class="rules">${rule("strict")}</div>
    ${when(!state.shown?.solved?.hasLostRows, () => shape(state))}
    ${encodingPicker("encoding", "Encoding", encoding)}`;
  const content = html`<div class="choices">
      <fieldset id="pad"><legend>Directions</legend>${pad(directions)}</fieldset>
      <fieldset class="rules"><legend>Rules</legend>${/** @type {const} */ (["once", "wrap", "bend", "discover"]).map(rule)}</fieldset>
    </div>
    <label class="bar"><span>Language</span>${select("language", "Language", languages, language, (code) => setOptions({ language: code }))}</label>
    <label class="bar"><span>Shortest to discover</span>${select(
      "shortest",
      "Shortest to discover",
      lengths.map((length) => [length, `${length} letters`]),
      shortest,
      (length) => setOptions({ shortest: +length }),
    )}</label>
    ${dictionaries(state)}
    ${fold(state, "rare", "Rarely needed", rare)}`;
  return fold(
    state,
    "options",
    html`Options <span id="options-in-use">${inUse.filter(Boolean).join(", ")}</span>`,
    content,
  );
}

/** "All" switches between all eight and the two of the simplest puzzles. The last arrow stays on. @param {string} directions */
function pad(directions) {
  const isOn = (/** @type {string} */ key) => directions.includes(ALL) || directions.includes(key);
  return PAD.map(([key, label, name]) => {
    const chosen = ARROWS.map(([one]) => one).filter((one) => isOn(one) !== (one === key));
    const next =
      key === ALL ? (isOn(ALL) ? "26" : ALL) : chosen.length === ARROWS.length ? ALL : chosen.sort().join("");
    return button(label, () => next && setOptions({ directions: next }), { name, isOn: isOn(key) });
  });
}

/** @param {State} state */
function dictionaries({ puzzle, dictionaries }) {
  const others = dictionaries.filter(({ key }) => key !== puzzle.dictionary?.key);
  const rows = others.map(({ key, name, restore }) =>
    restore
      ? html`<li class="bar"><s>${name}</s>${button("Undo", restore, { name: `Undo removing ${name}`, once: true })}</li>`
      : html`<li class="bar">${button(`Use ${name}`, () => edit({ dictionary: { key, name } }), { kind: "quiet" })}
          ${iconButton("close", `Remove ${name}`, () => removeDictionary({ key, name }), { once: true })}</li>`,
  );
  return html`<div class="bar" data-drop="dictionary">
      <span>Dictionary: <b id="dictionary-name">${puzzle.dictionary?.name ?? "built-in"}</b></span>
      ${when(puzzle.dictionary, () => button("Use built-in", () => edit({ dictionary: undefined }), { kind: "quiet" }))}
      ${upload("Open file…", "dictionary-file", "Dictionary file")}
    </div>
    <ul id="dictionaries" aria-label="Other dictionaries">${rows}</ul>`;
}
