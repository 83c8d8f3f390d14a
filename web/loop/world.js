// The engine is pure, so time and entropy travel with each event.

import { randomHex } from "../hex.js";

/** The date on the player's wall, as YYYY-MM-DD. */
export function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const world = () => ({ now: Date.now(), date: localDate(), entropy: randomHex(24) });
