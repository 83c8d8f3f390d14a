import { built } from "./built.js";

/**
 * A sentence from the engine's catalog.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  return built.text[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {number} color */
export const colorName = (color) => say(`color.${color}`);
