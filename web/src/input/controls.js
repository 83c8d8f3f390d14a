// Helpers that turn the browser's events on a button or a drop-down list into exactly one press.

export const CONTROLS = "button, a, input, select, textarea, summary";

/** @type {(click: MouseEvent) => import("../state/double-press.js").Means} */
export function meansOf({ isTrusted, detail }) {
  if (!isTrusted) return "script";
  return detail > 0 ? "pointer" : "key";
}

/**
 * Blocks any click that the current gesture is about to cause. Only some browsers fire a click
 * after a drag or a tap with a second finger, so this makes them all behave alike.
 */
export function swallowNextClick() {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  addEventListener("click", (click) => click.detail > 0 && click.stopPropagation(), options);
  addEventListener("pointerdown", () => done.abort(), options);
  setTimeout(() => done.abort(), 100);
}

/** Whether an arrow key is changing the value of a drop-down list at this moment. */
let isBrowsing = false;
/** Whether a drop-down list has a new value that has not been passed to `choose` yet. */
let hasChanged = false;

/**
 * Returns the event handlers for a drop-down list, which call `choose` when the player picks an
 * option. A change made with an arrow key counts only once the player presses Enter or moves the
 * focus away, so that they can look through the options first.
 * @type {(choose: (list: any) => void) => Record<string, (event: any) => void>}
 */
export function listHandlers(choose) {
  /** @param {Event} event */
  function settle({ target }) {
    if (hasChanged) choose(target);
    hasChanged = false;
  }
  return {
    onkeydown(event) {
      isBrowsing = event.key.startsWith("Arrow");
      setTimeout(() => {
        isBrowsing = false;
      });
      if (event.key === "Enter") settle(event);
    },
    onchange(event) {
      hasChanged = true;
      if (!isBrowsing) settle(event);
    },
    onblur: settle,
  };
}
