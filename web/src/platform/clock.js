// Reads the date and the time in the player's time zone.

/** Returns today's date in the player's time zone, as YYYY-MM-DD. */
export function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function minutesToMidnight() {
  return Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
}

/**
 * Calls `listener` whenever the clock's minute changes. It checks every second, because a longer
 * timer stands still while the device sleeps and would then fire late.
 * @param {() => void} listener
 */
export function eachMinute(listener) {
  const minute = () => Math.floor(Date.now() / 60_000);
  let last = minute();
  setInterval(() => {
    if (last !== minute()) listener();
    last = minute();
  }, 1000);
}
