// Handles the player's taps, keys, edits of the row and links. Input is normally played at once.
// While Python is still answering earlier input, new input is held in a queue, and is played in
// order on the screen that the answer brings.

import { built, knownLink, say } from "../platform/built.js";
import { controlsOf, destroys, onlyControl, screenOf } from "./controls.js";
import { isAccident } from "./double-press.js";
import { LOADING, pendingPressFor, shownView, unansweredLink, withEarlyPress } from "./early.js";
import { meaningOfKey } from "./keys.js";
import { isForRow } from "./premove.js";
import { check, editableRow, editRow } from "./row-input.js";
import { isSame } from "./same.js";
import { andThen, isUp, withToast } from "./state.js";

/** @import {GameEvent} from "../protocol.js" */
/** @import {Control} from "./controls.js" */
/** @import {Means} from "./double-press.js" */
/** @import {Key} from "./keys.js" */
/** @import {Edit} from "./row.js" */
/** @import {Change, State} from "./state.js" */

/**
 * Something that the player did. The type "event" is for an event that comes from no button on the
 * screen, but from going back, from a drop-down list or from the outcome of an effect.
 * @typedef {(
 *   | {type: "tap", control: Control, by: Means}
 *   | {type: "check", by: Means}
 *   | Edit
 *   | {type: "key", key: Key}
 *   | {type: "link", link: string}
 *   | {type: "event", event: GameEvent}
 * )} Act
 */

/**
 * The time, the date and the random bytes that the runner adds to each act. If the act begins a
 * round, that round uses this date and these random bytes.
 * @typedef {{at: number, date: string, entropy: string}} Stamp `at` is in milliseconds.
 */

/**
 * An act with its stamp. A held tap also has `wasHookUnique`, which says whether the tapped control
 * was the only one on its screen with that hook (`data-testid`).
 * @typedef {Act & Stamp & {wasHookUnique?: boolean}} Input
 */

/** @type {Control} */
const CHECK = { hook: "check", label: "" };

/**
 * Returns whether Python is running and is about to change the screen. New input must then be held,
 * because the player means it for the next screen.
 * @param {State} state
 */
export function owesAnswer(state) {
  const { engine, presses, premove, view } = state;
  if (!isUp(state)) return false;
  if (engine.phase === "catching_up" || presses.length > 0) return true;
  if (!premove) return false;
  // An edit of the row normally holds nothing up. With the pencil on it does, because only Python
  // knows whether that edit turns the pencil off.
  return Boolean(premove.sent || view.row?.is_pencil_on) || !isForRow(premove, view.row);
}

/** @type {(state: State, input: Input) => Change} */
export function receive(state, input) {
  const isBehindOthers = state.held.length > 0 && shownView(state).name !== LOADING;
  if (!owesAnswer(state) && !isBehindOthers) return play(state, input);
  const hook = input.type === "tap" ? input.control.hook : undefined;
  const wasHookUnique = onlyControl(shownView(state), hook) !== undefined;
  return [{ ...state, held: [...state.held, { ...input, wasHookUnique }] }, []];
}

/** Plays the held input in order. Stops early if one of the presses has to wait for Python.
 * @type {(state: State) => Change} */
export function playHeld(state) {
  const [first, ...rest] = state.held;
  if (!first || owesAnswer(state) || shownView(state).name === LOADING) return [state, []];
  // The premove has room for one CHECK. So while a dead worker is being replaced, a second CHECK
  // stays in the queue.
  const isCheck = first.type === "check" || (first.type === "key" && first.key.name === "enter");
  if (isCheck && state.premove?.sent) return [state, []];
  return andThen(play({ ...state, held: rest }, first), playHeld);
}

/** @type {(state: State, input: Input) => Change} */
function play(state, input) {
  const afterOtherInput = { ...state, lastPress: null };
  switch (input.type) {
    case "tap":
      return tap(state, input);
    case "check":
      return pressUnlessAccident(state, input, CHECK);
    case "key":
      return pressKey(state, input);
    case "link":
      return [followLink(afterOtherInput, input.link), []];
    case "event":
      return [send(afterOtherInput, input.event), []];
    default:
      return editRow(afterOtherInput, input);
  }
}

/** @type {(state: State, input: Input & {type: "tap"}) => Change} */
function tap(state, input) {
  const { control, wasHookUnique } = input;
  if (wasHookUnique === undefined) {
    return pressControl({ ...state, lastPress: pressOf(state, input, control) }, control);
  }
  const target = targetOfHeldTap(state, control, wasHookUnique);
  return target ? pressUnlessAccident(state, input, target) : [state, []];
}

/**
 * Returns the control that a held tap should press, if any. The screen may have changed since the
 * tap was made.
 *
 * The first choice is a control that sends the same event. The second is the one with the same hook
 * (`data-testid`): for example, a tap on the menu's Hard goes to the daily's Hard. The second
 * choice is never a control that destroys something.
 * @type {(state: State, tapped: Control, wasHookUnique: boolean) => Control | undefined}
 */
function targetOfHeldTap(state, tapped, wasHookUnique) {
  const view = shownView(state);
  const same = controlsOf(view).find(({ sends }) => isSame(sends, tapped.sends));
  if (same) return same;
  const successor = wasHookUnique ? onlyControl(view, tapped.hook) : undefined;
  return successor && !destroys(successor) ? successor : undefined;
}

/** @type {(state: State, input: Input & {type: "key"}) => Change} */
function pressKey(state, input) {
  const meaning = meaningOfKey(state, input.key);
  if (!meaning) return [state, []];
  if (meaning.type === "move_focus") return [state, [meaning]];
  if (input.key.name === "enter") {
    const control = meaning.type === "tap" ? meaning.control : CHECK;
    return pressUnlessAccident(state, { ...input, by: "key" }, control);
  }
  const afterOtherInput = { ...state, lastPress: null };
  if (meaning.type === "tap") return pressControl(afterOtherInput, meaning.control);
  return play(afterOtherInput, { ...input, ...meaning });
}

/** @typedef {Stamp & {by: Means, control?: Control}} PressInput */

/** @type {(state: State, input: PressInput, control: Control) => Change} */
function pressUnlessAccident(state, input, control) {
  const press = pressOf(state, input, control);
  if (isAccident(state.lastPress, press)) return [state, []];
  const pressed = { ...state, lastPress: press };
  return control === CHECK ? check(pressed, input) : pressControl(pressed, control);
}

/**
 * @type {(state: State, input: PressInput, target: Control) => import("./double-press.js").Press}
 */
function pressOf(state, { at, by, control }, target) {
  const tapped = (control ?? target).hook;
  return { at, by, tapped, hook: target.hook, screen: screenOf(shownView(state)) };
}

/** @type {(state: State, control: Control) => Change} */
function pressControl(state, control) {
  const { sends, effect, label, shows } = control;
  if (effect) return [state, [effect]];
  if (!sends) return [state, []];
  // A keyboard shortcut can still reach a disabled button, so tell the player why nothing happens.
  if (isDisabled(state, control)) return withToast(state, say("loading"));
  return [send(state, sends, label, shows), []];
}

/**
 * Returns whether a control is disabled. Until Python is ready, a board's controls are, because
 * pressing one would replace the row with the loading screen. Back still works, and so do the
 * buttons for dialogs that the build drew.
 * @type {(state: State, control: {sends?: GameEvent, shows?: string}) => boolean}
 */
export function isDisabled(state, { sends, shows = "" }) {
  if (state.engine.phase === "ready" || editableRow(state) === null) return false;
  return sends?.type !== "back" && !(shows in built.overlays);
}

/** @type {(state: State, link: string) => State} */
function followLink(state, link) {
  const known = knownLink(link);
  // After a reload, the same link is both in the address and among the stored presses. It must not
  // be followed twice.
  if (!known || unansweredLink({ ...state, held: [] }) === link) return state;
  return send(state, { type: "follow", link }, known.coming, known.screen);
}

/** @type {(state: State, event: GameEvent, coming?: string, name?: string) => State} */
function send(state, event, coming, name) {
  const press = pendingPressFor(state, event, coming, name);
  const withoutToast = { ...state, toast: "" };
  if (!isUp(state)) return withEarlyPress(withoutToast, press);
  return { ...withoutToast, presses: [...state.presses, press] };
}
