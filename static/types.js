/**
 * The shapes that modules share. A cell is an index: row * (columns + 1) + column, counted from 0.
 *
 * What the user has:
 *
 * @typedef {"grid" | "words"} Half
 * @typedef {[x: number, y: number]} Point
 * @typedef {[left: number, top: number, right: number, bottom: number]} Area As shares of a picture.
 * @typedef {[word: string, match: number | Point[]]} Choice The cells of the match that counts, or 0 for none.
 *
 * @typedef {object} Options
 * @property {string} directions
 * @property {boolean} once
 * @property {boolean} wrap
 * @property {boolean} bend
 * @property {boolean} discover
 * @property {boolean} strict
 * @property {boolean} hide
 * @property {number} puzzle Which of those in Grid.
 * @property {string} language
 * @property {number} shortest
 * @property {string} encoding
 * @property {string} title
 * @property {Choice[]} choose
 *
 * @typedef {{cells: string[][], corners: Point[][], doubts: [number, number, string[]][], notes: string[]}} Scan
 * @typedef {{key: string, scan: Scan, unread?: {grid: string, area?: Area}}} Photo `unread` until its list is read.
 * @typedef {{key: string, name: string}} Kept A dictionary or a document in the store.
 * @typedef {Kept & {number: number, count: number, isExact: boolean, fault?: string}} Book
 *
 * @typedef {object} Puzzle
 * @property {string} grid
 * @property {string} words
 * @property {Options} options
 * @property {[word: string, step: number][]} hints How far each word is given away, while the answer is hidden.
 * @property {string[]} done
 * @property {number[]} changed The cells that repair has changed.
 * @property {{grid: string, notes: string[]}} [origin] What its document's reader said of this grid.
 * @property {Kept} [dictionary]
 * @property {Photo} [photo]
 * @property {Book} [book] The document that it is from.
 * @property {Record<number, Puzzle>} [others] The other puzzles of its book, as the user left them.
 * @property {{half: Half, formerGrid: string}} [borrowed] From the puzzle before, until its own comes.
 * @property {Partial<Record<Half, {file: File, text: string, notes: string[]}>>} [files] To read in another encoding.
 *
 * @typedef {{id: string, key: string}} Place All revisions of a puzzle share its id. An unsaved one has no key.
 * @typedef {{place: Place, puzzle: Puzzle}} Draft
 *
 * What Python answers, in py/wordsquare/web/:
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
 * @property {boolean} hasLostRows
 * @property {string} bareNote What was read, in words that give nothing away.
 * @property {{line: number, text: string, couldBeWord: boolean}[]} skipped
 * @property {string} rival What to call a reading that came a close second, if one did.
 * @property {number} puzzles
 * @property {Choice[]} chosen Those of the choices that still fit.
 * @property {string} title The puzzle's own, if it has one.
 * @property {string} progress How far the row that is being typed has come, if one is.
 * @property {{doubts: Record<number, string[]>, notes: string[]} | null} scan If the grid is a picture's.
 *
 * @typedef {object} Step One place that a word has, nearly has, or could have.
 * @property {Match} match
 * @property {"match" | "near" | "near possible" | "candidate"} kind
 * @property {string} [reads]
 * @property {string} [sentence]
 * @property {number[]} [differs] The cells that have another letter.
 * @property {[cell: number, letter: string][]} [mend] What would put the word there.
 * @property {string} [change] The same in words.
 * @property {string} [spelling] The word as the grid has it.
 *
 * @typedef {object} Details
 * @property {string} mask
 * @property {List["matches"]} matches Those of the listed words, which come late if they are many.
 * @property {List} discovered
 * @property {boolean} discovers
 * @property {boolean} isGame
 * @property {boolean} shouldBend
 * @property {Record<number, Step>} near The best near match of each missing word.
 * @property {number[]} clues The places of the entries that have candidates.
 * @property {string} unused
 * @property {number} unusedCount
 * @property {string | null} longest
 * @property {string} language
 * @property {[word: string, place: string][]} key The lines of the printed key.
 * @property {string} report
 * @property {string[]} notes
 *
 * @typedef {{kind: string, word: string, place: number, label: string, why: string, matches: Match[]}} Flaw
 * @typedef {{line: string, count: number, faults: Flaw[], remarks: string[]}} Verdict
 * @typedef {{steps: Step[], count?: number, chosen?: number, error?: string}} CloseUp `chosen` counts from 1, with 0 for none and -1 for all.
 *
 * What the page makes of both:
 *
 * @typedef {object} Question All that an answer depends on.
 * @property {string} id
 * @property {string} grid
 * @property {string} words
 * @property {string} rules
 * @property {string} scan
 * @property {boolean} isTyping Whether the last row may still be short.
 * @property {Kept} [dictionary]
 *
 * @typedef {object} Problem
 * @property {string} message
 * @property {{field: Half, line: number}} [where]
 * @property {() => void} [retry]
 * @property {(encoding: string) => void} [reread] If it is a text file that was refused.
 *
 * @typedef {object} Answer Its parts come one by one.
 * @property {Question} question
 * @property {Solved} [solved]
 * @property {Details} [details]
 * @property {{message: string | null}} [review]
 * @property {Verdict} [verdict]
 * @property {Problem} [error]
 *
 * @typedef {Answer & {puzzle: Puzzle, isKept?: boolean}} Shown
 * @typedef {{list: "listed" | "discovered" | "rude" | "typed", place: number, word: string, nth?: number}} WordFocus
 * @typedef {WordFocus | {cell: number}} Focus
 * @typedef {{title: string, line: string, count: number, from?: Puzzle}} Entry A book's puzzle in its contents.
 * @typedef {{message: string, slot: string, label?: string, run?: () => void, isError?: boolean}} Notice
 * @typedef {{picture: HTMLImageElement | ImageBitmap, area?: Area, onArea?: (area: Area) => void}} Stage
 * @typedef {{keys: string[], draft: Draft, saved: number, cover?: Cover, restore?: () => void}} Row
 * @typedef {{title: string, rows: string[][], picture?: HTMLCanvasElement}} Cover
 */
export {};
