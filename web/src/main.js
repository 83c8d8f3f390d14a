// Wiring only: input -> loop -> engine, and loop -> render.

import "./platform/stop.js";
import { createEngine } from "./engine/engine.js";
import { cacheDownloads, downloadProgress, watchDownloads } from "./engine/files.js";
import { createActions } from "./input/actions.js";
import { listenToBack } from "./input/back.js";
import { shieldDoubleTaps } from "./input/double-tap.js";
import { listenToDrags } from "./input/drag.js";
import { listenToFingers } from "./input/fingers.js";
import { listenToKeys } from "./input/keys.js";
import { listenToLinks } from "./input/links.js";
import { createLoop } from "./loop/loop.js";
import { createTasks } from "./loop/tasks.js";
import { createUi } from "./loop/ui.js";
import { byId } from "./parts/dom.js";
import { eachMinute } from "./platform/clock.js";
import { savedSettings } from "./platform/settings.js";
import { lookForSite, watchSite } from "./platform/site.js";
import { askToPersist, hasUnsaved, read, storageTrouble } from "./platform/storage.js";
import { createUpdates } from "./platform/updates.js";
import { render } from "./screens/render.js";

const ui = createUi(draw);

const engine = createEngine({
  loading: () => ui.set({ engine: "loading" }),
  started: () => loop.sync(),
  failed(failure) {
    ui.set({ engine: "failed", failure });
    lookForSite();
  },
});

const askAlone = engine.ask;
let lastAsked = Promise.resolve();
engine.ask = (request) => {
  lastAsked = lastAsked.then(() => askAlone(request));
  return lastAsked;
};

watchDownloads(() => {
  const downloaded = Math.floor(downloadProgress() * 100);
  if (downloaded !== ui.state.downloaded) ui.set({ downloaded });
});

let hasRepaired = false;

const loop = createLoop(engine, {
  changed: ui.tell,
  needsRepair() {
    if (!hasRepaired) runTask({ type: "repair" });
    hasRepaired = true;
  },
  drained() {
    if (engine.isUp() && ui.state.engine !== "ready") {
      ui.set({ engine: "ready" });
      // Not sooner, or this would compete with the moves that were waiting.
      lookForSite();
      updates.register(cacheDownloads);
    }
    if (!loop.shown().view.board?.draft) updates.check();
    if (loop.shown().view.board?.result) askToPersist();
    act.askTheCoach();
    updates.takeIfIdle();
  },
});

const updates = createUpdates(() => {
  const { dialog, page, hint, jobProgress } = ui.state;
  if (hasUnsaved() || dialog || page !== "menu" || hint || jobProgress < 1 || scrollY > 0)
    return false;
  if (!back.isSettled()) return false;
  return ui.state.engine === "failed" || (loop.isIdle() && !loop.shown().view.board);
});

const runTask = createTasks(engine.ask, loop);
const act = createActions(loop, ui, runTask, retry, (address) => back.leaveFor(address));
const followAddress = listenToLinks(act);
const back = listenToBack(act.layers, followAddress);
const coverLastTap = shieldDoubleTaps();

function retry() {
  if (ui.state.engine !== "failed") return;
  if (["download", "damaged"].includes(ui.state.failure)) updates.leaveIfWithdrawn();
  engine.start();
}

function draw() {
  render({ ...loop.shown(), ui: ui.state, act, trouble: storageTrouble() });
  back.follow();
  coverLastTap();
}

engine.start();
watchSite(async () => read("mastermind:round:*") !== "", draw);
addEventListener("storage", ({ key }) => {
  if (!key?.startsWith("mastermind:round:")) ui.set(savedSettings());
  loop.storageChanged(key);
  if (key === null || key.startsWith("mastermind:round:")) act.refreshSoon();
});
eachMinute((isNewDay) => {
  if (!isNewDay) return draw();
  if (loop.shown().view.board) ui.state.page = "menu";
  loop.sync();
  act.refresh();
});
addEventListener("popstate", updates.takeIfIdle);
addEventListener("pageshow", ({ persisted }) => persisted && loop.sync());
document.addEventListener("visibilitychange", () => document.hidden || loop.sync());
addEventListener("online", retry);
// The game never asks to be installed.
addEventListener("beforeinstallprompt", (prompt) => prompt.preventDefault());
listenToFingers(byId("game"));
addEventListener(
  "keydown",
  ({ key }) => key === "Escape" && !ui.state.dialog && ui.state.isReviewing && act.closeReview(),
);
listenToKeys(() => loop.shown().view.board, act);
listenToDrags(byId("game"), act);
followAddress();
