// All that the page is drawn from.

import { shownView } from "../state/early.js";
import { withPremove } from "../state/premove.js";
import { PARTS } from "./parts.js";

/** @import {Effect, View} from "../protocol.js" */
/** @import {Act} from "../state/input.js" */
/** @import {State} from "../state/state.js" */

/**
 * @typedef {object} Scene
 * @property {State} state
 * @property {View} view The one on screen.
 * @property {import("../state/premove.js").ShownRow | null} row
 * @property {(act: Act) => void} act
 * @property {(effect: Effect, control: EventTarget | null) => void} carryOut
 * @property {Record<string, import("./tree.js").Part>} parts
 */

/** @type {(state: State, act: Scene["act"], carryOut: Scene["carryOut"]) => Scene} */
export function sceneOf(state, act, carryOut) {
  const view = shownView(state);
  const row = view.row && withPremove(view.row, state.premove);
  return { state, view, row, act, carryOut, parts: PARTS };
}
