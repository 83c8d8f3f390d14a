// A scene is the one argument that the drawing functions need. It bundles the state, the screen and
// the row to show, and the callbacks for the player's input.

import { shownView } from "../state/early.js";
import { withPremove } from "../state/premove.js";
import { PARTS } from "./parts.js";

/** @import {Effect, View} from "../protocol.js" */
/** @import {Act} from "../state/input.js" */
/** @import {State} from "../state/state.js" */

/**
 * @typedef {object} Scene
 * @property {State} state
 * @property {View} view The screen to show. Before Python is ready, it can differ from
 *   `state.view`.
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
