// Edits of the current row: the one piece of the game that exists in both languages. A property
// test holds it to `mastermind/game/draft.py`. Each edit gives the new row and what to announce.

import { built, say } from "../platform/built.js";

/** @typedef {{pegs: number[], selected: number}} Row Holes count from 0, and 0 is no peg. */
/** @typedef {(row: Row) => [Row, string]} Edit */

/** @type {(color: number, at?: number) => Edit} */
export const place =
  (color, at) =>
  ({ pegs, selected }) => {
    const hole = at ?? selected;
    const filled = pegs.with(hole, color);
    const next = hole < pegs.length - 1 ? hole + 1 : filled.indexOf(0);
    const sentence = say("placed", { color: built.colors[color], hole: hole + 1 });
    return [{ pegs: filled, selected: next < 0 ? hole : next }, sentence];
  };

/** @type {(hole: number) => Edit} */
export const select =
  (hole) =>
  ({ pegs }) => {
    const selected = Math.max(0, Math.min(pegs.length - 1, hole));
    const color = built.colors[pegs[selected]];
    return [{ pegs, selected }, say("selected", { hole: selected + 1, color })];
  };

/** @type {Edit} */
export const remove = ({ pegs, selected }) => [
  { pegs: pegs.with(selected, 0), selected },
  say("cleared", { hole: selected + 1 }),
];

/** @type {Edit} */
export const backspace = ({ pegs, selected }) =>
  remove({ pegs, selected: pegs[selected] ? selected : Math.max(0, selected - 1) });

/** @type {(source: number, target: number) => Edit} */
export const swap =
  (source, target) =>
  ({ pegs }) => [
    { pegs: pegs.with(source, pegs[target]).with(target, pegs[source]), selected: target },
    say("swapped", { source: source + 1, target: target + 1 }),
  ];
