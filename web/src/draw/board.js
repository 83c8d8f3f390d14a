// The pegs, and the parts of the board that answer a tap at once: the holes, the palette and CHECK.

import { withPremove } from "../loop/premove.js";
import { backspace, select } from "../loop/row.js";
import { built, say } from "../platform/built.js";
import { h, range, unseen } from "./dom.js";

/** @import {Part, Scene} from "./tree.js" */
/** @import {Drawn} from "./dom.js" */

/** With a `credit`, the peg wears the feedback that it earned.
 * @type {(color: number, attrs?: {credit?: string, key?: number}) => Drawn} */
const peg = (color, { credit, ...attrs } = {}) =>
  h(
    "span.peg",
    { "data-peg": color, "data-credit": credit, "aria-hidden": true, translate: false, ...attrs },
    [h("span", {}, color), credit && credit !== "none" && pin(credit)],
  );

/** A forced dark mode spares a black CSS background and white SVG, but not the other way round.
 * @param {string} shade */
const pin = (shade) =>
  h("svg.pin", { "data-shade": shade, viewBox: "0 0 20 20" }, [
    h("path", { d: shade === "light" ? "M10 1l9 9-9 9-9-9z" : "M5 9a5 5 0 014-4" }),
  ]);

/** @type {(turn: number, content: Drawn, attrs?: object) => Drawn} */
const line = (turn, content, attrs) =>
  h("div.line", attrs, [
    h("span.number", { "aria-hidden": true }, turn),
    content,
    h("span.tray-place"),
  ]);

/** The row whose CHECK waits, the current one, and the unused ones. @type {Part} */
function rowsToCome(scene) {
  if (!scene.view.row) return null;
  const { turn, turns, pegs, selected, sent } = withPremove(scene.view.row);
  return range(sent ? turn - 1 : turn, turns).map((number) => {
    if (number === turn) return currentRow(turn, pegs, selected, scene);
    const waiting = number < turn ? sent : null;
    const places = waiting?.map((color) => peg(color)) ?? pegs.map(() => h("span.socket"));
    const attrs = { key: number, "aria-hidden": true };
    return h(waiting ? "li.waits" : "li.unused", attrs, [line(number, h("span.pegs", {}, places))]);
  });
}

/** @type {(turn: number, pegs: number[], selected: number, scene: Scene) => Drawn} */
function currentRow(turn, pegs, selected, { act }) {
  const holes = pegs.map((color, hole) => {
    const attrs = {
      "data-testid": `hole-${hole + 1}`,
      "data-hole": hole,
      "data-color": color,
      "data-selected": hole === selected,
      "aria-current": hole === selected,
      onclick: () => act.inTurn(() => act.edit(select(hole))),
    };
    const label = say("hole", { hole: hole + 1, color: built.colors[color] });
    return h("button.hole", attrs, [color > 0 && peg(color, { key: color }), unseen(label)]);
  });
  const attrs = { id: "anchor", role: "group", "aria-label": say("current"), tabindex: -1 };
  return h("li.current", { key: "current" }, [line(turn, h("div.holes", {}, holes), attrs)]);
}

/** @type {Part} */
function palette({ view, act }) {
  const swatches = (view.row?.palette ?? []).map(({ mark, label }, index) => {
    const attrs = {
      "data-testid": `color-${index + 1}`,
      "data-swatch": index + 1,
      "data-mark": mark,
      onclick: () => act.inTurn(() => act.pick(index + 1)),
    };
    return h("button.swatch", attrs, [peg(index + 1), unseen(label)]);
  });
  return h("div.palette", { role: "group", "aria-label": say("palette") }, swatches);
}

/** @type {Part} */
function clear({ act }, _, icon) {
  const onclick = () => act.inTurn(() => act.edit(backspace));
  const attrs = { "data-testid": "clear", title: say("clear"), onclick };
  return h("button.button.square.plain.clear", attrs, [...icon, unseen(say("clear"))]);
}

/** It stays enabled on an incomplete row, so that a press can be answered with the reason.
 * @type {Part} */
function check({ view, act }) {
  const isFull = view.row !== null && !withPremove(view.row).pegs.includes(0);
  const attrs = {
    "data-testid": "check",
    "data-awake": isFull,
    onclick: () => act.inTurn(act.check),
  };
  return h("button.button.check", attrs, say("check"));
}

/** @type {Record<string, Part>} */
export const BOARD_PARTS = {
  "#peg": (_, { color, ...attrs }) => peg(color, attrs),
  "#pin": (_, { shade }) => pin(shade),
  "#rows-to-come": rowsToCome,
  "#palette": palette,
  "#clear": clear,
  "#check": check,
};
