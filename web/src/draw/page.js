// Draws the whole page. After each drawing it also opens or closes the dialog, restores the focus,
// scrolls, and has screen readers announce what is new.

import { render } from "preact";
import { byId, dialog, game, root } from "../platform/elements.js";
import { applyTheme, setting } from "../platform/settings.js";
import { isLoading } from "../state/state.js";
import { announce } from "./announce.js";
import { h } from "./dom.js";
import { elements } from "./tree.js";

/** @import {Scene} from "./scene.js" */

const rowsSize = new ResizeObserver(showCurrentRow);

/**
 * A summary of what was drawn. Comparing it with the next one shows what has changed.
 * @typedef {object} Drawing
 * @property {string} place The screen's name, and whether it has a part to scroll into view.
 * @property {string} row The screen's name, and the number of its current row.
 * @property {string} dialog
 * @property {string[]} announcements The texts that screen readers say when they first appear.
 */

/** @type {Drawing} */
let last = { place: "", row: "", dialog: "", announcements: [] };

/** @param {Scene} scene */
export function drawPage(scene) {
  const { state, view } = scene;
  const hadFocus = document.activeElement !== document.body;
  const [hud, body] = elements(view.screen, scene);
  applyTheme();
  root.dataset.engine = isLoading(state) ? "loading" : state.engine.phase;
  game.dataset.shortcuts = `${setting("shortcuts")}`;
  render([hud, h("div.screen", { key: view.name }, [body])], game);
  render(elements([view.dialog], scene), byId("dialog-content"));

  const now = drawingOf(view);
  if (now.dialog !== last.dialog) showDialog(scene);
  if (now.place !== last.place && last.place) showPlace();
  const hasLostFocus = hadFocus && document.activeElement === document.body;
  if (hasLostFocus) byId(view.dialog ? "dialog-title" : "anchor")?.focus({ preventScroll: true });
  if (now.row !== last.row) {
    // A fresh `observe` calls `showCurrentRow` once after layout, and again whenever the size of
    // the list of rows changes.
    rowsSize.disconnect();
    if (byId("rows")) rowsSize.observe(byId("rows"));
  }
  for (const sentence of now.announcements) {
    if (!last.announcements.includes(sentence)) announce(sentence);
  }
  last = now;
}

/** @type {(view: Scene["view"]) => Drawing} */
function drawingOf(view) {
  const announced = [...game.querySelectorAll("[data-announce]")];
  return {
    place: `${view.name} ${Boolean(byId("in-view"))}`,
    row: `${view.name} ${game.querySelector(".current .number")?.textContent}`,
    dialog: view.dialog?.[1].key ?? "",
    announcements: announced.map((part) => `${part.getAttribute("data-announce")}`),
  };
}

/** @param {Scene} scene */
function showDialog({ view, act }) {
  if (!view.dialog) return dialog.close();
  // Two things close the dialog as Back does: a phone's back gesture, which fires "cancel", and a
  // tap on the backdrop, which is a click whose target is the dialog itself.
  const goBack = (/** @type {Event} */ { target }) => {
    if (target === dialog) act({ type: "event", event: { type: "back", depth: view.depth - 1 } });
  };
  dialog.oncancel = goBack;
  dialog.onclick = goBack;
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  const first = byId("first-focus") ?? byId("dialog-title");
  first.focus();
  if (first instanceof HTMLTextAreaElement) first.select();
}

function showPlace() {
  const target = byId("in-view");
  if (target) target.scrollIntoView();
  else scrollTo(0, 0);
}

/** @type {ResizeObserverCallback} */
function showCurrentRow([{ target: rows }]) {
  const row = rows.querySelector(".current, :has(> [aria-pressed=true])") ?? rows.lastElementChild;
  if (row instanceof HTMLElement) {
    // A highlighted row, such as the one that a wrong answer contradicts, is scrolled into view in
    // preference to the current row. The CSS keeps the answer itself visible.
    const lit = /** @type {HTMLElement | null} */ (rows.querySelector(".lit"));
    const bottom = row.offsetTop + row.offsetHeight - rows.clientHeight;
    rows.scrollTop = lit ? lit.offsetTop : bottom;
  }
}
