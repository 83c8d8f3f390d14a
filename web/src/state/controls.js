// Finds controls among the nodes of a view, so that a key or a held tap needs no page to look at.

import { built } from "../platform/built.js";

/** @import {Effect, GameEvent, Node, View} from "../protocol.js" */

/**
 * @typedef {object} Control
 * @property {GameEvent} [sends]
 * @property {Effect} [effect]
 * @property {string} [shows] The name of the built screen or dialog to which it leads.
 * @property {string} [hook]
 * @property {string} [shortcut] The key that presses it.
 * @property {string} label Its first text.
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

/** Those that can be pressed: a dialog covers the rest. @param {View} view */
export function controlsOf({ dialog, screen }) {
  return (dialog ? [dialog] : [...screen, ...Object.values(built.notices)]).flatMap(controlsIn);
}

/** The control with this hook, if no other has it.
 * @type {(view: View, hook: string | undefined) => Control | undefined} */
export function onlyControl(view, hook) {
  const alike = controlsOf(view).filter((control) => hook && control.hook === hook);
  return alike.length === 1 ? alike[0] : undefined;
}

/** @param {Control} control */
export const destroys = ({ sends }) => built.destructive.includes(sends?.type ?? "");

/** Tells one screen or dialog from another. @param {View} view */
export const screenOf = ({ name, dialog }) => `${name} ${dialog?.[1].key ?? ""}`;
