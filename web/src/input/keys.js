// Decides which keys are the game's and which the browser's. `state/keys.js` says what they mean.

import { closest, dialog } from "../platform/elements.js";
import { setting } from "../platform/settings.js";
import { owesAnswer } from "../state/input.js";
import { meaningOfKey } from "../state/keys.js";
import { editableRow } from "../state/row-input.js";
import { CONTROLS } from "./controls.js";

/** @import {Runner} from "../loop/runner.js" */

/** How far each arrow moves the focus among the sent pegs. @type {Record<string, number | undefined>} */
const ARROWS = { arrowleft: -1, arrowright: 1, arrowup: -4, arrowdown: 4 };
const NAMED_KEYS = ["enter", "escape", "backspace", "delete", ...Object.keys(ARROWS)];

// Enter presses a button that the player went to on purpose. One that merely still has the focus,
// after a click or while digits are typed, must not swallow the Enter that sends the row.
let leftFocused = new WeakSet();

/** @param {Runner} runner */
export function listenToKeys(runner) {
  addEventListener("pointerdown", ({ target }) => {
    const control = closest(target, CONTROLS);
    if (control) leftFocused.add(control);
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab" && !dialog.open) leftFocused = new WeakSet();
    const isTheBrowsers = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
    if (!isTheBrowsers) handleKey(event, runner);
  });
}

/** @type {(event: KeyboardEvent, runner: Runner) => void} */
function handleKey(event, { state, act }) {
  const key = { name: nameOf(event), isShifted: event.shiftKey };
  const focus = document.activeElement ?? document.body;
  const arrow = ARROWS[key.name];
  const hasRow = editableRow(state()) !== null;

  // A held Enter would press whatever gets the focus next, and Space would scroll the board away.
  const isHeldEnter = key.name === "enter" && event.repeat;
  const isIdleSpace = key.name === " " && hasRow && !focus.matches(CONTROLS);
  if (isHeldEnter || isIdleSpace) return event.preventDefault();
  if (arrow && focus.matches("button.cell")) {
    event.preventDefault();
    return moveFocusAmongPegs(arrow);
  }
  if (!mayBeOurs(key.name, focus)) return;
  // A key that is ahead of its screen is held, and must not also act on the screen that is leaving.
  const isAhead = owesAnswer(state());
  if (!isAhead && (!meaningOfKey(state(), key) || isInField(key.name, focus))) return;

  event.preventDefault();
  if (event.repeat && !arrow) return;
  if (hasRow || isAhead || key.name === "escape") leftFocused.add(focus);
  act({ type: "key", key });
}

/** @type {(name: string, focus: Element) => boolean} */
function mayBeOurs(name, focus) {
  if (name.length === 1) return name !== " " && setting("shortcuts") !== "off";
  const isOnChosenControl =
    focus.matches(CONTROLS) && !focus.matches(".hole") && !leftFocused.has(focus);
  return NAMED_KEYS.includes(name) && !(name === "enter" && isOnChosenControl);
}

/** @type {(name: string, focus: Element) => boolean} */
const isInField = (name, focus) => name !== "escape" && focus.matches("input, select, textarea");

/** The key's place counts too: on AZERTY's top row, without Num Lock, or in another script.
 * @param {KeyboardEvent} event */
function nameOf({ key, code }) {
  const digit = /^(\d)$/.exec(key) ?? /^(?:Digit|Numpad)(\d)$/.exec(code);
  if (digit) return digit[1];
  const isBeyondLatin = key.length === 1 && key > "\u024f";
  return (isBeyondLatin ? code.replace("Key", "") : key).toLowerCase();
}

/** With the pencil on, each sent peg is a button. The current row counts as the one after the last.
 * @param {number} step */
export function moveFocusAmongPegs(step) {
  const pegs = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("button.cell")]);
  const focused = pegs.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  pegs[(focused < 0 ? pegs.length : focused) + step]?.focus();
}
