// Everything that a player can do. Taps, keys and drags all end up here.

import { randomHex } from "../hex.js";
import { say } from "../text.js";
import { applyTheme, saveTheme } from "../theme.js";
import { createExtras } from "./extras.js";

/** @import {Loop} from "../loop/loop.js" */
/** @import {UiControl} from "../ui.js" */

/**
 * @param {Loop} loop
 * @param {UiControl} ui
 * @param {import("../loop/tasks.js").RunTask} runTask
 * @param {() => void} retry
 */
export function createActions(loop, ui, runTask, retry) {
  /** Another tab may change the board behind the question. @type {string | undefined} */
  let askedAbout;

  /** @type {(type: string, fields?: object) => void} */
  function changeScreen(type, fields) {
    ui.set({ dialog: "", hint: "", pencil: false, daily: false, explained: -1 });
    loop.send({ type, ticket: randomHex(6), ...fields });
    scrollTo(0, 0);
  }

  /** @type {(type: string, fields?: object) => void} */
  function move(type, fields) {
    const { board } = loop.shown().view;
    if (!board?.draft) return;
    ui.state.hint = "";
    loop.send({ type, ticket: board.ticket, ...fields });
  }

  function check() {
    const { view, sent, holding } = loop.shown();
    if (!view.board?.draft || holding) return;
    const isLoading = ui.state.engine !== "ready";
    if (isLoading && sent.length > 0) return ui.tell({ hint: say("waiting.second") });
    move("check", { turn: view.board.rows.length + sent.length, pegs: view.board.draft.pegs });
    if (isLoading && loop.shown().holding) ui.tell({ spoken: say("waiting") });
  }

  return {
    /** @param {string} level */
    start: (level) => changeScreen("start", { level, daily: ui.state.daily }),
    toggleDaily() {
      ui.state.daily = !ui.state.daily;
      ui.tell({ spoken: ui.state.daily ? say("daily.on") : "" });
      // The date may have changed since the menu was drawn.
      loop.sync();
    },
    /** @param {string} link */
    follow: (link) => changeScreen("follow", { link }),
    /** @param {string} id */
    open: (id) => changeScreen("open", { id }),
    /** @param {number} turn */
    practice: (turn) => changeScreen("practice", { turn }),
    leave: () => changeScreen("leave"),
    edit: move,
    /** @param {number} color */
    pick: (color) => move(ui.state.pencil ? "mark" : "place", { color }),
    /** Choosing a hole means that a peg comes next. @param {number} hole */
    select(hole) {
      if (ui.state.pencil) ui.tell({ spoken: say("pencil.off") });
      ui.state.pencil = false;
      move("select", { hole });
    },
    check,
    askToGiveUp() {
      askedAbout = loop.shown().view.board?.ticket;
      ui.set({ dialog: "give-up", hint: "" });
    },
    giveUp() {
      ui.set({ dialog: "" });
      move("give_up", { ticket: askedAbout });
    },
    togglePencil() {
      ui.set({ pencil: !ui.state.pencil, hint: "" });
      ui.tell(ui.state.pencil ? { hint: say("pencil.on") } : { spoken: say("pencil.off") });
    },
    /** @param {number} row */
    explain(row) {
      ui.state.explained = ui.state.explained === row ? -1 : row;
      ui.tell({ spoken: loop.shown().view.board?.result?.credits[ui.state.explained]?.text });
    },
    /** @param {string} dialog */
    openDialog: (dialog) => ui.set({ dialog, hint: "" }),
    closeDialog: () => ui.set({ dialog: "" }),
    /** @param {string} theme */
    setTheme(theme) {
      saveTheme(theme);
      applyTheme(theme);
      ui.set({ theme });
    },
    dismissTrouble: () => ui.set({ troubleDismissed: true }),
    /** @param {{scope?: number, page?: number}} part Of the statistics. */
    show: (part) => ui.set(part),
    retry,
    ...createExtras(loop, ui, runTask),
  };
}

/** @typedef {ReturnType<typeof createActions>} Actions */
