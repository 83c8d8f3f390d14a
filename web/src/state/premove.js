// The premove: the row as the player has edited it, and at most one CHECK, until Python has saved
// them. It names its round and turn, so Python plays it once, however many tabs send it.

/** @import {CurrentRow} from "../protocol.js" */
/** @import {EditedRow} from "./state.js" */

/** `sent` is the row before this one, while its CHECK is unanswered.
 * @typedef {CurrentRow & {sent?: number[] | null}} ShownRow */

/** @type {(premove: EditedRow, row: CurrentRow | null) => boolean} */
export function isForRow(premove, row) {
  if (!row || JSON.stringify(row.opens) !== JSON.stringify(premove.opens)) return false;
  return premove.turn === (premove.sent ? row.turn + 1 : row.turn);
}

/** @param {EditedRow | null} premove */
export const hasPeg = (premove) => Boolean(premove && (premove.sent || premove.pegs.some(Boolean)));

/** The row as the player sees it. @type {(row: CurrentRow, premove: EditedRow | null) => ShownRow} */
export function withPremove(row, premove) {
  if (!premove || !isForRow(premove, row)) return row;
  const { turn, pegs, selected, sent } = premove;
  return { ...row, turn, pegs, selected, sent };
}

/** What is left of the premove once Python has saved an earlier state of it, or all of it.
 * @type {(premove: EditedRow | null, saved: EditedRow | null) => EditedRow | null} */
export function stillUnsaved(premove, saved) {
  if (!premove || premove === saved) return null;
  return saved?.sent ? { ...premove, sent: null } : premove;
}
