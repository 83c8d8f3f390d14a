// localStorage, with a memory of the writes that it refused, so that play goes on without it.

import { forgetLanding } from "./snapshot.js";

/** @typedef {{key: string, expect: string | null, value: string | null}} Write */

/** Refused writes, oldest first. `over` is what storage held then.
 * @type {Map<string, {value: string | null, over: string | null}>} */
const unsaved = new Map();

/** @type {"" | "blocked" | "full"} */
let trouble = "";

/** Why the game cannot save, if it cannot. */
export const storageTrouble = () => trouble;
export const hasUnsaved = () => unsaved.size > 0;

/** @param {string} key */
export function read(key) {
  const stored = readStored(key);
  const kept = unsaved.get(key);
  if (kept?.over === stored) return kept.value;
  // Another tab has written since. The engine merges what this tab saw into that.
  unsaved.delete(key);
  return stored;
}

/** @param {string[]} keys */
export const readKeys = (keys) => Object.fromEntries(keys.map((key) => [key, read(key)]));

/**
 * Writes in order, and stops at a refusal: storage then looks as if the tab had closed there.
 * @param {Write[]} writes
 */
export function commit(writes) {
  for (const { key, value } of writes) unsaved.set(key, { value, over: readStored(key) });
  if (unsaved.size === 0) return;
  try {
    for (const key of unsaved.keys()) {
      const value = read(key);
      if (unsaved.has(key)) writeStored(key, value);
      unsaved.delete(key);
    }
    trouble = "";
  } catch (error) {
    trouble = causeOf(error);
  }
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

/** @type {(key: string, value: string | null) => void} */
function writeStored(key, value) {
  if (value === null) return localStorage.removeItem(key);
  try {
    localStorage.setItem(key, value);
  } catch {
    forgetLanding();
    localStorage.setItem(key, value);
  }
}

/** @param {unknown} error */
const causeOf = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
