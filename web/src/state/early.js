// Decides which screen to show, and handles presses that come before Python has started. Until then
// the page shows only what it knows to be true: the screen that Python drew last, a built screen,
// or else the loading screen.
//
// A "built screen" is one that the build drew in advance and put into the page, such as an empty
// Easy board. An "overlay" is a dialog of that kind. See docs/loading.md.

import { built, knownLink } from "../platform/built.js";
import { hasPeg, isForRow } from "./premove.js";

/** @import {GameEvent, View} from "../protocol.js" */
/** @import {State, PendingPress} from "./state.js" */

/** The name of the loading screen in `built.screens`. */
export const LOADING = "loading";
/** The name of a version of the loading screen that has no Back button. */
const ARRIVING = "arriving";
/** @type {GameEvent} */
const LEAVE = { type: "back", depth: 0 };

/** @type {(state: State) => View} */
export function shownView(state) {
  const { view, engine, presses } = state;
  // Once Python is ready it answers within a moment, so the page just shows Python's latest screen.
  if (engine.phase === "ready") return view;
  const screens = presses.filter(isScreen);
  const overlay = presses.find((press) => !isScreen(press));
  let shown = screens.reduce(withScreen, view);
  if (state.premove && shown.name !== LOADING && !isForRow(state.premove, shown.row)) {
    // The player has unsaved pegs on a board that only Python can draw. Show the loading screen,
    // because an edit on any other board would replace those pegs.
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
  // The press may have been stored by another release, so this build may not know the name.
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
 * Returns a record of the press, which names the screen to show until Python answers. That is the
 * screen or dialog that the build drew for it. It is the loading screen if there is none, or if the
 * built screen could be wrong, as an empty board is when a round is in progress.
 * @param {State} state
 * @param {GameEvent} event
 * @param {string | undefined} coming The title to show on the loading screen.
 * @param {string} name The built screen or dialog to which the press leads, if there is one.
 * @returns {PendingPress}
 */
export function pendingPressFor(state, event, coming, name = "") {
  if (name in built.overlays) return { event, name };
  const view = shownView(state);
  const mayBeUntrue = view.name === LOADING || view.untrue.includes(name) || hasPeg(state.premove);
  return name in built.screens && !mayBeUntrue ? { event, name } : { event, name: LOADING, coming };
}

/**
 * Records a press that is made while Python is not running. The press closes any open dialog, as it
 * would if Python were running.
 * @type {(state: State, press: PendingPress) => State}
 */
export function withEarlyPress(state, press) {
  const { event } = press;
  if (event.type === "back") {
    return wentBack(state, event.depth ?? shownView(state).depth - 1, press);
  }
  const isNewBoard = isScreen(press) && press.name !== LOADING;
  // A new board drops the premove. No peg is lost, because `pendingPressFor` opens a new board only
  // if the premove has none.
  const premove = isNewBoard ? null : state.premove;
  return { ...state, premove, presses: [...state.presses.filter(isScreen), press] };
}

/**
 * Goes back without Python, by undoing unanswered presses until the screen is no deeper than
 * `depth`. If there is no press to undo, or undoing it would lose pegs, the Back press is queued
 * for Python and the loading screen shows.
 * @type {(state: State, depth: number, press: PendingPress) => State}
 */
function wentBack(state, depth, press) {
  if (shownView(state).depth <= depth) return state;
  const last = state.presses.at(-1);
  const isBoard = last && built.screens[last.name]?.row;
  if (!last || (isBoard && hasPeg(state.premove))) {
    return { ...state, presses: [...state.presses, { ...press, name: LOADING }] };
  }
  if (last.event.type === "follow" && knownLink(last.event.link)?.is_puzzle) {
    // Python must still open the link, so that the menu offers its puzzle under Continue.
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

/**
 * Marks every built screen as possibly wrong. Another tab has written to storage, so a board that
 * the build drew empty may have a round in progress.
 * @type {(state: State) => State}
 */
export function distrustBuiltScreens(state) {
  return { ...state, view: { ...state.view, untrue: Object.keys(built.screens) } };
}

/**
 * Returns the latest link that Python has not opened yet, or "". The page keeps that link in the
 * address bar.
 * @param {State} state
 */
export function unansweredLink({ presses, held }) {
  const sinceMenu = presses.slice(presses.findLastIndex(({ name }) => name === ARRIVING) + 1);
  const links = sinceMenu.flatMap(({ event }) => (event.type === "follow" ? [event.link] : []));
  const heldLinks = held.flatMap((input) => (input.type === "link" ? [input.link] : []));
  return [...links, ...heldLinks].at(-1) ?? "";
}

/**
 * Returns the title of the screen that the player is waiting for, to show on the loading screen.
 * @param {State} state
 */
export const whatIsComing = ({ presses }) => presses.findLast(isScreen)?.coming ?? "";
