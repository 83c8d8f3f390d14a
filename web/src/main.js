// The entry point of the page's script. It only connects the parts: input and the browser's events
// go to the runner, and each new state is drawn on the page.

import "./platform/stop.js";
import { announce } from "./draw/announce.js";
import { drawPage } from "./draw/page.js";
import { sceneOf } from "./draw/scene.js";
import { startPython } from "./engine/engine.js";
import { cacheDownloads } from "./engine/files.js";
import { watchDownloads } from "./engine/network.js";
import { shieldDoubleTaps } from "./input/double-tap.js";
import { listenToDrags } from "./input/drag.js";
import { listenToFingers } from "./input/fingers.js";
import { connectHistory } from "./input/history.js";
import { listenToKeys, moveFocusAmongPegs } from "./input/keys.js";
import { listenToOtherTabs } from "./input/other-tabs.js";
import { watchSite } from "./loop/reloading.js";
import { createRunner } from "./loop/runner.js";
import { eachMinute } from "./platform/clock.js";
import { outcomeOf } from "./platform/effects.js";
import { listenToLanguageLinks } from "./platform/language.js";
import { saveSetting } from "./platform/settings.js";
import { play } from "./platform/sound.js";
import { askToPersist } from "./platform/storage.js";

/** @import {PageCommand, State} from "./state/state.js" */

const PATIENCE_MILLISECONDS = 100;

const runner = createRunner({ startPython, show, carryOut });
const { dispatch, act } = runner;
const browserHistory = connectHistory(runner);
const { updates, checkSite, retry } = watchSite(runner, browserHistory.isSettled);
const coverLastTap = shieldDoubleTaps();

/** @param {State} state */
function show(state) {
  // After CHECK, the feedback usually arrives within a moment. Drawing the row as "waiting for
  // feedback" first would delay it, so that is done only if the answer is slow.
  if (state.engine.phase === "ready" && state.premove?.sent) {
    setTimeout(() => runner.state().premove?.sent && draw(), PATIENCE_MILLISECONDS);
  } else {
    draw();
  }
  updates.takeIfUnnoticed();
}

function draw() {
  drawPage(sceneOf(runner.state(), act, carryOut));
  browserHistory.follow();
  coverLastTap();
}

/**
 * Carries out a command that needs the browser. A control's click handler also calls this directly,
 * because browsers allow some actions, such as sharing, only during a tap.
 * @type {(command: PageCommand, control?: any) => unknown}
 */
function carryOut(command, control) {
  switch (command.type) {
    case "announce":
      return announce(command.sentence);
    case "move_focus":
      return moveFocusAmongPegs(command.pegs);
    case "sound":
      return play(command.pitches);
    case "print":
      return print();
    case "setting":
      saveSetting(command.name, command.word);
      return draw();
    case "dismiss":
      return dispatch(command);
    case "retry":
      return retry();
    case "go_on":
      // The player has chosen to leave a site that has gone. It may be back, so ask the server
      // again.
      return checkSite(() => false);
    case "ask_to_persist":
      return askToPersist();
    case "look_for_site":
      return checkSite();
    case "look_for_release":
      return updates.check();
    case "keep_offline":
      return updates.register(cacheDownloads);
    default:
      return outcomeOf(command, control, browserHistory.leaveFor).then(
        (event) => event && act({ type: "event", event }),
      );
  }
}

/** Asks Python to draw the screen again, because time has passed and it may be out of date. */
const sync = () => dispatch({ type: "news", event: { type: "sync" } });

// Start downloading Python before drawing anything, since the download takes the longest.
runner.start();
browserHistory.followAddress();
draw();

watchDownloads((percent) => {
  if (percent !== runner.state().engine.downloaded) dispatch({ type: "downloaded", percent });
});
listenToFingers();
listenToKeys(runner);
listenToDrags(act);
listenToOtherTabs(dispatch);
listenToLanguageLinks();
eachMinute(sync);
addEventListener("pageshow", ({ persisted }) => persisted && sync());
addEventListener("popstate", updates.takeIfUnnoticed);
addEventListener("online", retry);
// Stop the browser from prompting the player to install the game as an app.
addEventListener("beforeinstallprompt", (prompt) => prompt.preventDefault());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  sync();
  updates.check();
  checkSite();
});
