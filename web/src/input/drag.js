// Lets the player drag a peg from the palette to a hole, or from one hole to another.

import { closest, game } from "../platform/elements.js";
import { swallowNextClick } from "./controls.js";

/** @typedef {import("../loop/runner.js").Runner["act"]} Act */

/**
 * A press that moves fewer pixels than this counts as a tap, which allows for an unsteady thumb.
 */
const DRAG_PIXELS = 12;
const PEG_HOLDERS = ".swatch, .hole";

/** @param {Act} act */
export function listenToDrags(act) {
  game.addEventListener("pointerdown", (press) => {
    if (!press.isPrimary || press.button !== 0) return;
    const source = closest(press.target, PEG_HOLDERS);
    const peg = source?.querySelector(".peg");
    if (source && peg) follow(press, source, peg, act);
  });
  // If the finger is still moving when a drag ends, Chromium starts a scrolling "fling", and uses
  // up the next tap to stop it. Preventing "touchmove" during a drag avoids the fling.
  const preventFling = (/** @type {Event} */ move) =>
    document.querySelector(".ghost") && move.preventDefault();
  game.addEventListener("touchmove", preventFling, { passive: false });
}

/** @type {(press: PointerEvent, source: HTMLElement, peg: Element, act: Act) => void} */
function follow(press, source, peg, act) {
  const done = new AbortController();
  /** The copy of the peg that follows the pointer. @type {HTMLElement | undefined} */
  let ghost;

  /**
   * @type {(type: "pointermove" | "pointerup" | "pointercancel",
   *   handle: (event: PointerEvent) => void) => void}
   */
  const on = (type, handle) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), {
      signal: done.signal,
    });
  const end = () => {
    done.abort();
    ghost?.remove();
  };

  on("pointermove", ({ x, y }) => {
    const distance = Math.hypot(x - press.x, y - press.y);
    if (!ghost && distance < DRAG_PIXELS) return;
    ghost ??= document.body.appendChild(/** @type {HTMLElement} */ (peg.cloneNode(true)));
    ghost.classList.add("ghost");
    ghost.style.translate = `${x}px ${y}px`;
  });
  on("pointercancel", end);
  on("pointerup", ({ x, y }) => {
    end();
    if (!ghost) return;
    swallowNextClick();
    const target = closest(document.elementFromPoint(x, y), PEG_HOLDERS);
    if (target === source) return source.click();
    if (!target?.dataset.hole) return;
    const hole = Number(target.dataset.hole);
    const { swatch, hole: sourceHole } = source.dataset;
    if (swatch) act({ type: "place", color: Number(swatch), hole });
    else act({ type: "swap", source: Number(sourceHole), target: hole });
  });
}
