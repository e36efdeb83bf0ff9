/**
 * The shapes that modules share. Those that come from Python are made in py/wordsquare/web/.
 * A cell is an index: row * (columns + 1) + column, counted from 0.
 *
 * @typedef {[direction: string, start: number, stride: number, length: number] | [direction: string, cells: number[]]} Match
 *
 * @typedef {object} List
 * @property {string[]} words
 * @property {number[]} counts
 * @property {number[]} capped The places of the words whose search stopped early.
 * @property {number} shown How many words, from the first, are in the mask.
 * @property {number} likely How many words, from the first, are not thought to be there by chance.
 * @property {Record<number, Match[]>} matches Of a shown word, only those that are marked.
 * @property {Record<number, Match[]>} every All the matches of the words that have some unmarked.
 * @property {Record<number, number>} chosen The number of the one match that the user lets count, or 0 for none.
 * @property {number[]} wild The places of the words that have a wildcard.
 *
 * @typedef {object} Solved
 * @property {number} rows
 * @property {number} columns
 * @property {string} cells One character to a cell, which `lower` and `capitals` spell out.
 * @property {Record<string, string>} lower
 * @property {Record<string, string>} capitals
 * @property {string} mask
 * @property {List} listed
 * @property {boolean} hasUnusedList
 * @property {boolean} listFits Whether enough of the list is found for it to be this grid's.
 * @property {boolean} listIsInGrid Whether the list came with the grid's text.
 * @property {string} bareNote What was read, in words that give nothing away.
 * @property {{line: number, text: string, couldBeWord: boolean}[]} skipped
 * @property {string} rival What to call a reading that came a close second, if one did.
 * @property {number} puzzles
 * @property {string} title The puzzle's own, if it has one.
 * @property {boolean} hasLostRows
 * @property {string} progress How far the row that is being typed has come, if one is.
 * @property {{doubts: Record<number, string[]>, check: string, notes: string[]} | null} scan If the grid is a picture's.
 *
 * @typedef {object} Near
 * @property {number} word
 * @property {string} sentence
 * @property {Match} match
 * @property {boolean} likely
 * @property {number[]} differs The cells that have another letter.
 * @property {[row: number, column: number, letter: string][]} mend What would put the word there, if changing letters is enough.
 * @property {string} change The same in words.
 *
 * @typedef {object} Verdict
 * @property {string} line
 * @property {string} but What the headline adds, if there are faults.
 * @property {{heading: string, places: number[]}[]} faults Those of listed words.
 * @property {{word: string, masked: string, count: number, matches: Match[]}[]} rude
 * @property {string} directions
 *
 * @typedef {{verdict: Verdict, message: string | null, spellings: Record<number, string>}} Review With the spellings of the missing words' near matches.
 *
 * @typedef {object} Details
 * @property {string} mask
 * @property {List["matches"]} matches Those of the listed words, which come late if they are many.
 * @property {List["every"]} every
 * @property {List} discovered
 * @property {boolean} discovers
 * @property {Near[]} near
 * @property {string} unused
 * @property {string | null} longest
 * @property {[word: string, place: string][]} key The lines of the printed key.
 * @property {string} report
 * @property {string[]} notes
 *
 * @typedef {{directions: string, once: boolean, wrap: boolean, bend: boolean, discover: boolean, strict: boolean, puzzle: number, language: string, shortest: number}} Rules
 * @typedef {{grid: string, words: string, options: Rules & {hide: boolean, encoding: string, title: string, choose: [word: string, number: number][]}}} Puzzle
 * @typedef {{name: string, text: string}} Dictionary
 *
 * @typedef {[x: number, y: number]} Point
 * @typedef {[left: number, top: number, right: number, bottom: number]} Area As shares of a picture.
 * @typedef {{cells: string[][], corners: Point[][], doubts: unknown[], notes: string[]}} Scan As in scan.py.
 * @typedef {{key: string, scan: Scan}} Photo Where a puzzle's picture is kept, and what was read in it.
 *
 * @typedef {{match: Match, kind: "match" | "near" | "near possible" | "differs" | "fault" | "hint", pen: number, isLit: boolean}} Outline
 * @typedef {object} Scene What a board shows.
 * @property {number} rows
 * @property {number} columns
 * @property {(cell: number) => boolean} isMarked
 * @property {(cell: number) => string} text
 * @property {Outline[]} outlines
 * @property {Record<number, string[]>} [doubts] The cells that may have been misread, each with what it could be.
 */
export {};
