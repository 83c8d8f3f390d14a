import { say } from "../text.js";
import { h } from "./dom.js";
import { options } from "./parts.js";

/** @import {Scene} from "./render.js" */

const THEMES = ["system", "light", "dark"];
const KEYS = ["color", "move", "swap", "clear", "check", "copy", "pencil"];

/** @param {Scene} scene */
export function settings({ view, ui, act }) {
  const labels = THEMES.map((theme) => say(`theme.${theme}`));
  return [
    options(say("theme"), labels, THEMES.indexOf(ui.theme), (at) => act.setTheme(THEMES[at])),
    h("h3", {}, say("keys")),
    keyList(view.board?.colors ?? Math.max(...view.menu.levels.map(({ colors }) => colors))),
  ];
}

/** @param {number} colors */
export const keyList = (colors) =>
  h(
    "dl.keys",
    {},
    KEYS.flatMap((name) => [
      h("dt", {}, [h("kbd", {}, say(`key.${name}`, { colors }))]),
      h("dd", {}, say(`keys.${name}`)),
    ]),
  );
