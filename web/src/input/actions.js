// What a player can do. Taps, keys and drags all end up here.

import { early } from "../loop/early.js";
import { hold, premove, withPremove } from "../loop/premove.js";
import { place } from "../loop/row.js";
import { say } from "../platform/built.js";
import { play } from "../platform/sound.js";

/** @import {Edit} from "../loop/row.js" */
/** @import {GameEvent, Premove} from "../protocol.js" */

const DOUBLE_PRESS_MILLISECONDS = 500;
const PEG_PITCH = 440;

/**
 * @param {import("../loop/loop.js").Loop} loop
 * @param {(words: {spoken?: string, hint?: string}) => void} tell Draws, too.
 */
export function createActions(loop, tell) {
  /** Input that came while Python was answering a press. @type {(() => void)[]} */
  const later = [];
  let lastCheck = -Infinity;

  const hasJustChecked = () => performance.now() - lastCheck < DOUBLE_PRESS_MILLISECONDS;
  /** Only Python knows whether an edit has turned the pencil off. */
  const isPencilInDoubt = () => Boolean(premove() && loop.view().row?.palette[0].sends);
  const mustWait = () => loop.isUp() && (loop.isWaiting() || isPencilInDoubt());

  /** So that quick typing acts on the screen that the last press leads to. @param {() => void} act */
  function inTurn(act) {
    if (mustWait()) later.push(act);
    else act();
  }

  /** The row that can be edited now. */
  function current() {
    const { row, dialog } = loop.view();
    const shown = row && !dialog ? withPremove(row) : undefined;
    return shown && shown.turn <= shown.turns ? shown : undefined;
  }

  /** @type {(change: Partial<Premove>, spoken: string) => void} */
  function changeRow(change, spoken) {
    const { row } = loop.view();
    if (!row || (premove()?.sent && !current()?.isHeld)) return tell({ hint: say("second_check") });
    hold(row, change, loop.path());
    early.forgetPress();
    loop.run();
    tell({ spoken, hint: "" });
  }

  /** @param {Edit} change */
  function edit(change) {
    const row = current();
    if (row) changeRow(...change(row));
  }

  /** @type {(event: GameEvent, name?: string) => void} */
  function press(event, name) {
    lastCheck = -Infinity;
    loop.press(event, name);
    tell({ hint: "" });
  }

  return {
    press,
    edit,
    current,
    inTurn,
    mustWait,
    hasJustChecked,
    catchUp() {
      while (later.length > 0 && !mustWait()) later.shift()?.();
    },
    /** With the pencil on, Python has an event for each color.
     * @type {(color: number, hole?: number) => void} */
    pick(color, hole) {
      const row = current();
      const swatch = row?.palette[color - 1];
      if (!swatch) return;
      if (swatch.sends && !row.isHeld && hole === undefined) return press(swatch.sends);
      edit(place(color, hole));
      play([PEG_PITCH]);
    },
    check() {
      const row = current();
      const isRepeat = row?.sent || hasJustChecked();
      if (!row || (isRepeat && !row.pegs.some(Boolean))) return;
      if (row.sent) return tell({ hint: say("second_check") });
      if (row.pegs.includes(0)) return tell({ hint: say("incomplete") });
      lastCheck = performance.now();
      const next = { turn: row.turn + 1, pegs: row.pegs.map(() => 0), selected: 0 };
      changeRow({ ...next, sent: row.pegs }, loop.isUp() ? "" : say("waiting"));
    },
  };
}

/** @typedef {ReturnType<typeof createActions>} Actions */
