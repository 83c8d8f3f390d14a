// Draws the whole page from a scene, and keeps the focus and the latest row in sight.

import { table } from "./board.js";
import { drawDialog } from "./dialog.js";
import { byId, mount } from "./dom.js";
import { hud } from "./hud.js";
import { menu } from "./menu.js";

/** @import {Actions} from "../input/actions.js" */
/** @import {Shown} from "../loop/pending.js" */
/** @import {Ui} from "../ui.js" */
/** @typedef {Shown & {ui: Ui, act: Actions, trouble: string}} Scene */

const game = byId("game");
const fill = mount(game);
const historySize = new ResizeObserver(showLatestRow);
let shownRows = "";

/** @param {Scene} scene */
export function render(scene) {
  const { board } = scene.view;
  const focused = document.activeElement;
  document.documentElement.dataset.engine = scene.ui.engine;
  fill([hud(scene), board ? table(board, scene) : menu(scene)]);
  drawDialog(scene);

  const hadFocus = focused !== null && focused !== document.body;
  if (hadFocus && document.activeElement === document.body) {
    byId(scene.ui.dialog ? "dialog-title" : "anchor").focus({ preventScroll: true });
  }
  const rows = board ? `${board.ticket} ${board.rows.length}` : "";
  if (rows !== shownRows) {
    // Observing anew calls back once after layout, and again whenever the size changes.
    historySize.disconnect();
    if (board) historySize.observe(byId("history"));
  }
  shownRows = rows;
}

/** @type {ResizeObserverCallback} */
function showLatestRow([{ target: history }]) {
  const sent = history.querySelectorAll(".sent");
  const latest = sent[sent.length - 1];
  history.scrollTop =
    latest instanceof HTMLElement
      ? latest.offsetTop + latest.offsetHeight - history.clientHeight
      : 0;
}
