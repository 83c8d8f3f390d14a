const KEEP_MILLISECONDS = 7000;

/**
 * Has screen readers say a sentence once. Each is a new node, so that none cuts off the one before
 * and a repeat is heard again.
 * @param {string} sentence
 */
export function announce(sentence) {
  // A modal dialog silences everything outside it.
  const id = document.querySelector("dialog[open]") ? "dialog-live" : "live";
  const line = document.createElement("p");
  line.textContent = sentence;
  document.getElementById(id)?.append(line);
  setTimeout(() => line.remove(), KEEP_MILLISECONDS);
}
