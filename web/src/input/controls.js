// How the browser's own events on a control become one press.

export const CONTROLS = "button, a, input, select, textarea, summary";

/** @type {(click: MouseEvent) => import("../state/double-press.js").Means} */
export function meansOf({ isTrusted, detail }) {
  if (!isTrusted) return "script";
  return detail > 0 ? "pointer" : "key";
}

/** Browsers differ on whether a drag or a second finger ends in a click, so here it never does. */
export function swallowNextClick() {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  addEventListener("click", (click) => click.detail > 0 && click.stopPropagation(), options);
  addEventListener("pointerdown", () => done.abort(), options);
  setTimeout(() => done.abort(), 100);
}

/** Whether an arrow key is changing a list at this moment. */
let isBrowsing = false;
/** Whether a list has a value that was not yet chosen. */
let hasChanged = false;

/** The handlers of a list. A change by an arrow key waits for Enter, or for the focus to leave.
 * @type {(choose: (list: any) => void) => Record<string, (event: any) => void>} */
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
