import { built } from "../built.js";
import { dailyOf } from "../loop/pending.js";
import { localDate } from "../loop/world.js";
import { say } from "../text.js";
import { h } from "./dom.js";
import { notices } from "./notices.js";
import { icon, labelledIcon, oneTo, peg, pegs, pin, tray, unseen } from "./parts.js";

/** @import {Choice} from "../types.js" */
/** @import {Scene} from "./render.js" */

/** @param {Scene} scene */
export function menu(scene) {
  const { levels, paused } = scene.view.menu;
  return h("div.menu", {}, [
    h("div.masthead", {}, [
      h("p.wordmark", { "aria-hidden": true, translate: "no" }, say("name")),
      h("p.tagline", {}, say("tagline")),
    ]),
    h("div.choices", { id: "anchor", role: "group", "aria-label": say("levels"), tabindex: -1 }, [
      h(
        "div.paused",
        {},
        paused.map(({ id, label }) => resume(label, () => scene.act.open(id))),
      ),
      ...levels.map((choice) => levelChoice(choice, scene)),
      h("div.buttons", {}, [
        labelledIcon("daily", say("daily"), scene.act.toggleDaily, {
          testid: "daily",
          "aria-pressed": scene.ui.daily,
        }),
        labelledIcon("stats", say("stats"), scene.act.openStatistics, { testid: "stats" }),
      ]),
    ]),
    example(),
    notices(scene),
  ]);
}

/** @type {(label: string, onclick: () => void) => import("./dom.js").Node} */
const resume = (label, onclick) =>
  h("button.choice.resume", { type: "button", "data-testid": "resume", onclick }, [
    h("span.choice-name", {}, say("continue")),
    h("span.choice-facts", {}, label),
    icon("next"),
  ]);

/** @type {(choice: Choice, scene: Scene) => import("./dom.js").Node} */
function levelChoice({ level, name, colors, facts, top }, { view, ui, act }) {
  const onclick = () => act.start(level);
  const attrs = {
    type: "button",
    "data-testid": `level-${level}`,
    "data-daily": ui.daily,
    "data-locked": view.menu.locked && !ui.daily,
    onclick,
  };
  return h("button.choice", attrs, [
    h("span.choice-name", {}, name),
    h("span.choice-facts", {}, facts),
    h("span.choice-top", {}, ui.daily ? dailyOf(view.menu, level, localDate()).state : top),
    h(
      "span.choice-pegs",
      {},
      oneTo(colors).map((color) => peg(color)),
    ),
  ]);
}

function example() {
  const { secret, secretLabel, row } = built.example;
  const caption = (/** @type {string} */ key) =>
    h("span.caption", { "aria-hidden": true }, say(`example.${key}`));
  const legend = (/** @type {string} */ shade) =>
    h("p.legend", {}, [
      h("span.tray.single", {}, [pin(shade)]),
      h("span", {}, say(`example.${shade}`)),
    ]);
  return h("section.example", { "aria-label": say("example") }, [
    h("p.example-line", {}, [caption("secret"), pegs(secret), unseen(secretLabel)]),
    h("p.example-line", {}, [caption("guess"), pegs(row.guess), tray(row), unseen(row.label)]),
    legend("dark"),
    legend("light"),
  ]);
}
