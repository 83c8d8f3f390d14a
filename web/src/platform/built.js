// What the build wrote into the page.

import { byId } from "./elements.js";
import { HOME } from "./home.js";

/** @import {Prebuilt, Words} from "../protocol.js" */
/** @typedef {{url: string, size: number, sha256: string}} RuntimeFile */

/**
 * @typedef {object} Release
 * @property {string} release
 * @property {string} language The page's own, and all of them with their names.
 * @property {Record<string, string>} languages
 * @property {string} wheel_name
 * @property {Record<string, RuntimeFile>} runtime
 */

/** @type {Prebuilt & Release} */
export const built = JSON.parse(byId("built").textContent);
for (const file of Object.values(built.runtime)) file.url = HOME + file.url;

/** @type {(name: keyof Words, blanks?: Record<string, string | number>) => string} */
export const say = (name, blanks = {}) =>
  built.words[name].replace(/\{(\w+)\}/g, (_, blank) => `${blanks[blank]}`);

/** What the build knows of this link, if it is one of ours. @param {string} link What follows `#`. */
export const knownLink = (link) =>
  built.links.find(({ pattern }) => RegExp(pattern, "i").test(link));
