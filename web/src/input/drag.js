// Dragging a peg from the palette to a hole, or from one hole to another.

import { swap } from "../loop/row.js";
import { swallowNextClick } from "./controls.js";

/** @import {Actions} from "./actions.js" */

/** A press that moves less is a tap, however unsteady the thumb. */
const DRAG_PIXELS = 12;

/** @type {(game: HTMLElement, act: Actions) => void} */
export function listenToDrags(game, act) {
  game.addEventListener("pointerdown", (press) => {
    if (!press.isPrimary || press.button !== 0 || !(press.target instanceof Element)) return;
    const source = press.target.closest(".swatch, .hole");
    const peg = source?.querySelector(".peg");
    if (source instanceof HTMLElement && peg) follow(press, source, peg, act);
  });
}

/** @type {(press: PointerEvent, source: HTMLElement, peg: Element, act: Actions) => void} */
function follow(press, source, peg, act) {
  const done = new AbortController();
  /** @type {HTMLElement | undefined} */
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
    if (!ghost && Math.hypot(clientX - press.clientX, clientY - press.clientY) < DRAG_PIXELS)
      return;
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
    if (source.dataset.swatch) act.inTurn(() => act.pick(Number(source.dataset.swatch), hole));
    else act.inTurn(() => act.edit(swap(Number(source.dataset.hole), hole)));
  });
}
