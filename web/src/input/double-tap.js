// Keeps the second tap of a double tap from pressing whatever the first tap brought up. If the
// control under the finger is replaced, a small invisible element, the "shield", covers that spot
// for a moment.

import { closest, dialog } from "../platform/elements.js";
import { DOUBLE_PRESS_MILLISECONDS } from "../state/double-press.js";
import { CONTROLS } from "./controls.js";

/**
 * Starts watching taps. Returns a function to call after each drawing, which covers the spot of the
 * last tap if something else is there by then.
 */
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
    // While a modal dialog is open, only elements inside it get taps, so the shield must go there.
    const parent = dialog.open ? dialog : document.body;
    const isUnchanged = tap.control.contains(document.elementFromPoint(tap.x, tap.y));
    if (isUnchanged || shield.parentNode === parent) return;
    shield.style.translate = `${tap.x}px ${tap.y}px`;
    parent.append(shield);
  }

  addEventListener(
    "click",
    ({ target, detail, x, y }) => {
      // A click made by a key or a script (`detail` is 0) has no position on the screen to cover.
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
