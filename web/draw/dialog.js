// The page has one modal dialog, and this fills it.

import { say } from "../text.js";
import { byId, h, mount } from "./dom.js";
import { button, iconButton } from "./parts.js";
import { settings } from "./settings.js";

/** @import {Child} from "./dom.js" */
/** @import {Scene} from "./render.js" */

/** @type {Record<string, {title: string, body: (scene: Scene) => Child[]}>} */
const DIALOGS = {
  settings: { title: "settings", body: settings },
  "give-up": {
    title: "give_up.title",
    body: ({ act }) => confirmation("give_up", act.giveUp, act.closeDialog),
  },
};

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const fill = mount(byId("dialog-content"));
let shownKind = "";

/** @param {Scene} scene */
export function drawDialog(scene) {
  const { ui, act } = scene;
  const kind = ui.dialog;
  if (!kind) dialog.close();
  fill(kind ? content(kind, scene) : []);
  if (kind && kind !== shownKind) {
    dialog.dataset.kind = kind;
    dialog.onclose = () => dialog.open || act.closeDialog();
    dialog.onclick = ({ target }) => {
      if (target === dialog) act.closeDialog();
    };
    if (!dialog.open) dialog.showModal();
    (document.getElementById("safe-choice") ?? byId("dialog-title")).focus();
  }
  shownKind = kind;
}

/** @type {(kind: string, scene: Scene) => Child[]} */
function content(kind, scene) {
  const { title, body } = DIALOGS[kind];
  return [
    h("header", { key: kind }, [
      h("h2", { id: "dialog-title", tabindex: -1 }, say(title)),
      iconButton("close", say("close"), scene.act.closeDialog, { testid: "close" }),
    ]),
    h("div.dialog-body", { key: kind }, body(scene)),
  ];
}

/** @type {(key: string, confirm: () => void, cancel: () => void) => Child[]} */
const confirmation = (key, confirm, cancel) => [
  h("p", { id: "question" }, say(`${key}.body`)),
  h("div.buttons", {}, [
    button(say(`${key}.cancel`), cancel, { id: "safe-choice", "aria-describedby": "question" }),
    button(say(key), confirm, { testid: "confirm", style: "danger" }),
  ]),
];
