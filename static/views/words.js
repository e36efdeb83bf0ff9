// The words, each a button that brings it up, and the box that finds any word.
/** @import { List } from "../types.js" */
/** @import { State } from "../state/store.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { describeCount } from "../board/matches.js";
import { isOneAtATime, pensOf } from "../board/scene.js";
import { plural } from "../dom.js";
import { isOn, point, seek, toggle } from "../input/choices.js";
import { addWords } from "../input/corrections.js";
import { doneOf, hintsOf, isHidden, listsOf, WHOLE_WORD } from "../state/derived.js";
import { memo, update } from "../state/store.js";
import { showLanguage } from "./options.js";
import { button, fold, icon, when, withValue } from "./parts.js";

const plain = (/** @type {string} */ text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

/** The places of a list's words that have the sought letters, by the group that each is shown in. */
const grouper = () =>
  memo(
    (
      /** @type {List} */ list,
      /** @type {Set<string>} */ done,
      /** @type {string} */ sought,
      /** @type {number[] | undefined} */ clues,
    ) => {
      /** @type {Record<"all" | "left" | "done" | "missing" | "clues" | "chance", number[]>} */
      const groups = { all: [], left: [], done: [], missing: [], clues: [], chance: [] };
      const [wanted, isClue, isCapped] = [plain(sought.trim()), new Set(clues), new Set(list.capped)];
      for (const [place, word] of list.words.entries()) {
        if (wanted && !plain(word).includes(wanted)) continue;
        if (place < list.shown && !done.has(word)) groups.all.push(place);
        if (done.has(word)) groups.done.push(place);
        else if (place >= list.likely) groups.chance.push(place);
        else if (list.counts[place] || isCapped.has(place)) groups.left.push(place);
        else groups[isClue.has(place) ? "clues" : "missing"].push(place);
      }
      return groups;
    },
  );
const groupers = { listed: grouper(), discovered: grouper() };

/** @param {State} state */
export function words(state) {
  const { shown, sought } = state;
  const { main, ...lists } = listsOf(shown);
  const groupsOf = (/** @type {"listed" | "discovered"} */ name) =>
    groupers[name](lists[name], doneOf(state), sought, shown?.details?.clues);
  const groups = groupsOf(main);
  const box = html`<label id="finder">${icon("find")}<input id="find" type="search" aria-label="Find a word" placeholder="Find any word"
    dir="auto" autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="search" .value=${live(sought)}
    @input=${withValue(seek)} @keydown=${onFindKey}></label>`;
  const doneFold = fold(
    state,
    "done",
    `${groups.done.length.toLocaleString("en")} done`,
    chips(state, main, groups.done, "done"),
  );
  const all = isHidden(state)
    ? html`${chips(state, main, groups.all, "")}${when(groups.done.length, () => doneFold)}`
    : html`${when(main === "listed", () => chips(state, main, groups.left, ""))}
        ${when(groups.missing.length, () => html`<div id="missing"><h2>Not found</h2>${chips(state, main, groups.missing, "missing")}</div>`)}
        ${when(groups.clues.length, () => html`<div id="clues"><h2>Clues</h2>${chips(state, main, groups.clues, "clue")}</div>`)}
        ${when(shown?.details?.discovers, () => discoveries(state, groupsOf("discovered")))}
        ${when(groups.done.length, () => doneFold)}`;
  return html`<div id="words-found">${all}</div>${box}`;
}

/** Enter puts a phone's keyboard away, so that the word can be seen. @param {KeyboardEvent & {target: HTMLInputElement}} event */
function onFindKey({ key, target }) {
  if (key !== "Enter") return;
  seek(target.value);
  if (matchMedia("(pointer: coarse)").matches) target.blur();
}

/** @param {State} state @param {{left: number[], chance: number[]}} groups */
function discoveries(state, { left, chance }) {
  const { discovered, main } = listsOf(state.shown);
  const { isGame, language } = state.shown?.details ?? {};
  const { dictionary, options } = state.puzzle;
  const addAll = () => addWords(discovered.words.slice(0, discovered.likely));
  const others = `${plural(chance.length, "other")}${isGame ? " on the board" : ", probably by chance"}`;
  return html`<div id="discovered">
    ${when(main === "listed" || !discovered.words.length, () => html`<h2>${discovered.likely ? "Also in the grid" : "Nothing discovered"}</h2>`)}
    ${chips(state, "discovered", left, main === "listed" ? "extra" : "")}
    ${when(chance.length, () => fold(state, "chance", others, chips(state, "discovered", chance, "extra")))}
    <p class="bar">
      ${button(`${dictionary?.name ?? language}${isGame ? "" : `, ${options.shortest} letters or more`}`, showLanguage, { id: "sought", kind: "quiet" })}
      ${when(discovered.likely && !isGame, () => button("Add all", addAll, { kind: "quiet", name: "Add all likely", once: true }))}
    </p>
  </div>`;
}

/** @param {State} state @param {"listed" | "discovered"} name @param {number[]} places @param {string} kind */
function chips(state, name, places, kind) {
  const { shown, focus, room } = state;
  if (!shown?.solved || !places.length) return nothing;
  const [list, hints, done] = [listsOf(shown)[name], hintsOf(state), doneOf(state)];
  const penOf = kind || isHidden(state) || isOneAtATime(shown) ? undefined : pensOf(shown);
  const listed = places.slice(0, room);
  // One stop for Tab, and the arrow keys go from there.
  const stop = listed.find((place) => isOn(focus, name, place)) ?? listed[0];
  const items = listed.map((place) => {
    const [word, count] = [{ list: name, place, word: list.words[place] }, list.counts[place]];
    const isTold = !isHidden(state) || hints.get(word.word) === WHOLE_WORD;
    const look = isHidden(state) ? (done.has(word.word) ? "done" : hints.get(word.word) ? "hinted" : "") : kind;
    const note = isTold && (count > 1 || list.capped.includes(place)) && !shown.details?.isGame;
    const hover = (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && !focus && point(word);
    return html`<li><button class="word ${look} ${penOf ? `pen-${penOf(place)}` : ""}" tabindex=${place === stop ? 0 : -1}
      aria-pressed=${isOn(focus, name, place)} @click=${() => toggle(word)} @pointermove=${hover}
      @pointerleave=${() => point(undefined)}><b dir="auto">${word.word}</b>${when(
        note,
        () =>
          html`<small title=${describeCount(list, place)}>×${count.toLocaleString("en")}${list.capped.includes(place) ? "+" : ""}</small>`,
      )}</button></li>`;
  });
  const more = places.length - listed.length;
  const showMore = () => update({ room: room * 3 });
  return html`<ul class="chips" @keydown=${onArrow}>${items}${when(more, () => html`<li>${button(`${more.toLocaleString("en")} more`, showMore, { kind: "quiet" })}</li>`)}</ul>`;
}

/** @param {KeyboardEvent & {currentTarget: HTMLElement, target: HTMLElement}} event */
function onArrow(event) {
  const all = /** @type {HTMLElement[]} */ ([...event.currentTarget.querySelectorAll(".word")]);
  const at = all.indexOf(event.target);
  const to = {
    ArrowRight: at + 1,
    ArrowDown: at + 1,
    ArrowLeft: at - 1,
    ArrowUp: at - 1,
    Home: 0,
    End: all.length - 1,
  }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  all[to]?.focus();
}
