// When the site has moved or closed, a player with finished rounds may export them before leaving.

import { cacheName, HOME } from "./home.js";
import { serviceWorkers } from "./service-workers.js";

/** The address as the player opened it, before the root led on to a language. */
const firstAddress = (document.referrer === HOME ? HOME : location.pathname) + location.hash;

/** Whether the site has gone. If so, and no offer is due, the page gives way to what is there now.
 * @type {(mustOffer: () => boolean) => Promise<boolean>} */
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
