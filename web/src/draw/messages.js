// Draws the toast, which is a short message that lasts until the next input. Also draws the notices
// that must show without Python, such as those about loading or about full storage.

import { built } from "../platform/built.js";
import { storageTrouble } from "../platform/storage.js";
import { LOADING } from "../state/early.js";
import { isLoading } from "../state/state.js";
import { h } from "./dom.js";
import { elements } from "./tree.js";

/** @import {Scene} from "./scene.js" */
/** @import {Part} from "./tree.js" */

/** Draws the toast. If there is none, draws the node's children instead. @type {Part} */
export const toast = ({ state }, _, otherwise) =>
  state.toast ? h("p.toast", { key: state.toast }, state.toast) : otherwise;

/**
 * Draws the notices and the toast. The node's children are drawn only if there is no toast, and no
 * notice about Python's start.
 * @type {Part}
 */
export function notices(scene, attrs, otherwise) {
  const status = noticeOnTheStart(scene);
  const nodes = [...standingNotices(scene), status].flatMap((name) =>
    name ? [built.notices[name]] : [],
  );
  const caption = status ? [] : otherwise;
  // An open dialog shows the toast itself.
  return [elements(nodes, scene), scene.view.dialog ? caption : toast(scene, attrs, caption)];
}

/**
 * Returns the names of the notices that stay until the player closes them: that the site has gone,
 * and that the game cannot save.
 * @param {Scene} scene
 */
function standingNotices({ state, view }) {
  // These notices have buttons. The loading screen leaves them out, because a press there could
  // replace the press that is waiting for Python.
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
