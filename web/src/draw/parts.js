// Lists the parts of a screen that the shell draws itself, because they must change without Python.
// Python asks for one with a node whose selector begins with `#`, such as "#toast".

import { built } from "../platform/built.js";
import { whatIsComing } from "../state/early.js";
import { BOARD_PARTS } from "./board.js";
import { h } from "./dom.js";
import { notices, toast } from "./messages.js";

/** @import {Part} from "./tree.js" */

/**
 * Draws the title of the screen that is loading. If it has none, draws the node's children instead.
 * @type {Part}
 */
function coming({ state }, _, otherwise) {
  const name = whatIsComing(state);
  return name ? h("span", {}, name) : otherwise;
}

/** @type {Part} */
function languages() {
  return Object.entries(built.languages).map(([code, name]) => {
    const attrs = { value: code, lang: code, selected: code === built.language };
    return h("option", attrs, name);
  });
}

/** @type {Record<string, Part>} */
export const PARTS = {
  ...BOARD_PARTS,
  "#toast": toast,
  "#notices": notices,
  "#download": ({ state }) => h("progress", { max: 100, value: state.engine.downloaded }),
  "#best": ({ view: { best } }, attrs) => h("strong", { ...attrs, "data-value": best }, best),
  "#coming": coming,
  "#languages": languages,
};
