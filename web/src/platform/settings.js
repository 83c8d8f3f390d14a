// The player's choices. Each is stored as a bare word.

import { attempt, succeeds } from "./attempt.js";
import { root } from "./elements.js";
import { PREFIX } from "./home.js";

const NAMES = ["theme", "language", "sound", "shortcuts", "plain"];
export const SETTING_KEYS = NAMES.map((name) => PREFIX + name);

/** Those that storage refused. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} name */
export const setting = (name) =>
  unsaved.get(name) ?? attempt(() => localStorage.getItem(PREFIX + name));

/** Whether it was saved. @type {(name: string, word: string) => boolean} */
export function saveSetting(name, word) {
  const isSaved = succeeds(() => localStorage.setItem(PREFIX + name, word));
  if (isSaved) unsaved.delete(name);
  else unsaved.set(name, word);
  return isSaved;
}

export function applyTheme() {
  const theme = ["light", "dark"].find((word) => word === setting("theme")) ?? "system";
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  // The browser colors its own bars after whichever of these tags applies.
  for (const tag of document.querySelectorAll("meta[name=theme-color]")) {
    const scheme = tag.getAttribute("data-scheme");
    const chosen = theme === scheme ? "all" : "not all";
    tag.setAttribute("media", theme === "system" ? `(prefers-color-scheme: ${scheme})` : chosen);
  }
}
