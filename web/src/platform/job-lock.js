// A tab holds a Web Lock while it runs a job, that is, an import or an erase. A job also leaves a
// note in storage until it ends. Another tab that finds the note checks the lock, to tell whether
// the job is still running or was cut off.

import { PREFIX } from "./home.js";

const NAME = `${PREFIX}job`;

/**
 * Releases the lock. This is undefined unless this tab has asked for the lock.
 * @type {(() => void) | undefined}
 */
let release;

/** @param {boolean} hasJob */
export function holdJobLock(hasJob) {
  if (hasJob && !release) {
    /** @type {Promise<void>} */
    const ended = new Promise((resolve) => {
      release = resolve;
    });
    navigator.locks?.request(NAME, { mode: "shared" }, () => ended).catch(() => {});
  } else if (!hasJob) {
    release?.();
    release = undefined;
  }
}

export async function isJobRunningElsewhere() {
  const locks = await navigator.locks?.query().catch(() => {});
  return !release && Boolean(locks?.held?.some(({ name }) => name === NAME));
}
