// What a key means on the screen in view. `input/keys.js` decides which keys get this far.

import { controlsOf } from "./controls.js";
import { shownView } from "./early.js";
import { editableRow } from "./row-input.js";

/** @import {Act} from "./input.js" */
/** @import {ShownRow} from "./premove.js" */
/** @import {State} from "./state.js" */

/** The name is in lower case, such as "3", "p" or "arrowleft".
 * @typedef {{name: string, isShifted?: boolean}} Key */

/** A control may name a key that presses it. The other keys are for the row.
 * @type {(state: State, key: Key) => Act | {type: "move_focus", pegs: number} | null} */
export function meaningOfKey(state, key) {
  const control = controlsOf(shownView(state)).find(({ shortcut }) => shortcut === key.name);
  if (control) return { type: "tap", control, by: "key" };
  const row = editableRow(state);
  if (!row) return null;
  // With the pencil on, the up arrow leads from the row to the pegs that were sent.
  if (key.name === "arrowup" && row.has_pencil) {
    return { type: "move_focus", pegs: -row.pegs.length };
  }
  return meaningOnRow(row, key);
}

/** @type {(row: ShownRow, key: Key) => Act | null} */
function meaningOnRow(row, { name, isShifted }) {
  switch (name) {
    case "enter":
      return { type: "check", by: "key" };
    case "backspace":
    case "delete":
      return { type: name };
    case "arrowleft":
      return toHole(row, row.selected - 1, isShifted);
    case "arrowright":
      return toHole(row, row.selected + 1, isShifted);
    default: {
      const color = Number(name);
      return color >= 1 && color <= row.colors ? { type: "place", color } : null;
    }
  }
}

/** Shift takes the selected peg along. @type {(row: ShownRow, hole: number, isShifted?: boolean) => Act} */
function toHole(row, hole, isShifted) {
  if (isShifted && hole in row.pegs) return { type: "swap", source: row.selected, target: hole };
  return { type: "select", hole };
}
