// Hands a tree of Python's nodes to Preact. `mastermind/page/protocol/nodes.py` describes them.

import { listHandlers, meansOf } from "../input/controls.js";
import { setting } from "../platform/settings.js";
import { controlOf } from "../state/controls.js";
import { isDisabled } from "../state/input.js";
import { h } from "./dom.js";

/** @import {Node} from "../protocol.js" */
/** @import {Drawn} from "./dom.js" */
/** @import {Scene} from "./scene.js" */

/** What the page draws itself, where a node names it.
 * @typedef {(scene: Scene, attrs: any, children: Drawn[]) => Drawn} Part */

/** @type {(nodes: (Node | null)[], scene: Scene) => Drawn[]} */
export function elements(nodes, scene) {
  return nodes.map((node, place) => node && element(node, place, scene));
}

/** @type {(node: Node, place: number, scene: Scene) => Drawn} */
function element(node, place, scene) {
  const [selector, { sends, effect, types, shows, ...attrs }, content] = node;
  const inside = typeof content === "string" ? content : elements(content, scene);
  if (selector in scene.parts) return scene.parts[selector](scene, attrs, [...inside]);
  // With its hook in its key, one control never turns into another under a finger or the focus.
  const key = `${place} ${selector} ${attrs["data-testid"]}`;
  return h(selector, { key, ...attrs, ...behavior(node, scene) }, inside);
}

/** The handlers of a control. An effect is carried out inside the tap, as browsers require.
 * @type {(node: Node, scene: Scene) => Record<string, unknown>} */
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
