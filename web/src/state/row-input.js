// Input on the current row. It changes the premove, so a peg shows without waiting for Python.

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

/** Null under a dialog, and once the last row has been sent. @type {(state: State) => ShownRow | null} */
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
  // The first edit's date and entropy stay, since they decide the secret of a round yet to begin.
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
