// The shape of a view, as `mastermind/page/view.py` writes it. A cached view is drawn only while
// this file's hash is the one it was stored with, so change this file whenever the shape changes.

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
 * @property {string} note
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
 * @property {Draft} [draft] While the round runs.
 * @property {Result} [result] Once it has ended.
 *
 * @typedef {object} Choice
 * @property {string} level
 * @property {string} name
 * @property {number} colors
 * @property {string} facts
 * @property {string} top
 *
 * @typedef {object} Menu
 * @property {Choice[]} levels
 * @property {boolean} locked A level press would resume a round instead of starting one.
 * @property {{id: string, label: string}[]} paused
 *
 * @typedef {{best: number, menu: Menu, board: Board | null}} View
 *
 * @typedef {object} FirstViews
 * @property {Record<string, string>} text
 * @property {View} view
 * @property {Record<string, Record<string, {board: Board, spoken: string}>>} boards
 * @property {{secret: number[], secretLabel: string, row: Row}} example
 *
 * @typedef {{type: string, [field: string]: any}} GameEvent
 */

export {};
