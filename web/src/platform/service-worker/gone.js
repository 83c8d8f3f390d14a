// Asks the server whether the site has moved or closed. This runs in the service worker, because
// the page's security policy forbids following a redirect to another origin.

import { HOME } from "../home.js";

const IN_OUR_PAGE = 'id="built"';
// This string ends up in `sw.js` in every release, so a script that contains it is the game's own.
const IN_OUR_WORKER = "Mastermind's service worker";

/** @param {Response} response */
const isMissing = ({ status }) => status === 404 || status === 410;

/** Returns whether the site has moved or closed. Rejects if the server does not answer. */
export async function hasGone() {
  // Unlike "no-store", "no-cache" also replaces the old page in the HTTP cache.
  const page = await fetch(HOME, { cache: "no-cache", redirect: "manual" });
  const isAnother = page.ok && !(await page.text()).includes(IN_OUR_PAGE);
  if (!isAnother && !isMissing(page) && page.type !== "opaqueredirect") return false;

  // The game's page is not there, but a Wi-Fi sign-in page or an unfinished deployment could cause
  // that too. So the site counts as gone only if `sw.js` is also missing, or redirects to a copy of
  // itself.
  const script = await fetch(location.href, { cache: "no-store" });
  return isMissing(script) || (script.redirected && (await script.text()).includes(IN_OUR_WORKER));
}
