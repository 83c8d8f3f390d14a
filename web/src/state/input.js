// What a player can do. Input is played at once, or held in order while Python owes an answer.

import { built, knownLink, say } from "../platform/built.js";
import { controlsOf, destroys, onlyControl, placeOf } from "./controls.js";
import { pendingPressFor, shownView, unansweredLink, WAITING, withEarlyPress } from "./early.js";
import { meaningOfKey } from "./keys.js";
import { isForRow } from "./premove.js";
import { check, editableRow, editRow } from "./row-input.js";
import { isSame } from "./same.js";
import { andThen, isUp, withToast } from "./state.js";

/** @import {GameEvent, View} from "../protocol.js" */
/** @import {Control} from "./controls.js" */
/** @import {Key} from "./keys.js" */
/** @import {Edit} from "./row.js" */
/** @import {Change, State} from "./state.js" */

/**
 * What the player did. An `event` comes from no control of the view: from Back, a list or an effect.
 * @typedef {(
 *   | {type: "tap", control: Control, by: Means}
 *   | {type: "check", by: Means}
 *   | Edit
 *   | {type: "key", key: Key}
 *   | {type: "link", link: string}
 *   | {type: "event", event: GameEvent}
 * )} Act
 * @typedef {"pointer" | "key" | "script"} Means
 */

/**
 * The runner adds this to each act. A round that the act begins takes the date and the entropy.
 * @typedef {{at: number, date: string, entropy: string}} Stamp `at` is in milliseconds.
 */

/**
 * What was on screen at the time of a tap.
 * @typedef {{place: string, wasHookUnique: boolean}} Aim
 */

/** @typedef {Act & Stamp & {aim?: Aim}} Input */

/** A press that was played. @typedef {{at: number, by: Means, place: string, control: Control}} Press */

const DOUBLE_PRESS_MILLISECONDS = 500;
/** @type {Control} */
const CHECK = { hook: "check", label: "" };

/** Whether the screen is about to change, so that input is meant for the next one.
 * @param {State} state */
export function owesAnswer(state) {
  const { engine, presses, premove, view } = state;
  if (!isUp(state)) return false;
  if (engine.phase === "catching_up" || presses.length > 0) return true;
  if (!premove) return false;
  // Only Python knows whether an edit turns the pencil off.
  return Boolean(premove.sent || view.row?.has_pencil) || !isForRow(premove, view.row);
}

/** @type {(state: State, input: Input) => Change} */
export function receive(state, input) {
  const isBehindOthers = state.held.length > 0 && shownView(state).name !== WAITING;
  if (!owesAnswer(state) && !isBehindOthers) return play(state, input);
  const aim = input.type === "tap" ? aimOf(shownView(state), input.control) : undefined;
  return [{ ...state, held: [...state.held, { ...input, aim }] }, []];
}

/** @type {(view: View, control: Control) => Aim} */
function aimOf(view, { hook }) {
  return { place: placeOf(view), wasHookUnique: onlyControl(view, hook) !== undefined };
}

/** Until it is all played, or some of it needs an answer in its turn. @type {(state: State) => Change} */
export function playHeld(state) {
  const [first, ...rest] = state.held;
  if (!first || owesAnswer(state) || shownView(state).name === WAITING) return [state, []];
  // While a dead worker is replaced one CHECK can wait, so a second one stays held.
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
      if (isSecondHalf(state, input, CHECK)) return [state, []];
      return check(withPress(state, input, CHECK), input);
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
  const control = input.aim ? targetOfHeldTap(state, input, input.aim) : input.control;
  return control ? pressControl(withPress(state, input, control), control) : [state, []];
}

/** @type {(state: State, input: Input & {type: "tap"}, aim: Aim) => Control | undefined} */
function targetOfHeldTap(state, input, { place, wasHookUnique }) {
  const view = shownView(state);
  if (place !== placeOf(view) && isSecondHalf(state, input, input.control)) return undefined;
  const same = controlsOf(view).find(({ sends }) => isSame(sends, input.control.sends));
  if (same) return same;
  const successor = wasHookUnique ? onlyControl(view, input.control.hook) : undefined;
  return successor && !destroys(successor) ? successor : undefined;
}

/** Of a double press on this control. A script means each of its presses.
 * @type {(state: State, press: {at: number, by: Means}, control: Control) => boolean} */
function isSecondHalf({ lastPress }, { at, by }, control) {
  if (!lastPress || by === "script" || by !== lastPress.by) return false;
  const isSoon = at - lastPress.at < DOUBLE_PRESS_MILLISECONDS;
  return isSoon && lastPress.control.hook === control.hook;
}

/** @type {(state: State, press: {at: number, by: Means}, control: Control) => State} */
function withPress(state, { at, by }, control) {
  return { ...state, lastPress: { at, by, control, place: placeOf(shownView(state)) } };
}

/** @type {(state: State, input: Input & {type: "key"}) => Change} */
function pressKey(state, input) {
  const meaning = meaningOfKey(state, input.key);
  if (!meaning) return [state, []];
  if (meaning.type === "move_focus") return [state, [meaning]];
  if (input.key.name !== "enter") {
    const [next, commands] = play(state, { ...input, ...meaning });
    return [{ ...next, lastPress: null }, commands];
  }
  const control = meaning.type === "tap" ? meaning.control : CHECK;
  if (isStrayEnter(state, input.at, control)) return [state, []];
  return play(state, { ...input, ...meaning });
}

/** The second half of a double Enter may press the same button again, but no other.
 * @type {(state: State, at: number, control: Control) => boolean} */
function isStrayEnter(state, at, control) {
  const { lastPress } = state;
  if (!lastPress || !isSecondHalf(state, { at, by: "key" }, lastPress.control)) return false;
  return control.hook !== lastPress.control.hook || placeOf(shownView(state)) !== lastPress.place;
}

/** @type {(state: State, control: Control) => Change} */
function pressControl(state, control) {
  const { sends, effect, label } = control;
  if (effect) return [state, [effect]];
  if (!sends) return [state, []];
  // Its button is disabled, but a key cannot show that.
  if (isDisabled(state, sends)) return withToast(state, say("loading"));
  return [send(state, sends, label), []];
}

/** A board's controls are disabled until Python is up, since their press would hide the row.
 * @type {(state: State, event: GameEvent) => boolean} */
export function isDisabled(state, event) {
  if (state.engine.phase === "ready" || editableRow(state) === null) return false;
  return event.type !== "back" && !(JSON.stringify(event) in built.overlays);
}

/** @type {(state: State, link: string) => State} */
function followLink(state, link) {
  const known = knownLink(link);
  // After a reload, the link is both in the address and among the presses.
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
