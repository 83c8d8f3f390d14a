// Before Python is up: the view that it left for this visit, and on top of that the screens that
// the build drew. Python takes over the events that led to them.

import { attempt } from "../platform/attempt.js";
import { built } from "../platform/built.js";
import { kept } from "../platform/kept.js";
import { read } from "../platform/storage.js";
import { premove } from "./premove.js";

/** @import {GameEvent, View} from "../protocol.js" */
/** @typedef {{name: string, event: GameEvent}} Step */

/** A cached view holds text, and is of no use to another release or language. */
export const EDITION = `${built.release} ${built.language}`;
const LEAVE = { type: "back", depth: 0 };

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const isNewVisit = navigation?.type === "navigate" && !kept.resumes.read();
kept.resumes.remove();

const cached = (!isNewVisit && kept.view.read()) || kept.landing.read();
/** @type {View} */
const first = cached?.edition === EDITION ? withoutOverlay(cached.view) : unknownMenu();

/** @param {string} name */
const isBuilt = (name) => name in built.screens || name in built.overlays;
/** @type {Step[]} */
let path = (!isNewVisit && kept.path.read()) || premove()?.path || [];
path = path.filter(({ name }) => isBuilt(name));
/** The last press that only Python can answer. @type {GameEvent | undefined} */
let pressed;

/** @param {View} view */
function withoutOverlay(view) {
  const depth = view.depth - (view.dialog || view.anchor ? 1 : 0);
  return { ...view, dialog: null, anchor: "", depth };
}

/** A player who has been here before may have begun any round, so no empty board is shown. */
function unknownMenu() {
  const boards = Object.keys(built.screens).filter((name) => built.screens[name].row);
  const best = Number(attempt(() => JSON.parse(read("mastermind:best") ?? "").score)) || 0;
  const begun = read(kept.landing.key) ? boards : [];
  return { ...built.screens[JSON.stringify(LEAVE)], best, begun };
}

function shown() {
  let view = first;
  for (const { name, event } of path) {
    const screen = built.screens[name];
    const depth = isFromAnywhere(event) ? screen.depth : view.depth + 1;
    const row = screen?.row && { ...screen.row, opens: event };
    if (screen) view = { ...screen, best: first.best, depth, row };
    else view = { ...view, ...built.overlays[name], depth };
  }
  return view;
}

/** @param {GameEvent} event */
const isFromAnywhere = ({ type }) => type === "follow" || type === "back";

/** @type {(event: GameEvent, name?: string) => void} */
function press(event, name = JSON.stringify(event)) {
  const waiting = premove();
  const isBoard = Boolean(built.screens[name]?.row);
  const isLink = event.type === "follow";
  const under = path.filter((step) => step.name in built.screens);
  pressed = undefined;
  if (event.type === "back" && event.depth !== 0) back(Number(event.depth ?? shown().depth - 1));
  else if (isBoard && waiting?.sent) [path, pressed] = [waiting.path, isLink ? event : undefined];
  else if (!isBuilt(name) || (!isLink && first.begun.includes(name))) pressed = event;
  else path = [...(isFromAnywhere(event) ? [] : under), { name, event }];
  kept.path.write(path);
}

/** @param {number} depth */
function back(depth) {
  while (path.length > 0 && shown().depth > depth) path = path.slice(0, -1);
  if (shown().depth <= depth) return;
  if (depth === 0) press(LEAVE);
  else pressed = { type: "back", depth };
}

export const early = {
  shown,
  press,
  path: () => path,
  isWaiting: () => pressed !== undefined,
  /** A player who goes on with the row no longer waits for a button, but a link must not be lost. */
  forgetPress() {
    if (pressed?.type !== "follow") pressed = undefined;
  },
  /** @returns {GameEvent[]} */
  events: () => [
    { type: "arrive", is_new_visit: isNewVisit },
    ...path.map(({ event }) => event),
    ...(pressed ? [pressed] : []),
  ],
};
