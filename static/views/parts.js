// The pieces that views are made of. Whatever is put into a template stays text.
/** @import { State } from "../state/store.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { setFold } from "../input/choices.js";

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  redo: "m15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13",
  close: "M6 6l12 12M18 6 6 18",
  previous: "m14.5 5-7 7 7 7",
  next: "m9.5 5 7 7-7 7",
  tick: "m5 12.5 4.5 4.5L19 7.5",
  find: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13Zm4.7-1.8L20 20",
  hide: "M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6Zm9 2.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5ZM4.5 20 19.5 4",
  crop: "M7 3v14h14M3 7h14v14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/**
 * `once` is for a button that gives its place to another, which the second click of a double click must not press.
 * @param {unknown} label @param {() => unknown} action
 * @param {{id?: string, kind?: string, name?: string, once?: boolean, isOn?: boolean, isOff?: boolean}} look
 */
export function button(label, action, { id, kind, name, once, isOn, isOff } = {}) {
  const press = (/** @type {MouseEvent} */ { detail }) => isOff || (once && detail > 1) || action();
  return html`<button id=${id ?? nothing} class=${kind ?? nothing} aria-label=${name ?? nothing} title=${name ?? nothing}
    aria-pressed=${isOn ?? nothing} aria-disabled=${isOff || nothing} @click=${press}>${label}</button>`;
}

/** @param {keyof typeof ICONS} picture @param {string} name @param {() => unknown} action @param {Parameters<typeof button>[2]} look */
export const iconButton = (picture, name, action, look = {}) =>
  button(icon(picture), action, { kind: "round", name, ...look });

/** @param {State} state @param {string} id @param {unknown} summary @param {unknown} content */
export function fold({ folds }, id, summary, content) {
  const onToggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) => setFold(id, target.open);
  return html`<details id=${id} ?open=${folds.includes(id)} @toggle=${onToggle}><summary>${summary}</summary>${content}</details>`;
}

/** @param {(value: string) => unknown} action */
export const withValue =
  (action) =>
  (/** @type {{target: HTMLInputElement}} */ { target }) =>
    action(target.value);

/**
 * @param {string} id @param {string} name @param {[value: string | number, label: string][]} choices
 * @param {string | number} chosen @param {(value: string) => unknown} action
 */
export function select(id, name, choices, chosen, action) {
  const options = choices.map(
    ([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
  );
  return html`<select id=${id} aria-label=${name} autocomplete="off" @change=${withValue(action)}>${options}</select>`;
}

/** @param {string} label @param {string} id @param {string} name */
export const upload = (label, id, name) =>
  html`<span class="upload quiet">${label}<input id=${id} type="file" aria-label=${name}></span>`;

/** @template T @param {T | false | 0 | "" | undefined | null} value @param {(value: T) => unknown} view */
export const when = (value, view) => (value ? view(value) : nothing);
