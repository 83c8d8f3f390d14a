// Works out what a key does on the current screen. `input/keys.js` has already filtered out the
// keys that belong to the browser.

import { controlsOf } from "./controls.js";
import { shownView } from "./early.js";
import { editableRow } from "./row-input.js";

/** @import {Act} from "./input.js" */
/** @import {ShownRow} from "./premove.js" */
/** @import {State} from "./state.js" */

/**
 * A pressed key. Its name is in lower case, such as "3", "p" or "arrowleft".
 * @typedef {{name: string, isShifted?: boolean}} Key
 */

/**
 * Returns what the key does, or null if it does nothing. A control that has the key as its shortcut
 * comes first. Otherwise the key acts on the current row.
 * @type {(state: State, key: Key) => Act | {type: "move_focus", pegs: number} | null}
 */
export function meaningOfKey(state, key) {
  const control = controlsOf(shownView(state)).find(({ shortcut }) => shortcut === key.name);
  if (control) return { type: "tap", control, by: "key" };
  const row = editableRow(state);
  if (!row) return null;
  // With the pencil on, the up arrow moves the focus from the current row to the guess above it.
  if (key.name === "arrowup" && row.is_pencil_on) {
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

/**
 * Returns the act for an arrow key: select `hole`, or with Shift swap the selected peg into it.
 * @type {(row: ShownRow, hole: number, isShifted?: boolean) => Act}
 */
function toHole(row, hole, isShifted) {
  if (isShifted && hole in row.pegs) return { type: "swap", source: row.selected, target: hole };
  return { type: "select", hole };
}
