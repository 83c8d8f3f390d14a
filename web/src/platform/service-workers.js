import { attempt } from "./attempt.js";

/** Plain http has none, and in a sandboxed frame even asking for them throws. */
export const serviceWorkers = attempt(() => navigator.serviceWorker);
