// The elements that `index.html` holds, and the one that an event is about.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const root = document.documentElement;
export const game = byId("game");
export const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/** The target, or the nearest element around it, that matches the selector.
 * @type {(target: EventTarget | null, selector: string) => HTMLElement | null} */
export const closest = (target, selector) =>
  target instanceof Element ? target.closest(selector) : null;
