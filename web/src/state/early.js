// What is on screen. While Python is not up, that is only what the page knows to be true: Python's
// last view, a screen that the build drew, or else the loading screen.

import { built, knownLink } from "../platform/built.js";
import { hasPeg, isForRow } from "./premove.js";

/** @import {GameEvent, View} from "../protocol.js" */
/** @import {State, PendingPress} from "./state.js" */

/** The name of the loading screen, among those that the build drew. */
export const LOADING = "loading";
/** The loading screen without Back. */
const ARRIVING = "arriving";
/** @type {GameEvent} */
const LEAVE = { type: "back", depth: 0 };

/** @type {(state: State) => View} */
export function shownView(state) {
  const { view, engine, presses } = state;
  // A running Python answers within a moment, so nothing is drawn ahead of it.
  if (engine.phase === "ready") return view;
  const screens = presses.filter(isScreen);
  const overlay = presses.find((press) => !isScreen(press));
  let shown = screens.reduce(withScreen, view);
  if (state.premove && shown.name !== LOADING && !isForRow(state.premove, shown.row)) {
    // The premove is for a board that only Python can draw. Editing another would drop it.
    shown = { ...built.screens[ARRIVING], best: shown.best, depth: shown.depth };
  }
  return overlay
    ? { ...shown, dialog: built.overlays[overlay.name], depth: shown.depth + 1 }
    : shown;
}

/** @param {PendingPress} press */
const isScreen = ({ name }) => !(name in built.overlays);

/** @type {(under: View, press: PendingPress) => View} */
function withScreen(under, { name, event }) {
  // The name may have come from storage, so it need not be one that this build knows.
  const screen = built.screens[name] ?? built.screens[LOADING];
  const isFromAnywhere = name === ARRIVING || (event.type === "follow" && screen.name !== LOADING);
  return {
    ...screen,
    best: under.best,
    untrue: under.untrue,
    depth: isFromAnywhere ? screen.depth : under.depth + 1,
    row: screen.row && { ...screen.row, opens: /** @type {any} */ (event) },
  };
}

/**
 * A press, with the screen that stands in for its answer.
 * @param {State} state
 * @param {GameEvent} event
 * @param {string | undefined} coming What the loading screen would call its screen.
 * @param {string} name Of the built screen or overlay that it would lead to, if there is one.
 * @returns {PendingPress}
 */
export function pendingPressFor(state, event, coming, name = "") {
  if (name in built.overlays) return { event, name };
  const view = shownView(state);
  const mayBeUntrue = view.name === LOADING || view.untrue.includes(name) || hasPeg(state.premove);
  return name in built.screens && !mayBeUntrue ? { event, name } : { event, name: LOADING, coming };
}

/** A press while Python is not up. It closes an overlay, as it would with Python.
 * @type {(state: State, press: PendingPress) => State} */
export function withEarlyPress(state, press) {
  const { event } = press;
  if (event.type === "back") {
    return wentBack(state, event.depth ?? shownView(state).depth - 1, press);
  }
  const isNewBoard = isScreen(press) && press.name !== LOADING;
  // `pendingPressFor` opens no board over a peg, so this premove has only selected a hole.
  const premove = isNewBoard ? null : state.premove;
  return { ...state, premove, presses: [...state.presses.filter(isScreen), press] };
}

/** Takes presses back until the screen is no deeper than `depth`, or only Python can go further.
 * @type {(state: State, depth: number, press: PendingPress) => State} */
function wentBack(state, depth, press) {
  if (shownView(state).depth <= depth) return state;
  const last = state.presses.at(-1);
  const isBoard = last && built.screens[last.name]?.row;
  if (!last || (isBoard && hasPeg(state.premove))) {
    return { ...state, presses: [...state.presses, { ...press, name: LOADING }] };
  }
  if (last.event.type === "follow" && knownLink(last.event.link)?.is_puzzle) {
    // Python must still open the link, so that its puzzle waits under Continue on the menu.
    const toMenu = { event: LEAVE, name: ARRIVING, coming: knownLink("menu")?.coming };
    const premove = isBoard ? null : state.premove;
    return { ...state, presses: [...state.presses, toMenu], premove, held: [] };
  }
  const before = {
    ...state,
    presses: state.presses.slice(0, -1),
    premove: isBoard ? null : state.premove,
    // Held input was meant for the screen that the player has now turned back from.
    held: isScreen(last) ? [] : state.held,
  };
  return wentBack(before, depth, press);
}

/** Another tab has written, so any round may now be in the way. @type {(state: State) => State} */
export function distrustBuiltScreens(state) {
  return { ...state, view: { ...state.view, untrue: Object.keys(built.screens) } };
}

/** The link that Python has yet to answer, or "". The page keeps it in the address.
 * @param {State} state */
export function unansweredLink({ presses, held }) {
  const sinceMenu = presses.slice(presses.findLastIndex(({ name }) => name === ARRIVING) + 1);
  const links = sinceMenu.flatMap(({ event }) => (event.type === "follow" ? [event.link] : []));
  const heldLinks = held.flatMap((input) => (input.type === "link" ? [input.link] : []));
  return [...links, ...heldLinks].at(-1) ?? "";
}

/** What the loading screen says is coming. @param {State} state */
export const whatIsComing = ({ presses }) => presses.findLast(isScreen)?.coming ?? "";
