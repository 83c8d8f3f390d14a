/** The date on the player's wall, as YYYY-MM-DD. */
export function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function minutesToMidnight() {
  return Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
}

/** It looks every second, since a timer set for later would oversleep with the device.
 * @param {() => void} listener */
export function eachMinute(listener) {
  const minute = () => Math.floor(Date.now() / 60_000);
  let last = minute();
  setInterval(() => {
    if (last !== minute()) listener();
    last = minute();
  }, 1000);
}
