// What the page keeps for its next start: above all the last view, to draw before Python is up.

import { attempt } from "../attempt.js";
import { built } from "../built.js";

/** @import {GameEvent, View} from "../types.js" */
/** @typedef {{seat: string | null, view: View, queue: GameEvent[]}} Snapshot */

const THIS_TAB = "mastermind:tab";
const REFUSED = "mastermind:refused";
const LANDING = "mastermind:landing";

/**
 * A reload returns to what this tab showed; a new visit starts at the landing view.
 * @returns {Snapshot}
 */
export function restoreSnapshot() {
  const tab = attempt(() => unpack(sessionStorage.getItem(THIS_TAB)));
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (tab && (navigation?.type !== "navigate" || tab.queue.length > 0)) return tab;
  const landing = attempt(() => unpack(localStorage.getItem(LANDING)));
  return landing ?? { seat: null, view: built.view, queue: [] };
}

/** @param {Snapshot} snapshot */
export function saveTab({ seat, view, queue }) {
  const moves = queue.filter((event) => event.type !== "sync");
  attempt(() => sessionStorage.setItem(THIS_TAB, pack({ seat, view, queue: moves })));
}

/** @param {{seat: string, view: View}} landing */
export function saveLanding(landing) {
  try {
    localStorage.setItem(LANDING, pack({ ...landing, queue: [] }));
  } catch {
    forgetLanding();
  }
}

/** Writes that localStorage refused. Kept here, a reload neither loses nor undoes them.
 * @param {unknown[]} writes */
export function saveRefused(writes) {
  attempt(() => sessionStorage.removeItem(REFUSED));
  if (writes.length > 0) attempt(() => sessionStorage.setItem(REFUSED, pack(writes)));
}

export const restoreRefused = () => attempt(() => unpack(sessionStorage.getItem(REFUSED))) ?? [];

export function forgetLanding() {
  attempt(() => localStorage.removeItem(LANDING));
}

/** @param {unknown} snapshot */
const pack = (snapshot) => JSON.stringify({ checksum: checksum(snapshot), snapshot });

/** @type {(text: string | null) => any} */
function unpack(text) {
  const packed = JSON.parse(text ?? "");
  return packed.checksum === checksum(packed.snapshot) ? packed.snapshot : undefined;
}

/** Differs if the snapshot was damaged, or was written for another shape of view.
 * @param {unknown} snapshot */
function checksum(snapshot) {
  const text = built.shape + JSON.stringify(snapshot);
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return sum;
}
