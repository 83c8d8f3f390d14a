import { attempt } from "./attempt.js";

/**
 * The browser's service worker API, or undefined. Plain http does not have it, and in a sandboxed
 * frame even reading the property throws.
 */
export const serviceWorkers = attempt(() => navigator.serviceWorker);
