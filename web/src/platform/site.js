// When the site has moved or closed, a player with finished rounds may export them before leaving.

import { attempt } from "./attempt.js";
import { cacheName } from "./cache-name.js";
import { HOME } from "./home.js";

// As the player opened it: before the root led on to a language, and a link's puzzle was taken out.
const firstAddress = (document.referrer === HOME ? HOME : location.pathname) + location.hash;
const workers = attempt(() => navigator.serviceWorker);
let isOffered = false;
/** @type {{hasRounds: () => Promise<boolean>, changed: () => void}} */
let page;

/** @type {(hasRounds: () => Promise<boolean>, changed: () => void) => void} */
export function watchSite(hasRounds, changed) {
  page = { hasRounds, changed };
  document.addEventListener("visibilitychange", () => document.hidden || lookForSite());
}

/** Whether the offer to export must show. */
export const isGone = () => isOffered;

export const lookForSite = () => look(page.hasRounds);

/** The site may be back by now, so this asks the server again. */
export const goOn = () => look(async () => false);

/** @param {() => Promise<boolean>} mustOffer */
async function look(mustOffer) {
  const { port1, port2 } = new MessageChannel();
  workers?.controller?.postMessage("Has the site gone?", [port2]);
  const hasGone = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  if (hasGone && !(await mustOffer())) return showWhatTheServerSays();
  isOffered = hasGone;
  page.changed();
}

async function showWhatTheServerSays() {
  await (await workers?.getRegistration(HOME))?.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(cacheName(HOME)));
  await Promise.all(ours.map((name) => caches.delete(name)));
  history.replaceState(null, "", firstAddress);
  location.reload();
}
