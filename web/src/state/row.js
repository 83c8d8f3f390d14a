// Applies an edit, such as placing a peg, to the current row. This is the only rule of the game
// that is written in both JavaScript and Python. `tests/shell/test_row.py` checks that it agrees
// with `mastermind/game/draft.py`.

import { built, say } from "../platform/built.js";

/**
 * @typedef {{pegs: number[], selected: number}} Row `selected` is the index of a hole, counting
 *   from 0. In `pegs`, 0 stands for an empty hole.
 */

/**
 * @typedef {(
 *   | {type: "place", color: number, hole?: number}
 *   | {type: "select", hole: number}
 *   | {type: "delete"}
 *   | {type: "backspace"}
 *   | {type: "swap", source: number, target: number}
 * )} Edit
 */

/**
 * Returns the row after the edit, and a sentence about the edit for screen readers.
 * @type {(row: Row, edit: Edit) => [Row, string]}
 */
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
