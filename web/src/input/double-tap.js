// The second tap of a double tap must not act on what the first one brought up. So when something
// else comes to lie under the finger, a small shield covers that spot for a moment.

import { CONTROLS } from "./controls.js";

const DOUBLE_TAP_MILLISECONDS = 400;

/** Returns what to call after each change of the page. */
export function shieldDoubleTaps() {
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  shield.onmousedown = (press) => press.preventDefault();
  shield.onclick = (click) => click.stopPropagation();
  /** @type {{x: number, y: number, control: Element} | undefined} */
  let tap;
  let timer = 0;

  function forget() {
    tap = undefined;
    shield.remove();
  }

  function cover() {
    if (!tap) return;
    // A modal dialog lets no tap reach what is outside it.
    const parent = document.querySelector("dialog[open]") ?? document.body;
    const isUnchanged = tap.control.contains(document.elementFromPoint(tap.x, tap.y));
    if (isUnchanged || shield.parentNode === parent) return;
    shield.style.translate = `${tap.x}px ${tap.y}px`;
    parent.append(shield);
  }

  addEventListener(
    "click",
    ({ target, detail, clientX: x, clientY: y }) => {
      // A key or a script has no place on the screen.
      if (detail === 0 || target === shield || !(target instanceof Element)) return;
      forget();
      const control = target.closest(`${CONTROLS}, label, dialog`);
      if (!control || (control.matches("dialog") && control !== target)) return;
      tap = { x, y, control };
      clearTimeout(timer);
      timer = window.setTimeout(forget, DOUBLE_TAP_MILLISECONDS);
      requestAnimationFrame(cover);
    },
    { capture: true },
  );
  return cover;
}
