// A tab holds this lock while it imports or erases. Another tab that finds the job's note in storage
// can then tell a job that is still running from one that was cut off.

import { PREFIX } from "./home.js";

const NAME = `${PREFIX}job`;

/** Lets go of the lock, while this tab has it. @type {(() => void) | undefined} */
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
