import { say } from "../text.js";
import { h } from "./dom.js";

/** @import {Scene} from "./render.js" */

const KEYS = ["color", "move", "swap", "clear", "check", "copy", "pencil"];

/** @param {Scene} scene */
export function settings({ ui, act }) {
  const option = (/** @type {string} */ theme) =>
    h("label", {}, [
      h("input", {
        type: "radio",
        name: "theme",
        checked: ui.theme === theme,
        onchange: () => act.setTheme(theme),
      }),
      h("span", {}, say(`theme.${theme}`)),
    ]);
  return [
    h("fieldset.options", {}, [
      h("legend", {}, say("theme")),
      ...["system", "light", "dark"].map(option),
    ]),
    h("h3", {}, say("keys")),
    keyList(),
  ];
}

export const keyList = () =>
  h(
    "dl.keys",
    {},
    KEYS.flatMap((name) => [
      h("dt", {}, [h("kbd", {}, say(`key.${name}`))]),
      h("dd", {}, say(`keys.${name}`)),
    ]),
  );
