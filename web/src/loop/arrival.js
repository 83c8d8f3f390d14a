// What a page leaves in storage for the next one, and the first state that follows from it.

import { attempt } from "../platform/attempt.js";
import { built } from "../platform/built.js";
import { localDate } from "../platform/clock.js";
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

/** A stored view. The landing also has the view for any later day, unless that cannot be known.
 * @typedef {{edition: string, view: View, later?: View | "same"} | null | undefined} Cached */

/** A view is shown only on the day for which Python drew it.
 * @type {(cached: Cached) => View | undefined} */
function viewForToday(cached) {
  if (cached?.edition !== EDITION || localDate() < cached.view.date) return undefined;
  if (localDate() === cached.view.date) return cached.view;
  return cached.later === "same" ? cached.view : cached.later;
}

/** @type {(tabs: Cached, landing: Cached) => View} */
function firstView(tabs, landing) {
  // A tab that was left on the landing has the landing's view for a later day too.
  const isOnLanding = !tabs || isSame(tabs.view, landing?.view);
  const view = viewForToday(isOnLanding ? landing : tabs);
  if (view) {
    const depth = view.dialog ? view.depth - 1 : view.depth;
    // Every tab writes the landing, so it knows of rounds that this tab's view does not.
    const untrue = [...view.untrue, ...(viewForToday(landing)?.untrue ?? [])];
    return { ...view, dialog: null, depth, untrue };
  }
  if (!tabs && isNothingStored()) return built.screens.menu;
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
    const today = landing.today === "same" ? view : landing.today;
    ownValues.landing.write({ edition: EDITION, view: today, later: landing.later });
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
