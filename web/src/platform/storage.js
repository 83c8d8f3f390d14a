// Reads and writes localStorage for Python. If storage is full or blocked, the writes that it
// refused are remembered in this tab and read back from there, so that play can go on.

import { attempt } from "./attempt.js";
import { PREFIX } from "./home.js";
import { ownValues } from "./own-values.js";

const KEYS_BETWEEN_PAUSES = 500;
const LOCK_MILLISECONDS = 400;

/** @import {Write} from "../protocol.js" */

/**
 * The writes that localStorage refused, by key, oldest first. `over` is the value that storage had
 * at the time, which shows whether another tab has written the key since.
 * @type {Map<string, {value: string | null, over: string | null}>}
 */
const unsaved = new Map(ownValues.refused.read());

/** @type {"" | "blocked" | "full"} */
let trouble = "";

/** Returns why the game cannot save, "blocked" or "full", or "" if it can. */
export const storageTrouble = () => trouble;
export const hasUnsaved = () => unsaved.size > 0;

/**
 * Returns the value of a key, including one that this tab could not save. For a key that ends in
 * `*`, it returns the names of all keys with that prefix, one on each line.
 * @param {string} key
 */
export function read(key) {
  if (key.endsWith("*")) return keysFrom(key.slice(0, -1)).sort().join("\n");
  const stored = readStored(key);
  const refused = unsaved.get(key);
  if (refused?.over === stored) return refused.value;
  // If this tab has an unsaved value, another tab has written the key since, and the stored value
  // wins. Python adds back any move that this tab has shown and that the stored value lacks.
  unsaved.delete(key);
  return stored;
}

/**
 * Makes the writes in order, after any that were refused earlier. It stops at the first one that
 * storage refuses, so storage looks as if the tab had closed at that point. The remaining writes
 * are remembered and tried again next time.
 * @param {Write[]} writes
 */
export function commit(writes) {
  for (const { key, value } of writes) unsaved.set(key, { value, over: readStored(key) });
  if (unsaved.size === 0) return;
  try {
    for (const key of unsaved.keys()) {
      // `read` drops the key from `unsaved` if another tab has written it since. It is then
      // skipped.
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

/**
 * Returns all of the game's stored values by key. It pauses now and then, so that the page can draw
 * and take input.
 */
export async function readAll() {
  /** @type {Record<string, string | null>} */
  const texts = {};
  for (const [index, key] of ourKeys().entries()) {
    texts[key] = read(key);
    if ((index + 1) % KEYS_BETWEEN_PAUSES === 0) await new Promise((go) => setTimeout(go));
  }
  return texts;
}

/**
 * Runs `work` under a lock that all tabs share. That makes a clash between two tabs' saves unlikely,
 * but not impossible: see docs/storage.md. If the browser has no locks, or the lock is not granted
 * within a moment, `work` runs without it, because a frozen tab may never release the lock.
 * @type {<T>(work: () => T) => Promise<T>}
 */
export async function exclusively(work) {
  try {
    const signal = AbortSignal.timeout(LOCK_MILLISECONDS);
    return await navigator.locks.request(`${PREFIX}storage`, { signal }, work);
  } catch {
    return work();
  }
}

/**
 * Asks the browser not to evict the game's storage. Firefox is skipped, because it would show the
 * player a permission prompt.
 */
export function askToPersist() {
  if (navigator.userAgent.includes("Firefox/")) return;
  attempt(() => navigator.storage.persist().catch(() => {}));
}

/**
 * Makes one batch of the writes of an import or an erase. Unlike the writes of a move, these are
 * not remembered if storage refuses them.
 * @param {Write[]} writes
 * @returns {"" | "changed" | "blocked" | "full"} Why the writing stopped, or "" if all was written.
 *   "changed" means that a key did not have the value that Python expected.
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

/** Copies the refused writes to sessionStorage, so that they survive a reload of this tab. */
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

/**
 * Writes a value, or removes the key if it is null. If the write fails, this deletes the screen
 * that is stored for the next visit and tries again, because saving a move matters more.
 * @type {(key: string, value: string | null) => void}
 */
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
