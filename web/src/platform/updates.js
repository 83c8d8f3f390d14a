// Registers the service worker, and moves to a new release when that disturbs nothing.

import { built } from "./built.js";
import { HOME } from "./home.js";
import { serviceWorkers } from "./service-workers.js";

const CHECK_MILLISECONDS = 5000;

/** @param {() => boolean} wouldReloadGoUnnoticed */
export function createUpdates(wouldReloadGoUnnoticed) {
  /** The first service worker to take control is of this release. Any later one is newer. */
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

  /** Called once Python is up, so that this work does not compete with its start.
   * @param {() => Promise<void>} cacheDownloads */
  async function register(cacheDownloads) {
    if (!serviceWorkers) return;
    await cacheDownloads().catch(() => {});
    await serviceWorkers.register(`${HOME}sw.js`, { updateViaCache: "none" }).catch(() => {});
  }

  /** A browser looks for a new release by itself only when a page is opened. */
  async function check() {
    if (performance.now() < nextCheck) return;
    nextCheck = performance.now() + CHECK_MILLISECONDS;
    const registration = serviceWorkers?.getRegistration();
    await registration?.then((found) => found?.update()).catch(() => {});
  }

  /** This page's files may be missing because the server has moved on to another release. */
  async function leaveIfWithdrawn() {
    const answer = fetch(location.pathname, { cache: "reload" });
    const page = await answer.then((response) => response.text()).catch(() => "");
    if (page.includes('id="built"') && !page.includes(built.release)) location.reload();
  }

  return { register, check, takeIfUnnoticed, leaveIfWithdrawn };
}
