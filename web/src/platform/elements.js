// Finds the fixed elements of `index.html`, and the element at which an event was aimed.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const root = document.documentElement;
export const game = byId("game");
export const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/**
 * Returns the target if it matches the selector, or else its nearest ancestor that does, or null.
 * @type {(target: EventTarget | null, selector: string) => HTMLElement | null}
 */
export const closest = (target, selector) =>
  target instanceof Element ? target.closest(selector) : null;
