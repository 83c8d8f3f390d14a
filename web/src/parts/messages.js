// Messages have a place of their own, so that none covers a row.

import { goOn, isGone } from "../platform/site.js";
import { say } from "../platform/text.js";
import { button, iconButton } from "./buttons.js";
import { h } from "./dom.js";

/** @import {Child, Node} from "./dom.js" */
/** @import {Scene} from "./scene.js" */

/** `otherwise` is shown while there is nothing else to say.
 * @type {(scene: Scene, otherwise?: Child, always?: Child) => Node} */
export function messages(scene, otherwise, always) {
  const { ui, act, trouble } = scene;
  const engine = !ui.dialog && engineNotice(scene, scene.waiting && !ui.hint);
  const hint = !ui.dialog && ui.hint !== "" && h("p.hint", { key: ui.hint }, ui.hint);
  const storage =
    trouble !== "" &&
    !ui.troubleDismissed &&
    h("div.notice", { role: "alert" }, [
      h("p", {}, say(`storage.${trouble}`)),
      trouble === "full" && button(say("export"), act.exportRounds),
      iconButton("close", say("dismiss"), act.dismissTrouble),
    ]);
  const notices = [farewellNotice(scene), storage, engine];
  return h("div.messages", {}, [always, ...notices, hint, !engine && !hint && otherwise]);
}

/** @type {(scene: Scene) => Child} */
function farewellNotice({ act }) {
  if (!isGone()) return false;
  return h("div.notice", { role: "alert" }, [
    h("p", {}, say("site.gone")),
    button(say("export"), act.exportRounds, { testid: "farewell-export", style: "primary" }),
    button(say("site.go_on"), goOn, { testid: "go-on" }),
  ]);
}

/** @type {(scene: Scene, isAwaited: boolean, label?: string) => Child} */
export function engineNotice({ ui, act }, isAwaited, label = say("waiting")) {
  if (ui.engine === "failed") {
    return h("div.notice.failure", { role: "alert" }, [
      h("p", {}, say(`failed.${ui.failure}`)),
      button(say("retry"), act.retry, { testid: "retry-load", style: "primary" }),
    ]);
  }
  return isAwaited && ui.engine === "loading" && progress(label, ui.downloaded / 100);
}

/** @type {(label: string, done: number) => Node} */
export const progress = (label, done) =>
  h("label.hint.waiting", {}, [
    h("span", {}, label),
    h("progress", { max: 100, value: Math.round(done * 100) }),
  ]);
