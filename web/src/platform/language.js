import { attempt } from "./attempt.js";
import { HOME } from "./home.js";

/** With no storage to hold the choice, the root must be told not to lead elsewhere.
 * @type {(code: string, isRemembered?: boolean) => string} */
export const addressOf = (code, isRemembered = true) =>
  code === "en" ? HOME + (isRemembered ? "" : "?stay") : `${HOME}${code}/`;

/** The service worker caches a page last, once all that it needs is there. @param {string} code */
export async function canOpen(code) {
  const cached = await attempt(() => caches.match(addressOf(code)).catch(() => {}));
  const page = cached ?? (await fetch(addressOf(code), { cache: "no-cache" }).catch(() => {}));
  return Boolean(page?.ok);
}
