// Hints, and the notices that must show without Python.

import { built } from "../platform/built.js";
import { storageTrouble } from "../platform/storage.js";
import { LOADING } from "../state/early.js";
import { isLoading } from "../state/state.js";
import { h } from "./dom.js";
import { elements } from "./tree.js";

/** @import {Scene} from "./scene.js" */
/** @import {Part} from "./tree.js" */

/** Its children show while there is no toast. @type {Part} */
export const toast = ({ state }, _, otherwise) =>
  state.toast ? h("p.toast", { key: state.toast }, state.toast) : otherwise;

/** Its children show while there is neither a toast nor a notice on Python's start. @type {Part} */
export function notices(scene, attrs, otherwise) {
  const status = noticeOnTheStart(scene);
  const nodes = [...standingNotices(scene), status].flatMap((name) =>
    name ? [built.notices[name]] : [],
  );
  const caption = status ? [] : otherwise;
  // An open dialog shows the toast itself.
  return [elements(nodes, scene), scene.view.dialog ? caption : toast(scene, attrs, caption)];
}

/** Those that stand beside any other message. @param {Scene} scene */
function standingNotices({ state, view }) {
  // These have buttons, and the loading screen has none that could overwrite the press that waits.
  if (view.name === LOADING) return [];
  const names = [state.isSiteGone ? "gone" : "", storageTrouble()];
  return names.filter((name) => !state.dismissed.includes(name));
}

/** @param {Scene} scene */
function noticeOnTheStart({ state, view }) {
  if (!isLoading(state)) return state.engine.failure;
  if (state.premove?.sent && !state.toast) return "move_kept";
  return view.name === LOADING ? "loading" : null;
}
