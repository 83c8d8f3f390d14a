// Dragging a peg from the palette to a hole, or from one hole to another.

import { swallowNextClick } from "./controls.js";

/** @typedef {import("../loop/runner.js").Runner["act"]} Act */

/** A press that moves less is a tap, however unsteady the thumb. */
const DRAG_PIXELS = 12;

/** @type {(game: HTMLElement, act: Act) => void} */
export function listenToDrags(game, act) {
  game.addEventListener("pointerdown", (press) => {
    if (!press.isPrimary || press.button !== 0 || !(press.target instanceof Element)) return;
    const source = press.target.closest(".swatch, .hole");
    const peg = source?.querySelector(".peg");
    if (source instanceof HTMLElement && peg) follow(press, source, peg, act);
  });
}

/** @type {(press: PointerEvent, source: HTMLElement, peg: Element, act: Act) => void} */
function follow(press, source, peg, act) {
  const done = new AbortController();
  /** The copy of the peg that follows the pointer. @type {HTMLElement | undefined} */
  let ghost;

  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void) => void} */
  const on = (type, handle) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), {
      signal: done.signal,
    });
  const end = () => {
    done.abort();
    ghost?.remove();
  };

  on("pointermove", ({ clientX, clientY }) => {
    const distance = Math.hypot(clientX - press.clientX, clientY - press.clientY);
    if (!ghost && distance < DRAG_PIXELS) return;
    ghost ??= document.body.appendChild(/** @type {HTMLElement} */ (peg.cloneNode(true)));
    ghost.classList.add("ghost");
    ghost.style.translate = `${clientX}px ${clientY}px`;
  });
  on("pointercancel", end);
  on("pointerup", ({ clientX, clientY }) => {
    end();
    if (!ghost) return;
    swallowNextClick();
    const target = document.elementFromPoint(clientX, clientY)?.closest(".swatch, .hole");
    if (target === source) return source.click();
    if (!(target instanceof HTMLElement) || !target.dataset.hole) return;
    const hole = Number(target.dataset.hole);
    const { swatch, hole: sourceHole } = source.dataset;
    if (swatch) act({ type: "color", color: Number(swatch), hole });
    else act({ type: "edit", edit: { type: "swap", source: Number(sourceHole), target: hole } });
  });
}
