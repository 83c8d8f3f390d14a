// Wiring only: input -> loop -> engine, and loop -> render.

import { byId } from "./draw/dom.js";
import { render } from "./draw/render.js";
import { downloadProgress } from "./engine/download.js";
import { createEngine } from "./engine/engine.js";
import { createActions } from "./input/actions.js";
import { listenToDrags } from "./input/drag.js";
import { listenToKeys } from "./input/keys.js";
import { createLoop } from "./loop/loop.js";
import { restoreSnapshot } from "./loop/snapshot.js";
import { storageTrouble } from "./loop/store.js";
import { applyTheme } from "./theme.js";
import { createUi } from "./ui.js";

const ui = createUi(draw);

const engine = createEngine({
  loading: () => ui.set({ engine: "loading" }),
  progressed() {
    const downloaded = Math.floor(downloadProgress() * 100);
    if (downloaded !== ui.state.downloaded) ui.set({ downloaded });
  },
  started: () => loop.sync(),
  failed: (failure) => ui.set({ engine: "failed", failure }),
});

const loop = createLoop(restoreSnapshot(), engine.ask, {
  changed: ui.tell,
  drained() {
    if (engine.isUp() && ui.state.engine !== "ready") ui.set({ engine: "ready" });
  },
});

const act = createActions(loop, ui, engine.start);

function draw() {
  render({ ...loop.shown(), ui: ui.state, act, trouble: storageTrouble() });
}

applyTheme(ui.state.theme);
engine.start();
listenToKeys(byId("game"), () => loop.shown().view.board, act);
listenToDrags(byId("game"), act);
