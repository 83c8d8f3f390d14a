// Reads and saves the settings, and applies the theme. Each setting is one word in localStorage,
// such as "dark", with no JSON around it.

import { attempt, succeeds } from "./attempt.js";
import { root } from "./elements.js";
import { PREFIX } from "./home.js";

const NAMES = ["theme", "language", "sound", "shortcuts", "plain"];
export const SETTING_KEYS = NAMES.map((name) => PREFIX + name);

/**
 * The settings that could not be stored. They still apply until the page is closed or reloaded.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/** @param {string} name */
export const setting = (name) =>
  unsaved.get(name) ?? attempt(() => localStorage.getItem(PREFIX + name));

/**
 * Changes a setting, and returns whether it could be stored.
 * @type {(name: string, word: string) => boolean}
 */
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
  // The browser takes the color of its toolbars from the "theme-color" tag whose `media` matches.
  // Make that the tag for the chosen theme.
  for (const tag of document.querySelectorAll("meta[name=theme-color]")) {
    const scheme = tag.getAttribute("data-scheme");
    const chosen = theme === scheme ? "all" : "not all";
    tag.setAttribute("media", theme === "system" ? `(prefers-color-scheme: ${scheme})` : chosen);
  }
}
