// What the board and the lists show, worked out from the answer and from what the user points at.
/** @import { Details, List, Match, Outline, Scene, Solved } from "../types.js" */
/** @import { Row } from "./wordlist.js" */
import { plural } from "../dom.js";
import { cellsOf, cornersOf, describe, describeCell, describeCount, holds } from "./matches.js";

/** @typedef {{list: List, place: number, nth?: number} | {cell: number} | undefined} Focus A word, one of its matches, or a cell. */

const PENS = 6;
const MOST_NAMED = 12;
/** @type {List} */
export const NO_WORDS = {
  words: [],
  counts: [],
  capped: [],
  shown: 0,
  likely: 0,
  matches: {},
  every: {},
  chosen: {},
  wild: [],
};

/**
 * Whether the focus is on this word and, if one is named, takes in this match of it.
 * @param {Focus} focus @param {List | undefined} list @param {number} place @param {number} [nth]
 */
export const isOn = (focus, list, place, nth) =>
  Boolean(
    focus &&
      "list" in focus &&
      focus.list === list &&
      focus.place === place &&
      (nth ?? focus.nth) === (focus.nth ?? nth),
  );

/** The whole answer. */
export class View {
  /** While the verdict is open: the places of the listed words that it faults, and the rude words. @type {Set<number>} */
  faulty = new Set();
  rude = NO_WORDS;
  isUnmasked = false;

  /** @param {Solved} solved @param {Details} [details] @param {List} discovered */
  constructor(solved, details, discovered = NO_WORDS) {
    this.solved = solved;
    this.mask = details?.mask ?? solved.mask;
    this.listed = { ...solved.listed, ...(details && { matches: details.matches, every: details.every }) };
    this.discovered = discovered;
    this.near = details?.near ?? [];
    /** The list whose words are in the mask. */
    this.main = this.listed.words.length ? this.listed : this.discovered;
    this.characters = /[\ud800-\udfff]/.test(solved.cells) ? Array.from(solved.cells) : solved.cells;
  }

  /** @param {Focus} focus @returns {Scene} */
  scene(focus) {
    const { rows, columns, lower, capitals } = this.solved;
    const isMarked = (/** @type {number} */ cell) => this.isMarked(cell);
    const text = (/** @type {number} */ cell) => (isMarked(cell) ? capitals : lower)[this.characters[cell]];
    return { rows, columns, isMarked, text, outlines: this.outlines(focus), doubts: this.solved.scan?.doubts };
  }

  /** @param {number} cell */
  isMarked(cell) {
    return this.mask[cell] === "1";
  }

  /** @param {Focus} focus */
  outlines(focus) {
    /** @type {Outline[]} */
    const outlines = [];
    for (const list of [this.listed, this.discovered, this.rude]) {
      for (const [key, marked] of Object.entries(list.matches)) {
        const place = Number(key);
        const isFocus = isOn(focus, list, place);
        // An outline spells a rude word out, so it waits to be asked for as well.
        const isFault =
          list === this.rude ? isFocus || this.isUnmasked : list === this.listed && this.faulty.has(place);
        if (place >= list.shown && !isFocus && !isFault) continue;
        for (const [nth, match] of (isFault || isFocus ? this.all(list, place) : marked).entries()) {
          const isLit = focus && "cell" in focus ? holds(match, focus.cell) : isOn(focus, list, place, nth);
          const isMarked =
            place < list.shown && (!list.every[place] || marked.some((one) => String(one) === String(match)));
          if (isMarked || !isFault)
            outlines.push({
              match,
              kind: isMarked || place >= list.shown ? "match" : "near possible",
              pen: place % PENS,
              isLit,
            });
          if (isFault) outlines.push({ match, kind: "fault", pen: 0, isLit: focus ? isLit : true });
        }
      }
    }
    for (const [at, { word, match, likely, differs }] of this.near.entries()) {
      const isLit = isOn(focus, this.listed, word);
      if (!isLit && this.near[at - 1]?.word === word) continue;
      const look = { pen: 0, isLit: isLit || (!focus && this.faulty.has(word)) };
      outlines.push({ ...look, match, kind: likely ? "near" : "near possible" });
      for (const cell of differs) outlines.push({ ...look, match: ["", [cell]], kind: "differs" });
    }
    return outlines;
  }

  /** @param {List} list @param {number} place @returns {Omit<Row, "isChosen">} */
  row(list, place, isChosen = false) {
    const [word, first] = [list.words[place], list.matches[place]?.[0]];
    const near = list === this.listed && this.near.find((near) => near.word === place);
    const isMissing = !list.counts[place] && !list.capped.includes(place);
    const isExtra = list === this.discovered;
    const isChance = isExtra && place >= list.likely;
    const drop = { label: "✕", name: `${word} is not a word`, isNarrow: true };
    const where = first
      ? this.#describe(list, place, first)
      : near
        ? `${near.likely ? "nearly" : "possibly"}: ${describe(near.match, this.solved.columns)}`
        : "";
    return {
      word,
      count: isChance ? "by chance?" : describeCount(list, place),
      place: list.chosen[place] === 0 ? "not marked" : list.chosen[place] ? `only ${where}` : where,
      kind: isMissing ? "missing" : place < list.shown ? `pen-${place % PENS}` : "extra",
      action: isExtra ? { label: "Add", name: `Add ${word} to the list` } : isMissing || isChosen ? drop : undefined,
    };
  }

  /** The sentence under the board. @param {Focus} focus */
  detail(focus) {
    if (!focus && this.solved.scan) return "Tap a word to see it, or a letter to mend it.";
    if (!focus) return "Point at a word or a cell to see its matches. Drag along letters to add a word.";
    if ("cell" in focus) {
      const { words, matches, shown } = this.main;
      const through = Object.entries(matches).filter(
        ([place, all]) => +place < shown && all.some((m) => holds(m, focus.cell)),
      );
      const names = through.map(([place]) => words[+place]);
      const otherwise = this.isMarked(focus.cell) ? "in a word" : "unused";
      return `${this.cellName(focus.cell)}${this.letterAt(focus.cell) ? `, ${names.length ? `in ${some(names, ", ")}` : otherwise}` : ""}.`;
    }
    const { list, place, nth } = focus;
    if (nth !== undefined) {
      const of = `match ${nth + 1} of ${list.counts[place].toLocaleString("en")}`;
      return `${list.words[place]}: ${of}, at ${this.#describe(list, place, this.all(list, place)[nth], true)}.`;
    }
    const places = this.all(list, place)
      .slice(0, MOST_NAMED + 1)
      .map((match) => this.#describe(list, place, match, true));
    const hints =
      list === this.listed ? this.near.filter(({ word }) => word === place).map(({ sentence }) => sentence) : [];
    if (hints.length) return hints.join(" ");
    // The picker knows a match by its number.
    const numbered = places.length > 1 ? places.map((where, at) => `(${at + 1})\u00a0${where}`) : places;
    return `${list.words[place]}: ${describeCount(list, place)}${places.length ? `, at ${some(numbered, "; ")}` : ""}.`;
  }

  /** Where a match is and, if the word has a wildcard, what it reads. @param {List} list @param {number} place @param {Match} match */
  #describe(list, place, match, isInSentence = false) {
    const where = describe(match, this.solved.columns);
    if (!list.wild.includes(place)) return where;
    const reads = cellsOf(match)
      .map((cell) => this.letterAt(cell))
      .join("");
    return isInSentence ? `${where}, reading ${reads}` : `${reads}, ${where}`;
  }

  /** A word's matches, marked or not. @param {List} list @param {number} place */
  all(list, place) {
    return list.every[place] ?? list.matches[place] ?? [];
  }

  /** How many matches of a word the user can choose among. @param {List} list @param {number} place */
  choices(list, place) {
    return place < list.shown ? this.all(list, place).length : 0;
  }

  /** How many of a word's matches can be stepped through. @param {List} list @param {number} place */
  steps(list, place) {
    return this.all(list, place).length;
  }

  /** The cells to scroll to for a word. @param {List} list @param {number} place @returns {number[]} */
  cornersOf(list, place, nth = 0) {
    const match =
      this.all(list, place)[nth] ?? this.near.find(({ word }) => list === this.listed && word === place)?.match;
    return match ? cornersOf(match) : [];
  }

  /** Names the missing words, which a long list could have scrolled out of sight. */
  missing() {
    const { words, counts, capped } = this.listed;
    const names = [];
    for (let place = 0; place < words.length && names.length <= MOST_NAMED; place++) {
      if (!counts[place] && !capped.includes(place)) names.push(words[place].slice(0, 40));
    }
    return names.length ? `Not found: ${some(names, ", ")}` : "";
  }

  /** @param {string} but What must be said beside a success. */
  summary(but) {
    const { counts, shown, capped } = this.main;
    if (this.main !== this.listed) return `No list: ${plural(shown, "likely word")} discovered`;
    const found = counts.reduce((sum, count) => sum + (count ? 1 : 0), 0);
    const stopped = capped.length ? `; the search was capped for ${plural(capped.length, "word")}` : "";
    const doubted = this.solved.skipped.filter(({ couldBeWord }) => couldBeWord).length;
    if (doubted)
      return `Found ${found.toLocaleString("en")} of ${plural(shown, "word")}, and skipped ${plural(doubted, "line")} that could be more${stopped}`;
    if (found === shown) return (found === 1 ? "Found the word" : `Found all ${plural(found, "word")}`) + but + stopped;
    return `Found ${found.toLocaleString("en")} of ${plural(shown, "word")}${stopped}`;
  }

  /** @param {number} cell */
  letterAt(cell) {
    return this.solved.capitals[this.characters[cell]];
  }

  /** @param {number} cell */
  cellName(cell) {
    return `${describeCell(cell, this.solved.columns).replace("r", "R")}: ${this.letterAt(cell) || "a hole"}`;
  }
}

/** @param {string[]} items @param {string} separator */
const some = (items, separator) =>
  items.slice(0, MOST_NAMED).join(separator) + (items.length > MOST_NAMED ? " and more" : "");
