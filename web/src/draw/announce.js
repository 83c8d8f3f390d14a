import { byId, dialog } from "../platform/elements.js";

const KEEP_MILLISECONDS = 7000;

/**
 * Has screen readers say a sentence once. Each is a new node, so that none cuts off the one before
 * and a repeat is heard again.
 * @param {string} sentence
 */
export function announce(sentence) {
  // A modal dialog silences everything outside it.
  const region = byId(dialog.open ? "dialog-live" : "live");
  const line = document.createElement("p");
  line.textContent = sentence;
  region.append(line);
  setTimeout(() => line.remove(), KEEP_MILLISECONDS);
}
