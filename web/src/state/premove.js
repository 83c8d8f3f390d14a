// The premove: the row as the player has edited it, and at most one CHECK, until Python has saved
// them. It names its round and turn, so Python plays it once, however many tabs send it.

import { isSame } from "./same.js";

/** @import {CurrentRow} from "../protocol.js" */
/** @import {StoredPremove} from "./state.js" */

/** `sent` is the row before this one, while its CHECK is unanswered.
 * @typedef {CurrentRow & {sent?: number[] | null}} ShownRow */

/** @type {(premove: StoredPremove, row: CurrentRow | null) => boolean} */
export function isForRow(premove, row) {
  if (!row || !isSame(row.opens, premove.opens)) return false;
  return premove.turn === (premove.sent ? row.turn + 1 : row.turn);
}

/** @param {StoredPremove | null} premove */
export const hasPeg = (premove) => Boolean(premove && (premove.sent || premove.pegs.some(Boolean)));

/** The row as the player sees it. @type {(row: CurrentRow, premove: StoredPremove | null) => ShownRow} */
export function withPremove(row, premove) {
  return premove && isForRow(premove, row) ? { ...row, ...premove } : row;
}

/** What is left of the premove once Python has saved an earlier state of it, or all of it.
 * @type {(premove: StoredPremove | null, saved: StoredPremove | null) => StoredPremove | null} */
export function stillUnsaved(premove, saved) {
  if (!premove || premove === saved) return null;
  return saved?.sent ? { ...premove, sent: null } : premove;
}
