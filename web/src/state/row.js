// Edits of the current row: the one piece of the game that exists in both languages. A property
// test holds it to `mastermind/game/draft.py`.

import { built, say } from "../platform/built.js";

/** @typedef {{pegs: number[], selected: number}} Row Holes count from 0, and 0 is no peg. */

/**
 * @typedef {(
 *   | {type: "place", color: number, hole?: number}
 *   | {type: "select", hole: number}
 *   | {type: "delete"}
 *   | {type: "backspace"}
 *   | {type: "swap", source: number, target: number}
 * )} Edit
 */

/** The new row, and what to announce. @type {(row: Row, edit: Edit) => [Row, string]} */
export function edited({ pegs, selected }, edit) {
  switch (edit.type) {
    case "place":
      return place(pegs, edit.hole ?? selected, edit.color);
    case "select":
      return select(pegs, Math.max(0, Math.min(pegs.length - 1, edit.hole)));
    case "delete":
      return clear(pegs, selected);
    case "backspace":
      return clear(pegs, pegs[selected] ? selected : Math.max(0, selected - 1));
    case "swap":
      return swap(pegs, edit.source, edit.target);
  }
}

/** @type {(pegs: number[], hole: number, color: number) => [Row, string]} */
function place(pegs, hole, color) {
  const filled = pegs.with(hole, color);
  const next = hole < pegs.length - 1 ? hole + 1 : filled.indexOf(0);
  const sentence = say("placed", { color: built.colors[color], hole: hole + 1 });
  return [{ pegs: filled, selected: next < 0 ? hole : next }, sentence];
}

/** @type {(pegs: number[], hole: number) => [Row, string]} */
function select(pegs, hole) {
  const sentence = say("selected", { hole: hole + 1, color: built.colors[pegs[hole]] });
  return [{ pegs, selected: hole }, sentence];
}

/** @type {(pegs: number[], hole: number) => [Row, string]} */
function clear(pegs, hole) {
  return [{ pegs: pegs.with(hole, 0), selected: hole }, say("cleared", { hole: hole + 1 })];
}

/** @type {(pegs: number[], source: number, target: number) => [Row, string]} */
function swap(pegs, source, target) {
  const swapped = pegs.with(source, pegs[target]).with(target, pegs[source]);
  const sentence = say("swapped", { source: source + 1, target: target + 1 });
  return [{ pegs: swapped, selected: target }, sentence];
}
