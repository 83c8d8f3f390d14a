// Wiring only: input -> loop -> engine, and loop -> drawing.

import "./platform/stop.js";
import { announce } from "./draw/announce.js";
import { byId } from "./draw/dom.js";
import { drawPage } from "./draw/page.js";
import { PARTS } from "./draw/parts.js";
import { createEngine } from "./engine/engine.js";
import { cacheDownloads, watchDownloads } from "./engine/files.js";
import { createActions } from "./input/actions.js";
import { listenToBack } from "./input/back.js";
import { shieldDoubleTaps } from "./input/double-tap.js";
import { listenToDrags } from "./input/drag.js";
import { listenToFingers } from "./input/fingers.js";
import { listenToKeys } from "./input/keys.js";
import { listenToLinks } from "./input/links.js";
import { createLoop, SYNC } from "./loop/loop.js";
import { premove } from "./loop/premove.js";
import { eachMinute } from "./platform/clock.js";
import * as effects from "./platform/effects.js";
import { kept } from "./platform/kept.js";
import { lookForSite } from "./platform/site.js";
import { askToPersist, hasUnsaved, storageTrouble } from "./platform/storage.js";
import { createUpdates } from "./platform/updates.js";

/** Another tab's import changes thousands of keys, one after the other. */
const SETTLING_MILLISECONDS = 200;
const PATIENCE_MILLISECONDS = 100;

const page = document.documentElement.dataset;
let [failure, hint, downloaded, settling] = ["", "", 0, 0];
/** Unknown until Python has answered. @type {boolean | undefined} */
let hasRounds;
let isGone = false;

const engine = createEngine({
  loading: () => setEngine("loading"),
  started: () => loop.begin(),
  failed(cause) {
    setEngine("failed", cause);
    look();
  },
});

const loop = createLoop(engine, {
  answered(answer) {
    if (answer.has_rounds && !hasRounds) askToPersist();
    hasRounds = answer.has_rounds ?? hasRounds;
    if (answer.view && page.engine !== "ready") becomeReady();
    tell({ spoken: answer.spoken, hint: answer.hint || hint });
    act.catchUp();
    if (!loop.view().row) updates.check();
    updates.takeIfIdle();
  },
  effect: carryOut,
});

const updates = createUpdates(() => {
  if (hasUnsaved() || loop.view().depth > 0 || hint || scrollY > 0 || !back.isSettled())
    return false;
  return page.engine === "failed" || loop.isIdle();
});

const act = createActions(loop, tell);
const followAddress = listenToLinks(act);
const back = listenToBack(loop, (depth) => act.press({ type: "back", depth }), followAddress);
const coverLastTap = shieldDoubleTaps();

/** @type {(state: string, cause?: string) => void} */
function setEngine(state, cause = "") {
  [page.engine, failure] = [state, cause];
  act.catchUp();
  draw();
}

function becomeReady() {
  page.engine = "ready";
  // Not sooner, or these would compete with the start.
  look();
  updates.register(cacheDownloads);
}

async function look(mustOffer = () => hasRounds !== false) {
  isGone = await lookForSite(mustOffer);
  draw();
}

/** The site may be back by now, so this asks the server again. */
const goOn = () => look(() => false);

function retry() {
  if (page.engine !== "failed") return;
  if (["download", "damaged"].includes(failure)) updates.leaveIfWithdrawn();
  engine.start();
}

/** @type {import("./draw/tree.js").Scene["carryOut"]} */
async function carryOut(effect, control) {
  const event = await effects.carryOut(effect, control, { retry, goOn, leaveFor: back.leaveFor });
  if (event) act.press(event);
  else if (control) draw();
}

/** `spoken` is for screen readers. A hint is shown as well, until the next input.
 * @param {{spoken?: string, hint?: string}} words */
function tell({ spoken, hint: next = "" }) {
  const isNew = next !== hint;
  hint = next;
  // Drawing a row as one that waits would delay its feedback, which is most likely on its way.
  const isUnanswered = () => premove()?.sent;
  if (isUnanswered() && engine.isUp())
    setTimeout(() => isUnanswered() && draw(), PATIENCE_MILLISECONDS);
  else draw();
  for (const sentence of [isNew && hint, spoken]) if (sentence) announce(sentence);
}

function draw() {
  const isAwaited = page.engine === "loading" && loop.isWaiting() && !hint;
  const wait = premove()?.sent ? "waiting" : "loading";
  const names = [isGone ? "gone" : "", storageTrouble(), isAwaited ? wait : failure];
  const notices = names.filter((name) => name && !effects.dismissed.has(name));
  drawPage({ view: loop.view(), hint, notices, downloaded, act, carryOut, parts: PARTS });
  back.follow();
  coverLastTap();
}

watchDownloads((percent) => {
  if (percent === downloaded) return;
  downloaded = percent;
  draw();
});
addEventListener("storage", ({ key }) => {
  if (key === kept.landing.key || key === kept.premove.key) return;
  if (page.engine !== "ready") draw();
  clearTimeout(settling);
  settling = window.setTimeout(() => loop.send({ type: "storage_changed" }), SETTLING_MILLISECONDS);
});
eachMinute(() => loop.send(SYNC));
addEventListener("pageshow", ({ persisted }) => persisted && loop.send(SYNC));
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  loop.send(SYNC);
  updates.check();
  look();
});
addEventListener("popstate", updates.takeIfIdle);
addEventListener("online", retry);
// The game never asks to be installed.
addEventListener("beforeinstallprompt", (prompt) => prompt.preventDefault());

// First, so that no entry of the history keeps a link that Back would follow again.
followAddress();
engine.start();
listenToFingers(byId("game"));
listenToKeys(act);
listenToDrags(byId("game"), act);
