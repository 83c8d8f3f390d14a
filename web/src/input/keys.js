// Listens to the keyboard, and decides which keys the game handles and which are left to the
// browser. `state/keys.js` works out what the game's keys do.

import { closest, dialog } from "../platform/elements.js";
import { setting } from "../platform/settings.js";
import { owesAnswer } from "../state/input.js";
import { meaningOfKey } from "../state/keys.js";
import { editableRow } from "../state/row-input.js";
import { CONTROLS } from "./controls.js";

/** @import {Runner} from "../loop/runner.js" */

/**
 * How many pegs each arrow key moves the focus by, among the pegs of the earlier guesses.
 * @type {Record<string, number | undefined>}
 */
const ARROWS = { arrowleft: -1, arrowright: 1, arrowup: -4, arrowdown: 4 };
const NAMED_KEYS = ["enter", "escape", "backspace", "delete", ...Object.keys(ARROWS)];

// The controls that have the focus only by chance: they were clicked, or had it while the player
// typed pegs. On these, Enter sends the row. On a control that the player reached with Tab, Enter
// presses that control as usual.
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

  // Block two defaults. An Enter that is held down would press whatever gets the focus next, and
  // Space would scroll the board out of view.
  const isHeldEnter = key.name === "enter" && event.repeat;
  const isIdleSpace = key.name === " " && hasRow && !focus.matches(CONTROLS);
  if (isHeldEnter || isIdleSpace) return event.preventDefault();
  if (arrow && focus.matches("button.cell")) {
    event.preventDefault();
    return moveFocusAmongPegs(arrow);
  }
  if (!mayBeOurs(key.name, focus)) return;
  // While Python is answering, a key is queued for the next screen. So it is taken even if it means
  // nothing on this screen, and the browser must not act on it.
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

/**
 * Returns the key's name in lower case. The physical key is used where the character would not do:
 * for digits on a French keyboard or without Num Lock, and for letters that are not Latin.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  const digit = /^(\d)$/.exec(key) ?? /^(?:Digit|Numpad)(\d)$/.exec(code);
  if (digit) return digit[1];
  const isBeyondLatin = key.length === 1 && key > "\u024f";
  return (isBeyondLatin ? code.replace("Key", "") : key).toLowerCase();
}

/**
 * Moves the focus by `step` pegs among the earlier guesses, whose pegs are buttons while the pencil
 * is on. If none of them has the focus, the count starts just after the last peg.
 * @param {number} step
 */
export function moveFocusAmongPegs(step) {
  const pegs = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("button.cell")]);
  const focused = pegs.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  pegs[(focused < 0 ? pegs.length : focused) + step]?.focus();
}
