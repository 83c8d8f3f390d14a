// Wiring only: input and the browser's events go to the runner, and each new state to the page.

import "./platform/stop.js";
import { announce } from "./draw/announce.js";
import { byId } from "./draw/dom.js";
import { drawPage } from "./draw/page.js";
import { sceneOf } from "./draw/scene.js";
import { startPython } from "./engine/engine.js";
import { cacheDownloads, watchDownloads } from "./engine/files.js";
import { shieldDoubleTaps } from "./input/double-tap.js";
import { listenToDrags } from "./input/drag.js";
import { listenToFingers } from "./input/fingers.js";
import { connectHistory } from "./input/history.js";
import { listenToKeys, moveFocusAmongPegs } from "./input/keys.js";
import { createRunner } from "./loop/runner.js";
import { eachMinute } from "./platform/clock.js";
import { carryOutEffect } from "./platform/effects.js";
import { ownValues } from "./platform/own-values.js";
import { lookForSite } from "./platform/site.js";
import { askToPersist, hasUnsaved } from "./platform/storage.js";
import { createUpdates } from "./platform/updates.js";
import { isAtRest } from "./state/state.js";

/** @import {Effect} from "./protocol.js" */
/** @import {PageCommand, State} from "./state/state.js" */

/** Another tab's import changes thousands of keys, one after the other. */
const SETTLING_MILLISECONDS = 200;
const PATIENCE_MILLISECONDS = 100;

const runner = createRunner({ startPython, show, carryOut });
const { dispatch, act } = runner;
const browserHistory = connectHistory(runner);
const updates = createUpdates(wouldReloadGoUnnoticed);
const coverLastTap = shieldDoubleTaps();

/** @param {State} state */
function show(state) {
  // Drawing a sent row as one that waits would delay its feedback, which is most likely on its way.
  if (state.engine.phase === "ready" && state.premove?.sent) {
    setTimeout(() => runner.state().premove?.sent && draw(), PATIENCE_MILLISECONDS);
  } else {
    draw();
  }
  updates.takeIfUnnoticed();
}

function draw() {
  drawPage(sceneOf(runner.state(), act, pressEffect));
  browserHistory.follow();
  coverLastTap();
}

/** @param {PageCommand} command */
function carryOut(command) {
  switch (command.type) {
    case "announce":
      return announce(command.sentence);
    case "effect":
      return pressEffect(command.effect);
    case "move_focus":
      return moveFocusAmongPegs(command.pegs);
    case "ask_to_persist":
      return askToPersist();
    case "look_for_site":
      return checkSite();
    case "look_for_release":
      return updates.check();
    case "keep_offline":
      return updates.register(cacheDownloads);
  }
}

/** @type {(effect: Effect, control?: EventTarget | null) => Promise<void>} */
async function pressEffect(effect, control) {
  const event = await carryOutEffect(effect, control, {
    retry,
    redraw: draw,
    leaveFor: browserHistory.leaveFor,
    dismiss: (notice) => dispatch({ type: "dismissed", notice }),
    // The site may be back by now, so this asks the server again.
    goOn: () => checkSite(() => false),
  });
  if (event) act({ type: "event", event });
}

/** A player who may have rounds is offered an export before the page gives way. */
async function checkSite(mustOffer = () => runner.state().hasRounds !== false) {
  dispatch({ type: "site_seen", isGone: await lookForSite(mustOffer) });
}

function retry() {
  const { failure } = runner.state().engine;
  if (failure === "download" || failure === "damaged") updates.leaveIfWithdrawn();
  dispatch({ type: "retry" });
}

function wouldReloadGoUnnoticed() {
  const state = runner.state();
  const isAtTopOfMenu = state.view.depth === 0 && state.presses.length === 0 && scrollY === 0;
  if (!isAtTopOfMenu || state.hint || hasUnsaved() || !browserHistory.isSettled()) return false;
  return state.engine.phase === "failed" || isAtRest(state);
}

function listenToOtherTabs() {
  let timer = 0;
  addEventListener("storage", ({ key }) => {
    const isOurs = key === null || key.startsWith("mastermind:");
    if (!isOurs || key === ownValues.landing.key || key === ownValues.premove.key) return;
    dispatch({ type: "storage_changed" });
    clearTimeout(timer);
    const tellPython = () => dispatch({ type: "news", event: { type: "storage_changed" } });
    timer = window.setTimeout(tellPython, SETTLING_MILLISECONDS);
  });
}

/** Time has passed, so the screen may be out of date. */
const sync = () => dispatch({ type: "news", event: { type: "sync" } });

// The files are asked for before anything is drawn, since they take the longest.
runner.start();
browserHistory.followAddress();
draw();

watchDownloads((percent) => dispatch({ type: "downloaded", percent }));
listenToFingers(byId("game"));
listenToKeys(runner);
listenToDrags(byId("game"), act);
listenToOtherTabs();
eachMinute(sync);
addEventListener("pageshow", ({ persisted }) => persisted && sync());
addEventListener("popstate", updates.takeIfUnnoticed);
addEventListener("online", retry);
// The game never asks to be installed.
addEventListener("beforeinstallprompt", (prompt) => prompt.preventDefault());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  sync();
  updates.check();
  checkSite();
});
