// Registers the service worker, and moves to a new release when that disturbs nothing.

import { attempt } from "./attempt.js";
import { built } from "./built.js";
import { HOME } from "./home.js";

const CHECK_MILLISECONDS = 5000;

/** @param {() => boolean} isIdle Whether a reload would go unnoticed. */
export function createUpdates(isIdle) {
  const workers = attempt(() => navigator.serviceWorker);
  let isControlled = Boolean(workers?.controller);
  let isOutdated = false;
  let nextCheck = CHECK_MILLISECONDS;

  workers?.addEventListener("controllerchange", () => {
    isOutdated = isControlled;
    isControlled = true;
    takeIfIdle();
  });

  function takeIfIdle() {
    if (!isOutdated || !isIdle()) return;
    isOutdated = false;
    location.reload();
  }

  /** Called once Python is up, so that this work does not compete with its start.
   * @param {() => Promise<void>} cacheDownloads */
  async function register(cacheDownloads) {
    if (!workers) return;
    await cacheDownloads().catch(() => {});
    await workers.register(`${HOME}sw.js`, { updateViaCache: "none" }).catch(() => {});
  }

  /** A browser looks for a new release by itself only when a page is opened. */
  async function check() {
    if (performance.now() < nextCheck) return;
    nextCheck = performance.now() + CHECK_MILLISECONDS;
    const registration = await workers?.getRegistration().catch(() => undefined);
    await registration?.update().catch(() => {});
  }

  /** This page's files may be missing because the server has moved on to another release. */
  async function leaveIfWithdrawn() {
    const answer = fetch(location.pathname, { cache: "reload" });
    const page = await answer.then((response) => response.text()).catch(() => "");
    if (page.includes('id="built"') && !page.includes(built.release)) location.reload();
  }

  return { register, check, takeIfIdle, leaveIfWithdrawn };
}
