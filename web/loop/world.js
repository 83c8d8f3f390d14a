// The engine is pure, so time and entropy travel with each event.

/** @param {number} bytes */
export function randomHex(bytes) {
  return toHex(crypto.getRandomValues(new Uint8Array(bytes)));
}

/** @param {Uint8Array} bytes */
export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The date on the player's wall, as YYYY-MM-DD. */
export function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const world = () => ({ now: Date.now(), date: localDate(), entropy: randomHex(24) });
