// Helpers for calling browser features that may throw, such as storage that is blocked.

/**
 * Returns the result of `action`, or undefined if it throws. Use it for features that a browser may
 * refuse and that the game can do without.
 * @template T
 * @param {() => T} action
 * @returns {T | undefined}
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Runs `action`, and returns whether it finished without throwing. @param {() => void} action */
export function succeeds(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
