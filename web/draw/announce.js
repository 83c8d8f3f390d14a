import { byId } from "./dom.js";

const KEEP_MILLISECONDS = 7000;

/**
 * Has screen readers say a sentence once. Each is a new node, so that none cuts off the one before
 * and a repeat is heard again.
 * @param {string} sentence
 */
export function announce(sentence) {
  // A modal dialog silences everything outside it.
  const region = byId(document.querySelector("dialog[open]") ? "dialog-live" : "live");
  const line = region.appendChild(document.createElement("p"));
  line.textContent = sentence;
  setTimeout(() => line.remove(), KEEP_MILLISECONDS);
}
