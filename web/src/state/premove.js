// Helpers for the premove. The premove is the current row as the player has edited it, with at most
// one CHECK, for as long as Python has not saved them. It names its round and its turn, so Python
// plays it only once, even if several tabs send it.

import { isSame } from "./same.js";

/** @import {CurrentRow} from "../protocol.js" */
/** @import {StoredPremove} from "./state.js" */

/**
 * The current row as the page shows it. `sent` has the pegs of the previous row while that row's
 * CHECK is waiting for Python's feedback.
 * @typedef {CurrentRow & {sent?: number[] | null}} ShownRow
 */

/** @type {(premove: StoredPremove, row: CurrentRow | null) => boolean} */
export function isForRow(premove, row) {
  if (!row || !isSame(row.opens, premove.opens)) return false;
  return premove.turn === (premove.sent ? row.turn + 1 : row.turn);
}

/** @param {StoredPremove | null} premove */
export const hasPeg = (premove) => Boolean(premove && (premove.sent || premove.pegs.some(Boolean)));

/**
 * Returns Python's row with the player's unsaved edits applied, if they belong to that row.
 * @type {(row: CurrentRow, premove: StoredPremove | null) => ShownRow}
 */
export function withPremove(row, premove) {
  return premove && isForRow(premove, row) ? { ...row, ...premove } : row;
}

/**
 * Returns the part of the premove that is still unsaved after Python has saved `saved`. That is
 * null unless the player went on editing while Python was answering.
 * @type {(premove: StoredPremove | null, saved: StoredPremove | null) => StoredPremove | null}
 */
export function stillUnsaved(premove, saved) {
  if (!premove || premove === saved) return null;
  return saved?.sent ? { ...premove, sent: null } : premove;
}
