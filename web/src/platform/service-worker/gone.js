// The service worker asks the server, because the page's security policy forbids following a
// redirect to another origin.

import { HOME } from "../home.js";

const IN_OUR_PAGE = 'id="built"';
// Every release's worker holds this very string, so finding it in a script shows that it is ours.
const IN_OUR_WORKER = "Mastermind's service worker";

/** @param {Response} response */
const isMissing = ({ status }) => status === 404 || status === 410;

/** Whether the site has moved or closed. Rejects if the server does not answer. */
export async function hasGone() {
  // Unlike "no-store", this also replaces the old page in the HTTP cache.
  const page = await fetch(HOME, { cache: "no-cache", redirect: "manual" });
  const isAnother = page.ok && !(await page.text()).includes(IN_OUR_PAGE);
  if (!isAnother && !isMissing(page) && page.type !== "opaqueredirect") return false;

  // A Wi-Fi sign-in page or half a deployment looks the same so far, so this script decides.
  const script = await fetch(location.href, { cache: "no-store" });
  return isMissing(script) || (script.redirected && (await script.text()).includes(IN_OUR_WORKER));
}
