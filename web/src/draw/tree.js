// Turns the tree of nodes with which Python describes a screen into Preact elements, and attaches
// their event handlers. `mastermind/page/protocol/nodes.py` defines the nodes.

import { listHandlers, meansOf } from "../input/controls.js";
import { setting } from "../platform/settings.js";
import { controlOf } from "../state/controls.js";
import { isDisabled } from "../state/input.js";
import { h } from "./dom.js";

/** @import {Node} from "../protocol.js" */
/** @import {Drawn} from "./dom.js" */
/** @import {Scene} from "./scene.js" */

/**
 * A function that draws one of the shell's own parts, such as "#toast". See `parts.js`.
 * @typedef {(scene: Scene, attrs: any, children: Drawn[]) => Drawn} Part
 */

/** @type {(nodes: (Node | null)[], scene: Scene) => Drawn[]} */
export function elements(nodes, scene) {
  return nodes.map((node, index) => node && element(node, index, scene));
}

/** @type {(node: Node, index: number, scene: Scene) => Drawn} */
function element(node, index, scene) {
  const [selector, { sends, effect, types, shows, ...attrs }, content] = node;
  const inside = typeof content === "string" ? content : elements(content, scene);
  if (selector in scene.parts) return scene.parts[selector](scene, attrs, [...inside]);
  // The key includes the `data-testid`, so that Preact never reuses one control's element for a
  // different control while the player is touching it or it has the focus.
  const key = `${index} ${selector} ${attrs["data-testid"]}`;
  return h(selector, { key, ...attrs, ...behavior(node, scene) }, inside);
}

/**
 * Returns a control's event handlers, and whether it is disabled or checked. An effect, such as
 * sharing, is carried out right in the handler, because browsers allow some only during a tap.
 * @type {(node: Node, scene: Scene) => Record<string, unknown>}
 */
function behavior(node, { state, act, carryOut }) {
  const [selector, { sends, effect, types, shows }, content] = node;
  if (selector.startsWith("select")) {
    return listHandlers((list) => {
      const option = /** @type {Node} */ (content[list.selectedIndex]);
      if (effect) carryOut(effect, list);
      else act({ type: "event", event: option[1].sends });
    });
  }
  if (effect) {
    const press = (/** @type {Event} */ event) => carryOut(effect, event.currentTarget);
    if (selector !== "input") return { onclick: press };
    if (effect.type !== "setting") return { onchange: press };
    return { onchange: press, checked: (setting(effect.name) ?? effect.default) === effect.word };
  }
  const disabled = sends && isDisabled(state, { sends, shows });
  if (types) return { disabled, onclick: () => act({ type: "key", key: { name: types } }) };
  if (!sends || selector === "option") return {};
  return {
    disabled,
    onclick: (/** @type {MouseEvent} */ click) =>
      act({ type: "tap", control: controlOf(node), by: meansOf(click) }),
  };
}
