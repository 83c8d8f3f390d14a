// Handles edits of the current row, and CHECK. They go into the premove (see `premove.js`), so a
// peg shows without waiting for Python.

import { say } from "../platform/built.js";
import { shownView } from "./early.js";
import { withPremove } from "./premove.js";
import { edited } from "./row.js";
import { announcing, isUp, withToast } from "./state.js";

/** @import {Effect, Premove} from "../protocol.js" */
/** @import {Stamp} from "./input.js" */
/** @import {ShownRow} from "./premove.js" */
/** @import {Edit} from "./row.js" */
/** @import {Change, State} from "./state.js" */

/** @type {Effect} */
const PEG_SOUND = { type: "sound", pitches: [440] };

/**
 * Returns the row that the player can edit. Returns null if the screen has no such row, if a dialog
 * is open, or if the last guess has been sent.
 * @type {(state: State) => ShownRow | null}
 */
export function editableRow(state) {
  const { row, dialog } = shownView(state);
  if (!row || dialog) return null;
  const shown = withPremove(row, state.premove);
  return shown.turn <= shown.turns ? shown : null;
}

/** @type {(state: State, edit: Edit & Stamp) => Change} */
export function editRow(state, edit) {
  const row = editableRow(state);
  if (!row) return [state, []];
  const [change, sentence] = edited(row, edit);
  const sounds = edit.type === "place" ? [PEG_SOUND] : [];
  return [withChangedRow(state, row, change, edit), [...announcing(sentence), ...sounds]];
}

/** @type {(state: State, stamp: Stamp) => Change} */
export function check(state, stamp) {
  const row = editableRow(state);
  if (!row) return [state, []];
  if (row.sent) return row.pegs.some(Boolean) ? withToast(state, say("second_check")) : [state, []];
  if (row.pegs.includes(0)) return withToast(state, say("incomplete"));
  const nextRow = { turn: row.turn + 1, pegs: row.pegs.map(() => 0), selected: 0, sent: row.pegs };
  return [
    withChangedRow(state, row, nextRow, stamp),
    announcing(isUp(state) ? "" : say("move_kept")),
  ];
}

/** @type {(state: State, row: ShownRow, change: Partial<Premove>, stamp: Stamp) => State} */
function withChangedRow(state, { opens, turn, pegs, selected, sent }, change, stamp) {
  if (!opens) return state;
  // Keep the date and the random bytes of the first edit. If the round has not begun yet, Python
  // makes its secret from them.
  const { date, entropy } = state.premove ?? stamp;
  const premove = {
    opens,
    date,
    entropy,
    turn,
    pegs,
    selected,
    sent,
    path: state.presses,
    ...change,
  };
  return { ...state, premove, toast: "" };
}
