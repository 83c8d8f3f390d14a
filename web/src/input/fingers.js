// Makes fast taps with two fingers work. If one finger lands before another has lifted, the browser
// fires no click. This file clicks the buttons for such taps, in the order in which they began.

import { closest } from "../platform/elements.js";
import { swallowNextClick } from "./controls.js";

/** A finger that stays down for longer than this is resting on the screen, and not tapping. */
const TAP_MILLISECONDS = 700;
/** A finger that moves this far is dragging or pinching, and not tapping. */
const TAP_PIXELS = 12;

/**
 * @typedef {object} Tap
 * @property {PointerEvent} press
 * @property {HTMLElement | null} button
 * @property {boolean} overlaps Whether another finger was down during this tap.
 * @property {boolean} isUp Whether the finger has lifted, so the tap only waits for earlier taps.
 */

export function listenToFingers() {
  /** The taps that have begun and have not been handled yet, oldest first. @type {Tap[]} */
  let taps = [];
  /** The ids of the fingers on the screen. */
  const down = new Set();

  /** @param {number} id */
  function drop(id) {
    taps = taps.filter(({ press }) => press.pointerId !== id);
    pressLifted();
  }

  function pressLifted() {
    while (taps[0]?.isUp) taps.shift()?.button?.click();
  }

  addEventListener("pointerdown", (press) => {
    if (press.pointerType !== "touch") return;
    if (press.isPrimary) down.clear();
    const button = closest(press.target, "#game button");
    const tap = { press, button, overlaps: down.size > 0, isUp: false };
    for (const earlier of taps) earlier.overlaps = true;
    taps.push(tap);
    down.add(press.pointerId);
    setTimeout(() => {
      if (taps.includes(tap) && !tap.isUp) drop(press.pointerId);
    }, TAP_MILLISECONDS);
  });
  addEventListener("pointercancel", ({ pointerId }) => {
    down.delete(pointerId);
    drop(pointerId);
  });
  addEventListener("pointerup", ({ pointerId, x, y }) => {
    down.delete(pointerId);
    const tap = taps.find(({ press, isUp }) => press.pointerId === pointerId && !isUp);
    if (!tap?.overlaps || Math.hypot(x - tap.press.x, y - tap.press.y) >= TAP_PIXELS) {
      return drop(pointerId);
    }
    tap.isUp = true;
    swallowNextClick();
    pressLifted();
  });
}
