// Finds the controls, such as buttons, in Python's description of a screen. This lets `update` work
// out what a key or a held tap presses without looking at the DOM.

import { built } from "../platform/built.js";

/** @import {Effect, GameEvent, Node, View} from "../protocol.js" */

/**
 * @typedef {object} Control
 * @property {GameEvent} [sends]
 * @property {Effect} [effect]
 * @property {string} [shows] The name of the built screen or dialog to which the control leads.
 * @property {string} [hook] The control's `data-testid`, a name that is the same in every language.
 * @property {string} [shortcut] The key that presses the control.
 * @property {string} label The first piece of text inside the control.
 */

/** @type {(node: Node) => Control} */
export function controlOf(node) {
  const [, { sends, effect, shows, "data-testid": hook, "data-shortcut": shortcut }] = node;
  return { sends, effect, shows, hook, shortcut, label: firstText(node) };
}

/** @type {(node: Node | null) => string} */
function firstText(node) {
  const content = node?.[2] ?? "";
  return typeof content === "string" ? content : (content.map(firstText).find(Boolean) ?? "");
}

/** @type {(node: Node | null) => Control[]} */
export function controlsIn(node) {
  if (!node) return [];
  const [, attrs, content] = node;
  if (attrs.sends || attrs.effect) return [controlOf(node)];
  return typeof content === "string" ? [] : content.flatMap(controlsIn);
}

/**
 * Returns the controls that can be pressed. If a dialog is open, only its controls can.
 * @param {View} view
 */
export function controlsOf({ dialog, screen }) {
  return (dialog ? [dialog] : [...screen, ...Object.values(built.notices)]).flatMap(controlsIn);
}

/**
 * Returns the control with this hook (`data-testid`), but only if there is exactly one.
 * @type {(view: View, hook: string | undefined) => Control | undefined}
 */
export function onlyControl(view, hook) {
  const alike = controlsOf(view).filter((control) => hook && control.hook === hook);
  return alike.length === 1 ? alike[0] : undefined;
}

/** @param {Control} control */
export const destroys = ({ sends }) => built.destructive.includes(sends?.type ?? "");

/**
 * Returns a string that identifies the screen together with any dialog that is open over it.
 * @param {View} view
 */
export const screenOf = ({ name, dialog }) => `${name} ${dialog?.[1].key ?? ""}`;
