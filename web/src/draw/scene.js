// From the shell's state to all that the page is drawn from.

import { storageTrouble } from "../platform/storage.js";
import { shownView, WAITING, whatIsComing } from "../state/early.js";
import { isDisabled } from "../state/input.js";
import { withPremove } from "../state/premove.js";
import { PARTS } from "./parts.js";

/** @import {Effect, GameEvent, View} from "../protocol.js" */
/** @import {Act} from "../state/input.js" */
/** @import {State} from "../state/state.js" */

/**
 * @typedef {object} Scene
 * @property {View} view
 * @property {import("../state/premove.js").ShownRow | null} row
 * @property {"loading" | "ready" | "failed"} engine
 * @property {number} downloaded In percent.
 * @property {string} coming What the waiting screen waits for.
 * @property {string} hint
 * @property {string[]} notices Those that stand beside any other message.
 * @property {string | null} status A notice on Python's start, which takes a caption's place.
 * @property {(event: GameEvent) => boolean} isDisabled
 * @property {(act: Act) => void} act
 * @property {(effect: Effect, control: EventTarget | null) => void} pressEffect
 * @property {Record<string, import("./tree.js").Part>} parts
 */

/** @type {(state: State, act: Scene["act"], pressEffect: Scene["pressEffect"]) => Scene} */
export function sceneOf(state, act, pressEffect) {
  const view = shownView(state);
  const { phase, downloaded } = state.engine;
  return {
    view,
    row: view.row && withPremove(view.row, state.premove),
    engine: phase === "ready" || phase === "failed" ? phase : "loading",
    downloaded,
    coming: whatIsComing(state),
    hint: state.hint,
    notices: noticesOf(state, view),
    status: statusOf(state, view),
    isDisabled: (event) => isDisabled(state, event),
    act,
    pressEffect,
    parts: PARTS,
  };
}

/** @type {(state: State, view: View) => string[]} */
function noticesOf({ isSiteGone, dismissed }, view) {
  // These have buttons, and the waiting screen has none that could overwrite the press that waits.
  if (view.name === WAITING) return [];
  const names = [isSiteGone ? "gone" : "", storageTrouble()];
  return names.filter((name) => name && !dismissed.includes(name));
}

/** @type {(state: State, view: View) => string | null} */
function statusOf({ engine, premove, hint }, view) {
  if (engine.phase === "ready" || engine.phase === "failed") return engine.failure;
  if (premove?.sent && !hint) return "waiting";
  return view.name === WAITING ? "loading" : null;
}
