// Finds out whether the site has moved or closed, which the offline copy would otherwise hide. If
// it has, the offline copy is removed. A player with finished rounds can export them first.

import { cacheName, HOME } from "./home.js";
import { serviceWorkers } from "./service-workers.js";

/** The address that the player opened, before any redirect from the root to their language. */
const firstAddress = (document.referrer === HOME ? HOME : location.pathname) + location.hash;

/**
 * Asks the service worker whether the site has gone. Returns true if it has and `mustOffer()` says
 * that the player must be offered an export first. If it has gone and no offer is needed, this
 * removes the offline copy and reloads, to show whatever the server has at this address.
 * @type {(mustOffer: () => boolean) => Promise<boolean>}
 */
export async function lookForSite(mustOffer) {
  const { port1, port2 } = new MessageChannel();
  serviceWorkers?.controller?.postMessage("Has the site gone?", [port2]);
  const hasGone = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  if (!hasGone || mustOffer()) return hasGone;
  await showWhatTheServerSays();
  return false;
}

async function showWhatTheServerSays() {
  await (await serviceWorkers?.getRegistration(HOME))?.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(cacheName()));
  await Promise.all(ours.map((name) => caches.delete(name)));
  history.replaceState(null, "", firstAddress);
  location.reload();
}
