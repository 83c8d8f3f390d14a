// Speaks to screen readers, through the page's live regions.

import { byId, dialog } from "../platform/elements.js";

const KEEP_MILLISECONDS = 7000;

/**
 * Makes screen readers say a sentence once. Each sentence gets an element of its own, so that it
 * does not cut off the one before, and so that a repeated sentence is heard again.
 * @param {string} sentence
 */
export function announce(sentence) {
  // Screen readers ignore everything outside a modal dialog, so the dialog has its own live region.
  const region = byId(dialog.open ? "dialog-live" : "live");
  const line = document.createElement("p");
  line.textContent = sentence;
  region.append(line);
  setTimeout(() => line.remove(), KEEP_MILLISECONDS);
}
