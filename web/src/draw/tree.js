// Hands a tree of Python's nodes to Preact. `mastermind/page/nodes.py` describes them.

import { choosing } from "../input/controls.js";
import { setting } from "../platform/settings.js";
import { h } from "./dom.js";

/** @import {Effect, Node, View} from "../protocol.js" */
/** @import {Drawn} from "./dom.js" */

/**
 * All that the page is drawn from.
 * @typedef {object} Scene
 * @property {View} view
 * @property {string} hint
 * @property {string[]} notices
 * @property {number} downloaded In percent.
 * @property {import("../input/actions.js").Actions} act
 * @property {(effect: Effect, control?: EventTarget | null) => void} carryOut
 * @property {Record<string, Part>} parts
 */

/** What the page draws itself, where a node names it.
 * @typedef {(scene: Scene, attrs: any, children: Drawn[]) => Drawn} Part */

/** @type {(nodes: (Node | null)[], scene: Scene) => Drawn[]} */
export const elements = (nodes, scene) => nodes.map((node, at) => node && element(node, at, scene));

/** @type {(node: Node, place: number, scene: Scene) => Drawn} */
function element([selector, { sends, effect, ...given }, content], place, scene) {
  const inside = typeof content === "string" ? content : elements(content, scene);
  if (selector in scene.parts) return scene.parts[selector](scene, given, [...inside]);
  // By its key, one control never turns into another while it has the focus.
  /** @type {Record<string, unknown>} */
  const attrs = { key: `${place} ${selector} ${given["data-testid"]}`, ...given };
  if (effect?.type === "setting") {
    attrs.checked = (setting(effect.name) ?? effect.default) === effect.word;
  }
  /** @param {any} control */
  function press(control) {
    if (effect) scene.carryOut(effect, control);
    else if (control.options) scene.act.press(Object(content[control.selectedIndex])[1].sends);
    else if (scene.act.mustWait()) scene.act.inTurn(() => pressAgain(control));
    else scene.act.press(sends);
  }
  if (selector.startsWith("select")) Object.assign(attrs, choosing(press));
  else if ((sends || effect) && selector !== "option") {
    const type = selector === "input" ? "onchange" : "onclick";
    attrs[type] = (/** @type {Event} */ event) => press(event.currentTarget);
  }
  return h(selector, attrs, inside);
}

/** A press that was ahead of its screen goes to the control that has its hook there.
 * @param {any} control */
function pressAgain(control) {
  const successor = document.querySelector(`[data-testid="${control.dataset.testid}"]`);
  (control.isConnected ? control : successor)?.click();
}
