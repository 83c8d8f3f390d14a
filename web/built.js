// What the build wrote into the page.

/** @import {FirstViews} from "./types.js" */
/** @typedef {{url: string, size: number, weight: number, sha256: string}} RuntimeFile */

/** @type {FirstViews & {release: string, shape: string, runtime: Record<string, RuntimeFile>}} */
export const built = JSON.parse(document.getElementById("built")?.textContent ?? "");
