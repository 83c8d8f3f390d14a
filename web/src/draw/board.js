// Draws the pegs, and the parts of the board that must react to a tap without waiting for Python:
// the current row and the CHECK button.

import { meansOf } from "../input/controls.js";
import { built, say } from "../platform/built.js";
import { h } from "./dom.js";

/** @import {Scene} from "./scene.js" */
/** @import {Part} from "./tree.js" */
/** @import {Drawn} from "./dom.js" */

/**
 * Draws a code peg. `worn` is drawn on top of it, and can hold a feedback peg.
 * @type {(color: number, attrs?: object, worn?: Drawn[]) => Drawn}
 */
const peg = (color, attrs = {}, worn = []) =>
  h("span.peg", { "data-peg": color, "aria-hidden": true, translate: false, ...attrs }, [
    h("span", {}, color),
    ...worn,
  ]);

/**
 * Draws a feedback peg. The black one is a CSS background and the white one is an SVG shape,
 * because a browser's forced dark mode would recolor them if it were the other way round.
 * @param {string} shade
 */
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

/**
 * Draws the rows that have no feedback yet: a guess that is waiting for Python's answer, the
 * current row, and the unused rows.
 * @type {Part}
 */
function rowsToCome(scene) {
  if (!scene.row) return null;
  const { turn, turns, pegs, selected, sent } = scene.row;
  return [
    sent &&
      idleRow(
        "li.waits",
        turn - 1,
        sent.map((color) => peg(color)),
      ),
    turn <= turns && currentRow(turn, pegs, selected, scene),
    Array.from({ length: turns - turn }, (_, index) =>
      idleRow("li.unused", turn + 1 + index, pegs.map(socket)),
    ),
  ];
}

const socket = () => h("span.socket");

/** @type {(selector: string, turn: number, holes: Drawn[]) => Drawn} */
function idleRow(selector, turn, holes) {
  return h(selector, { key: turn, "aria-hidden": true }, [line(turn, h("span.pegs", {}, holes))]);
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
      onclick: () => act({ type: "select", hole }),
    };
    const label = say("hole", { hole: hole + 1, color: built.colors[color] });
    return h("button.hole", attrs, [
      color > 0 && peg(color, { key: color }),
      h("span.unseen", {}, label),
    ]);
  });
  const attrs = { id: "anchor", role: "group", "aria-label": say("current"), tabindex: -1 };
  return h("li.current", { key: "current" }, [line(turn, h("div.holes", {}, holes), attrs)]);
}

/**
 * Draws the CHECK button. It stays enabled while the row is incomplete, so that a press can tell
 * the player what is missing.
 * @type {Part}
 */
function check({ row, act }, { label = say("check") }) {
  const canBeSent = row !== null && !row.pegs.includes(0) && !row.sent;
  const attrs = {
    "data-testid": "check",
    "data-awake": canBeSent,
    onclick: (/** @type {MouseEvent} */ click) => act({ type: "check", by: meansOf(click) }),
  };
  return h("button.button.check", attrs, label);
}

/** @type {Record<string, Part>} */
export const BOARD_PARTS = {
  "#peg": (_, { color, ...attrs }, worn) => peg(color, attrs, worn),
  "#pin": (_, { shade }) => pin(shade),
  "#rows-to-come": rowsToCome,
  "#check": check,
};
