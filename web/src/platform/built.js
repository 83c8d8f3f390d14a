// Reads the data that the build wrote into the page as JSON: the screens that it drew in advance,
// the sentences that the shell says itself, and the list of the runtime's files.

import { byId } from "./elements.js";
import { HOME } from "./home.js";

/** @import {Prebuilt, Words} from "../protocol.js" */
/** @typedef {{url: string, size: number, sha256: string}} RuntimeFile */

/**
 * @typedef {object} Release
 * @property {string} release
 * @property {string} language The code of this page's language.
 * @property {Record<string, string>} languages The name of each language, by its code.
 * @property {string} wheel_name
 * @property {Record<string, RuntimeFile>} runtime
 */

/** @type {Prebuilt & Release} */
export const built = JSON.parse(byId("built").textContent);
for (const file of Object.values(built.runtime)) file.url = HOME + file.url;

/** @type {(name: keyof Words, blanks?: Record<string, string | number>) => string} */
export const say = (name, blanks = {}) =>
  built.words[name].replace(/\{(\w+)\}/g, (_, blank) => `${blanks[blank]}`);

/**
 * Returns the build's entry for this kind of link, or undefined if it is not one of the game's.
 * @param {string} link The part of the address after `#`.
 */
export const knownLink = (link) =>
  built.links.find(({ pattern }) => RegExp(pattern, "i").test(link));
