// What the page draws itself, because it must show without Python. A node names it by `#`.

import { built } from "../platform/built.js";
import { whatIsComing } from "../state/early.js";
import { BOARD_PARTS } from "./board.js";
import { h } from "./dom.js";
import { notices, toast } from "./messages.js";

/** @import {Part} from "./tree.js" */

/** Its children show if the loading screen has no name for what is coming. @type {Part} */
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
