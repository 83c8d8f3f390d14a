// Stores the current screen and any unanswered input, and builds the first state from them when a
// page loads. This lets a reload or a new visit show the right screen before Python has started.
// The "landing" is the stored screen with which a new visit begins. See docs/loading.md.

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

/**
 * A stored screen is tagged with this, because it is valid only in the same release and language.
 */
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

/**
 * Returns the presses to restore. These are this tab's own, if they begin with the `path` that
 * leads to the premove's board. Otherwise the premove may come from another tab, and its path is
 * used, so that its board is shown.
 * @type {(presses: State["presses"], path: State["presses"]) => State["presses"]}
 */
function withPremovesPath(presses, path) {
  const passesBoard = isSame(presses.slice(0, path.length), path);
  return passesBoard ? presses : path;
}

/**
 * A screen in storage. The landing also has `later`, the screen to show on any later day, if Python
 * could work that out in advance.
 * @typedef {{edition: string, view: View, later?: View | "same"} | null | undefined} Cached
 */

/**
 * Returns the stored screen that is valid today, if any. That is `view` on the day for which Python
 * drew it, and `later` on any day after that.
 * @type {(cached: Cached) => View | undefined}
 */
function viewForToday(cached) {
  if (cached?.edition !== EDITION || localDate() < cached.view.date) return undefined;
  if (localDate() === cached.view.date) return cached.view;
  return cached.later === "same" ? cached.view : cached.later;
}

/** @type {(tabs: Cached, landing: Cached) => View} */
function firstView(tabs, landing) {
  // If this tab's stored screen is the landing screen (the one for a new visit), use the landing's
  // record, because that also has a version for later days.
  const isOnLanding = !tabs || isSame(tabs.view, landing?.view);
  const view = viewForToday(isOnLanding ? landing : tabs);
  if (view) {
    const depth = view.dialog ? view.depth - 1 : view.depth;
    // `untrue` lists the built screens that a stored round would make wrong. Add the landing's
    // list: every tab updates it, so it covers rounds that were begun in other tabs.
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

/** Stores the screens with which a reload and a new visit will begin. @param {Answer} answer */
export function keepViews({ view, landing }) {
  ownValues.path.remove();
  ownValues.view.write({ edition: EDITION, view });
  if (storage.hasUnsaved()) {
    // This screen shows moves that could not be saved, so it would be wrong in any other tab.
    ownValues.landing.remove();
  } else if (landing) {
    const today = landing.today === "same" ? view : landing.today;
    ownValues.landing.write({ edition: EDITION, view: today, later: landing.later });
  }
}

/**
 * Stores the premove, and any presses made before Python is ready, so that they survive a reload.
 * @type {(state: State, before: State) => void}
 */
export function keepForReload(state, before) {
  const { premove, presses, engine } = state;
  if (presses !== before.presses && engine.phase !== "ready") ownValues.path.write(presses);
  if (premove === before.premove) return;
  if (premove) {
    ownValues.tabsPremove.write(premove);
    ownValues.premove.write(premove);
  } else {
    ownValues.tabsPremove.remove();
    // All tabs share this key, so remove it only if it still holds this tab's premove.
    if (ownValues.premove.read()?.entropy === before.premove?.entropy) ownValues.premove.remove();
  }
}
