// The keyboard. Keys act on a running round whenever its current row is on screen, and a control
// may name a key that presses it.

import { backspace, remove, select, swap } from "../loop/row.js";
import { setting } from "../platform/settings.js";
import { CONTROLS } from "./controls.js";

/** @import {Actions} from "./actions.js" */

/** @type {Record<string, number | undefined>} */
const STEPS = { arrowleft: -1, arrowright: 1, arrowup: -4, arrowdown: 4 };

// Enter presses a button that the player went to on purpose. One that merely still has the focus,
// after a click or while digits are typed, must not swallow the Enter that sends the row.
let leftFocused = new WeakSet();

/** @param {Actions} act */
export function listenToKeys(act) {
  addEventListener("pointerdown", ({ target }) => {
    const control = target instanceof Element && target.closest(CONTROLS);
    if (control) leftFocused.add(control);
  });

  addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, isComposing, repeat } = event;
    if (key === "Tab" && !isInDialog()) leftFocused = new WeakSet();
    if (key === "Tab" || ctrlKey || metaKey || altKey || isComposing) return;
    const isPress = key === "Enter" || key === " ";
    const command = commandFor(event, act);
    const mustWait = act.mustWait();
    // A key that is ahead of its screen must not also act on the one that is leaving.
    const isAhead = mustWait && (isPress || key.startsWith("Arrow"));
    if (command || isAhead || (key === "Enter" && repeat)) event.preventDefault();
    // A held Enter would press whatever gets the focus next.
    if (repeat && !key.startsWith("Arrow")) return;
    if (!mustWait) return command?.();
    act.inTurn(() => (commandFor(event, act) ?? (() => isPress && focused().click()))());
  });
}

const focused = () => /** @type {HTMLElement} */ (document.activeElement ?? document.body);
const isInDialog = () => document.querySelector("dialog[open]") !== null;

const isBoardInSight = () =>
  [...document.querySelectorAll(".current, .check")].some((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });

/** The key's place counts too: on AZERTY's top row, without Num Lock, or in another script.
 * @param {KeyboardEvent} event */
function nameOf({ key, code }) {
  const digit = /^(\d)$/.exec(key) ?? /^(?:Digit|Numpad)(\d)$/.exec(code);
  const isOtherScript = key.length === 1 && key > "\u024f";
  return digit?.[1] ?? (isOtherScript ? code.replace("Key", "") : key).toLowerCase();
}

/** @type {(event: KeyboardEvent, act: Actions) => (() => void) | undefined} */
function commandFor(event, act) {
  const [name, target, row] = [nameOf(event), focused(), act.current()];
  const scope = document.querySelector("dialog[open]") ?? document;
  const control = scope.querySelector(`[data-shortcut="${CSS.escape(name)}"]`);
  if (name === "escape" && control instanceof HTMLElement) return () => control.click();
  if (isInDialog() || (row && !isBoardInSight()) || target.matches("input, select, textarea"))
    return;
  const isChosen = target.matches(CONTROLS) && !target.matches(".hole") && !leftFocused.has(target);
  if (name === "enter" && isChosen) return;
  // Space would scroll the board away, and a second Enter would press the result's main button.
  if (row && name === " ") return target.matches(CONTROLS) ? undefined : () => {};
  if (name === "enter" && !row && act.hasJustChecked()) return () => {};
  if (name.length === 1 && setting("shortcuts") === "off") return;
  const walk = walkAmongPegs(name, target);
  const command =
    control instanceof HTMLElement ? () => control.click() : rowCommand(name, event.shiftKey, act);
  if (walk || !command) return walk;
  return () => {
    if (row) leftFocused.add(target);
    command();
  };
}

/** With the pencil on, the up arrow goes to the sent pegs, and all four arrows move among them.
 * @type {(name: string, target: HTMLElement) => (() => void) | undefined} */
function walkAmongPegs(name, target) {
  const pegs = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("button.cell")]);
  const [step, at] = [STEPS[name], pegs.indexOf(target)];
  if (!step || pegs.length === 0 || (at < 0 && name !== "arrowup")) return;
  return () => pegs[(at < 0 ? pegs.length : at) + step]?.focus();
}

/** @type {(name: string, isShifted: boolean, act: Actions) => (() => void) | undefined} */
function rowCommand(name, isShifted, act) {
  const row = act.current();
  if (!row) return;
  if (row.palette[Number(name) - 1]) return () => act.pick(Number(name));
  if (name === "enter") return act.check;
  if (name === "backspace") return () => act.edit(backspace);
  if (name === "delete") return () => act.edit(remove);
  if (name !== "arrowleft" && name !== "arrowright") return;
  const target = row.selected + Number(STEPS[name]);
  if (!isShifted) return () => act.edit(select(target));
  return () => target in row.pegs && act.edit(swap(row.selected, target));
}
