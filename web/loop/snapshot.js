// The last view, kept so that the next start can draw it before Python is up. Only a cache: the
// engine rebuilds all of it from the records.

import { attempt } from "../attempt.js";
import { built } from "../built.js";

/** @import {GameEvent, View} from "../types.js" */
/** @typedef {{seat: string | null, view: View, queue: GameEvent[]}} Snapshot */

const THIS_TAB = "mastermind:tab";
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

export function forgetLanding() {
  attempt(() => localStorage.removeItem(LANDING));
}

/** @param {Snapshot} snapshot */
const pack = (snapshot) => JSON.stringify({ checksum: checksum(snapshot), snapshot });

/** @type {(text: string | null) => Snapshot | undefined} */
function unpack(text) {
  const packed = JSON.parse(text ?? "");
  return packed.checksum === checksum(packed.snapshot) ? packed.snapshot : undefined;
}

/** Differs if the snapshot was damaged, or was written for another shape of view.
 * @param {Snapshot} snapshot */
function checksum(snapshot) {
  const text = built.shape + JSON.stringify(snapshot);
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return sum;
}
