// What the page draws itself, because it must show without Python. A node names it by `#`.

import { built } from "../platform/built.js";
import { BOARD_PARTS } from "./board.js";
import { h } from "./dom.js";
import { elements } from "./tree.js";

/** @import {Part} from "./tree.js" */

/** Its children show while there is no hint. @type {Part} */
const hint = ({ hint }, _, otherwise) => (hint ? h("p.hint", { key: hint }, hint) : otherwise);

/** @type {Part} */
function notices(scene, _, otherwise) {
  const shown = elements(
    scene.notices.map((name) => built.notices[name]),
    scene,
  );
  const isTaken = scene.notices.some((name) => !["gone", "blocked", "full"].includes(name));
  return [
    shown,
    hint(scene.view.dialog ? { ...scene, hint: "" } : scene, _, isTaken ? [] : otherwise),
  ];
}

/** @type {Record<string, Part>} */
export const PARTS = {
  ...BOARD_PARTS,
  "#hint": hint,
  "#notices": notices,
  "#download": ({ downloaded }) => h("progress", { max: 100, value: downloaded }),
  "#best": ({ view: { best } }) => h("strong", { "data-testid": "best", "data-value": best }, best),
  "#languages": () =>
    Object.entries(built.languages).map(([value, name]) =>
      h(
        "option",
        { value, lang: value, selected: value === built.language, translate: false },
        name,
      ),
    ),
};
