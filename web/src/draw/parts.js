// What the page draws itself, because it must show without Python. A node names it by `#`.

import { built } from "../platform/built.js";
import { BOARD_PARTS } from "./board.js";
import { h } from "./dom.js";
import { elements } from "./tree.js";

/** @import {Part} from "./tree.js" */

/** Its children show while there is no hint. @type {Part} */
const hint = ({ hint }, _, otherwise) => (hint ? h("p.hint", { key: hint }, hint) : otherwise);

/** Its children show while there is neither a hint nor a notice on Python's start. @type {Part} */
function notices(scene, attrs, otherwise) {
  const { status, view } = scene;
  const names = status ? [...scene.notices, status] : scene.notices;
  const nodes = names.map((name) => built.notices[name]);
  // An open dialog shows the hint itself.
  const underDialog = view.dialog ? { ...scene, hint: "" } : scene;
  return [elements(nodes, scene), hint(underDialog, attrs, status ? [] : otherwise)];
}

/** @type {Part} */
function languages() {
  return Object.entries(built.languages).map(([code, name]) => {
    const attrs = { value: code, lang: code, selected: code === built.language, translate: false };
    return h("option", attrs, name);
  });
}

/** @type {Record<string, Part>} */
export const PARTS = {
  ...BOARD_PARTS,
  "#hint": hint,
  "#notices": notices,
  "#download": ({ downloaded }) => h("progress", { max: 100, value: downloaded }),
  "#best": ({ view: { best } }) => h("strong", { "data-testid": "best", "data-value": best }, best),
  "#coming": ({ coming }, _, otherwise) => (coming ? h("span", {}, coming) : otherwise),
  "#languages": languages,
};
