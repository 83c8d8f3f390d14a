// localStorage, with a memory of the writes that it refused, so that play goes on without it.

import { attempt } from "./attempt.js";
import { PREFIX } from "./home.js";
import { ownValues } from "./own-values.js";

const KEYS_BETWEEN_PAUSES = 500;
const LOCK_MILLISECONDS = 400;

/** @import {Write} from "../protocol.js" */

/** Refused writes, oldest first. `over` is what storage held then.
 * @type {Map<string, {value: string | null, over: string | null}>} */
const unsaved = new Map(ownValues.refused.read());

/** @type {"" | "blocked" | "full"} */
let trouble = "";

/** Why the game cannot save, if it cannot. */
export const storageTrouble = () => trouble;
export const hasUnsaved = () => unsaved.size > 0;

/** For a key that ends in `*`, the keys that begin so. @param {string} key */
export function read(key) {
  if (key.endsWith("*")) return keysFrom(key.slice(0, -1)).sort().join("\n");
  const stored = readStored(key);
  const refused = unsaved.get(key);
  if (refused?.over === stored) return refused.value;
  // Another tab has written since the refusal, and its value counts. Python adds any move that
  // this tab has shown and that value lacks.
  unsaved.delete(key);
  return stored;
}

/**
 * Writes in order, and stops at a refusal: storage then looks as if the tab had closed there.
 * @param {Write[]} writes
 */
export function commit(writes) {
  for (const { key, value } of writes) unsaved.set(key, { value, over: readStored(key) });
  if (unsaved.size === 0) return;
  try {
    for (const key of unsaved.keys()) {
      // Reading forgets a refused write that another tab has since overtaken.
      const value = read(key);
      if (unsaved.has(key)) writeMakingRoom(key, value);
      unsaved.delete(key);
    }
    trouble = "";
  } catch (error) {
    trouble = causeOf(error);
  }
  keepRefused();
}

/** @param {string} start */
const keysFrom = (start) =>
  [...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()].filter((key) =>
    key.startsWith(start),
  );

export const ourKeys = () => keysFrom(PREFIX);

/** The text of every key of ours, with pauses in which the page can draw and take input. */
export async function readAll() {
  /** @type {Record<string, string | null>} */
  const texts = {};
  for (const [index, key] of ourKeys().entries()) {
    texts[key] = read(key);
    if ((index + 1) % KEYS_BETWEEN_PAUSES === 0) await new Promise((go) => setTimeout(go));
  }
  return texts;
}

/** No other tab checks or writes meanwhile, where the browser has locks and lets us use them.
 * A frozen tab keeps a lock that it was granted, so the work goes ahead after a moment without it.
 * @type {<T>(work: () => T) => Promise<T>} */
export async function exclusively(work) {
  try {
    const signal = AbortSignal.timeout(LOCK_MILLISECONDS);
    return await navigator.locks.request(`${PREFIX}storage`, { signal }, work);
  } catch {
    return work();
  }
}

/** Asks the browser not to evict our storage. Firefox would put that question to the player. */
export function askToPersist() {
  if (navigator.userAgent.includes("Firefox/")) return;
  attempt(() => navigator.storage.persist().catch(() => {}));
}

/**
 * A slice of a job's writes. Unlike a move's, these are not kept if storage refuses them.
 * @param {Write[]} writes
 * @returns {"" | "changed" | "blocked" | "full"} Why it stopped.
 */
export function commitSlice(writes) {
  const isOutdated = (/** @type {Write} */ { key, expect, value }) =>
    value !== null && expect !== undefined && read(key) !== expect;
  if (writes.some(isOutdated)) return "changed";
  try {
    for (const { key, value } of writes) {
      if (value !== null || readStored(key) !== null) writeMakingRoom(key, value);
      unsaved.delete(key);
    }
  } catch (error) {
    return causeOf(error);
  }
  keepRefused();
  if (trouble === "full" && unsaved.size === 0) trouble = "";
  return "";
}

/** The refused writes stay with the tab, so that a reload neither loses nor undoes them. */
function keepRefused() {
  if (unsaved.size > 0) ownValues.refused.write([...unsaved]);
  else ownValues.refused.remove();
}

/** @param {string} key */
function readStored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    trouble = "blocked";
    return null;
  }
}

/** If storage is full, the cached view gives way: a move is worth more.
 * @type {(key: string, value: string | null) => void} */
function writeMakingRoom(key, value) {
  if (value === null) return localStorage.removeItem(key);
  try {
    localStorage.setItem(key, value);
  } catch {
    ownValues.landing.remove();
    localStorage.setItem(key, value);
  }
}

/** @param {unknown} error */
const causeOf = (error) => (Object(error).name === "QuotaExceededError" ? "full" : "blocked");
