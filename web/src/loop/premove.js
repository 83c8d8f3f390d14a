// The row as the player has edited it, and at most one CHECK, until Python has saved them. It is
// kept under one key, so it outlasts its tab. Python plays it once, however many tabs send it.

import { localDate } from "../platform/clock.js";
import { randomHex } from "../platform/hex.js";
import { kept } from "../platform/kept.js";

/** @import {CurrentRow, Premove} from "../protocol.js" */
/** @typedef {Premove & {path: import("./early.js").Step[]}} Held `path` leads to its board. */

/** @type {Held | null} */
let held = kept.premove.read() ?? null;

export const premove = () => held;

/** @param {CurrentRow} row */
const isFor = (row) => JSON.stringify(row.opens) === JSON.stringify(held?.opens);

/** The row as the player sees it.
 * @type {(row: CurrentRow) => CurrentRow & {sent?: number[] | null, isHeld?: boolean}} */
export function withPremove(row) {
  if (!held || !isFor(row) || held.turn !== row.turn + (held.sent ? 1 : 0)) return row;
  const { turn, pegs, selected, sent } = held;
  return { ...row, turn, pegs, selected, sent, isHeld: true };
}

/** @type {(row: CurrentRow, change: Partial<Premove>, path: Held["path"]) => void} */
export function hold(row, change, path) {
  const { opens, turn, pegs, selected, sent } = withPremove(row);
  if (!opens) return;
  const { date, entropy } =
    held && isFor(row) ? held : { date: localDate(), entropy: randomHex(24) };
  held = { opens, date, entropy, turn, pegs, selected, sent, path, ...change };
  kept.premove.write(held);
}

/** Python has answered this one. Any edits since then are still held. @param {Held | null} seen */
export function release(seen) {
  if (!seen || !held) return;
  if (held !== seen) held = { ...held, sent: held.sent === seen.sent ? null : held.sent };
  else held = null;
  if (!held && kept.premove.read()?.entropy === seen.entropy) kept.premove.remove();
}
