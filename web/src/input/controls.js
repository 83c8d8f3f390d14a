export const CONTROLS = "button, a, input, select, textarea, summary";

/** Browsers differ on whether a drag or a second finger ends in a click, so here it never does. */
export function swallowNextClick() {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  addEventListener("click", (click) => click.detail > 0 && click.stopPropagation(), options);
  addEventListener("pointerdown", () => done.abort(), options);
  setTimeout(() => done.abort(), 100);
}

let [isBrowsing, hasChanged] = [false, false];

/** A list's change by an arrow key waits for Enter, or for the focus to leave.
 * @type {(choose: (list: unknown) => void) => Record<string, (event: any) => void>} */
export const choosing = (choose) => {
  const settle = (/** @type {Event} */ { target }) => {
    if (hasChanged) choose(target);
    hasChanged = false;
  };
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
};
