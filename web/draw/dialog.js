// The page has one modal dialog, and this fills it.

import { say } from "../text.js";
import { byId, h, mount } from "./dom.js";
import { button, iconButton } from "./parts.js";
import { review } from "./review.js";
import { settings } from "./settings.js";
import { statistics } from "./statistics.js";

/** @import {Child} from "./dom.js" */
/** @import {Scene} from "./render.js" */

/** @type {Record<string, {title: string, body: (scene: Scene) => Child[]}>} */
const DIALOGS = {
  settings: { title: "settings", body: settings },
  statistics: { title: "stats", body: statistics },
  review: { title: "review", body: review },
  share: { title: "share", body: shareByHand },
  erase: {
    title: "erase.title",
    body: ({ act }) => confirmation("erase", say("erase.body"), act.erase, act.openStatistics),
  },
  "give-up": {
    title: "give_up.title",
    body: ({ view, act }) =>
      confirmation("give_up", view.board?.giveUp ?? "", act.giveUp, act.closeDialog),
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
    // Escape. The `close` event alone would come too late for a key that opens the dialog again.
    dialog.oncancel = dialog.onclick = (/** @type {Event} */ { target }) => {
      if (target === dialog) act.closeDialog();
    };
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
    (document.getElementById("first-focus") ?? byId("dialog-title")).focus();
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

/** @type {(key: string, question: string, confirm: () => void, cancel: () => void) => Child[]} */
const confirmation = (key, question, confirm, cancel) => [
  h("p", { id: "question" }, question),
  h("div.buttons", {}, [
    button(say(`${key}.cancel`), cancel, { id: "first-focus", "aria-describedby": "question" }),
    button(say(key), confirm, { testid: "confirm", style: "danger" }),
  ]),
];

/** @param {Scene} scene */
function shareByHand({ ui }) {
  const onfocus = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => target.select();
  const rows = ui.shareText.split("\n").length + 4;
  return [
    h("label.field", {}, [
      h("span", {}, say("share.by_hand")),
      h("textarea", { id: "first-focus", readonly: "", rows, onfocus }, ui.shareText),
    ]),
  ];
}
