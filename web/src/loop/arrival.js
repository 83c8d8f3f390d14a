// What a page leaves in storage for the next one, and the first state that follows from it.

import { attempt } from "../platform/attempt.js";
import { built } from "../platform/built.js";
import { ownValues } from "../platform/own-values.js";
import { SETTING_KEYS, setting } from "../platform/settings.js";
import * as storage from "../platform/storage.js";
import { isSame } from "../state/same.js";
import { firstState } from "../state/state.js";

/** @import {Answer, View} from "../protocol.js" */
/** @import {State} from "../state/state.js" */

/** A cached view holds text, and is of no use to another release or language. */
const EDITION = `${built.release} ${built.language}`;

/** @returns {State} */
export function arrivalState() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isNewVisit = navigation?.type === "navigate" && !ownValues.resumes.read();
  const ofThisTab = (/** @type {{read: () => any}} */ value) => (isNewVisit ? null : value.read());

  const premove = ofThisTab(ownValues.tabsPremove) ?? ownValues.premove.read() ?? null;
  const hasQuickStart = built.runtime.wasm && setting("plain") !== built.release;
  return firstState({
    isNewVisit,
    start: hasQuickStart ? "quick" : "plain",
    view: firstView(ofThisTab(ownValues.view), ownValues.landing.read()),
    presses: withPremovesPath(ofThisTab(ownValues.path) ?? [], premove?.path ?? []),
    premove,
  });
}

/** This tab's presses, unless they do not pass the premove's board: that may be another tab's.
 * @type {(presses: State["presses"], path: State["presses"]) => State["presses"]} */
function withPremovesPath(presses, path) {
  const passesBoard = isSame(presses.slice(0, path.length), path);
  return passesBoard ? presses : path;
}

/** @typedef {{edition: string, view: View} | null | undefined} Cached */

/** @type {(tabs: Cached, landing: Cached) => View} */
function firstView(tabs, landing) {
  const cached = tabs ?? landing;
  if (cached?.edition === EDITION) {
    const { view } = cached;
    const depth = view.dialog ? view.depth - 1 : view.depth;
    // Every tab writes the landing, so it knows of rounds that this tab's view does not.
    const untrue = [...view.untrue, ...(landing?.view.untrue ?? [])];
    return { ...view, dialog: null, depth, untrue };
  }
  if (isNothingStored()) return built.screens.menu;
  const best = attempt(() => JSON.parse(storage.read("mastermind:best") ?? "").score);
  return { ...built.screens.arriving, best: Number(best) || 0 };
}

function isNothingStored() {
  const notRounds = [...SETTING_KEYS, ownValues.landing.key, ownValues.premove.key];
  return storage.ourKeys().every((key) => notRounds.includes(key));
}

/** The views that a reload and a new visit begin with. @param {Answer} answer */
export function keepViews({ view, landing }) {
  ownValues.path.remove();
  ownValues.view.write({ edition: EDITION, view });
  if (storage.hasUnsaved()) {
    // Other tabs cannot see what storage refused, so the view would be untrue for them.
    ownValues.landing.remove();
  } else if (landing) {
    ownValues.landing.write({ edition: EDITION, view: landing === "same" ? view : landing });
  }
}

/** Stores what Python has yet to answer. @type {(state: State, before: State) => void} */
export function keepForReload(state, before) {
  const { premove, presses, engine } = state;
  if (presses !== before.presses && engine.phase !== "ready") ownValues.path.write(presses);
  if (premove === before.premove) return;
  if (premove) {
    ownValues.tabsPremove.write(premove);
    ownValues.premove.write(premove);
  } else {
    ownValues.tabsPremove.remove();
    // All tabs share this key, and by now it may hold another's premove.
    if (ownValues.premove.read()?.entropy === before.premove?.entropy) ownValues.premove.remove();
  }
}
