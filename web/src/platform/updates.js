// Registers the service worker, and reloads the page into a new release at a moment when the player
// will not notice.

import { built } from "./built.js";
import { HOME } from "./home.js";
import { serviceWorkers } from "./service-workers.js";

const CHECK_MILLISECONDS = 5000;

/** @param {() => boolean} wouldReloadGoUnnoticed */
export function createUpdates(wouldReloadGoUnnoticed) {
  /**
   * Whether a service worker controls this page. The first one to do so belongs to this release, so
   * any later change of controller means that a newer release is installed.
   */
  let isControlled = Boolean(serviceWorkers?.controller);
  let isOutdated = false;
  /** The time before which the server is not asked again. */
  let nextCheck = CHECK_MILLISECONDS;

  serviceWorkers?.addEventListener("controllerchange", () => {
    isOutdated = isControlled;
    isControlled = true;
    takeIfUnnoticed();
  });

  function takeIfUnnoticed() {
    if (!isOutdated || !wouldReloadGoUnnoticed()) return;
    isOutdated = false;
    location.reload();
  }

  /**
   * Caches the downloaded files and registers the service worker. This is called only once Python
   * is up, so that it does not slow down Python's start.
   * @param {() => Promise<void>} cacheDownloads
   */
  async function register(cacheDownloads) {
    if (!serviceWorkers) return;
    await cacheDownloads().catch(() => {});
    await serviceWorkers.register(`${HOME}sw.js`, { updateViaCache: "none" }).catch(() => {});
  }

  /**
   * Asks the server for a new release, at most once in a few seconds. By itself, a browser would
   * check only when a page is opened.
   */
  async function check() {
    if (performance.now() < nextCheck) return;
    nextCheck = performance.now() + CHECK_MILLISECONDS;
    const registration = serviceWorkers?.getRegistration();
    await registration?.then((found) => found?.update()).catch(() => {});
  }

  /**
   * Reloads the page if the server has a different release of the game. That would explain a failed
   * download, because this release's files would be gone from the server.
   */
  async function leaveIfWithdrawn() {
    const answer = fetch(location.pathname, { cache: "reload" });
    const page = await answer.then((response) => response.text()).catch(() => "");
    if (page.includes('id="built"') && !page.includes(built.release)) location.reload();
  }

  return { register, check, takeIfUnnoticed, leaveIfWithdrawn };
}
