// The shape of a view, as `mastermind/page/` writes it. A cached view is drawn only while this
// file's hash is the one it was stored with, so change this file whenever the shape changes.

/**
 * @typedef {{pegs: number[], selected: number, marks: string[]}} Draft
 * @typedef {{guess: number[], dark: number, light: number, label: string}} Row
 * @typedef {{guess: string[], secret: string[], text: string}} Credit
 *
 * @typedef {object} Result
 * @property {"won" | "lost"} status
 * @property {number} score
 * @property {number[]} secret
 * @property {string} secretLabel
 * @property {string} headline
 * @property {string} again
 * @property {string} note
 * @property {{text: string, link: string} | null} share
 * @property {Credit[]} credits One for each row.
 *
 * @typedef {object} Board
 * @property {string} ticket
 * @property {string} level
 * @property {string} title
 * @property {string} caption
 * @property {string} heading
 * @property {number} colors
 * @property {number} turn
 * @property {number} turns
 * @property {number} worth
 * @property {Row[]} rows
 * @property {string} [giveUp] What giving up would mean.
 * @property {Draft} [draft] While the round runs.
 * @property {Result} [result] Once it has ended.
 *
 * @typedef {object} Choice
 * @property {string} level
 * @property {string} name
 * @property {number} colors
 * @property {string} facts
 * @property {string} top
 * @property {{begun: boolean, state: string}} daily
 *
 * @typedef {object} Menu
 * @property {Choice[]} levels
 * @property {string} today The date that the daily states are for.
 * @property {boolean} locked A level press would resume a round instead of starting one.
 * @property {{id: string, label: string}[]} paused
 *
 * @typedef {{best: number, menu: Menu, board: Board | null}} View
 *
 * @typedef {{guesses: number, wins: number, share: number, label: string}} Bar
 * @typedef {{id: string, title: string, date: string, outcome: string}} PastRound
 *
 * @typedef {object} Statistics
 * @property {number} played
 * @property {number} won
 * @property {number} dailyStreak
 * @property {string[]} scopes All levels, then each; `values` and `charts` follow this order.
 * @property {{name: string, values: number[]}[]} figures
 * @property {Bar[][]} charts
 * @property {{label: string, rounds: PastRound[]}[]} pages
 * @property {string} warning
 * @property {{points: {skill: number, label: string}[], slots: number, text: string}} [skill]
 *
 * @typedef {{pegs: number[], label: string}} Code
 *
 * @typedef {object} Turn
 * @property {Row} row
 * @property {number} left
 * @property {number[]} beads How many stand for the codes before, and for those left.
 * @property {string} counts
 * @property {Code[]} few
 * @property {number} skill
 * @property {number} luck
 * @property {string} remark
 * @property {Code & {caption: string}} [better]
 *
 * @typedef {object} Review Its parts arrive in this order.
 * @property {Turn[]} [turns]
 * @property {{takeaway: string, skill?: number, luck?: number, weakest?: number}} [summary]
 * @property {{text: string, rows: Row[]}} [coach]
 *
 * @typedef {object} FirstViews
 * @property {Record<string, string>} text
 * @property {View} view
 * @property {number} largestFile In bytes.
 * @property {Record<string, Record<string, {board: Board, spoken: string}>>} boards
 * @property {{secret: number[], secretLabel: string, row: Row}} example
 *
 * @typedef {{type: string, [field: string]: any}} GameEvent
 */

export {};
