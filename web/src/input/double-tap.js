// The second tap of a double tap must not act on what the first one brought up. So when something
// else comes to lie under the finger, a small shield covers that spot for a moment.

import { closest, dialog } from "../platform/elements.js";
import { DOUBLE_PRESS_MILLISECONDS } from "../state/double-press.js";
import { CONTROLS } from "./controls.js";

/** Returns what to call after each change of the page. */
export function shieldDoubleTaps() {
  const shield = document.createElement("div");
  shield.className = "shield";
  shield.onmousedown = (press) => press.preventDefault();
  shield.onclick = (click) => click.stopPropagation();
  /** @type {{x: number, y: number, control: Element} | undefined} */
  let tap;
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;

  function forget() {
    tap = undefined;
    shield.remove();
  }

  function cover() {
    if (!tap) return;
    // A modal dialog lets no tap reach what is outside it.
    const parent = dialog.open ? dialog : document.body;
    const isUnchanged = tap.control.contains(document.elementFromPoint(tap.x, tap.y));
    if (isUnchanged || shield.parentNode === parent) return;
    shield.style.translate = `${tap.x}px ${tap.y}px`;
    parent.append(shield);
  }

  addEventListener(
    "click",
    ({ target, detail, x, y }) => {
      // A key or a script has no place on the screen.
      if (detail === 0 || target === shield) return;
      forget();
      // A tap on a dialog's backdrop has the dialog as its target.
      const control = target === dialog ? dialog : closest(target, `${CONTROLS}, label`);
      if (!control) return;
      tap = { x, y, control };
      clearTimeout(timer);
      timer = setTimeout(forget, DOUBLE_PRESS_MILLISECONDS);
      requestAnimationFrame(cover);
    },
    { capture: true },
  );
  return cover;
}
