// What the page remembers that is no part of the game: the open dialog, the pencil, and the like.

import { announce } from "./draw/announce.js";
import { savedTheme } from "./theme.js";

const HINT_MILLISECONDS = 6000;
const MILLISECONDS_PER_LETTER = 150;

const initial = () => ({
  /** @type {"loading" | "ready" | "failed"} */
  engine: "loading",
  failure: "",
  /** In percent. */
  downloaded: 0,
  dialog: "",
  hint: "",
  pencil: false,
  /** The index of the row whose feedback is being explained. */
  explained: -1,
  /** The next level press starts today's puzzle. */
  daily: false,
  /** What the open dialog's task has shown so far. @type {any} */
  panel: null,
  /** Both from 0 to 1, and 1 while nothing runs. */
  panelProgress: 1,
  jobProgress: 1,
  /** Why the last task failed. Unlike a hint, it stays. */
  refusal: "",
  /** Which chart and which page of past rounds the statistics show. */
  scope: 0,
  page: 0,
  shareText: "",
  troubleDismissed: false,
  theme: savedTheme(),
});

/** @typedef {ReturnType<typeof initial>} Ui */

/** @param {() => void} draw */
export function createUi(draw) {
  const state = initial();
  let hintTimer = 0;

  /** @param {Partial<Ui>} change */
  function set(change) {
    Object.assign(state, change);
    draw();
  }

  /** `spoken` is for screen readers; a hint is shown as well.
   * @param {{spoken?: string, hint?: string}} words */
  function tell({ spoken, hint }) {
    if (hint) {
      clearTimeout(hintTimer);
      const time = Math.max(HINT_MILLISECONDS, hint.length * MILLISECONDS_PER_LETTER);
      hintTimer = window.setTimeout(() => set({ hint: "" }), time);
    }
    set(hint ? { hint } : {});
    for (const sentence of [hint, spoken]) if (sentence) announce(sentence);
  }

  return { state, set, tell };
}

/** @typedef {ReturnType<typeof createUi>} UiControl */
